#pragma once

#include <optional>
#include "core/games/rulebook/field/evaluator.hpp"

namespace adjutant::rulebook {

/// What can be told of a procedure before it is run.
class Outlook {
 public:
  /// A step, and as much as is known by then.
  struct Point {
    Frame frame;
    std::uint64_t known = 0;  ///< The steps whose values it has.
    bool knows_given = false;
    bool reached = false;        ///< It is the step under way, so `each` is known too.
    bool after_effects = false;  ///< Tracks and states may have changed.
    bool sure = true;            ///< It will be reached.
    StepPlace source;            ///< The step whose value is given.

    /// A frame that is under way.
    static Point at(const Frame& frame) { return {frame, ~bit<std::uint64_t>(frame.at.step), true, true}; }
  };

  /// A formula's value, if it is settled, and the facts that could change it.
  struct Reading {
    std::optional<int> value;
    std::uint32_t facts = 0;

    [[nodiscard]] bool is_false() const { return value == 0; }
  };

  explicit Outlook(Evaluator& evaluator) : evaluator_(evaluator) {}

  /// From its first step to its last.
  void look_at_action(const Frame& frame);
  /// Only the step that the frame has reached.
  void look_at_step(const Frame& frame) { look_at(Point::at(frame)); }
  /// 1 if there is no formula.
  Reading read(const Formula& formula, const Point& point) { return formula ? read(formula.root, point) : Reading{1}; }
  /// A step's dice, need or plain value with its factors, if all that goes into it is settled.
  std::optional<int> settled(Factor::To to, const Formula& base, int usual, const Point& point);

  std::uint32_t facts = 0;         ///< Those that can change the result, as the others stand.
  FixedVector<Point, 12> planned;  ///< The steps with dice or factors that may be reached.

 private:
  Reading read(int place, const Point& point);
  [[nodiscard]] bool is_settled(const Reads& reads, const Point& point) const;
  /// The value of its condition.
  std::optional<int> look_at(const Point& point);
  void look_through(Point& point);
  void look_into_call(Point& point, bool sure);

  Evaluator& evaluator_;
};

}  // namespace adjutant::rulebook

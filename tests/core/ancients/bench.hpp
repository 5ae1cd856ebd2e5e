#pragma once

// A battle with real dice in every seat, so that a test sets each position and says what each die shows.

#include "core/games/ancients/game.hpp"
#include "tests/core/support/games.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::ancients::test {

using Labels = std::vector<std::string>;

/// The full field. The stands are named Red or Blue and then HC, HI1, HI2, Pikes, MC, MI1, MI2, MI3, LH or General.
std::string bench_scenario();

class Bench {
 public:
  /// Not yet begun, with a target of 4 for both and every stand disordered; at a table, on the field.
  explicit Bench(Options options = {}, const std::string& scenario = bench_scenario());

  [[nodiscard]] StandId id(std::string_view name) const;
  [[nodiscard]] Square square(std::string_view name) const { return Square(setting.board.find(name).value()); }
  Stand& stand(std::string_view name) { return state.stands[id(name)]; }
  [[nodiscard]] std::string where(std::string_view name) const;
  /// Facing the enemy's baseline, unless another way is given.
  Bench& put(std::string_view name, std::string_view place, std::string_view facing = {});
  Bench& set(std::string_view name, Status status);
  /// Has Red begin a bound in this position, at its first question.
  void begin();
  /// Goes straight to a stage of Red's bound.
  void skip_to(Stage stage);

  [[nodiscard]] Scene scene() const;
  /// Taps the choices whose labels begin with these words, in turn. They must complete an answer.
  void tap(std::initializer_list<std::string_view> labels);
  /// Taps a value in a row of the form.
  void fill(int row, std::string_view label);
  /// Taps the range that holds each face, in turn.
  void roll(std::initializer_list<int> faces);
  void correct(std::string_view name, int strength) { correct({id(name), strength}); }
  void correct(const Correction& correction);
  /// Answers the draw for the next bound's weather.
  void drift(const std::string& weather);
  /// The battle from here on, with its journal and its menus.
  [[nodiscard]] std::unique_ptr<Battle> battle() const;

  /// The labels on offer after these taps, in order.
  [[nodiscard]] std::vector<std::string> offered(std::initializer_list<std::string_view> labels = {}) const;
  /// What the stand would pay to reach the square, or kNone.
  [[nodiscard]] int cost(std::string_view name, std::string_view place) const;
  /// Why a tap on the square does nothing, after these taps.
  [[nodiscard]] std::string refusal(std::string_view place, std::initializer_list<std::string_view> labels = {}) const;
  [[nodiscard]] std::string log() const;

  Setting setting;
  State state;
  Question question;
  std::vector<Event> events;

 private:
  [[nodiscard]] Picker picker_after(std::initializer_list<std::string_view> labels, std::optional<int>& option) const;
  [[nodiscard]] std::vector<Choice> choices(const Picker& picker) const;
  void answer(Answer given);
};

/// Taps the choices whose labels begin with these words, in turn.
void taps(Battle& battle, std::initializer_list<std::string_view> labels);
/// Opens the corrections and taps a subject, then the value with that label, in that row if one is named.
void amend(Battle& battle, std::string_view subject, std::string_view label = {}, std::string_view row = {});
const State& state_of(const Battle& battle);
std::string log_of(const Battle& battle);

}  // namespace adjutant::ancients::test

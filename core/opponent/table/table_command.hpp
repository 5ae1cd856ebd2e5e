// The computer's go at a table: it asks what it must, makes its orders, and sees them carried out.
#pragma once

#include "core/opponent/table/order_words.hpp"

namespace adjutant {

/// Orders as they are being made.
class Draft {
 public:
  using Order = TableNotes::Order;

  Draft(Picture field, std::vector<Wing> wings, int unit);

  Picture picture;
  int only;           ///< The one unit that needs a new order; kNone for all.
  bool moves = true;  ///< False once the fighting has begun.
  bool planned = true;
  std::vector<Order> orders;

  [[nodiscard]] bool concerns(int unit) const { return only == kNone || only == unit; }
  [[nodiscard]] bool may_move(int unit, int to) const;
  /// Nothing is ordered twice, or again once it has been refused.
  [[nodiscard]] bool may_do(int unit, int action, int target) const;
  void move(int unit, int to, int facing = kNone);
  Order& act(int unit, int action, int target = kNone);

 private:
  Order& order_for(int unit);

  std::vector<Wing> wings_;
};

/// What a game does for the computer in one go.
struct Drill {
  /// Gives the work of filling a draft. Each call of that does a little, and is true once there is no more.
  std::function<std::function<bool()>(Draft&)> rehearse;
  /// The option that enters an order's action; kNone if it is not on offer.
  std::function<int(const TableNotes::Order&)> option;
  DeedWords deed;
  int done = kNone;         ///< The option that ends the go.
  bool must_order = false;  ///< A go with no orders is wasted, so the plan gives way.
};

class TableCommand {
 public:
  TableCommand(Survey survey, const Briefing& briefing);

  Picture picture;

  /// The unit has done that action, whether or not it was told to.
  void entered(int unit, int action, int target);
  /// Its action has let it move.
  void marched(int unit);
  void go_ended() { picture.notes.go = kNone; }
  [[nodiscard]] bool has_orders() const { return picture.notes.go == picture.survey.go; }

  /// Where a unit is, if that is in doubt and worth one of the turn's questions.
  [[nodiscard]] std::optional<Counsel> enquire() const;
  [[nodiscard]] Counsel lead(const Drill& drill) const;

 private:
  [[nodiscard]] Counsel ask_place(int unit) const;
  [[nodiscard]] Counsel draft(const Drill& drill, int unit) const;
  [[nodiscard]] Counsel follow_up(const Drill& drill) const;

  std::vector<Wing> wings_;
};

/// The option that the player would take on a map. A marshal has no true position to search, and plays as a colonel.
int option_as(Player player, auto& staff, const auto& state, const auto& question, Generator& generator) {
  return player == Player::Greedy ? staff.greedy(state, question, generator)
                                  : staff.colonel(state, question, 0, generator);
}

/// The place of an answer among the options that the computer may take, or kNone.
int option_of(const auto& question, const auto& answer) {
  const int place = index_where(question.options, [&](const auto& option) { return option == answer; });
  return place < question.for_computers() ? place : kNone;
}

/// For a game or a scenario that cannot be rehearsed on a map. Each unit makes for its wing's aim or the nearest enemy.
/// `attack` gives the best action against an enemy who is so many cells off, with its worth; or kNone for none.
void draft_plainly(Draft& draft, bool moves,
                   const std::function<std::pair<int, double>(int unit, int target, double cells)>& attack);

}  // namespace adjutant

#pragma once

#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/opponent/appraisal.hpp"
#include "core/opponent/ratings.hpp"

namespace adjutant::command_hex {

/// The rules of thumb of both hex games. core/opponent/staff.hpp has the contract.
class Staff {
 public:
  explicit Staff(const Setting& setting) : setting_(setting), appraisal_(setting) {}

  // staff.cpp
  int greedy(const State& state, const Question& question, Generator& generator);
  int colonel(const State& state, const Question& question, int style, Generator& generator);
  void shortlist(const State& state, const Question& question, int style, Generator& generator, Shortlist& shortlist);
  [[nodiscard]] bool far_enough(const State& start, const State& state, int seat) const;
  double prospects(const State& state, int seat);
  // words/reasons.cpp
  std::string reason(const State& state, const Question& question, int option);

 private:
  /// A card, then what it copies, then its leader or section.
  static constexpr int kTrialDepth = 4;

  struct Trial {
    State state;
    Question question;
  };

  [[nodiscard]] Situation now() const { return {setting_, *state_}; }
  void look(const State& state, int seat, Temper temper);
  void rate(const State& state, const Question& question, Temper temper, Generator& generator);
  double rate_answer(const Question& question, const Answer& answer);

  // card_choice.cpp
  double rate_opening(const Question& question, const Answer& answer, std::uint32_t luck);
  double try_card(const Trial& from, const Answer& answer, std::uint32_t luck, int depth);
  double best_orders(const State& state);
  double order_worth(const Situation& ordered, PieceId piece, int play);
  [[nodiscard]] double relocation_worth(PieceId unit) const;

  // tactics.cpp
  double rate_move(const Answer& answer);
  double rate_halt(const Question& question, const Answer& answer);
  double rate_attack(const Answer& answer);
  double rate_declaration(const Question& question, const Answer& answer);
  double rate_reaction(const Question& question, const Answer& answer);
  [[nodiscard]] double rate_flags(const Question& question, const Answer& answer) const;

  const Setting& setting_;
  Appraisal appraisal_;
  Ratings ratings_;
  const State* state_ = nullptr;
  Temper temper_ = Temper::Steady;
  std::array<Trial, kTrialDepth + 1> trials_;
};

/// The questions that come between a card and its orders.
inline bool shapes_the_card(Topic topic) {
  return topic == Topic::Copy || topic == Topic::TakeCommand || topic == Topic::Section || topic == Topic::CardUse;
}

/// Roughly how many of a seat's units a Command card could set to work, now or later.
double card_promise(const Situation& now, int seat, CardId id);
/// For an answer to a question of raising, scouts or guerrillas. It needs no map.
double special_worth(const Situation& now, const Answer& answer);

/// Blocks, leaders and objectives: a side's, less its enemy's.
double material(const Situation& now, int side);

}  // namespace adjutant::command_hex

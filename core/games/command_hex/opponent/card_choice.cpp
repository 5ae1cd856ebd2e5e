// Which card to play. Each is played on a copy, under the real rules, as far as the orders that it would give.

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/opponent/staff.hpp"
#include "core/games/command_hex/play/turn.hpp"

namespace adjutant::command_hex {
namespace {

bool comes_before_orders(Topic topic) {
  return topic == Topic::SecondCard || topic == Topic::Guerrillas || topic == Topic::CardDice ||
         topic == Topic::Rally || topic == Topic::SparkDice || topic == Topic::BlastDice;
}

unsigned slots_offered(const Play& play) {
  unsigned kinds = 0;
  for (unsigned kind = 0; kind < Play::kSlotKinds; ++kind) kinds |= play.slots[kind] > 0 ? 1U << kind : 0;
  return kinds;
}

}  // namespace

double card_promise(const Situation& now, int seat, CardId id) {
  constexpr double kOfATacticCard = 3;
  const Card& card = now.setting.card(id);
  if (card.effect != Effect::Sections) return kOfATacticCard;
  std::array<int, kSections> units{};
  for (const PieceId piece : now.state.piece_ids()) {
    if (now.setting.seat(piece) != seat || !now.is_unit(piece)) continue;
    for (int section = 0; section < kSections; ++section) units[section] += now.stands_in(piece, section) ? 1 : 0;
  }
  int orders = 0;
  for (int section = 0; section < kSections; ++section) {
    const int figure = card.sections[section];
    orders += std::min(units[section], figure == Card::kCommand ? now.setting.scenario.seats[seat].hand : figure);
  }
  return orders;
}

double Staff::order_worth(const Situation& ordered, PieceId piece, int play) {
  double worth = appraisal_.gain(ordered, piece, play);
  if (temper_ == Temper::Reckless) return worth;
  if (now().piece(piece).unloaded && waits_to_reload(now(), piece)) worth -= kReloading;
  // Leaving square frees a card.
  if (now().piece(piece).square && !now().touches_enemy_cavalry(piece)) worth += 0.08;
  return worth;
}

double Staff::best_orders(const State& state) {
  struct Candidate {
    double worth = 0;
    PieceId piece = kNone;
    unsigned slots = 0;
  };

  const Situation ordered{setting_, state};
  std::bitset<kMaxPieces> taken;
  double total = 0;
  for (const PieceId piece : state.piece_ids()) {
    const Piece& is = state.pieces[piece];
    if (!is.turn.ordered || !is.in_play()) continue;
    taken.set(piece);
    total += order_worth(ordered, piece, is.turn.order);
  }
  for (const std::int8_t play : state.play_ids()) {
    const unsigned offered = slots_offered(state.plays[play]);
    if (offered == 0) continue;
    FixedVector<Candidate, 64> candidates;
    for (const PieceId piece : state.piece_ids()) {
      const unsigned slots = taken[piece] || candidates.full() ? 0 : slots_for(ordered, play, piece);
      if ((slots & offered) != 0) candidates.push_back({order_worth(ordered, piece, play), piece, slots});
    }
    for (OrderPool pool(ordered, play); !candidates.empty();) {
      Candidate& best = *std::ranges::max_element(candidates, {}, &Candidate::worth);
      if (best.worth <= 0) break;
      if (pool.has_room_for(best.slots)) {
        pool.add(best.slots);
        taken.set(best.piece);
        total += best.worth;
        best.worth = 0;
      } else {
        candidates.erase_if([full = best.slots](const Candidate& other) { return other.slots == full; });
      }
    }
  }
  return total;
}

double Staff::relocation_worth(PieceId unit) const {
  const int side = setting_.side(unit);
  const int advanced = std::abs(setting_.board.row(now().hex(unit)) - setting_.baseline(side));
  const bool scores = setting_.objective_at(now().hex(unit), side) != kNone;
  const double loss = 0.015 * advanced * (now().piece(unit).blocks - 1) + (scores ? 0.8 : 0);
  if (side != now().active_side()) return loss;
  return (now().piece(unit).blocks == 1 && now().touches_enemy_unit(unit) ? 0.25 : 0) - loss;
}

// NOLINTNEXTLINE(misc-no-recursion): kTrialDepth deep
double Staff::try_card(const Trial& from, const Answer& answer, std::uint32_t luck, int depth) {
  Trial& trial = trials_[depth];
  trial.state = from.state;
  trial.question.clear();
  trial.question.topic = from.question.topic;
  CommandHex::apply(setting_, trial.state, trial.question, answer, nullptr);
  bool rolled = false;
  while (comes_before_orders(trial.question.topic)) {
    rolled = rolled || trial.question.by_chance();
    const Answer next =
        trial.question.by_chance() ? chance_answer<CommandHex>(trial.question, luck) : trial.question.options.back();
    CommandHex::apply(setting_, trial.state, trial.question, next, nullptr);
  }
  double best = 0;
  if (shapes_the_card(trial.question.topic) && depth < kTrialDepth) {
    for (const Answer& option : trial.question.options) best = std::max(best, try_card(trial, option, luck, depth + 1));
    return best;
  }
  if (trial.question.topic == Topic::Relocate) {
    for (const Answer& option : trial.question.options) best = std::max(best, relocation_worth(option.piece));
  }
  if (rolled) best += material({setting_, trial.state}, now().active_side()) - material(now(), now().active_side());
  return best + best_orders(trial.state);
}

double Staff::rate_opening(const Question& question, const Answer& answer, std::uint32_t luck) {
  constexpr double kBeforeTheCard = 10;
  if (answer.verb == Verb::Adjust || answer.verb == Verb::Reshuffle || answer.verb == Verb::Exchange)
    return kUnthinkable;
  if (answer.verb == Verb::Tactic) {
    if (setting_.card(answer.card).effect == Effect::Reform)
      return kBeforeTheCard - 0.1 * now().piece(answer.piece).blocks;
    return relocation_worth(answer.piece) > 3 * kTacticWorth ? kBeforeTheCard + relocation_worth(answer.piece)
                                                             : kUnthinkable;
  }
  const double worth = try_card(trials_[0], answer, luck, 1);
  if (answer.verb != Verb::Card || question.topic == Topic::Copy || temper_ == Temper::Reckless) return worth;
  // A strong card is better kept for when it has work to do. A second card also brings a fresh one.
  const double promise = card_promise(now(), question.seat, answer.card);
  return worth - kEachOrderKept * promise + (question.topic == Topic::SecondCard ? 0.06 : 0);
}

}  // namespace adjutant::command_hex

#include "core/games/command_hex/opponent/staff.hpp"

#include "core/opponent/officer.hpp"

namespace adjutant::command_hex {

double material(const Situation& now, int side) {
  constexpr double kObjectiveWorth = 0.6;
  double total =
      now.setting.awards.points(now.state.awards, side) - now.setting.awards.points(now.state.awards, enemy_of(side));
  for (const PieceId id : now.state.piece_ids()) {
    const Piece& piece = now.piece(id);
    const int own = now.setting.side(id);
    double worth =
        unit_worth(piece.status == Status::Awaited ? now.setting.roster[id].fielded : piece.blocks + piece.blocks_gone);
    if (now.setting.is_leader(id)) {
      worth = piece.status == Status::Lost ? 0 : kLeaderWorth;
    } else if (piece.in_play() && now.setting.objective_at(piece.hex, own) != kNone) {
      worth += kObjectiveWorth;
    }
    total += own == side ? worth : -worth;
  }
  return total;
}

void Staff::look(const State& state, int seat, Temper temper) {
  state_ = &state;
  temper_ = temper;
  appraisal_.look(state, setting_.seat_sides[seat], temper);
}

void Staff::rate(const State& state, const Question& question, Temper temper, Generator& generator) {
  look(state, question.seat, temper);
  const bool opens =
      question.topic == Topic::PlayCard || question.topic == Topic::SecondCard || shapes_the_card(question.topic);
  if (!opens) return ratings_.rate(question, [&](const Answer& answer) { return rate_answer(question, answer); });
  trials_[0].state = state;
  trials_[0].question.topic = question.topic;
  const auto luck = static_cast<std::uint32_t>(generator.next());
  ratings_.rate(question, [&](const Answer& answer) { return rate_opening(question, answer, luck); });
}

double Staff::rate_answer(const Question& question, const Answer& answer) {
  switch (question.topic) {
    case Topic::Raising:
    case Topic::Scout:
    case Topic::Guerrillas:
      return special_worth(now(), answer);
    case Topic::Pledge:
    case Topic::KeepCard:
      return card_promise(now(), question.seat, answer.card);
    case Topic::Rally:
      return -0.1 * now().piece(answer.piece).blocks;
    case Topic::Relocate:
      return relocation_worth(answer.piece);
    case Topic::Orders:
      if (answer.verb == Verb::Order) return order_worth(now(), answer.piece, state_->find<OrdersFrame>()->play);
      return answer.verb == Verb::Done ? 1e-6 : kUnthinkable;
    case Topic::Moves:
      return rate_move(answer);
    case Topic::Attacks:
    case Topic::BonusAttack:
      return rate_attack(answer);
    case Topic::Declare:
    case Topic::BreakSquare:
    case Topic::BattleBack:
      return rate_declaration(question, answer);
    case Topic::React:
      return rate_reaction(question, answer);
    case Topic::IgnoreFlags:
      return rate_flags(question, answer);
    case Topic::Retreat:
    case Topic::Flight:
    case Topic::Withdraw:
    case Topic::Advance:
    case Topic::RelocateTo:
    case Topic::TacticMove:
      return rate_halt(question, answer);
    case Topic::Swap: {
      const Effect effect = setting_.card(answer.card).effect;
      return effect == Effect::FirstStrike || effect == Effect::Bonus ? kTacticWorth : 0;
    }
    default:
      // It neither redeploys nor takes its ally's cards.
      return answer.verb == Verb::Done ? 0 : kUnthinkable;
  }
}

int Staff::greedy(const State& state, const Question& question, Generator& generator) {
  if (question.topic == Topic::React) return 0;
  rate(state, question, Temper::Reckless, generator);
  return ratings_.best();
}

int Staff::colonel(const State& state, const Question& question, int style, Generator& generator) {
  if (question.options.size() == 1) return 0;
  rate(state, question, static_cast<Temper>(style), generator);
  return ratings_.best();
}

void Staff::shortlist(const State& state, const Question& question, int style, Generator& generator,
                      Shortlist& shortlist) {
  const int usual = colonel(state, question, style, generator);
  shortlist.plans = {{usual, style}};
  shortlist.margin = 0.01;
  // An answer takes longer in a large battle, whose turns also have more of them.
  shortlist.answers = 280'000 / std::max(state.pieces.size(), 14);
  shortlist.option_cost = 450 + 5 * state.pieces.size();
  constexpr double kListedWithin = 0.3;
  const Topic topic = question.topic;
  // What these are worth shows only after a try-out has ended; but a caracole shows at once.
  const bool shows_late = topic == Topic::KeepCard || topic == Topic::Swap || topic == Topic::Declare;
  if (topic == Topic::PlayCard) {
    ratings_.list_best(shortlist, 3, 2 * kListedWithin, style);
    for (const Temper temper : {Temper::Bold, Temper::Wary}) {
      rate(state, question, temper, generator);
      ratings_.list_best(shortlist, 2, kListedWithin, static_cast<int>(temper));
    }
    shortlist.answers *= 2;
  } else if (topic == Topic::Moves) {
    // Other ends for the same piece, and then the best move of any other.
    const PieceId piece = question.options[usual].piece;
    ratings_.list_best(shortlist, 4, kListedWithin, style,
                       [&](int option) { return question.options[option].piece == piece; });
    ratings_.list_best(shortlist, 2, 2 * kListedWithin, style,
                       [&](int option) { return question.options[option].piece != piece; });
    ratings_.list_best(shortlist, 1, kListedWithin, style,
                       [&](int option) { return question.options[option].verb == Verb::Done; });
  } else if (!shows_late || question.allows({.verb = Verb::Caracole})) {
    shortlist.answers /= 2;
    ratings_.list_best(shortlist, 3, kListedWithin, style);
  }
}

bool Staff::far_enough(const State& start, const State& state, int seat) const {
  // Until the enemy has replied to this side's turn.
  const int side = setting_.seat_sides[seat];
  if (state.turn == start.turn || setting_.seat_sides[state.seat] != side) return false;
  const int before = (state.seat + setting_.seats() - 1) % setting_.seats();
  return setting_.seat_sides[before] != side;
}

double Staff::prospects(const State& state, int seat) {
  const int side = setting_.seat_sides[seat];
  const Situation then{setting_, state};
  double worth = material(then, side);
  if (state.over()) return worth + (state.winner == kNone ? 0 : (state.winner == side ? 1 : -1) * kVictory);
  worth += kTacticWorth * state.tactician.hands[seat].size();
  // What it could do next, so that the enemy's reply is not the last word.
  look(state, seat, Temper::Steady);
  std::array<double, 3> best{};
  for (const PieceId piece : state.piece_ids()) {
    if (setting_.side(piece) != side || !state.pieces[piece].in_play()) continue;
    worth += kShareOfPosts * appraisal_.post(stance_of(then, piece), Reach::None).worth;
    double& least = *std::ranges::min_element(best);
    least = std::max(least, appraisal_.gain(then, piece, kNone));
  }
  for (const CardId card : setting_.card_ids()) {
    if (state.command.hands[seat][card] > 0)
      worth += kEachOrderInHand * state.command.hands[seat][card] * card_promise(then, seat, card);
  }
  return worth + kShareOfNextOrders * (best[0] + best[1] + best[2]);
}

std::unique_ptr<Mind<CommandHex>> CommandHex::mind(const Setting& setting, Player player, int effort) {
  return std::make_unique<Officer<CommandHex, Staff>>(setting, player, effort);
}

}  // namespace adjutant::command_hex

#include "tests/core/napoleonic/rules/bench.hpp"

#include <stdexcept>

#include "core/engine/text.hpp"

namespace adjutant::napoleonic::rule_tests {
namespace {

Scenario::Seat seat_for(const Layout& layout, Name side, std::vector<Placed> army, Name reserve_hex) {
  if (layout.reserves) army.push_back({kFoot, reserve_hex});
  Scenario::Seat seat{.id = side, .name = side, .side = side, .hand = layout.hand};
  for (const Placed& placed : army) {
    seat.pieces.push_back({.name = placed.type == kLeader ? "leader " + placed.hex : placed.hex,
                           .type = placed.type,
                           .hex = placed.hex,
                           .blocks = placed.blocks});
  }
  return seat;
}

}  // namespace

Setting setting_for(const Layout& layout) {
  return make_setting(
      {.title = "Bench",
       .sides = {{"blue", "Blue", Scenario::Baseline::Bottom, layout.banners},
                 {"red", "Red", Scenario::Baseline::Top, layout.banners}},
       .seats = {seat_for(layout, "blue", layout.blue, "A9"), seat_for(layout, "red", layout.red, "M1")},
       .map = Scenario::Map{.section_lines = {8, 16}, .ground = layout.ground, .works = layout.works},
       .objectives = layout.objectives},
      {.mode = layout.mode, .preset = layout.preset});
}

Bench::Bench(const Layout& layout) : setting_(std::make_shared<const Setting>(setting_for(layout))) {
  state = Napoleonic::initial_state(setting());
  Napoleonic::resume(setting(), state, question, &events);
  while (asks(Topic::Draw)) {
    const Words& wanted = question.seat == kBlue ? layout.blue_cards : layout.red_cards;
    const int held = hand(question.seat);
    if (held < std::ssize(wanted)) {
      pick(wanted[held]);
    } else {
      draw_filler();
    }
  }
}

void Bench::answer(const Answer& answer) {
  if (!question.allows(answer)) {
    throw std::logic_error(cat("Verb ", static_cast<int>(answer.verb), " for \"", name(answer.piece),
                               "\" is not on offer at \"", Napoleonic::topic_names()[static_cast<int>(question.topic)],
                               "\"."));
  }
  Napoleonic::apply(setting(), state, question, answer, &events);
  Napoleonic::check(setting(), state);
}

void Bench::say(Verb verb, Name piece) { answer({.verb = verb, .piece = id(piece)}); }

void Bench::play(Name card) { answer({.verb = Verb::Card, .card = this->card(card)}); }

void Bench::order(const Words& pieces) {
  for (Name name : pieces) {
    if (!piece(name).turn.ordered) say(Verb::Order, name);
  }
  if (asks(Topic::Orders)) say(Verb::Done);
}

void Bench::move(Name piece, Name hex) { answer({.verb = Verb::Move, .piece = id(piece), .hex = this->hex(hex)}); }

void Bench::aim(Name attacker, Name target) {
  if (asks(Topic::Moves)) say(Verb::Done);
  answer({.verb = Verb::Attack, .piece = id(attacker), .target = id(target)});
}

void Bench::declare(Name attacker, Name target, const Words& guns) {
  aim(attacker, target);
  for (Name gun : guns) say(Verb::JoinGuns, gun);
  say(Verb::Fight, attacker);
}

void Bench::attack(Name attacker, Name target, const Words& guns) {
  declare(attacker, target, guns);
  if (asks(Topic::React)) say(Verb::Stand);
}

void Bench::first_strike() { answer({.verb = Verb::Tactic, .piece = question.subject, .card = card("first-strike")}); }

void Bench::form_square() {
  say(Verb::FormSquare);
  answer(Answer(question.options.front()));
}

void Bench::roll(const std::vector<Face>& shown) {
  Faces faces{};
  for (const Face face : shown) ++faces[static_cast<int>(face)];
  int miss = 0;
  while (shows(question.dice.faces_that_count(), miss)) ++miss;
  if (std::ssize(shown) > dice()) throw std::logic_error(cat("Only ", dice(), " dice are being thrown."));
  faces.at(miss) = static_cast<std::int8_t>(faces.at(miss) + dice() - std::ssize(shown));
  answer({.verb = Verb::Roll, .tally = question.dice.tally(faces), .faces = faces});
}

void Bench::ignore_flags(int flags) { answer({.verb = Verb::IgnoreFlags, .value = static_cast<std::int16_t>(flags)}); }

void Bench::tell(Fact::Kind kind, Name piece, int value) {
  const auto found = std::ranges::find_if(question.options, [&](const Answer& option) {
    return option.fact.kind == kind && option.fact.piece == id(piece) && option.value == value;
  });
  if (found == question.options.end()) throw std::logic_error(cat("That cannot be said of ", piece, " now."));
  answer(Answer(*found));
}

void Bench::correct(Name piece, int strength) {
  Napoleonic::correct(setting(), state, question, {id(piece), strength}, &events);
  Napoleonic::check(setting(), state);
}

// The commonest card left, which is a Probe or an Attack and leaves enough of each kind for a test to ask for.
void Bench::draw_filler() {
  answer(Answer(question.options[std::ranges::max_element(question.weights) - question.weights.begin()]));
}

void Bench::end_turn() {
  const int turn = state.turn;
  while (state.turn == turn) {
    if (asks(Topic::Draw)) {
      draw_filler();
    } else if (asks(Topic::KeepCard)) {
      answer(Answer(question.options.front()));
    } else {
      say(Verb::Done);
    }
  }
}

void Bench::pass() {
  for (const Answer option : question.options) {
    Name card = setting().rules.cards[option.card].id;
    if (!card.starts_with("probe") && !card.starts_with("attack")) continue;
    answer(option);
    return end_turn();
  }
  throw std::logic_error("There is no card to spare.");
}

bool Bench::asks(Fact::Kind kind, Name piece) const {
  return std::ranges::any_of(question.options, [&](const Answer& option) {
    return option.fact.kind == kind && option.fact.piece == id(piece);
  });
}

bool Bench::offers(Verb verb, Name piece) const {
  return std::ranges::any_of(question.options, [&](const Answer& option) {
    return option.verb == verb && (piece.empty() || option.piece == id(piece));
  });
}

NameSet Bench::offered_pieces(Verb verb) const {
  NameSet names;
  for (const Answer& option : question.options) {
    if (option.verb == verb) names.insert(name(option.piece));
  }
  return names;
}

NameSet Bench::offered_hexes(Name piece) const {
  NameSet names;
  for (const Answer& option : question.options) {
    if (option.verb == Verb::Move && option.piece == id(piece)) names.insert(setting().board.name(option.hex));
  }
  return names;
}

int Bench::ignorable() const {
  return asks(Topic::IgnoreFlags) ? std::ranges::max(question.options, {}, &Answer::value).value : 0;
}

int Bench::dice_for(Name attacker, Name target) const {
  Bench trial = *this;
  if (trial.asks(Topic::Moves)) trial.say(Verb::Done);
  if (!trial.question.allows({.verb = Verb::Attack, .piece = id(attacker), .target = id(target)})) return 0;
  trial.aim(attacker, target);
  if (!trial.offers(Verb::Fight)) return 0;
  trial.say(Verb::Fight, attacker);
  if (trial.asks(Topic::React)) trial.say(Verb::Stand);
  return trial.dice();
}

PieceId Bench::id(Name piece) const {
  if (piece.empty()) return kNone;
  const auto found = std::ranges::find(setting().members, piece, &Member::name);
  if (found == setting().members.end()) throw std::logic_error(cat("There is no piece \"", piece, "\"."));
  return static_cast<PieceId>(found - setting().members.begin());
}

NameSet Bench::ordered() const {
  NameSet names;
  for (const PieceId piece : state.piece_ids()) {
    if (state.pieces[piece].turn.ordered) names.insert(name(piece));
  }
  return names;
}

int Bench::reach(Name piece) const {
  int longest = 0;
  for (Name end : offered_hexes(piece)) {
    longest = std::max(longest, setting().board.distance(this->piece(piece).hex, hex(end)));
  }
  return longest;
}

Bench under_orders(const Layout& layout) {
  Bench bench(layout);
  bench.play(layout.blue_cards.front());
  for (const Placed& placed : layout.blue) {
    if (placed.type != kLeader && bench.offers(Verb::Order, placed.hex)) bench.say(Verb::Order, placed.hex);
  }
  bench.order({});
  return bench;
}

}  // namespace adjutant::napoleonic::rule_tests

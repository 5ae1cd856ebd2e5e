#include "tests/core/napoleonic/rules/bench.hpp"

#include <stdexcept>

#include "core/base/text.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

const Words& cards_for(const Layout& layout, int seat, Deck deck) {
  const std::array command{&layout.blue_cards, &layout.red_cards, &layout.green_cards};
  const std::array tactician{&layout.blue_tactics, &layout.red_tactics, &layout.green_tactics};
  return *(deck == Deck::Command ? command : tactician).at(seat);
}

Scenario::Seat seat_for(const Layout& layout, int index, Name id, std::vector<Placed> army, Name reserve_hex) {
  if (layout.reserves) army.push_back({layout.game == "ecw" ? "foot" : kFoot, reserve_hex});
  Scenario::Seat seat{.id = id,
                      .name = id,
                      .side = index == kBlue ? "blue" : "red",
                      .hand = layout.hand,
                      .tactics = static_cast<int>(cards_for(layout, index, Deck::Tactician).size())};
  for (const Placed& placed : army) {
    seat.pieces.push_back({.name = placed.type == kLeader ? "leader " + placed.hex : placed.hex,
                           .type = placed.type,
                           .hex = placed.hex,
                           .blocks = placed.blocks,
                           .pikes = placed.pikes,
                           .marks = placed.marks});
  }
  return seat;
}

}  // namespace

Setting setting_for(const Layout& layout) {
  Scenario scenario{

      .sides = {{"blue", "Blue", Scenario::Baseline::Bottom, layout.banners},
                {"red", "Red", Scenario::Baseline::Top, layout.banners}},
      .seats = {seat_for(layout, kBlue, "blue", layout.blue, "A9"), seat_for(layout, kRed, "red", layout.red, "M1")},
      .map = Scenario::Map{.section_lines = {8, 16}, .ground = layout.ground, .works = layout.works}};
  scenario.objectives = layout.objectives;
  scenario.arrivals = layout.arrivals;
  scenario.roads = layout.roads;
  scenario.title = "Bench";
  if (!layout.green.empty()) scenario.seats.push_back(seat_for(layout, kGreen, "green", layout.green, "A1"));
  if (layout.tactician || std::ranges::any_of(scenario.seats, &Scenario::Seat::tactics))
    scenario.modules = {"tactician"};
  if (layout.settings) layout.settings(scenario);
  Options options{.mode = layout.mode, .preset = layout.preset};
  options.secret_hands = layout.secret_hands;
  options.real_cards = layout.real_cards;
  options.switches = layout.switches;
  return make_setting<Setting>(manifest_of(layout.game), scenario, options);
}

Bench::Bench(const Layout& layout, Setting altered) : setting_(std::make_shared<const Setting>(std::move(altered))) {
  state = CommandHex::initial_state(setting());
  CommandHex::resume(setting(), state, question, &events);
  while (asks(Topic::Draw)) {
    const Deck deck = state.find<DrawFrame>()->deck;
    const Words& wanted = cards_for(layout, question.seat, deck);
    const int held = state.cards(deck).hands[question.seat].size();
    if (held < std::ssize(wanted)) {
      pick(wanted[held]);
    } else {
      draw_filler();
    }
  }
}

void Bench::answer(const Answer& answer) {
  if (!question.allows(answer)) {
    throw std::logic_error(fmt::format(R"(Verb {} for "{}" is not on offer at "{}".)", static_cast<int>(answer.verb),
                                       name(answer.piece), CommandHex::kTopics[static_cast<int>(question.topic)]));
  }
  CommandHex::apply(setting(), state, question, answer, &events);
  CommandHex::check(setting(), state);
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

void Bench::tactic(Name card, Name piece) {
  answer({.verb = Verb::Tactic, .piece = id(piece), .card = this->card(card)});
}

void Bench::form_square() {
  say(Verb::FormSquare);
  answer(Answer(question.options.front()));
}

void Bench::roll(const std::vector<Symbol>& shown) {
  Faces faces{};
  const auto& symbols = question.dice.die.symbols;
  for (const Symbol face : shown) ++faces.at(std::ranges::find(symbols, face) - symbols.begin());
  int miss = 0;
  while (shows(question.dice.symbols_that_count(), symbols.at(miss))) ++miss;
  if (std::ssize(shown) > dice()) throw std::logic_error(fmt::format("Only {} dice are being thrown.", dice()));
  faces.at(miss) = static_cast<std::int8_t>(faces.at(miss) + dice() - std::ssize(shown));
  answer({.verb = Verb::Roll, .tally = question.dice.tally(faces), .faces = faces});
}

void Bench::ignore_flags(int flags) { answer({.verb = Verb::IgnoreFlags, .value = static_cast<std::int16_t>(flags)}); }

void Bench::tell(Fact::Kind kind, Name piece, int value) {
  const auto found = std::ranges::find_if(question.options, [&](const Answer& option) {
    return option.fact.kind == kind && option.fact.piece == id(piece) && option.value == value;
  });
  if (found == question.options.end()) throw std::logic_error(fmt::format("That cannot be said of {} now.", piece));
  answer(Answer(*found));
}

void Bench::correct(Name piece, int strength) {
  adjutant::correct<CommandHex>(setting(), state, question, {id(piece), strength}, &events);
  CommandHex::check(setting(), state);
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
  return std::ranges::any_of(question.options | std::views::take(question.for_computers()), [&](const Answer& option) {
    return option.verb == verb && (piece.empty() || option.piece == id(piece));
  });
}

bool Bench::offers_card(Name card) const { return question.allows({.verb = Verb::Card, .card = this->card(card)}); }

NameSet Bench::takers(Name card) const {
  NameSet names;
  for (const Answer& option : question.options) {
    if (option.verb == Verb::Tactic && option.card == this->card(card)) names.insert(name(option.piece));
  }
  return names;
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
  if (!trial.offers(Verb::Attack, attacker)) return 0;
  if (!trial.question.allows({.verb = Verb::Attack, .piece = id(attacker), .target = id(target)})) return 0;
  trial.aim(attacker, target);
  if (!trial.offers(Verb::Fight)) return 0;
  trial.say(Verb::Fight, attacker);
  if (trial.asks(Topic::React)) trial.say(Verb::Stand);
  return trial.dice();
}

std::string Bench::log() const {
  std::string text;
  for (const Report& report : CommandHex::narrate(setting(), events).reports) text += report.text + "\n";
  return text;
}

std::string Bench::prompt() const {
  const View view = CommandHex::view(setting(), state, question.seat);
  const Prompt words = CommandHex::prompt(setting(), view, question, question.options.front(), 0);
  return joined({words.question, words.help, words.refusal}, "\n");
}

std::string Bench::why_not(Name hex) const {
  const View view = CommandHex::view(setting(), state, question.seat);
  return CommandHex::explain(setting(), view, question, question.options.front(), 0, this->hex(hex)).reason;
}

PieceId Bench::id(Name piece) const {
  if (piece.empty()) return kNone;
  const auto found = std::ranges::find(setting().roster, piece, &Member::name);
  if (found == setting().roster.end()) throw std::logic_error(fmt::format(R"(There is no piece "{}".)", piece));
  return static_cast<PieceId>(found - setting().roster.begin());
}

CardId Bench::card(Name id) const {
  const int found = index_of(setting().rules.cards, id);
  if (found == kNone) throw std::logic_error(fmt::format(R"(There is no card "{}".)", id));
  return static_cast<CardId>(found);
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

}  // namespace adjutant::command_hex::rule_tests

// Dice and cards, as questions.

#include "core/games/rulebook/field/throws.hpp"
#include "core/games/rulebook/play/play.hpp"
#include "core/scene/history.hpp"

namespace adjutant::rulebook {

namespace {

/// The turn's own draws have the purposes just below 0.
constexpr int kPurposesOfTurn = 100;

/// To ask for real dice would be to say how many, and what they need. A draw is always the app's.
void draw_in_place_of_dice(Question& question, int purpose) {
  constexpr double kLots = 1e9;
  question.source = Source::Draw;
  question.key.purpose = purpose;
  for (double& weight : question.weights) weight = std::floor(weight * kLots);
}

}  // namespace

void ask_roll(const Play& play, const Frame& frame) {
  const Step& step = play.rules.step(frame.at);
  Question& question = play.question;
  Evaluator evaluator = play.evaluator();
  make_throw(evaluator, step, Scope::of(frame), frame.dice, frame.need, question.thrown);
  if (frame.stage == Stage::Count) {
    question.thrown.reading = Throw::Reading::Counted;
    question.thrown.scored = std::clamp(frame.values[frame.at.step], 0, question.thrown.dice);
  }
  question.work += evaluator.work();
  if (play.sampling) return;
  list_results(question);
  question.work += work_of_listing(question);
  // Both of a pool's questions have one key, and so the same dice.
  const HolderId actor = frame.roles.actor();
  const int purpose = (frame.at.procedure * kMaxSteps + frame.at.step) * static_cast<int>(kListNames.size()) +
                      static_cast<int>(frame.at.list);
  question.key = {play.state.turn, purpose, actor, actor == kNone ? 0 : play.state.holders[actor].rolls};
  const bool secret = play.setting.keeps_secrets() && play.rules.procedure(frame.at).secret;
  if ((step.app_rolls || (secret && step.secret_throw)) && play.setting.options.rolls_real_dice(question.seat))
    return draw_in_place_of_dice(question, frame.stage == Stage::Count ? -purpose - kPurposesOfTurn : purpose);
  if (frame.stage == Stage::Count) return;
  question.dice_thrown = question.thrown.dice;
  // A side's luck is there for all to see, and a save holds no more than so much of it in one roll.
  if (secret || step.app_rolls || play.touched != nullptr || step.low_is_good ||
      std::ranges::any_of(question.options,
                          [](const Answer& option) { return option.value < 0 || option.value > Luck::kScale; }))
    return;
  question.luck = step.is_pool() ? "successes" : "pips";
  for (const Answer& option : question.options) question.yields.push_back(static_cast<std::int16_t>(option.value));
}

void show_dice(const Play& play, const Frame& frame, const Answer& answer) {
  const Throw& thrown = play.question.thrown;
  if (play.events == nullptr || answer.seed == 0 || thrown.dice > kMostDiceShown) return;
  const bool totals = thrown.reading == Throw::Reading::Total;
  result_of(thrown, answer.seed, [&](const Throw::Face& face) {
    const bool counts = thrown.reading == Throw::Reading::Scores
                            ? face.scores || face.counted
                            : (totals ? face.value != 0 : face.value == answer.value);
    play.log({.kind = Happening::Die, .at = frame.at, .value = face.shows, .extra = static_cast<int>(counts)});
  });
}

int cards_left(const Rules& rules, const State& state, int deck) {
  int left = 0;
  for (const auto& [card, drawn] : std::views::zip(rules.decks[deck].cards, state.cards_drawn[deck]))
    left += std::max(card.copies - drawn, 0);
  return left;
}

void ask_card(const Play& play, Stage topic, int deck, HolderId drawer) {
  constexpr int kPurpose = -10;
  const int left = cards_left(play.rules, play.state, deck);
  play.ask(topic, drawer, Source::Draw);
  play.question.key = {play.state.turn, kPurpose - deck, left, play.state.holders[play.setting.army(0)].rolls};
  for (int place = 0; const Deck::Card& card : play.rules.decks[deck].cards) {
    // An empty deck is shuffled.
    if (const int copies = card.copies - (left == 0 ? 0 : play.state.cards_drawn[deck][place]); copies > 0) {
      play.offer({.verb = Verb::Draw, .value = place});
      play.question.weights.push_back(copies);
    }
    ++place;
  }
}

const Deck::Card& take_card(const Play& play, int deck, int place, HolderId drawer, const StepPlace& at) {
  const Deck::Card& card = play.rules.decks[deck].cards[place];
  auto& drawn = play.state.cards_drawn[deck];
  if (card.shuffles || cards_left(play.rules, play.state, deck) == 0) {
    drawn = {};
    // Or the new deck would fall as the old one did.
    std::int16_t& rolls = play.state.holders[play.setting.army(0)].rolls;
    rolls = static_cast<std::int16_t>((rolls + 1) % kMostValue);
  }
  if (!card.shuffles) ++drawn[place];
  play.spend_on_events(1);
  play.emit({.kind = Happening::CardDrawn, .at = at, .who = drawer, .value = card.word});
  return card;
}

}  // namespace adjutant::rulebook

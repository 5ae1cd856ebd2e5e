// Dice and cards, as questions.

#include "core/games/rulebook/field/throws.hpp"
#include "core/games/rulebook/play/play.hpp"

namespace adjutant::rulebook {

void ask_roll(const Play& play, const Frame& frame) {
  const Step& step = play.rules.step(frame.at);
  Question& question = play.question;
  Evaluator evaluator = play.evaluator();
  make_throw(evaluator, step, Scope::of(frame), frame.dice, frame.need, question.thrown);
  if (frame.stage == Stage::Count) {
    question.thrown.reading = Throw::Reading::Counted;
    question.thrown.scored = std::clamp(frame.values[frame.at.step], 0, question.thrown.dice);
  }
  list_results(question);
  // Both of a pool's questions have one key, and so the same dice.
  const HolderId actor = frame.roles.actor();
  const int purpose = (frame.at.procedure * kMaxSteps + frame.at.step) * static_cast<int>(kListNames.size()) +
                      static_cast<int>(frame.at.list);
  question.key = {play.state.turn, purpose, actor, actor == kNone ? 0 : play.state.holders[actor].rolls};
  if (frame.stage == Stage::Count) return;
  question.dice_thrown = question.thrown.dice;
  if (step.low_is_good || std::ranges::any_of(question.options, [](const Answer& option) {
        return option.value < 0 || is_word(option.value);
      }))
    return;
  question.luck = step.is_pool() ? "successes" : "pips";
  for (const Answer& option : question.options) question.yields.push_back(static_cast<std::int16_t>(option.value));
}

void show_dice(const Play& play, const Frame& frame, const Answer& answer) {
  const Throw& thrown = play.question.thrown;
  if (play.events == nullptr || answer.seed == 0 || thrown.dice > kMostDiceShown) return;
  const bool totals = thrown.reading == Throw::Reading::Total;
  result_of(thrown, answer.seed, [&](const Throw::Face& face) {
    const bool counts =
        thrown.reading == Throw::Reading::Scores ? face.scores || face.counted : totals || face.value == answer.value;
    play.emit({.kind = Happening::Die, .at = frame.at, .value = face.value, .extra = static_cast<int>(counts)});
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
  play.spend(2 * kEffortOfEvent);
  play.emit({.kind = Happening::CardDrawn, .at = at, .who = drawer, .value = card.word});
  return card;
}

}  // namespace adjutant::rulebook

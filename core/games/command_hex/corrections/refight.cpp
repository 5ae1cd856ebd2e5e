// What the engine needs to fight a combat again with another unit.

#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/play/combat.hpp"

namespace adjutant::command_hex {
namespace {

Answer renamed(Answer answer, const Renaming& names) {
  for (PieceId* piece : {&answer.fact.piece, &answer.fact.other}) *piece = static_cast<PieceId>(names.of(*piece));
  return names.in(answer);
}

/// The app's faces are counted afresh. Real dice are known only by their totals, so the same faces must count.
std::optional<Repeat<Answer>> repeated_roll(const Question& question, const Earlier<CommandHex>& earlier) {
  Answer answer = earlier.answer;
  if (question.key.purpose != earlier.question.key.purpose) return std::nullopt;
  if (answer.faces != Faces{}) {
    answer.tally = question.dice.tally(answer.faces);
  } else if (question.dice != earlier.question.dice) {
    return std::nullopt;
  }
  return {{answer}};
}

/// What a form showed of a fact, whether it was told, assumed or the only possibility.
std::optional<int> value_shown(const Battlefield& form, const Fact& fact) {
  if (const auto row = form.consulted().value_of(fact)) return row;
  const Battlefield::Values values = form.possible_values(fact);
  return values.size() == 1 ? std::optional<int>(values[0]) : std::nullopt;
}

/// Fills in the form as it was accepted. It stays for the players if the new unit's own facts may be different.
std::optional<Repeat<Answer>> repeated_form(const Situation& now, const Question& question,
                                            const Earlier<CommandHex>& earlier, const Renaming& names) {
  Battlefield before({now.setting, earlier.state});
  Battlefield after(now);
  const int range = count_declaration(before, *earlier.state.find<CombatFrame>()).parts[0].range;
  bool sure = count_declaration(after, *now.state.find<CombatFrame>()).parts[0].range == range || now.state.on_map;

  for (const KnownFact& row : after.consulted()) {
    const Fact& fact = row.fact;
    const bool is_range = fact.kind == Fact::Kind::Range;
    const Fact former = renamed({.fact = fact}, {names.right, names.wrong}).fact;
    const auto shown = is_range && fact.piece == question.subject ? range : value_shown(before, former);
    if (shown == row.value) continue;

    const bool of_new_unit = fact.kind == Fact::Kind::Continuing ? former != fact : fact.piece == names.right;
    const Answer told{.verb = Verb::Tell, .fact = fact, .value = static_cast<std::int16_t>(shown.value_or(0))};
    if (shown && (is_range || !of_new_unit) && question.allows(told)) return {{.answer = told, .finishes = false}};
    sure = false;
  }
  if (!sure) return std::nullopt;
  return {{renamed(earlier.answer, names)}};
}

/// Nothing is on offer that was not when the choice was made.
bool is_same_choice(const Question& question, const Question& earlier) {
  if (question.topic == Topic::IgnoreFlags) return question.options.front() == earlier.options.front();
  return std::ranges::all_of(question.options, [&](const Answer& option) {
    return std::ranges::contains(earlier.options, option.verb, &Answer::verb);
  });
}

}  // namespace

std::optional<Repeat<Answer>> CommandHex::repeated(const Setting& setting, const State& state, const Question& question,
                                                   const Earlier<CommandHex>& earlier, const Renaming& names) {
  const Question& asked = earlier.question;
  if (asked.topic != question.topic || names.of(asked.subject) != question.subject ||
      names.of(asked.object) != question.object)
    return std::nullopt;
  if (question.source == Source::Dice) return repeated_roll(question, earlier);

  const Verb verb = earlier.answer.verb;
  if (question.topic == Topic::Declare) {
    if (verb == Verb::Tell) return std::nullopt;
    if (verb == Verb::Fight || verb == Verb::Announce || verb == Verb::CallOff)
      return repeated_form({setting, state}, question, earlier, names);
  } else if (question.topic == Topic::Fact) {
    if (earlier.answer.fact.piece == names.wrong) return std::nullopt;
    // "No leader" said nothing of one who was then dead, or with the wrong unit.
    const bool leaderless = earlier.answer.fact.kind == Fact::Kind::LeaderWith && earlier.answer.value == kNone;
    const auto is_new = [&](const Answer& option) {
      return !std::ranges::contains(asked.options, option.value, &Answer::value);
    };
    if (leaderless && std::ranges::any_of(question.options, is_new)) return std::nullopt;
  } else if (kFollowOn.has(question.topic) && !is_same_choice(question, asked)) {
    return std::nullopt;
  }
  return {{renamed(earlier.answer, names)}};
}

}  // namespace adjutant::command_hex

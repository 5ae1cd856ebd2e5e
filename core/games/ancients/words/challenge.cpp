// The challenge form. It has a row only for each try that has been given markers, which keeps it short.

#include "core/games/ancients/field/advice.hpp"
#include "core/games/ancients/words/asking.hpp"

namespace adjutant::ancients {
namespace {

Needs own_needs(const Asking& asking) { return needs_of(asking.setting, asking.state, asking.state.active); }

std::string try_chance(int markers, const UnitType& type) {
  return markers == type.value ? "certain" : percent(static_cast<double>(markers) / type.value);
}

std::string outlook(double chance) {
  if (chance == 0) return "Cannot win yet";
  return chance == 1 ? "Wins for certain" : fmt::format("Wins {}", exact_chance(chance));
}

/// "2 medium infantry and 1 heavy cavalry"
std::string stands_tried(const Setting& setting, const Needs& needs, const Split& split) {
  std::vector<std::string> parts;
  for (const EnemyKind& kind : needs.kinds) {
    const int tries = tries_against(split, kind.type);
    if (tries > 0) parts.push_back(fmt::format("{} {}", tries, type_name(setting, kind.type)));
  }
  return listed(parts);
}

Prompt form_prompt(const Asking& asking) {
  const Split& tries = asking.state.challenge.tries;
  const Needs needs = own_needs(asking);
  const int box = asking.state.spendable();
  Prompt prompt{
      .question = format_either(box > 1, "challenge with up to {}?", "challenge with {}?", counted(box, "marker")),
      .help = fmt::format("You need {}: {} would make sure of it.", needs_phrase(asking.setting, needs),
                          counted(markers_in(certain_win(needs)), "marker"))};
  if (tries.empty()) return prompt;
  prompt.working = fmt::format("{}. Spends {} and keeps {}.", outlook(victory_chance(needs, tries)), markers_in(tries),
                               box - markers_in(tries));
  for (const Try& each : tries) {
    const UnitType& type = asking.setting.rules.units[each.type];
    prompt.rows.push_back({.label = type.name, .note = try_chance(each.markers, type)});
  }
  return prompt;
}

Choice advice_choice(const Asking& asking) {
  const Needs needs = own_needs(asking);
  const Split split = advised_split(needs, asking.state.spendable(), asking.answer.advice);
  const double chance = victory_chance(needs, split);
  if (chance > 0) return {.label = "Best split", .detail = outlook(chance), .key = "s"};
  const std::string stands = stands_tried(asking.setting, needs, split);
  const UnitType& type = asking.setting.rules.units[split[0].type];
  if (split[0].markers == type.value) return {.label = "Sure kills", .detail = capitalised(stands), .key = "d"};
  return {.label = "Best try",
          .detail = fmt::format("{} at {}; no win yet", try_chance(split[0].markers, type), stands),
          .key = "s"};
}

Choice new_try_choice(const Asking& asking) {
  if (asking.depth == 0) return {.label = "Add a try", .key = "a"};
  const Answer& answer = asking.answer;
  const UnitType& type = asking.setting.rules.units[answer.type];
  const Needs needs = own_needs(asking);
  const EnemyKind& kind = *std::ranges::find(needs.kinds, answer.type, &EnemyKind::type);
  const bool counts = kind.needed > 0 || (kind.counts && needs.others > 0);
  return {
      .label = type.name,
      .detail = format_either(counts, "{} of {}", "{} of {}; not needed", answer.value, counted(type.value, "marker"))};
}

Choice loss_choice(const Asking& asking) {
  const Stand& stand = asking.state.stands[asking.answer.piece];
  const char* place = stand.status >= Status::Awaited ? "On the way" : "In the rally zone";
  return asking.stand_choice(asking.answer.piece, stand.on_field() ? "" : place);
}

}  // namespace

Prompt challenge_prompt(const Asking& asking) {
  if (asking.state.stage == Stage::Losses) {
    return {.question =
                fmt::format("which {} do you lose?", type_name(asking.setting, asking.state.challenge.tries[0].type)),
            .help = "It may be on the field or in the rally zone."};
  }
  if (asking.depth == 0) return form_prompt(asking);
  return {.question = "which kind of stand do you challenge?",
          .help =
              "Its full value in markers destroys it, and fewer give that share of a chance. You can lower the "
              "number next."};
}

Choice challenge_choice(const Asking& asking) {
  const Answer& answer = asking.answer;
  const Split& tries = asking.state.challenge.tries;
  switch (answer.verb) {
    case Verb::Share:
      return {.label = fmt::to_string(answer.value),
              .row = answer.row,
              .number = true,
              .current = tries[answer.row].markers == answer.value};
    case Verb::Suggest:
      return advice_choice(asking);
    case Verb::AddTry:
      return new_try_choice(asking);
    case Verb::Challenge:
      return way_on("Challenge");
    case Verb::Lose:
      return loss_choice(asking);
    default:
      return tries.empty() ? way_on("Save them") : Choice{.label = "Save them", .key = "n"};
  }
}

}  // namespace adjutant::ancients

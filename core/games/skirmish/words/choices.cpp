// The words on each pick.

#include "core/games/skirmish/field/throws.hpp"
#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/play/step.hpp"
#include "core/games/skirmish/words/asking.hpp"

namespace adjutant::skirmish {
namespace {

Choice group_choice(const Situation& now, GroupId id) {
  return {.label = name_of(now, id),
          .detail = men_phrase(now.group(id).men),
          .key = fmt::to_string(now.setting.number_of(id)),
          .piece = id,
          .cell = now.group(id).cell};
}

/// Only a table offers what the rules forbid.
Choice actor_choice(const Situation& now, GroupId id) {
  Choice choice = group_choice(now, id);
  if (now.group(id).fired && now.state.firing()) choice.warning = "They have fired this turn.";
  if (now.group(id).routed) choice.warning = fmt::format("They are {}.", routed_word(now.setting));
  return choice;
}

std::string firing_warning(const Situation& now, int firers) {
  const auto can_fire = [&](GroupId id) { return now.range(id) > 0 && !now.group(id).routed; };
  const int ready = now.men(now.state.active(), can_fire) - now.state.shots;
  if (firers <= ready) return {};
  if (ready > 0) return fmt::format("Only {} can still fire.", ready);
  return now.state.shots > 0 ? "All have fired." : fmt::format("They are {}.", routed_word(now.setting));
}

std::string volley_detail(const Situation& now, int firers, GroupId target, std::array<bool, 2> cover) {
  return fmt::format("{}; {}", fire_working(now.volley(firers, cover[0]), false),
                     save_phrase(save_marks(now.rules(), now.armour(target), cover[1])));
}

Choice target_choice(const Asking& asking) {
  const Situation& now = asking.now;
  const Answer& answer = asking.answer;
  Choice choice = group_choice(now, answer.target);
  choice.hostile = true;
  if (answer.verb == Verb::Fire && now.on_map())
    choice.detail = volley_detail(now, now.group(answer.piece).men, answer.target,
                                  {now.in_cover(answer.piece), now.in_cover(answer.target)});
  return choice;
}

Choice cell_choice(const Asking& asking) {
  const Situation& now = asking.now;
  const Answer& answer = asking.answer;
  const GroupId host = now.group_at(answer.cell);
  std::vector<std::string> notes{now.setting.ground(answer.cell).name};
  if (host != kNone)
    notes.push_back(host == answer.piece ? "where they stand" : fmt::format("join {}", name_of(now, host)));
  if (now.setting.is_home(now.side(answer.piece), answer.cell)) notes.emplace_back("home");
  if (answer.crosses) notes.emplace_back("roll for the crossing");
  return {.label = cell_name(now.setting, answer.cell),
          .detail = joined(notes),
          .cell = answer.cell,
          .lesser = answer.crosses};
}

Choice order_choice(const Asking& asking) {
  const Answer& answer = asking.answer;
  if (asking.depth < asking.aim_depth()) {
    if (answer.piece != kNone) return actor_choice(asking.now, answer.piece);
    Choice choice = number_choice(answer.men);
    choice.warning = firing_warning(asking.now, answer.men);
    return choice;
  }
  if (answer.verb == Verb::Split) return {.label = fmt::to_string(answer.men), .row = 0, .number = true};
  return answer.target != kNone && asking.depth == asking.aim_depth() ? target_choice(asking) : cell_choice(asking);
}

Choice again_choice(const Situation& now) {
  static constexpr std::array<fmt::format_string<int, std::string>, 4> kDetails{
      "{} at {}", "{} at {}, from cover", "{} at {}, in cover", "{} at {}, both in cover"};
  const Action volley = repeat_of_volley(now);
  const auto& [firers, target] = volley.parties;
  return {.label = "Again",
          .detail =
              fmt::format(kDetails[volley.cover[0] + 2 * volley.cover[1]], int{firers.men}, name_of(now, target.group)),
          .warning = firers.group == kNone ? firing_warning(now, firers.men) : actor_choice(now, firers.group).warning,
          .key = "a"};
}

Choice count_choice(const Asking& asking) {
  const Answer& answer = asking.answer;
  Choice choice = number_choice(answer.men);
  if (asking.question.topic == Topic::Circumstances) {
    asking.now.counts().place(choice, answer.verb == Verb::SetOurs ? 0 : 1, answer.men);
  } else if (asking.now.state.firing() && answer.men == asking.ours().men && answer.men < asking.theirs().men) {
    choice.label += "+";
  }
  return choice;
}

Choice fight_choice(const Asking& asking) {
  static constexpr std::array<std::string_view, 4> kCover{"Neither", "The firers", "The target", "Both"};
  static constexpr std::array<std::string_view, 4> kKeys{"n", "f", "t", "o"};
  const Answer& answer = asking.answer;
  if (answer.flank)
    return {.label = "From flank or rear", .detail = signed_number(asking.now.rules().melee.flank), .key = "f"};
  if (!asking.now.state.firing()) return {.label = "Fight", .key = "Enter", .primary = true};
  const int cover = answer.cover[0] + 2 * answer.cover[1];
  return {.label = std::string(kCover[cover]),
          .detail = volley_detail(asking.now, asking.ours().men, asking.theirs().group, answer.cover),
          .key = std::string(kKeys[cover])};
}

Choice report_choice(const Asking& asking) {
  const Answer& answer = asking.answer;
  if (asking.depth == 1) return group_choice(asking.now, answer.piece);
  if (asking.depth == 2 && answer.verb == Verb::Regroup) return group_choice(asking.now, answer.target);
  if (asking.depth > 0) return number_choice(answer.men);
  if (answer.verb == Verb::Home) return {.label = "Men are home", .key = "h"};
  return {.label = answer.verb == Verb::Cross ? "Men cross a bridge or ford" : "Men join another group"};
}

Choice claim_choice(const Setting& setting, int side) {
  const int charge = setting.forces[side].charge;
  return {.label = fmt::format("{} meet their objective", side_name(setting, side)),
          .detail = charge == kNone ? fmt::format("They have taken {}", goal_place(setting, 1 - side))
                                    : fmt::format("They have brought {} to {}", charge_name(setting, charge),
                                                  goal_place(setting, side))};
}

Choice scale_choice(const Asking& asking) {
  const int whole = asking.answer.tenths / 10;
  if (asking.depth == 0) return {.label = asking.answer.verb == Verb::Inches ? "Inches" : "Centimetres"};
  if (asking.depth == 1)
    return {.label = fmt::format("{} to {}", whole / 10 * 10, whole / 10 * 10 + 9), .key = fmt::to_string(whole / 10)};
  if (asking.depth == 2) return {.label = fmt::to_string(whole), .key = fmt::to_string(whole % 10), .number = true};
  return {.label = fmt::format("{}.{}", whole, asking.answer.tenths % 10),
          .key = fmt::to_string(asking.answer.tenths % 10),
          .number = true};
}

Choice usual_choice(const Asking& asking) {
  const auto& [now, question, answer, depth] = asking;
  const auto& [setting, view] = now;
  switch (answer.verb) {
    case Verb::Done:
      return {.label = view.firing() ? "Done firing" : "Done moving", .key = "Enter", .primary = true};
    case Verb::Roll:
      return dice_choice(asking);
    case Verb::Again:
      return again_choice(asking.now);
    case Verb::SetOurs:
    case Verb::SetTheirs:
      return count_choice(asking);
    case Verb::Fight:
      return fight_choice(asking);
    case Verb::NoRoom:
      return {.label = "No room to fall back",
              .detail = fmt::format("{} stay, routed", asking.name(view.fell_back.group)),
              .aside = true};
    case Verb::Stay:
      return question.topic == Topic::Running ? Choice{.label = "Yes", .key = "y"} : Choice{.label = "Stay together"};
    case Verb::Leave:
      return {.label = "No", .detail = "They are lost", .key = "n"};
    case Verb::OpenRolls:
      return {.label = "Roll for…", .key = "r", .aside = true};
    case Verb::Ask:
      if (depth > 0) return number_choice(answer.men);
      return {.label = setting.background().rolls[answer.roll].name,
              .detail = setting.background().rolls[answer.roll].summary()};
    case Verb::OpenReport:
      return {.label = "Report…", .detail = "Men home, an objective, the scale", .key = "p", .aside = true};
    case Verb::Home:
    case Verb::Cross:
    case Verb::Regroup:
      return report_choice(asking);
    case Verb::Claim:
      return claim_choice(setting, answer.side);
    case Verb::OpenScale:
      return {.label = "Change the scale", .detail = fmt::format("Now {} a hex", view.scale.measure(1)), .key = "s"};
    case Verb::Inches:
    case Verb::Centimetres:
      return scale_choice(asking);
    default:
      return order_choice(asking);
  }
}

}  // namespace

Choice Skirmish::choice(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                        int depth) {
  const Asking asking{{setting, view}, question, answer, depth};
  Choice choice = usual_choice(asking);
  if (setting.options.story) tell_as_story(asking, choice);
  return choice;
}

}  // namespace adjutant::skirmish

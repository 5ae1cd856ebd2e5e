// Asking about returns, moves and reactions.

#include "core/games/ancients/words/asking.hpp"

namespace adjutant::ancients {
namespace {

Prompt return_prompt(const Asking& asking) {
  const StandId stand = asking.answer.piece;
  return {
      .question = format_either(asking.setting.type(stand).general, "where does {} {}?", "where do {} {}?",
                                asking.name(stand), asking.setting.roster[stand].arrives > 0 ? "come on" : "return"),
      .help = "Tap a free square of your baseline.",
      .subject = stand};
}

Prompt destination_prompt(const Asking& asking) {
  const StandId stand = asking.answer.piece;
  const UnitType& type = asking.setting.type(stand);
  return {
      .question = format_either(type.general, "where does {} go?", "where do {} go?", asking.name(stand)),
      .help = format_either(
          type.mounted, "{} left: 1 a square, in any direction.{}",
          "{} left: 1 a square straight ahead, and 1 to turn.{}", counted(asking.state.stands[stand].points, "point"),
          asking.state.stands[stand].group == kNone ? "" : " Moving spends a pip on the whole group."),
      .subject = stand};
}

std::string pips_help(const State& state) {
  if (std::ranges::all_of(state.stands, [](const Stand& stand) { return stand.group == kNone; })) return "";
  return state.pips == 0 ? " No pip is left for another group."
                         : fmt::format(" {} left: each moves a group of touching stands.", counted(state.pips, "pip"));
}

Choice advance_choice(const Asking& asking) {
  if (asking.depth == 0) return {.label = "Advance the line", .detail = "All go straight ahead", .key = "a"};
  return {.label = fmt::to_string(asking.answer.value), .key = fmt::to_string(asking.answer.value), .number = true};
}

Choice square_choice(const Asking& asking) {
  const Answer& answer = asking.answer;
  Choice choice{.label = asking.setting.board.name(answer.square), .cell = answer.square};
  if (answer.verb == Verb::Place) return choice;
  choice.detail = counted(answer.value, "point");
  if (!asking.setting.type(answer.piece).mounted)
    choice.detail += fmt::format(", facing {}", facing_name(answer.facing));
  return choice;
}

}  // namespace

Prompt move_prompt(const Asking& asking) {
  if (asking.state.stage == Stage::Return) return return_prompt(asking);
  if (asking.depth > 0 && asking.answer.verb == Verb::Advance) {
    return {.question = "how many squares does the line advance?",
            .help = "Each stand stops early if it is blocked or meets the enemy. Infantry facing another way stays."};
  }
  if (asking.depth > 0) return destination_prompt(asking);
  if (asking.state.stage == Stage::React) {
    return {
        .question = "does your horse react?",
        .help = fmt::format("The {} have moved. Tap a stand to move it before they attack.{}",
                            asking.setting.side_name(asking.state.active), weather_cue(asking.setting, asking.state))};
  }
  return {.question = "move your stands.",
          .help = fmt::format("Tap a stand, then a square. To attack, end next to an enemy; infantry must face it.{}{}",
                              pips_help(asking.state), weather_cue(asking.setting, asking.state))};
}

Choice move_choice(const Asking& asking) {
  const Answer& answer = asking.answer;
  if (answer.verb == Verb::Done) return way_on(asking.state.stage == Stage::React ? "Done reacting" : "Done moving");
  if (answer.verb == Verb::Advance) return advance_choice(asking);
  if (answer.verb == Verb::Place) return square_choice(asking);
  if (answer.verb == Verb::PlaceAll) {
    const int ready = count_with(asking.setting, asking.state, asking.state.active, Status::Ready);
    return way_on("By the camp", ready > 1 ? fmt::format("All {} that are ready", ready) : "");
  }
  if (asking.depth == 0) return asking.stand_choice(answer.piece);
  if (answer.verb == Verb::Move) return square_choice(asking);
  const std::string way = facing_name(answer.facing);
  return {.label = fmt::format("Face {}", way), .key = way.substr(0, 1), .facing = answer.facing};
}

}  // namespace adjutant::ancients

// The taps that make up each answer.

#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/play/play.hpp"
#include "core/games/rulebook/words/phrases.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::rulebook {
namespace {

/// More results than this are entered in two taps.
constexpr std::size_t kLongestRow = 25;

/// How many results each first tap stands for; 1 if there is only the one tap.
int results_in_group(const Question& question) {
  constexpr int kTen = 10;
  const auto count = static_cast<int>(question.options.size());
  if (question.options.size() <= kLongestRow || is_word(question.options.front().value)) return 1;
  return kTen * ((count + kTen * kTen * 3 - 1) / (kTen * kTen * 3));
}

Pick unit_pick(HolderId unit) { return {.kind = Choice::Kind::Piece, .value = unit}; }

Choice unit_choice(const Setting& setting, const State& view, HolderId unit) {
  return {.label = setting.profiles[unit].name,
          .key = fmt::to_string(setting.roster[unit].number),
          .piece = unit,
          .cell = view.holders[unit].cell};
}

Choice move_choice(const Setting& setting, const State& view, const Question& question, const Answer& answer,
                   int depth) {
  if (question.topic == Stage::Act && depth == 0) return unit_choice(setting, view, answer.piece);
  const Holder& holder = view.holders[answer.piece];
  if (answer.verb == Verb::Move) {
    if (answer.cell == holder.cell)
      return {.label = question.topic == Stage::Approach ? "From here" : "Stay here", .key = "Enter", .primary = true};
    const bool leaves_group = answer.value == 0 && std::ranges::any_of(question.options, [&](const Answer& other) {
                                return other.verb == Verb::Move && other.piece == answer.piece && other.value != 0;
                              });
    return {.label = setting.board.name(answer.cell),
            .detail = leaves_group ? "A move of its own, apart from its group" : "",
            .cell = answer.cell,
            .lesser = leaves_group};
  }
  const int edges = setting.board.edges();
  const int turn = (answer.value - holder.facing + edges) % edges;
  return {.label = 2 * turn == edges ? "Turn about"
                                     : fmt::format("Turn {}{}", turn == 1 || turn == edges - 1 ? "" : "hard ",
                                                   2 * turn < edges ? "right" : "left"),
          .facing = setting.board.squares() ? answer.value : kNone};
}

Choice action_choice(const Setting& setting, const State& view, const Answer& answer, int depth) {
  const Action& action = setting.rules.actions[answer.item];
  const int times = setting.rules.phases[view.phase].times;
  const bool spent = !action.any_time && !action.free && times > 0 && view.holders[answer.piece].acted >= times;
  if (answer.verb == Verb::Attack && depth == depth_of_target(view, answer)) {
    Choice target = unit_choice(setting, view, answer.target);
    if (view.on_map) target.detail = action.label();
    target.hostile = action.at == Action::At::Enemy;
    target.recent = view.holders[answer.target].rolls > 0;
    return target;
  }
  Choice choice =
      (depth == 0) == action.any_time
          ? Choice{.label = action.label(), .detail = action.any_time ? "" : action.about, .aside = action.any_time}
          : unit_choice(setting, view, answer.piece);
  if (spent) choice.warning = "Has acted";
  return choice;
}

Choice fact_choice(const Setting& setting, const State& view, const Question& question, const Answer& answer) {
  const Fact& fact = setting.rules.facts[answer.item];
  Choice choice{.label = fact_phrase(setting, fact, answer.value)};
  if (question.topic == Stage::Check) {
    choice.number = !fact.is_flag() && fact.choices.empty();
    if (choice.number && parse_integer(choice.label) >= 0) choice.key = choice.label;
    return choice;
  }
  std::set<int> earlier;
  for (const Answer& option : question.options) {
    if (option.verb == Verb::Tell && option.item < answer.item) earlier.insert(option.item);
  }
  choice.row = static_cast<int>(earlier.size());
  // The first row of numbers is typed as it reads.
  const auto is_number = [&](int place) {
    return !setting.rules.facts[place].is_flag() && setting.rules.facts[place].choices.empty();
  };
  if (is_number(answer.item) && parse_integer(choice.label) >= 0 && std::ranges::none_of(earlier, is_number))
    choice.key = choice.label;
  choice.current = view.facts[answer.item] == answer.value;
  return choice;
}

Choice roll_choice(const Setting& setting, const Question& question, const Answer& answer, int depth) {
  const int group = results_in_group(question);
  const std::string label = capitalised(setting.rules.program.shown(answer.value));
  if (group == 1 || depth == 1)
    return {.label = label,
            .key = answer.value >= 0 && !is_word(answer.value) ? label : "",
            .number = !is_word(answer.value)};
  const int low = divided(answer.value, group, Rounding::Down) * group;
  return {.label = fmt::format("{} to {}", std::max(low, question.options.front().value),
                               std::min(low + group - 1, question.options.back().value))};
}

Choice go_choice(const Setting& setting, const State& view) {
  const Frame& frame = view.stack.back();
  const Action& action = setting.rules.actions[frame.at.procedure];
  const bool lawful = Evaluator(setting, view).holds(action.needs, Scope::of(frame));
  return {.label = !lawful ? "Do it anyway" : (action.rolls ? "Roll" : "Do it"),
          .warning = lawful ? "" : "The table wins",
          .key = "Enter",
          .primary = true};
}

Choice again_choice(const Setting& setting, const State& view, const Question& question) {
  const auto pair = [&](const Answer& answer) {
    return joined(
        {setting.profiles[answer.piece].name, answer.target == kNone ? "" : setting.profiles[answer.target].name},
        " at ");
  };
  return {.label = "Again, as last turn", .detail = joined(collected(repeats_among(view, question), pair), "; ")};
}

}  // namespace

Path Rulebook::path(const View& view, const Question& question, const Answer& answer) {
  const auto group = static_cast<int>(answer.verb);
  if (answer.verb == Verb::Pick) return {unit_pick(answer.piece)};
  if (answer.verb == Verb::Face) return {unit_pick(answer.piece), {.group = group, .value = answer.value}};
  if (answer.verb == Verb::Move) {
    const Pick place{.kind = answer.cell == view.holders[answer.piece].cell ? Choice::Kind::Button : Choice::Kind::Cell,
                     .value = answer.cell};
    return question.topic == Stage::Act ? Path{unit_pick(answer.piece), place} : Path{place};
  }
  if (answer.verb == Verb::Attack && depth_of_target(view, answer) == 1)
    return {unit_pick(answer.piece), unit_pick(answer.target), {.value = answer.item, .implied = true}};
  if (answer.verb == Verb::Roll && results_in_group(question) > 1)
    return {{.group = group, .value = divided(answer.value, results_in_group(question), Rounding::Down)},
            {.value = answer.value}};
  if (answer.verb != Verb::Act && answer.verb != Verb::Attack)
    return {{.group = group + answer.item * kMaxFaces, .value = answer.value}};
  Path path = answer.value != 0 ? Path{{.group = group, .value = answer.item}, unit_pick(answer.piece)}
                                : Path{unit_pick(answer.piece), {.value = answer.item, .implied = !view.on_map}};
  if (answer.verb == Verb::Attack) path.push_back(unit_pick(answer.target));
  return path;
}

Choice Rulebook::choice(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                        int depth) {
  switch (answer.verb) {
    case Verb::Act:
    case Verb::Attack:
      return action_choice(setting, view, answer, depth);
    case Verb::Move:
    case Verb::Face:
      return move_choice(setting, view, question, answer, depth);
    case Verb::Tell:
      return fact_choice(setting, view, question, answer);
    case Verb::Go:
      return go_choice(setting, view);
    case Verb::Roll:
      return roll_choice(setting, question, answer, depth);
    case Verb::Choose: {
      const Step& step = setting.rules.step(view.stack.back().at);
      if (step.among != Step::Among::None) return {.label = capitalised(setting.landmark(answer.value).name)};
      return {.label = step.choices.empty() ? (answer.value == 0 ? "Yes" : "No") : step.choices[answer.value].label};
    }
    case Verb::Pick: {
      Choice choice = unit_choice(setting, view, answer.piece);
      if (has_bit(view.holders[answer.piece].picked, view.stack.size() - 1)) choice.detail = "Picked";
      return choice;
    }
    case Verb::Again:
      return again_choice(setting, view, question);
    case Verb::Hold:
      return {.label = answer.value == kNone ? "Nobody" : setting.side_name(answer.value),
              .row = answer.item,
              .current = view.objectives[answer.item] == answer.value};
    default:
      return {.label = "Done", .key = "Enter", .primary = true};
  }
}

}  // namespace adjutant::rulebook

#include "core/games/sebastopol/game.hpp"
#include "core/games/sebastopol/play/play.hpp"
#include "core/games/sebastopol/words/phrases.hpp"

namespace adjutant::sebastopol {
namespace {

/// What the table will take, in a sentence.
std::string wanted(const Setting& setting, const Table& table) {
  std::vector<std::string> open;
  std::vector<std::string> doubles;
  for (int number = 0; number < kNumbers; ++number) {
    if (!std::ranges::contains(table.ends, number)) continue;
    const bool is_open = table.is_open(number);
    (is_open ? open : doubles).push_back(format_either(is_open, "a {}", "the double {}", number_name(number)));
  }
  if (setting.closed() == Closed::Tiles)
    return fmt::format("The ends take any double, or {} whose other half is open.", listed(open, "or"));
  open.insert(open.end(), doubles.begin(), doubles.end());
  return fmt::format("The ends take {}.", listed(open, "or"));
}

std::string outcome(const Table& table, const Answer& answer) {
  if (holds(kDoubles, answer.tile)) return opening(answer.tile);
  const int left = outer_half(answer.tile, table.ends[answer.arm]);
  return format_either(table.is_open(left), "leaves a {}", "leaves a closed {}", number_name(left));
}

Choice tile_choice(const View& view, const Question& question, const Answer& answer) {
  Choice choice{.label = tile_name(answer.tile), .card = tile_card(answer.tile)};
  if (view.held[question.seat] == 1) {
    choice.detail = "wins the game";
  } else if (holds(kDoubles, answer.tile) || std::ranges::count(question.options, answer.tile, &Answer::tile) == 1) {
    choice.detail = outcome(view.known.table, answer);
  } else {
    choice.detail = "fits two ends";
  }
  return choice;
}

Choice arm_choice(const Table& table, const Answer& answer) {
  const std::string arm(kArmNames[answer.arm]);
  return {.label = fmt::format("{}, on the {}", capitalised(arm), number_name(table.ends[answer.arm])),
          .detail = outcome(table, answer),
          .key = arm.substr(0, 1),
          .arm = answer.arm};
}

Prompt asked(const Setting& setting, const View& view, const Answer& answer, int depth) {
  const State& state = view.known;
  const bool can_play = answer.verb == Verb::Lay;
  if (state.stage == Stage::Lead) {
    if (!can_play) return {.question = "you have no double to lead."};
    return {.question = "which double do you lead?", .help = "Play may run four ways from it."};
  }
  if (depth > 0) return {.question = fmt::format("where do you lay {}?", tile_name(answer.tile))};
  Prompt prompt{.question = "which tile do you play?", .help = wanted(setting, state.table)};
  if (state.stage == Stage::Drawn) {
    prompt.question = format_either(can_play, "you drew {}, and it fits.", "you drew {}, which does not fit.",
                                    tile_name(state.drawn_tile));
  } else if (!can_play) {
    prompt.question =
        view.face_down() > 0 ? "you cannot play. Do you draw a tile?" : "you cannot play, and no tile is left to draw.";
  }
  return prompt;
}

}  // namespace

Path Sebastopol::path(const View& /*view*/, const Question& /*question*/, const Answer& answer) {
  if (answer.verb != Verb::Lay) return {{.value = static_cast<int>(answer.verb)}};
  Path path{{.kind = Choice::Kind::Card, .value = answer.tile}};
  if (answer.arm != kNone) path.push_back({.value = answer.arm, .implied = true});
  return path;
}

Prompt Sebastopol::prompt(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                          int depth) {
  Prompt prompt = asked(setting, view, answer, depth);
  prompt.question = fmt::format("{}: {}", setting.seat_names[question.seat], prompt.question);
  return prompt;
}

Choice Sebastopol::choice(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                          int depth) {
  if (answer.verb == Verb::Lay)
    return depth == 0 ? tile_choice(view, question, answer) : arm_choice(view.known.table, answer);
  if (answer.verb == Verb::Draw)
    return {
        .label = "Draw a tile", .detail = fmt::format("{} face down", view.face_down()), .key = "d", .primary = true};
  const bool last = is_last_to_pass(setting, view.known);
  if (answer.verb == Verb::NoDouble)
    return {.label = last ? "Deal again" : "Pass the lead", .key = "Enter", .primary = true};
  return {.label = "Knock",
          .detail = last ? "ends the game: the fewest spots win" : "",
          .key = "k",
          .primary = question.options.size() == 1};
}

}  // namespace adjutant::sebastopol

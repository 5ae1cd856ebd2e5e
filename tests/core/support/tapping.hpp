#pragma once

// Playing a battle as a front end does: by the words on its choices.

#include <catch_amalgamated.hpp>

#include "core/base/chance.hpp"
#include "core/base/text.hpp"
#include "core/catalogue.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::test {

inline std::unique_ptr<Battle> start(std::string_view id, const Options& options = {}) {
  return start_battle(built_in_scenario(id), options);
}

inline std::string words_of(std::span<const Report> reports) {
  std::string text;
  for (const Report& report : reports) {
    text += fmt::format("{}|{}|", report.text, report.working);
    for (const SceneDie& die : report.dice) text += die.face + " ";
    text += "\n";
  }
  return text;
}

/// Everything that a scene shows, for comparing two and for searching one.
inline std::string words_of(const Scene& scene) {
  const Prompt& prompt = scene.prompt;
  std::string text = fmt::format("{}{}{}{}\n", scene.turn, scene.step, scene.answers, scene.covered ? "covered" : "");
  for (const SceneSide& side : scene.sides) text += fmt::format("{}{}\n", side.name, side.score);
  for (const SceneSeat& seat : scene.seats) {
    text += fmt::format("{}{}", seat.name, seat.cards_held);
    for (const SceneCard& card : seat.hand) text += card.name;
    for (const SceneCard& card : seat.parked) text += card.name;
  }
  for (const ScenePiece& piece : scene.pieces)
    text += fmt::format("{}{}@{}{}\n", piece.name, piece.strength, piece.cell, joined(piece.states));
  text += joined({prompt.question, prompt.help, prompt.working, prompt.refusal}, "\n");
  for (const FormRow& row : prompt.rows) text += fmt::format("{}{}\n", row.label, row.assumed ? "?" : "");
  for (const Choice& choice : prompt.choices)
    text +=
        fmt::format("{}{}{}{}{}\n", choice.key, choice.label, choice.detail, choice.warning, choice.current ? "*" : "");
  if (scene.undo) text += scene.undo->label + scene.undo->agreement;
  return text + words_of(scene.news);
}

/// Taps the first choice whose label starts with these words.
inline bool tap(Battle& battle, std::string_view label) {
  const Scene scene = battle.scene();
  const auto found =
      std::ranges::find_if(scene.prompt.choices, [&](const Choice& choice) { return choice.label.starts_with(label); });
  INFO("looking for " << label << " in\n" << words_of(scene));
  REQUIRE(found != scene.prompt.choices.end());
  return battle.choose(found->id);
}

/// True when that completed an answer.
inline bool tap_at_random(Battle& battle, const Scene& scene, Generator& generator) {
  if (scene.covered) {
    battle.lift_cover();
    return false;
  }
  const auto& choices = scene.prompt.choices;
  return battle.choose(choices.at(generator.below(static_cast<int>(choices.size()))).id);
}

inline void let_computer_play(Battle& battle) {
  while (battle.scene().computer_to_play) battle.play_computer();
}

inline void answer_at_random(Battle& battle, int answers, Generator& generator) {
  for (Scene scene = battle.scene(); answers > 0 && !scene.over; scene = battle.scene()) {
    if (tap_at_random(battle, scene, generator)) --answers;
  }
}

}  // namespace adjutant::test

#pragma once

// Playing a battle as a front end does: by the words on its choices.

#include <catch_amalgamated.hpp>

#include "core/catalogue.hpp"
#include "core/engine/chance.hpp"
#include "core/engine/text.hpp"

namespace adjutant::test {

inline std::unique_ptr<Battle> start(std::string_view id, const Options& options = {}) {
  return start_battle(built_in_scenario(id), options);
}

inline std::string words_of(std::span<const Report> reports) {
  std::string text;
  for (const Report& report : reports) {
    text += cat(report.text, "|", report.working, "|");
    for (const SceneDie& die : report.dice) text += die.face + " ";
    text += "\n";
  }
  return text;
}

/// Everything that a scene shows, for comparing two and for searching one.
inline std::string words_of(const Scene& scene) {
  const Prompt& prompt = scene.prompt;
  std::string text = cat(scene.turn, scene.step, scene.answers, scene.covered ? "covered" : "", "\n");
  for (const SceneSide& side : scene.sides) text += cat(side.name, side.score, "\n");
  for (const SceneSeat& seat : scene.seats) {
    text += cat(seat.name, seat.cards_held);
    for (const SceneCard& card : seat.hand) text += card.name;
    for (const SceneCard& card : seat.parked) text += card.name;
  }
  for (const ScenePiece& piece : scene.pieces)
    text += cat(piece.name, piece.strength, "@", piece.cell, joined(piece.states), "\n");
  text += joined({prompt.question, prompt.help, prompt.working, prompt.refusal}, "\n");
  for (const FormRow& row : prompt.rows) text += cat(row.label, row.assumed ? "?" : "", "\n");
  for (const Choice& choice : prompt.choices)
    text += cat(choice.key, choice.label, choice.detail, choice.warning, choice.current ? "*" : "", "\n");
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

inline void answer_at_random(Battle& battle, int answers, Generator& generator) {
  for (Scene scene = battle.scene(); answers > 0 && !scene.over; scene = battle.scene()) {
    if (tap_at_random(battle, scene, generator)) --answers;
  }
}

}  // namespace adjutant::test

#pragma once

#include "tests/core/rulebook/bench.hpp"

namespace adjutant::rulebook {

/// All that a seat is shown, with the device in its hands.
inline std::string seen_by(const Match<Rulebook>& match, int seat) {
  BattleOf<Rulebook> battle(match);
  battle.take_seats({seat});
  if (battle.scene().covered) battle.lift_cover();
  const Scene scene = battle.scene();
  std::string text = words_of(scene) + words_of(battle.log()) + words_of(battle.public_log());
  for (const SceneSide& side : scene.sides) text += side.standing + side.books + "\n";
  for (const ScenePiece& piece : scene.pieces)
    text += joined({piece.figure, piece.figure_words, joined(piece.facts), joined(piece.badges), piece.books, "\n"});
  for (const Forecast& forecast : battle.forecasts()) {
    for (const Forecast::Party& party : forecast.parties) text += chances_in_words(forecast, party);
  }
  const History history = battle.history().value();
  for (const Deed& deed : history.deeds) text += fmt::format("deed {} {}\n", deed.unit, deed.amount);
  for (const Muster& unit : history.muster) text += fmt::format("left {}\n", unit.left);
  for (const auto& rolls : history.luck) {
    for (const Luck& luck : rolls) text += fmt::format("luck {} {}\n", luck.got, luck.mean);
  }
  for (int piece = 0; scene.correctable && piece < std::ssize(scene.pieces); ++piece) {
    battle.begin_correction(Correction{.piece = piece});
    text += words_of(battle.scene());
    while (battle.scene().correcting) battle.back();
  }
  return text;
}

}  // namespace adjutant::rulebook

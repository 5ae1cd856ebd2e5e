// The present position, for setting the figures out again.

#include "core/features/assessor/pages/markup.hpp"
#include "core/features/assessor/pages/pages.hpp"
#include "core/features/assessor/phrases.hpp"

namespace adjutant::assessor {
namespace {

std::string moment(const Record& record) {
  const Scene& scene = record.scene;
  const std::string turn = fmt::format("{} {}", capitalised(record.history.measures.turn.one), std::max(scene.turn, 1));
  if (scene.over) return joined({turn, "The battle is over"}, " · ");
  return joined({turn, scene.active_seat == kNone ? "" : fmt::format("{} to play", scene.seats[scene.active_seat].name),
                 scene.step, scene.conditions},
                " · ");
}

Row piece_row(const Record& record, const ScenePiece& piece) {
  const bool counted_out = !piece.figure.empty() && piece.figure == fmt::to_string(piece.strength);
  std::string strength =
      counted_out ? piece.figure
                  : fmt::format("{} of {}", piece.awaited ? piece.full_strength : piece.strength, piece.full_strength);
  if (!piece.figure.empty() && piece.full_strength == 1 && piece.strength > 0)
    strength = fmt::format("value {}", piece.figure);
  std::vector<std::string> states = piece.states;
  for (const std::string& badge : piece.badges) {
    if (!joined(states).contains(badge)) states.push_back(badge);
  }
  if (piece.ordered) states.emplace_back(piece.spent ? "ordered, and has acted" : "ordered");
  if (piece.pikes > 0 && piece.strength > 0)
    strength += fmt::format(", {}", counted(std::min(piece.pikes, piece.strength), "pike"));
  return {piece.strength == 0 && !piece.awaited ? Row::Kind::Gone : Row::Kind::Plain,
          {fmt::format("{}: {}", piece.number, piece.name), piece.type,
           piece.leader && piece.figure.empty() ? "" : strength,
           piece.cell == kNone ? "–" : record.info.map->cells[piece.cell].name, joined(states)}};
}

/// Only how many cards each player holds: the page may be left lying on the table.
std::string holdings(const Scene& scene, int side) {
  std::vector<std::string> parts;
  for (const SceneSeat& seat : scene.seats) {
    if (seat.side != side || seat.cards_held + seat.tactics_held == 0) continue;
    parts.push_back(format_either(seat.tactics_held == 0, "{}: {} in hand", "{}: {} and {} in hand", seat.name,
                                  counted(seat.cards_held, "card"), counted(seat.tactics_held, "Tactician card")));
  }
  parts.push_back(trays_line(scene, side));
  return joined(parts, " · ");
}

std::string army(const Record& record, int side) {
  const SceneSide& shown = record.scene.sides[side];
  std::vector<Row> rows{{Row::Kind::Heading, {"Unit", "Type", "Strength", "Place", "State"}}};
  for (const ScenePiece& piece : record.scene.pieces) {
    if (piece.side == side && !piece.unused) rows.push_back(piece_row(record, piece));
  }
  const std::string score = fmt::format("Score: {}.", progress_words(record, record.history.standing, side));
  return side_heading(shown) + element("p", joined({score, shown.goal}, " ")) +
         element("p class='note'", joined({score.contains(shown.standing) ? "" : shown.standing,
                                           holdings(record.scene, side), shown.handicap},
                                          " · ")) +
         table("roster", rows);
}

}  // namespace

std::string position_page(const Battle& battle, const std::string& name) {
  Record record = record_of(battle);
  record.scene = battle.public_scene();  // The page may be left lying on the table.
  const Scene& scene = record.scene;
  const std::vector<std::string> cards = collected(scene.cards_in_play, &SceneCard::name);

  std::string body =
      around("header", element("h1", name) + element("p class='verdict'", moment(record)) +
                           element("p class='note'", cards.empty() ? "" : fmt::format("In play: {}", listed(cards))));
  if (record.info.map) {
    const std::string_view caption = has_positions(scene)
                                         ? "A counter shows its number over its arm and strength."
                                         : "The battle is at a table, so mark on this map where the figures stand.";
    body += figure(map_picture(*record.info.map, scene, "The position"), caption);
  }
  body += army(record, 0) + army(record, 1);
  return document(fmt::format("{}: the position", name), body);
}

}  // namespace adjutant::assessor

#include <algorithm>

#include "core/boards/square_board.hpp"
#include "core/engine/text.hpp"
#include "tools/cli/printing.hpp"

namespace adjutant::cli {
namespace {

std::string standing_text(const SceneSide& side) {
  return cat(side.name, ": ", side.standing.empty() ? cat(side.score, " of ", side.target, " banners") : side.standing,
             "\n");
}

std::string piece_text(const BattleInfo& info, const ScenePiece& piece) {
  std::string strength = piece.figure;
  if (strength.empty() && !piece.leader) strength = cat(piece.strength, "/", piece.full_strength);
  std::string facing = piece.facing == kNone ? "" : cat("facing ", SquareBoard::kSideNames.at(piece.facing));
  if (std::ranges::contains(piece.states, facing)) facing.clear();
  return cat("  ", piece.number, " ",
             joined({piece.name, piece.type == piece.name ? "" : piece.type, strength,
                     info.map && piece.cell != kNone ? "at " + info.map->cells[piece.cell].name : "", facing,
                     joined(piece.badges), joined(piece.states)}),
             "\n");
}

std::vector<std::string> names_of(const std::vector<SceneCard>& cards, std::string_view remark = {}) {
  std::vector<std::string> names;
  names.reserve(cards.size());
  for (const SceneCard& card : cards) names.push_back(cat(card.name, remark));
  return names;
}

}  // namespace

std::string standings_text(const Scene& scene) {
  std::string text = scene.conditions.empty() ? "" : scene.conditions + "\n";
  for (const SceneSide& side : scene.sides) {
    text += standing_text(side);
    if (!side.handicap.empty()) text += cat("  Helping hand: ", side.handicap, "\n");
  }
  return text;
}

std::string goals_text(const Scene& scene) {
  const auto is_shared = [&](const SceneSide& side) { return side.goal == scene.sides.front().goal; };
  const bool shared = std::ranges::all_of(scene.sides, is_shared);
  std::string text;
  for (const SceneSide& side : std::span(scene.sides).first(shared ? 1 : scene.sides.size())) {
    if (!side.goal.empty()) text += cat(shared ? "To win" : side.name + ", to win", ": ", side.goal, "\n");
  }
  return text;
}

std::string armies_text(const BattleInfo& info, const Scene& scene) {
  std::string text;
  for (int side = 0; side < std::ssize(scene.sides); ++side) {
    text += standing_text(scene.sides[side]);
    for (const ScenePiece& piece : scene.pieces) {
      if (piece.side == side && !piece.unused) text += piece_text(info, piece);
    }
  }
  return text + goals_text(scene);
}

std::string hands_text(const Scene& scene) {
  std::string text;
  if (scene.dominoes) {
    // The standings count the tiles of a hidden hand.
    for (const SceneSeat& seat : scene.seats) {
      if (!seat.hand.empty()) text += cat(seat.name, " holds ", joined(names_of(seat.hand), " "), "\n");
    }
    return text;
  }
  if (std::ranges::all_of(scene.seats, [](const SceneSeat& seat) { return seat.cards_held == 0; })) return text;
  for (const SceneSeat& seat : scene.seats) {
    const std::string cards =
        joined({joined(names_of(seat.hand)), joined(names_of(seat.parked, " (tied to a square)"))});
    text += cat(joined({seat.name, counted(seat.cards_held, "card"), cards}, ": "), "\n");
    if (seat.tactics_held > 0)
      text +=
          cat("  ", joined({counted(seat.tactics_held, "Tactician card"), joined(names_of(seat.tactics))}, ": "), "\n");
  }
  return text;
}

}  // namespace adjutant::cli

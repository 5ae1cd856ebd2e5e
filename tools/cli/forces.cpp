#include <algorithm>

#include "core/base/text.hpp"
#include "core/wargame/boards/square_board.hpp"
#include "tools/cli/printing.hpp"

namespace adjutant::cli {
namespace {

std::string standing_text(const SceneSide& side) {
  return fmt::format("{}: {}\n", side.name,
                     side.standing.empty() ? fmt::format("{} of {} banners", side.score, side.target) : side.standing);
}

std::string piece_text(const BattleInfo& info, const ScenePiece& piece) {
  std::string strength = piece.figure;
  if (strength.empty() && !piece.leader) strength = fmt::format("{}/{}", piece.strength, piece.full_strength);
  std::string facing = piece.facing == kNone ? "" : fmt::format("facing {}", SquareBoard::kSideNames.at(piece.facing));
  if (std::ranges::contains(piece.states, facing)) facing.clear();
  return fmt::format(
      "  {} {}\n", piece.number,
      joined({piece.name, piece.type == piece.name ? "" : piece.type, strength,
              info.map && piece.cell != kNone ? fmt::format("at {}", info.map->cells[piece.cell].name) : "", facing,
              joined(piece.badges), joined(piece.states)}));
}

std::vector<std::string> names_of(const std::vector<SceneCard>& cards, std::string_view remark = {}) {
  std::vector<std::string> names;
  names.reserve(cards.size());
  for (const SceneCard& card : cards) names.push_back(fmt::format("{}{}", card.name, remark));
  return names;
}

}  // namespace

std::string standings_text(const Scene& scene) {
  std::string text = scene.conditions.empty() ? "" : scene.conditions + "\n";
  for (const SceneSide& side : scene.sides) {
    text += standing_text(side);
    if (!side.handicap.empty()) text += fmt::format("  Helping hand: {}\n", side.handicap);
  }
  for (const std::string& tally : scene.tallies) text += tally + "\n";
  return text;
}

std::string goals_text(const Scene& scene) {
  const auto is_shared = [&](const SceneSide& side) { return side.goal == scene.sides.front().goal; };
  const bool shared = std::ranges::all_of(scene.sides, is_shared);
  std::string text;
  for (const SceneSide& side : std::span(scene.sides).first(shared ? 1 : scene.sides.size())) {
    if (!side.goal.empty())
      text += fmt::format("{}: {}\n", shared ? "To win" : fmt::format("{}, to win", side.name), side.goal);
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
  if (scene.tiles) {
    // The standings count the tiles of a hidden hand.
    for (const SceneSeat& seat : scene.seats) {
      if (!seat.hand.empty()) text += fmt::format("{} holds {}\n", seat.name, joined(names_of(seat.hand), " "));
    }
    return text;
  }
  if (std::ranges::all_of(scene.seats, [](const SceneSeat& seat) { return seat.cards_held == 0; })) return text;
  for (const SceneSeat& seat : scene.seats) {
    const std::string cards =
        joined({joined(names_of(seat.hand)), joined(names_of(seat.parked, " (tied to a square)"))});
    text += fmt::format("{}\n", joined({seat.name, counted(seat.cards_held, "card"), cards}, ": "));
    if (seat.tactics_held > 0)
      text += fmt::format("  {}\n",
                          joined({counted(seat.tactics_held, "Tactician card"), joined(names_of(seat.tactics))}, ": "));
  }
  return text;
}

}  // namespace adjutant::cli

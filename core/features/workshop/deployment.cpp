#include "core/features/workshop/deployment.hpp"

#include "core/wargame/boards/grid_names.hpp"

namespace adjutant::workshop {
namespace {

/// Where a command forms.
struct Frontage {
  float middle = 0;
  float reach = 0;  ///< To either side, beyond which it begins another line.
  int front = 0;    ///< Rows from its baseline.
};

int depth_of(const Board& board, const SceneCell& cell, int side) {
  const int row = grid_place(cell.name).value_or(GridPlace{}).row;
  return board.scene.sides[side].at_top ? row : board.size.rows - 1 - row;
}

/// Lower is better: the front line, the lines behind it, and last those ahead; and in each, the middle.
float distance_from_ideal(const Board& board, const SceneCell& cell, int side, const Frontage& frontage) {
  const int depth = depth_of(board, cell, side);
  return static_cast<float>(depth <= frontage.front ? frontage.front - depth : depth) * frontage.reach +
         std::abs(cell.centre.x - frontage.middle);
}

bool is_comrade(const ScenePiece& one, const ScenePiece& other) {
  return one.seat == other.seat && one.command == other.command;
}

/// 0 where it belongs, more where it may stand, and kNone where it may not.
int fitness_for(const Board& board, const Node& grounds, const ScenePiece& piece, int index) {
  const SceneCell& cell = board.map.cells[index];
  const Node& ground = grounds[cell.ground];
  const auto here = [&](auto matches) {
    return std::ranges::any_of(board.scene.pieces,
                               [&](const ScenePiece& other) { return other.cell == index && matches(other); });
  };
  if (piece.leader) {
    if (here(std::mem_fn(&ScenePiece::leader)) ||
        !here([&](const ScenePiece& other) { return other.seat == piece.seat; }))
      return kNone;
    return here([&](const ScenePiece& other) { return is_comrade(piece, other); }) ? 0 : 1;
  }
  const bool closed = cell.border || cell.owner != kNone || ground["impassable"].number != 0 ||
                      !ground["barred"].children.empty() || !ground["allows"].text.empty();
  const bool to_be_won = cell.objective_for == SceneCell::kEitherSide || cell.objective_for == piece.side;
  return closed || to_be_won || here([](const ScenePiece& /*other*/) { return true; }) ? kNone : 0;
}

void place(Board& board, const Node& grounds, ScenePiece& piece, const Frontage& frontage) {
  std::optional<std::tuple<int, float, int>> best;
  for (const int cell : ids<int>(board.map.cells.size())) {
    const float distance = distance_from_ideal(board, board.map.cells[cell], piece.side, frontage);
    if (best && std::get<0>(*best) == 0 && distance >= std::get<1>(*best)) continue;
    const std::tuple offer(fitness_for(board, grounds, piece, cell), distance, cell);
    if (std::get<0>(offer) != kNone && (!best || offer < *best)) best = offer;
  }
  piece.cell = best ? std::get<2>(*best) : kNone;
}

void write_cells(Draft& draft, const Board& before, const Board& after) {
  draft.change([&](Node& root) {
    for (const auto& [was, piece, path] : std::views::zip(before.scene.pieces, after.scene.pieces, after.units)) {
      if (piece.cell != was.cell && piece.cell != kNone)
        open_path(root, draft.shape(), path).set(draft.schema().cell, Node::of(after.map.cells[piece.cell].name));
    }
  });
}

}  // namespace

void deploy(Board& board, const Node& grounds, int side, int front) {
  std::vector<ScenePiece*> waiting;
  for (ScenePiece& piece : board.scene.pieces) {
    if (piece.side == side && piece.cell == kNone && !piece.awaited) waiting.push_back(&piece);
  }
  // Leaders come last, and of them first those who have a command.
  std::ranges::stable_sort(waiting, {}, [](const ScenePiece* piece) {
    return piece->leader ? 1 + static_cast<int>(piece->command.empty()) : 0;
  });
  const auto units = static_cast<float>(std::ranges::count(waiting, false, &ScenePiece::leader));
  const auto width = static_cast<float>(board.size.columns - 1);
  const float each = std::min((width + 1) / std::max(units, 1.F), 1.F);
  std::map<std::pair<int, std::string>, Frontage> frontages;
  // A side's first command is on its own left.
  float left = -each * units / 2;
  for (ScenePiece* piece : waiting) {
    const auto [found, is_new] =
        frontages.try_emplace({piece->seat, piece->command}, Frontage{width / 2, width, front});
    if (is_new && !piece->leader) {
      const float share = each * static_cast<float>(std::ranges::count_if(waiting, [&](const ScenePiece* other) {
                            return !other->leader && is_comrade(*piece, *other);
                          }));
      const float offset = left + share / 2;
      found->second = {width / 2 + (board.scene.sides[side].at_top ? -offset : offset), share / 2 + 0.3F, front};
      left += share;
    }
    place(board, grounds, *piece, found->second);
  }
}

void set_out(Draft& draft) {
  const Board before = board_of(draft);
  Board board = before;
  for (int side = 0; side < kSides; ++side) deploy(board, draft.root()["rules"]["grounds"], side, 1);
  write_cells(draft, before, board);
}

void place_command(Draft& draft, int piece, int cell) {
  const Board before = board_of(draft);
  Board board = before;
  const ScenePiece held = board.scene.pieces.at(piece);
  std::vector<ScenePiece*> command;
  for (ScenePiece& other : board.scene.pieces) {
    if (!is_comrade(held, other)) continue;
    other.cell = kNone;
    command.push_back(&other);
  }
  std::ranges::stable_sort(
      command, {}, [&](const ScenePiece* other) { return std::pair(other->leader, other->number != held.number); });
  // About two thirds stand in the front line.
  const Frontage frontage{board.map.cells.at(cell).centre.x, static_cast<float>(command.size()) / 3 + 0.3F,
                          depth_of(board, board.map.cells[cell], held.side)};
  for (ScenePiece* member : command) {
    place(board, draft.root()["rules"]["grounds"], *member, frontage);
    require(member->cell != kNone, "There is no room for {}.", member->name);
  }
  write_cells(draft, before, board);
}

}  // namespace adjutant::workshop

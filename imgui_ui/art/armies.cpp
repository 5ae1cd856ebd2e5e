#include "imgui_ui/art/armies.hpp"

#include "core/engine/opening.hpp"
#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/art/marks.hpp"
#include "imgui_ui/art/place_names.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/games/kits.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

struct PlacedPiece {
  const ScenePiece* piece = nullptr;
  Vec place;
  Bearing bearing;
  bool rides = false;  ///< A leader in a unit's cell.
};

/// Those in sight, from the top of the screen down.
std::vector<PlacedPiece> placed_pieces(const Pen& pen, const SceneMap& map, const Scene& scene,
                                       const ArmiesLook& look) {
  std::vector<PlacedPiece> placed;
  for (int index = 0; index < count_of(scene.pieces); ++index) {
    const ScenePiece& piece = at(scene.pieces, index);
    if (piece.cell == kNone || std::ranges::contains(look.left_out, index)) {
      continue;
    }
    const Bearing bearing = look.bearing ? look.bearing(index) : Bearing{};
    const Vec place = centre_of(at(map.cells, piece.cell)) + bearing.displacement;
    if (pen.shows(place, 1)) {
      placed.push_back({&piece, place, bearing,
                        piece.leader && std::ranges::count(scene.pieces, piece.cell, &ScenePiece::cell) > 1});
    }
  }
  std::ranges::stable_sort(placed, {}, [](const PlacedPiece& each) { return each.place.y - (each.rides ? 0.1F : 0); });
  return placed;
}

/// A label may spread over the free ground on either hand.
Span room_for_label(const PlacedPiece& unit, const std::vector<PlacedPiece>& placed, Rect field) {
  constexpr float kFurthest = 0.95F;
  Span room{std::max(field.x - unit.place.x, -kFurthest), std::min(field.right() - unit.place.x, kFurthest)};
  for (const PlacedPiece& other : placed) {
    const Vec apart = other.place - unit.place;
    if (std::abs(apart.y) < 0.3F && std::abs(apart.x) > 0.3F) {
      room.left = apart.x < 0 ? std::max(room.left, apart.x / 2) : room.left;
      room.right = apart.x > 0 ? std::min(room.right, apart.x / 2) : room.right;
    }
  }
  return room;
}

}  // namespace

Stand stand_of(const SceneMap& map, const ScenePiece& piece, bool shares_hex) {
  if (!piece.leader) {
    return {{0, -0.01F}, map.squares ? 0.78F : 0.72F};
  }
  return shares_hex ? Stand{{0.35F, -0.37F}, 0.35F} : Stand{{}, map.squares ? 0.84F : 0.64F};
}

void draw_armies(Ui& ui, const Pen& pen, const SceneMap& map, const Scene& scene, const ArmiesLook& look) {
  std::vector<PlacedPiece> placed = placed_pieces(pen, map, scene, look);
  if (!shows_troops(ui, pen.scale())) {
    std::ranges::stable_partition(placed, [](const PlacedPiece& each) { return !each.piece->leader; });
    for (const PlacedPiece& each : placed) {
      const Stand stand = stand_of(map, *each.piece, each.rides);
      draw_counter(ui, scene, *each.piece, pen.on_screen(each.place + stand.offset), stand.size * pen.scale());
    }
    return;
  }
  const Era era = era_of(scene.pieces);
  for (const PlacedPiece& each : placed) {
    draw_troops(ui, each.rides ? pen.at(each.place + Vec{0.28F, -0.26F}, 0.66F) : pen.at(each.place), scene,
                *each.piece, era, each.bearing);
  }
  // No figure may hide a number.
  const Rect field = map_bounds(map);
  for (const PlacedPiece& each : placed) {
    if (each.rides) {
      draw_number(ui, scene, *each.piece, pen.on_screen(each.place + Vec{0.42F, -0.12F}),
                  std::clamp(pen.scale() * 0.19F, 11.F, 20.F));
    } else {
      draw_troops_label(ui, pen.at(each.place), scene, *each.piece, room_for_label(each, placed, field));
    }
  }
}

void draw_fallen(Ui& ui, const Pen& pen, const SceneMap& map, const Scene& scene) {
  constexpr int kMostInCell = 3;
  const Era era = era_of(scene.pieces);
  std::map<int, int> lying;
  for (const Motion& loss : scene.losses | std::views::reverse) {
    const ScenePiece& piece = at(scene.pieces, loss.piece);
    const int earlier = lying[loss.from]++;
    const Vec centre = centre_of(at(map.cells, loss.from));
    if (earlier >= kMostInCell || !pen.shows(centre, 1)) {
      continue;
    }
    const Vec place = centre + direction(2.4F * real(earlier + loss.from)) * 0.22F;
    Figure figure = figure_of(scene, piece, era);
    // Its place in the list may have gone to another group since.
    figure.coat = piece.unused ? ui.theme.map.ink : figure.coat;
    if (!shows_troops(ui, pen.scale())) {
      pen.disc(place, 0.07F, figure.coat.faded(0.45F));
      continue;
    }
    figure.kit.body = Kit::Body::Foot;
    figure.kit.weapon = Kit::Weapon::None;
    figure.variant = 0;
    draw_figure(ui, pen.at(place, 0.27F).mirrored((earlier + loss.piece) % 2 == 0).turned(-1.45F).at({0, 0.5F}), figure,
                0.5F);
  }
}

std::vector<int> occupied_cells(const Scene& scene) { return collected(scene.pieces, &ScenePiece::cell); }

void draw_position(Ui& ui, const Pen& pen, const SceneMap& map, const Scene& scene) {
  draw_ground(ui, pen, map, scene);
  draw_fallen(ui, pen, map, scene);
  draw_armies(ui, pen, map, scene);
  draw_place_names(ui, pen, map, occupied_cells(scene));
}

void draw_opening_position(Ui& ui, const BattleInfo& info, const Scene& scene, Rect area) {
  if (!info.map) {
    return;
  }
  Scene opening{.sides = scene.sides,
                .seats = scene.seats,
                .pieces = opening_pieces(info, scene),
                .edges = scene.edges,
                .holders = scene.holders,
                .markers = scene.markers,
                .works = scene.works};
  for (ScenePiece& piece : opening.pieces) {
    const auto reduced = info.reduced.find(piece.number);
    piece.strength = reduced == info.reduced.end() ? piece.full_strength : reduced->second;
    piece.ordered = piece.spent = piece.square = false;
    std::erase_if(piece.badges, comes_and_goes);
  }
  const float scale = fitting_scale(*info.map, area);
  draw_position(ui, Pen(ui.canvas, area.centre() - sheet_bounds(*info.map).centre() * scale, scale), *info.map,
                opening);
}

}  // namespace adjutant::ui

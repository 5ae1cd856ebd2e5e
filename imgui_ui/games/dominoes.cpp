#include "imgui_ui/games/dominoes.hpp"

#include "imgui_ui/art/spots.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/games/pictogram_sets.hpp"
#include "imgui_ui/games/tiles.hpp"

namespace adjutant::ui {
namespace {

// Lengths are in half tiles until they are fitted to the screen.
constexpr float kLargestHalf = 46;

/// Lays one arm's tiles end to end.
class ArmLayer {
 public:
  ArmLayer(int arm, float start, float reach)
      : out_(kSquares.across(arm)), aside_(kSquares.across(arm + 1)), reach_(reach), along_(start) {}

  DominoLayout::Tile lay(const TileFace& tile) {
    if (!has_room(2)) {
      return turn_corner(tile);
    }
    // Next to a corner there is no room for a double to lie crosswise.
    const bool crosswise = tile[0] == tile[1] && !just_turned_ && has_room(3);
    const float length = crosswise ? 1 : 2;
    const Vec centre = place(along_ + way_ * length / 2, row_);
    along_ += way_ * length;
    just_turned_ = false;
    return lying(tile, centre, crosswise ? aside_ : out_ * way_);
  }

  [[nodiscard]] Rect end() const {
    return Rect::around(has_room(2) ? place(along_ + way_ * 0.6F, row_) : place(along_ - way_ / 2, row_ + 1.1F), 1, 1);
  }

 private:
  /// Rows after the first keep clear of the next arm.
  [[nodiscard]] bool has_room(float length) const {
    return way_ > 0 ? along_ + length <= reach_ : along_ - length >= 1.4F;
  }
  [[nodiscard]] Vec place(float along, float row) const { return out_ * along + aside_ * row; }

  static DominoLayout::Tile lying(const TileFace& tile, Vec centre, Vec way) {
    const bool level = std::abs(way.x) > 0.5F;
    return {way.x + way.y > 0 ? tile : TileFace{tile[1], tile[0]}, Rect::around(centre, level ? 2 : 1, level ? 1 : 2)};
  }

  DominoLayout::Tile turn_corner(const TileFace& tile) {
    const Vec centre = place(along_ - way_ / 2, row_ + 1.5F);
    row_ += 3;
    way_ = -way_;
    just_turned_ = true;
    return lying(tile, centre, aside_);
  }

  Vec out_;
  Vec aside_;
  float reach_;
  float along_;
  float row_ = 0;
  float way_ = 1;
  bool just_turned_ = false;
};

void five_spots(const Pen& pen, Colour ink, Colour /*ground*/) { draw_spots(pen.at({}, 1.42F), 5, ink); }

Rect united(Rect one, Rect other) {
  const Vec low{std::min(one.x, other.x), std::min(one.y, other.y)};
  return {low.x, low.y, std::max(one.right(), other.right()) - low.x, std::max(one.bottom(), other.bottom()) - low.y};
}

void fit(DominoLayout& layout, Rect area) {
  Rect bounds = Rect::around({}, 1, 1);
  for (const DominoLayout::Tile& tile : layout.tiles) {
    bounds = united(bounds, tile.area);
  }
  for (const Rect end : layout.ends) {
    bounds = united(bounds, end);
  }
  const float scale = std::min({area.width / bounds.width, area.height / bounds.height, kLargestHalf});
  const auto place = [&](Rect& part) {
    part = Rect::around(area.centre() + (part.centre() - bounds.centre()) * scale, part.width * scale,
                        part.height * scale);
  };
  for (DominoLayout::Tile& tile : layout.tiles) {
    place(tile.area);
  }
  std::ranges::for_each(layout.ends, place);
  std::ranges::for_each(layout.latest, place);
}

}  // namespace

void draw_domino(Ui& ui, const TileFace& tile, Rect area, float opacity) {
  const bool lying = area.width > area.height;
  const float half = std::min(area.width, area.height);
  area = area.inset(half * 0.025F);
  ui.canvas.fill(area.moved({0, half * 0.07F}), kBlack.faded(0.35F * opacity), half * 0.14F);
  ui.canvas.fill(area, kIvory.faded(opacity), half * 0.14F);
  ui.canvas.outline(area, kSoot.faded(0.55F * opacity), half * 0.14F);
  const Pen pen(ui.canvas, area.centre(), half / 2);
  const Vec along = lying ? Vec{1, 0} : Vec{0, 1};
  const Colour ink = kSoot.faded(opacity);
  pen.line(along.normal() * -0.72F, along.normal() * 0.72F, ink.faded(0.6F), 0.06F);
  draw_spots(pen.at(along * -0.98F, 0.92F), tile[0], ink, lying);
  draw_spots(pen.at(along * 0.98F, 0.92F), tile[1], ink, lying);
}

void draw_cloth(Ui& ui, Rect area) {
  const Colour baize = ui.theme.dark ? Colour{0x1F3A2E} : Colour{0x3B5F4B};
  ui.canvas.fill(area, baize, 10);
  ui.canvas.outline(area.inset(6), kIvory.faded(0.22F), 6);
}

DominoLayout lay_out_dominoes(const SceneTiles& table, Rect area) {
  DominoLayout layout;
  if (table.lead) {
    layout.tiles.push_back({*table.lead, Rect::around({}, 1, 2)});
  }
  for (std::size_t arm = 0; arm < table.arms.size(); ++arm) {
    const bool level = arm % 2 == 0;
    const bool has_length = level == (area.width >= area.height);
    ArmLayer layer(static_cast<int>(arm), level ? 0.5F : 1, has_length ? 9 : 7);
    for (const TileFace& tile : table.arms.at(arm).tiles) {
      layout.latest.at(arm) = layout.tiles.emplace_back(layer.lay(tile)).area;
    }
    layout.ends.at(arm) = layer.end();
  }
  fit(layout, area);
  return layout;
}

std::span<const Pictogram> domino_pictograms() {
  static constexpr std::array kSet{Pictogram{"five-spots", five_spots}};
  return kSet;
}

void draw_tiles_picture(Ui& ui, Rect area) {
  const SceneTiles sample{.lead = TileFace{6, 6},
                          .arms = {{{.tiles = {{6, 3}, {3, 3}, {3, 5}}},
                                    {.tiles = {{6, 1}}},
                                    {.tiles = {{6, 4}, {4, 4}, {4, 2}}},
                                    {.tiles = {{6, 2}}}}}};
  draw_cloth(ui, area);
  for (const DominoLayout::Tile& tile : lay_out_dominoes(sample, area.inset(4)).tiles) {
    draw_domino(ui, tile.spots, tile.area);
  }
}

}  // namespace adjutant::ui

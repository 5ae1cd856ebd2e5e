// A plan of the field, plain enough to print.

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "core/base/text.hpp"
#include "core/features/assessor/pages/markup.hpp"

namespace adjutant::assessor {
namespace {

constexpr float kScale = 60;  ///< From one centre to the next. The shapes below are drawn for it.
constexpr std::string_view kHex = "m0 -34.6l30 17.3v34.6l-30 17.3l-30 -17.3v-34.6z";
constexpr std::string_view kSquare = "m-30 -30h60v60h-60z";
constexpr std::array<std::string_view, 6> kHexEdges{"m26 -15v30",  "m26 15l-26 15",   "m0 30l-26 -15",
                                                    "m-26 15v-30", "m-26 -15l26 -15", "m0 -30l26 15"};
constexpr std::array<std::string_view, 2> kCounters{"m-19 -19h38v38h-38z", "m-19 -19h38v30l-19 13l-19 -13z"};

/// How some of SceneCell::art are shown: a tint, and a sign drawn from the cell's centre.
struct Look {
  std::string_view arts;
  std::string_view tint;
  std::string_view sign;
};

constexpr std::array<Look, 10> kLooks{{
    {" woods orchard thicket ", "#b3c48c", "m-12 8l-8 0l8 -18l8 18h-8v6m22 0h-8l8 -18l8 18h-8v6"},
    {" scrub garden ", "#d6dcab", "m-16 0l4 6v-9v9l4 -6m16 6l4 6v-9v9l4 -6"},
    {" fields ", "#ebd98f", "m-18 -10h36m-36 10h36m-36 10h36"},
    {" buildings farm church castle windmill ", "#dfb9a0", "m-12 12v-15l12 -11l12 11v15zm9 0v-9h6v9"},
    {" marsh ", "#c5d6c0", "m-18 0h16m-8 0v-8m10 20h16m-8 0v-8"},
    {" lake ", "#a6c8ce", ""},
    {" ice ", "#dfecef", "m-16 6l10 -8l8 6l14 -10m-14 10l4 10"},
    {" crags quarry ", "#cfc3ab", "m-18 10l10 -20l8 13l6 -9l12 16"},
    {" wall stockade logs ", "#cdb68c", "m-20 0h40m-34 -7v14m14 -14v14m14 -14v14"},
    {" camp ", "#e6d3b3", "m-16 12l16 -26l16 26zm16 0v-12"},
}};

/// The map sign for an arm, drawn from the middle of its box. Any other is foot.
constexpr std::array<Look, 2> kArms{{
    {" cavalry heavy-cavalry lancers cuirassiers trotters gallopers mounted-dragoons riders knights cataphracts "
     "horsemen light-horse ",
     "", "m-7 4l14 -8"},
    {" artillery horse-artillery ", "", "m-1 -1h2v2h-2z"},
}};

const Look* look_for(std::span<const Look> looks, const std::string& word) {
  const auto found = std::ranges::find_if(looks, [&](const Look& look) { return is_among(look.arts, word); });
  return found == looks.end() ? nullptr : &*found;
}

int scaled(float length) { return static_cast<int>(std::lround(length * kScale)); }
std::string from(const SceneCell& cell) { return fmt::format("M{} {}", scaled(cell.centre.x), scaled(cell.centre.y)); }

/// A stream or a path, from each of its cells to the next.
std::string course(const SceneMap& map, std::string_view arts, std::string_view pen) {
  std::string data;
  for (const SceneCell& cell : map.cells) {
    if (!is_among(arts, cell.art)) continue;
    data += from(cell) + "h1";
    for (const SceneCell& other : map.cells) {
      const float gap = std::hypot(other.centre.x - cell.centre.x, other.centre.y - cell.centre.y);
      if (&other > &cell && gap < 1.5F && is_among(arts, other.art)) data += from(cell) + "L" + from(other).substr(1);
    }
  }
  return svg_path(data, fmt::format("fill='none' stroke-linecap='round' {}", pen));
}

std::string roads(const SceneMap& map) {
  std::string data;
  for (const std::vector<int>& road : map.roads) {
    for (const int& cell : road) data += (&cell == road.data() ? "M" : "L") + from(map.cells[cell]).substr(1);
  }
  return svg_path(data, "fill='none' stroke-linecap='round' stroke-linejoin='round' stroke='#b79662' stroke-width='5'");
}

std::string ground(const SceneMap& map, const Scene& scene) {
  const std::string_view shape = map.squares ? kSquare : kHex;
  std::map<std::string_view, std::string> tints;
  std::string signs;
  std::string works;
  std::string marks;
  for (const SceneCell& cell : map.cells) {
    const Look* look = look_for(kLooks, cell.art);
    const std::string_view bare = cell.border ? "#d9cca9" : (cell.hill ? "#e0c48a" : "#f2ebcf");
    tints[look == nullptr ? bare : look->tint] += fmt::format("{}{}", from(cell), shape);
    if (look != nullptr) signs += fmt::format("{}{}", from(cell), look->sign);
    if (look == nullptr && cell.hill) signs += fmt::format("{}m-18 8q18 -26 36 0", from(cell));
    for (unsigned edge = 0; edge < kHexEdges.size(); ++edge) {
      if ((scene.works_at(map, cell) >> edge & 1U) != 0) works += fmt::format("{}{}", from(cell), kHexEdges[edge]);
    }
    if (const int side = std::max(cell.objective_for, cell.owner); side != kNone) {
      marks += svg_path(
          fmt::format("{}{}", from(cell), shape),
          fmt::format("fill='none' stroke-width='2' stroke-dasharray='5 4' stroke='{}'",
                      css_colour(cell.owner != kNone ? scene.sides[side].colour : scene.objective_colour(map, cell))));
    }
  }
  std::string markup;
  for (const auto& [tint, data] : tints) markup += svg_path(data, fmt::format("stroke='#c7b693' fill='{}'", tint));
  return fmt::format("{}{}{}{}{}{}", markup,
                     course(map, " stream river bridge ford ", "stroke='#93bcc6' stroke-width='14'"),
                     course(map, " path bridge ford ", "stroke='#b79662' stroke-width='5'") + roads(map),
                     svg_path(signs, "fill='none' stroke='#6b5a3a' stroke-width='1.5'"),
                     svg_path(works, "stroke='#6b4a24' stroke-width='5' stroke-linecap='round'"), marks);
}

/// A leader who shares a cell is a small disc on the corner of the counter.
std::string counter(const SceneCell& cell, const Scene& scene, const ScenePiece& piece) {
  const std::string fill = fmt::format("fill='{}' stroke='#fff9ea'", css_colour(scene.seats[piece.seat].colour));
  const bool rides = piece.leader && std::ranges::count(scene.pieces, piece.cell, &ScenePiece::cell) > 1;
  const int x = scaled(cell.centre.x) + (rides ? 20 : 0);
  const int y = scaled(cell.centre.y) - (rides ? 23 : 0);
  std::string markup = element("title", piece.name);
  if (piece.leader) {
    markup += fmt::format("<circle cx='{}' cy='{}' r='{}' {}/>", x, y, rides ? 11 : 16, fill);
    return around("g", markup + svg_text(x, y + 5, fmt::to_string(piece.number), rides ? "font-size='12'" : ""));
  }
  constexpr std::array<std::string_view, 4> kFronts{"m20 -7l8 7l-8 7z", "m-7 21l7 8l7 -8z", "m-20 -7l-8 7l8 7z",
                                                    "m-7 -20l7 -8l7 8z"};
  const Look* arm = look_for(kArms, piece.pictogram);
  markup +=
      svg_path(fmt::format("{}{}{}", from(cell), kCounters[piece.side % 2],
                           piece.facing == kNone ? "" : fmt::format("{}{}", from(cell), kFronts[piece.facing % 4])),
               fill);
  if (piece.contingent)
    markup += svg_path(from(cell) + "m-19 -19h38v5h-38z",
                       fmt::format("fill='{}' stroke='#fff9ea'", css_colour(*piece.contingent)));
  const std::string box = fmt::format("M{} {}", x - 7, y + 7);
  markup +=
      svg_path(fmt::format("{}m-7 -4h14v8h-14z{}{}", box, box, arm == nullptr ? "m-7 4l14 -8m0 8l-14 -8" : arm->sign),
               "fill='none' stroke='#fff9ea'");
  markup += svg_text(x, y - 3, fmt::to_string(piece.number), "");
  markup += svg_text(x + 9, y + 12, piece.figure.empty() ? fmt::to_string(piece.strength) : piece.figure,
                     "font-size='13' fill='#ffe08a'");
  return around("g", markup);
}

std::string counters(const SceneMap& map, const Scene& scene, bool leaders) {
  std::string markup;
  for (const ScenePiece& piece : scene.pieces) {
    if (piece.leader == leaders && piece.cell != kNone) markup += counter(map.cells[piece.cell], scene, piece) + "\n";
  }
  return around("g font-size='15' font-weight='700' fill='#fff9ea'", markup);
}

}  // namespace

bool has_positions(const Scene& scene) {
  return std::ranges::any_of(scene.pieces, [](const ScenePiece& piece) { return piece.cell != kNone; });
}

std::string map_picture(const SceneMap& map, const Scene& scene, std::string_view description) {
  constexpr int kMargin = 38;
  Point low = map.cells.front().centre;
  Point high = low;
  std::string names;
  for (const SceneCell& cell : map.cells) {
    low = {std::min(low.x, cell.centre.x), std::min(low.y, cell.centre.y)};
    high = {std::max(high.x, cell.centre.x), std::max(high.y, cell.centre.y)};
    names += svg_text(scaled(cell.centre.x), scaled(cell.centre.y) - 21, cell.name, "");
  }
  const int top = scaled(low.y) - kMargin;
  const int height = scaled(high.y - low.y) + 2 * kMargin;
  std::string markup = ground(map, scene) + around("g font-size='9' fill='#8a7a5c'", names);
  for (const float x : map.section_lines)
    markup += svg_path(fmt::format("M{} {}v{}", scaled(x), top, height),
                       "stroke='#a62f1c' stroke-dasharray='9 6' opacity='.5'");

  markup += counters(map, scene, false);
  std::string places;
  std::vector<ScenePlace> named = map.places;
  named.append_range(scene.markers);
  for (const ScenePlace& place : named) {
    const Point centre = map.cells[place.cell].centre;
    const std::string_view anchor =
        centre.x < low.x + 0.6F ? "text-anchor='start'" : (centre.x > high.x - 0.6F ? "text-anchor='end'" : "");
    places += svg_text(scaled(centre.x), scaled(centre.y) + 32, place.name, anchor);
  }
  markup += around(
      "g font-family='Georgia,serif' font-style='italic' font-size='15' fill='#2a2017' stroke='#fbf6e8' "
      "stroke-width='4' stroke-linejoin='round' paint-order='stroke'",
      places);
  markup += counters(map, scene, true);
  return svg(scaled(low.x) - kMargin, top, scaled(high.x - low.x) + 2 * kMargin, height, description, markup);
}

}  // namespace adjutant::assessor

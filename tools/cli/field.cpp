#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/text.hpp"
#include "tools/cli/printing.hpp"

namespace adjutant::cli {
namespace {

constexpr std::size_t kMargin = 3;  ///< For the rows' numbers.

/// Marks by the name of the ground that they stand for.
using Legend = std::map<std::string, std::string>;

/// Its first two letters, or if those are taken its first and a later one.
std::string initials(const std::string& word, const Legend& legend) {
  std::string letters = lower_case(word);
  std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
  letters += "abcdefghijklmnopqrstuvwxyz";
  for (const char second : letters.substr(1)) {
    const std::string mark{letters[0], second};
    if (!std::ranges::contains(legend, mark, &Legend::value_type::second)) return mark;
  }
  return "??";
}

std::string ground_mark(const SceneCell& cell, Legend& legend) {
  if (cell.border) return legend["Border"] = "_";
  if (cell.works != 0) return legend["Earthworks"] = "==";
  if (cell.hill) return legend["Hill"] = "^^";
  if (cell.art == "clear") return ".";
  const std::string& name = cell.ground;
  if (!legend.contains(name)) legend.emplace(name, initials(name, legend));
  return legend[name];
}

std::vector<std::string> ground_marks(const SceneMap& map, Legend& legend) {
  std::vector<std::string> marks;
  marks.reserve(map.cells.size());
  for (const SceneCell& cell : map.cells)
    marks.push_back(ground_mark(cell, legend) + (cell.objective_for == kNone ? "" : legend["Objective"] = "*"));
  return marks;
}

std::string_view brackets(const SceneSide& side) { return side.at_top ? "[]" : "()"; }

bool is_on_map(const ScenePiece& piece) { return !piece.unused && piece.cell != kNone; }

/// "(4)", "[4:6]" with a figure, "(4>" facing east, "(4)+" with another piece in its cell.
std::string piece_mark(const Scene& scene, int cell, bool figures) {
  constexpr std::string_view kArrows = ">v<^";
  std::string mark;
  bool shared = false;
  for (const ScenePiece& piece : scene.pieces) {
    if (!is_on_map(piece) || piece.cell != cell) continue;
    shared = !mark.empty();
    if (shared && piece.leader) continue;
    const std::string_view pair = brackets(scene.sides[piece.side]);
    mark = fmt::format("{}{}{}{}", pair.substr(0, 1), piece.number,
                       figures && !piece.figure.empty() ? fmt::format(":{}", piece.figure) : "",
                       piece.facing == kNone ? pair.substr(1) : kArrows.substr(piece.facing, 1));
  }
  return shared ? mark + "+" : mark;
}

/// The characters from one centre to the next.
std::size_t pitch(const SceneMap& map, bool figures) {
  constexpr std::size_t kSquare = 4;
  constexpr std::size_t kHex = 6;
  constexpr std::size_t kSquareWithFigure = 7;
  if (!map.squares) return kHex;
  return figures ? kSquareWithFigure : kSquare;
}

/// Figures are left out of a map that they would make too wide to read.
bool shows_figures(const SceneMap& map, const Scene& scene) {
  const auto last = std::ranges::max(map.cells, {}, [](const SceneCell& cell) { return cell.centre.x; }).centre.x;
  return std::ranges::any_of(scene.pieces, [](const ScenePiece& piece) { return !piece.figure.empty(); }) &&
         (!map.squares || kMargin + (static_cast<std::size_t>(last) + 1) * pitch(map, true) <= kLineWidth);
}

std::string map_text(const SceneMap& map, const Scene& scene) {
  const bool figures = shows_figures(map, scene);
  const auto width = static_cast<float>(pitch(map, figures));
  Legend legend;
  const std::vector<std::string> grounds = ground_marks(map, legend);
  std::string letters;
  std::map<float, std::string> rows;
  for (int index = 0; index < std::ssize(map.cells); ++index) {
    const SceneCell& cell = map.cells[index];
    const auto write = [&](std::string& line, const std::string& text) {
      const auto centre = kMargin + static_cast<std::size_t>(std::lround((cell.centre.x + 0.5F) * width));
      line.resize(std::max(line.size(), centre - std::min(centre, text.size() / 2)), ' ');
      line += text;
    };
    const std::size_t digits = cell.name.find_first_of("0123456789");
    if (cell.name.substr(digits) == "1") write(letters, cell.name.substr(0, digits));
    std::string& row = rows.try_emplace(cell.centre.y, cell.name.substr(digits)).first->second;
    const std::string piece = piece_mark(scene, index, figures);
    write(row, piece.empty() ? grounds[index] : piece);
  }
  std::string text = letters + "\n";
  for (const auto& [y, row] : rows) text += row + "\n";
  return text;
}

std::string tile_text(const TileFace& tile) { return fmt::format("{}|{}", tile[0], tile[1]); }

std::string tiles_text(const SceneTiles& table) {
  static constexpr std::size_t kNameWidth = 7;
  const auto line = [](std::string name, const std::string& rest) {
    name.resize(std::max(kNameWidth, name.size() + 1), ' ');
    return fmt::format("{}{}\n", name, rest);
  };
  if (!table.lead) return {};
  std::string text = line("Lead", tile_text(*table.lead));
  for (const SceneTiles::Arm& arm : table.arms) {
    std::vector<std::string> tiles;
    tiles.reserve(arm.tiles.size());
    for (const TileFace& tile : arm.tiles) tiles.push_back(tile_text(tile));
    text +=
        line(arm.name,
             joined({joined(tiles, " "), format_either(table.open[arm.end], "-> {}", "-> {}, closed", arm.end)}, " "));
  }
  std::array<std::string, 2> numbers;
  for (int number = 0; number < std::ssize(table.open); ++number)
    numbers[table.open[number] ? 0 : 1] += fmt::format(" {}", number);
  return fmt::format("{}Open:{}. {}{} face down.\n", text, numbers[0],
                     numbers[1].empty() ? "" : fmt::format("Closed:{}. ", numbers[1]),
                     counted(table.face_down, "tile"));
}

std::string trays_text(const Scene& scene) {
  std::string text;
  for (int side = 0; side < std::ssize(scene.sides); ++side) {
    std::vector<std::string> trays;
    for (const SceneTray& tray : scene.trays) {
      if (tray.side != side) continue;
      std::vector<std::string> held;
      held.reserve(tray.pieces.size() + 1);
      for (const int piece : tray.pieces)
        held.push_back(fmt::format("{} {}", scene.pieces[piece].number, scene.pieces[piece].name));
      if (tray.markers != kNone) held.push_back(fmt::to_string(tray.markers));
      trays.push_back(fmt::format("{}: {}.", tray.name, held.empty() ? "none" : joined(held)));
    }
    if (trays.empty()) continue;
    trays.insert(trays.begin(), fmt::format("{} |", scene.sides[side].name));
    text += flowed(trays, "", " ");
  }
  return text;
}

}  // namespace

const SceneMap* map_in_play(const BattleInfo& info, const Scene& scene) {
  return info.map && (info.options.mode == Mode::Map || scene.sketched) ? &*info.map : nullptr;
}

std::string cell_word(const SceneMap& map) { return map.squares ? "square" : "hex"; }

std::string field_text(const BattleInfo& info, const Scene& scene) {
  if (scene.tiles) return tiles_text(*scene.tiles);
  const SceneMap* map = map_in_play(info, scene);
  return fmt::format("{}{}", map == nullptr ? "" : map_text(*map, scene), trays_text(scene));
}

std::string map_key_text(const SceneMap& map, const Scene& scene) {
  std::vector<std::string> items;
  items.reserve(scene.sides.size());
  for (const SceneSide& side : scene.sides) items.push_back(fmt::format("{} {}", brackets(side), side.name));
  if (shows_figures(map, scene)) items.emplace_back("4:6 number and strength");
  if (std::ranges::any_of(scene.pieces, [](const ScenePiece& piece) { return piece.facing != kNone; }))
    items.emplace_back("> v < ^ facing");
  Legend legend;
  ground_marks(map, legend);
  for (const auto& [name, mark] : legend) items.push_back(fmt::format("{} {}", mark, name));
  return flowed(items, "", "   ");
}

}  // namespace adjutant::cli

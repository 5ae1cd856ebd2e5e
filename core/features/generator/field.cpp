#include "core/features/generator/field.hpp"

#include "core/wargame/boards/grid_names.hpp"
#include "core/wargame/extras.hpp"

namespace adjutant::generator {
namespace {

/// The first that is drawn in one of these ways.
std::string drawn_as(const Node& grounds, std::string_view arts) {
  const auto found = std::ranges::find_if(grounds.children, [&](const Node& ground) {
    return is_among(arts, ground["art"].text.empty() ? ground.key : ground["art"].text) && ground["hill"].number == 0;
  });
  return found == grounds.children.end() ? "" : found->key;
}

class Surveyor {
 public:
  Surveyor(const workshop::Board& board, const Palette& palette, int defender, Generator& chance)
      : board_(board),
        cells_(board.map.cells),
        palette_(palette),
        defender_(defender),
        chance_(chance),
        columns_(board.size.columns),
        rows_(board.size.rows),
        middle_((rows_ - 1) / 2),
        field_{.grounds = std::vector<std::string>(cells_.size())} {}

  Field make(Situation situation) && {
    road_column_ = columns_ / 2 + between(-columns_ / 6, columns_ / 6);
    if (situation == Situation::Crossing) {
      lay_crossing();
    } else {
      if (chance_.below(2) == 0) lay_flank_stream();
      lay_main_road(at(road_column_, middle_));
    }
    if (situation == Situation::Ridge) lay_ridge();
    if (situation == Situation::Rearguard) lay_way_out();
    lay_villages(situation);
    scatter(palette_.hill, situation == Situation::Ridge ? 0 : 1, false);
    scatter(palette_.woods, 1 + static_cast<int>(cells_.size()) / 130, true);
    scatter(palette_.crops, 1, false);
    return std::move(field_);
  }

 private:
  int between(int low, int high) { return low + chance_.below(high - low + 1); }

  /// `depth` is in rows from the defender's edge.
  [[nodiscard]] int at(int column, int depth) const {
    const int row = std::clamp(defender_ == 0 ? rows_ - 1 - depth : depth, 0, rows_ - 1);
    return board_.cell_named(grid_name({std::clamp(column, 0, board_.size.columns_in(row) - 1), row}));
  }

  [[nodiscard]] bool is_wet(int cell) const { return std::ranges::contains(water_, cell); }
  [[nodiscard]] bool is_open(int cell) const {
    return cell != kNone && field_.grounds[cell].empty() && !std::ranges::contains(paved_, cell);
  }

  void lay_water(const std::vector<int>& bends, const std::string& ground) {
    water_ = cells_through(cells_, bends);
    for (const int cell : water_) field_.grounds[cell] = ground;
  }

  void lay_flank_stream() {
    if (palette_.stream.empty()) return;
    const bool on_left = road_column_ >= columns_ / 2;
    std::vector<int> bends;
    for (const int depth : {0, rows_ / 3, 2 * rows_ / 3, rows_ - 1})
      bends.push_back(at(on_left ? between(0, 1) : columns_ - 1 - between(0, 1), depth));
    lay_water(bends, palette_.stream);
  }

  void lay_road(const std::vector<int>& bends) {
    field_.roads.push_back(bends);
    for (const int cell : cells_through(cells_, bends)) {
      paved_.push_back(cell);
      if (is_wet(cell) && !palette_.bridge.empty()) field_.grounds[cell] = palette_.bridge;
    }
  }

  void lay_main_road(int by) {
    std::vector bends{at(road_column_ + between(-2, 2), 0), at(road_column_, middle_ - 2), by,
                      at(road_column_, middle_ + 2), at(road_column_ + between(-2, 2), rows_ - 1)};
    bends.erase(std::ranges::unique(bends).begin(), bends.end());
    if (defender_ == 0) std::ranges::reverse(bends);
    lay_road(bends);
  }

  /// The river is level where the road meets it, so that one bridge will do.
  void lay_crossing() {
    const std::string& shallows = palette_.ford.empty() ? palette_.bridge : palette_.ford;
    const bool deep = !palette_.river.empty() && !palette_.bridge.empty();
    lay_water({at(0, middle_ + between(0, 1)), at(road_column_ - 2, middle_), at(road_column_ + 2, middle_),
               at(columns_ - 1, middle_ + between(0, 1))},
              deep ? palette_.river : palette_.stream);
    lay_main_road(at(road_column_, middle_));
    for (const int side : {-1, 1}) {
      if (deep) field_.grounds[at(road_column_ + 2 * side, middle_)] = shallows;
      if (deep && columns_ > 11) field_.grounds[water_[side < 0 ? 1 : water_.size() - 2]] = shallows;
    }
    for (const int aside : {-1, 0, 1}) field_.prize.push_back(at(road_column_ + aside, middle_ - 1));
    field_.defenders_front = middle_ - 1;
  }

  void lay_ridge() {
    const int depth = middle_ - 1;
    const int half = columns_ / 4;
    for (int column = road_column_ - half; column <= road_column_ + half; ++column) {
      for (const int row : {depth, depth - 1}) {
        const bool spur = row != depth && (std::abs(column - road_column_) == half || chance_.below(3) == 0);
        if (!spur && !is_wet(at(column, row))) field_.grounds[at(column, row)] = palette_.hill;
      }
    }
    for (const int aside : {-1, 0, 1}) field_.prize.push_back(at(road_column_ + aside, depth));
    field_.defenders_front = depth;
  }

  void lay_way_out() {
    const int end = defender_ == 0 ? field_.roads[0].back() : field_.roads[0].front();
    for (const int cell : cells_on_edge(cells_, defender_ == 0 ? MapEdge::Bottom : MapEdge::Top)) {
      if (std::abs(cell - end) <= 1) field_.prize.push_back(cell);
    }
    field_.defenders_front = middle_ - 1;
  }

  /// One is on the main road, and a lane runs from it to the other.
  void lay_villages(Situation situation) {
    const int depth = situation == Situation::Encounter ? middle_ : std::max(middle_ - 2, 1);
    const int first = situation == Situation::Ridge ? at(road_column_, middle_ + 2) : at(road_column_, depth);
    const int away = (road_column_ >= columns_ / 2 ? -1 : 1) * between(3, std::max(columns_ / 3, 3));
    // Of an even number of rows, neither is the middle one.
    const int second = at(road_column_ + away, situation == Situation::Ridge
                                                   ? middle_ + 1
                                                   : depth + (situation == Situation::Encounter ? 1 - rows_ % 2 : 0));
    for (const int cell : {first, second}) {
      if (is_wet(cell)) continue;
      field_.villages.push_back(cell);
      if (!palette_.village.empty()) field_.grounds[cell] = palette_.village;
    }
    if (field_.villages.size() == 2)
      lay_road({first, second, at(away < 0 ? 0 : columns_ - 1, situation == Situation::Ridge ? middle_ + 1 : depth)});
  }

  /// Each patch has a twin across the middle of the map, so that neither side has the better of them.
  void scatter(const std::string& ground, int pairs, bool on_flanks) {
    for (int pair = 0; pair < pairs && !ground.empty(); ++pair) {
      const int column = on_flanks ? between(0, columns_ / 5) : between(1, columns_ / 3);
      const int depth = between(1, rows_ - 2);
      grow(ground, at(column, depth));
      grow(ground, at(columns_ - 1 - column, rows_ - 1 - depth));
    }
  }

  void grow(const std::string& ground, int cell) {
    for (int steps = between(3, 5); steps > 0; --steps) {
      if (is_open(cell) && !std::ranges::contains(field_.prize, cell)) field_.grounds[cell] = ground;
      const int next = cells_[cell].neighbours[chance_.below(board_.size.squares ? 4 : 6)];
      if (next != kNone) cell = next;
    }
  }

  const workshop::Board& board_;
  const std::vector<SceneCell>& cells_;
  const Palette& palette_;
  int defender_;
  Generator& chance_;
  int columns_;
  int rows_;
  int middle_;
  int road_column_ = 0;
  Field field_;
  std::vector<int> water_;
  std::vector<int> paved_;
};

}  // namespace

Palette::Palette(const Node& grounds)
    : river(drawn_as(grounds, " river ")),
      stream(drawn_as(grounds, " stream ")),
      bridge(drawn_as(grounds, " bridge ")),
      ford(drawn_as(grounds, " ford ")),
      woods(drawn_as(grounds, " woods ")),
      village(drawn_as(grounds, " buildings ")),
      crops(drawn_as(grounds, " orchard scrub ")) {
  const int high = index_where(grounds.children, [](const Node& ground) {
    return ground["hill"].number != 0 && ground["impassable"].number == 0;
  });
  if (high != kNone) hill = grounds.children[high].key;
}

bool Palette::allows(Situation situation) const {
  if (situation == Situation::Crossing) return !stream.empty() || (!river.empty() && !bridge.empty());
  return situation != Situation::Ridge || !hill.empty();
}

Field make_field(const workshop::Board& board, const Palette& palette, Situation situation, int defender,
                 Generator& chance) {
  return Surveyor(board, palette, defender, chance).make(situation);
}

}  // namespace adjutant::generator

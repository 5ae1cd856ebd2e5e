#include "core/games/command_hex/data/setting.hpp"

#include <set>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace adjutant::command_hex {
namespace {

GroundId ground_named(const Setting& setting, const std::string& id) {
  const int ground = index_of(setting.rules.grounds, id);
  require(ground != kNone, R"(There is no ground "{}" in these rules.)", id);
  return static_cast<GroundId>(ground);
}

int side_named(const Setting& setting, const std::string& id, std::string_view owner) {
  const int side = index_of(setting.scenario.sides, id);
  require(side != kNone, R"({} has the side "{}", which is not one of the scenario's.)", owner, id);
  return side;
}

void check_sides(const Scenario& scenario) {
  require(scenario.sides.size() == kSides, "The scenario needs two sides.");
  require(scenario.sides[0].baseline != scenario.sides[1].baseline,
          "One side's baseline must be the top, and the other's the bottom.");
  for (const Scenario::Side& side : scenario.sides) {
    require(!side.name.empty(), "The side {} needs a name.", side.id);
    require(side.banners > 0, "The side {} needs its banners: how many it must take to win.", side.name);
  }
}

void mark_sections(Setting& setting, const Scenario::Map& map) {
  const std::vector<int>& lines = map.section_lines;
  const int last_x = 2 * (map.columns - 1);
  require(lines.size() == 2 && lines[0] < lines[1] && lines[1] < last_x,
          "The map needs two section_lines, the left one first, counted in half hexes and less than {}.", last_x);
  for (const Hex hex : setting.board.hexes()) {
    const int x = setting.board.x(hex);
    for (int side = 0; side < kSides; ++side) {
      const unsigned near = setting.at_top(side) ? 1U << Right : 1U << Left;
      const unsigned far = setting.at_top(side) ? 1U << Left : 1U << Right;
      setting.tiles[hex].sections[side] = static_cast<std::uint8_t>(
          (x <= lines[0] ? near : 0) | (x >= lines[0] && x <= lines[1] ? 1U << Centre : 0) | (x >= lines[1] ? far : 0));
    }
  }
}

void join_hills(Setting& setting) {
  for (const Hex first : setting.board.hexes()) {
    std::vector<Hex> open{first};
    while (!open.empty()) {
      const Hex hex = open.back();
      open.pop_back();
      if (hex == kNone || !setting.ground(hex).hill || setting.tiles[hex].hill != kNone) continue;
      setting.tiles[hex].hill = first;
      open.insert(open.end(), setting.board.neighbours(hex).begin(), setting.board.neighbours(hex).end());
    }
  }
}

void mark_works(Setting& setting, const Scenario::Map& map) {
  constexpr std::uint8_t kAllRound = (1U << static_cast<unsigned>(kEdges)) - 1;
  for (const Scenario::WorksEdges& works : map.works) {
    const Hex hex(setting.cell_named(works.hex, "A work"));
    require(setting.ground(hex).works, "Edges are named for {}, whose ground is not earthworks.", works.hex);
    for (const int edge : works.edges) setting.tiles[hex].works |= 1U << static_cast<unsigned>(edge);
  }
  for (const Hex hex : setting.board.hexes()) {
    Tile& tile = setting.tiles[hex];
    if (!setting.ground(hex).works) continue;
    if (tile.works == 0) tile.works = kAllRound;
    setting.works_have_gaps = setting.works_have_gaps || tile.works != kAllRound;
  }
}

void lay_map(Setting& setting, const Scenario::Map& map) {
  setting.board = HexBoard(map.columns, map.rows, map.border);
  setting.tiles.assign(setting.board.size(), {.ground = setting.rules.clear});
  std::set<Hex> painted;
  for (const Scenario::Patch& patch : map.ground) {
    require(!patch.hexes.empty(), "The map's {} has no hexes.", patch.id);
    const GroundId ground = ground_named(setting, patch.id);
    for (const std::string& name : patch.hexes) {
      const Hex hex(setting.cell_named(name, fmt::format("Some {}", patch.id)));
      require(painted.insert(hex).second, "{} is given two grounds.", name);
      setting.tiles[hex].ground = ground;
    }
  }
  for (const Scenario::Place& place : map.places) std::ignore = setting.cell_named(place.hex, place.name);
  mark_sections(setting, map);
  join_hills(setting);
  mark_works(setting, map);
}

void arm_unit(const Rules& rules, const Scenario::Piece& piece, Member& member) {
  const UnitType& type = rules.units[member.type];

  require(piece.pikes <= 0 || type.pike_and_shot, "{} cannot have pikes, being {}.", piece.name, type.name);
  require(piece.pikes <= member.strength, "{} has more pikes than its {}.", piece.name,
          counted(member.strength, "block"));
  member.pikes = static_cast<std::int8_t>(std::min<int>(piece.pikes < 0 ? type.pikes : piece.pikes, member.strength));
  for (const std::string& id : piece.marks) {
    const int mark = index_of(rules.marks, id);
    require(mark != kNone, R"({} has the mark "{}", which is not in these rules.)", piece.name, id);
    require(rules.marks[mark].troops.admits(member.type), "{} cannot be {}: only {} can.", piece.name, id,
            listed(rules.marks[mark].troops.names));
    member.marks.set(mark);
  }
}

void set_out(const Setting& setting, const Scenario::Piece& piece, Member& member) {
  const Hex start(setting.cell_named(piece.hex, piece.name));
  require(!setting.ground(start).bars(member.type), "{} cannot stand in the {} at {}.", piece.name,
          lower_case(setting.ground(start).name), piece.hex);
  require(!setting.board.on_border(start) || (setting.board.row(start) < 0) == setting.at_top(member.side),
          "{} is on the enemy's border.", piece.name);
  for (const Member& other : setting.roster) {
    require(other.start != start || (other.side == member.side && other.leader != member.leader),
            "{} and {} cannot both stand at {}.", other.name, piece.name, piece.hex);
  }
  member.start = static_cast<std::int16_t>(start);
}

void enlist_piece(Setting& setting, const Scenario::Piece& piece, std::int8_t seat) {
  const Rules& rules = setting.rules;
  const bool leader = piece.type == "leader";
  const auto type = leader ? kLeaderType : static_cast<TypeId>(index_of(rules.units, piece.type));
  require(!piece.name.empty(), "A piece of {} has no name.", setting.seat_names[seat]);
  require(type != kNone, R"({} has the type "{}", which is not in these rules.)", piece.name, piece.type);
  require(!leader || (piece.blocks <= 1 && piece.pikes <= 0 && piece.marks.empty()),
          "{} is a leader, and so is one block, with no pikes or marks.", piece.name);
  Member& member =
      setting.enlist({.name = piece.name,
                      .type_name = leader ? "Leader" : rules.units[type].name,
                      .command = piece.command,
                      .seat = seat,
                      .leader = leader,
                      .strength = leader ? 1 : (piece.blocks > 0 ? piece.blocks : rules.units[type].blocks),
                      .arrives = piece.arrives,
                      .regimental_number = piece.regimental_number});
  member.type = type;
  if (!leader) arm_unit(rules, piece, member);
  member.no_banner = !leader && rules.units[type].no_banner;
  member.garrison = !leader && rules.units[type].garrison;
  member.in_square = piece.square;
  member.nation =
      index_of(rules.nations, piece.nation.empty() && !leader ? rules.units[type].nation() : lower_case(piece.nation));
  require(member.nation != kNone || piece.nation.empty(), R"({} has the nation "{}", which is not in these rules.)",
          piece.name, piece.nation);
  if ((!setting.has_map && piece.hex.empty()) || setting.is_placed_by_arrival(member, member.side)) return;

  within({.cell = piece.hex}, [&] { set_out(setting, piece, member); });
}

void muster(Setting& setting, const Scenario::Seat& seat) {
  require(!seat.name.empty(), "The seat {} needs a name.", seat.id);
  require(seat.hand > 0, "The seat {} needs a hand of cards.", seat.name);
  require(setting.roster.size() + seat.pieces.size() <= kMaxPieces, "A battle can have {} pieces at most.", kMaxPieces);
  require(!seat.conference || std::ranges::count(setting.scenario.seats, seat.side, &Scenario::Seat::side) > 1,
          "{} has a conference, but no ally.", seat.name);
  const auto index = static_cast<std::int8_t>(setting.seats());
  setting.add_seat(seat.name, side_named(setting, seat.side, seat.name), seat.colour);
  for (int place = 0; const Scenario::Piece& piece : seat.pieces)
    within({{"pieces", fmt::to_string(place++)}}, [&] { enlist_piece(setting, piece, index); });
}

void check_hands(const Setting& setting) {
  int command = 0;
  int tactics = 0;
  for (const Scenario::Seat& seat : setting.scenario.seats) {
    command += std::max(seat.hand, seat.grows_to);
    tactics += seat.tactics;
  }
  const int deck = setting.rules.deck_size(Deck::Command);
  require(deck >= command + kMaxDraw, "The deck has {} cards, too few for hands of {} in all.", deck, command);
  const int tactician_deck = setting.rules.deck_size(Deck::Tactician);
  require(tactics == 0 || tactician_deck > 0, R"(Tactician cards need modules = ["tactician"].)");
  require(tactics <= tactician_deck, "The Tactician deck has {} cards, too few for {}.", tactician_deck, tactics);
  require(std::max(deck, tactician_deck) <= kMaxDeck, "A deck can have {} cards at most.", kMaxDeck);
}

void list_table_grounds(Setting& setting) {
  std::set<GroundId> present{setting.rules.clear};
  for (const Tile& tile : setting.tiles) present.insert(tile.ground);
  for (const std::string& id : setting.scenario.grounds) present.insert(ground_named(setting, id));
  const bool digs = std::ranges::any_of(setting.scenario.seats, &Scenario::Seat::mother_russia);
  for (const GroundId ground : digs ? present : std::set<GroundId>{}) {
    if (const std::string& id = setting.rules.grounds[ground].fortified; !id.empty())
      present.insert(ground_named(setting, id));
  }
  for (const GroundId ground : ids<GroundId>(setting.rules.grounds.size())) {
    const bool unknown_table = !setting.scenario.map && setting.scenario.grounds.empty();
    if (unknown_table || present.contains(ground)) setting.table_grounds.push_back(ground);
  }
  if (!setting.scenario.map) setting.works_have_gaps = !setting.rules.switches.works_all_round;
  setting.works_have_gaps = setting.works_have_gaps || digs;
  setting.has_brooks = std::ranges::any_of(
      setting.table_grounds, [&](GroundId ground) { return setting.rules.grounds[ground].spoils_charge; });
}

}  // namespace

void Setting::resolve() {
  within({{"sides"}}, [&] { check_sides(scenario); });
  has_map = scenario.map.has_value();
  require(has_map || options.mode == Mode::Table, "{} has no map, so it can only be played at a table.",
          scenario.title);
  if (scenario.map) within({{"map"}}, [&] { lay_map(*this, scenario.map.value()); });
  for (const Scenario::Seat& seat : scenario.seats) within({{"seats", seat.id}}, [&] { muster(*this, seat); });
  round = seats();
  for (int army = 0; army < kSides; ++army) {
    const auto fights = [&](const Member& member) { return member.side == army && !member.leader; };
    if (std::ranges::none_of(roster, fights))
      throw InputError(fmt::format("The side {} has no units.", side_name(army)), {{"seats"}});
  }
  within({{"seats"}}, [&] { check_hands(*this); });
  list_table_grounds(*this);
  prepare_special_rules(*this);
  resolve_objectives(*this);
  warnings = army_warnings(*this);
  for (Card& kind : rules.cards) {
    if (options.story && !kind.story.empty()) kind.text = kind.story;
  }
}

}  // namespace adjutant::command_hex

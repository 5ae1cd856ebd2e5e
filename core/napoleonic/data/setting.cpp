#include "core/napoleonic/data/setting.hpp"

#include <set>

#include "core/engine/colour.hpp"
#include "core/engine/error.hpp"
#include "core/engine/text.hpp"

namespace adjutant::napoleonic {
namespace {

Hex hex_named(const Setting& setting, const std::string& name, std::string_view owner) {
  const Hex hex = setting.board.find(name).value_or(kNone);
  require(hex != kNone, R"({} is at "{}", which is not a hex of the map.)", owner, name);
  return hex;
}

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
  require(!scenario.title.empty(), "The scenario needs a title.");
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
  for (const Hex hex : ids<Hex>(setting.board.size())) {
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
  for (const Hex first : ids<Hex>(setting.board.size())) {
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

void dig_works(Setting& setting, const Scenario::Map& map) {
  constexpr std::uint8_t kAllRound = (1U << static_cast<unsigned>(kEdges)) - 1;
  for (const Scenario::WorksEdges& works : map.works) {
    const Hex hex = hex_named(setting, works.hex, "A work");
    require(setting.ground(hex).works, "Edges are named for {}, whose ground is not earthworks.", works.hex);
    for (const int edge : works.edges) setting.tiles[hex].works |= 1U << static_cast<unsigned>(edge);
  }
  for (const Hex hex : ids<Hex>(setting.board.size())) {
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
      const Hex hex = hex_named(setting, name, fmt::format("Some {}", patch.id));
      require(painted.insert(hex).second, "{} is given two grounds.", name);
      setting.tiles[hex].ground = ground;
    }
  }
  for (const Scenario::Place& place : map.places) hex_named(setting, place.hex, place.name);
  mark_sections(setting, map);
  join_hills(setting);
  dig_works(setting, map);
}

void arm_unit(const Rules& rules, const Scenario::Piece& piece, Member& member) {
  const UnitType& type = rules.units[member.type];
  member.blocks = static_cast<std::int8_t>(piece.blocks > 0 ? piece.blocks : type.blocks);
  require(piece.pikes <= 0 || type.pike_and_shot, "{} cannot have pikes, being {}.", piece.name, type.name);
  require(piece.pikes <= member.blocks, "{} has more pikes than its {}.", piece.name, counted(member.blocks, "block"));
  member.pikes = static_cast<std::int8_t>(std::min<int>(piece.pikes < 0 ? type.pikes : piece.pikes, member.blocks));
  for (const std::string& id : piece.marks) {
    const int mark = index_of(rules.marks, id);
    require(mark != kNone, R"({} has the mark "{}", which is not in these rules.)", piece.name, id);
    require(rules.marks[mark].troops.admits(member.type), "{} cannot be {}: only {} can.", piece.name, id,
            listed(rules.marks[mark].troops.names));
    member.marks.set(mark);
  }
}

Member enlist(const Setting& setting, const Scenario::Piece& piece, SeatId seat) {
  Member member{.name = piece.name,
                .command = piece.command,
                .seat = seat,
                .side = static_cast<std::int8_t>(setting.seat_sides[seat]),
                .arrives = setting.rules.switches.background.reinforcements ? piece.arrives : 0};
  require(!piece.name.empty(), "A piece of {} has no name.", setting.scenario.seats[seat].name);
  if (piece.type == "leader") {
    require(piece.blocks <= 1 && piece.pikes <= 0 && piece.marks.empty(),
            "{} is a leader, and so is one block, with no pikes or marks.", piece.name);
  } else {
    member.type = static_cast<TypeId>(index_of(setting.rules.units, piece.type));
    require(member.type != kNone, R"({} has the type "{}", which is not in these rules.)", piece.name, piece.type);
    arm_unit(setting.rules, piece, member);
  }
  if (!setting.scenario.map && piece.hex.empty()) return member;
  member.start = hex_named(setting, piece.hex, piece.name);
  require(!setting.ground(member.start).bars(member.type), "{} cannot stand in the {} at {}.", piece.name,
          lower_case(setting.ground(member.start).name), piece.hex);
  require(
      !setting.board.on_border(member.start) || (setting.board.row(member.start) < 0) == setting.at_top(member.side),
      "{} is on the enemy's border.", piece.name);
  for (const Member& other : setting.members) {
    const bool shares = other.side == member.side && (other.type == kLeaderType) != (member.type == kLeaderType);
    require(other.start != member.start || shares, "{} and {} cannot both stand at {}.", other.name, piece.name,
            piece.hex);
  }
  return member;
}

void muster(Setting& setting) {
  for (const Scenario::Seat& seat : setting.scenario.seats) {
    require(!seat.name.empty(), "The seat {} needs a name.", seat.id);
    require(seat.hand > 0, "The seat {} needs a hand of cards.", seat.name);
    const auto index = static_cast<SeatId>(setting.seats());
    setting.seat_sides.push_back(side_named(setting, seat.side, seat.name));
    setting.seat_colours.push_back(seat_colour(seat.colour, seat.name, index));
    require(setting.members.size() + seat.pieces.size() <= kMaxPieces, "A battle can have {} pieces at most.",
            kMaxPieces);
    for (const Scenario::Piece& piece : seat.pieces) setting.members.push_back(enlist(setting, piece, index));
  }
  for (std::size_t place = 0; Member& member : setting.members) {
    const int left = place < setting.survivors.units.size() ? setting.survivors.units[place].strength : 0;
    member.fielded = static_cast<std::int8_t>(left > 0 ? std::min<int>(left, member.blocks) : member.blocks);
    ++place;
  }
  for (int side = 0; side < kSides; ++side) {
    const auto fights = [&](const Member& member) { return member.side == side && member.type != kLeaderType; };
    require(std::ranges::any_of(setting.members, fights), "The side {} has no units.",
            setting.scenario.sides[side].name);
  }
}

void check_hands(const Setting& setting) {
  int command = 0;
  int tactics = 0;
  for (const Scenario::Seat& seat : setting.scenario.seats) {
    command += seat.hand;
    tactics += seat.tactics;
    require(!seat.conference || std::ranges::count(setting.scenario.seats, seat.side, &Scenario::Seat::side) > 1,
            "{} has a conference, but no ally.", seat.name);
  }
  const int deck = setting.rules.deck_size(Deck::Command);
  require(deck >= command + kMaxDraw, "The deck has {} cards, too few for hands of {} in all.", deck, command);
  const int tactician_deck = setting.rules.deck_size(Deck::Tactician);
  require(tactics == 0 || tactician_deck > 0, R"(Tactician cards need modules = ["tactician"].)");
  require(tactics <= tactician_deck, "The Tactician deck has {} cards, too few for {}.", tactician_deck, tactics);
  require(std::max(deck, tactician_deck) <= kMaxDeck, "A deck can have {} cards at most.", kMaxDeck);
}

void mark_objectives(Setting& setting) {
  int banners = 0;
  for (const Scenario::Objective& written : setting.scenario.objectives) {
    require(!written.name.empty(), "An objective has no name.");
    const int side = side_named(setting, written.side, written.name);
    require(setting.scenario.map ? !written.hexes.empty() && written.banners == 0 : written.banners > 0,
            "{} needs hexes when there is a map, and banners when there is none.", written.name);
    for (const std::string& name : written.hexes) {
      auto& objective = setting.tiles[hex_named(setting, name, written.name)].objective[side];
      require(objective == kNone, "{} is an objective twice for one side.", name);
      objective = static_cast<std::int8_t>(setting.objectives.size());
    }
    setting.objectives.push_back({written.name, side, written.banners + static_cast<int>(written.hexes.size())});
    banners += setting.objectives.back().banners;
  }
  require(banners <= kMaxObjectiveHexes, "Objectives can give {} banners at most.", kMaxObjectiveHexes);
}

void list_table_grounds(Setting& setting) {
  std::set<GroundId> present{setting.rules.clear};
  for (const Tile& tile : setting.tiles) present.insert(tile.ground);
  for (const std::string& id : setting.scenario.grounds) present.insert(ground_named(setting, id));
  for (const GroundId ground : ids<GroundId>(setting.rules.grounds.size())) {
    const bool unknown_table = !setting.scenario.map && setting.scenario.grounds.empty();
    if (unknown_table || present.contains(ground)) setting.table_grounds.push_back(ground);
  }
  if (!setting.scenario.map) setting.works_have_gaps = !setting.rules.switches.works_all_round;
}

}  // namespace

void Setting::resolve() {
  rules.resolve();
  check_sides(scenario);
  require(scenario.map || options.mode == Mode::Table, "{} has no map, so it can only be played at a table.",
          scenario.title);
  if (scenario.map) lay_map(*this, *scenario.map);
  muster(*this);
  check_hands(*this);
  mark_objectives(*this);
  list_table_grounds(*this);
  options.secret_hands = options.secret_hands && !options.real_cards;
  options.real_dice.resize(seats());
  for (Card& kind : rules.cards) {
    if (options.story && !kind.story.empty()) kind.text = kind.story;
  }
}

}  // namespace adjutant::napoleonic

// Talavera as it is shipped: its armies, its ground and its settings.

#include <catch_amalgamated.hpp>

#include "core/files/assets.hpp"
#include "core/files/toml_archive.hpp"
#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

using Troops = std::map<std::string, int>;

Setting talavera(Name preset = "") {
  Setting setting;
  read_toml(std::ranges::find(assets(), "scenarios/talavera.toml", &Asset::path)->text, [&](Archive& archive) {
    read_heading(archive);
    setting = read_setting<Setting>(manifest_of("napoleonic"), archive, {.preset = preset});
  });
  return setting;
}

/// By type, without the nation.
Troops troops_of(const Setting& setting, int seat, const NameSet& commands) {
  Troops troops;
  for (const Scenario::Piece& piece : setting.scenario.seats[seat].pieces) {
    if (commands.contains(piece.command)) ++troops[piece.type.substr(piece.type.find('/') + 1)];
  }
  return troops;
}

Hex start_of(const Setting& setting, Name piece) {
  return Hex(std::ranges::find(setting.roster, piece, &Member::name)->start);
}

std::vector<Hex> hexes_of(const Setting& setting, Name ground) {
  std::vector<Hex> hexes;
  for (const Hex hex : ids<Hex>(setting.board.size())) {
    if (setting.ground(hex).id == ground) hexes.push_back(hex);
  }
  return hexes;
}

/// The hexes that can be reached from a piece without entering the stream or the border.
std::set<Hex> bank_of(const Setting& setting, Name piece) {
  std::set<Hex> bank;
  std::vector<Hex> open{start_of(setting, piece)};
  while (!open.empty()) {
    const Hex hex = open.back();
    open.pop_back();
    if (hex == kNone || setting.board.on_border(hex) || setting.ground(hex).id == "stream" || !bank.insert(hex).second)
      continue;
    open.insert(open.end(), setting.board.neighbours(hex).begin(), setting.board.neighbours(hex).end());
  }
  return bank;
}

TEST_CASE("Talavera has 63 units of 234 blocks, and 15 leaders", "[rules][talavera]") {
  const Setting setting = talavera(GENERATE("house", "published"));
  std::array<int, 3> units{};
  std::array<int, 3> blocks{};
  std::array<int, 3> leaders{};
  for (const Member& member : setting.roster) {
    ++(member.type == kLeaderType ? leaders : units)[member.seat];
    if (member.type == kLeaderType) continue;
    blocks[member.seat] += member.strength;
    const UnitType& type = setting.rules.units[member.type];
    const bool french = member.seat == 0;
    const bool three = type.arm_id == "artillery" || (type.arm_id == "cavalry" && !french) ||
                       type.id == "british/rifles" || (type.id == "french/light" && member.command == "Leval");
    CAPTURE(member.name);
    CHECK(type.id.starts_with(setting.scenario.seats[member.seat].id));
    CHECK(member.strength == (type.id == "british/guards" ? 5 : 4) - (three ? 1 : 0));
  }
  CHECK(units == std::array{34, 14, 15});
  CHECK(blocks == std::array{129, 50, 55});
  CHECK(leaders == std::array{7, 4, 4});
}

TEST_CASE("Talavera's commands have their troops", "[rules][talavera]") {
  const Setting setting = talavera();
  CHECK(troops_of(setting, 0, {"Leval"}) == Troops{{"line", 5}, {"light", 2}, {"foot-artillery", 1}, {"leader", 1}});
  CHECK(troops_of(setting, 0, {"Milhaud"}) == Troops{{"heavy-cavalry", 5}, {"horse-artillery", 1}, {"leader", 1}});
  CHECK(troops_of(setting, 0, {"Villatte", "Sebastiani", "Lapisse"}) ==
        Troops{{"line", 9}, {"light", 3}, {"foot-artillery", 3}, {"leader", 3}});
  CHECK(troops_of(setting, 0, {"Merlin"}) ==
        Troops{{"line", 1}, {"light", 1}, {"light-cavalry", 2}, {"lancers", 1}, {"leader", 1}});
  CHECK(troops_of(setting, 1, {"Fane"}) ==
        Troops{{"light-cavalry", 2}, {"heavy-cavalry", 1}, {"guard-heavy-cavalry", 1}, {"leader", 1}});
  CHECK(troops_of(setting, 1, {"Mackenzie", "Campbell"}) ==
        Troops{{"line", 5}, {"guards", 1}, {"light", 1}, {"rifles", 1}, {"foot-artillery", 2}, {"leader", 2}});
  CHECK(troops_of(setting, 2, {"Bassecourt"}) == Troops{{"line", 2}, {"light", 1}, {"leader", 1}});
  CHECK(troops_of(setting, 2, {"De Portago", "Manglano"}) ==
        Troops{{"line", 5}, {"light", 2}, {"light-cavalry", 3}, {"foot-artillery", 2}, {"leader", 2}});
  // The commander of each army.
  for (const int seat : {0, 1, 2}) CHECK(troops_of(setting, seat, {""}) == Troops{{"leader", 1}});
}

TEST_CASE("Talavera has its hands and every special rule", "[rules][talavera]") {
  const Setting setting = talavera();
  const Scenario& scenario = setting.scenario;
  using Seat = std::tuple<std::string, int, int, int, bool>;
  std::vector<Seat> seats;
  for (const Scenario::Seat& seat : scenario.seats)
    seats.emplace_back(seat.name, seat.hand, seat.tactics, seat.cards_per_turn, seat.conference);
  CHECK(seats ==
        std::vector<Seat>{{"French", 7, 4, 2, false}, {"British", 5, 3, 1, false}, {"Spanish", 4, 2, 1, true}});
  CHECK(setting.seat_sides == std::vector{0, 1, 1});
  CHECK(setting.options.preset == "house");
  CHECK(setting.rules.deck_size(Deck::Command) == 90);
  for (const Scenario::Side& side : scenario.sides) CHECK(side.banners == 15);
  CHECK(scenario.exchange);
  CHECK(scenario.reshuffle_by_agreement);
  CHECK(scenario.separate_leaders);
  CHECK(scenario.conference_keeps == 2);
  CHECK(scenario.adjust_start > 0);
}

TEST_CASE("Talavera's field has its features, and the armies stand by them", "[rules][talavera]") {
  const Setting setting = talavera();
  CHECK(setting.board.size() == 149 + 2 * 16);
  CHECK(setting.scenario.map.value().section_lines == std::vector{9, 23});
  CHECK(hexes_of(setting, "buildings").size() == 3);
  CHECK(hexes_of(setting, "walled-farm") == std::vector{start_of(setting, "Ordenes Militares")});
  for (Name guns : Words{"Lawson's Guns", "Redoubt Guns"}) CHECK(setting.ground(start_of(setting, guns)).works);
  CHECK_FALSE(bank_of(setting, "Wellesley").contains(start_of(setting, "Cuesta")));
  CHECK_FALSE(bank_of(setting, "Wellesley").contains(start_of(setting, "Victor")));
  CHECK_FALSE(bank_of(setting, "Victor").contains(start_of(setting, "Merlin")));
  for (Name leader : Words{"Fane", "Henry Campbell", "Milhaud"})
    CHECK(setting.board.on_border(start_of(setting, leader)));

  const Hex medellin = setting.tiles[start_of(setting, "Mackenzie")].hill;
  for (const Hex hex : ids<Hex>(setting.board.size())) {
    const bool prize = setting.tiles[hex].hill == medellin || setting.ground(hex).id == "buildings";
    CHECK((setting.objective_at(hex, 0) != kNone) == prize);
    CHECK(setting.objective_at(hex, 1) == kNone);
  }
  CHECK(std::ranges::count(setting.tiles, medellin, &Tile::hill) == 7);
}

TEST_CASE("The Portina stops whoever enters it, and has no other effect", "[rules][talavera]") {
  Layout layout{.blue = {{kHorse, "G7"}, {kFoot, "E5"}},
                .red = {{kFoot, "G5"}},
                .ground = {{"stream", {"E6", "F6", "G6", "H6", "E5", "G5"}}}};
  Setting setting = setting_for(layout);
  setting.rules = talavera().rules;
  Bench bench(layout, std::move(setting));
  bench.play("assault-centre");
  CHECK_FALSE(bench.offered_hexes("G7").contains("H5"));
  bench.move("G7", "G6");
  CHECK(bench.dice_for("G7", "G5") == 4);
  CHECK(bench.dice_for("E5", "G5") == 5);
  bench.declare("G7", "G5");
  CHECK(bench.offers(Verb::FormSquare));
}

TEST_CASE("At 12 banners, three hexes of a ridge win as the turn begins", "[rules][talavera]") {
  Layout layout{.blue = {{kFoot, "F6"}, {kFoot, "G6"}, {kFoot, "H6"}},
                .objectives = {{.name = "the ridge", .side = "blue", .cells = {"F5", "G5", "H5"}}},
                .banners = 15};
  for (char column = 'A'; column <= 'L'; ++column) layout.red.push_back({kFoot, {column, '1'}});
  Bench bench = under_orders(layout);
  for (const Placed& unit : layout.red) bench.correct(unit.hex, 0);
  for (Name column : Words{"F", "G", "H"}) bench.move(column + "6", column + "5");
  bench.end_turn();
  CHECK(bench.banners(kBlue) == 12);
  bench.pass();
  CHECK(bench.state.winner == kBlue);
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests

#include "core/features/generator/outline.hpp"

#include "core/catalogue.hpp"
#include "core/features/workshop/deployment.hpp"
#include "core/features/workshop/ground.hpp"
#include "core/features/workshop/proportion.hpp"
#include "core/files/toml_archive.hpp"
#include "core/wargame/boards/grid_names.hpp"

namespace adjutant::generator {
namespace {

using workshop::Draft;

Generator chance_for(const Request& request, int purpose) {
  return ChanceKey{.purpose = purpose}.generator(request.seed);
}

/// One with a map, if it can be given one.
Draft model_for(const Request& request) {
  require(!request.models.empty(), "This game has no battle to take its armies from.");
  Draft model(request.models[chance_for(request, 1).below(static_cast<int>(request.models.size()))]);
  require(model.kind() == workshop::DraftKind::Scenario && model.root()["sides"].children.size() == kSides,
          "The armies must come from a scenario with two sides.");
  if (!workshop::has_map(model)) workshop::give_map(model);
  return model;
}

std::vector<Situation> situations_in(const Draft& model) {
  const Palette palette(model.root()["rules"]["grounds"]);
  std::vector situations{Situation::Encounter, Situation::Rearguard, Situation::Crossing, Situation::Ridge};
  std::erase_if(situations, [&](Situation situation) { return !palette.allows(situation); });
  return situations;
}

int banners_for(int enemy_units) { return std::min(workshop::banners_against(enemy_units), (enemy_units + 1) / 2); }

/// Each command of either side begins with the model's first orders, aimed at the objective.
Node opening_orders(const Node& model, const Node& tracks, const std::vector<Node>& pieces, const std::string& aim) {
  Node commands = Node::list();
  for (const Node& piece : pieces) {
    const auto is_its = [&](const Node& command) { return command["name"].text == piece["command"].text; };
    if (piece["command"].text.empty() || std::ranges::any_of(commands.children, is_its)) continue;
    Node& command = commands.children.emplace_back(model);
    command.set("name", piece["command"]);
    for (Node& start : command.open("starts").children) {
      if (tracks[start.key].find("names") != nullptr) start.text = aim;
    }
  }
  return commands;
}

}  // namespace

std::vector<std::string> models_of(std::string_view game) {
  constexpr int kFewestUnits = 14;
  require(game_module(game).shapes().has_value(), "That game has no armies, so no battle can be made for it.");
  std::vector<ScenarioInfo> scenarios = built_in_scenarios();
  std::erase_if(scenarios, [&](const ScenarioInfo& scenario) { return scenario.game != game; });
  // A handful of units is no fair sample of an army, where there are better.
  const auto is_small = [](const ScenarioInfo& scenario) { return scenario.units < kFewestUnits; };
  if (!std::ranges::all_of(scenarios, is_small)) std::erase_if(scenarios, is_small);
  return collected(scenarios, [](const ScenarioInfo& scenario) { return std::string(built_in_scenario(scenario.id)); });
}

std::vector<Situation> situations_for(std::string_view scenario) {
  return situations_in(model_for({.models = {std::string(scenario)}}));
}

Outline::Outline(const Request& request)
    : model_(model_for(request)),
      own_armies_(request.own_armies),
      meeting_(request.meeting),
      rules_(model_.root()["rules"]) {
  Generator chance = chance_for(request, 2);
  const std::vector<Situation> possible = situations_in(model_);
  situation_ = request.situation.value_or(possible[chance.below(static_cast<int>(possible.size()))]);
  if (meeting_ && !std::ranges::contains(possible, situation_)) situation_ = Situation::Encounter;
  require(std::ranges::contains(possible, situation_), "These rules have no ground for a {}.",
          kSituations[static_cast<int>(situation_)]);
  defender_ = chance.below(kSides);
  for (int side = 0; side < kSides; ++side) {
    const bool mirrored = !own_armies_ && setting("mirrored").number != 0;
    Generator drawing = chance_for(request, mirrored ? 3 : 3 + side);
    musters_.emplace_back(model_, meeting_ ? meeting_->armies[side].model_side : (mirrored ? defender_ : side));
    if (meeting_) musters_.back().replace(meeting_->armies[side].commands);
    if (!own_armies_)
      musters_.back().resize(static_cast<int>(setting("units").children.at(static_cast<int>(request.size)).number),
                             drawing);
  }
  begin_file();
  write_field(chance);
  if (meeting_) write_meeting();
  write_aims();
  write_story(request);
}

int Outline::middle_of(const std::string& edge) const {
  if (edge == "top" || edge == "bottom") return edge == "top" ? field_.roads[0].front() : field_.roads[0].back();
  const int row = (board_.size.rows - 1) / 2;
  return board_.cell_named(grid_name({edge == "left" ? 0 : board_.size.columns_in(row) - 1, row}));
}

/// Whoever holds it, it is fought for as an encounter, and the defender wins if time runs out.
void Outline::write_meeting() {
  if (std::exchange(defender_, meeting_->defender) != defender_)
    field_.defenders_front = std::min(field_.defenders_front, 2);
  situation_ = Situation::Encounter;
  for (const std::string edge : {"left", "right"}) {
    if (field_.villages.empty() || !std::ranges::contains(meeting_->roads, edge) ||
        middle_of(edge) == field_.villages.front())
      continue;
    file_.open("roads", Node::Kind::List)
        .children.emplace_back()
        .set("through", names_of({field_.villages.front(), middle_of(edge)}));
  }
  if (setting("turn_limit").number > 0) {
    file_.set("turn_limit", setting("turn_limit"));
    file_.set("wins_on_time", Node::of(side_id(defender_)));
  }
  for (int side = 0; side < kSides; ++side) {
    for (const Meeting::Command& command : meeting_->armies[side].commands) {
      if (command.edge.empty()) continue;
      add_arrival(file_, side, command.name, command.late ? setting("arrival_turn") : Node::of(2));
      Node& arrival = file_.open("arrivals").children.back();
      arrival.set("edges", Node::list({command.edge}));
      arrival.set("at", Node::of(board_.map.cells[middle_of(command.edge)].name));
    }
  }
}

workshop::BoardSize Outline::size_for(int units) const {
  constexpr int kFewestRows = 7;
  constexpr int kFewestColumns = 9;
  workshop::BoardSize size = workshop::board_of(model_).size;
  for (const auto& [fewest, columns, rows] :
       std::views::zip(setting("units").children, setting("columns").children, setting("rows").children)) {
    if (&fewest == setting("units").children.data() || units >= fewest.number)
      size = {static_cast<int>(columns.number), static_cast<int>(rows.number), size.squares};
  }
  return {std::max({size.columns, kFewestColumns, units * 2 / 3}), std::max(size.rows, kFewestRows), size.squares};
}

/// The model's rules and sides, on an empty map.
void Outline::begin_file() {
  const workshop::Schema& schema = model_.schema();
  const Node model = parse_toml(model_.toml());
  Node file;
  for (const char* key :
       {"format", "kind", "game", "title", "summary", "briefing", "minutes", "preset", "turns", "sides", "rules"}) {
    if (model.find(key) != nullptr) file.set(key, model[key]);
  }
  // In a meeting they may be the other way round, and all that follows takes the first to be at the bottom.
  file.open("sides").children.clear();
  if (Node* switches =
          file.find("rules") == nullptr || schema.by_rulebook ? nullptr : &file.open("rules").open("switches")) {
    switches->set("clock", Node::flag(false));
    switches->erase("reinforcements");
  }
  const int units = std::min(musters_[0].units(), musters_[1].units());
  for (int side = 0; side < kSides; ++side) {
    const Node& was = model["sides"][side_id(side)];
    const auto army = std::ranges::find_if(model[schema.armies].children, [&](const Node& each) {
      return each.key == was.key || each["side"].text == was.key;
    });
    Node& made = file.open("sides").set(was.key, {});
    made.set("name", Node::of(side_name(side)));
    if (schema.layout_has("baselines")) made.set("baseline", Node::of(side == 0 ? "bottom" : "top"));
    if (schema.layout_has("banners"))
      made.set("banners", Node::of(banners_for(meeting_ ? musters_[enemy_of(side)].units() : units)));
    Node& troops = file.open(schema.armies).open(was.key);
    overlay_document(troops, setting("army"));
    troops.set("name", Node::of(side_name(side)));
    if (&troops != &made) troops.set("side", Node::of(was.key));
    if (army != model[schema.armies].children.end() && army->find("colour") != nullptr)
      troops.set("colour", (*army)["colour"]);
    if (meeting_) troops.set("colour", Node::of(meeting_->armies[side].colour));
  }
  Draft empty(write_toml(file));
  workshop::resize(empty, size_for(meeting_ ? meeting_->units : std::max(musters_[0].units(), musters_[1].units())));
  file_ = parse_toml(empty.toml());
  board_ = workshop::board_of(empty);
}

Node Outline::names_of(const std::vector<int>& cells) const {
  return Node::list(collected(cells, [&](int cell) { return board_.map.cells[cell].name; }));
}

void Outline::write_field(Generator& chance) {
  const workshop::Schema& schema = model_.schema();
  field_ = make_field(board_, Palette(rules_["grounds"]), situation_, defender_, chance);
  for (const int cell : ids<int>(field_.grounds.size())) {
    if (field_.grounds[cell].empty()) continue;
    workshop::ground_format(schema).paint(file_, rules_, board_, cell, field_.grounds[cell]);
    board_.map.cells[cell].ground = field_.grounds[cell];
  }
  for (const std::vector<int>& bends : field_.roads)
    file_.open("roads", Node::Kind::List).children.emplace_back().set("through", names_of(bends));
  std::vector<std::string> unused = setting("names").words();
  for (const int cell : field_.villages) {
    const auto name = unused.begin() + chance.below(static_cast<int>(unused.size()));
    names_.push_back(meeting_ && names_.empty() ? meeting_->place : *name);
    unused.erase(name);
    if (!schema.layout_has("terrain")) continue;
    Node& place = file_.open("map").open("places", Node::Kind::List).children.emplace_back();
    place.set("name", Node::of(names_.back()));
    place.set(schema.cell, Node::of(board_.map.cells[cell].name));
  }
}

Node& Outline::add_objective(const std::string& name, const std::vector<int>& cells, const std::string& needs,
                             int points) {
  const workshop::Schema& schema = model_.schema();
  Node& objective = file_.open("objectives", Node::Kind::List).children.emplace_back();
  objective.set("name", Node::of(name));
  objective.set(schema.objective_cells, names_of(cells));
  if (!needs.empty()) objective.set("needs", Node::of(needs));
  objective.set(schema.layout("objective_points").text, Node::of(points));
  return objective;
}

void Outline::write_aims() {
  const bool wins = setting("objectives_win").number != 0;
  // Where the score settles it at the end, both sides must have something to score for.
  const bool timed = setting("turn_limit").number > 0;
  const Node attacker = Node::of(side_id(enemy_of(defender_)));
  if (situation_ == Situation::Encounter || (situation_ == Situation::Rearguard && !timed)) {
    for (const auto& [name, cell] : std::views::zip(names_, field_.villages)) {
      if (!wins) add_objective(name, {cell}, timed ? "any" : "", 1);
    }
  }
  constexpr int kLongestBattle = 30;
  if (!timed && rules_["victory"]["turns"].number == 0 && file_["turns"].number == 0)
    file_.set("turn_limit", Node::of(kLongestBattle));
  if (situation_ == Situation::Encounter) return;
  if (situation_ == Situation::Rearguard) {
    Node& exit = add_objective("the road", field_.prize,
                               wins ? fmt::to_string(std::max(musters_[enemy_of(defender_)].heads() / 3, 1)) : "", 1);
    exit.set("kind", Node::of("exit"));
    exit.set("side", attacker);
  } else {
    Node& prize = add_objective(situation_ == Situation::Ridge ? "the ridge" : "the far bank", field_.prize,
                                !timed ? "" : (wins ? "2" : "majority"), wins ? 1 : 2);
    prize.set(timed ? "side" : "held_by", timed ? attacker : Node::of(side_id(defender_)));
  }
  if (!timed) return;
  file_.set("turn_limit", setting("turn_limit"));
  file_.set("wins_on_time", Node::of(side_id(defender_)));
}

void Outline::write_story(const Request& request) {
  static constexpr std::array<std::array<const char*, 2>, 4> kStories{{
      {"Encounter at {2}", "{0} and {1} come upon each other on the road through {2}."},
      {"Rearguard at {2}", "{1} turn at {2} to bar the road, and {0} must get by."},
      {"The Crossing at {2}", "{0} must force the water before {2}, and {1} hold the far bank."},
      {"The Ridge above {2}", "{1} stand on a ridge above {2}, and {0} mean to have it."},
  }};
  const auto told = [&](int part) {
    const std::string& attacker = side_name(enemy_of(defender_));
    const std::string place = names_.empty() ? "the Crossroads" : names_.front();
    return fmt::format(fmt::runtime(kStories[static_cast<int>(situation_)][part]), attacker, side_name(defender_),
                       place);
  };
  file_.set("title", Node::of(told(0)));
  file_.set("summary", Node::of(told(1)));
  file_.set("briefing", Node::of(fmt::format("{}\n\nThis battle was made from seed {}.", told(1), request.seed)));
}

int Outline::guess() const {
  constexpr int kDefendersEdge = 7;
  const int edge = situation_ == Situation::Encounter ? 0 : musters_[defender_].steps() / kDefendersEdge;
  return musters_[0].steps() - musters_[1].steps() + (defender_ == 0 ? edge : -edge);
}

std::int64_t Outline::answer_cost() const {
  return setting("answer_cost").number * (10 + musters_[0].units() + musters_[1].units()) / 30;
}

/// By the main road.
void Outline::add_arrival(Node& file, int side, const std::string& name, const Node& turn) const {
  Node arrival;
  arrival.set("command", Node::of(name));
  arrival.set("side", Node::of(side_id(side)));
  arrival.set("turn", turn);
  arrival.set("edges", Node::list({side == 0 ? "bottom" : "top"}));
  arrival.set("at", Node::of(board_.map.cells[side == 0 ? field_.roads[0].back() : field_.roads[0].front()].name));
  file.open("arrivals", Node::Kind::List).children.push_back(std::move(arrival));
}

void Outline::write_army(Node& file, int side, int steps) const {
  const workshop::Schema& schema = model_.schema();
  Node army = file[schema.armies][side_id(side)];
  std::vector<Node>& pieces = army.set(schema.units, Node::list()).children = musters_[side].less(steps);
  if (const std::string late = musters_[side].latecomer(steps); !late.empty())
    add_arrival(file, side, late, setting("late_turn"));
  // In an encounter, a wing is still on the road.
  const auto in_wing = [](const Node& piece) { return piece["command"].text == Muster::kRightWing; };
  if (situation_ == Situation::Encounter && !own_armies_ && std::ranges::count_if(pieces, in_wing) > 1)
    add_arrival(file, side, Muster::kRightWing, setting("arrival_turn"));
  workshop::Board board = board_;
  for (const Node& piece : pieces) {
    const std::string& type = piece["type"].text;
    board.scene.pieces.push_back(
        {.command = piece["command"].text,
         .seat = side,
         .side = side,
         .leader = (type == "leader" && !schema.by_rulebook) || model_.types()[type]["officer"].number != 0,
         .awaited = workshop::comes_by_edge(file, piece, side_id(side))});
  }
  workshop::deploy(board, rules_["grounds"], side, side == defender_ ? field_.defenders_front : 1);
  for (const auto& [piece, placed] : std::views::zip(pieces, board.scene.pieces)) {
    if (placed.cell != kNone) piece.set(schema.cell, Node::of(board.map.cells[placed.cell].name));
  }
  if (const Node* orders = model_.root()["sides"].children[0]["commands"].find("0");
      orders != nullptr && file.find("objectives") != nullptr) {
    Node commands = opening_orders(*orders, rules_["tracks"], pieces, file["objectives"]["0"]["name"].text);
    army.set("commands", std::move(commands));
  }
  file.open(schema.armies).set(side_id(side), std::move(army));
}

Node Outline::scenario(int handicap) const {
  Node file = file_;
  write_army(file, 0, std::max(handicap, 0));
  write_army(file, 1, std::max(-handicap, 0));
  file.set("minutes", Node::of(workshop::minutes_for(model_.schema(), musters_[0].units() + musters_[1].units())));
  const std::vector<std::string> missing = musters_[handicap > 0 ? 0 : 1].left_out(std::abs(handicap));
  if (own_armies_ && !missing.empty())
    file.set("briefing",
             Node::of(fmt::format("{} For a fair fight, it leaves out {}.", file["briefing"].text, listed(missing))));
  return file;
}

}  // namespace adjutant::generator

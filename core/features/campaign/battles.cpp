#include "core/features/campaign/battles.hpp"

#include "core/catalogue.hpp"
#include "core/features/assessor/story.hpp"
#include "core/features/campaign/play/day.hpp"
#include "core/features/generator/outline.hpp"
#include "core/features/workshop/army_list.hpp"
#include "core/files/toml_archive.hpp"
#include "core/saves/envelope.hpp"

namespace adjutant::campaign {
namespace {

using generator::Meeting;

/// The edge of a town's field by which the road to another leaves it. North is at the top.
std::string edge_towards(const Setting& setting, int town, int other) {
  const int east = setting.plan.towns[other].x - setting.plan.towns[town].x;
  const int south = setting.plan.towns[other].y - setting.plan.towns[town].y;
  if (std::abs(east) > std::abs(south)) return east > 0 ? "right" : "left";
  return south > 0 ? "bottom" : "top";
}

/// The attacker's largest force decides which way round the armies stand.
int leading_force(const Situation& now, int side) {
  return std::ranges::max(now.forces_at(now.state.meeting, side), {},
                          [&](int force) { return std::pair(!now.state.forces[force].late, now.men_of(force)); });
}

int side_at_bottom(const Situation& now) {
  const int attacker = enemy_of(now.state.defender);
  const auto southing = [&](int side) {
    const int from = now.state.forces[leading_force(now, side)].from;
    return now.setting.plan.towns[from == kNone ? now.state.meeting : from].y;
  };
  return southing(attacker) >= southing(now.state.defender) ? attacker : now.state.defender;
}

/// Of its full strength, in hundredths.
int fitness(const Situation& now, int id) {
  const Rules& rules = now.setting.rules();
  const RegimentState& regiment = now.state.regiments[id];
  const ForceState force = regiment.force == kNone ? ForceState{} : now.state.forces[regiment.force];
  const int change = (now.is_seasoned(id) ? rules.experience.bonus : 0) -
                     (force.weary || force.hungry ? rules.forced_marches.weary : 0);
  return std::clamp(share_of(regiment.present * 100 / now.setting.regiments[id].men, 100 + change), 1, 100);
}

Node unit_for(const Situation& now, const workshop::Draft& model, int id) {
  const workshop::Schema& schema = model.schema();
  const Setting::Regiment& regiment = now.setting.regiments[id];
  Node unit;
  unit.set("name", Node::of(regiment.name));
  unit.set("type", Node::of(regiment.type));
  if (!regiment.tags.empty()) unit.set("tags", Node::list(regiment.tags));
  for (const workshop::Rating& rating : regiment.ratings) unit.set(rating.id, Node::of(rating.value));
  if (workshop::counts_men(model, regiment.type)) unit.set(workshop::kMenRating, Node::of(regiment.men));
  const int usual = static_cast<int>(schema.layout("usual_strength").number);
  if (usual > 0) {
    unit.set(schema.strength,
             Node::of(std::max(share_of(regiment.strength > 0 ? regiment.strength : usual, fitness(now, id)), 1)));
  } else if (regiment.strength > 0 && !schema.strength.empty()) {
    unit.set(schema.strength, Node::of(regiment.strength));
  }
  return unit;
}

Meeting::Army army_for(const Situation& now, const workshop::Draft& model, int side) {
  const int town = now.state.meeting;
  const int leading = leading_force(now, side);
  std::vector<int> forces = now.forces_at(town, side);
  std::ranges::stable_partition(forces, [&](int force) { return force == leading; });
  Meeting::Army army{side, now.setting.side_name(side), fmt::format("#{:06x}", now.setting.colours[side])};
  const std::vector<int> present = fielded(now);
  for (const int force : forces) {
    const ForceState& coming = now.state.forces[force];
    Meeting::Command command{
        .name = now.setting.forces[force].name, .commander = now.commander_of(force), .late = coming.late};
    if (force != leading && coming.from != kNone && (coming.late || coming.from != now.state.forces[leading].from))
      command.edge = edge_towards(now.setting, town, coming.from);
    for (const int regiment : present) {
      const int own = now.state.regiments[regiment].force;
      if (now.setting.regiments[regiment].side == side && (own == kNone ? leading : own) == force)
        command.units.push_back(unit_for(now, model, regiment));
    }
    if (!command.units.empty()) army.commands.push_back(std::move(command));
  }
  return army;
}

std::string briefing_for(const Situation& now) {
  const int attacker = enemy_of(now.state.defender);
  const int from = now.state.forces[leading_force(now, attacker)].from;
  std::vector<std::string> lines{fmt::format(
      "Day {} of {}. {} come upon {} at {}{}.", now.state.day, now.setting.plan.title, now.setting.side_name(attacker),
      now.setting.side_name(now.state.defender), now.setting.town_name(now.state.meeting),
      from == kNone ? "" : ", by the road from " + now.setting.town_name(from))};
  const auto tell_of = [&](const char* what, auto is_so) {
    std::vector<std::string> names;
    for (const auto& [written, force] : std::views::zip(now.setting.forces, now.state.forces)) {
      if (force.town == now.state.meeting && is_so(force)) names.push_back(written.name);
    }
    if (!names.empty())
      lines.push_back(capitalised(fmt::format("{} {} {}.", listed(names), names.size() == 1 ? "is" : "are", what)));
  };
  tell_of("marching to the guns", [](const ForceState& force) { return force.late; });
  tell_of("hungry, and under strength", [](const ForceState& force) { return force.hungry; });
  tell_of("weary, and under strength", [](const ForceState& force) { return force.weary && !force.hungry; });
  return joined(lines, " ");
}

/// Each regiment keeps its number, and begins as weak as it is.
Node survivors_in(const Situation& now, const workshop::Schema& schema, const Node& file) {
  Node survivors = Node::list();
  int spare = std::ranges::max(now.setting.regiments, {}, &Setting::Regiment::number).number;
  for (const NodePath& path : schema.units_in(file)) {
    const int id =
        index_where(now.setting.regiments, [&](const auto& each) { return each.name == file.at(path)["name"].text; });
    Node& unit = survivors.children.emplace_back();
    unit.set("number", Node::of(id == kNone ? ++spare : now.setting.regiments[id].number));
    if (id != kNone && !schema.layout_has("usual_strength")) unit.set("percent", Node::of(fitness(now, id)));
  }
  return survivors;
}

Node scenario_file(const Situation& now) {
  const Setting& setting = now.setting;
  const int town = now.state.meeting;
  const Plan::Town& place = setting.plan.towns[town];
  const workshop::Draft model(setting.plan.model_toml());
  const int bottom = side_at_bottom(now);
  const auto regiments_of = [&](int side) {
    return std::ranges::count(setting.regiments, side, &Setting::Regiment::side);
  };
  Meeting meeting{.place = place.name,
                  .units = static_cast<int>(std::max(regiments_of(0), regiments_of(1))) * 3 / 4,
                  .defender = now.state.defender == bottom ? 0 : 1,
                  .armies = {army_for(now, model, bottom), army_for(now, model, enemy_of(bottom))}};
  for (const Setting::Way& way : setting.ways[town]) meeting.roads.push_back(edge_towards(setting, town, way.to));
  constexpr std::array kSituations{generator::Situation::Encounter, generator::Situation::Ridge,
                                   generator::Situation::Crossing};
  const generator::Outline outline({.models = {setting.plan.model_toml()},
                                    .own_armies = true,
                                    .seed = checksum(place.id),
                                    .situation = kSituations[std::to_underlying(place.ground)],
                                    .meeting = meeting});
  Node file = outline.scenario(0);
  file.set("title", Node::of(key_of(now).title));
  file.set("summary", Node::of(briefing_for(now)));
  file.set("briefing", file["summary"]);
  file.set("survivors", survivors_in(now, model.schema(), file));
  file.set("meeting", Node::of(std::int64_t{key_of(now).seed}));
  return file;
}

int side_named(const Setting& setting, const std::string& name) { return name == setting.side_name(0) ? 0 : 1; }

Outcome outcome_on(const Situation& now, const Battle& battle, const Notebook& notebook, Node field) {
  const assessor::Record record = assessor::whole_record_of(battle);
  const assessor::Assessment assessment = assessor::assess(record);
  const auto campaigns_side = [&](int side) { return side_named(now.setting, record.scene.sides[side].name); };
  Outcome outcome = blank_outcome(now);
  outcome.fought = battle.info().options.mode == Mode::Map ? Fought::OnMap : Fought::AtTable;
  outcome.winner = assessment.verdict.side == kNone ? kNone : campaigns_side(assessment.verdict.side);
  const std::vector<Muster>& muster = record.history.muster;
  for (Outcome::Part& part : outcome.parts) {
    const std::string& name = now.setting.regiments[part.regiment].name;
    const auto unit = std::ranges::find(muster, name, &Muster::name);
    if (unit == muster.end() || unit->started == 0) continue;
    part.lost = static_cast<int>(std::int64_t{part.men} * assessor::lost_by(*unit) / unit->started);
    const auto& mentions = assessment.armies[unit->side].mentions;
    if (const auto mention = std::ranges::find(mentions, capitalised(name), &assessor::Mention::name);
        mention != mentions.end())
      part.mention = mention->reason;
  }
  for (const int force : now.setting.force_ids()) {
    const auto commander = std::ranges::find(muster, now.commander_of(force), &Muster::name);
    if (now.state.forces[force].town == now.state.meeting && commander != muster.end() && commander->left == 0)
      outcome.commanders_lost.push_back(force);
  }
  outcome.story.push_back(assessment.verdict.headline);
  for (const assessor::StoryPart& part : assessor::story_of(assessment.narrative, notebook)) {
    if (part.kind >= assessor::StoryPart::Kind::Paragraph && !part.text.empty())
      outcome.story.append_range(split(part.text, '\n'));
  }
  field.erase("rules");
  outcome.field = write_toml(field, true);
  return outcome;
}

}  // namespace

std::string game_of(const Plan& plan) { return parse_toml(plan.model_toml())["game"].text; }

BattleKey key_of(const Situation& now) {
  // By the troops too, so that a battle is not taken for the one that follows a corrected day.
  std::string troops = fmt::format("{} {} {}", now.setting.seed, now.state.day, now.state.meeting);
  for (const int regiment : fielded(now)) {
    const int force = now.state.regiments[regiment].force;
    troops += fmt::format(" {}:{}:{}", regiment, now.state.regiments[regiment].present,
                          force == kNone ? kNone : now.state.forces[force].from);
  }
  return {fmt::format("{}, day {}", tidy_line(now.setting.town_name(now.state.meeting), Archive::kMaxName / 2),
                      now.state.day),
          std::max(checksum(troops), 1U)};
}

std::vector<int> fielded(const Situation& now) {
  std::vector<int> both;
  for (int side = 0; side < kSides; ++side) {
    std::vector<int> regiments = now.regiments_at(now.state.meeting, side);
    std::erase_if(regiments, [&](int id) { return now.state.regiments[id].present == 0; });
    const auto is_unfit = [&](int id) {
      return now.state.regiments[id].present <
             share_of(now.setting.regiments[id].men, now.setting.rules().battles.least);
    };
    const auto leads = [&](int id) {
      return now.state.regiments[id].force == leading_force(now, side) && !is_unfit(id);
    };
    if (std::ranges::any_of(regiments, leads)) std::erase_if(regiments, is_unfit);
    both.append_range(regiments);
  }
  return both;
}

std::string scenario_for(const Situation& now) { return write_toml(scenario_file(now)); }

Options battle_options(const Situation& now, Mode mode) {
  const int bottom = side_at_bottom(now);
  Options options{.mode = mode,
                  .seed = key_of(now).seed,
                  .players = {now.setting.players[bottom], now.setting.players[enemy_of(bottom)]}};
  options.secret_hands = options.has_computer() || keeps_secrets_unless_opened(scenario_for(now));
  return options;
}

Outcome blank_outcome(const Situation& now) {
  const BattleKey key = key_of(now);
  Outcome outcome{.title = key.title, .seed = key.seed};
  for (const int id : fielded(now)) {
    const RegimentState& regiment = now.state.regiments[id];
    const int force = regiment.force == kNone ? leading_force(now, now.setting.regiments[id].side) : regiment.force;
    outcome.parts.push_back({.regiment = id, .men = regiment.present, .commander = now.commander_of(force)});
  }
  return outcome;
}

Outcome outcome_of(const Situation& now, const Battle& battle, const Notebook& notebook) {
  require(BattleKey{battle.info().title, battle.info().meeting} == key_of(now),
          "That is not the battle which the campaign is waiting for.");
  return outcome_on(now, battle, notebook, scenario_file(now));
}

Outcome settled_by_computers(const Situation& now) {
  constexpr int kMostTurns = 300;
  const Node file = scenario_file(now);
  const SimulationResult result =
      simulate_battles(write_toml(file), {.seed = key_of(now).seed},
                       {.max_turns = kMostTurns, .players = {"colonel", "colonel"}, .keep_last = true});
  Outcome outcome = outcome_on(now, *result.last, {}, file);
  outcome.fought = Fought::ByComputers;
  return outcome;
}

std::unique_ptr<Battle> field_of(const Setting& setting, const Outcome& outcome) {
  Node file = parse_toml(outcome.field);
  if (const Node model = parse_toml(setting.plan.model_toml()); model.find("rules") != nullptr)
    file.set("rules", model["rules"]);
  return start_battle(write_toml(file), {});
}

void check_battles(const Setting& setting) {
  require(setting.side_name(0) != setting.side_name(1), "Both sides are called {}.", setting.side_name(0));
  std::vector<Line> lines;
  State state = opening_state(setting, lines);
  state.meeting = 0;
  for (ForceState& force : state.forces) force.town = 0;
  try {
    check_toml(scenario_for({setting, state}));
  } catch (const InputError& error) {
    const std::string cause = error.what();
    // The line is of a scenario that nobody has written.
    throw InputError(fmt::format("Its armies cannot fight a battle. {}",
                                 cause.starts_with("Line ") ? cause.substr(cause.find(": ") + 2) : cause));
  }
}

}  // namespace adjutant::campaign

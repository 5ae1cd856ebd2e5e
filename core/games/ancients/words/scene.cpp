// The standing picture of a battle: the stands, the rally zones, the boxes and the targets.

#include "core/scene/scene.hpp"
#include "core/games/ancients/game.hpp"
#include "core/games/ancients/words/phrases.hpp"
#include "core/wargame/common_words.hpp"

namespace adjutant::ancients {
namespace {

std::vector<std::string> states_of(const Setting& setting, const State& state, StandId id) {
  const Stand& stand = state.stands[id];
  if (stand.status == Status::Destroyed) return {"destroyed"};
  if (stand.status == Status::Gone) return {"left the field"};
  if (stand.status == Status::Awaited)
    return {fmt::format("due in {} {}", setting.word("turn"), setting.roster[id].arrives)};
  if (stand.status == Status::Disordered && setting.options.story) return {"resting"};
  if (!stand.on_field()) return {stand.status == Status::Ready ? "ready to return" : "disordered"};
  std::vector<std::string> states;
  if (state.on_map && !setting.type(id).mounted) states.push_back(fmt::format("facing {}", facing_name(stand.facing)));
  if (is_moving(setting, state, id) && move_bar(setting, state, id) == MoveBar::None)
    states.push_back(fmt::format("{} left", counted(stand.points, setting.options.story ? "step" : "point")));
  if (stand.attacked) states.emplace_back("has attacked");
  if (camp_holder(setting, state, enemy_of(setting.side(id))) == id) states.emplace_back("holds the enemy's camp");
  return states;
}

std::vector<std::string> facts_of(const Setting& setting, StandId id) {
  if (setting.options.story) return story_facts(setting, id);
  const Rules& rules = setting.rules;
  const UnitType& type = setting.type(id);
  const std::string points = counted(rules.move_points(type), "point");
  std::vector<std::string> facts{
      type.general
          ? fmt::format("Fights at {} and cannot be challenged. Nobody else rallies while he is off the field.",
                        type.value)
          : fmt::format("Fights at {}. A challenge with {} destroys it.", type.value, counted(type.value, "marker")),
      type.mounted
          ? fmt::format("Has {}: 1 a square, in any direction. Attacks across any edge.", points)
          : fmt::format("Has {}: 1 a square straight ahead, and 1 to turn. Attacks only to its front.", points)};
  if (rules.reaction_points(type) > 0) {
    facts.push_back(fmt::format("Reacts to the enemy's move with {}, unless it began the bound next to an enemy.",
                                counted(rules.reaction_points(type), "point")));
  }
  if (type.advantage > 0)
    facts.push_back(fmt::format("{} in every combat.", signed_number(type.advantage * rules.step)));
  if (setting.roster[id].pikes)
    facts.push_back(
        fmt::format("Pikes: {} against horse to their front.", signed_number(rules.pike_advantage * rules.step)));
  if (type.missiles && setting.keeps().weather) facts.emplace_back("Relies on missiles, which wet weather hinders.");
  return facts;
}

ScenePiece scene_piece(const Setting& setting, const State& state, StandId id) {
  const Member& member = setting.roster[id];
  const UnitType& type = setting.type(id);
  const Stand& stand = state.stands[id];
  ScenePiece piece = roster_piece(member);
  if (member.pikes) piece.type += " with pikes";
  piece.pictogram = member.pictogram;
  piece.strength = stand.strength();
  piece.figure = fmt::to_string(type.value);
  piece.facing = stand.square == kNone || type.mounted ? kNone : stand.facing;
  piece.awaited = stand.status == Status::Awaited;
  piece.cell = stand.square;
  piece.move = setting.rules.move_points(type);
  piece.spent = stand.on_field() &&
                (is_moving(setting, state, id) ? move_bar(setting, state, id) != MoveBar::None : stand.attacked);
  piece.states = states_of(setting, state, id);
  piece.facts = facts_of(setting, id);
  if (stand.status == Status::Ready) piece.badges.emplace_back("ready");
  return piece;
}

std::string handicap_of(const Setting& setting, int side) {
  const int points = setting.background().handicap * setting.rules.step;
  if (side != setting.options.handicap || points == 0) return "";
  return setting.options.story ? "Better luck in every fight"
                               : fmt::format("{} to its chance in every combat", signed_number(points));
}

void describe_side(const Setting& setting, const State& state, int side, SceneSide& shown) {
  shown.at_top = setting.armies[side].baseline == 0;
  shown.handicap = handicap_of(setting, side);
  if (state.sides[side].target == kNone) {
    shown.standing = "No target yet";
    shown.target = 0;
    return;
  }
  const Target& target = setting.rules.targets[state.sides[side].target];
  const Needs needs = needs_of(setting, state, side);

  shown.standing = fmt::format("{} of {}", shown.score, counted(shown.target, "stand"));
  shown.goal = fmt::format("Destroy {}.", target_phrase(setting, target));
  if (shown.score > 0 && needs.count() > 0)
    shown.goal += fmt::format(" Still needed: {}.", needs_phrase(setting, needs));
}

void add_trays(const Setting& setting, const State& state, int side, Scene& scene) {
  SceneTray zone{.name = "Rally zone", .side = side};
  SceneTray road{.name = "On the way", .side = side};
  for (const StandId id : setting.armies[side].stands) {
    const Status status = state.stands[id].status;
    if (status == Status::Disordered || status == Status::Ready) zone.pieces.push_back(id);
    if (status == Status::Awaited) road.pieces.push_back(id);
  }
  scene.trays.push_back(std::move(zone));
  scene.trays.push_back({.name = "Casualty markers", .side = side, .markers = state.sides[side].markers});
  if (!road.pieces.empty()) scene.trays.push_back(std::move(road));
}

std::string_view step_name(Stage stage) {
  if (stage <= Stage::Return) return stage == Stage::Return ? "Return" : "Targets";
  if (stage <= Stage::React) return stage == Stage::React ? "React" : "Move";
  if (stage <= Stage::Rally) return stage == Stage::Rally ? "Rally" : "Fight";
  return "Challenge";
}

Prompt verdict(const Setting& setting, const State& state) {
  if (state.drawn)
    return {.question = "Night falls, and it is a draw.", .help = "Neither side is nearer to its target."};
  const std::string& winners = setting.side_name(state.winner);
  const int losers = enemy_of(state.winner);
  if (is_overrun(setting, state, losers)) {
    return {.question = fmt::format("{} win, by taking the camp.", winners),
            .help = fmt::format("The {} have no stand on the field or ready.", setting.side_name(losers))};
  }
  const Progress progress = standing_of(setting, state)[state.winner];
  if (progress.points < progress.needed) {
    return {.question = fmt::format("{} win, as night falls.", winners),
            .help = fmt::format("They are nearer to their target, with {} of {}.", progress.points,
                                counted(progress.needed, "stand"))};
  }
  const Target& target = setting.rules.targets[std::max<int>(state.sides[state.winner].target, 0)];
  const bool gamble = !setting.options.story && state.challenge.gamble && state.winner == state.active;
  return {.question = format_either(gamble, "{} win, on a gamble.", "{} win.", winners),
          .help = fmt::format("They have destroyed their target of {}.", target_phrase(setting, target))};
}

}  // namespace

Scene Ancients::scene(const Setting& setting, const View& view) {
  Scene scene = wargame_scene(setting, view, view.active, standing_of(setting, view));
  for (int side = 0; side < kSides; ++side) {
    describe_side(setting, view, side, scene.sides[side]);
    add_trays(setting, view, side, scene);
  }
  for (const StandId id : ids<StandId>(view.stands.size())) scene.pieces.push_back(scene_piece(setting, view, id));
  if (scene.over) {
    scene.prompt = verdict(setting, view);
  } else {
    scene.step = step_name(view.stage);
  }
  ExtrasWords(setting).show(view, scene);
  return scene;
}

}  // namespace adjutant::ancients

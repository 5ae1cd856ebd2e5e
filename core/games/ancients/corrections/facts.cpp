// What the players may correct.
#include "core/games/ancients/game.hpp"
#include "core/games/ancients/play/step.hpp"
#include "core/games/ancients/words/phrases.hpp"
#include "core/wargame/award_facts.hpp"

namespace adjutant::ancients {
namespace {

void call_off_combat(const Step& step) {
  end_combat(step.state);
  step.emit({.kind = Happening::CombatAbandoned});
}

/// Once a die is rolled, a combat's circumstances stand.
bool is_unrolled(const State& state) {
  return state.in_combat() && state.stage != Stage::Clash && state.combat.roller == Combat::kAttacker;
}

/// After a stand has changed its place or its facing.
void review_combat(const Step& step) {
  State& state = step.state;
  if (!state.in_combat()) return;
  const StandId attacker = state.combat.parties[Combat::kAttacker].stand;
  const StandId target = state.combat.parties[Combat::kDefender].stand;
  // On a table's form, the stand may have been counted as a flanker.
  if (state.stage == Stage::Circumstances || !state.stands[attacker].on_field() || !state.stands[target].on_field())
    return call_off_combat(step);
  if (!state.on_map) return;
  const Field field(step.setting, state);
  if (field.attack_bar(attacker, target) != AttackBar::None) return call_off_combat(step);
  if (is_unrolled(state)) state.combat = combat_on_map(step.setting, state, field, attacker, target);
}

void announce_fate(const Step& step, CommonEvent::Kind kind, int stand, int cell) {
  step.announce(
      {.kind = kind, .unit = static_cast<std::int16_t>(stand), .cell = static_cast<std::int16_t>(cell), .amount = 1});
}

void put(const Step& step, StandId id, Status status, Square square = kNone) {
  Stand& stand = step.state.stands[id];
  if (status != Status::Destroyed && (status == Status::OnField || stand.status == Status::Destroyed))
    announce_fate(step, CommonEvent::Kind::Restored, id, kNone);
  if (status != Status::OnField || !stand.on_field()) {
    const bool attacked = stand.attacked;
    step.take_off(id, status);
    stand.attacked = attacked;
    stand.facing = static_cast<std::int8_t>(step.setting.armies[step.setting.side(id)].forward);
  }
  stand.square = square;
  review_combat(step);
}

void add_place_facts(const Step& step, StandId id, EditableFacts& facts) {
  static constexpr std::array kPlaces{"on the field", "disordered", "ready", "on the way"};
  const Stand& stand = step.state.stands[id];
  const bool due_later = step.setting.roster[id].arrives > step.state.turn;
  // The map has forgotten where it stood, so there it returns by way of the rally zone.
  const Status restored = due_later ? Status::Awaited : (step.state.on_map ? Status::Ready : Status::OnField);
  add_strength(facts, stand.strength(), step.setting.roster[id].strength, false,
               [=](int strength) { put(step, id, strength == 0 ? Status::Destroyed : restored); });
  facts.add({.id = "place",
             .label = "Place",
             .values = numbers_from(step.state.on_map && !stand.on_field() ? 1 : 0, due_later ? 3 : 2),
             .current = static_cast<int>(stand.status),
             .name = [](int place) { return kPlaces[place]; },
             .set = [=](int place) { put(step, id, static_cast<Status>(place)); }});
  if (stand.status != Status::Destroyed) {
    add_losses(
        facts, {1}, [](int /*stands*/) { return "lost"; },
        [=](int /*stands*/) {
          announce_fate(step, CommonEvent::Kind::Lost, id, stand.square);
          put(step, id, Status::Destroyed);
        });
  }
  std::vector<int> free = numbers_from(0, step.state.on_map ? step.setting.board.size() - 1 : kNone);
  for (const Stand& other : step.state.stands) std::erase(free, other.square);
  add_position(
      facts, free, [=](int square) { return step.setting.board.name(square); },
      [=](int square) { put(step, id, Status::OnField, static_cast<Square>(square)); });
}

void add_field_facts(const Step& step, StandId id, EditableFacts& facts) {
  const Setting& setting = step.setting;
  State& state = step.state;
  Stand& stand = state.stands[id];
  const int enemy = enemy_of(setting.side(id));
  if (state.on_map && !setting.type(id).mounted) {
    facts.add({.id = "facing",
               .label = "Facing",
               .values = numbers_from(0, SquareBoard::kSides - 1),
               .current = stand.facing,
               .name = [](int edge) { return std::string(SquareBoard::kSideNames[edge]); },
               .set =
                   [step, &stand](int edge) {
                     stand.facing = static_cast<std::int8_t>(edge);
                     review_combat(step);
                   }});
  }
  if (is_moving(setting, state, id)) {
    facts.add({.id = "points",
               .label = "Points left",
               .values = numbers_from(0, full_points(setting, state, id)),
               .current = stand.points,
               .set = [&stand](int points) { stand.points = static_cast<std::int8_t>(points); }});
  }
  if (enemy != state.active)
    facts.add(
        flag_fact("attacked", "Has attacked", stand.attacked, [&stand](int done) { stand.attacked = done != 0; }));
  if (state.on_map) return;
  StandId& holder = state.sides[enemy].camp_holder;
  facts.add(flag_fact("in-camp", "In the enemy's camp", holder == id,
                      [&holder, id](int holds) { holder = holds != 0 ? id : StandId{kNone}; }));
}

void add_side_facts(const Step& step, int side, EditableFacts& facts) {
  constexpr int kShown = 24;
  const Setting& setting = step.setting;
  SideState& own = step.state.sides[side];
  const auto& targets = setting.rules.targets;
  const int lowest = std::max(own.markers - kShown / 2, 1);
  std::vector<int> markers = numbers_from(lowest - 1, std::min(lowest + kShown - 2, kMaxMarkers));
  markers.front() = 0;
  std::vector<int> rolled = numbers_from(0, static_cast<int>(targets.size()) - 1);
  std::erase_if(rolled, [&](int target) { return targets[target].faces == 0; });
  facts.add({.id = "score",
             .seat = side,
             .label = "Markers",
             .values = markers,
             .current = own.markers,
             .set = [&own](int count) { own.markers = static_cast<std::int16_t>(count); },
             .sentence =
                 [&setting, side](int count) {
                   return fmt::format("the {} have {} in their box", setting.side_name(side), counted(count, "marker"));
                 }});
  facts.add({.id = "target",
             .seat = side,
             .label = "Target",
             .values = rolled,
             .current = own.target,
             .name = [&targets](int target) { return counted(targets[target].size(), "stand"); },
             .set = [&own](int target) { own.target = static_cast<std::int8_t>(target); },
             .sentence =
                 [&setting, side](int target) {
                   return fmt::format("the {} must destroy {}", setting.side_name(side),
                                      target_phrase(setting, setting.rules.targets[target]));
                 }});
}

/// What a stand has already spent stays spent.
void fit_to_weather(const Step& step, int weather) {
  State& state = step.state;
  State after = state;
  after.weather = static_cast<WeatherId>(weather);
  if (is_unrolled(state)) state.combat.weather = after.weather;
  for (const StandId id : ids<StandId>(state.stands.size())) {
    auto& points = state.stands[id].points;
    const int full = full_points(step.setting, after, id);
    if (points > 0)
      points = static_cast<std::int8_t>(std::clamp(points + full - full_points(step.setting, state, id), 0, full));
  }
}

void skip(const Step& step) {
  State& state = step.state;
  if (state.in_combat()) return end_combat(state);
  if (state.stage == Stage::Return) return begin_moves(step);
  if (state.stage == Stage::Fight) return begin_rally(step);
  if (state.stage >= Stage::Challenge) return end_bound(step);
  if (state.stage == Stage::Rally) {
    state.stage = Stage::Challenge;
  } else {
    state.stage = state.on_map && state.stage != Stage::React ? Stage::React : Stage::Fight;
  }
}

void step_down(const Step& step) {
  State& state = step.state;
  for (int side = 0; side < kSides; ++side) state.sides[side].camp_holder = camp_holder(step.setting, state, side);
  for (Stand& stand : state.stands) stand = {.status = stand.status, .attacked = stand.attacked};
  state.on_map = false;
  if (state.stage == Stage::Move || state.stage == Stage::React) state.stage = Stage::Fight;
}

void add_play_facts(const Step& step, EditableFacts& facts) {
  constexpr int kMostMissed = 6;
  const Setting& setting = step.setting;
  State& state = step.state;
  // Every roll is of one die, so there is no more than one to add or drop.
  const int thrown = static_cast<int>(state.next_throw);
  add_dice(
      facts, 0,
      [thrown](int more) { return thrown + more >= 0 && thrown + more <= static_cast<int>(Throw::BetterOfTwo); },
      [&state, thrown](int more) { state.next_throw = static_cast<Throw>(thrown + more); });
  if (state.stage != Stage::Targets) {
    add_skip(facts, std::string(step_phrase(state.stage)), [step] { skip(step); });
    const auto bound_after = [&setting, &state](int ended) {
      return fmt::format("{} {}: {}", capitalised(setting.word("turn")), state.turn + ended,
                         setting.side_name((state.active + ended) % kSides));
    };
    add_catch_up(facts, std::min(kMostMissed, setting.dusk_turn() - state.turn), bound_after,
                 [step](int ended) { begin_later_bound(step, ended); });
  }
  add_step_down(facts, state, [step] { step_down(step); });
}

}  // namespace

void Ancients::editable_facts(const Setting& setting, State& state, Question& question, Events* events,
                              EditableFacts& facts) {
  const Step step{setting, state, question, events};
  facts.afterwards = [&state, next_throw = state.next_throw] {
    // Markers that are only shared out may no longer fit the box, the stands or the target.
    if (state.stage == Stage::Challenge && state.next_throw == next_throw) state.challenge = {};
    state.winner = kNone;
    state.drawn = false;
  };
  if (facts.piece != kNone) {
    require(facts.piece >= 0 && facts.piece < state.stands.size(), "There is no such stand.");
    const auto id = static_cast<StandId>(facts.piece);
    facts.name = setting.roster[id].name;
    add_place_facts(step, id, facts);
    if (state.stands[id].on_field()) add_field_facts(step, id, facts);
    return;
  }
  for (int side = 0; side < kSides; ++side) {
    facts.add_page({.subject = {.fact = "score", .seat = side},
                    .opener = {.label = capitalised(owned_by(setting, side, "markers")),
                               .detail = fmt::format("{} in their box; or their target", state.sides[side].markers)},
                    .question = fmt::format("What is right for the {}?", setting.side_name(side)),
                    .help = "Their box holds their own casualties, for the enemy to spend. To change the stands "
                            "destroyed, correct those stands."},
                   [&] { add_side_facts(step, side, facts); });
  }
  AwardTelling telling{.leave = [step](int stand, int exit) {
    leave_field(step, StandId(stand), exit);
    review_combat(step);
  }};
  for (int id = 0; id < state.stands.size(); ++id) {
    if (state.stands[id].on_field()) telling.leavers.push_back({id, id, setting.roster[id].name});
  }
  add_award_facts(facts, step, telling);
  if (!state.over()) add_play_facts(step, facts);
  add_weather(facts, step, [step](int weather) { fit_to_weather(step, weather); });
}

}  // namespace adjutant::ancients

// Choosing attacks, and each combat from its circumstances to the rally zone.

#include "core/games/ancients/field/combat.hpp"
#include "core/games/ancients/play/step.hpp"

namespace adjutant::ancients {
namespace {

void offer_map_attacks(const Step& step) {
  const Field field(step.setting, step.state);
  for (const StandId id : step.army().stands) {
    const Stand& stand = step.state.stands[id];
    for (int edge = 0; stand.may_attack() && edge < SquareBoard::kSides; ++edge) {
      const StandId other = field.beside(stand.square, edge);
      if (other != kNone && step.setting.side(other) != step.state.active &&
          field.attack_bar(id, other) == AttackBar::None)
        step.offer({.verb = Verb::Attack, .piece = id, .target = other});
    }
  }
}

/// At a table, against any enemy. The table wins, so people may have a stand attack a second time.
void offer_table_attacks(const Step& step, bool second) {
  const auto& stands = step.state.stands;
  for (const StandId id : step.army().stands) {
    if (!stands[id].on_field() || stands[id].attacked != second) continue;
    for (const StandId enemy : step.setting.armies[step.state.passive()].stands) {
      const Answer attack{.verb = Verb::Attack, .piece = id, .target = enemy};
      if (stands[enemy].on_field()) second ? step.question.offer_to_people(attack) : step.offer(attack);
    }
  }
}

/// Either side's, since horse may ride into a camp as a reaction.
void offer_camp_news(const Step& step) {
  for (const int side : {step.state.passive(), step.state.active}) {
    if (const StandId holder = step.state.sides[side].camp_holder; holder != kNone) {
      step.offer({.verb = Verb::LeaveCamp, .piece = holder});
      continue;
    }
    for (const StandId id : step.setting.armies[enemy_of(side)].stands) {
      if (step.state.stands[id].on_field())
        step.offer({.verb = Verb::EnterCamp, .piece = id, .row = static_cast<std::int8_t>(side)});
    }
  }
}

void take_camp_news(const Step& step, const Answer& answer) {
  const int side = step.setting.side(answer.piece);
  const bool entered = answer.verb == Verb::EnterCamp;
  step.state.sides[enemy_of(side)].camp_holder = entered ? answer.piece : StandId{kNone};
  step.emit({.kind = entered ? Happening::CampEntered : Happening::CampLeft, .stand = answer.piece}, side);
}

/// Keyed by the attacker and not the target, so that taking an attack back and aiming elsewhere gains nothing.
void ask_combat_die(const Step& step) {
  const Combat& combat = step.state.combat;
  step.ask_die(step.setting.side(combat.parties[combat.roller].stand), combat.parties[Combat::kAttacker].stand,
               2 * combat.ties + combat.roller);
}

/// True once both have rolled.
bool pass_the_die(Combat& combat) {
  combat.roller = 1 - combat.roller;
  return combat.roller == Combat::kAttacker;
}

void settle_combat(const Step& step, int winner) {
  State& state = step.state;
  const auto& [attacker, defender] = state.combat.parties;
  step.emit({.kind = Happening::Fought,
             .from = state.stands[attacker.stand].square,
             .to = state.stands[defender.stand].square,
             .combat = state.combat});
  step.add_markers(state.active, defender.inflicted);
  step.add_markers(state.passive(), attacker.inflicted);
  step.take_off(state.combat.parties[1 - winner].stand, Status::Disordered);
  // Even if it lost, since this is also how a table knows that the bound's moves are over.
  state.stands[attacker.stand].attacked = true;
  end_combat(state);
}

void run_fights(const Step& step) {
  step.ask(step.state.active);
  step.state.on_map ? offer_map_attacks(step) : offer_table_attacks(step, false);
  if (!step.state.on_map) offer_camp_news(step);
  step.offer({.verb = Verb::Done});
  if (!step.state.on_map) offer_table_attacks(step, true);
  // With nobody on the field, bounds would otherwise pass for ever with no question.
  step.question.cue = std::ranges::none_of(step.state.stands, &Stand::on_field);
}

void take_fight(const Step& step, const Answer& answer) {
  State& state = step.state;
  if (answer.verb == Verb::Done) return begin_rally(step);
  if (answer.verb != Verb::Attack) return take_camp_news(step, answer);
  state.combat = combat_opened(step.setting, state, answer.piece, answer.target);
  state.stage = state.on_map ? Stage::Casualties : Stage::Circumstances;
  step.emit({.kind = Happening::Attacked});
}

void run_circumstances(const Step& step) {
  const Setting& setting = step.setting;
  const auto& parties = step.state.combat.parties;
  step.ask(step.state.active);
  step.question.source = Source::Fact;
  step.question.compound = true;
  for (const auto& [fact, value] : circumstances(setting, step.state)) {
    if (fact == kFacing) {
      for (const std::int8_t away : {0, 1}) step.offer({.verb = Verb::FacesAway, .value = away});
      continue;
    }
    const int friends = count_with(setting, step.state, setting.side(parties[fact].stand), Status::OnField) - 1;
    for (const std::int8_t count : ids<std::int8_t>(std::min(friends, kMaxFlankers) + 1))
      step.offer({.verb = Verb::Flankers, .row = static_cast<std::int8_t>(fact), .value = count});
  }
  step.offer({.verb = Verb::Fight});
}

void take_circumstance(const Step& step, const Answer& answer) {
  auto& parties = step.state.combat.parties;
  if (answer.verb == Verb::Flankers) parties[answer.row].flankers = answer.value;
  if (answer.verb == Verb::FacesAway) parties[Combat::kDefender].faces_away = answer.value == 1;
  if (answer.verb == Verb::Fight) step.state.stage = Stage::Casualties;
}

void run_casualties(const Step& step) {
  const Combat& combat = step.state.combat;
  const CasualtyFaces faces = casualty_faces(step.setting.rules, fighters_of(step.setting, combat), combat.roller);
  ask_combat_die(step);
  for (int casualties = kMostCasualties; casualties >= 0; --casualties) step.offer_faces(faces[casualties], casualties);
}

void take_casualties(const Step& step, const Answer& answer) {
  Combat& combat = step.state.combat;
  combat.parties[combat.roller].inflicted = answer.value;
  combat.parties[combat.roller].d100 = answer.face;
  if (pass_the_die(combat)) step.state.stage = Stage::Clash;
}

void run_clash(const Step& step) {
  ask_combat_die(step);
  for (int face = 1; face <= kD10; ++face) step.offer_faces(1, face);
}

void take_clash(const Step& step, const Answer& answer) {
  Combat& combat = step.state.combat;
  combat.parties[combat.roller].d10 = answer.value;
  if (!pass_the_die(combat)) return;
  if (const int winner = victor(step.setting, combat); winner != kNone) return settle_combat(step, winner);
  step.emit({.kind = Happening::Tied, .combat = combat});
  ++combat.ties;
}

}  // namespace

const StageRule kFightStage{run_fights, take_fight};
const StageRule kCircumstancesStage{run_circumstances, take_circumstance};
const StageRule kCasualtiesStage{run_casualties, take_casualties, "casualties inflicted"};
const StageRule kClashStage{run_clash, take_clash, "points on the d10s"};

void end_combat(State& state) {
  state.combat = {};
  state.stage = Stage::Fight;
}

}  // namespace adjutant::ancients

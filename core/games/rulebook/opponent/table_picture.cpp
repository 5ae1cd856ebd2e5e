#include "core/games/rulebook/field/aim.hpp"
#include "core/games/rulebook/field/standing.hpp"
#include "core/games/rulebook/opponent/table.hpp"
#include "core/games/rulebook/words/phrases.hpp"

namespace adjutant::rulebook {
namespace {

bool lets_units_move(const Rules& rules, const Phase& phase) {
  return phase.moves || std::ranges::any_of(phase.on_offer, [&](int action) {
           return rules.actions[action].moves_units || rules.actions[action].approach;
         });
}

/// One for each turn, counted from the moment that the enemy's first chance is over.
int enemy_moves(const Setting& setting, const State& view, int side) {
  const Rules& rules = setting.rules;
  const int order = side == view.first ? 1 : 0;
  const int first = index_where(rules.slots, [&](const Slot& slot) {
    return (slot.order == kNone || slot.order == order) && lets_units_move(rules, rules.phases[slot.phase]);
  });
  const int now = slot_of(rules, view);
  const bool mingled = rules.phases[view.phase].activation != Phase::Activation::All;
  return view.turn - (first < now || (first == now && (view.second || (mingled && view.turn > 1))) ? 0 : 1);
}

/// In cells. Where units move only by actions, each is taken to go a few.
void measure(Evaluator& evaluator, HolderId id, Survey::Unit& unit) {
  constexpr int kUsualPace = 3;
  const Rules& rules = evaluator.setting.rules;
  const Scope scope{evaluator.setting.roles_of(id)};
  unit.pace = 0;
  unit.pinnable = !unit.leader && !evaluator.holds(rules.grid.may_leave, scope);
  for (const Phase& phase : rules.phases) unit.pace += rules.grid.cells_in(evaluator.number(phase.moves, scope));
  if (std::ranges::none_of(rules.phases, [](const Phase& phase) { return static_cast<bool>(phase.moves); }))
    unit.pace = kUsualPace;
  for (const Action& action : rules.actions) {
    if (action.at != Action::At::Enemy || !evaluator.holds(action.by, scope)) continue;
    const int furthest = furthest_target(evaluator, action, id);
    unit.reach = std::max<double>(unit.reach, furthest == kMaxCells ? kUsualPace : furthest);
  }
}

Survey survey_of(const Setting& setting, const State& view, int seat, const Briefing& briefing) {
  constexpr int kBoldness = 50;
  Evaluator evaluator(setting, view);
  Survey survey = Survey::of(setting, briefing, seat);
  survey.turn = survey.round = view.turn;
  survey.go = slot_of(setting.rules, view) * (kMaxUnits + 2 * kMaxCommands + 1) + view.command + 1;
  survey.enemy_moves = enemy_moves(setting, view, seat);
  survey.boldness = kBoldness;
  survey.ahead = points_of(evaluator, seat) > points_of(evaluator, enemy_of(seat));
  std::vector<std::uint32_t> grounds;  // By unit, a bit for each that it may enter.
  for (const HolderId id : setting.unit_ids()) {
    Survey::Unit& unit = survey.units[id];
    unit.strength = view.holders[id].on_field() ? strength_of(setting, view, id) : 0;
    unit.awaited = view.holders[id].status == Status::Awaited;
    unit.facing = setting.profiles[id].faces ? setting.profiles[id].facing : kNone;
    measure(evaluator, id, unit);
    std::uint32_t& open = grounds.emplace_back();
    for (int place = 0; place < std::ssize(setting.rules.all_grounds); ++place)
      open |= may_enter(evaluator, id, setting.rules.all_grounds[place]) ? bit(place) : 0U;
  }
  for (std::size_t place = 0; place < setting.objective_cells.size(); ++place) {
    const std::vector<Cell>& cells = setting.objective_cells[place];
    survey.objectives.push_back(
        {setting.places[place].name, {cells.begin(), cells.end()}, view.objectives[place] != seat});
  }
  survey.add_awards(setting.awards, view.awards);
  survey.may_stand = [&setting, grounds](int unit, int cell) {
    return has_bit(grounds[unit], setting.terrain.grounds[cell]);
  };
  survey.distance = [&setting](int cells) { return measured(setting, cells * setting.rules.grid.size); };
  return survey;
}

/// Follows the fights and the moves that they force.
class Listener {
 public:
  Listener(const Setting& setting, const State& view, TableCommand& command)
      : setting_(setting), evaluator_(setting, view), command_(command) {}

  void hear(const Event& event) {
    const Survey& survey = command_.picture.survey;
    if (event.kind == Happening::GoEnded || event.kind == Happening::TokenDrawn ||
        (event.kind == Happening::CardDrawn && event.at.procedure == kNone))
      command_.go_ended();
    if (event.kind == Happening::Began) {
      fight_ = setting_.roles_of(event.who, event.other);
      if (setting_.side(event.who) != survey.side && !setting_.rules.actions[event.at.procedure].any_time)
        command_.go_ended();
      command_.entered(event.who, event.at.procedure, event.other);
      hear_fight(setting_.rules.actions[event.at.procedure]);
    }
    if (event.kind == Happening::Finished) fight_ = {};
    if (event.kind == Happening::Said && event.who != kNone && event.who < setting_.units()) hear_move(event);
  }

 private:
  void hear_fight(const Action& action) {
    if (action.at != Action::At::Enemy) return;
    Picture& picture = command_.picture;
    const int furthest = action.approach ? 1 : furthest_target(evaluator_, action, fight_.unit);
    if (furthest < kMaxCells) picture.fought(fight_.unit, fight_.target, 1, std::max(furthest, 1));
  }

  void hear_move(const Event& event) {
    const Step& step = setting_.rules.step(event.at);
    if (!step.move) return;
    const Roles roles = event.who == fight_.unit
                            ? fight_
                            : setting_.roles_of(event.who, event.who == fight_.target ? fight_.unit : HolderId{kNone});
    const HolderId mover = evaluator_.holder(step.by, {roles}, event.who);
    if (mover == kNone || mover >= setting_.units()) return;
    const int cells =
        std::max(setting_.rules.grid.cells_in(std::min(evaluator_.number(step.move, {roles}), kMostValue)), 1);
    const HolderId other = opponent_in(setting_, fight_, mover);
    if (step.way == Step::Way::Chosen) command_.marched(mover);
    if (Step::falls_back(step.way) || step.way == Step::Way::Nearer)
      command_.picture.fell_back(mover, Step::falls_back(step.way) ? cells : -cells,
                                 step.way == Step::Way::Home ? HolderId{kNone} : other);
  }

  const Setting& setting_;
  Evaluator evaluator_;
  TableCommand& command_;
  Roles fight_;
};

}  // namespace

TableCommand table_command(const Setting& setting, const State& view, int seat,
                           const Consultation<Event>& consultation) {
  TableCommand command(survey_of(setting, view, seat, consultation), consultation);
  Listener listener(setting, view, command);
  // A save may name any action.
  std::erase_if(command.picture.notes.orders,
                [&](const TableNotes::Order& order) { return order.action >= std::ssize(setting.rules.actions); });
  for (const Event& event : consultation.events) listener.hear(event);
  // By turns, each action is a go of its own.
  const bool acted =
      std::ranges::contains(command.picture.notes.orders, TableNotes::Order::Status::Done, &TableNotes::Order::status);
  if (acted && setting.rules.phases[view.phase].activation == Phase::Activation::Alternate && view.stack.empty())
    command.go_ended();
  return command;
}

State as_pictured(const Setting& setting, const State& view, const Picture& picture) {
  const Phase& phase = setting.rules.phases[view.phase];
  State state = view;
  state.on_map = true;
  for (const HolderId id : setting.unit_ids()) {
    const TableNotes::Guess& guess = picture.notes.guesses[id];
    Holder& holder = state.holders[id];
    holder.cell = Cell(guess.cell);
    holder.facing = static_cast<std::int8_t>(std::max(guess.facing, 0));
    holder.moved = static_cast<std::int16_t>(guess.moved);
    if (guess.moved == 0 || guess.moved_in != picture.survey.go || !phase.moves) continue;
    holder.origin = holder.cell;
    if (phase.is_limited()) holder.acted = std::max<std::int16_t>(holder.acted, 1);
  }
  find_occupants(setting, state);
  // A unit that moves ends up facing whoever is nearest.
  const Field field(setting, state);
  for (const HolderId id : setting.unit_ids()) {
    if (!picture.survey.units[id].own || state.holders[id].moved > 0)
      state.holders[id].facing = field.after_move(id, state.holders[id].cell).facing;
  }
  return state;
}

}  // namespace adjutant::rulebook

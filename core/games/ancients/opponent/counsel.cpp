// The computer at a table: it makes its own challenges, and plays its bound on its picture of the field.

#include "core/games/ancients/opponent/staff.hpp"
#include "core/games/ancients/play/step.hpp"
#include "core/opponent/table/table_command.hpp"

namespace adjutant::ancients {
namespace {

using Order = TableNotes::Order;

constexpr int kAttack = 0;

Survey survey_of(const Setting& setting, const State& view, const Briefing& briefing) {
  constexpr int kBoldness = 50;
  Survey survey = Survey::of(setting, briefing, view.active);
  survey.turn = view.turn;
  survey.round = (view.turn + 1) / 2;
  survey.enemy_moves = view.turn / 2;
  survey.boldness = kBoldness;
  survey.ahead = view.spendable() > view.sides[view.active].markers;
  survey.gridded = true;
  for (const StandId id : ids<StandId>(view.stands.size())) {
    Survey::Unit& unit = survey.units[id];
    // The general is a stand like any other.
    unit.leader = false;
    unit.strength = view.stands[id].on_field() ? 1 : 0;
    unit.awaited = !view.stands[id].on_field() && view.stands[id].status < Status::Destroyed;
    unit.facing = setting.type(id).mounted ? kNone : setting.armies[unit.side].forward;
    unit.pace = setting.type(id).move;
  }
  if (survey.map != nullptr) survey.objectives = {{"the enemy's camp", {setting.camp(view.passive())}, true}};
  survey.add_awards(setting.awards, view.awards);
  survey.distance = [](int cells) { return counted(cells, "square"); };
  return survey;
}

TableCommand table_command(const Setting& setting, const State& view, const Consultation<Event>& consultation) {
  TableCommand command(survey_of(setting, view, consultation), consultation);
  Picture& picture = command.picture;
  for (const Event& event : consultation.events) {
    const auto& [attacker, defender] = event.combat.parties;
    if (event.kind == Happening::Fought) {
      command.entered(attacker.stand, kAttack, defender.stand);
      picture.fought(attacker.stand, defender.stand, 1, 1);
    }
    if (picture.survey.map == nullptr) continue;
    const int side = setting.side(event.stand);
    if (event.kind == Happening::CampEntered) picture.put(event.stand, setting.camp(enemy_of(side)));
    if (event.kind != Happening::Returned) continue;
    picture.notes.guesses[event.stand].doubt = 1;
    picture.put(event.stand, picture.survey.nearest(picture.survey.centre(setting.camp(side)),
                                                    [&](int cell) { return picture.occupant(cell) == kNone; }));
  }
  return command;
}

/// Plays the bound on the pictured map as the colonel would, with no reactions and no dice.
class Rehearsal {
 public:
  Rehearsal(const Setting& setting, const State& view, const Briefing& briefing, Draft& draft)
      : setting_(setting),
        draft_(draft),
        state_(view),
        staff_(setting),
        player_(briefing.player),
        generator_(briefing.generator) {
    state_.on_map = true;
    for (const StandId id : ids<StandId>(state_.stands.size())) {
      const TableNotes::Guess& guess = draft.picture.notes.guesses[id];
      state_.stands[id].square = Square(state_.stands[id].on_field() ? guess.cell : kNone);
      state_.stands[id].facing = static_cast<std::int8_t>(std::max(guess.facing, 0));
    }
    begin_moves({setting_, state_, question_, nullptr});
    // The pips were rolled at the table.
    if (state_.stage == Stage::Pips) state_.pips = view.pips;
    state_.stage = Stage::Move;
    Ancients::resume(setting_, state_, question_, nullptr);
  }

  bool step() {
    if (state_.stage < Stage::Move || state_.stage > Stage::Fight || state_.turn != draft_.picture.survey.turn)
      return true;
    Question open = question_;
    std::erase_if(open.options, [&](const Answer& option) { return !is_open(option); });
    if (open.options.empty()) return true;
    const Answer answer = open.options[option_as(player_, staff_, state_, open, generator_)];
    if (answer.verb == Verb::Attack) {
      draft_.act(answer.piece, kAttack, answer.target);
      state_.stands[answer.piece].attacked = true;
      Ancients::resume(setting_, state_, question_, nullptr);
      return false;
    }
    if (state_.stage == Stage::Fight) return true;
    if (answer.verb != Verb::Done)
      draft_.move(answer.piece, answer.square, setting_.type(answer.piece).mounted ? kNone : answer.facing);
    Ancients::apply(setting_, state_, question_, answer, nullptr);
    return false;
  }

 private:
  [[nodiscard]] bool is_open(const Answer& option) const {
    if (option.verb == Verb::Attack) return draft_.may_do(option.piece, kAttack, option.target);
    return option.verb == Verb::Done || (state_.stage == Stage::Move && option.verb != Verb::Advance &&
                                         draft_.may_move(option.piece, option.square));
  }

  const Setting& setting_;
  Draft& draft_;
  State state_;
  Question question_;
  Staff staff_;
  Player player_;
  Generator generator_;
};

Counsel give_orders(const Setting& setting, const State& view, const Question& question,
                    const Consultation<Event>& consultation) {
  const TableCommand command = table_command(setting, view, consultation);
  const auto place_of = [question](const Answer& answer) { return option_of(question, answer); };
  const Briefing& briefing = consultation;
  const auto rehearse = [&setting, view, briefing](Draft& draft) -> std::function<bool()> {
    if (draft.picture.survey.map != nullptr)
      return [rehearsal = std::make_shared<Rehearsal>(setting, view, briefing, draft)] { return rehearsal->step(); };
    draft_plainly(draft, false, [&](int unit, int target, double /*cells*/) {
      return std::pair(kAttack, 1.0 * setting.type(StandId(unit)).value / setting.type(StandId(target)).value);
    });
    return [] { return true; };
  };
  return command.lead({.rehearse = rehearse,
                       .option =
                           [=](const Order& order) {
                             return place_of({.verb = Verb::Attack,
                                              .piece = StandId(order.unit),
                                              .target = StandId(std::max(order.target, 0))});
                           },
                       .deed = [units = command.picture.survey.units](
                                   const Order& order) { return "attack " + units[std::max(order.target, 0)].name; },
                       .done = place_of({})});
}

}  // namespace

Counsel Ancients::counsel(const Setting& setting, const View& view, const Question& question,
                          const Consultation<Event>& consultation) {
  if (question.topic == Stage::Challenge || question.topic == Stage::Losses) {
    Staff staff(setting);
    Generator generator = consultation.generator;
    const int option = option_as(consultation.player, staff, view, question, generator);
    return {.option = option,
            .intention = consultation.player == Player::Person ? staff.reason(view, question, option) : ""};
  }
  if (question.topic != Stage::Fight) return {};
  if (consultation.player == Player::Person)
    return {.intention = "Gang up on one stand at a time, and attack only stands of no higher value."};
  return give_orders(setting, view, question, consultation);
}

}  // namespace adjutant::ancients

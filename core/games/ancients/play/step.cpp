#include "core/games/ancients/play/step.hpp"

namespace adjutant::ancients {

void Step::emit(Event event, int side) const {
  if (events == nullptr) return;
  event.turn = state.turn;
  event.side = side == kNone ? state.active : side;
  events->push_back(event);
}

void Step::ask(int seat) const {
  question.topic = state.stage;
  question.seat = seat;
}

void Step::ask_die(int seat, int unit, int repeat) const {
  ask(seat);
  question.source = Source::Dice;
  question.thrown = state.next_throw;
  // A refight needs only the difference between two throws, and 0 stands for none.
  question.dice_thrown = static_cast<int>(question.thrown) + 1;

  question.key = {.turn = state.turn, .purpose = static_cast<int>(state.stage), .unit = unit, .repeat = repeat};
}

void Step::offer_faces(int faces, int outcome) const {
  if (faces == 0) return;
  offer({.verb = Verb::Roll, .value = static_cast<std::int8_t>(outcome)});
  question.faces.push_back(faces);
  question.yields.push_back(static_cast<std::int8_t>(outcome));
}

void Step::add_markers(int side, int markers) const {
  auto& box = state.sides[side].markers;
  box = static_cast<std::int16_t>(std::min(box + markers, kMaxMarkers));
}

void Step::take_off(StandId stand, Status status) const {
  state.stands[stand] = {.status = status};
  StandId& holder = state.sides[enemy_of(setting.side(stand))].camp_holder;
  if (holder == stand) holder = kNone;
}

}  // namespace adjutant::ancients

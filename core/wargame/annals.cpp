#include "core/wargame/annals.hpp"

#include <ranges>

namespace adjutant {

Deed& Annals::add(Deed::Kind kind, int unit, int cell, int other, int amount) {
  return history.deeds.emplace_back(kind, turn, unit == kNone ? kNone : history.muster[unit].side, unit, other, amount,
                                    cell);
}

void Annals::lose(int unit, int amount, int by, int cell, bool destroyed) {
  if (amount > 0) add(Deed::Kind::Lost, unit, cell, by, amount);
  if (destroyed) add(Deed::Kind::Destroyed, unit, cell, by);
}

void Annals::take_back(int side, int unit, int amount) {
  if (amount <= 0) return;
  for (Deed& deed : history.deeds | std::views::reverse) {
    if (deed.kind != Deed::Kind::Lost || deed.side != side || deed.unit != unit) continue;
    const int spared = std::min(amount, deed.amount);
    deed.amount -= spared;
    amount -= spared;
  }
  std::erase_if(history.deeds, [&](const Deed& deed) {
    return deed.unit == unit &&
           (deed.kind == Deed::Kind::Destroyed || (deed.kind == Deed::Kind::Lost && deed.amount == 0));
  });
}

Deed& Annals::occur(int side, std::string sentence) {
  return history.deeds.emplace_back(Deed{.turn = turn, .side = side, .text = std::move(sentence)});
}

void Annals::hear(const CommonEvent& event) {
  using enum CommonEvent::Kind;
  const std::string& story = background_.weathers[event.weather].story;
  if ((event.kind == WeatherChanged || event.kind == WeatherCorrected) && !story.empty()) occur(kNone, story);
  if (event.kind == Arrived) add(Deed::Kind::Arrived, event.unit, event.cell);
  if (event.kind == Restored) take_back(history.muster[event.unit].side, event.unit, event.amount);
  if (event.kind == Lost) lose(event.unit, event.amount, kNone, event.cell, false);
  if (event.kind == Exited)
    occur(event.side,
          fmt::format("{} got away by {}.", capitalised(history.muster[event.unit].name), awards_[event.which].name));
  if ((event.kind != AwardGained && event.kind != AwardLost) || awards_[event.which].kind != ObjectiveKind::Hold)
    return;
  Deed& deed = add(event.kind == AwardGained ? Deed::Kind::Gained : Deed::Kind::GaveUp, kNone);
  deed.side = int{event.side};
  deed.text = awards_[event.which].name;
}

}  // namespace adjutant

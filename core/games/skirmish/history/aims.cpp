#include "core/games/skirmish/history/aims.hpp"

#include "core/games/skirmish/words/phrases.hpp"

namespace adjutant::skirmish {

Deed& add_deed(Annals& annals, const Event& event, Deed::Kind kind, int unit) {
  Deed& deed = annals.add(kind, unit, event.from);
  deed.side = event.side;
  return deed;
}

void add_occurrence(Annals& annals, const Event& event, std::string sentence) {
  annals.occur(event.side, std::move(sentence)).cell = event.from;
}

int unit_of(const Setting& setting, const Who& who) {
  if (std::ranges::count(setting.roster, who.band, &Unit::band) != 1) return kNone;
  return static_cast<int>(std::ranges::find(setting.roster, who.band, &Unit::band) - setting.roster.begin());
}

std::string some_of(const Setting& setting, const Event& event) {
  static constexpr std::array kNumbers{"None", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"};
  return fmt::format("{} of {}", event.men < std::ssize(kNumbers) ? kNumbers[event.men] : fmt::to_string(event.men),
                     with_the(name_of(setting, {.band = event.who.band})));
}

Aims::Aims(const Setting& setting) : setting_(setting) {
  for (const ChargeRules& charge : setting.charges) {
    const auto guard = std::ranges::find(setting.roster, charge.start, &Unit::start);
    const bool held = guard != setting.roster.end() && guard->arrives == 0;
    prizes_.push_back({charge.start, held ? guard->side : kNone});
  }
}

void Aims::tell(const Event& event, int unit, Annals& annals) {
  if (event.charge != kNone && event.to != kNone) prizes_[event.charge].cell = event.to;
  if (event.side == kNone) return;
  if (event.kind == Happening::Ended) return tell_ending(event, annals);
  if (event.kind == Happening::CameHome)
    return add_occurrence(annals, event,
                          fmt::format("{} reached {}.", some_of(setting_, event), goal_place(setting_, event.side)));
  follow_charges(event, unit, annals);
  const int holder = 1 - event.side;
  const bool enters = event.kind == Happening::Moved && setting_.side(holder).goal == Goal::Hold &&
                      setting_.objectives.covers(event.to, holder);
  if (enters && !std::exchange(broke_in_[event.side], true))
    add_occurrence(annals, event,
                   fmt::format("{} broke into {}.", some_of(setting_, event), goal_place(setting_, holder)));
}

void Aims::follow_charges(const Event& event, int unit, Annals& annals) {
  const bool retreats = event.kind == Happening::FellBack || event.kind == Happening::Ran;
  const bool leaves = (retreats && event.to != event.from) || event.kind == Happening::Fled ||
                      (event.kind == Happening::Lost && event.total == 0);
  const bool comes = retreats || event.kind == Happening::Moved || event.kind == Happening::Common;
  for (int charge = 0; Prize& prize : prizes_) {
    const std::string name = charge_name(setting_, charge++);
    if (prize.cell == kNone) continue;
    if (leaves && event.from == prize.cell && prize.side == event.side) {
      prize.side = kNone;
      add_deed(annals, event, Deed::Kind::GaveUp, unit).text = name;
    } else if (comes && event.to == prize.cell && prize.side != event.side) {
      prize.side = event.side;
      add_deed(annals, event, Deed::Kind::Gained, unit).text = name;
      annals.history.deeds.back().cell = prize.cell;
    }
  }
}

void Aims::tell_ending(const Event& event, Annals& annals) const {
  const int side = event.side;
  if (event.ending == Ending::Taken)
    add_deed(annals, event, Deed::Kind::Gained, kNone).text = goal_place(setting_, 1 - side);
  if (event.ending == Ending::Delivered) {
    add_occurrence(annals, event,
                   fmt::format("{} brought {} to {}.", capitalised(with_the(side_name(setting_, side))),
                               charge_name(setting_, setting_.forces[side].charge), goal_place(setting_, side)));
  }
  if (event.ending != Ending::Outlasted) return;
  add_occurrence(annals, event,
                 setting_.side(side).goal == Goal::Hold
                     ? fmt::format("The relief came, and {} still held.", goal_place(setting_, side))
                     : fmt::format("Time ran out for {}.", with_the(side_name(setting_, 1 - side))));
}

}  // namespace adjutant::skirmish

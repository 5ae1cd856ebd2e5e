#include "core/skirmish/history/annals.hpp"

#include "core/skirmish/words/phrases.hpp"

namespace adjutant::skirmish {

Deed& Annals::add(const Event& event, Deed::Kind kind, int unit) {
  deeds.push_back({.kind = kind, .turn = event.turn, .side = event.side, .unit = unit, .cell = event.from});
  return deeds.back();
}

void Annals::add_loss(const Event& event, int unit, int men, int foe, bool the_last) {
  add(event, Deed::Kind::Lost, unit).other = foe;
  deeds.back().amount = men;
  if (the_last) add(event, Deed::Kind::Destroyed, unit).other = foe;
}

void Annals::retract(int side, int unit, int men) {
  if (men <= 0) return;
  for (Deed& deed : deeds | std::views::reverse) {
    if (deed.kind != Deed::Kind::Lost || deed.side != side || deed.unit != unit) continue;
    const int spared = std::min(men, deed.amount);
    deed.amount -= spared;
    men -= spared;
  }
  std::erase_if(deeds, [&](const Deed& deed) {
    return deed.unit == unit &&
           (deed.kind == Deed::Kind::Destroyed || (deed.kind == Deed::Kind::Lost && deed.amount == 0));
  });
}

void Annals::occur(const Event& event, std::string sentence) {
  add(event, Deed::Kind::Occurrence, kNone).text = std::move(sentence);
}

int unit_of(const Setting& setting, const Who& who) {
  if (std::ranges::count(setting.units, who.band, &Unit::band) != 1) return kNone;
  return static_cast<int>(std::ranges::find(setting.units, who.band, &Unit::band) - setting.units.begin());
}

std::string some_of(const Setting& setting, const Event& event) {
  static constexpr std::array kNumbers{"None", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"};
  return fmt::format("{} of {}", event.men < std::ssize(kNumbers) ? kNumbers[event.men] : fmt::to_string(event.men),
                     with_the(name_of(setting, {.band = event.who.band})));
}

Aims::Aims(const Setting& setting) : setting_(setting) {
  for (const ChargeRules& charge : setting.charges) {
    const auto guard = std::ranges::find(setting.units, charge.start, &Unit::start);
    const bool held = guard != setting.units.end() && guard->arrives == 0;
    prizes_.push_back({charge.start, held ? guard->side : kNone});
  }
}

void Aims::tell(const Event& event, int unit, Annals& annals) {
  if (event.charge != kNone && event.to != kNone) prizes_[event.charge].cell = event.to;
  if (event.side == kNone) return;
  if (event.kind == Happening::Ended) return tell_ending(event, annals);
  if (event.kind == Happening::CameHome)
    return annals.occur(event,
                        fmt::format("{} reached {}.", some_of(setting_, event), goal_place(setting_, event.side)));
  follow_charges(event, unit, annals);
  const int holder = 1 - event.side;
  const bool enters = event.kind == Happening::Moved && event.to != kNone && setting_.side(holder).goal == Goal::Hold &&
                      setting_.forces[holder].goal_cells[event.to];
  if (enters && !std::exchange(broke_in_[event.side], true))
    annals.occur(event, fmt::format("{} broke into {}.", some_of(setting_, event), goal_place(setting_, holder)));
}

void Aims::follow_charges(const Event& event, int unit, Annals& annals) {
  const bool retreats = event.kind == Happening::FellBack || event.kind == Happening::Ran;
  const bool leaves = (retreats && event.to != event.from) || event.kind == Happening::Fled ||
                      (event.kind == Happening::Lost && event.total == 0);
  const bool comes = retreats || event.kind == Happening::Moved || event.kind == Happening::Arrived;
  for (int charge = 0; Prize& prize : prizes_) {
    const std::string name = charge_name(setting_, charge++);
    if (prize.cell == kNone) continue;
    if (leaves && event.from == prize.cell && prize.side == event.side) {
      prize.side = kNone;
      annals.add(event, Deed::Kind::GaveUp, unit).text = name;
    } else if (comes && event.to == prize.cell && prize.side != event.side) {
      prize.side = event.side;
      annals.add(event, Deed::Kind::Gained, unit).text = name;
      annals.deeds.back().cell = prize.cell;
    }
  }
}

void Aims::tell_ending(const Event& event, Annals& annals) const {
  const int side = event.side;
  if (event.ending == Ending::Taken) annals.add(event, Deed::Kind::Gained, kNone).text = goal_place(setting_, 1 - side);
  if (event.ending == Ending::Delivered) {
    annals.occur(event, fmt::format("{} brought {} to {}.", capitalised(with_the(side_name(setting_, side))),
                                    charge_name(setting_, setting_.forces[side].charge), goal_place(setting_, side)));
  }
  if (event.ending != Ending::Outlasted) return;
  annals.occur(event, setting_.side(side).goal == Goal::Hold
                          ? fmt::format("The relief came, and {} still held.", goal_place(setting_, side))
                          : fmt::format("Time ran out for {}.", with_the(side_name(setting_, 1 - side))));
}

}  // namespace adjutant::skirmish

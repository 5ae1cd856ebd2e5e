#include "core/games/skirmish/field/ledger.hpp"

namespace adjutant::skirmish {
namespace {

using Line = Ledger::Line;

/// The unit for which `count` is the greatest share of its size; kNone if that is never above 0.
int greatest_share(const Setting& setting, const std::function<int(const Unit&, int)>& count) {
  int best = kNone;
  int most = 0;
  for (int index = 0; const Unit& unit : setting.roster) {
    const int men = count(unit, index);
    if (men > 0 && (best == kNone || men * setting.roster[best].strength > most * unit.strength)) {
      best = index;
      most = men;
    }
    ++index;
  }
  return best;
}

bool is_kin(const Setting& setting, const Unit& unit, int band) {
  return unit.is_kin(setting.bands[band].side, setting.bands[band].troop);
}

void enlist(Ledger& ledger, const Setting& setting, int unit, int band) {
  ++(setting.roster[unit].band == band ? ledger.lines[unit].own : ledger.lines[unit].away);
}

void restore(Ledger& ledger, const Setting& setting, int band) {
  const auto lost = [&](const Unit& unit, int index) { return unit.strength - ledger.left(setting, index); };
  int found =
      greatest_share(setting, [&](const Unit& unit, int index) { return unit.band == band ? lost(unit, index) : 0; });
  if (found == kNone) {
    found = greatest_share(setting,
                           [&](const Unit& unit, int at) { return unit.band == band ? ledger.lines[at].home : 0; });
    if (found != kNone) --ledger.lines[found].home;
  }
  if (found == kNone)
    found = greatest_share(setting,
                           [&](const Unit& unit, int at) { return is_kin(setting, unit, band) ? lost(unit, at) : 0; });
  if (found == kNone) found = greatest_share(setting, [&](const Unit& unit, int) { return unit.band == band ? 1 : 0; });
  enlist(ledger, setting, found, band);
}

}  // namespace

Ledger Ledger::opening(const Setting& setting) {
  Ledger ledger;
  for (const Unit& unit : setting.roster)
    ledger.lines.push_back(unit.arrives > 0 ? Line{.due = true}
                                            : Line{.own = static_cast<std::int16_t>(unit.strength)});
  return ledger;
}

int Ledger::left(const Setting& setting, int unit) const {
  const Line& line = lines[unit];
  return line.own + line.away + line.home + (line.due ? setting.roster[unit].strength : 0);
}

int Ledger::left_in_army(const Setting& setting, int side) const {
  int men = 0;
  for (int unit = 0; unit < lines.size(); ++unit) men += setting.roster[unit].side == side ? left(setting, unit) : 0;
  return men;
}

int Ledger::home(const Setting& setting, int side) const {
  int men = 0;
  for (int unit = 0; unit < lines.size(); ++unit) men += setting.roster[unit].side == side ? lines[unit].home : 0;
  return men;
}

int Ledger::missing(const Setting& setting, int band) const {
  int men = 0;
  for (int index = 0; const Unit& unit : setting.roster) {
    if (is_kin(setting, unit, band)) men += unit.strength - left(setting, index);
    if (unit.band == band) men += lines[index].home;
    ++index;
  }
  return std::max(men, 0);
}

int Ledger::strike(const Setting& setting, int band) {
  const int own =
      greatest_share(setting, [&](const Unit& unit, int at) { return unit.band == band ? lines[at].own : 0; });
  if (own != kNone) {
    --lines[own].own;
    return own;
  }
  const int guest = greatest_share(
      setting, [&](const Unit& unit, int at) { return is_kin(setting, unit, band) ? lines[at].away : 0; });
  if (guest != kNone) --lines[guest].away;
  return guest;
}

void Ledger::send_home(const Setting& setting, int band, int men) {
  for (; men > 0; --men) {
    if (const int unit = strike(setting, band); unit != kNone) ++lines[unit].home;
  }
}

void Ledger::transfer(const Setting& setting, int from, int to, int men) {
  for (; men > 0 && from != to; --men) {
    if (const int unit = strike(setting, from); unit != kNone) enlist(*this, setting, unit, to);
  }
}

void Ledger::arrive(int unit, int men) {
  lines[unit].due = false;
  lines[unit].own = static_cast<std::int16_t>(lines[unit].own + men);
}

void Ledger::amend(const Setting& setting, int band, int men) {
  for (; men < 0; ++men) strike(setting, band);
  for (; men > 0; --men) restore(*this, setting, band);
}

void Ledger::amend_home(const Setting& setting, int side, int men) {
  const auto at_home = [&](const Unit& unit, int index) { return unit.side == side ? lines[index].home : 0; };
  // The 1 is for when none are lost: then some unit had more men than the scenario says.
  const auto lost = [&](const Unit& unit, int index) {
    return unit.side == side ? 1 + 2 * kMaxMen * std::max(unit.strength - left(setting, index), 0) : 0;
  };
  while (home(setting, side) > men) --lines[greatest_share(setting, at_home)].home;
  while (home(setting, side) < men) ++lines[greatest_share(setting, lost)].home;
}

}  // namespace adjutant::skirmish

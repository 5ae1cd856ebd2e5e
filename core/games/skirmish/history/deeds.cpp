// A battle's events as the assessor wants them: by the scenario's own groups, whatever names the men fought under.

#include "core/games/skirmish/field/situation.hpp"
#include "core/games/skirmish/field/throws.hpp"
#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/history/aims.hpp"

namespace adjutant::skirmish {
namespace {

/// The scene shows groups as they now stand, so the units' strengths come from the ledger.
void complete_muster(const Setting& setting, const State& state, History& history) {
  std::vector<Muster>& muster = history.muster;
  if (setting.counts_heads())
    history.measures.caveat = "Only head-counts were kept, so the losses are shared among the groups by size.";
  for (int unit = 0; Muster& line : muster) {
    line.left = state.ledger.left(setting, unit++);
    // A correction can show that it had more men than the scenario says.
    line.started = std::max(line.started, line.left);
  }
  for (int side = 0; side < kSides; ++side) {
    if (setting.forces[side].officer_in_muster == kNone) continue;
    const bool lost = state.officer_lost[side] || (!Situation{setting, state}.has_men(side) && state.home[side] == 0);
    muster.push_back({.name = setting.forces[side].officer,
                      .type = "Officer",
                      .seat = side,
                      .side = side,
                      .leader = true,
                      .started = 1,
                      .left = lost ? 0 : 1});
  }
}

class DeedReader {
 public:
  DeedReader(const Setting& setting, Annals& annals)
      : setting_(setting), ledger_(Ledger::opening(setting)), annals_(annals), aims_(setting) {}

  void tell(const Event& event) {
    annals_.turn = event.turn;
    if (event.kind == Happening::Common) return tell_common(event.common);
    const int unit = unit_in(event.who);
    if (event.kind == Happening::Began || event.kind == Happening::TurnBegan) foes_ = {kNone, kNone};
    if (event.kind != Happening::Saved && event.kind != Happening::Lost) drowning_ = event.kind == Happening::Crossed;
    if (event.kind == Happening::Aside) {
      add_occurrence(annals_, event, Skirmish::narrate(setting_, {&event, 1}).reports.at(0).text);
    } else if (event.kind == Happening::Corrected) {
      tell_correction(event);
    } else if (event.kind == Happening::Fired || event.kind == Happening::Fought) {
      tell_clash(event);
    } else if (event.who.band != kNone && event.side != kNone) {
      tell_fortune(event, unit);
    }
    aims_.tell(event, unit, annals_);
  }

 private:
  /// Once a group's own men are gone, its deeds are those of the men who had joined it.
  [[nodiscard]] int unit_in(const Who& who) const {
    const int named = unit_of(setting_, who);
    if (named == kNone || ledger_.lines[named].own > 0) return named;
    const int guest = Ledger(ledger_).strike(setting_, who.band);
    return guest == kNone ? named : guest;
  }

  void tell_common(const CommonEvent& event) {
    annals_.hear(event);
    if (event.kind != CommonEvent::Kind::Arrived) return;
    ledger_.arrive(event.unit, std::min(event.amount, kMaxMen));
    // They may come on where a charge stands.
    aims_.tell({.kind = Happening::Common,
                .side = setting_.roster[event.unit].side,
                .to = Cell(setting_.starts_on_map() ? event.cell : kNone)},
               event.unit, annals_);
  }

  void tell_clash(const Event& event) {
    if (event.side == kNone) return;
    foes_[event.side] = unit_in(event.other);
    foes_[1 - event.side] = unit_in(event.who);
    Deed& deed = add_deed(annals_, event, event.kind == Happening::Fired ? Deed::Kind::Fired : Deed::Kind::Charged,
                          foes_[1 - event.side]);
    deed.other = foes_[event.side];
    deed.cell = event.to;
  }

  /// What befalls one group.
  void tell_fortune(const Event& event, int unit) {
    const int foe = foes_[event.side];
    switch (event.kind) {
      case Happening::Lost:
        if (drowning_ && event.men > 0)
          add_occurrence(annals_, event,
                         format_either(event.men == 1, "{} was swept away at a crossing.",
                                       "{} were swept away at a crossing.", some_of(setting_, event)));
        return tell_loss(event, foe);
      case Happening::Fled:
        add_occurrence(annals_, event, fmt::format("{} ran from the field.", some_of(setting_, event)));
        tell_loss(event, kNone);
        break;
      case Happening::Officer:
        if (event.tally.result() == 1) tell_officer(event, foe);
        break;
      case Happening::Morale:
      case Happening::FellBack:
        // On a map the men may prove to have no room, so that is told when they move.
        if (event.scale || event.kind == Happening::FellBack)
          add_deed(annals_, event, Deed::Kind::FellBack, unit).other = foe;
        break;
      case Happening::Cornered:
      case Happening::Routed:
        add_deed(annals_, event, Deed::Kind::Routed, unit);
        break;
      case Happening::Rallied:
        if (keeps_order(setting_.rules, event.tally.result())) add_deed(annals_, event, Deed::Kind::Rallied, unit);
        break;
      case Happening::Joined:
      case Happening::Regrouped:
        if (event.other.band != kNone) ledger_.transfer(setting_, event.who.band, event.other.band, event.men);
        break;
      case Happening::CameHome:
        ledger_.send_home(setting_, event.who.band, event.men);
        break;

      default:
        break;
    }
  }

  void tell_correction(const Event& event) {
    if (event.side == kNone) return;
    if (event.fact == Fact::Score) ledger_.amend_home(setting_, event.side, event.men);
    if (event.who.band == kNone) return;
    if (event.fact == Fact::Strength) amend(event);
    if (event.fact == Fact::Loss) tell_loss(event, kNone);
    if (event.fact == Fact::Officer) event.officer ? spare_officer(event.side) : tell_officer(event, kNone);
  }

  /// Men whom a correction brings back were never lost, so the latest tellings of it are taken out.
  void amend(const Event& event) {
    const Ledger before = ledger_;
    ledger_.amend(setting_, event.who.band, event.men - event.total);
    for (int unit = 0; unit < ledger_.lines.size(); ++unit) {
      annals_.take_back(event.side, unit_of(setting_, event.who) == kNone ? kNone : unit,
                        ledger_.left(setting_, unit) - before.left(setting_, unit));
    }
    if (event.officer) spare_officer(event.side);
  }

  void spare_officer(int side) {
    if (std::exchange(officer_told_[side], false)) annals_.take_back(side, setting_.forces[side].officer_in_muster, 1);
  }

  void tell_loss(const Event& event, int foe) {
    std::vector<int> fallen(setting_.roster.size());
    for (int man = 0; man < event.men; ++man) {
      if (const int unit = ledger_.strike(setting_, event.who.band); unit != kNone) ++fallen[unit];
    }
    // The ledger's share of a head-count's loss is book-keeping, and no part of the story.
    if (unit_of(setting_, event.who) == kNone) {
      if (event.men > 0) annals_.add(Deed::Kind::Lost, kNone, event.from, foe, event.men).side = event.side;
    } else {
      for (int unit = 0; unit < std::ssize(fallen); ++unit) {
        if (fallen[unit] > 0) annals_.lose(unit, fallen[unit], foe, event.from, ledger_.left(setting_, unit) == 0);
      }
    }
    if (event.officer || ledger_.left_in_army(setting_, event.side) == 0) tell_officer(event, foe);
  }

  void tell_officer(const Event& event, int foe) {
    const int officer = setting_.forces[event.side].officer_in_muster;
    if (officer != kNone && !std::exchange(officer_told_[event.side], true))
      annals_.lose(officer, 1, foe, event.from, true);
  }

  const Setting& setting_;
  Ledger ledger_;
  Annals& annals_;
  Aims aims_;
  std::array<int, kSides> foes_{kNone, kNone};  ///< By side: the unit that it is fighting.
  std::array<bool, kSides> officer_told_{};
  bool drowning_ = false;
};

}  // namespace

void Skirmish::history(const Setting& setting, const State& state, std::span<const Event> events, Annals& annals) {
  complete_muster(setting, state, annals.history);
  DeedReader reader(setting, annals);
  // A correction can take an ending back, and only one that stands is told.
  const Event* last_word = nullptr;
  for (const Event& event : events) {
    if (event.kind == Happening::Ended || event.fact == Fact::Ending) last_word = &event;
  }
  for (const Event& event : events) {
    if (event.kind != Happening::Ended || &event == last_word) reader.tell(event);
  }
}

}  // namespace adjutant::skirmish

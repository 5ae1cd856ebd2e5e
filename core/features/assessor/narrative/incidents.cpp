#include "core/features/assessor/narrative/incidents.hpp"

#include <algorithm>

#include "core/base/text.hpp"

namespace adjutant::assessor {
namespace {

using Kind = Incident::Kind;
using Manner = Incident::Manner;
using Fate = Incident::Fate;

Fate fate_in(const Deed& deed) {
  if (deed.kind == Deed::Kind::Destroyed) return Fate::Destroyed;
  if (deed.kind == Deed::Kind::Routed) return Fate::Routed;
  return deed.kind == Deed::Kind::FellBack ? Fate::FellBack : Fate::Stood;
}

class IncidentFinder {
 public:
  explicit IncidentFinder(const Record& record) : record_(record) {}

  std::vector<Incident> read() {
    for (const Deed& deed : record_.history.deeds) {
      if (attack_ != nullptr && deed.turn != attack_->turn) begin(nullptr);
      take(deed);
    }
    begin(nullptr);
    return std::move(incidents_);
  }

 private:
  void take(const Deed& deed) {
    switch (deed.kind) {
      case Deed::Kind::Fired:
      case Deed::Kind::Charged:
        return begin(&deed);
      case Deed::Kind::Advanced:
        for (std::size_t index = first_; index < incidents_.size(); ++index)
          incidents_[index].advanced |= incidents_[index].actor == deed.unit;
        return;
      case Deed::Kind::Rallied:
        return add(Kind::Rallied, deed);
      case Deed::Kind::Arrived:
        return add(Kind::Arrived, deed);
      case Deed::Kind::Gained:
        return add(Kind::Gained, deed);
      case Deed::Kind::GaveUp:
        return add(Kind::GaveUp, deed);
      case Deed::Kind::Occurrence:
        // Whatever befalls a unit after it has fallen back, and after other news, is no part of that combat.
        if (first_ < incidents_.size() && incidents_.back().fate == Fate::FellBack) begin(nullptr);
        return add(Kind::Occurrence, deed);
      default:
        if (deed.side != kNone) add_harm(deed);
    }
  }

  /// Closes the combat before. Where both sides were hurt, it is told from the side that came off better.
  void begin(const Deed* attack) {
    for (std::size_t one = first_; one < incidents_.size(); ++one) {
      for (std::size_t other = one + 1; other < incidents_.size(); ++other) {
        Incident& kept = incidents_[one];
        Incident& answer = incidents_[other];
        const bool exchange = kept.kind == Kind::Blow && answer.kind == Kind::Blow && kept.side != answer.side &&
                              kept.actor == answer.victim && kept.victim == answer.actor &&
                              kept.manner != Manner::NoCombat && answer.manner != Manner::NoCombat;
        if (!exchange || (kept.destroys() && answer.destroys())) continue;
        if (std::pair(answer.fate, answer.dealt) > std::pair(kept.fate, kept.dealt)) std::swap(kept, answer);
        kept.taken = answer.dealt;
        incidents_.erase(incidents_.begin() + static_cast<std::ptrdiff_t>(other));
        break;
      }
    }
    attack_ = attack;
    first_ = incidents_.size();
  }

  void add(Kind kind, const Deed& deed) {
    if (kind != Kind::Occurrence && deed.side == kNone) return;
    if ((kind == Kind::Arrived || kind == Kind::Rallied) && deed.unit != kNone && !incidents_.empty()) {
      Incident& last = incidents_.back();
      if (last.kind == kind && last.turn == deed.turn && last.side == deed.side) {
        if (last.actor != deed.unit && !std::ranges::contains(last.companions, deed.unit))
          last.companions.push_back(deed.unit);
        return;
      }
    }
    Incident incident{
        .kind = kind, .turn = deed.turn, .side = deed.side, .cell = deed.cell, .actor = deed.unit, .text = deed.text};
    if (kind == Kind::GaveUp) {
      const auto ended_it = [&](const Incident& other) {
        return other.destroys() && other.victim == deed.unit && other.turn == deed.turn;
      };
      if (std::ranges::any_of(incidents_, ended_it)) return;
      incident.side = enemy_of(deed.side);
      std::swap(incident.actor, incident.victim);
    }
    incident.again = std::ranges::any_of(incidents_, [&](const Incident& other) {
      return other.kind == kind && other.side == incident.side && other.text == incident.text;
    });
    incidents_.push_back(std::move(incident));
  }

  /// The blow that a deed would be by itself.
  [[nodiscard]] Incident blow_of(const Deed& deed) const {
    Incident blow{
        .turn = deed.turn, .side = enemy_of(deed.side), .cell = deed.cell, .actor = deed.other, .victim = deed.unit};
    if (attack_ == nullptr) return blow;
    const bool attacking = deed.side == attack_->side;
    const int own = attacking ? attack_->unit : attack_->other;
    const int foe = attacking ? attack_->other : attack_->unit;
    const bool caused = deed.other != kNone || foe == kNone || deed.kind == Deed::Kind::Routed;
    if (!caused || (deed.unit != own && own != kNone && !record_.is_leader(deed.unit))) return blow;
    blow.manner = is_fire(record_, *attack_) ? Manner::Fire : Manner::Charge;
    if (attacking) blow.manner = Manner::Repulse;
    if (blow.actor == kNone) blow.actor = foe;
    if (blow.cell == kNone) blow.cell = attack_->cell;
    if (deed.unit != own && record_.is_leader(deed.unit)) blow.third = own;
    return blow;
  }

  void add_harm(const Deed& deed) {
    Incident blow = blow_of(deed);
    if (record_.is_leader(deed.unit)) {
      // What else befalls a leader is told only if he fought in person.
      const bool fell = deed.kind == Deed::Kind::Destroyed;
      if (!fell && (deed.kind == Deed::Kind::Lost || blow.manner == Manner::NoCombat || blow.third != kNone)) return;
      if (fell) blow.kind = Kind::LeaderFell;
    }
    auto same = std::ranges::find_if(
        incidents_.begin() + static_cast<std::ptrdiff_t>(first_), incidents_.end(), [&](const Incident& other) {
          return other.kind == blow.kind && other.turn == blow.turn && other.side == blow.side &&
                 other.victim == blow.victim && other.manner == blow.manner;
        });
    if (same == incidents_.end()) same = incidents_.insert(same, blow);
    same->fate = std::max(same->fate, fate_in(deed));
    if (deed.kind == Deed::Kind::Lost) same->dealt += deed.amount;
    if (same->kind == Kind::Blow && deed.kind == Deed::Kind::Destroyed) same->third = weakened_by(deed, same->actor);
  }

  /// The other unit that took most from the victim, if that was a third of its strength.
  [[nodiscard]] int weakened_by(const Deed& end, int finisher) const {
    if (end.unit == kNone) return kNone;
    std::vector<int> tolls(record_.history.muster.size());
    for (const Deed* deed = record_.history.deeds.data(); deed != &end; ++deed) {
      if (deed->kind == Deed::Kind::Lost && deed->unit == end.unit && deed->other != kNone && deed->other != finisher)
        tolls[deed->other] += deed->amount;
    }
    const int most = best_of(tolls.size(), [&](int unit) { return tolls[unit]; });
    return most != kNone && tolls[most] * 3 >= record_.history.muster[end.unit].started ? most : kNone;
  }

  const Record& record_;
  std::vector<Incident> incidents_;
  const Deed* attack_ = nullptr;
  std::size_t first_ = 0;  ///< The first incident since that attack.
};

}  // namespace

bool is_fire(const Record& record, const Deed& attack) {
  return attack.kind == Deed::Kind::Fired ||
         (attack.unit != kNone && lower_case(record.history.muster[attack.unit].type).contains("artillery"));
}

std::vector<Incident> incidents_in(const Record& record) { return IncidentFinder(record).read(); }

}  // namespace adjutant::assessor

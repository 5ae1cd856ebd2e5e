// Which incidents are worth a sentence.

#include <algorithm>

#include "core/features/assessor/narrative/incidents.hpp"

namespace adjutant::assessor {
namespace {

using Kind = Incident::Kind;

bool is_same_fight(const Incident& one, const Incident& other) {
  return one.kind == Kind::Blow && other.kind == Kind::Blow && one.side == other.side && one.actor == other.actor &&
         one.victim == other.victim && one.manner == other.manner && !one.destroys();
}

bool is_lost_with(const Incident& one, const Incident& other) {
  const auto quietly_lost = [](const Incident& incident) {
    return incident.kind == Kind::Blow && incident.manner == Incident::Manner::NoCombat && incident.destroys() &&
           incident.victim != kNone;
  };
  return quietly_lost(one) && quietly_lost(other) && one.side == other.side && one.turn == other.turn;
}

bool repeats(const Incident& one, const Incident& other) {
  return one.kind != Kind::Blow && !one.text.empty() && one.kind == other.kind && one.side == other.side &&
         one.text == other.text;
}

/// The occurrence just before it is part of the same story.
bool follows_from(const Incident& incident, const Incident& before) {
  if (before.kind != Kind::Occurrence || before.side == kNone || before.turn != incident.turn) return false;
  if (incident.kind == Kind::Occurrence)
    return incident.side == before.side && std::ranges::count(before.text, '\n') < 2;
  return incident.kind == Kind::Blow && incident.manner == Incident::Manner::NoCombat && incident.dealt > 0;
}

}  // namespace

std::vector<Incident> condensed(const std::vector<Incident>& incidents) {
  std::vector<Incident> kept;
  for (Incident incident : incidents) {
    if (!kept.empty() && follows_from(incident, kept.back())) {
      const std::string& before = kept.back().text;
      incident.routine = kept.back().side == incident.side;
      incident.text = incident.kind == Kind::Blow ? before.substr(0, before.find('\n')) : before + "\n" + incident.text;
      kept.pop_back();
    }
    const auto held = std::ranges::find_if(kept, [&](const Incident& other) {
      return other.kind == Kind::Gained && other.text == incident.text &&
             (incident.kind == Kind::GaveUp ? other.actor == incident.victim && other.side != incident.side
                                            : repeats(other, incident));
    });
    if (held != kept.end() && incident.kind == Kind::GaveUp) {
      held->fate = Incident::Fate::FellBack;
      continue;
    }
    if (held != kept.end() && held->fate == Incident::Fate::FellBack) kept.erase(held);
    if (std::ranges::any_of(kept, [&](const Incident& other) { return repeats(other, incident); })) continue;
    if (!kept.empty() && is_lost_with(kept.back(), incident)) {
      kept.back().companions.push_back(incident.victim);
      continue;
    }
    const auto earlier =
        std::ranges::find_if(kept, [&](const Incident& other) { return is_same_fight(other, incident); });
    if (earlier != kept.end()) {
      incident.dealt += earlier->dealt;
      incident.taken += earlier->taken;
      incident.attacks += earlier->attacks;
      incident.fate = std::max(incident.fate, earlier->fate);
      kept.erase(earlier);
    }
    kept.push_back(std::move(incident));
  }
  return kept;
}

int weight_of(const Record& record, const Incident& incident) {
  constexpr std::array kByKind{0, 30, 22, 12, 24, 5, 9};
  constexpr std::array kByFate{0, 3, 12, 16};
  if (incident.kind == Kind::Occurrence && incident.side != kNone) {
    const auto points = [&](int turn) { return record.standing_after(turn)[incident.side].points; };
    if (points(incident.turn) > points(incident.turn - 1)) return 16;
  }
  if (incident.kind != Kind::Blow) {
    const bool stale = incident.again && !incident.text.empty();
    return kByKind[static_cast<int>(incident.kind)] / (stale ? 3 : 1);
  }
  const int whole = incident.victim == kNone ? record.started(enemy_of(incident.side)) / 3
                                             : record.history.muster[incident.victim].started;
  // One that cannot be worn down can only be beaten.
  const int beaten = whole == 1 && incident.fate == Incident::Fate::FellBack
                         ? (record.is_leader(incident.victim) ? 14 : 4 + 2 * incident.attacks)
                         : 0;
  return beaten + kByFate[static_cast<int>(incident.fate)] * static_cast<int>(1 + incident.companions.size()) +
         percent(incident.dealt + incident.taken, std::max(whole, 1)) / 8 + 1;
}

std::vector<Incident> take_weightiest(const Record& record, std::vector<Incident>& incidents, int most) {
  auto weights = collected(incidents, [&](const Incident& incident) { return weight_of(record, incident); });
  for (int count = std::min(most, static_cast<int>(weights.size())); count > 0; --count) {
    const auto chosen = std::ranges::max_element(weights) - weights.begin();
    if (weights[chosen] <= 0) break;
    weights[chosen] = kNone;
    // A second of the same kind is worth less, except for fighting.
    const Kind kind = incidents[chosen].kind;
    for (std::size_t index = 0; index < weights.size() && kind > Kind::LeaderFell; ++index) {
      if (incidents[index].kind != kind || weights[index] <= 0) continue;
      // One word about the weather is enough.
      const bool weather = incidents[index].side == kNone && incidents[chosen].side == kNone;
      weights[index] = weather ? 0 : std::max(weights[index] * 2 / 3, 1);
    }
  }
  std::vector<Incident> taken;
  std::vector<Incident> left;
  for (std::size_t index = 0; index < weights.size(); ++index)
    (weights[index] == kNone ? taken : left).push_back(incidents[index]);
  incidents = std::move(left);
  return taken;
}

}  // namespace adjutant::assessor

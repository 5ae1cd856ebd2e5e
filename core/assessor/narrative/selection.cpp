// Which incidents are worth a sentence.

#include <algorithm>

#include "core/assessor/narrative/incidents.hpp"

namespace adjutant::assessor {
namespace {

using Kind = Incident::Kind;

bool is_same_quarrel(const Incident& one, const Incident& other) {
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
  return !one.text.empty() && one.kind == other.kind && one.side == other.side && one.text == other.text;
}

}  // namespace

std::vector<Incident> condensed(const std::vector<Incident>& incidents) {
  std::vector<Incident> kept;
  for (Incident incident : incidents) {
    if (std::ranges::any_of(kept, [&](const Incident& other) { return repeats(other, incident); })) continue;
    if (!kept.empty() && is_lost_with(kept.back(), incident)) {
      kept.back().companions.push_back(incident.victim);
      continue;
    }
    const auto earlier =
        std::ranges::find_if(kept, [&](const Incident& other) { return is_same_quarrel(other, incident); });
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
  if (incident.kind == Kind::Occurrence && incident.side != kNone) return 15;
  if (incident.kind != Kind::Blow) return kByKind[static_cast<int>(incident.kind)];
  const int whole = incident.victim == kNone ? record.started(enemy_of(incident.side)) / 3
                                             : record.history.muster[incident.victim].started;
  return kByFate[static_cast<int>(incident.fate)] * static_cast<int>(1 + incident.companions.size()) +
         percent(incident.dealt + incident.taken, std::max(whole, 1)) / 8 + 1;
}

std::vector<Incident> take_weightiest(const Record& record, std::vector<Incident>& incidents, int most) {
  std::vector<int> weights;
  for (const Incident& incident : incidents) weights.push_back(weight_of(record, incident));
  for (int count = std::min(most, static_cast<int>(weights.size())); count > 0; --count)
    *std::ranges::max_element(weights) = kNone;
  std::vector<Incident> taken;
  std::vector<Incident> left;
  for (std::size_t index = 0; index < weights.size(); ++index)
    (weights[index] == kNone ? taken : left).push_back(incidents[index]);
  incidents = std::move(left);
  return taken;
}

}  // namespace adjutant::assessor

// The few turns on which the battle swung.

#include <algorithm>

#include "core/features/assessor/assessment.hpp"
#include "core/features/assessor/narrative/sentence_writer.hpp"

namespace adjutant::assessor {
namespace {

int lead_at(const Record& record, int chapter, int side) {
  const Standing& standing = record.standing_at(chapter);
  return percent(standing[side]) - percent(standing[enemy_of(side)]);
}

/// What a side did in a chapter that is worth telling.
std::vector<Incident> successes(const Record& record, const std::vector<Incident>& all, int chapter, int side) {
  constexpr int kLeastWeight = 7;
  const int turn = record.history.turns[chapter].number;
  std::vector<Incident> found;
  for (const Incident& incident : all) {
    // An objective that scores as a turn begins is already in that turn's standing.
    const bool scored_next = found.empty() && incident.turn == turn + 1 && incident.kind == Incident::Kind::Gained &&
                             record.standing_at(chapter + 1)[side].points > record.standing_at(chapter)[side].points;
    if ((incident.turn == turn || scored_next) && incident.side == side) found.push_back(incident);
  }
  found = condensed(found);
  std::erase_if(found, [&](const Incident& incident) {
    const bool is_the_ending =
        record.scene.over && chapter + 1 == record.chapters() && incident.kind == Incident::Kind::Occurrence;
    return is_the_ending || weight_of(record, incident) < kLeastWeight;
  });
  return found;
}

/// How far a chapter moved the verdict's margin, in tenths of a percentage point.
int swing(const Record& record, int chapter, int side) {
  int tenths = 10 * (lead_at(record, chapter + 1, side) - lead_at(record, chapter, side));
  for (const Deed& deed : record.history.deeds) {
    if (deed.turn != record.history.turns[chapter].number || deed.kind != Deed::Kind::Lost || deed.side == kNone ||
        record.is_leader(deed.unit))
      continue;
    tenths += (deed.side == side ? -1000 : 1000) * deed.amount / std::max(record.started(deed.side), 1);
  }
  return tenths;
}

/// The chapter in which a side went ahead, never to be caught; or kNone.
int lead_taken(const Record& record, int side) {
  int chapter = record.chapters();
  while (chapter >= 0 && side_ahead(record.standing_at(chapter)) == side) --chapter;
  return chapter == record.chapters() ? kNone : chapter;
}

}  // namespace

std::vector<TurningPoint> turning_points_of(const Record& record) {
  const std::vector<Incident> incidents = incidents_in(record);
  SentenceWriter writer(record);
  std::vector<TurningPoint> points;
  const auto add = [&](int chapter, int side, const std::string& title) {
    if (chapter == kNone || std::ranges::contains(points, chapter, &TurningPoint::chapter)) return;
    std::vector<Incident> gains = successes(record, incidents, chapter, side);
    if (gains.empty()) return;
    writer.begin_paragraph();
    std::string text;
    for (const Incident& incident : take_weightiest(record, gains, 2))
      text += fmt::format("{} ", writer.tell(incident));
    const bool last = record.scene.over && chapter + 1 == record.chapters();
    text += last ? "There the battle ended."
                 : fmt::format("After that, {}.", score_words(record, record.standing_at(chapter + 1)));
    const auto later = std::ranges::find_if(points, [&](const TurningPoint& point) { return point.chapter > chapter; });
    points.insert(later, {chapter, record.history.turns[chapter].number, side, capitalised(title), text});
  };

  const int ahead = side_ahead(record.history.standing);
  if (ahead != kNone && record.scene.winner != enemy_of(ahead)) {
    const int chapter = lead_taken(record, ahead);
    const std::string title =
        format_either(record.scene.over, "{} take the lead for good", "{} take the lead", side_name(record, ahead));
    add(chapter, ahead, record.scene.over && chapter + 1 == record.chapters() ? "Decided at the last" : title);
  }
  for (int side = 0; side < kSides; ++side) {
    const int best = best_of(record.chapters(), [&](int chapter) {
      return successes(record, incidents, chapter, side).empty() ? 0 : swing(record, chapter, side);
    });
    add(best, side, fmt::format("The best {} for {}", record.history.measures.turn.one, side_name(record, side)));
  }
  return points;
}

}  // namespace adjutant::assessor

#include "core/features/assessor/narrative/places.hpp"

#include <algorithm>
#include <cmath>

#include "core/features/assessor/phrases.hpp"

namespace adjutant::assessor {
namespace {

constexpr float kNear = 2.1F;
/// Standing in a stream counts for less than standing next to a village.
constexpr float kBeside = 1.1F;

int home_side(const Record& record) { return record.scene.sides[0].at_top ? 1 : 0; }
bool is_river(const SceneCell& cell) { return cell.art == "stream" || cell.art == "river"; }
bool is_open(const SceneCell& cell) { return cell.art == "clear" && !cell.hill; }

/// A town's name is often lettered on the open ground beside it.
int site_of(const SceneMap& map, const ScenePlace& place) {
  const SceneCell& lettered = map.cells[place.cell];
  for (int edge = 0; is_open(lettered) && edge < (map.squares ? 4 : 6); ++edge) {
    const int beside = lettered.neighbours[edge];
    if (beside != kNone && map.cells[beside].art == "buildings") return beside;
  }
  return place.cell;
}

/// A name stands for the whole of its hill, wood, town or stream.
bool is_part_of(const SceneMap& map, int cell, int named) {
  const SceneCell& first = map.cells[named];
  if (is_open(first) || first.art == "path") return false;
  std::vector<int> cells{named};
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (int edge = 0; edge < (map.squares ? 4 : 6); ++edge) {
      const int beside = map.cells[cells[next]].neighbours[edge];
      if (beside == kNone || std::ranges::contains(cells, beside)) continue;
      if (first.hill ? map.cells[beside].hill : map.cells[beside].art == first.art) cells.push_back(beside);
    }
  }
  return std::ranges::contains(cells, cell);
}

std::string_view preposition(const SceneCell& cell) {
  if (cell.hill || is_river(cell)) return "on ";
  const bool encloses = cell.art == "woods" || cell.art == "orchard" || cell.art == "buildings" || cell.art == "marsh";
  return encloses ? "in " : "at ";
}

}  // namespace

std::string place_words(const Record& record, int cell) {
  if (cell == kNone || !record.info.map) return "";
  const SceneMap& map = *record.info.map;
  std::string words;
  float nearest = kNear;
  for (const ScenePlace& place : map.places) {
    const int site = site_of(map, place);
    const SceneCell& named = map.cells[site];
    const Point here = map.cells[cell].centre;
    const bool within = cell == site || is_part_of(map, cell, site);
    const float distance =
        within ? (is_river(named) ? kBeside : 0) : std::hypot(here.x - named.centre.x, here.y - named.centre.y);
    // A stream is long, and where its name is lettered says nothing.
    if (distance >= nearest || (is_river(named) && !within)) continue;
    nearest = distance;
    words = fmt::format("{}{}", within ? (place.name.ends_with("Heath") ? "on " : preposition(named)) : "near ",
                        place_name(place.name, is_river(named)));
  }
  return words;
}

std::string without_preposition(const std::string& place) { return place.substr(place.find(' ') + 1); }

int wing_of(const Record& record, int cell) {
  if (cell == kNone || !record.info.map) return kNone;
  const SceneMap& map = *record.info.map;
  float right = 0;
  for (const SceneCell& other : map.cells) right = std::max(right, other.centre.x);
  const bool lined = map.section_lines.size() == kWings - 1;
  const float x = map.cells[cell].centre.x;
  if (x < (lined ? map.section_lines[0] : right / kWings)) return 0;
  return x > (lined ? map.section_lines[1] : right * 2 / kWings) ? 2 : 1;
}

std::string wing_words(const Record& record, int wing) {
  if (wing == kNone) return "";
  if (wing == 1) return "in the centre";
  return format_either(wing == 0, "on {} left", "on {} right", side_possessive(record, home_side(record)));
}

std::string front_of(const Record& record, const Incident& incident) {
  if (incident.kind == Incident::Kind::Occurrence && incident.side == kNone) return "";
  if (incident.cell != kNone) return wing_words(record, wing_of(record, incident.cell));
  const bool escorted = incident.kind == Incident::Kind::LeaderFell && incident.third != kNone;
  const int unit = incident.side == home_side(record) ? incident.actor : (escorted ? incident.third : incident.victim);
  if (unit == kNone) return "";
  for (int leader = 0; leader < std::ssize(record.history.muster); ++leader) {
    const Muster& named = record.history.muster[leader];
    if (named.leader && !named.command.empty() && named.seat == record.history.muster[unit].seat &&
        named.command == record.history.muster[unit].command)
      return fmt::format("on {}'s front", unit_name(record, leader, named.side));
  }
  return "";
}

}  // namespace adjutant::assessor

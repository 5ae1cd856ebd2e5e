// The battle report.

#include <algorithm>

#include "core/engine/opening.hpp"
#include "core/features/assessor/pages/markup.hpp"
#include "core/features/assessor/pages/pages.hpp"

namespace adjutant::assessor {
namespace {

bool is_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

/// Its article may have lost its capital.
std::string_view bare_name(const Muster& unit) {
  const bool article = unit.name.starts_with("The ") || unit.name.starts_with("the ");
  return std::string_view(unit.name).substr(article ? 4 : 0);
}

/// The longest name that starts the text as a whole word, if only one side has it.
const Muster* unit_at(const Record& record, std::string_view text) {
  const Muster* found = nullptr;
  for (const Muster& unit : record.history.muster) {
    const std::string_view name = bare_name(unit);
    if (name.empty() || !text.starts_with(name) || (name.size() < text.size() && is_letter(text[name.size()])))
      continue;
    if (found != nullptr && bare_name(*found) == name && found->side != unit.side) return nullptr;
    if (found == nullptr || name.size() > bare_name(*found).size()) found = &unit;
  }
  return found;
}

/// Units are lettered in their army's colour, because a reader who was not there cannot tell the sides by name.
std::string prose(const Record& record, std::string_view text) {
  std::string markup;
  for (std::size_t at = 0; at < text.size();) {
    const Muster* unit = at > 0 && is_letter(text[at - 1]) ? nullptr : unit_at(record, text.substr(at));
    if (unit == nullptr) {
      markup += escaped(text.substr(at++, 1));
      continue;
    }
    markup += element(fmt::format("span style='color:{}'", css_colour(record.scene.seats[unit->seat].colour)),
                      bare_name(*unit));
    at += bare_name(*unit).size();
  }
  return around("p", markup) + "\n";
}

/// Draws the maps, and keys each counter under the first that shows it.
class MapFigures {
 public:
  explicit MapFigures(const Record& record) : record_(record) {}

  std::string map(const Scene& scene, const std::string& caption) {
    if (!record_.info.map || !has_positions(scene)) return "";
    std::vector<std::string> fresh;
    for (const ScenePiece& piece : scene.pieces) {
      const std::string entry = fmt::format("{}:\u00A0{}", piece.number, piece.name);
      if (piece.cell == kNone || std::ranges::contains(keyed_, entry)) continue;
      keyed_.push_back(entry);
      fresh.push_back(entry);
    }
    return figure(map_picture(*record_.info.map, scene, caption), caption, joined(fresh, " · "));
  }

 private:
  const Record& record_;
  std::vector<std::string> keyed_;
};

/// A battle at a table has no positions, but its scenario may say where the figures began.
Scene opening_scene(const Battle& battle, const Record& record) {
  Scene scene = battle.scene_at(record.first_chapter());
  if (!has_positions(scene)) scene.pieces = opening_pieces(record.info, scene);
  return scene;
}

std::string story(const Record& record, const Assessment& assessment) {
  std::string markup = element("h2", "The battle");
  for (const Phase& phase : assessment.narrative) {
    markup += element("h3", phase.title) + element("p class='note'", phase.span);
    for (const std::string& paragraph : phase.paragraphs) markup += prose(record, paragraph);
  }
  return markup;
}

std::string turning_points(const Battle& battle, const Record& record, const Assessment& assessment, MapFigures& maps) {
  const std::vector<TurningPoint>& points = assessment.turning_points;
  const std::string& turn = record.history.measures.turn.one;
  std::string markup = element("h2", points.empty() ? "The score" : "Turning points") +
                       figure(score_chart(record, points), "How far each side had come towards its aim.");
  // The map goes with the one nearest to the middle, which differs most from the other two maps.
  const auto mapped = std::ranges::min_element(
      points, {}, [&](const TurningPoint& point) { return std::abs(2 * point.chapter - record.chapters()); });
  for (char letter = 'A'; const TurningPoint& point : points) {
    markup += element("h3", fmt::format("{}. {}", letter++, point.title)) +
              element("p class='note'", fmt::format("{} {}", capitalised(turn), point.turn)) +
              prose(record, point.text);
    if (&point != &*mapped) continue;
    const bool last = point.chapter + 1 == record.chapters();
    markup += maps.map(battle.scene_at(last ? point.chapter : point.chapter + 1),
                       format_either(last, "The field before {} {}.", "The field after {} {}.", turn, point.turn));
  }
  return markup;
}

std::string mentions(const Record&, const Army& army, int) {
  std::string markup;
  for (const Mention& mention : army.mentions)
    markup +=
        around("p", fmt::format("{} {}", element("b", fmt::format("{}.", mention.name)), escaped(mention.reason)));
  return markup.empty() ? element("p", "None.") : markup;
}

std::string luck(const Record&, const Army& army, int) {
  std::string markup;
  for (const Fortune& fortune : army.luck) markup += element("p", fortune.text);
  return markup.empty() ? element("p", "No dice to judge.") : markup;
}

std::string losses(const Record& record, const Army& army, int side) {
  return table("figures", loss_table(army)) +
         element("p class='note'", joined({leaders_line(record, army, side), army.straggler_rule}, " "));
}

std::string reckoning(const Record& record) {
  std::string markup;
  for (const auto& [side, reckoned] : std::views::zip(record.scene.sides, record.history.reckonings)) {
    if (!reckoned.tables.empty() || !reckoned.honours.empty()) markup += side_heading(side);
    for (const History::Reckoning::Table& each : reckoned.tables) markup += table("figures", reckoning_table(each));
    for (const std::string& honour : reckoned.honours) markup += element("p", honour);
  }
  return markup.empty() ? "" : element("h2", "The books") + markup;
}

std::string for_both_sides(const Record& record, const Assessment& assessment, std::string_view heading,
                           std::string (*part)(const Record&, const Army&, int)) {
  std::string markup;
  for (int side = 0; side < kSides; ++side)
    markup += around("div", side_heading(record.scene.sides[side]) + part(record, assessment.armies[side], side));
  return element("h2", heading) + around("div class='sides'", markup) + "\n";
}

}  // namespace

std::string report_page(const Battle& battle, const std::string& name) {
  const Record record = record_of(battle);
  const Assessment assessment = assess(record);
  const std::string& briefing = record.info.briefing;
  MapFigures maps(record);

  std::string body = around("header", element("h1", name) + element("p class='verdict'", assessment.verdict.headline) +
                                          element("p class='note'", particulars(record, name)));
  body += element("blockquote", briefing.substr(0, briefing.find("\n\n")));
  body += maps.map(opening_scene(battle, record),
                   "The armies as they began. A counter shows its number over its arm and strength.");
  body += story(record, assessment);
  body += maps.map(record.scene, record.scene.over ? "The field at the end." : "The field at the halt.");
  body += turning_points(battle, record, assessment, maps);
  body += element("h2", "The verdict") + element("p class='verdict'", assessment.verdict.headline);
  for (const std::string& reason : assessment.verdict.reasons) body += element("p", reason);
  body += for_both_sides(record, assessment, "Mentioned in dispatches", mentions);
  body += for_both_sides(record, assessment, "The dice", luck);
  body += element("p class='note'", "The normal range is what the same rolls give in about 19 battles out of 20.");
  body +=
      for_both_sides(record, assessment, fmt::format("Losses, in {}", record.history.measures.strength.many), losses);
  return document(name, body + reckoning(record));
}

}  // namespace adjutant::assessor

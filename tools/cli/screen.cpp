#include "tools/cli/screen.hpp"

#include <algorithm>
#include <utility>

#include "core/base/text.hpp"
#include "tools/cli/printing.hpp"

namespace adjutant::cli {
namespace {

constexpr std::string_view kWipe = "\033[2J\033[3J\033[H";

/// The text, unless it is what was shown last.
std::string if_changed(std::string& shown, const std::string& text) {
  return std::exchange(shown, text) == text ? "" : text;
}

}  // namespace

std::string Screen::news(const std::vector<Report>& log) {
  const std::span reports(log);
  std::size_t first = std::min(reported_, log.size());
  // The last paragraph may have grown.
  if (first > 0 && reports_text(reports.subspan(first - 1, 1)) != last_report_) --first;
  reported_ = log.size();
  last_report_ = log.empty() ? "" : reports_text(reports.last(1));
  return reports_text(reports.subspan(first));
}

void Screen::rewind(const Battle& battle) {
  news(battle.log());
  moment_.clear();
}

std::string Screen::next(const Battle& battle, const Scene& scene) {
  const std::vector<Report> log = battle.log();
  const int seat = scene.prompt.seat;
  std::string text = news(log);
  // A hand must not be left on the screen for the next player, even if his question needs no cover.
  if (scene.covered || (scene.can_peek && seat != seat_asked_)) {
    const int since = std::min(last_turn_asked_[seat], scene.turn);
    const auto missed = std::ranges::find_if(log, [&](const Report& report) { return report.turn >= since; });
    // Nothing is on the screen before the first question but the briefing.
    text = fmt::format("{}{}", seat_asked_ == kNone ? "" : kWipe, reports_text({missed, log.end()}));
    moment_ = field_ = standings_ = tiles_ = "";
  }
  seat_asked_ = seat;
  if (!scene.covered) last_turn_asked_[seat] = scene.turn;

  std::string position;
  // A map after every move would scroll the story away.
  const bool moved_on = !if_changed(moment_, fmt::format("{} {}{}", scene.turn, scene.active_seat, scene.step)).empty();
  if (moved_on || scene.sketched || scene.over || scene.tiles) {
    position = if_changed(field_, field_text(battle.info(), scene));
    if (const SceneMap* map = map_in_play(battle.info(), scene))
      position += if_changed(key_, map_key_text(*map, scene));
    position += if_changed(standings_, standings_text(scene));
  }
  position += if_changed(goals_, goals_text(scene));
  if (scene.tiles) position += if_changed(tiles_, hands_text(scene));
  return format_either(position.empty(), "{}{}{}", "{}\n{}{}", text, position, prompt_text(scene));
}

}  // namespace adjutant::cli

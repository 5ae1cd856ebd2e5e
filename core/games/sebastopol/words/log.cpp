#include "core/games/sebastopol/game.hpp"
#include "core/games/sebastopol/words/phrases.hpp"

namespace adjutant::sebastopol {
namespace {

std::string right_to_lead(const Setting& setting, const std::string& name) {
  if (setting.series.game == 1) return fmt::format("{} is the champion, and has the lead.", name);
  return format_either(setting.series.after_draw, "{} led the drawn game, and has the lead again.",
                       "{} won the last game, and has the lead.", name);
}

std::string deal(const Setting& setting) {
  const int left = kTileCount - setting.players() * setting.hand_size();
  return format_either(left == 0, "Each player takes {}.", "Each player takes {}, leaving {} face down.",
                       counted(setting.hand_size(), "tile"), left);
}

std::string play(const std::string& name, const Event& event) {
  return format_either(event.after_draw, "{} plays the drawn {} on the {} to the {}{}.",
                       "{} plays {} on the {} to the {}{}.", name, tile_name(event.tile), number_name(event.number),
                       kArmNames[event.arm],
                       holds(kDoubles, event.tile) ? fmt::format(", which {}", opening(event.tile)) : "");
}

std::string sentence(const Setting& setting, const Event& event) {
  const std::string name = event.seat == kNone ? "" : setting.seat_names[event.seat];
  switch (event.what) {
    case Happening::Began:
      return name.empty() ? "" : right_to_lead(setting, name);
    case Happening::WonLot:
      return fmt::format("Lots are drawn, and {} has the lead.", name);
    case Happening::Dealt:
      return deal(setting);
    case Happening::NoDouble:
      return fmt::format("{} has no double to lead.", name);
    case Happening::NobodyLed:
      return "Nobody has a double, so the tiles are dealt again.";
    case Happening::Led:
      return fmt::format("{} leads {}, which {}.", name, tile_name(event.tile), opening(event.tile));
    case Happening::Played:
      return play(name, event);
    case Happening::Drew:
      return fmt::format("{} cannot play, and draws {}.", name, event.tile == kNone ? "a tile" : tile_name(event.tile));
    case Happening::Knocked:
      return format_either(event.after_draw, "{} still cannot play, and knocks.", "{} cannot play, and knocks.", name);
    case Happening::WentOut:
      return fmt::format("{} has no tile left, and wins.", name);
    case Happening::Blocked:
      return fmt::format("The game is blocked. {}", name.empty()
                                                        ? "The fewest spots are tied, so it is drawn."
                                                        : fmt::format("{} has the fewest spots, and wins.", name));
    case Happening::Counted:
      return fmt::format("{} is left with {}.", name, counted(event.number, "spot"));
  }
  return {};
}

}  // namespace

Narration Sebastopol::narrate(const Setting& setting, std::span<const Event> events) {
  using enum Happening;
  Narration told;
  std::vector<Report>& reports = told.reports;
  bool counting = false;
  for (const Event& event : events) {
    if (event.what == Happening::Began)
      reports.push_back({.turn = event.turn, .heading = true, .text = fmt::format("Game {}", setting.series.game)});
    if (!event.after_draw && std::ranges::contains(std::array{Led, Played, Drew, Knocked}, event.what))
      told.opens_news = true;
    std::string text = sentence(setting, event);
    if (event.what == Happening::Counted && counting) {
      reports.back().working = joined({reports.back().working, text}, " ");
    } else if (!text.empty()) {
      reports.push_back({.turn = event.turn, .side = event.seat, .text = std::move(text)});
      counting = event.what == Happening::WentOut || event.what == Happening::Blocked;
    }
  }
  return told;
}

}  // namespace adjutant::sebastopol

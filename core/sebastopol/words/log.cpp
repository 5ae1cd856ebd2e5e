#include "core/sebastopol/game.hpp"
#include "core/sebastopol/words/phrases.hpp"

namespace adjutant::sebastopol {
namespace {

std::string right_to_lead(const Setting& setting, const std::string& name) {
  if (setting.series.game == 1) return cat(name, " is the champion, and has the lead.");
  return cat(name, setting.series.after_draw ? " led the drawn game, and has the lead again."
                                             : " won the last game, and has the lead.");
}

std::string deal(const Setting& setting) {
  const int left = kTileCount - setting.players() * setting.hand_size();
  return cat("Each player takes ", counted(setting.hand_size(), "tile"),
             left == 0 ? "." : cat(", leaving ", left, " face down."));
}

std::string play(const std::string& name, const Event& event) {
  return cat(name, " plays ", event.after_draw ? "the drawn " : "", tile_name(event.tile), " on the ",
             number_name(event.number), " to the ", kArmNames[event.arm],
             holds(kDoubles, event.tile) ? ", which " + opening(event.tile) : "", ".");
}

std::string sentence(const Setting& setting, const Event& event) {
  const std::string name = event.seat == kNone ? "" : setting.names[event.seat];
  switch (event.what) {
    case Happening::Began:
      return name.empty() ? "" : right_to_lead(setting, name);
    case Happening::WonLot:
      return cat("Lots are drawn, and ", name, " has the lead.");
    case Happening::Dealt:
      return deal(setting);
    case Happening::NoDouble:
      return cat(name, " has no double to lead.");
    case Happening::NobodyLed:
      return "Nobody has a double, so the tiles are dealt again.";
    case Happening::Led:
      return cat(name, " leads ", tile_name(event.tile), ", which ", opening(event.tile), ".");
    case Happening::Played:
      return play(name, event);
    case Happening::Drew:
      return cat(name, " cannot play, and draws ", event.tile == kNone ? "a tile" : tile_name(event.tile), ".");
    case Happening::Knocked:
      return cat(name, event.after_draw ? " still" : "", " cannot play, and knocks.");
    case Happening::WentOut:
      return cat(name, " has no tile left, and wins.");
    case Happening::Blocked:
      return cat("The game is blocked. ", name.empty() ? "The fewest spots are tied, so it is drawn."
                                                       : name + " has the fewest spots, and wins.");
    case Happening::Counted:
      return cat(name, " is left with ", counted(event.number, "spot"), ".");
  }
  return {};
}

}  // namespace

std::vector<Report> Sebastopol::reports(const Setting& setting, std::span<const Event> events) {
  std::vector<Report> reports;
  bool counting = false;
  for (const Event& event : events) {
    if (event.what == Happening::Began)
      reports.push_back({.turn = event.turn, .heading = true, .text = cat("Game ", setting.series.game)});
    std::string text = sentence(setting, event);
    if (event.what == Happening::Counted && counting) {
      reports.back().working = joined({reports.back().working, text}, " ");
    } else if (!text.empty()) {
      reports.push_back({.turn = event.turn, .side = event.seat, .text = std::move(text)});
      counting = event.what == Happening::WentOut || event.what == Happening::Blocked;
    }
  }
  return reports;
}

bool Sebastopol::opens_news(const Event& event) {
  using enum Happening;
  return !event.after_draw &&
         (event.what == Led || event.what == Played || event.what == Drew || event.what == Knocked);
}

}  // namespace adjutant::sebastopol

#pragma once

// A game of Sebastopol set out by hand.

#include <sstream>

#include "core/games/sebastopol/game.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::test::dominoes {

using namespace sebastopol;

/// "53" or "35" is the five-three.
inline Tile tile(const std::string& name) {
  return tile_of(std::max(name[0], name[1]) - '0', std::min(name[0], name[1]) - '0');
}

inline std::vector<std::string> split(const std::string& text) {
  std::istringstream words(text);
  return {std::istream_iterator<std::string>(words), {}};
}

inline Tiles tiles(const std::string& names) {
  Tiles lot = 0;
  for (const std::string& name : split(names)) lot |= only(tile(name));
  return lot;
}

inline constexpr std::string_view kArmLetters = "eswn";

inline std::shared_ptr<const Setting> setting_for(int players, Options options = {}) {
  options.switches["players"] = fmt::to_string(players);
  return setting_of<Sebastopol>(built_in_scenario("sebastopol"), options);
}

class Bench {
 public:
  /// `table` is the lead and then tiles with their arms: "66 63e". A hand of "rest" takes all that would lie face down.
  /// The first seat is to move.
  Bench(const std::string& table, const std::vector<std::string>& hands, const Options& options = {})
      : setting(setting_for(static_cast<int>(hands.size()), options)) {
    for (const std::string& name : split(table)) state.table.lay(tile(name), arm(name));
    for (std::size_t seat = 0; seat < hands.size(); ++seat)
      state.hands[seat] = hands[seat] == "rest" ? state.face_down() : tiles(hands[seat]);
    state.stage = table.empty() ? Stage::Lead : Stage::Play;
    if (!table.empty()) state.leader = static_cast<SeatId>(hands.size() - 1);
    Sebastopol::check(*setting, state);
    Sebastopol::resume(*setting, state, question, &events);
  }

  /// The answers on offer, lowest tile first: "53e 53s", or "draw knock".
  [[nodiscard]] std::string offered() const {
    std::vector<std::string> names;
    for (const Answer& answer : question.options) names.push_back(name_of(answer));
    return joined(names, " ");
  }

  /// Gives answers by those names. A drawn tile is named as a lead is.
  void play(const std::string& names) {
    for (const std::string& name : split(names)) {
      const auto found = std::ranges::find(question.options, name, name_of);
      INFO(name << " among " << offered());
      REQUIRE(found != question.options.end());
      Sebastopol::apply(*setting, state, question, Answer(*found), &events);
      Sebastopol::check(*setting, state);
    }
  }

  [[nodiscard]] std::string log() const { return words_of(Sebastopol::narrate(*setting, events).reports); }

  /// The position as a front end meets it.
  [[nodiscard]] BattleOf<Sebastopol> battle() const {
    return BattleOf<Sebastopol>(Match<Sebastopol>(setting, {{.start = state}}, state));
  }

  std::shared_ptr<const Setting> setting;
  State state;
  Question question;
  Sebastopol::Events events;

 private:
  static int arm(const std::string& name) { return name.size() > 2 ? static_cast<int>(kArmLetters.find(name[2])) : 0; }

  static std::string name_of(const Answer& answer) {
    if (answer.verb == Verb::Draw) return "draw";
    if (answer.verb == Verb::Knock) return "knock";
    if (answer.verb == Verb::NoDouble) return "pass";
    return fmt::format("{}{}{}", kHalves[answer.tile][0], kHalves[answer.tile][1],
                       answer.arm == kNone ? "" : kArmLetters.substr(answer.arm, 1));
  }
};

}  // namespace adjutant::test::dominoes

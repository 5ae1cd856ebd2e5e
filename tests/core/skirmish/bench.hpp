#pragma once

// A skirmish set out by hand and played by taps. Both sides enter real dice, so a test chooses every roll.

#include <set>

#include "tests/core/support/tapping.hpp"

namespace adjutant::skirmish {

using Cells = std::set<std::string>;

/// "Name type men place", and after that an officer's name, or the turn on which they arrive.
using Troops = std::vector<std::string>;

struct Layout {
  std::vector<std::string> rows = std::vector<std::string>(9, ".........");
  bool squares = true;
  Troops reds;  ///< At the bottom. They move first.
  Troops blues;
  std::string red_goal = "goal = 'last-man'";
  std::string blue_goal = "goal = 'last-man'";
  std::string more;  ///< TOML for the end of the file.
  std::map<std::string, std::string> switches;
  Mode mode = Mode::Map;
  bool real_dice = true;
  bool story = false;
  int handicap = kNone;
  std::uint32_t seed = 0;

  [[nodiscard]] std::string toml() const;
};

class Bench {
 public:
  explicit Bench(const Layout& layout);

  [[nodiscard]] Battle& battle() const { return *battle_; }
  [[nodiscard]] Scene scene() const { return battle_->scene(); }
  [[nodiscard]] std::string question() const { return scene().prompt.question; }
  [[nodiscard]] std::string log() const { return test::words_of(battle_->log()); }
  [[nodiscard]] bool logged(const std::string& words) const { return log().contains(words); }
  [[nodiscard]] History history() const { return battle_->history().value(); }
  [[nodiscard]] ScenePiece piece(const std::string& name) const;
  [[nodiscard]] int men(const std::string& name) const { return piece(name).strength; }
  [[nodiscard]] std::string place(const std::string& name) const;
  [[nodiscard]] bool offers(const std::string& label) const;
  [[nodiscard]] Choice choice(const std::string& label) const;
  [[nodiscard]] Refusal why(const std::string& place) const;
  [[nodiscard]] Cells names(const std::vector<int>& cells) const;

  /// Each label must match exactly.
  Bench& tap(std::initializer_list<std::string> labels);
  /// Opens the corrections, and taps these.
  Bench& correct(std::initializer_list<std::string> labels);
  /// The places and the enemies on offer after these taps, which are then taken back.
  Cells reach(std::initializer_list<std::string> labels);
  /// Ends steps, with the Reds first in any new turn, until the question starts with these words.
  Bench& pass_until(const std::string& words);

 private:
  std::unique_ptr<Battle> battle_;
};

inline Bench& to_fire(Bench& bench) { return bench.pass_until("Reds: which group fires"); }

}  // namespace adjutant::skirmish

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace adjutant::cli {

/// --preset, --switches and --rules, or their --versus- twins.
struct RuleArguments {
  std::string preset;
  std::string switches;
  std::string file;

  [[nodiscard]] bool any() const { return !preset.empty() || !switches.empty() || !file.empty(); }
};

/// The command line, as main.cpp has read it. A text is empty if its option was not given.
struct Arguments {
  std::string source;              ///< The scenario, file or game that the command is about.
  std::vector<std::string> words;  ///< The keys of `odds`; the other parts of `lab --merge`.

  RuleArguments rules;
  RuleArguments versus;
  std::string mode;
  std::string players;
  std::optional<std::uint32_t> seed;
  std::optional<int> games;
  std::optional<int> effort;
  std::optional<int> max_turns;

  std::string real_dice;
  std::string handicap;
  bool real_cards = false;
  bool secret_hands = false;
  bool open_books = false;
  bool story = false;
  std::string set_up_option;  ///< Any that was given of those that only a new battle takes.

  std::string save;
  std::string versus_save;
  std::string part;
  std::string out;
  std::string sweep;
  bool duels = false;
  bool books = false;
  bool apart = false;
  bool merge = false;
  bool position = false;
  std::string sheet = "reference";
  std::string nation;
  std::string game;
  std::string size = "medium";
  std::string situation;
  std::string armies;
};

}  // namespace adjutant::cli

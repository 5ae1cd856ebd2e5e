// What the terminal and the workshop are told about a rulebook. docs/rulebook-reference.md has the file's form.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace adjutant {

struct RulebookInfo {
  std::string title;
  std::string about;
  std::vector<std::string> types;  ///< Their ids, as are the rest.
  std::vector<std::string> actions;
  std::vector<std::string> facts;
  std::vector<std::string> scenarios;
  bool has_secrets = false;
};

/// Help with one formula, sentence or effect of a rulebook that may be unfinished.
struct FormulaHelp {
  /// Something that it could name.
  struct Name {
    enum class Kind : std::uint8_t { Number, Truth, Word, Somebody };

    std::string text;     ///< As it is written: "target.hits".
    std::string english;  ///< "the target's hits"
    Kind kind = Kind::Number;
    bool changeable = false;  ///< A track or a state, which an effect may change.
  };

  std::string english;  ///< Empty if it is, or if it has a problem.
  std::string problem;
  std::vector<Name> names;
};

}  // namespace adjutant

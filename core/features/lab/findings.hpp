#pragma once

// What a run comes to.

#include <optional>
#include <string>
#include <vector>

#include "core/features/lab/run.hpp"
#include "core/features/lab/statistics.hpp"

namespace adjutant::lab {

struct Figure {
  enum class Kind : std::uint8_t {
    Share,      ///< Of the games.
    PerGame,    ///< A mean.
    PerAttack,  ///< A ratio.
  };

  std::string id;    ///< "wins-0", "turns"
  std::string name;  ///< To stand inside a sentence: "wins for Royalists".
  Kind kind = Kind::Share;
  int side = kNone;
  std::vector<Estimate> by_set;
  std::optional<Difference> difference;  ///< The last set less the first.
};

/// Under one set of rules.
struct Tally {
  std::vector<int> wins;  ///< By side.
  int draws = 0;
  int unfinished = 0;
  /// A place in Run::trials. Of the games with the commonest result, it is the nearest to their median length and
  /// losses.
  int typical = 0;
};

/// Of one type against another, from both sides.
struct Duels {
  int won = 0;
  int lost = 0;
  int fought = 0;
};

struct Findings {
  Enquiry enquiry = Enquiry::OneSet;  ///< Of duels, there are only the legend, `games` and `duels`.
  Legend legend;
  int games = 0;                 ///< Under each set.
  std::vector<Tally> tallies;    ///< By set.
  std::vector<Figure> outcomes;  ///< Each side's wins; then draws and unfinished games, if there were any.
  std::vector<Figure> averages;  ///< Length, each side's losses, and then attacks if there were any.
  Histogram length;              ///< A series for each set.
  Histogram losses;              ///< For each side in turn, a series for each set.

  std::vector<std::string> never;         ///< Sentences, for the rules that came up in no game.
  std::vector<std::vector<Duels>> duels;  ///< By type, and then by its enemy.

  [[nodiscard]] int sets() const { return static_cast<int>(tallies.size()); }
};

/// Throws InputError for a run with no games.
Findings findings_of(const Run& run, const Legend& legend);

}  // namespace adjutant::lab

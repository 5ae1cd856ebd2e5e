#pragma once

// Findings in plain words, for the page and the terminal alike.

#include <string>
#include <vector>

#include "core/features/lab/findings.hpp"

namespace adjutant::lab {

/// "battle"; or "game", where there are no armies.
std::string game_word(const Legend& legend);
/// "A" or "B".
std::string set_letter(int set);
/// A set's own name, if that is short and tells it from the other; or else "rules A".
std::string set_name(const Legend& legend, int set);

/// "54%", "23.4", "0.61"
std::string value_words(const Figure& figure, double value);
/// "47% to 61%"; empty if there are too few games for one.
std::string interval_words(const Figure& figure, const Estimate& estimate);
/// "+7 points (−2 to +16)"
std::string difference_words(const Figure& figure);
/// "only noise"
std::string verdict_words(Verdict verdict);

/// All that a figure says, under every set.
std::string figure_sentence(const Findings& findings, const Figure& figure);
std::string duels_sentence(const Findings& findings, int type, int enemy);
/// One series, bin by bin: "10 to 14: 3. 15 to 19: 12."
std::string histogram_words(const Histogram& histogram, int series);

/// The answer, a sentence at a time. The first is about who wins.
std::vector<std::string> conclusions(const Findings& findings);

}  // namespace adjutant::lab

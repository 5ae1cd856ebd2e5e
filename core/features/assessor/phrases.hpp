#pragma once

// Names and numbers as they stand in the middle of a sentence.

#include <initializer_list>
#include <map>
#include <utility>

#include "core/base/text.hpp"
#include "core/features/assessor/record.hpp"

namespace adjutant::assessor {

/// "three"; in figures above twenty.
std::string in_words(int number);
/// "one man", "three men"
std::string in_words(int number, const Noun& noun);
/// "1 man", "3 men"
std::string in_figures(int number, const Noun& noun);
/// Sentences, a line each, as one line in which none begins with a figure.
std::string spelt_out(std::string_view text);
/// "once", "twice", "three times"
std::string times(int number);

/// "the French", "Parliament". A side is always plural.
std::string side_name(const Record& record, int side);
/// "the French", "the Allies'", "Parliament's"
std::string side_possessive(const Record& record, int side);
/// "the 45th Foot", "Lawson's Guns", "Wellesley". With no unit, its side.
std::string unit_name(const Record& record, int unit, int side);
/// "the olive groves", "Talavera"
std::string place_name(const std::string& name, bool river);

/// "3 of 15 banners"
std::string progress_words(const Record& record, const Standing& standing, int side);
/// "the Allies led by 5 banners to 3"
std::string score_words(const Record& record, const Standing& standing, bool as_before = false);

/// Says one thing in several ways, each in its turn.
class Phrasebook {
 public:
  using Slots = std::initializer_list<std::pair<const char*, std::string_view>>;

  /// The next of some patterns parted by |.
  std::string_view next(std::string_view patterns);
  std::string say(std::string_view patterns, Slots slots = {}) { return filled(next(patterns), slots); }
  /// Puts each slot's words for its {name}. What is put in is never read again, so it may hold anything.
  static std::string filled(std::string_view pattern, Slots slots);

 private:
  std::map<std::string_view, int> uses_;
};

}  // namespace adjutant::assessor

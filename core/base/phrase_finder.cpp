#include "core/base/phrase_finder.hpp"

#include <cctype>
#include <utility>

#include "core/base/ids.hpp"

namespace adjutant {
namespace {

/// Letters of two bytes are those with accents, Greek and Cyrillic. Quotation marks and dashes have three.
bool is_in_word(std::string_view text, std::size_t at) {
  if (at >= text.size()) return false;
  const auto byte = [&](std::size_t place) { return static_cast<unsigned char>(text[place]); };
  const auto begins_letter = [](unsigned char first) { return first >= 0xC3 && first <= 0xDF; };
  if (byte(at) < 0x80) return std::isalnum(byte(at)) != 0;
  return begins_letter(byte(at)) || (at > 0 && begins_letter(byte(at - 1)));
}

}  // namespace

PhraseFinder::PhraseFinder(std::vector<std::string> phrases) : phrases_(std::move(phrases)) {
  for (int place = 0; const std::string& phrase : phrases_) {
    if (!phrase.empty()) by_first_byte_[static_cast<unsigned char>(phrase.front())].push_back(place);
    ++place;
  }
}

std::vector<PhraseFinder::Found> PhraseFinder::in(std::string_view text) const {
  std::vector<Found> found;
  for (std::size_t at = 0; at < text.size();) {
    Found best{.at = at};
    if (at == 0 || !is_in_word(text, at - 1)) {
      for (const int place : by_first_byte_[static_cast<unsigned char>(text[at])]) {
        const std::string& phrase = phrases_[place];
        if (phrase.size() < best.length || !text.substr(at).starts_with(phrase) || is_in_word(text, at + phrase.size()))
          continue;
        best = {at, phrase.size(), phrase.size() == best.length ? kNone : place};
      }
    }
    if (best.length > 0) found.push_back(best);
    at += best.length > 0 ? best.length : 1;
  }
  return found;
}

}  // namespace adjutant

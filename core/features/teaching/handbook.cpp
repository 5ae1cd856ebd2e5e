#include "core/features/teaching/handbook.hpp"

#include "core/base/text.hpp"
#include "core/features/teaching/topics.hpp"

namespace adjutant::teaching {
namespace {

/// Only ASCII letters change, so every place in the text stays where it was.
std::string with_small_letters(std::string_view text) {
  std::string small(text);
  std::ranges::transform(small, small.begin(), [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  });
  return small;
}

}  // namespace

Handbook::Handbook(const Battle& battle) : topics_(topics_of(battle)) {
  for (int place = 0; const Topic& topic : topics_) {
    for (const std::string& term : topic.terms) {
      const std::string stem = with_small_letters(term.ends_with('s') ? term.substr(0, term.size() - 1) : term);
      if (stem.size() < 3) continue;
      for (const std::string& form : {stem, stem + "s"}) by_term_[form].push_back(place);
    }
    ++place;
  }
  terms_ = PhraseFinder(std::views::keys(by_term_) | std::ranges::to<std::vector>());
}

std::vector<std::string> Handbook::chapters() const {
  std::vector<std::string> found;
  for (const Topic& topic : topics_) {
    if (!std::ranges::contains(found, topic.chapter)) found.push_back(topic.chapter);
  }
  return found;
}

std::vector<int> Handbook::search(std::string_view typed) const {
  std::vector<std::string> words = split(lower_case(tidy_line(typed, Archive::kMaxName)), ' ');
  for (std::string& word : words) {
    if (word.size() > 3 && word.ends_with('s')) word.pop_back();
  }
  const auto has_all = [&](const std::string& text) {
    return std::ranges::all_of(words,
                               [small = lower_case(text)](const std::string& word) { return small.contains(word); });
  };
  std::array<std::vector<int>, 3> by_nearness;
  for (int place = 0; place < std::ssize(topics_) && !words.empty(); ++place) {
    const Topic& topic = topics_[place];
    std::string text = joined({topic.title, joined(topic.terms)});
    const int nearness = has_all(topic.title) ? 0 : (has_all(text) ? 1 : 2);
    text = joined({text, topic.chapter, topic.plain, topic.rule, joined(topic.steps)});
    for (const std::vector<std::string>& row : topic.grid) text += " " + joined(row);
    if (has_all(text)) by_nearness.at(nearness).push_back(place);
  }
  return by_nearness | std::views::join | std::ranges::to<std::vector>();
}

std::vector<PhraseFinder::Found> Handbook::terms_in(std::string_view text) const {
  return terms_.in(with_small_letters(text));
}

std::vector<int> Handbook::topics_in(std::string_view text) const {
  std::vector<int> found;
  for (const PhraseFinder::Found& term : terms_in(text)) {
    for (const int place : by_term_.at(with_small_letters(text.substr(term.at, term.length)))) {
      if (!std::ranges::contains(found, place)) found.push_back(place);
    }
  }
  return found;
}

}  // namespace adjutant::teaching

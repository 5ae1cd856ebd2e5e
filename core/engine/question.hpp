#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <string_view>
#include "core/base/chance.hpp"

namespace adjutant {

/// Who sees a view, when it is not one seat.
inline constexpr int kEveryone = -2;
inline constexpr int kNobody = -1;

enum class Source : std::uint8_t {
  Choice,  ///< A player decides.
  Fact,    ///< A player looks at the table.
  Dice,    ///< The app's generator, or the seat's real dice.
  Draw,    ///< The app's deck.
};

/// The one thing that a battle is waiting for. It is derived from the state, and reused so that a step never allocates.
template <class Topic, class Answer>
struct QuestionOf {
  Topic topic{};
  Source source = Source::Choice;
  int seat = kNobody;
  bool secret = false;    ///< Its options would betray the seat's hand.
  bool shared = false;    ///< Every player looks at it, so nobody's secrets may be on show.
  bool compound = false;  ///< One of the short picks that follow an opening answer; Back returns to before that.
  bool cue = false;       ///< Put it even when it has one answer.
  /// Every legal answer: the list that is offered is the list that is accepted. Empty once the battle is over.
  std::vector<Answer> options;
  std::vector<double> weights;  ///< Chance: the relative weight of each option.
  ChanceKey key;
  /// Dice that count towards a side's luck: what they are rolled for ("hits"), and how many of that each option gives.
  std::string_view luck;
  std::vector<std::int16_t> yields;
  int dice_thrown = 0;  ///< Where a correction can change that; otherwise 0.
  /// So many of the last options are for people alone: they break a rule, which a table may, or have come to nothing.
  int for_people = 0;

  [[nodiscard]] bool by_chance() const { return source == Source::Dice || source == Source::Draw; }
  [[nodiscard]] int for_computers() const { return static_cast<int>(options.size()) - for_people; }
  [[nodiscard]] bool allows(const Answer& answer) const { return std::ranges::find(options, answer) != options.end(); }

  /// After every other option.
  void offer_to_people(const Answer& answer) {
    options.push_back(answer);
    ++for_people;
  }

  /// For draws, whose weights are counts of cards.
  [[nodiscard]] const Answer& draw(Generator& generator) const {
    int total = 0;
    for (const double weight : weights) total += static_cast<int>(weight);
    int left = generator.below(total);
    std::size_t index = 0;
    while (left >= static_cast<int>(weights[index])) left -= static_cast<int>(weights[index++]);
    return options[index];
  }

  void reset() {
    topic = {};
    source = Source::Choice;
    seat = kNobody;
    secret = shared = compound = cue = false;
    options.clear();
    weights.clear();
    luck = {};
    yields.clear();
    dice_thrown = 0;
    key = {};
    for_people = 0;
  }

  bool operator==(const QuestionOf&) const = default;
};

}  // namespace adjutant

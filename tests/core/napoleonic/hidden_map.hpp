#pragma once

// A battle on a map, played a turn at a time and filmed, so that a robot can look at it as it stood at any moment.

#include "core/napoleonic/game.hpp"
#include "core/napoleonic/play/step.hpp"
#include "tests/core/napoleonic/brawler.hpp"

namespace adjutant::test {

struct Moment {
  napoleonic::State state;
  napoleonic::Topic topic = napoleonic::Topic::None;
  napoleonic::Answer answer;  ///< If a question was asked.
};

class HiddenMap {
 public:
  HiddenMap(const napoleonic::Setting& setting, std::uint32_t seed)
      : setting_(setting),
        seed_(seed),
        player_(setting, seed),
        state_(napoleonic::Napoleonic::initial_state(setting)) {}

  [[nodiscard]] const napoleonic::State& state() const { return state_; }

  /// Up to the next choice of card, or the end of the battle.
  void film_turn(std::vector<Moment>& film) {
    using namespace napoleonic;
    film.clear();
    const Step step{setting_, state_, question_, nullptr};
    while (!state_.over()) {
      Moment moment{.state = state_};
      question_.clear();
      std::visit([&](auto& frame) { run(step, frame); }, state_.frames.back());
      if (question_.topic == Topic::PlayCard && !film.empty()) break;
      if (!question_.options.empty()) {
        moment.topic = question_.topic;
        moment.answer = question_.by_chance() ? chance_answer<Napoleonic>(question_, seed_) : choose();
        give(step, moment.answer);
      }
      film.push_back(moment);
    }
  }

 private:
  napoleonic::Answer choose() {
    while (true) {
      const napoleonic::Answer answer = player_.answer(state_, question_);
      // Neither has anything for a table to follow.
      const bool idle = answer.verb == napoleonic::Verb::Adjust || answer.verb == napoleonic::Verb::CallOff;
      if (!idle || question_.options.size() == 1) return answer;
    }
  }

  const napoleonic::Setting& setting_;
  std::uint32_t seed_;
  Brawler player_;
  napoleonic::State state_;
  napoleonic::Question question_;
};

}  // namespace adjutant::test

#pragma once

// A battle on a map, played a turn at a time and filmed, so that a robot can look at it as it stood at any moment.

#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/step.hpp"
#include "tests/core/napoleonic/brawler.hpp"

namespace adjutant::test {

struct Moment {
  command_hex::State state;
  command_hex::Topic topic = command_hex::Topic::None;
  command_hex::Answer answer;  ///< If a question was asked.
};

class HiddenMap {
 public:
  HiddenMap(const command_hex::Setting& setting, std::uint32_t seed)
      : setting_(setting),
        seed_(seed),
        player_(setting, seed),
        state_(command_hex::CommandHex::initial_state(setting)) {}

  [[nodiscard]] const command_hex::State& state() const { return state_; }

  /// Up to the next choice of card, or the end of the battle.
  void film_turn(std::vector<Moment>& film) {
    using namespace command_hex;
    film.clear();
    const Step step{setting_, state_, question_, nullptr};
    while (!state_.over()) {
      Moment moment{.state = state_};
      question_.clear();
      std::visit([&](auto& frame) { run(step, frame); }, state_.frames.back());
      if (question_.topic == Topic::PlayCard && !film.empty()) break;
      if (!question_.options.empty()) {
        moment.topic = question_.topic;
        moment.answer = question_.by_chance() ? chance_answer<CommandHex>(question_, seed_) : choose();
        give(step, moment.answer);
      }
      if (!setting_.awards.empty() && !state_.over()) check_victory(step);
      film.push_back(moment);
    }
  }

 private:
  command_hex::Answer choose() {
    while (true) {
      const command_hex::Answer answer = player_.answer(state_, question_);
      // Neither has anything for a table to follow.
      const bool idle = answer.verb == command_hex::Verb::Adjust || answer.verb == command_hex::Verb::CallOff;
      if (!idle || question_.options.size() == 1) return answer;
    }
  }

  const command_hex::Setting& setting_;
  std::uint32_t seed_;
  Brawler player_;
  command_hex::State state_;
  command_hex::Question question_;
};

}  // namespace adjutant::test

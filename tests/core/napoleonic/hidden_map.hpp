#pragma once

// A battle on a map, played a turn at a time and filmed, so that a robot can look at it as it stood at any moment.

#include "core/napoleonic/game.hpp"
#include "core/napoleonic/play/step.hpp"

namespace adjutant::test {

struct Moment {
  napoleonic::State state;
  napoleonic::Topic topic = napoleonic::Topic::None;
  napoleonic::Answer answer;  ///< If a question was asked.
};

class HiddenMap {
 public:
  HiddenMap(const napoleonic::Setting& setting, std::uint32_t seed)
      : setting_(setting), seed_(seed), generator_(seed), state_(napoleonic::Napoleonic::initial_state(setting)) {}

  [[nodiscard]] const napoleonic::State& state() const { return state_; }

  /// Up to the next choice of card, or the end of the battle.
  std::vector<Moment> film_turn() {
    using namespace napoleonic;
    std::vector<Moment> film;
    const Step step{setting_, state_, question_, nullptr};
    while (state_.winner == kNone) {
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
    return film;
  }

 private:
  /// Random, but leaning towards a fight, so that the rarer rules of combat come up.
  napoleonic::Answer choose() {
    const auto pick = [&] { return question_.options[generator_.below(static_cast<int>(question_.options.size()))]; };
    while (true) {
      const napoleonic::Answer first = pick();
      const napoleonic::Answer second = pick();
      const napoleonic::Answer answer = reluctance(second) < reluctance(first) ? second : first;
      // Neither has anything for a table to follow.
      const bool idle = answer.verb == napoleonic::Verb::Adjust || answer.verb == napoleonic::Verb::CallOff;
      if (!idle || question_.options.size() == 1) return answer;
    }
  }

  [[nodiscard]] int reluctance(const napoleonic::Answer& answer) const {
    using namespace napoleonic;
    constexpr int kFar = 99;
    if (answer.verb == Verb::ShiftLeader || answer.verb == Verb::Exchange) return kFar + 1;
    if (answer.verb == Verb::Done) return kFar;
    if (question_.topic != Topic::Moves || answer.verb != Verb::Move) return answer.verb == Verb::Tactic ? -1 : 0;
    int nearest = kFar;
    for (const PieceId enemy : state_.piece_ids()) {
      if (!state_.pieces[enemy].in_play() || setting_.side(enemy) == setting_.side(answer.piece)) continue;
      nearest = std::min(nearest, setting_.board.distance(answer.hex, state_.pieces[enemy].hex));
    }
    return nearest;
  }

  const napoleonic::Setting& setting_;
  std::uint32_t seed_;
  Generator generator_;
  napoleonic::State state_;
  napoleonic::Question question_;
};

}  // namespace adjutant::test

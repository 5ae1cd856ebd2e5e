#pragma once

#include "core/games/command_hex/question.hpp"

namespace adjutant::test {

/// A random player that leans towards a fight, and keeps its leaders and Tactician cards for one, so that the rarer
/// rules come up. Of two random answers it takes the keener.
class Brawler {
 public:
  Brawler(const command_hex::Setting& setting, std::uint32_t seed) : setting_(setting), generator_(seed) {}

  command_hex::Answer answer(const command_hex::State& state, const command_hex::Question& question) {
    const auto pick = [&] {
      constexpr int kTries = 6;
      command_hex::Answer picked;
      for (int tries = 0; tries == 0 || (tries < kTries && is_waste(question, picked)); ++tries) {
        picked = question.options[generator_.below(static_cast<int>(question.options.size()))];
      }
      return picked;
    };
    const command_hex::Answer first = pick();
    if (question.topic == command_hex::Topic::Setup || question.topic == command_hex::Topic::Conference) return first;
    const command_hex::Answer second = pick();
    const command_hex::Answer& keener =
        reluctance(state, question, second) < reluctance(state, question, first) ? second : first;
    // A shift has an option for every card and leader, which would crowd out ending the turn.
    const bool burns_card = keener.verb == command_hex::Verb::ShiftLeader && generator_.below(20) != 0;
    return burns_card ? question.options.back() : keener;
  }

 private:
  [[nodiscard]] bool is_waste(const command_hex::Question& question, const command_hex::Answer& answer) const {
    using command_hex::Verb;
    const bool detaches =
        question.topic == command_hex::Topic::Orders && answer.verb == Verb::Order && setting_.is_leader(answer.piece);
    return answer.verb == Verb::ShiftLeader || answer.verb == Verb::Exchange || answer.verb == Verb::Adjust || detaches;
  }

  [[nodiscard]] int reluctance(const command_hex::State& state, const command_hex::Question& question,
                               const command_hex::Answer& answer) const {
    using namespace command_hex;
    constexpr int kFar = 99;
    if (answer.verb == Verb::Done) return kFar;
    if (question.topic != Topic::Moves || answer.verb != Verb::Move) return answer.verb == Verb::Tactic ? -1 : 0;
    int nearest = kFar;
    for (const PieceId enemy : state.piece_ids()) {
      if (!state.pieces[enemy].in_play() || setting_.side(enemy) == setting_.side(answer.piece)) continue;
      nearest = std::min(nearest, setting_.board.distance(answer.hex, state.pieces[enemy].hex));
    }
    return nearest;
  }

  const command_hex::Setting& setting_;
  Generator generator_;
};

}  // namespace adjutant::test

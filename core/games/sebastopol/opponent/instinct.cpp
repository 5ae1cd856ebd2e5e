#include "core/games/sebastopol/opponent/instinct.hpp"

namespace adjutant::sebastopol {
namespace {

int best_of(const Question& question, auto worth) {
  return static_cast<int>(std::ranges::max_element(question.options, {}, worth) - question.options.begin());
}

}  // namespace

Aftermath aftermath(const Setting& setting, const State& state, const Answer& lay) {
  Table table = state.table;
  table.lay(lay.tile, lay.arm);
  const Tiles own = state.hands[state.seat] & ~table.played;
  const Tiles fitting = table.playable(setting.closed());
  return {count(fitting & own), count(fitting & ~own)};
}

int heaviest(const Question& question) {
  return best_of(question,
                 [](const Answer& answer) { return answer.verb == Verb::Lay ? spots(only(answer.tile)) : 0; });
}

int by_instinct(const Setting& setting, const State& state, const Question& question) {
  // With no tile to lay it knocks, as a tile drawn is one more to be rid of.
  if (question.options[0].verb != Verb::Lay) return static_cast<int>(question.options.size()) - 1;
  // Each as a share of one play left to the others.
  constexpr double kOwnPlay = 0.25;
  constexpr double kSpot = 0.1;
  return best_of(question, [&](const Answer& answer) {
    const Aftermath after = aftermath(setting, state, answer);
    return kOwnPlay * after.own_plays - after.other_plays + kSpot * spots(only(answer.tile));
  });
}

}  // namespace adjutant::sebastopol

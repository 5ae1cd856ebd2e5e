#pragma once

// Exact odds with no second copy of the rules: every roll of a combat is tried on a copy of the state.

#include <deque>
#include <utility>

#include "core/engine/forecast.hpp"

namespace adjutant {

/// What has befallen the attacker or its target so far.
struct Fate {
  int lost = 0;
  bool retreated = false;
  bool destroyed = false;

  bool operator==(const Fate&) const = default;
};

template <class G>
struct CombatMoment {
  G::State state;
  G::Question question;  ///< It has no options once the combat is over.
  std::array<Fate, 2> fates;
};

/// `Combat` plays a game's combat:
/// - `apply(moment, answer)` answers, notes the fates, and runs on to the combat's next question.
/// - `assumed(moment)` is the answer taken for a choice or a fact.
/// - `key(moment)` is the same for two moments with the same fates only if they have the same future.
template <class G, class Combat>
class OutcomeWalk {
 public:
  explicit OutcomeWalk(Combat& combat) : combat_(combat) {}

  /// Fills in the chances of the parties, from this answer on.
  void forecast(const CombatMoment<G>& start, const G::Answer& answer, Forecast& forecast) {
    const Chances chances = after(start, answer, 0);
    for (int index = 0; Forecast::Party& party : forecast.parties) {
      const auto& [losses, retreat, destroyed] = chances[index++];
      party.losses.assign(losses.begin(), losses.end());
      while (party.losses.size() > 1 && party.losses.back() == 0) party.losses.pop_back();
      party.retreat = retreat;
      party.destroyed = destroyed;
    }
  }

 private:
  static constexpr int kMostLost = 25;

  struct PartyChances {
    std::array<double, kMostLost + 1> losses{};
    double retreat = 0;
    double destroyed = 0;
  };
  using Chances = std::array<PartyChances, 2>;
  using Key = decltype(std::declval<Combat>().key(std::declval<CombatMoment<G>>()));
  struct Known {
    std::array<Fate, 2> fates;
    Key key;
    Chances chances;
  };

  static Chances certainly(const std::array<Fate, 2>& fates) {
    Chances chances;
    for (int party = 0; party < 2; ++party) {
      chances[party].losses[std::min(fates[party].lost, kMostLost)] = 1;
      chances[party].retreat = fates[party].retreated && !fates[party].destroyed ? 1 : 0;
      chances[party].destroyed = fates[party].destroyed ? 1 : 0;
    }
    return chances;
  }

  static void add(Chances& total, const Chances& part, double chance) {
    for (int party = 0; party < 2; ++party) {
      for (int lost = 0; lost <= kMostLost; ++lost) total[party].losses[lost] += chance * part[party].losses[lost];
      total[party].retreat += chance * part[party].retreat;
      total[party].destroyed += chance * part[party].destroyed;
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): as deep as a combat has rolls
  Chances after(const CombatMoment<G>& before, const G::Answer& answer, std::size_t depth) {
    if (depth == moments_.size()) moments_.emplace_back();
    CombatMoment<G>& moment = moments_[depth] = before;
    combat_.apply(moment, answer);
    const auto& question = moment.question;
    while (!question.options.empty() && !question.by_chance()) combat_.apply(moment, combat_.assumed(moment));
    if (question.options.empty()) return certainly(moment.fates);

    const Key key = combat_.key(moment);
    for (const Known& known : known_) {
      if (known.fates == moment.fates && known.key == key) return known.chances;
    }
    double all = 0;
    for (const double weight : question.weights) all += weight;
    Chances total;
    for (std::size_t option = 0; option < question.options.size(); ++option)
      add(total, after(moment, question.options[option], depth + 1), question.weights[option] / all);
    known_.push_back({moment.fates, key, total});
    return total;
  }

  Combat& combat_;
  std::deque<CombatMoment<G>> moments_;  ///< By depth.
  std::vector<Known> known_;
};

}  // namespace adjutant

#pragma once

// Exact odds with no second copy of the rules: every roll of a combat is tried on a copy of the state.

#include <deque>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "core/base/chance.hpp"
#include "core/base/text.hpp"
#include "core/scene/forecast.hpp"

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
/// - `hash(moment)` is the same for two with the same key.
template <class G, class Combat>
class OutcomeWalk {
 public:
  /// It takes its part of one tap's work, when that is divided into so many shares.
  OutcomeWalk(Combat& combat, int shares) : combat_(combat), shares_(shares), work_left_(kWorkForATap / shares) {}

  /// Fills in the chances of the parties, from this answer on.
  void forecast(const CombatMoment<G>& start, const G::Answer& answer, Forecast& forecast) {
    Chances chances = after(start, answer, 0);
    if (work_left_ < 0) {
      const int trials = std::max(kTrialsForATap / shares_, kFewestTrials);
      chances = estimate(start, answer, trials);
      forecast.assumptions.push_back(fmt::format(
          "There are too many dice to try every roll, so these are estimates from {} trial combats.", trials));
    }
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
  // Work is counted in outcomes listed, never in time, so the odds are the same on any machine.
  static constexpr int kWorkForATap = 1'500'000;
  static constexpr int kWorkOfAStep = 100;
  static constexpr int kTrialsForATap = 1000;
  static constexpr int kFewestTrials = 100;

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

  /// Answers, and goes on to the next roll or the combat's end.
  void advance(CombatMoment<G>& moment, const G::Answer& answer) {
    const auto& question = moment.question;
    combat_.apply(moment, answer);
    while (!question.options.empty() && !question.by_chance()) combat_.apply(moment, combat_.assumed(moment));
    work_left_ -= kWorkOfAStep + static_cast<int>(question.options.size());
  }

  /// Meaningless once the work has run out.
  // NOLINTNEXTLINE(misc-no-recursion): as deep as a combat has rolls
  Chances after(const CombatMoment<G>& before, const G::Answer& answer, std::size_t depth) {
    if (depth == moments_.size()) moments_.emplace_back();
    CombatMoment<G>& moment = moments_[depth] = before;
    advance(moment, answer);
    if (moment.question.options.empty()) return certainly(moment.fates);

    const Key key = combat_.key(moment);
    const std::uint64_t hash =
        (combat_.hash(moment) * kMostLost + moment.fates[0].lost) * kMostLost + moment.fates[1].lost;
    for (auto [known, end] = known_.equal_range(hash); known != end; ++known) {
      if (known->second.fates == moment.fates && known->second.key == key) return known->second.chances;
    }

    // Taken out, so that they are not copied with the moment for each outcome.
    const auto options = std::exchange(moment.question.options, {});
    const auto weights = std::exchange(moment.question.weights, {});
    const double all = std::accumulate(weights.begin(), weights.end(), 0.0);
    Chances total;
    for (std::size_t option = 0; option < options.size() && work_left_ >= 0; ++option)
      add(total, after(moment, options[option], depth + 1), weights[option] / all);
    known_.emplace(hash, Known{moment.fates, key, total});
    return total;
  }

  /// With dice of its own, which tell nothing of the battle's.
  Chances estimate(const CombatMoment<G>& start, const G::Answer& answer, int trials) {
    CombatMoment<G>& first = moments_[0] = start;
    advance(first, answer);
    CombatMoment<G>& moment = moments_.emplace_back();
    Generator dice(1);
    Chances total;
    for (int trial = 0; trial < trials; ++trial) {
      for (moment = first; !moment.question.options.empty();) advance(moment, G::roll(moment.question, dice));
      add(total, certainly(moment.fates), 1.0 / trials);
    }
    return total;
  }

  Combat& combat_;
  int shares_;
  int work_left_;
  std::deque<CombatMoment<G>> moments_;  ///< By depth.
  std::unordered_multimap<std::uint64_t, Known> known_;
};

}  // namespace adjutant

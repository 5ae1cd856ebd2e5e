#include "core/features/lab/findings.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace adjutant::lab {
namespace {

using Kind = Figure::Kind;
using Observer = Observation (*)(const GameRecord& game, int side);

constexpr int kMedian = 50;

/// With no side: was drawn.
Observation won(const GameRecord& game, int side) { return {game.finished && game.winner == side ? 1 : 0}; }
Observation stopped(const GameRecord& game, int /*side*/) { return {game.finished ? 0 : 1}; }
Observation turns(const GameRecord& game, int /*side*/) { return {game.turns}; }
Observation lost(const GameRecord& game, int side) { return {game.losses[side]}; }
Observation shots(const GameRecord& game, int /*side*/) { return {game.fire.count}; }
Observation melees(const GameRecord& game, int /*side*/) { return {game.melee.count}; }
Observation attacks(const GameRecord& game, int /*side*/) { return {game.fire.count + game.melee.count}; }

Observation inflicted(const GameRecord& game, int side) {
  return {game.fire.inflicted + game.melee.inflicted, attacks(game, side).amount};
}
Observation cost(const GameRecord& game, int side) {
  return {game.fire.cost + game.melee.cost, attacks(game, side).amount};
}
Observation gain(const GameRecord& game, int side) {
  return {inflicted(game, side).amount - cost(game, side).amount, attacks(game, side).amount};
}
Observation melee_gain(const GameRecord& game, int /*side*/) {
  return {game.melee.inflicted - game.melee.cost, game.melee.count};
}

class FindingsBuilder {
 public:
  FindingsBuilder(const Run& run, const Legend& legend) : run_(run), legend_(legend), sets_(run.experiment.sets()) {}

  [[nodiscard]] Findings findings() const {
    Findings found{.enquiry = run_.experiment.enquiry(),
                   .legend = legend_,
                   .games = static_cast<int>(run_.trials.size()),
                   .outcomes = outcomes(),
                   .averages = averages()};
    found.tallies = collected(ids<int>(sets_), [&](int set) { return tally(set); });
    std::vector<std::vector<int>> losses;
    for (int side = 0; side < sides(); ++side) {
      for (int set = 0; set < sets_; ++set) losses.push_back(amounts(lost, set, side));
    }
    found.length = histogram_of(collected(ids<int>(sets_), [&](int set) { return amounts(turns, set); }));
    found.losses = histogram_of(losses);
    for (std::size_t rule = 0; rule < legend_.never.size(); ++rule) {
      const auto came_up = [&](const Trial& trial) {
        return rule < trial.games[0].came_up.size() && trial.games[0].came_up[rule] == '1';
      };
      if (std::ranges::none_of(run_.trials, came_up)) found.never.push_back(legend_.never[rule]);
    }
    return found;
  }

 private:
  [[nodiscard]] int sides() const { return static_cast<int>(legend_.sides.size()); }

  [[nodiscard]] std::vector<int> amounts(Observer observe, int set, int side = kNone) const {
    return collected(run_.trials, [&](const Trial& trial) { return observe(trial.games[set], side).amount; });
  }

  [[nodiscard]] int games_with(Observer observe, int set, int side = kNone) const {
    return static_cast<int>(std::ranges::count_if(amounts(observe, set, side), [](int amount) { return amount > 0; }));
  }

  [[nodiscard]] bool ever(Observer observe) const {
    return std::ranges::any_of(ids<int>(sets_), [&](int set) { return games_with(observe, set) > 0; });
  }

  [[nodiscard]] Figure figure(std::string id, std::string name, Kind kind, Observer observe, int side = kNone) const {
    Figure figure{std::move(id), std::move(name), kind, side};
    std::vector<std::vector<Observation>> seen(sets_);
    for (int set = 0; set < sets_; ++set) {
      for (const Trial& trial : run_.trials) seen[set].push_back(observe(trial.games[set], side));
      figure.by_set.push_back(kind == Kind::Share
                                  ? share(games_with(observe, set, side), static_cast<int>(seen[set].size()))
                                  : ratio(seen[set]));
    }
    if (sets_ > 1)
      figure.difference = judged(kind == Kind::Share ? share_difference : ratio_difference, seen.front(), seen.back());
    return figure;
  }

  [[nodiscard]] std::vector<Figure> outcomes() const {
    std::vector<Figure> figures;

    for (int side = 0; side < sides(); ++side)
      figures.push_back(figure(fmt::format("wins-{}", side), fmt::format("wins for {}", legend_.sides[side].name),
                               Kind::Share, won, side));
    if (ever(won)) figures.push_back(figure("draws", "draws", Kind::Share, won));
    if (ever(stopped)) figures.push_back(figure("unfinished", "unfinished", Kind::Share, stopped));
    return figures;
  }

  [[nodiscard]] std::vector<Figure> averages() const {
    const std::string& strength = legend_.strength.many;
    std::vector<Figure> figures{figure("turns", fmt::format("{} played", legend_.turn.many), Kind::PerGame, turns)};
    for (int side = 0; side < sides(); ++side) {
      const std::string name =
          format_either(legend_.armies, "{} lost by {}", "{} left to {}", strength, legend_.sides[side].name);
      figures.push_back(figure(fmt::format("losses-{}", side), name, Kind::PerGame, lost, side));
    }
    if (!ever(attacks)) return figures;
    figures.push_back(figure("attacks", "attacks made", Kind::PerGame, attacks));
    figures.push_back(
        figure("inflicted", fmt::format("{} that an attack takes", strength), Kind::PerAttack, inflicted));
    figures.push_back(figure("cost", fmt::format("{} that an attack costs", strength), Kind::PerAttack, cost));
    figures.push_back(figure("gain", "net gain of an attack", Kind::PerAttack, gain));
    if (!ever(shots) || !ever(melees)) return figures;
    figures.push_back(figure("melees", "melees fought", Kind::PerGame, melees));
    figures.push_back(figure("melee-gain", "net gain of a melee", Kind::PerAttack, melee_gain));
    return figures;
  }

  [[nodiscard]] Tally tally(int set) const {
    Tally tally{.draws = games_with(won, set), .unfinished = games_with(stopped, set)};
    for (int side = 0; side < sides(); ++side) tally.wins.push_back(games_with(won, set, side));
    const auto most = std::ranges::max_element(tally.wins);
    if (*most >= std::max(tally.draws, tally.unfinished)) {
      tally.typical = most_typical(set, amounts(won, set, static_cast<int>(most - tally.wins.begin())));
    } else {
      tally.typical = most_typical(set, amounts(tally.draws >= tally.unfinished ? won : stopped, set));
    }
    return tally;
  }

  /// Among the trials that `eligible` marks. Each measure counts by its own spread, and the lowest seed takes a tie.
  [[nodiscard]] int most_typical(int set, const std::vector<int>& eligible) const {
    const auto places = ids<int>(eligible.size()) |
                        std::views::filter([&](int place) { return eligible[place] != 0; }) |
                        std::ranges::to<std::vector>();
    std::vector<double> distances(places.size());
    for (int side = kNone; side < sides(); ++side) {
      const std::vector<int> all = amounts(side == kNone ? turns : lost, set, side);
      const std::vector<int> values = collected(places, [&](int place) { return all[place]; });
      const double median = percentile(values, kMedian);
      double spread = 0;
      for (const int value : values) spread += (value - median) * (value - median);
      for (std::size_t each = 0; spread > 0 && each < values.size(); ++each)
        distances[each] += (values[each] - median) * (values[each] - median) / spread;
    }
    return places[std::ranges::min_element(distances) - distances.begin()];
  }

  const Run& run_;
  const Legend& legend_;
  int sets_;
};

Findings duels_in(const Run& run, const Legend& legend) {
  const std::size_t types = run.experiment.duellists.size();
  Findings found{.enquiry = Enquiry::Duels,
                 .legend = legend,
                 .games = static_cast<int>(run.trials.size()),
                 .duels = {types, std::vector<Duels>(types)}};
  for (const Trial& trial : run.trials) {
    for (int set = 0; const GameRecord& game : trial.games) {
      const std::array<int, kSides> parties = run.experiment.duel(set++);
      for (int side = 0; side < kSides; ++side) {
        Duels& tally = found.duels[parties[side]][parties[enemy_of(side)]];
        ++tally.fought;
        tally.won += static_cast<int>(game.winner == side);
        tally.lost += static_cast<int>(game.winner == enemy_of(side));
      }
    }
  }
  return found;
}

}  // namespace

Findings findings_of(const Run& run, const Legend& legend) {
  if (run.trials.empty()) throw InputError("No game has been played.");
  return run.experiment.enquiry() == Enquiry::Duels ? duels_in(run, legend) : FindingsBuilder(run, legend).findings();
}

}  // namespace adjutant::lab

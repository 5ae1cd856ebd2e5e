#pragma once

#include <bit>
#include <functional>
#include <unordered_map>
#include "core/games/rulebook/field/evaluator.hpp"
#include "core/opponent/memo.hpp"

namespace adjutant::rulebook {

/// What an action comes to, on average.
struct Effect {
  struct Move {
    int cells = 0;
    double chance = 0;
  };

  double own = 0;  ///< The change in what is left of the unit, as is the next for its target.
  double other = 0;
  double score = 0;                     ///< In units, apart from either's loss.
  double passes = 0;                    ///< The chance that it gets past its test.
  double stops = 0;                     ///< That it ends the go.
  std::optional<std::uint32_t> states;  ///< The unit's afterwards, if they are certain to be other than they were.
  FixedVector<Move, 4> moves;           ///< That it lets the unit make, shortest first.

  [[nodiscard]] double mean_move() const {
    double cells = 0;
    for (const Move& move : moves) cells += move.chance * move.cells;
    return cells;
  }
};

/// Of those of its tracks and states that have a bit.
inline std::uint64_t hash_of(const Holder& holder, std::uint32_t tracks, std::uint32_t states) {
  std::uint64_t hash = mixed(1, holder.states & states);
  for (tracks &= bit(kMaxTracks) - 1; tracks != 0; tracks &= tracks - 1)
    hash = mixed(hash, static_cast<std::uint16_t>(holder.tracks[std::countr_zero(tracks)]));
  return hash;
}

/// Thrown when enough has been worked out for one moment. Asking again goes on from there.
struct Unfinished {};

/// What the computer learns of a rulebook from its odds, its victory conditions and its map. Each answer depends on
/// the setting and the question alone, so remembering or forgetting one changes only the time taken.
class Experience {
 public:
  using Facts = std::array<std::int16_t, kMaxFacts>;

  /// The setting's own.
  static Experience& of(const Setting& setting);

  explicit Experience(const Setting& setting);

  /// Allows a few milliseconds' more work before Unfinished is thrown.
  void begin_slice();
  /// All that tells one unit's odds from another's of its kind.
  [[nodiscard]] std::uint64_t condition(const Setting& setting, HolderId id, const Holder& holder) const;

  /// The rest of the battle is taken to be as it began. `key` is made from the parties' conditions and the facts.
  const Effect& effect(const Setting& setting, const State& now, int action, const Roles& actual, const Facts& facts,
                       std::uint64_t key);
  /// What is left of a unit: 1 when it is fresh, and 0 once it is lost.
  double fitness(const Setting& setting, HolderId unit, const Holder& holder);

  /// In half cells, from every cell to these, going round whatever ground the unit cannot cross.
  std::span<const std::int16_t> ways_to(const Setting& setting, HolderId unit, Cell goal);
  std::span<const std::int16_t> ways_to_objective(const Setting& setting, HolderId unit, int objective);

  std::vector<double> worth;       ///< By unit.
  std::vector<double> objectives;  ///< What each is worth.
  double point = 0;                ///< What one of the score is.
  std::vector<int> attacks;        ///< The actions that are aimed at an enemy.
  std::vector<int> marches;        ///< Those that only let the unit move.
  std::vector<int> orders;         ///< Those that choose where a command's tracks are to stand.
  /// Some track has too many values to learn each. Units are then known by their bands, and rated a track at a time.
  bool fine_grained = false;
  std::int64_t work_done = 0;  ///< On all that it has learnt.

 private:
  struct Powers {
    double harm = 0;
    double pace = 0;
    double frailty = 0;
  };

  void sort_units(const Setting& setting);
  void value_victory(const Setting& setting);
  [[nodiscard]] State staged(const Setting& setting, const Roles& roles, const Holder& unit,
                             const Holder& target) const;
  void walk(const Setting& setting, State& state, int action, const Roles& roles,
            const std::function<void(State&, double)>& visit);
  [[nodiscard]] Holder roughly(const Setting& setting, HolderId id, Holder holder) const;
  // fitness.cpp
  Powers powers(const Setting& setting, HolderId unit, const Holder& holder);
  Powers shares(const Setting& setting, HolderId unit, const Holder& holder);
  Powers shares_by_parts(const Setting& setting, HolderId unit, const Holder& holder);
  std::span<const std::int16_t> ways(const Setting& setting, HolderId unit, int goal, std::span<const Cell> ends);

  State opening_;                ///< At a table, with everybody on the field.
  std::vector<HolderId> kinds_;  ///< By unit: the first that is just like it.
  std::vector<HolderId> goers_;  ///< The first that any ground costs the same.
  Reads wider_;                  ///< The tracks and states that commands and armies have.
  std::int64_t allowance_ = 0;
  bool has_learnt_ = false;  ///< In this slice, so that every slice gets further.
  std::unordered_map<std::uint64_t, Effect> effects_;
  std::unordered_map<std::uint64_t, Powers> powers_;
  std::unordered_map<int, Powers> parts_;  ///< The shares that one track or state leaves.
  std::unordered_map<int, std::vector<std::int16_t>> ways_;
};

/// For words that are wanted at once. Empty if there is more to learn than the page can wait for.
auto at_one_go(Experience& experience, auto work) -> std::optional<decltype(work())> {
  constexpr std::int64_t kMostWork = 30'000'000;
  for (const std::int64_t limit = experience.work_done + kMostWork; experience.work_done < limit;) {
    try {
      experience.begin_slice();
      return work();
    } catch (const Unfinished&) {  // NOLINT(*-empty-catch): it goes on from where it stopped
    }
  }
  return std::nullopt;
}

}  // namespace adjutant::rulebook

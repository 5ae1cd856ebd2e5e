// A scenario's awards, arrivals, roads and turn limit, as a person sees them.
#pragma once

#include "core/engine/battle.hpp"
#include "core/wargame/extras.hpp"
#include "core/wargame/state.hpp"

namespace adjutant {

class ExtrasWords {
 public:
  explicit ExtrasWords(const auto& setting)
      : extras_(setting),
        sides_{setting.side_name(0), setting.side_name(1)},
        turn_(setting.word("turn")),
        limit_(setting.ends_by_limit() ? setting.dusk_turn() : 0) {
    for (const RosterEntry& member : setting.roster) roster_.push_back(&member);
  }

  /// Adds to its briefing, its map and the first section of its reference.
  void describe(BattleInfo& info) const;
  /// For a scene that is otherwise whole.
  void show(const WargameState& state, Scene& scene) const;
  /// Empty for an event that is about none of them.
  [[nodiscard]] std::string sentence(const CommonEvent& event) const;
  /// Empty unless a turn limit or a named winner settles a battle whose time has run out.
  [[nodiscard]] std::string verdict_on_time(int winner) const;
  /// What a side knows of its own secret arrivals.
  [[nodiscard]] std::string secrets_of(const WargameState& state, int side) const;

 private:
  [[nodiscard]] std::string points(int count) const;
  [[nodiscard]] std::string time_rule() const;
  [[nodiscard]] std::string standing(const Award& award, const AwardTally& tally) const;
  [[nodiscard]] std::string change_sentence(const CommonEvent& event) const;
  void show_verdict(const WargameState& state, Scene& scene) const;
  void show_arrivals(Scene& scene) const;

  const Extras& extras_;
  std::array<std::string, kSides> sides_;
  std::string turn_;
  int limit_;
  std::vector<const RosterEntry*> roster_;
};

}  // namespace adjutant

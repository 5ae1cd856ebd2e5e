#pragma once

// What a cell, a volley or a melee is worth to some men.

#include "core/games/skirmish/opponent/bearings.hpp"
#include "core/games/skirmish/opponent/weights.hpp"
#include "core/opponent/memo.hpp"

namespace adjutant::skirmish {

/// What an officer cares most about. It is a Plan's style.
enum class Temper : std::uint8_t { Steady, Bold, Wary, Hasty, Reckless };

struct Post {
  double fire = 0;  ///< The men that its best volley from there should fell.
  GroupId target = kNone;
  double danger = 0;
  double worth = 0;  ///< Those two and its aim, as the temper weighs them.
};

class Appraisal {
 public:
  explicit Appraisal(const Setting& setting) : setting_(setting), bearings_(setting) {}

  /// The rest answer for this state, which must stay as it is, and for men of this side.
  void look(const State& state, int side, Temper temper);

  Post post(Party party, Aim aim, Cell cell);
  /// The men that it should fell.
  double volley(Party firers, Cell from, Party target, Cell at);
  /// The men that it should fell, less those that it should lose.
  double melee(Party attackers, GroupId target);
  /// That, with what may come of morale and what the target stands in the way of.
  double assault(Party attackers, GroupId target);
  Bearings& bearings() { return bearings_; }

 private:
  [[nodiscard]] Situation now() const { return {setting_, *state_}; }
  bool sees(Cell from, Cell to);
  /// How far a cell lies off the way that the enemy must take to get home.
  int detour(Cell cell);
  double aim_worth(Party party, Aim aim, Cell cell, int gap);

  const Setting& setting_;
  Bearings bearings_;
  Memo<double, 10> fights_;
  Memo<bool, 12> sights_;
  const State* state_ = nullptr;
  std::uint64_t occupied_ = 0;  ///< Stands for the cells that hold men, who block sight.
  int side_ = 0;
  Temper temper_ = Temper::Steady;
  FixedVector<GroupId, kMaxGroups> foes_;
  std::optional<Survey> survey_;
};

}  // namespace adjutant::skirmish

#pragma once

// What a hex is worth to a piece: what it could do from there, what could be done to it, and how near the fight is.

#include "core/games/command_hex/field/routes.hpp"
#include "core/games/command_hex/opponent/blows.hpp"

namespace adjutant::command_hex {

/// How much an officer minds danger. It is a Plan's style.
enum class Temper : std::uint8_t { Steady, Bold, Wary, Reckless };

/// The attacks that a piece could still make in this turn.
enum class Reach : std::uint8_t { None, Melee, Any };

struct Post {
  double attack = 0;  ///< The best that it could make from there, less the battle back.
  PieceId target = kNone;
  double danger = 0;
  double place = 0;  ///< Objectives, company and nearness to the enemy.
  double worth = 0;  ///< All three, as the temper weighs them.
};

class Appraisal {
 public:
  explicit Appraisal(const Setting& setting);

  /// The rest answer for this state, which must stay as it is, and for pieces of this side.
  void look(const State& state, int side, Temper temper);

  /// Where it stands, with the card that ordered it.
  [[nodiscard]] Stance stance(const Situation& now, PieceId piece) const;
  [[nodiscard]] Stance moved_to(Stance stance, Hex hex) const;
  Post post(const Stance& stance, Reach reach);
  /// The harm that it should do, less what it should suffer in return.
  double exchange(const Stance& attacker, const Stance& target);
  /// How much better off a piece is for the order that it has, or could have, in a state with these same positions.
  double gain(const Situation& ordered, PieceId piece, int play);
  /// The banners that hang on a unit keeping its hex.
  [[nodiscard]] double at_stake(PieceId unit) const;
  [[nodiscard]] double exit_worth(int award) const;
  /// By the shortest way round rivers and crags.
  [[nodiscard]] int steps_to_enemy(Hex hex) const { return to_enemy_[hex]; }
  Blows& blows() { return blows_; }

 private:
  struct Foe {
    static constexpr int kNear = 2;

    Stance stance;
    int range = 0;
    int charge = 0;        ///< How far away it can melee, with its move.
    bool engaged = false;  ///< It has one of ours next to it, and so cannot fire.
    int within_reach = 0;  ///< Our units that are near it.

    /// Those, but for one that is this far away.
    [[nodiscard]] int others_than(int distance) const {
      return std::max(within_reach - (distance <= kNear ? 1 : 0), 0);
    }
  };

  [[nodiscard]] Situation now() const { return {setting_, *state_}; }
  [[nodiscard]] const UnitType& type_of(const Stance& stance) const;
  [[nodiscard]] int count_supporters(const Stance& stance) const;
  /// Whether it may ignore a flag.
  [[nodiscard]] bool is_steady(const Stance& stance) const;
  /// With the blocks that flags would cost it near its own edge, and the risk to its leader.
  [[nodiscard]] double harm_to(const Stance& target, const Harm& harm) const;
  [[nodiscard]] int count_near(Hex hex) const;
  [[nodiscard]] int count_bearing_on(const Stance& target, PieceId besides) const;
  [[nodiscard]] double pull_to_fight(const Stance& stance, bool spent) const;
  void weigh_danger(const Stance& stance, Post& post);
  void weigh_next_turn(Stance stance, Post& post);
  double threat(const Foe& foe, const Stance& stance, int distance);
  void find_attack(const Stance& stance, const Foe& foe, int distance, Post& post);
  [[nodiscard]] double place_worth(const Stance& stance) const;
  [[nodiscard]] double leader_worth(const Stance& stance) const;
  double best_post(const Stance& stance, bool led, const Allowance& allowed);

  const Setting& setting_;
  Blows blows_;
  std::vector<bool> card_matters_;  ///< To how a unit fights.
  std::array<std::vector<std::uint8_t>, kSides> to_objective_;

  const State* state_ = nullptr;
  int side_ = kNone;
  Temper temper_ = Temper::Steady;
  bool defends_ = false;  ///< Only the enemy has objectives, so it can wait for him.
  double caution_ = 0;
  double bled_ = 0;            ///< How near the enemy is to winning, from 0 to 1.
  std::vector<double> cover_;  ///< By ground: the dice that it takes from infantry that attacks it.
  std::uint64_t position_ = 0;
  std::vector<Foe> foes_;
  std::vector<Hex> sources_;
  std::uint64_t sources_hash_ = 0;
  std::vector<std::uint8_t> to_enemy_;
  Memo<double, 10> gains_;
  Memo<Post, 11> posts_;
};

}  // namespace adjutant::command_hex

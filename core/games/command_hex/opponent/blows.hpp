#pragma once

// What one roll can be expected to do. The dice are counted by the rules, and remembered for like units.

#include "core/games/command_hex/field/dice_count.hpp"
#include "core/games/command_hex/opponent/weights.hpp"
#include "core/opponent/memo.hpp"

namespace adjutant::command_hex {

/// A unit is worth something for being alive, and more for each block.
inline double unit_worth(int blocks) { return blocks == 0 ? 0 : kUnitAlive + kEachBlock * blocks; }
inline constexpr double kLeaderWorth = 1;

/// A piece as it stands, or as it would after a move.
struct Stance {
  PieceId piece = kNone;
  Hex hex = kNone;
  GroundId ground = kNone;
  std::int8_t blocks = 0;
  bool square = false;
  bool unloaded = false;
  bool changed = false;
  bool moved = false;
  CardId card = kNone;  ///< That ordered it.
};

Stance stance_of(const Situation& now, PieceId piece);

struct Harm {
  float worth = 0;
  float stands = 1;  ///< The chance that the target is neither destroyed nor shown a flag.
  std::int8_t dice = 0;
  float flagged = 0;  ///< The chance that it survives, and is shown one.
};

class Blows {
 public:
  explicit Blows(const Setting& setting);

  void set_weather(WeatherId weather) { table_.weather = weather; }
  Harm attack(const Stance& striker, const Stance& target, int range, bool continuing = false) {
    return harm(striker, target, range, continuing, Purpose::Attack);
  }
  Harm battle_back(const Stance& striker, const Stance& target, bool continuing = false) {
    return harm(striker, target, 1, continuing, Purpose::BattleBack);
  }

 private:
  Harm harm(const Stance& striker, const Stance& target, int range, bool continuing, Purpose purpose);
  Harm work_out(const Stance& striker, const Stance& target, int range, bool continuing, Purpose purpose);

  const Setting& setting_;
  std::vector<PieceId> like_;  ///< By piece: the first that fights in just the same way.
  State table_;                ///< With no map, so that the two can be said to be anywhere.
  Memo<Harm, 14> known_;
};

}  // namespace adjutant::command_hex

#include "core/games/command_hex/opponent/blows.hpp"

namespace adjutant::command_hex {

Stance stance_of(const Situation& now, PieceId piece) {
  const Piece& is = now.piece(piece);
  return {.piece = piece,
          .hex = is.hex,
          .ground = now.state.on_map ? now.tile(is.hex).ground : is.ground,
          .blocks = is.blocks,
          .square = is.square,
          .unloaded = is.unloaded,
          .changed = is.changed,
          .moved = is.turn.moved > 0};
}

Blows::Blows(const Setting& setting) : setting_(setting) {
  table_.on_map = false;
  const auto traits = [&](const Member& member) {
    return std::tuple(member.type, member.side, member.strength, member.pikes, member.marks,
                      setting.awards.bounty(static_cast<int>(&member - setting.roster.data()), member.side));
  };
  for (const Member& member : setting.roster) {
    const auto first = std::ranges::find(setting.roster, traits(member), traits);
    like_.push_back(static_cast<PieceId>(first - setting.roster.begin()));
  }
  table_.pieces.resize(setting.roster.size());
}

Harm Blows::harm(const Stance& striker, const Stance& target, int range, bool continuing, Purpose purpose) {
  const bool attacks = purpose == Purpose::Attack;
  MemoKey key;
  key.add(like_[striker.piece], 9).add(striker.ground, 6).add(striker.blocks, 4).add(striker.square);
  key.add(striker.unloaded)
      .add(striker.changed)
      .add(attacks && striker.moved)
      .add(attacks ? striker.card : CardId{kNone}, 7);
  key.add(like_[target.piece], 9).add(target.ground, 6).add(target.blocks, 4).add(target.square);
  key.add(target.changed).add(range, 4).add(continuing).add(attacks).add(table_.weather, 5);
  return known_.get(key.bits(), [&] { return work_out(striker, target, range, continuing, purpose); });
}

Harm Blows::work_out(const Stance& striker, const Stance& target, int range, bool continuing, Purpose purpose) {
  using Kind = Fact::Kind;
  const PieceId one = striker.piece;
  const PieceId other = target.piece;

  table_.pieces[one] = {.blocks = striker.blocks,
                        .square = striker.square,
                        .unloaded = striker.unloaded,
                        .changed = striker.changed,
                        .turn = {.ordered = true, .order = 0, .battled = true}};
  table_.pieces[other] = {.blocks = target.blocks, .square = target.square, .changed = target.changed};
  table_.seat = setting_.seat(one);
  table_.plays = {{.card = striker.card}};
  table_.facts.clear();
  table_.facts.set({Kind::Range, one, other}, range);
  table_.facts.set({Kind::Ground, one}, striker.ground);
  table_.facts.set({Kind::Ground, other}, target.ground);
  table_.facts.set({Kind::Moved, one}, striker.moved ? 1 : 0);
  table_.facts.set({Kind::Continuing, one, other}, continuing ? 1 : 0);
  const Situation now{setting_, table_};
  const DiceCount count = count_dice(now, {.striker = one, .target = other, .purpose = purpose});
  if (count.bar != Bar::None || count.dice() == 0) return {};

  const bool attacks = purpose == Purpose::Attack;
  const CombatFrame combat{.attacker = attacks ? one : other, .target = attacks ? other : one, .melee = range == 1};
  const StrikeFrame strike{.purpose = purpose, .striker = one, .target = other};
  const double bounty =
      setting_.awards.bounty(other, setting_.side(other)) - (setting_.roster[other].no_banner ? kUnitAlive / 2 : 0);
  const int dice = std::min(count.dice(), kMaxThrow);
  double worth = 0;
  double stands = 0;
  double flagged = 0;
  double all = 0;
  throw_for(now, combat, strike, dice).for_each_outcome([&](const Tally& tally, double ways) {
    const int left = std::max(target.blocks - hits_that_tell(now, combat, strike, tally[0]), 0);
    const double lost = unit_worth(target.blocks) - unit_worth(left);
    worth += ways * ((setting_.is_leader(other) && left == 0 ? kLeaderWorth : lost) +
                     bounty * (target.blocks - left) / setting_.roster[other].strength);
    if (left > 0) (tally[1] == 0 ? stands : flagged) += ways;
    all += ways;
  });
  return {static_cast<float>(worth / all), static_cast<float>(stands / all), static_cast<std::int8_t>(dice),
          static_cast<float>(flagged / all)};
}

}  // namespace adjutant::command_hex

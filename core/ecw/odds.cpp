// The Civil War's own keys for a quick combat: pikes and muskets, marks, and dragoons' horses.

#include "core/ecw/game.hpp"
#include "core/engine/text.hpp"
#include "core/napoleonic/duel.hpp"

namespace adjutant::ecw {
namespace {

using namespace napoleonic;

std::string id_on_horseback(const Rules& rules, const UnitType& type) {
  return type.changed != kNone && type.arm != Arm::Cavalry ? rules.units[type.changed].id : type.id;
}

/// Pikes and muskets make the full unit, and `blocks` is what is left of it. What is not given is as usual.
void raise_foot(const OddsKeys& keys, const UnitType& type, Duel& duel) {
  const int blocks = keys.number("blocks", 0, 1, kMaxBlocks);
  int pikes = keys.number("pikes", type.pikes, 0, kMaxBlocks);
  int muskets = keys.number("muskets", type.blocks - type.pikes, 0, kMaxBlocks);
  if (!keys.has("muskets")) muskets = std::max(muskets, blocks - pikes);
  if (!keys.has("pikes")) pikes = std::max(pikes, blocks - muskets);
  const int full = pikes + muskets;
  if (full < 1 || full > kMaxBlocks)
    throw InputError(
        fmt::format("pikes and muskets come to {}, but a unit has from 1 to {} blocks.", full, kMaxBlocks));
  if (blocks > full) throw InputError(fmt::format("blocks={} is more than the {} of pikes and muskets.", blocks, full));
  duel.attacker.raised.blocks = full;
  duel.attacker.raised.pikes = pikes;
  duel.attacker.blocks = blocks;
}

}  // namespace

Odds CivilWar::odds(std::map<std::string, std::string> given, Options options) {
  const OddsKeys keys = duel_keys(std::move(given), {"pikes", "muskets", "veteran", "pike_heavy", "rash", "first_round",
                                                     "mounted", "target_mounted", "unloaded"});
  options.preset = keys.word("preset", options.preset);
  const Rules rules = rule_book(kPeriod).rules_for(options);
  const auto attacker_id = static_cast<TypeId>(keys.id("attacker", "", rules.units));
  const UnitType& attacker = rules.units[attacker_id];
  const UnitType& target = rules.units[keys.id("target", "", rules.units)];
  std::vector<std::string> idle;
  const auto flag = [&](const std::string& key, bool applies) {
    if (keys.flag(key) && !applies) idle.push_back(key);
    return keys.flag(key) && applies;
  };

  // `mounted` is said of the attackers if they are dragoons, and otherwise of the target.
  const bool mounted = flag("mounted", attacker.changed != kNone || target.changed != kNone);
  const bool target_mounted = flag("target_mounted", target.changed != kNone) || (mounted && attacker.changed == kNone);
  Duel duel{.period = kPeriod,
            .attacker = {.raised = {.type = mounted ? id_on_horseback(rules, attacker) : attacker.id},
                         .unloaded = flag("unloaded", attacker.pike_and_shot && rules.switches.reloading)},
            .target = {.raised = {.type = target_mounted ? id_on_horseback(rules, target) : target.id}},
            .continuing = !keys.flag("first_round")};
  for (const std::string key : {"veteran", "pike_heavy", "rash"}) {
    const int mark = index_of(rules.marks, replaced(key, "_", "-"));
    if (flag(key, rules.marks[mark].troops.admits(attacker_id)))
      duel.attacker.raised.marks.push_back(rules.marks[mark].id);
  }
  if (attacker.pike_and_shot) {
    raise_foot(keys, attacker, duel);
  } else {
    duel.attacker.raised.blocks = keys.number("blocks", attacker.blocks, 1, kMaxBlocks);
    for (const std::string key : {"pikes", "muskets"}) {
      if (keys.number(key, 0, 0, kMaxBlocks) > 0) idle.push_back(key);
    }
  }

  Odds odds = duel_odds(duel, rules, keys, options);
  if (!idle.empty()) odds.working.push_back(fmt::format("Not counted, as it does not apply here: {}", joined(idle)));
  return odds;
}

}  // namespace adjutant::ecw

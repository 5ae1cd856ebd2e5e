#include "core/napoleonic/duel.hpp"

namespace adjutant::napoleonic {

Odds Napoleonic::odds(std::map<std::string, std::string> given, Options options) {
  const OddsKeys keys = duel_keys(std::move(given));
  options.preset = keys.word("preset", options.preset);
  const Rules rules = rule_book(Period::Napoleonic).rules_for(options);
  const UnitType& type = rules.units[keys.id("attacker", "", rules.units)];
  const UnitType& target = rules.units[keys.id("target", "", rules.units)];
  const int blocks = keys.number("blocks", type.blocks, 1, kMaxBlocks);
  return duel_odds(
      {.attacker = {.raised = {.type = type.id, .blocks = blocks}}, .target = {.raised = {.type = target.id}}}, rules,
      keys, options);
}

}  // namespace adjutant::napoleonic

// Quick combat: two units on a table of which everything has been said, counted by the same code as any attack.

#include <cmath>

#include "core/engine/error.hpp"
#include "core/napoleonic/game.hpp"
#include "core/napoleonic/words/phrases.hpp"

namespace adjutant::napoleonic {
namespace {

constexpr PieceId kAttacker = 0;
constexpr PieceId kTarget = 1;

class Keys {
 public:
  explicit Keys(std::map<std::string, std::string> keys) : keys_(std::move(keys)) {
    const std::vector<std::string> known{"attacker", "target", "blocks", "moved", "range", "from", "in", "preset"};
    for (const auto& [key, value] : keys_) {
      if (!std::ranges::contains(known, key))
        throw InputError(cat("There is no key \"", key, "\". The keys are: ", joined(known), "."));
      if (value.empty()) throw InputError(cat(key, "= needs a value."));
    }
  }

  [[nodiscard]] std::string word(const std::string& key, const std::string& usual) const {
    const auto found = keys_.find(key);
    return found == keys_.end() ? usual : found->second;
  }

  [[nodiscard]] int number(const std::string& key, int usual, int low, int high) const {
    const std::string text = word(key, cat(usual));
    const long long value = parse_integer(text).value_or(low - 1);
    if (value < low || value > high)
      throw InputError(cat(key, "=", text, " must be a whole number from ", low, " to ", high, "."));
    return static_cast<int>(value);
  }

  template <class Item>
  [[nodiscard]] int id(const std::string& key, const std::string& usual, const std::vector<Item>& items) const {
    const std::string text = word(key, usual);
    const int index = index_of(items, text);
    if (index != kNone) return index;
    std::vector<std::string> known;
    known.reserve(items.size());
    for (const Item& item : items) known.push_back(item.id);
    throw InputError(cat(text.empty() ? key + "= is missing" : cat(key, "=", text, " is not in these rules"),
                         ". It can be: ", joined(known), "."));
  }

 private:
  std::map<std::string, std::string> keys_;
};

Setting duel(const std::string& attacker, const std::string& target, const Options& options) {
  const auto seat = [](const std::string& id, const std::string& type) {
    return Scenario::Seat{
        .id = id, .name = id, .side = id, .hand = 1, .pieces = {{.name = "The " + id + "s", .type = type}}};
  };
  return make_setting({.title = "Quick combat",
                       .sides = {{"attacker", "Attacker", Scenario::Baseline::Bottom, 1},
                                 {"defender", "Defender", Scenario::Baseline::Top, 1}},
                       .seats = {seat("attacker", attacker), seat("defender", target)}},
                      options);
}

std::vector<double> hit_chances(const Throw& dice) {
  std::vector<double> chances(dice.dice + 1);
  dice.for_each_outcome([&](const Tally& tally, double ways) { chances[tally[0]] += ways; });
  for (double& chance : chances) chance /= std::pow(6, dice.dice);
  return chances;
}

Odds refused(std::string reason, std::vector<std::string> working = {}) {
  return {
      .reason = std::move(reason), .working = std::move(working), .figures = {{"dice", 0}, {"hits", std::vector{1.0}}}};
}

}  // namespace

Odds Napoleonic::odds(std::map<std::string, std::string> given, Options options) {
  const Keys keys(std::move(given));
  options.mode = Mode::Table;
  options.preset = keys.word("preset", options.preset);
  const Rules rules = rule_book(Period::Napoleonic).rules_for(options);
  const UnitType& type = rules.units[keys.id("attacker", "", rules.units)];
  const Setting setting = duel(type.id, rules.units[keys.id("target", "", rules.units)].id, options);
  constexpr int kFar = 99;
  const int moved = keys.number("moved", 0, 0, kFar);
  const int range = keys.number("range", 1, 1, kFar);

  State state = initial_state(setting);
  state.pieces[kAttacker].blocks = static_cast<std::int8_t>(keys.number("blocks", type.blocks, 1, kMaxBlocks));
  const std::array grounds{keys.id("from", "clear", rules.grounds), keys.id("in", "clear", rules.grounds)};
  const auto tell = [&](const Fact& fact, int value) { remember(state, {fact, static_cast<std::int16_t>(value)}); };
  tell({Fact::Kind::Range, kAttacker, kTarget}, range);
  tell({Fact::Kind::Moved, kAttacker}, moved > 0 ? 1 : 0);
  for (const PieceId piece : {kAttacker, kTarget}) {
    const Ground& ground = rules.grounds[grounds[piece]];
    if (ground.bars(setting.type_id(piece)))
      return refused(cat(piece_name(setting, piece), " cannot stand in ", lower_case(ground.name), "."));
    tell({Fact::Kind::Ground, piece}, grounds[piece]);
  }

  const Situation now{setting, state};
  if (moved > type.move_and_battle) return refused(bar_sentence(now, kAttacker, Bar::MovedTooFar));
  Battlefield field(now);
  const CombatFrame combat{.attacker = kAttacker, .target = kTarget, .melee = range == 1};
  const Volley volley = count_attack(field, combat);
  const std::string working = working_phrase(setting, volley);
  if (const DiceCount* barred = volley.barred()) {
    return refused(bar_sentence(now, kAttacker, barred->bar),
                   barred->bar == Bar::NoDice ? std::vector{working} : std::vector<std::string>{});
  }
  const Throw dice = throw_for(now, combat, {.striker = kAttacker, .target = kTarget}, volley.dice());
  return {.allowed = true,
          .working = {working, cat("Each die hits on ", faces_phrase(dice.counted[0]), ": ",
                                   counted(sides_in(dice.counted[0]), "face"), " of 6")},
          .figures = {{"dice", dice.dice}, {"hits", hit_chances(dice)}}};
}

}  // namespace adjutant::napoleonic

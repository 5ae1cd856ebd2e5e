// Each starter's odds, against plain loops over the dice that share nothing with the interpreter.

#include "tests/core/rulebook/bench.hpp"

namespace adjutant::rulebook {
namespace {

/// By "target.hits", and then by value.
using Expected = std::map<std::string, std::map<int, double>>;

/// Types, facts and tracks, picked at random and kept as the keys of `adjutant odds`.
class Case {
 public:
  Case(int seed, const char* action) : keys_{{"action", action}}, generator_(seed) {}

  int number(const char* key, int low, int high) {
    const int value = low + generator_.below(high - low + 1);
    keys_[key] = fmt::to_string(value);
    return value;
  }
  int flag(const char* key) { return number(key, 0, 1); }
  template <class Types>
  auto type(const char* key, const Types& types) {
    const auto& picked = types[generator_.below(static_cast<int>(types.size()))];
    keys_[key] = picked.id;
    return picked;
  }

  void check(std::string_view game, const Expected& expected) const {
    std::string typed(game);
    for (const auto& [key, value] : keys_) typed += fmt::format(" {}={}", key, value);
    INFO(typed);
    const Fight fight = typed_odds(game, keys_);
    CHECK(fight.samples == 0);
    for (const auto& [what, chances] : expected) {
      double all = 0;
      for (const auto& [value, chance] : chances) {
        CAPTURE(what, value);
        CHECK(chance_of(fight, what, value) == near(chance));
        all += chance;
      }
      CHECK(all == near(1));
    }
  }

 private:
  Fight::Answers keys_;
  Generator generator_;
};

int cases() { return std::getenv("ADJUTANT_FULL") != nullptr ? 1000 : 80; }

double on_d6(int need) { return std::clamp(7 - need, 0, 6) / 6.0; }
double on_2d6(int total) { return (6 - std::abs(total - 7)) / 36.0; }

/// By the number that succeed.
std::vector<double> successes(int dice, double chance) {
  std::vector<double> chances{1};
  for (int die = 0; die < dice; ++die) {
    chances.push_back(0);
    for (int count = die + 1; count >= 0; --count)
      chances[count] = chances[count] * (1 - chance) + (count > 0 ? chances[count - 1] * chance : 0);
  }
  return chances;
}

TEST_CASE("Twelve Hits: fire and charges", "[rulebook][odds]") {
  struct Type {
    std::string id;
    int fire = 0;
  };
  const std::vector<Type> types{{"infantry", 0}, {"skirmishers", -2}, {"artillery", -1}, {"cavalry"}};
  for (int seed = 0; seed < cases(); ++seed) {
    const bool charge = seed % 2 == 0;
    Case one(seed, charge ? "charge" : "fire");
    const Type unit = one.type("unit", charge ? std::span(types).last(1) : std::span(types).first(3));
    const Type target = one.type("target", types);
    const int before = one.number("target.hits", 0, 11);
    const int cover = one.flag("cover");
    const int flank = one.flag("flank");
    const int uphill = one.flag("uphill");
    Expected expected;
    for (int die = 1; die <= 6; ++die) {
      int hits = charge ? (die + 2) * (1 + flank) : std::max(die + unit.fire, 0);
      if ((charge ? uphill : cover) != 0) hits = (hits + 1) / 2;
      if (charge && target.id == "cavalry") hits = (hits + 1) / 2;
      expected["target.hits"][std::min(before + hits, 12)] += 1 / 6.0;
      expected["target.removed"][before + hits >= 12 ? 1 : 0] += 1 / 6.0;
    }
    one.check("hits", expected);
  }
}

struct Element {
  std::string id;
  int against_foot = 0;
  int against_horse = 0;

  [[nodiscard]] bool horse() const { return is_among(" knights cavalry light-horse ", id); }
  [[nodiscard]] int factor(const Element& enemy, bool rough) const {
    return (enemy.horse() ? against_horse : against_foot) -
           (rough && (horse() || is_among(" spears swords ", id)) ? 2 : 0);
  }
  [[nodiscard]] std::string fate(const Element& winner, bool doubled, bool rough) const {
    if (doubled && is_among(" skirmishers light-horse ", id) && is_among(" spears swords warband ", winner.id))
      return "fled";
    const bool overrun = is_among(" spears swords ", id) && winner.id == "warband";
    return doubled || overrun || (!horse() && winner.id == "knights" && !rough) ? "removed" : "recoiled";
  }
};

TEST_CASE("Spear and Shield: combat", "[rulebook][odds]") {
  const std::vector<Element> types{{"spears", 4, 5},      {"swords", 5, 3},  {"warband", 4, 2}, {"bows", 2, 4},
                                   {"skirmishers", 1, 2}, {"knights", 4, 4}, {"cavalry", 3, 3}, {"light-horse", 2, 2}};
  for (int seed = 0; seed < 3 * cases(); ++seed) {
    Case one(seed, "combat");
    const Element unit = one.type("unit", types);
    const Element target = one.type("target", types);
    const bool rough = one.flag("rough") != 0;
    const bool flank = one.flag("flank") != 0;
    const int attack = unit.factor(target, rough) - one.number("overlapped", 0, 2);
    const int uphill = one.flag("uphill");
    const int defence = target.factor(unit, rough) - one.number("overlaps", 0, 2) + uphill;
    Expected expected;
    for (int dice = 0; dice < 36; ++dice) {
      const int ours = std::max(dice / 6 + 1 + attack, 1);
      const int theirs = std::max(dice % 6 + 1 + defence, 1);
      std::string result;
      if (ours > theirs) result = "target." + (flank ? "removed" : target.fate(unit, ours >= 2 * theirs, rough));
      if (ours < theirs) result = "unit." + unit.fate(target, theirs >= 2 * ours, rough);
      for (const std::string& what :
           split("unit.fled unit.recoiled unit.removed target.fled target.recoiled target.removed", ' '))
        expected[what][what == result ? 1 : 0] += 1 / 36.0;
    }
    one.check("elements", expected);
  }
}

struct Battalion {
  std::string id;
  int fire = 0;
  int melee = 0;
  int save = 0;
  int stamina = 0;
  int casualties = 0;
  bool disordered = false;

  [[nodiscard]] int unsteady() const { return casualties >= stamina || disordered ? 1 : 0; }
};

/// What becomes of a battalion that so many dice are thrown at.
void suffer(const Battalion& unit, const std::string& party, int dice, int need, int cover, Expected& expected) {
  const auto end = [&](double chance, int casualties, bool disordered, int test) {
    const bool retired = test == 5 || test == 6;
    expected[party + ".casualties"][std::min(casualties, unit.stamina)] += chance;
    expected[party + ".removed"][test <= 4 ? 1 : 0] += chance;
    expected[party + ".retired"][retired ? 1 : 0] += chance;
    expected[party + ".disordered"][disordered || retired ? 1 : 0] += chance;
  };
  const double hurts = 1 - on_d6(unit.save - cover);
  // By casualties, and by whether any die was a 6.
  std::map<std::pair<int, bool>, double> thrown{{{0, unit.disordered}, 1}};
  for (int die = 0; die < dice; ++die) {
    for (const auto& [so_far, chance] : std::exchange(thrown, {})) {
      for (int face = 1; face <= 6; ++face) {
        const double wounds = face >= need ? hurts : 0;
        thrown[{so_far.first + 1, so_far.second || face == 6}] += chance * wounds / 6;
        thrown[{so_far.first, so_far.second || face == 6}] += chance * (1 - wounds) / 6;
      }
    }
  }
  for (const auto& [result, chance] : thrown) {
    const auto [taken, disordered] = result;
    const int excess = unit.casualties + taken - unit.stamina;
    for (int roll = 2; roll <= 12; ++roll)
      end(chance * on_2d6(roll), unit.casualties + taken, disordered,
          taken > 0 && excess > 0 ? roll - excess - (disordered ? 1 : 0) : 12);
  }
}

TEST_CASE("Brigade: fire and melee", "[rulebook][odds]") {
  const std::vector<Battalion> types{{"infantry", 3, 6, 4, 3},
                                     {"militia", 2, 4, 5, 2},
                                     {"guards", 4, 7, 3, 4},
                                     {"guns", 2, 1, 5, 2},
                                     {"cavalry", 0, 7, 4, 3}};
  for (int seed = 0; seed < cases(); ++seed) {
    const bool melee = seed % 2 == 0;
    Case one(seed, melee ? "melee" : "fire");
    Battalion unit = one.type("unit", std::span(types).first(melee ? 5 : 4));
    Battalion target = one.type("target", types);
    unit.casualties = one.number("unit.casualties", 0, unit.stamina);
    target.casualties = one.number("target.casualties", 0, target.stamina);
    unit.disordered = one.flag("unit.disordered") != 0;
    target.disordered = one.flag("target.disordered") != 0;
    const int screened = one.flag("screened");
    const int range = screened - one.flag("close");
    Expected expected;
    suffer(target, "target", melee ? unit.melee : unit.fire, 4 + unit.unsteady() + (melee ? 0 : range),
           one.flag("cover"), expected);
    suffer(unit, "unit", melee ? target.melee : 0, 4 + target.unsteady(), 0, expected);
    one.check("brigades", expected);
  }
}

struct Company {
  std::string id;
  int full = 0;
  int attack = 0;
  int defence = 0;
  int armour = 0;
  int courage = 0;
  int figures = 0;
  bool battered = false;

  [[nodiscard]] int dice() const { return 2 * figures <= full ? 5 : 10; }
};

void suffer(const Company& unit, const std::string& party, const std::vector<double>& hits, int cover,
            Expected& expected) {
  for (int count = 0; count < std::ssize(hits); ++count) {
    const int left = std::max(unit.figures - count / (unit.armour + cover), 0);
    for (int roll = 2; roll <= 12; ++roll) {
      const int test = left == unit.figures ? 12 : roll - (unit.full - left);
      const bool removed = left == 0 || test <= 0;
      const double chance = hits[count] * on_2d6(roll);
      expected[party + ".figures"][left] += chance;
      expected[party + ".removed"][removed ? 1 : 0] += chance;
      expected[party + ".battered"][unit.battered || (!removed && test < unit.courage) ? 1 : 0] += chance;
    }
  }
}

TEST_CASE("Retinue: attacks and shooting", "[rulebook][odds]") {
  const std::vector<Company> types{{"men-at-arms", 6, 3, 4, 4, 4},
                                   {"riders", 6, 4, 5, 3, 5},
                                   {"serjeants", 12, 5, 4, 3, 5},
                                   {"archers", 12, 6, 5, 2, 5}};
  for (int seed = 0; seed < cases(); ++seed) {
    const bool shoots = seed % 4 == 0;
    Case one(seed, shoots ? "shoot" : "attack");
    Company unit = one.type("unit", std::span(types).last(shoots ? 1 : 4));
    Company target = one.type("target", types);
    unit.figures = one.number("unit.figures", 1, unit.full);
    target.figures = one.number("target.figures", 1, target.full);
    target.battered = one.flag("target.battered") != 0;
    const int need = shoots ? 5 + one.flag("long") : unit.attack;
    Expected expected;
    suffer(target, "target", successes(unit.dice(), on_d6(need)), one.flag("cover"), expected);
    suffer(unit, "unit", successes(shoots ? 0 : target.dice(), on_d6(target.battered ? 6 : target.defence)), 0,
           expected);
    one.check("retinue", expected);
  }
}

struct Squad {
  std::string id;
  int men = 0;
  int fire = 0;
  int shell = 0;
  int armour = 0;
};

const std::vector<Squad> kSquads{
    {"rifles", 8}, {"machine-gun", 3, 5}, {"gun", 4, 0, 5}, {"armoured-car", 0, 3, 2, 7}, {"tank", 0, 4, 4, 9}};

double to_hit(Case& one) {
  int need = 3 + one.number("unit.pins", 0, 3);
  for (const char* fact : {"long", "moved", "cover"}) need += one.flag(fact);
  return need >= 7 ? 1 / 36.0 : on_d6(need);
}

TEST_CASE("Platoon: fire at men", "[rulebook][odds]") {
  for (int seed = 0; seed < cases(); ++seed) {
    Case one(seed, "fire");
    const Squad unit = one.type("unit", std::array{kSquads[0], kSquads[1], kSquads[3], kSquads[4]});
    const int firers = unit.men > 0 ? one.number("unit.men", 1, unit.men) : 0;
    const int men = one.number("target.men", 1, one.type("target", std::span(kSquads).first(3)).men);
    const int pins = one.number("target.pins", 0, 8);
    const std::vector<double> hits =
        successes(unit.id == "rifles" ? firers : (firers == 1 ? 2 : unit.fire), to_hit(one));
    Expected expected;
    for (int count = 0; count < std::ssize(hits); ++count) {
      expected["target.pins"][std::min(pins + std::min(count, 1), 8)] += hits[count];
      for (int killed = 0; const double chance : successes(count, 0.5)) {
        expected["target.men"][std::max(men - killed, 0)] += hits[count] * chance;
        expected["target.removed"][killed++ >= men ? 1 : 0] += hits[count] * chance;
      }
    }
    one.check("platoon", expected);
  }
}

TEST_CASE("Platoon: a shell at armour", "[rulebook][odds]") {
  for (int seed = 0; seed < cases(); ++seed) {
    Case one(seed, "shell");
    const Squad unit = one.type("unit", std::span(kSquads).last(3));
    const Squad target = one.type("target", std::span(kSquads).last(2));
    const int immobile = one.flag("target.immobile");
    const double hit = to_hit(one);
    const double through = hit * on_d6(target.armour + 1 - unit.shell - one.flag("side"));
    const auto either = [](double chance) { return std::map<int, double>{{0, 1 - chance}, {1, chance}}; };
    one.check("platoon", {{"target.pins", either(hit)},
                          {"target.stunned", either(through / 3)},
                          {"target.immobile", either(immobile != 0 ? 1 : through / 6)},
                          {"target.removed", either(through * (3 + immobile) / 6)}});
  }
}

TEST_CASE("What a starter forbids has a reason and no odds", "[rulebook][odds]") {
  const auto refusal = [](std::string_view game, Fight::Answers keys) {
    return typed_odds(game, std::move(keys)).refusal;
  };
  CHECK(refusal("hits", {{"action", "charge"}, {"unit", "infantry"}, {"target", "cavalry"}}) ==
        "“Charge” is only allowed if the unit is cavalry.");
  CHECK_THAT(refusal("hits", {{"action", "fire"}, {"unit", "infantry"}, {"target", "cavalry"}, {"moved", "1"}}),
             ContainsSubstring("moved"));
  CHECK_THAT(
      refusal("retinue", {{"action", "attack"}, {"unit", "riders"}, {"target", "riders"}, {"unit.battered", "1"}}),
      ContainsSubstring("not battered"));
  CHECK_THAT(refusal("platoon", {{"action", "fire"}, {"unit", "rifles"}, {"target", "tank"}}),
             ContainsSubstring("armour is 0"));
}

}  // namespace
}  // namespace adjutant::rulebook

#include "core/games/skirmish/field/dice.hpp"

namespace adjutant::skirmish {
namespace {

using Visit = std::function<void(const Tally&, double)>;
using Chances = std::array<double, 4>;

Tally tally_of(int first, int second = 0, int third = 0, int fourth = 0) {
  return {static_cast<std::int8_t>(first), static_cast<std::int8_t>(second), static_cast<std::int8_t>(third),
          static_cast<std::int8_t>(fourth)};
}

double chance_of(const Marks& marks, Mark mark) { return faces_with(marks, mark) / static_cast<double>(kFaces); }

/// That so many tries give exactly these counts, and otherwise nothing.
double multinomial(int tries, const Tally& counts, const Chances& chances) {
  double result = 1;
  double nothing = 1;
  for (std::size_t kind = 0; kind < counts.size(); ++kind) {
    for (int count = 1; count <= counts[kind]; ++count) result *= chances[kind] * tries-- / count;
    nothing -= chances[kind];
  }
  // What rounding leaves of a chance that is really none.
  constexpr double kRoundingError = 1e-9;
  for (; tries > 0; --tries) result *= nothing < kRoundingError ? 0 : nothing;
  return result;
}

void count_outcomes(const Throw& dice, const Visit& visit) {
  const Chances chances{chance_of(dice.marks[0], Mark::First), chance_of(dice.marks[0], Mark::Second)};
  for (int first = 0; first <= dice.men[0]; ++first) {
    for (int second = 0; second <= (chances[1] > 0 ? dice.men[0] - first : 0); ++second) {
      const double chance = multinomial(dice.men[0], tally_of(first, second), chances);
      if (chance > 0) visit(tally_of(first, second), chance);
    }
  }
}

/// Which of a pair must save; kNone on a tie.
int beaten(const Throw& dice, int first, int second) {
  if (first + dice.bonus == second) return kNone;
  return first + dice.bonus < second ? 0 : 1;
}

/// Each man of the larger side fights once, so long as the smaller has anyone left to face him.
int pairs_in(const Throw& dice) { return std::max(dice.men[0], dice.men[1]); }

Chances pair_chances(const Throw& dice) {
  Chances chances{};
  for (int first = 1; first <= kFaces; ++first) {
    for (int second = 1; second <= kFaces; ++second) {
      const int loser = beaten(dice, first, second);
      if (loser == kNone) continue;
      chances[2 * loser] += chance_of(dice.marks[loser], Mark::First) / (kFaces * kFaces);
      chances[2 * loser + 1] += chance_of(dice.marks[loser], Mark::Second) / (kFaces * kFaces);
    }
  }
  return chances;
}

/// `counts` may hold more horses than the smaller side has, as a man who fights twice may throw that face twice.
double melee_chance(const Throw& dice, Tally counts, const Chances& chances) {
  const int smaller = dice.men[0] < dice.men[1] ? 0 : 1;
  if (counts[2 * smaller] < dice.men[smaller]) return multinomial(pairs_in(dice), counts, chances);
  // The fight stops as his last man falls.
  --counts[2 * smaller];
  double chance = 0;
  for (int before = counts[0] + counts[1] + counts[2] + counts[3]; before < pairs_in(dice); ++before)
    chance += multinomial(before, counts, chances) * chances[2 * smaller];
  return chance;
}

void melee_outcomes(const Throw& dice, const Visit& visit) {
  const Chances chances = pair_chances(dice);
  const int smaller = dice.men[0] < dice.men[1] ? 0 : 1;
  const int larger = 1 - smaller;
  const auto most = [&](int kind, int room) { return chances[kind] > 0 ? room : 0; };
  for (int dead = 0; dead <= most(2 * smaller, dice.men[smaller]); ++dead) {
    for (int slain = 0; slain <= most(2 * larger, pairs_in(dice) - dead); ++slain) {
      for (int thrown = 0; thrown <= most(2 * larger + 1, pairs_in(dice) - dead - slain); ++thrown) {
        const int most_horses = most(2 * smaller + 1, pairs_in(dice) - dead - slain - thrown);
        const int survivors = dice.men[smaller] - dead;
        const auto counts = [&](int horses) {
          return smaller == 0 ? tally_of(dead, horses, slain, thrown) : tally_of(slain, thrown, dead, horses);
        };
        double chance = 0;
        for (int horses = 0; horses <= most_horses; ++horses) {
          chance += melee_chance(dice, counts(horses), chances);
          if (horses >= survivors && horses < most_horses) continue;
          if (chance > 0) visit(counts(std::min(horses, survivors)), chance);
          chance = 0;
        }
      }
    }
  }
}

/// Throws dice one by one, and keeps as many faces as there is room for.
struct Roller {
  Generator& generator;
  Faces* faces;

  [[nodiscard]] int next() const { return generator.below(kFaces) + 1; }
  void show(int face, bool counts) const {
    if (faces != nullptr && !faces->full()) faces->push_back({static_cast<std::int8_t>(face), counts});
  }
  void count(const Marks& marks, Tally& tally, int place) const {
    const int face = next();
    show(face, marks[face - 1] != Mark::Nothing);
    if (marks[face - 1] != Mark::Nothing) ++tally[place + static_cast<int>(marks[face - 1]) - 1];
  }
};

Tally roll_contest(const Roller& roller) {
  while (true) {
    const int first = roller.next();
    const int second = roller.next();
    roller.show(first, first > second);
    roller.show(second, second > first);
    if (first != second) return tally_of(first < second ? 0 : 1);
  }
}

Tally roll_lowest(const Roller& roller, int men, int casualties) {
  while (casualties > 0 && casualties < men) {
    const int his = roller.next();
    roller.show(his, true);
    int tied = 1;
    for (int man = 1; man < men; ++man) {
      const int face = roller.next();
      roller.show(face, false);
      if (face < his) --casualties;
      if (face == his) ++tied;
    }
    men = tied;
  }
  return tally_of(casualties > 0 ? 1 : 0);
}

Tally roll_melee(const Roller& roller, const Throw& dice) {
  Tally tally{};
  for (int pair = 0; pair < pairs_in(dice) && tally.men_lost(0) < dice.men[0] && tally.men_lost(1) < dice.men[1];
       ++pair) {
    const int first = roller.next();
    const int second = roller.next();
    const int loser = beaten(dice, first, second);
    const bool no_save = loser != kNone && faces_with(dice.marks[loser], Mark::First) == kFaces;
    roller.show(first, no_save && loser == 0);
    roller.show(second, no_save && loser == 1);
    if (no_save) {
      ++tally[2 * loser];
    } else if (loser != kNone) {
      roller.count(dice.marks[loser], tally, 2 * loser);
    }
  }
  for (int side = 0; side < 2; ++side)
    tally[2 * side + 1] = std::min(tally[2 * side + 1], static_cast<std::int8_t>(dice.men[side] - tally[2 * side]));
  return tally;
}

}  // namespace

Marks marks_from(int low, int high) {
  Marks marks{};
  for (int face = low; face <= high; ++face) marks[face - 1] = Mark::First;
  return marks;
}

int faces_with(const Marks& marks, Mark mark) { return static_cast<int>(std::ranges::count(marks, mark)); }

void Throw::for_each_outcome(const Visit& visit) const {
  if (kind == Kind::Count) return count_outcomes(*this, visit);
  if (kind == Kind::Melee) return melee_outcomes(*this, visit);
  if (kind == Kind::Single) {
    for (int face = 1; face <= kFaces; ++face) visit(tally_of(face), 1.0 / kFaces);
    return;
  }
  const double chance = kind == Kind::Lowest ? men[1] / static_cast<double>(men[0]) : 0.5;
  visit(tally_of(1), chance);
  if (chance < 1) visit(tally_of(0), 1 - chance);
}

Tally Throw::roll(Generator& generator, Faces* faces) const {
  const Roller roller{generator, faces};
  if (kind == Kind::Contest) return roll_contest(roller);
  if (kind == Kind::Lowest) return roll_lowest(roller, men[0], men[1]);
  if (kind == Kind::Melee) return roll_melee(roller, *this);
  if (kind == Kind::Single) {
    const int face = roller.next();
    roller.show(face, true);
    return tally_of(face);
  }
  Tally tally{};
  for (int die = 0; die < men[0]; ++die) roller.count(marks[0], tally, 0);
  return tally;
}

}  // namespace adjutant::skirmish

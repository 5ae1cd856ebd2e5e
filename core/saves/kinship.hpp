#pragma once

// Whether a battle that arrives is one that is already here, and which of the two has gone further.

#include "core/saves/shelf.hpp"

namespace adjutant {

/// How the one that arrives stands to the one that is here. The most useful to know of comes last.
enum class Kinship : std::uint8_t {
  Unrelated,
  Conflicts,  ///< They began alike, and each has something that the other lacks.
  Continues,
  Behind,
  Same,
};

struct Relation {
  Kinship kinship = Kinship::Unrelated;
  int turn = 0;  ///< In which they part, if they conflict.
};

Relation relation_of(const Battle& arriving, const Battle& here);

/// A battle that continues one that is here takes its name, and keeps its notes beside its own.
void take_over_from(NamedBattle here, NamedBattle& later);

struct Kin {
  Relation relation;
  std::string id;
  std::string name;
  std::vector<int> seats;
};

/// The nearest among the entries, which are the shelf's. One that cannot be opened is no relation.
Kin nearest_kin(const Battle& arriving, const Shelf& shelf, const std::vector<ShelfEntry>& entries);

}  // namespace adjutant

// A battlefield, made up.
#pragma once

#include "core/base/chance.hpp"
#include "core/features/generator/request.hpp"
#include "core/features/workshop/board.hpp"

namespace adjutant::generator {

/// The grounds of some rules, by the part that each plays. Any may be empty.
struct Palette {
  explicit Palette(const Node& grounds);

  [[nodiscard]] bool allows(Situation situation) const;

  std::string river;
  std::string stream;
  std::string bridge;
  std::string ford;
  std::string hill;
  std::string woods;
  std::string village;
  std::string crops;
};

struct Field {
  std::vector<std::string> grounds;     ///< By cell. Empty for open ground.
  std::vector<std::vector<int>> roads;  ///< By their bends. The first runs from the top edge to the bottom.
  std::vector<int> villages;
  std::vector<int> prize;   ///< What the attacker must take, or leave by.
  int defenders_front = 1;  ///< Rows from their own edge.
};

/// The first side is at the bottom.
Field make_field(const workshop::Board& board, const Palette& palette, Situation situation, int defender,
                 Generator& chance);

}  // namespace adjutant::generator

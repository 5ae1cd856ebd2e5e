// An army after the pattern of one in a scenario.
#pragma once

#include "core/base/chance.hpp"
#include "core/features/generator/request.hpp"
#include "core/features/workshop/board.hpp"

namespace adjutant::generator {

/// One side's pieces, with no places.
class Muster {
 public:
  static constexpr const char* kLeftWing = "Left wing";
  static constexpr const char* kRightWing = "Right wing";

  /// As the model has them.
  Muster(const workshop::Draft& model, int side);

  /// Makes it so many units, in the same proportions, with names and commands of its own.
  void resize(int units, Generator& chance);
  /// Makes it these commands, each under a leader of the kind that it had.
  void replace(const std::vector<Meeting::Command>& commands);

  [[nodiscard]] int units() const { return static_cast<int>(units_.size()); }
  /// What an exit counts: its units, or its men.
  [[nodiscard]] int heads() const { return counts_men() ? steps() : units(); }
  /// What it can be weakened by, one at a time: half units or, where those are a few groups, its men.
  [[nodiscard]] int steps() const;
  /// Its pieces, weaker by so many steps. The last units go first, and a leader goes with his command.
  [[nodiscard]] std::vector<Node> less(int steps) const;
  /// Where a unit has no strength to halve, it comes late instead. Its name, or nothing.
  [[nodiscard]] std::string latecomer(int steps) const;
  /// The names of the units that are then left out.
  [[nodiscard]] std::vector<std::string> left_out(int steps) const;

 private:
  [[nodiscard]] bool counts_men() const;
  [[nodiscard]] bool is_chief(const Node& unit) const;
  [[nodiscard]] std::vector<Node> drawn(int units, Generator& chance) const;
  void form_commands();
  void appoint(const std::vector<std::pair<std::string, std::string>>& commanders, const std::string& chief);

  const workshop::Draft* model_;
  std::vector<Node> units_;  ///< Any that the army cannot do without comes first.
  std::vector<Node> leaders_;
};

}  // namespace adjutant::generator

#pragma once

#include "core/features/campaign/state.hpp"

namespace adjutant::campaign {

enum class Verb : std::uint8_t {
  Rest,
  March,          ///< town; and via, if it is forced.
  LeaveGarrison,  ///< regiment
  TakeUpGarrison,
  Stand,  ///< value: a Stance.
  Settle,
  // Corrections.
  SetMen,      ///< regiment, value
  SetTown,     ///< value: a force; town
  SetHolder,   ///< town, value: a side, or kNone.
  SetWeather,  ///< value
  SetForce,    ///< regiment, value: a force.
  TakenBack,   ///< Only a note.
};

enum class Fought : std::uint8_t { AtTable, OnMap, ByComputers, Elsewhere };

/// What a battle came to, and all that the gazette and the regiments' records keep of it.
struct Outcome {
  struct Part {
    int regiment = 0;
    int men = 0;
    int lost = 0;
    std::string commander;
    std::string mention;
  };

  Fought fought = Fought::Elsewhere;
  int winner = kNone;  ///< With none, the defender keeps the field.
  std::vector<Part> parts;
  std::vector<int> commanders_lost;  ///< By their forces.
  std::string title;
  std::uint32_t seed = 0;
  std::vector<std::string> story;
  std::string field;  ///< Its scenario, without the rules. Empty if it was fought elsewhere.

  void fields(Archive& archive, const Setting& setting);
};

struct Answer {
  Verb verb = Verb::Rest;
  int town = kNone;
  int via = kNone;
  int regiment = kNone;
  int value = 0;

  [[nodiscard]] bool corrects() const { return verb >= Verb::SetMen && verb <= Verb::SetForce; }
  void fields(Archive& archive, const Setting& setting);
  bool operator==(const Answer&) const = default;
};

/// Every answer to a question of marches or of stance. It reads only what the side that is asked knows.
std::vector<Answer> options_for(const Setting& setting, const View& view);

}  // namespace adjutant::campaign

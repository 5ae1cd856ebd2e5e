#pragma once

#include <map>
#include <string>

#include "core/engine/battle.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::cli {

/// Remembers what the terminal has shown of one battle, so that each question brings only what is new.
class Screen {
 public:
  /// What to print for this scene, ending in its question.
  std::string next(const Battle& battle, const Scene& scene);
  /// After an undo, the log has nothing new to tell, and the field may have changed.
  void rewind(const Battle& battle);

 private:
  std::string news(const std::vector<Report>& log);

  std::size_t reported_ = 0;
  std::string last_report_;
  int seat_asked_ = kNone;
  std::map<int, int> last_turn_asked_;  ///< By seat.
  std::string moment_;                  ///< The turn, seat and step.
  std::string key_;
  std::string field_;
  std::string standings_;
  std::string goals_;
  std::string tiles_;
};

}  // namespace adjutant::cli

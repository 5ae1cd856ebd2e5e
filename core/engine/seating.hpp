#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/engine/options.hpp"
#include "core/engine/question.hpp"

namespace adjutant {

/// Who is at this device, and whose hand it may show.
class Seating {
 public:
  /// Throws InputError for players that cannot be seated.
  Seating(const Options& options, int seats);

  /// The people in every other seat play on devices of their own. With none, everybody is here.
  void take(const std::vector<int>& seats);
  /// Apart: one person holds just these, perhaps none, and may answer only while the letter is his.
  void hold(const std::vector<int>& seats, bool writing);
  /// Call whenever the battle has changed.
  void follow(int seat_asked, int turn);
  /// The seat that is asked takes the device, if it is here.
  void lift_cover();
  void lower_cover() { holder_ = kNobody; }
  /// Somebody here answers for the absent seat that is asked, until another is or the turn ends.
  void stand_in() { standing_in_ = true; }

  [[nodiscard]] int viewer() const { return standing_viewer_.value_or(holder_); }
  [[nodiscard]] const std::vector<int>& here() const { return here_; }
  /// A person at this device must answer.
  [[nodiscard]] bool asks_here() const { return may_answer_ && std::ranges::contains(here_, asked_); }
  /// A person at another device must.
  [[nodiscard]] bool asks_away() const { return std::ranges::contains(people_, asked_) && !asks_here(); }
  [[nodiscard]] bool standing_in() const { return standing_in_; }

 private:
  std::vector<int> people_;
  std::vector<int> here_;
  std::optional<int> standing_viewer_;  ///< With one person or none, the device never changes hands.
  int holder_ = kNobody;                ///< The seat that lifted the cover, until another must answer.
  int asked_ = kNobody;
  int turn_ = 0;
  bool standing_in_ = false;
  bool one_holder_ = false;
  bool may_answer_ = true;
};

}  // namespace adjutant

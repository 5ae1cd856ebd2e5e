#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/base/fixed_vector.hpp"
#include "core/scene/prompt.hpp"

namespace adjutant {

/// One tap on the way to an answer. Answers that share a first pick (a unit) part at the second (its hex).
struct Pick {
  Choice::Kind kind = Choice::Kind::Button;
  int group = 0;  ///< Tells apart picks of one kind that have the same value.
  int value = 0;
  bool implied = false;  ///< Made without a tap when it is the only one left.

  bool operator==(const Pick&) const = default;
};

using Path = FixedVector<Pick, 6>;

/// Keeps the keys that the game asked for, and gives the rest an initial or a spare number.
void assign_keys(std::vector<Choice>& choices);

/// Walks a person through a question's options one pick at a time. A half-made answer lives here, not in the battle.
class Picker {
 public:
  /// Puts into words the pick at `depth` on the way to an option.
  using Wording = std::function<Choice(int option, int depth)>;

  void start(std::vector<Path> paths);

  [[nodiscard]] int depth() const { return picked_.size(); }
  /// An option that begins with the picks made so far.
  [[nodiscard]] int example() const;
  /// With their ids and keys.
  [[nodiscard]] std::vector<Choice> choices(const Wording& wording) const;
  [[nodiscard]] bool leads_to(int option) const { return follows(paths_[option], depth()); }
  /// The id of the choice that leads on towards an option; kNone if the picks so far lead elsewhere.
  [[nodiscard]] int choice_towards(int option) const;

  /// The option, once the picks amount to one. Throws InputError for an id that is not on offer.
  std::optional<int> choose(int choice);
  void back() { picked_.pop_back(); }

 private:
  struct Offer {
    int option = 0;
    int depth = 0;
  };

  [[nodiscard]] bool follows(const Path& path, int depth) const;
  [[nodiscard]] std::vector<Offer> offers_at(int depth) const;
  [[nodiscard]] std::vector<Offer> offers() const;

  std::vector<Path> paths_;
  Path picked_;
};

}  // namespace adjutant

#pragma once

#include <memory>
#include <optional>
#include <string>

#include <concepts>

#include "core/base/chance.hpp"
#include "core/engine/options.hpp"

namespace adjutant {

template <class Event>
struct Consultation;
struct Counsel;

/// The computer in one seat, on a map. A game makes one with `G::mind(setting, player, effort)`.
///
/// It is shown its seat's view and never the state, and takes all its luck from the generator that it is given. Its
/// work is counted in answers tried, never in time, so a seed gives the same battle on any machine.
template <class G>
class Mind {
 public:
  virtual ~Mind() = default;

  /// Drops any thought in hand and starts on this choice. The view and question stay as they are until the next call.
  /// It may remember a plan, but must do without: a reload, an undo or a correction can come at any question.
  virtual void consider(const G::View& view, const G::Question& question, Generator generator) = 0;
  /// A few milliseconds' work at most. Gives the place of the chosen option, once there is one.
  virtual std::optional<int> think() = 0;
  /// Why that is a good answer, in a sentence for a hint. Empty when it cannot know, as with a real hand of cards.
  virtual std::string reason(int option) = 0;
};

template <class G>
concept HasOpponent = requires(const G::Setting& setting, const G::View& view, const G::Question& question,
                               const Consultation<typename G::Event>& consultation, Player player, int effort) {
  { G::mind(setting, player, effort) } -> std::same_as<std::unique_ptr<Mind<G>>>;
  // At a table: see counsel.hpp.
  requires std::same_as<decltype(G::counsel(setting, view, question, consultation)), Counsel>;
};

template <class G>
class RandomMind final : public Mind<G> {
 public:
  void consider(const G::View& /*view*/, const G::Question& question, Generator generator) override {
    option_ = generator.below(question.for_computers());
  }
  std::optional<int> think() override { return option_; }
  std::string reason(int /*option*/) override { return {}; }

 private:
  int option_ = 0;
};

/// For a seat's choice after so many of its own in the turn. No roll of the dice has such a key.
inline Generator mind_generator(std::uint32_t seed, int turn, int seat, int choices_made) {
  return ChanceKey{.turn = turn, .purpose = -1, .unit = seat, .repeat = choices_made}.generator(seed);
}

}  // namespace adjutant

#pragma once

#include <functional>
#include <memory>

#include "core/base/error.hpp"
#include "core/engine/apart/correspondence.hpp"

namespace adjutant {

class Battle;
struct Scene;

/// A genuine letter does not play out here as it did for its writer.
class Disagreement : public InputError {
 public:
  using InputError::InputError;
};

/// What a battle that is played apart wants of this device.
enum class Due : std::uint8_t { NoSeat, Move, Sending, Reply, Nothing };

/// The side of a Battle whose players each have a device. Its state and journal hold no private card, so every device
/// has the same. Requests that are not on offer throw InputError and change nothing.
class PlayApart {
 public:
  virtual ~PlayApart() = default;

  [[nodiscard]] virtual const Correspondence& correspondence() const = 0;
  [[nodiscard]] virtual Due due() const = 0;
  /// There is something for seal() to sign.
  [[nodiscard]] virtual bool has_unsealed() const = 0;
  /// "Your move", "Waiting for French"
  [[nodiscard]] virtual std::string due_in_words() const = 0;
  /// What players should know before they take a seat, a paragraph each.
  [[nodiscard]] virtual std::vector<std::string> cautions() const = 0;
  /// The digest for Terms::origin.
  [[nodiscard]] virtual std::string origin() const = 0;

  /// For anything but its letters.
  virtual void change(const std::function<void(Correspondence&)>& change) = 0;
  [[nodiscard]] virtual std::vector<OrderKind> order_kinds() const = 0;
  /// Empty except while this device's letter is being played.
  [[nodiscard]] virtual std::vector<CardToArm> cards_to_arm() const = 0;
  /// Signs whatever is due to be sent, which can then no longer be undone. `again` is as in Letter.
  virtual void seal(bool again) = 0;
  /// Puts a line in this device's log.
  virtual void remark(const std::string& text) = 0;

  /// The battle once the packet's claims and new letters have been taken. Throws InputError, or Disagreement.
  [[nodiscard]] virtual std::unique_ptr<Battle> after(const Packet& packet) const = 0;
  /// The battle before its first letter.
  [[nodiscard]] virtual std::unique_ptr<Battle> restarted() const = 0;
  /// The others' play since this device's last letter, a step at a time.
  [[nodiscard]] virtual std::vector<Scene> play_since_own_letter() const = 0;
};

}  // namespace adjutant

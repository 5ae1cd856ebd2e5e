#pragma once

// The computer at a real table, which it cannot see. `G::counsel` is asked at every question for its seat, and keeps
// nothing between calls.

#include <optional>
#include <string>
#include <vector>

#include "core/base/chance.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/options.hpp"
#include "core/engine/picker.hpp"
#include "core/scene/prompt.hpp"

namespace adjutant {

/// For each seat, in a turn.
inline constexpr int kMostEnquiries = 3;

/// Something about the table that the computer asks a person.
struct Enquiry {
  std::string question;  ///< Follows the seat's name and a colon: "where are the armies closest?"
  std::string help;
  std::vector<std::string> replies;

  [[nodiscard]] Prompt prompt(const std::string& seat_name) const {
    Prompt prompt{.question = fmt::format("{}: {}", seat_name, question), .help = help};
    for (const std::string& reply : replies)
      prompt.choices.push_back({.id = static_cast<int>(prompt.choices.size()), .label = reply});
    assign_keys(prompt.choices);
    return prompt;
  }

  /// For the log. Throws InputError for a reply that is not on offer.
  [[nodiscard]] std::string remark(int reply) const {
    if (reply < 0 || reply >= std::ssize(replies)) throw InputError("That is not one of the answers on offer.");
    return fmt::format("{} {}.", capitalised(question), replies[reply]);
  }
};

struct Consultation {
  Player player = Player::Colonel;  ///< Person, for a hint.
  std::vector<int> replies;         ///< To this turn's enquiries, in order. A save may hold any numbers.
  bool may_ask = false;
  Generator generator{0};  ///< The same all through the seat's turn, so that its intention holds.
};

/// With neither an option nor an enquiry, a person answers the question for the computer.
struct Counsel {
  std::optional<int> option;  ///< A choice that it can make without seeing the table.
  std::optional<Enquiry> enquiry;
  /// What the person is to carry out. For a hint, the reason for the option, or general advice.
  std::string intention;
  std::vector<int> withheld;  ///< Options that the person is not shown, as they would betray the computer's hand.
};

}  // namespace adjutant

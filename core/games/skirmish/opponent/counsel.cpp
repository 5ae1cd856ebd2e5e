// The computer at a table: it asks about its leading group, and tells a person what to do with the figures.

#include "core/opponent/counsel.hpp"

#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/words/phrases.hpp"

namespace adjutant::skirmish {
namespace {

// The replies to the first enquiry, in the order offered.
enum Gap : std::uint8_t { WithinAMove, InRange, Beyond };

/// Where the side's men go when they are not fighting.
std::string marching_orders(const Setting& setting, int side) {
  const int charge = setting.forces[side].charge;
  if (setting.forces[side].needed_home > 0)
    return fmt::format("make for {}, in groups of {} or fewer", goal_place(setting, side),
                       std::max(setting.rules.crowd - 1, 1));
  if (setting.side(side).goal == Goal::Hold)
    return fmt::format("get into {} and stay there", goal_place(setting, side));
  if (charge != kNone) return fmt::format("get {} to {}", charge_name(setting, charge), goal_place(setting, side));
  if (setting.forces[1 - side].charge != kNone)
    return fmt::format("make for {}", charge_name(setting, setting.forces[1 - side].charge));
  if (setting.side(1 - side).goal == Goal::Hold) return fmt::format("make for {}", goal_place(setting, 1 - side));
  if (setting.forces[1 - side].needed_home > 0)
    return fmt::format("get into cover between the enemy and {}", goal_place(setting, 1 - side));
  return "close with the nearest enemy, from cover to cover";
}

std::optional<Enquiry> next_enquiry(const Consultation& consultation) {
  const std::vector<int>& replies = consultation.replies;
  if (!consultation.may_ask || consultation.player == Player::Greedy) return std::nullopt;
  if (replies.empty()) {
    return Enquiry{"how near is the enemy to its leading group?",
                   "The computer cannot see the table. Its leading group is the one nearest to an enemy.",
                   {"Within a move", "In range", "Further, or out of sight"}};
  }
  if (replies.size() == 1 && replies[0] != Beyond) return Enquiry{"is that group in cover?", "", {"Yes", "No"}};
  if (replies.size() == 2 && replies[0] == WithinAMove)
    return Enquiry{"has it at least as many men as that enemy group?", "", {"Yes", "No"}};
  return std::nullopt;
}

std::string plan(const Setting& setting, int side, const Consultation& consultation) {
  if (consultation.player == Player::Greedy)
    return "Every group goes for the nearest enemy, and attacks if it can reach.";
  const std::vector<int>& replies = consultation.replies;
  const std::string aim = marching_orders(setting, side);
  if (replies.size() < 2) return fmt::format("All groups {}.", aim);
  const bool in_cover = replies[1] == 0;
  const bool in_a_hurry = setting.forces[side].needed_home > 0 || setting.forces[side].charge != kNone;
  const bool outnumbers = replies.size() > 2 && replies[2] == 0;
  std::string leading = in_cover ? "stays in its cover" : "moves to the nearest cover that has the enemy in range";
  if (in_a_hurry) leading = "pushes on, keeping to cover if that costs no distance";
  const bool dug_in = in_cover && setting.side(side).goal == Goal::Hold;
  if (outnumbers && !dug_in)
    leading = in_a_hurry ? "attacks that enemy if it bars the way, and otherwise pushes on" : "attacks that enemy";
  return fmt::format("The leading group {}. The others {}.", leading, aim);
}

}  // namespace

Counsel Skirmish::counsel(const Setting& setting, const View& /*view*/, const Question& question,
                          const Consultation& consultation) {
  if (question.topic == Topic::Fire)
    return {.intention =
                fmt::format("Every group that can should {}: at men in the open first, and then at the nearest.",
                            fire_word(setting))};
  if (question.topic != Topic::Moves) return {};
  if (std::optional<Enquiry> enquiry = next_enquiry(consultation)) return {.enquiry = std::move(enquiry)};
  return {.intention = plan(setting, question.seat, consultation)};
}

}  // namespace adjutant::skirmish

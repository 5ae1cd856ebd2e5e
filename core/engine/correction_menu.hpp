#pragma once

#include <string>
#include <vector>

#include "core/scene/prompt.hpp"

namespace adjutant {

struct Scene;

/// One screen of corrections. Front ends show it as they show any prompt, in the place of the pending question.
///
/// The first screen lists what can be wrong, and each of those opens a second that lists what would be right: so with
/// the tap that opens the first, any fact takes three.
struct CorrectionMenu {
  struct Item {
    Correction correction;
    bool opens = false;  ///< It is not made, but is the subject of a further menu.
  };

  Prompt prompt;  ///< Its choices match the items.
  std::vector<Item> items;

  /// A choice that is `current` shows what is so already, and changes nothing.
  void offer(Choice choice, Correction correction);
  void open(Choice choice, Correction subject);
  /// A row of values from `low` to `high`, each making `correction` with that value.
  void offer_numbers(std::string label, int low, int high, int current, Correction correction);
  /// A row of named values, counted from 0.
  void offer_values(std::string label, const std::vector<std::string>& names, int current, Correction correction);

  /// Every piece, each opening a menu whose subject is its Strength.
  void open_pieces(const Scene& scene);
  /// The head of that menu, and its strengths.
  void offer_strengths(const Scene& scene, int piece);

  // What every game words alike.
  void offer_loss(int piece, std::string label);
  void offer_die_more_or_less(bool may_add, bool may_drop);
  void offer_skip(const std::string& step);
  void offer_step_down();
  void open_catch_up();
  /// The menu that opens. `turns` names the turn that it would then be, after 1, 2 and so on have ended.
  void offer_catch_up(const std::vector<std::string>& turns);
};

[[nodiscard]] Choice piece_choice(const Scene& scene, int piece);

}  // namespace adjutant

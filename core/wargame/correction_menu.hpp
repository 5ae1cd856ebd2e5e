#pragma once

#include "core/engine/editable_facts.hpp"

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
    std::string remark;  ///< A refight's line for the log.
  };

  Prompt prompt;  ///< Its choices match the items.
  std::vector<Item> items;

  void add(Choice choice, Item item);
  /// Those on the page that has this subject; with none, or a piece's strength, those on no page.
  void add_facts(const EditableFacts& facts, const Correction* subject);
};

[[nodiscard]] Choice piece_choice(const Scene& scene, int piece);

}  // namespace adjutant

#pragma once

// The rules in force: to read, to print, and to add rolls to.

#include "core/features/print/pages.hpp"
#include "core/features/workshop/invention.hpp"
#include "core/features/workshop/items.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// Its lines have ids from `first` on.
void add_rule_section(Column& body, const ReferenceSection& section, const std::string& id, int first = 0);

struct ReferenceSheet {
  Reference reference;
  std::vector<print::Sheet> pages;

  Dialog lay_out(AppState& app, Rect screen) const;
};

struct RollsSheet {
  int men = 1;  ///< Who make a roll.

  Dialog lay_out(AppState& app, Rect screen);
};

struct InventRollSheet {
  workshop::Invention roll;
  std::vector<workshop::Option> effects;  ///< That it could have.

  Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui

#pragma once

// The rows of the set-up sheet.

#include <functional>
#include <string>
#include <vector>

#include "imgui_ui/kit/column.hpp"

namespace adjutant::ui {

struct Setting {
  std::string id;
  std::string label;
  std::vector<std::string> values;
  int chosen = 0;
  std::string about;
  bool disabled = false;
  std::string key;  ///< Steps to the next value.
  std::function<void(int)> choose;
};

/// A short label with its control beside it, and a line of explanation under that.
void add_labelled(Column& column, const std::string& label, const std::string& about, const Column::Draw& draw,
                  const std::string& id = {});
void add_setting(Column& column, const Setting& setting);
/// For a long label: the words lead, and the control takes only the room that it needs.
void add_switch(Column& column, const Setting& setting);

}  // namespace adjutant::ui

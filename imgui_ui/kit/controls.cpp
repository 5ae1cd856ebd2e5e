#include "imgui_ui/kit/controls.hpp"

#include <cctype>
#include <ranges>
#include <utility>

#include "core/base/text.hpp"

namespace adjutant::ui {
namespace {

/// A sliver at the edge of a scrolling list is no fair target, so it has no twin until more of it shows.
bool shows_enough(Rect whole, Rect visible) {
  constexpr float kRounding = 0.01F;
  return !visible.empty() && visible.width + kRounding >= std::min(whole.width, kSmallestControl) &&
         visible.height + kRounding >= std::min(whole.height, kSmallestControl);
}

}  // namespace

void Controls::begin_frame(const Input& input) {
  input_ = input;
  keyboard_used_ = keyboard_used_ || !input.key.empty();
  cover_all();
}

bool Controls::add(Rect area, Control control) {
  const Rect visible = area.intersection(canvas_.clip());
  const bool pressed = input_.pressed && !control.disabled && visible.contains(pointer());
  const bool has_twin = !control.id.empty() && shows_enough(area, visible);
  placed_.push_back({std::move(control), area, visible, has_twin});
  return pressed;
}

void Controls::add_text(Rect area, std::string id, std::string text, Twin::Role role) {
  add(area, {.id = std::move(id), .name = std::move(text), .role = role});
}

void Controls::add_key(std::string key, Action action) {
  add({}, {.key = std::move(key), .action = std::move(action)});
}

void Controls::add_surface(Rect area, std::function<void(const Input&)> gesture) {
  surfaces_.push_back({area.intersection(canvas_.clip()), std::move(gesture)});
}

void Controls::cover_all() {
  placed_.clear();
  surfaces_.clear();
}

void Controls::cover(Rect area) {
  for (Placed& placed : placed_) {
    // The page's own controls take taps anywhere on them, whatever is drawn on top.
    const bool takes_own_taps = placed.control.role >= Twin::Role::ExportButton;
    if (area.inset(-2).contains(placed.visible.centre()) ||
        (takes_own_taps && !area.intersection(placed.visible).empty())) {
      placed.has_twin = false;
    }
  }
}

std::vector<Twin> Controls::twins() const {
  std::vector<const Placed*> order;
  for (const Placed& placed : placed_) {
    if (placed.has_twin) {
      order.push_back(&placed);
    }
  }
  // They gather where the last of them was declared, so that none comes before something drawn beneath it.
  const auto unranked = [](const Placed* placed) { return !placed->control.rank; };
  const auto end = std::ranges::find_if_not(order | std::views::reverse, unranked).base();
  std::ranges::stable_sort(order.begin(), end, {}, [](const Placed* placed) { return placed->control.rank; });

  std::vector<Twin> twins;
  for (const Placed* placed : order) {
    const auto& [control, whole, visible, has_twin] = *placed;
    twins.push_back({.id = control.id,
                     .role = control.role,
                     .name = control.suggested ? control.name + ", suggested" : control.name,
                     .value = control.value,
                     .key = control.key,
                     .x = visible.x,
                     .y = visible.y,
                     .width = visible.width,
                     .height = visible.height,
                     .answer = control.answer && !control.disabled,
                     .checked = control.checked,
                     .disabled = control.disabled,
                     .marked_line = control.marked_line,
                     .reveals = control.reveals,
                     .whole_top = whole.y - visible.y,
                     .whole_height = whole.height});
  }
  return twins;
}

std::vector<std::pair<std::string, Rect>> Controls::suggested() const {
  std::vector<std::pair<std::string, Rect>> found;
  for (const Placed& placed : placed_) {
    if (placed.control.suggested && !placed.visible.empty()) {
      found.emplace_back(placed.control.id, placed.visible);
    }
  }
  return found;
}

std::pair<std::string, Rect> Controls::last_suggested() const {
  const auto found = std::ranges::find_last_if(placed_, [](const Placed& placed) { return placed.control.suggested; });
  return found.empty() ? std::pair<std::string, Rect>{} : std::pair{found.front().control.id, found.front().whole};
}

Control Controls::declared(std::string_view id) const {
  const auto found = std::ranges::find_if(placed_, [id](const Placed& placed) { return placed.control.id == id; });
  return found == placed_.end() ? Control{} : found->control;
}

bool Controls::apply_gestures() {
  if (!input_.dragging) {
    return false;
  }
  for (const Surface& surface : surfaces_ | std::views::reverse) {
    if (surface.area.contains(pointer())) {
      surface.gesture(input_);
      return input_.drag_x != 0 || input_.drag_y != 0 || input_.wheel != 0 || input_.zoom != 1;
    }
  }
  return false;
}

Action Controls::requested_action() {
  if (input_.tapped) {
    typed_.clear();
    return topmost([this](const Placed& placed) { return placed.visible.contains(pointer()); });
  }
  if (!input_.activated.empty()) {
    typed_.clear();
    return topmost([this](const Placed& placed) { return placed.control.id == input_.activated; });
  }
  return input_.key.empty() ? Action{} : type(input_.key);
}

Action Controls::topmost(const std::function<bool(const Placed&)>& matches) const {
  for (const Placed& placed : placed_ | std::views::reverse) {
    if (placed.control.action && matches(placed)) {
      return placed.control.disabled ? Action{} : placed.control.action;
    }
  }
  return {};
}

Action Controls::action_of_key(const std::string& key) const {
  return topmost([&key](const Placed& placed) { return placed.control.key == key; });
}

Action Controls::type(std::string key) {
  const std::string before = std::exchange(typed_, {});
  const auto first = static_cast<unsigned char>(key.front());
  if (key == "Backspace" || key == "Escape") {
    return before.empty() ? action_of_key("Escape") : Action{};
  }
  if (key == "Enter" && !before.empty()) {
    return action_of_key(before);
  }
  if (std::isdigit(first) != 0) {
    key = before + key;
    const auto continues = [&key](const Placed& placed) {
      return placed.control.key.size() > key.size() && placed.control.key.starts_with(key);
    };
    if (std::ranges::any_of(placed_, continues)) {
      typed_ = key;
      return {};
    }
  } else if (key.size() == 1) {
    key = lower_case(key);
  }
  return action_of_key(key);
}

}  // namespace adjutant::ui

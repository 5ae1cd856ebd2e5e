#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "imgui_ui/kit/icons.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

inline constexpr float kRadius = 8;
inline constexpr float kButtonHeight = 56;
inline constexpr float kGap = 8;

enum class Tone : std::uint8_t { Plain, Primary, Aside, Quiet, Danger, Chosen };

struct Button {
  std::string label;
  std::string detail;
  Icon icon = Icon::None;
  Tone tone = Tone::Plain;
  float text_size = 17;
  bool show_key = true;
  Control control;  ///< Its name defaults to the label and detail.
};

/// One of several, that shows whether it is the one chosen.
Button option_button(const std::string& id, const std::string& label, const std::string& detail, bool chosen,
                     Action action);

/// The face of anything pressable. Returns the colour to letter it in.
Colour draw_plate(Ui& ui, Rect area, Tone tone, bool pressed);

void button(Ui& ui, Rect area, Button spec);
/// The width at which nothing is cut short.
float natural_width(const Ui& ui, const Button& spec);
/// An icon, over a small caption if there is one.
void tool_button(Ui& ui, Rect area, Icon icon, const std::string& caption, Control control);
/// A round button over other content.
void floating_button(Ui& ui, Rect area, Icon icon, Control control);

/// One value of several, as joined buttons. The chosen one is the one whose control is checked.
void segmented(Ui& ui, Rect area, std::vector<Button> segments);
/// A box for the page's own text input to stand in.
void text_field(Ui& ui, Rect area, Control control);

float key_cap_width(const Ui& ui, const std::string& key);
void draw_key_cap(Ui& ui, Vec centre, const std::string& key, Colour colour);
/// A few words on a rounded patch.
void draw_tag(Ui& ui, Vec centre, const std::string& words, const TextStyle& style, Colour patch);
void ruled_heading(Ui& ui, Rect area, const std::string& words, Colour colour);
/// A printer's rule with a lozenge in the middle.
void draw_flourish(Ui& ui, Vec centre, float width);

}  // namespace adjutant::ui

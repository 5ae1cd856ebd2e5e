#include "imgui_ui/kit/widgets.hpp"

#include <cctype>
#include <utility>

#include "core/base/text.hpp"
#include "imgui_ui/kit/pen.hpp"

namespace adjutant::ui {
namespace {

constexpr float kPadding = 14;
constexpr float kIconRoom = 30;
constexpr float kKeySize = 11;

std::string key_legend(const std::string& key) { return key == "Escape" ? "Esc" : capitalised(key); }

float detail_size(const Button& spec) { return std::max(spec.text_size * 0.72F, 13.F); }

/// A key that is the label itself, as on a digit, needs no cap.
bool has_key_cap(const Button& spec) {
  return spec.show_key && !spec.control.key.empty() && spec.control.key != spec.label;
}

float words_width(const Ui& ui, const Button& spec) {
  return std::max(ui.text.width(spec.label, bold(spec.text_size, {}).marked()),
                  ui.text.width(spec.detail, sans(detail_size(spec), {})));
}

void draw_words(Ui& ui, Rect area, const Button& spec, Colour ink, Align align) {
  TextStyle label = ui.text.shrunk(spec.label, bold(spec.text_size, ink).marked(), area.width, 14);
  TextStyle detail = sans(detail_size(spec), ink.faded(0.78F));
  if (ui.text.height(spec.detail, detail, area.width) + label.line_height() > area.height) {
    detail.size = 12;
  }
  label.align = align;
  detail.align = align;
  const float room = area.height - (spec.detail.empty() ? 0 : detail.line_height());
  const float label_height = std::min(ui.text.height(spec.label, label, area.width),
                                      std::max(std::floor(room / label.line_height()), 1.F) * label.line_height());
  const float detail_height =
      std::min(ui.text.height(spec.detail, detail, area.width),
               std::floor((area.height - label_height) / detail.line_height()) * detail.line_height());
  area.cut_top((area.height - label_height - detail_height) / 2);
  ui.text.paragraph(area.cut_top(label_height), spec.label, label);
  ui.text.paragraph(area.cut_top(detail_height), spec.detail, detail);
}

/// Equal if every label fits so. Otherwise long labels borrow from short ones, which stay large enough to tap.
std::vector<float> segment_widths(const Ui& ui, const std::vector<Button>& segments, float room) {
  const float equal = room / real(segments.size());
  std::vector<float> widths;
  float wanted = 0;
  float spare = 0;
  for (const Button& segment : segments) {
    widths.push_back(std::max(words_width(ui, segment) + 16, kSmallestControl + 2));
    wanted += std::max(widths.back() - equal, 0.F);
    spare += std::max(equal - widths.back(), 0.F);
  }
  const float lent = std::min(wanted, spare);
  for (float& width : widths) {
    width = lent == 0 ? equal : equal + (width - equal) * lent / (width > equal ? wanted : spare);
  }
  return widths;
}

bool declare(Ui& ui, Rect area, const Button& spec) {
  Control control = spec.control;
  if (control.name.empty()) {
    control.name = joined({spec.label, spec.detail}, ", ");
  }
  return ui.controls.add(area, std::move(control));
}

}  // namespace

Button option_button(const std::string& id, const std::string& label, const std::string& detail, bool chosen,
                     Action action) {
  return {.label = label,
          .detail = detail,
          .tone = chosen ? Tone::Chosen : Tone::Plain,
          .text_size = 15,
          .control = {.id = id, .checked = chosen, .action = std::move(action)}};
}

Colour draw_plate(Ui& ui, Rect area, Tone tone, bool pressed) {
  const Theme& theme = ui.theme;
  if (tone == Tone::Quiet) {
    ui.canvas.fill(area, theme.ink.faded(pressed ? 0.1F : 0), kRadius);
    return theme.ink;
  }
  if (tone == Tone::Aside) {
    ui.canvas.fill(area, pressed ? theme.ink.faded(0.12F) : theme.raised.faded(0.4F), kRadius);
    ui.canvas.outline(area, theme.rule, kRadius);
    return theme.ink.towards(theme.soft_ink, 0.35F);
  }
  Colour face = theme.raised;
  Colour edge = theme.rule;
  Colour ink = theme.ink;
  if (tone == Tone::Primary) {
    face = theme.primary;
    edge = theme.primary.towards(kBlack, 0.3F);
    ink = theme.on_primary;
  } else if (tone == Tone::Chosen) {
    face = theme.raised.towards(theme.gold, 0.22F);
    edge = theme.gold;
  } else if (tone == Tone::Danger) {
    edge = theme.rule.towards(theme.danger, 0.5F);
    ink = theme.danger;
  }
  ui.canvas.fill(area.moved({0, 2}), kBlack.faded(pressed ? 0 : 0.09F), kRadius);
  ui.canvas.fill(area, face.towards(ink, pressed ? 0.14F : 0), kRadius);
  ui.canvas.outline(area, edge, kRadius, tone == Tone::Chosen ? 2 : 1);
  if (tone == Tone::Primary) {
    ui.canvas.outline(area.inset(3), ink.faded(0.22F), kRadius - 3);
  }
  return ink;
}

float natural_width(const Ui& ui, const Button& spec) {
  return words_width(ui, spec) + 2 * kPadding + (spec.icon == Icon::None ? 0 : kIconRoom) +
         (has_key_cap(spec) ? key_cap_width(ui, spec.control.key) + kGap : 0) + 2;
}

void button(Ui& ui, Rect area, Button spec) {
  const bool pressed = declare(ui, area, spec);
  if (!ui.canvas.shows(area)) {
    return;
  }
  const Colour plate_ink = draw_plate(ui, area, spec.control.disabled ? Tone::Quiet : spec.tone, pressed);
  const Colour ink = spec.control.disabled ? plate_ink.towards(ui.theme.panel, 0.55F) : plate_ink;
  if (spec.control.disabled) {
    ui.canvas.outline(area, ui.theme.rule.faded(0.6F), kRadius);
  }
  const bool cramped = area.width < natural_width(ui, spec);
  Rect inside = area.inset(cramped ? 8 : kPadding, 2);
  if (has_key_cap(spec)) {
    const float cap = key_cap_width(ui, spec.control.key);
    draw_key_cap(ui, inside.cut_right(cap).centre(), spec.control.key, ink);
    inside.cut_right(4);
    inside.cut_left(std::clamp(area.width - natural_width(ui, spec), 0.F, cap + 4));
  }
  if (spec.icon == Icon::None) {
    draw_words(ui, inside, spec, ink, Align::Centre);
    return;
  }
  inside.cut_left(std::max(inside.width - words_width(ui, spec) - kIconRoom, 0.F) / 2);
  draw_icon(ui.canvas, spec.icon, inside.cut_left(kIconRoom).centre() - Vec{4, 0}, 19, ink);
  draw_words(ui, inside, spec, ink, Align::Left);
}

void tool_button(Ui& ui, Rect area, Icon icon, const std::string& caption, Control control) {
  if (control.name.empty()) {
    control.name = caption;
  }
  const float opacity = control.disabled ? 0.4F : 1;
  const Tone tone = control.checked ? Tone::Chosen : Tone::Quiet;
  const Colour ink = draw_plate(ui, area, tone, ui.controls.add(area, std::move(control))).faded(opacity);
  draw_icon(ui.canvas, icon, area.centre() - Vec{0, caption.empty() ? 0.F : 8.F}, 20, ink);
  ui.text.centred(area.centre() + Vec{0, 14}, caption, sans(11.5F, ui.theme.soft_ink.faded(opacity)));
}

void floating_button(Ui& ui, Rect area, Icon icon, Control control) {
  ui.controls.cover(area);
  const bool pressed = ui.controls.add(area, std::move(control));
  const float radius = area.width / 2 - 3;
  ui.canvas.disc(area.centre() + Vec{0, 2}, radius + 1, kBlack.faded(0.2F));
  ui.canvas.disc(area.centre(), radius, ui.theme.ink.towards(ui.theme.panel, pressed ? 0.4F : 0.12F));
  draw_icon(ui.canvas, icon, area.centre(), 18, ui.theme.panel);
}

void segmented(Ui& ui, Rect area, std::vector<Button> segments) {
  const Theme& theme = ui.theme;
  ui.canvas.fill(area, theme.raised, kRadius);
  ui.canvas.outline(area, theme.rule, kRadius);
  const std::vector<float> widths = segment_widths(ui, segments, area.width);
  for (std::size_t index = 0; Button& segment : segments) {
    const Rect cell = area.cut_left(widths[index]);
    if (index > 0 && !segments[index - 1].control.checked) {
      ui.canvas.fill({cell.x, cell.y + 10, 1, cell.height - 20}, theme.rule);
    }
    ++index;
    segment.control.role = Twin::Role::Radio;
    const bool pressed = declare(ui, cell, segment);
    Colour ink = theme.ink.faded(segment.control.disabled ? 0.4F : 1);
    if (segment.control.checked) {
      ink = draw_plate(ui, cell, Tone::Chosen, false);
    } else if (pressed) {
      draw_plate(ui, cell, Tone::Quiet, true);
    }
    draw_words(ui, cell.inset(4, 2), segment, ink, Align::Centre);
    if (has_key_cap(segment)) {
      ui.text.line({cell.x, cell.y + 4, cell.width - 6, 12}, key_legend(segment.control.key),
                   sans(10, theme.soft_ink).right_aligned());
    }
  }
}

void text_field(Ui& ui, Rect area, Control control) {
  ui.canvas.fill(area, ui.theme.raised, kRadius);
  ui.canvas.outline(area, ui.theme.rule, kRadius);
  control.role = std::max(control.role, Twin::Role::TextField);
  ui.controls.add(area, std::move(control));
}

float key_cap_width(const Ui& ui, const std::string& key) {
  return std::max(ui.text.width(key_legend(key), bold(kKeySize, {})) + 10, 20.F);
}

void draw_key_cap(Ui& ui, Vec centre, const std::string& key, Colour colour) {
  if (key.empty()) {
    return;
  }
  ui.canvas.outline(Rect::around(centre, key_cap_width(ui, key), 20), colour.faded(0.35F), 4);
  ui.text.centred(centre, key_legend(key), bold(kKeySize, colour.faded(0.75F)));
}

void draw_tag(Ui& ui, Vec centre, const std::string& words, const TextStyle& style, Colour patch) {
  const float height = std::round(style.size * 1.45F);
  const float width = std::max(ui.text.width(words, style) + style.size * 0.9F, height);
  ui.canvas.fill(Rect::around(centre, width, height), patch, height / 2);
  ui.text.centred(centre, words, style);
}

void ruled_heading(Ui& ui, Rect area, const std::string& words, Colour colour) {
  area.cut_left(ui.text.capitals(area, words, bold(11.5F, colour)) + 10);
  if (!area.empty()) {
    ui.canvas.fill({area.x, area.centre().y, area.width, 1}, ui.theme.rule);
  }
}

void draw_flourish(Ui& ui, Vec centre, float width) {
  const Pen pen(ui.canvas, centre, 1);
  const Colour ink = ui.theme.soft_ink;
  pen.fill({{-7, 0}, {0, -4}, {7, 0}, {0, 4}}, ui.theme.gold);
  for (const float side : {-1.F, 1.F}) {
    pen.disc({side * 13, 0}, 1.8F, ink);
    pen.line({side * 20, 0}, {side * width / 2, 0}, ink, 0.7F);
  }
}

}  // namespace adjutant::ui

#include "imgui_ui/art/card.hpp"

#include <ranges>

#include "imgui_ui/art/pictograms.hpp"
#include "imgui_ui/kit/widgets.hpp"

namespace adjutant::ui {
namespace {

constexpr float kShortestUpright = 112;
constexpr float kBandHeight = 32;
constexpr float kTextSize = 13;
constexpr float kCardMargin = 10;

constexpr Colour kBrass{0xE9C46A};

Colour suit_colour(const SceneCard& card) {
  if (card.tactician) {
    return {0x2B3644};
  }
  return card.tactic ? Colour{0x6E3A4C} : Colour{0x3B5F4B};
}

bool names_sections(const SceneCard& card) {
  return std::ranges::any_of(card.sections, [](const std::string& orders) { return !orders.empty(); });
}

/// The three sections of the field, with an arrow wherever the card gives orders.
void draw_sections(Ui& ui, const SceneCard& card, Rect area, bool from_top) {
  const Colour suit = suit_colour(card).towards(kWhite, ui.theme.dark ? 0.12F : 0);
  for (int index = 0; const std::string& orders : card.sections) {
    const Rect section = area.column(from_top ? 2 - index : index, 3, 2);
    ++index;
    ui.canvas.fill(section, ui.theme.rule.faded(orders.empty() ? 0.3F : 0.55F), 2);
    if (orders.empty()) {
      continue;
    }
    const float half = std::min(section.width / 2, section.height * 0.6F);
    const float shaft = section.width < 30 ? half : half * 0.6F;
    const float rise = (section.height / 2 - (section.height > 40 ? 3.F : 0.F)) * (from_top ? -1.F : 1.F);
    const float barb = -rise * 0.2F;
    const Pen pen(ui.canvas, section.centre(), 1);
    pen.fill({{0, -rise},
              {half + 0.2F, barb},
              {shaft, barb},
              {shaft, rise},
              {-shaft, rise},
              {-shaft, barb},
              {-half - 0.2F, barb}},
             suit);
    const Vec label = section.centre() + Vec{0, rise * 0.2F};
    const float size = std::min(section.height * 0.48F, section.width * 0.9F);
    if (orders == "L") {
      draw_pictogram(Pen(ui.canvas, label, std::min(size * 0.62F, shaft * 0.9F)), "leader", kIvory, suit);
    } else {
      ui.text.centred(label, orders, bold(size, kIvory));
    }
  }
}

void draw_diagram(Ui& ui, const SceneCard& card, Rect area, bool from_top) {
  if (names_sections(card)) {
    draw_sections(ui, card, area, from_top);
    return;
  }
  const Colour suit = suit_colour(card).towards(kWhite, ui.theme.dark ? 0.12F : 0);
  const float radius = area.height / 2;
  if (area.width > 4 * radius) {
    ui.canvas.fill(Rect::around(area.centre(), area.width, 1), ui.theme.rule);
  }
  const Pen emblem(ui.canvas, area.centre(), radius);
  if (card.tactician) {
    const Path lozenge{{0, -1.08F}, {1.3F, 0}, {0, 1.08F}, {-1.3F, 0}};
    emblem.fill(lozenge, suit);
    emblem.outline(lozenge, ui.theme.gold, 1.2F / radius);
  } else {
    emblem.disc({}, 1, suit);
  }
  draw_pictogram(emblem.at({}, card.tactician ? 0.5F : 0.62F), card.pictogram.empty() ? "sabres" : card.pictogram,
                 card.tactician ? kBrass : kIvory, suit);
}

void draw_upright(Ui& ui, const SceneCard& card, Rect area, const CardMarks& marks) {
  Rect inside = area.inset(4);
  Rect band = inside.cut_top(kBandHeight);
  ui.canvas.fill(band, suit_colour(card), kRadius - 3);
  band = band.inset(6, 0);
  if (!marks.key.empty()) {
    draw_key_cap(ui, band.cut_right(key_cap_width(ui, marks.key)).centre(), marks.key, kIvory);
    band.cut_right(3);
  }
  const TextStyle name =
      ui.text.shrunk(card.name, serif(17, card.tactician ? kBrass : kIvory), band.width, 12).centred();
  if (ui.text.width(card.name, name) > band.width) {
    ui.text.paragraph(band.inset(0, 1), card.name, name);
  } else {
    ui.text.line(band, card.name, name);
  }

  inside = inside.inset(kCardMargin - 4, 0);
  inside.cut_top(6);
  if (!marks.note.empty()) {
    const TextStyle note =
        ui.text.shrunk(marks.note, bold(12, marks.idle ? ui.theme.danger : ui.theme.soft_ink), inside.width, 10);
    ui.text.line(inside.cut_bottom(20), marks.note, note.centred());
  }
  // The words matter more than the picture, so the picture gives way before they become too small.
  const auto fitted = [&](float room) {
    TextStyle style = sans(area.height > 190 && area.width > 170 ? 15 : kTextSize, ui.theme.ink).centred();
    while (style.size > 11 && ui.text.height(card.text, style, inside.width) > room) {
      style.size -= 1;
    }
    return style;
  };
  TextStyle words = fitted(inside.height - 28);
  const float spare = inside.height - ui.text.height(card.text, words, inside.width) - 5;
  if (spare >= 18 || names_sections(card)) {
    const float diagram = std::clamp(spare - 4, 18.F, std::min(area.height * 0.29F, 64.F));
    const float air = std::clamp((spare - diagram) / 3, 0.F, 10.F);
    inside.cut_top(air);
    draw_diagram(ui, card, inside.cut_top(diagram), marks.from_top);
    inside.cut_top(3 + air);
  } else {
    words = fitted(inside.height);
  }
  ui.text.paragraph(inside, card.text, words);
}

void draw_strip(Ui& ui, const SceneCard& card, Rect area, const CardMarks& marks) {
  const bool wide = area.width > 240;
  const bool tiny = area.width < 150;
  const Vec diagram = wide ? Vec{58, 36} : Vec{46, 30} * (tiny ? 0.75F : 1);
  Rect inside = area.inset(tiny ? 6 : 8, 3);
  draw_diagram(ui, card, Rect::around(inside.cut_left(diagram.x).centre(), diagram.x, diagram.y), marks.from_top);
  inside.cut_left(tiny ? 6 : 8);
  if (!marks.key.empty()) {
    draw_key_cap(ui, inside.cut_right(key_cap_width(ui, marks.key)).centre(), marks.key, ui.theme.ink);
    inside.cut_right(4);
  }
  const float usual_size = area.height < kButtonHeight ? 13 : 15;
  TextStyle name = serif(area.height > 60 && wide ? 17 : usual_size, ui.theme.ink);
  if (wide) {
    // A second line of name would cost a line of the card's text.
    name = ui.text.shrunk(card.name, name, inside.width, 13);
  }
  for (const auto word : std::views::split(card.name, ' ')) {
    name = ui.text.shrunk(std::string_view(word), name, inside.width, 11);
  }
  while (name.size > 11 && ui.text.height(card.name, name, inside.width) > inside.height - (marks.idle ? 16.F : 0.F)) {
    name.size -= 1;
  }
  const TextStyle small =
      marks.idle ? bold(11.5F, ui.theme.danger) : sans(area.height > 70 ? 13 : 11.5F, ui.theme.soft_ink);
  const std::string words = marks.idle ? marks.note : (wide ? joined({marks.note, card.text}, ". ") : "");
  const float name_height = std::min(ui.text.height(card.name, name, inside.width), inside.height);
  const float lines = std::floor((inside.height - name_height) / small.line_height());
  const float words_height = std::min(ui.text.height(words, small, inside.width), lines * small.line_height());
  inside.cut_top((inside.height - name_height - words_height) / 2);
  ui.text.paragraph(inside.cut_top(name_height), card.name, name);
  ui.text.paragraph(inside, words, small);
}

}  // namespace

void draw_card(Ui& ui, const SceneCard& card, Rect area, const CardMarks& marks) {
  if (!ui.canvas.shows(area)) {
    return;
  }
  draw_plate(ui, area, marks.idle ? Tone::Aside : Tone::Plain, marks.pressed);
  if (card.tactician) {
    ui.canvas.fill(area, ui.theme.gold.faded(0.13F), kRadius);
    ui.canvas.outline(area, ui.theme.gold, kRadius, 1.5F);
  }
  if (area.height >= kShortestUpright) {
    draw_upright(ui, card, area, marks);
  } else {
    draw_strip(ui, card, area, marks);
  }
}

float card_height(const Ui& ui, const SceneCard& card, float width) {
  const float words = ui.text.height(card.text, sans(kTextSize, {}), width - 2 * kCardMargin);
  return std::max(kBandHeight + 64 + words, kShortestUpright);
}

void draw_card_back(Ui& ui, Rect area, Colour colour) {
  draw_plate(ui, area, Tone::Plain, false);
  ui.canvas.fill(area.inset(4), colour, kRadius - 3);
  ui.canvas.outline(area.inset(8), kIvory.faded(0.5F), 3);
  const Pen pen(ui.canvas, area.centre(), area.width * 0.2F);
  pen.outline({{0, -2.2F}, {1.65F, 0}, {0, 2.2F}, {-1.65F, 0}}, kIvory.faded(0.5F), 0.05F);
  draw_pictogram(pen.at({}, 0.8F), "sabres", kIvory, colour);
}

}  // namespace adjutant::ui

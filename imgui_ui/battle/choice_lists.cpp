#include "imgui_ui/battle/choice_lists.hpp"

#include <array>

#include "imgui_ui/art/card.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr int kLargestHand = 9;
constexpr float kTallestInDeck = 76;

/// The fewest columns that need no more rows than `most` columns would, so that the last row is not left ragged.
int balanced(int count, int most) {
  const int rows = std::max((count + most - 1) / most, 1);
  return std::max((count + rows - 1) / rows, 1);
}

void draw_row_label(Ui& ui, Rect area, const FormRow& row, bool beside) {
  TextStyle label = bold(beside ? 15 : 14, ui.theme.ink);
  const TextStyle assumed = (row.note.empty() ? sans : bold)(13, ui.theme.gold.towards(ui.theme.ink, 0.35F));
  const std::string note = joined({row.note, row.assumed ? "assumed" : ""}, ", ");
  if (!beside) {
    const float room = area.width - ui.text.width(note, assumed);
    ui.text.line(area.cut_left(std::min(ui.text.width(row.label, label) + 8, room)), row.label, label);
    ui.text.line(area, note, assumed);
    return;
  }
  area.cut_right(8);
  if (ui.text.height(row.label, label, area.width) > 2 * label.line_height()) {
    label.size = 12;
  }
  const float words = std::min(ui.text.height(row.label, label, area.width), 48.F);
  area.cut_top((area.height - words - (note.empty() ? 0 : 16)) / 2);
  ui.text.paragraph(area.cut_top(words), row.label, label);
  ui.text.line(area.cut_top(16), note, assumed);
}

void add_form_row(Column& column, const FormRow& row, const std::vector<Button>& values, const PromptScale& scale) {
  Ui& ui = column.ui();
  constexpr float kLabelAbove = 22;
  constexpr float kNarrowLabel = 120;
  // A row with a note is one of several alike, which must all be seen at once.
  const bool alike = !row.note.empty() && column.width() - kNarrowLabel >= real(values.size()) * kButtonHeight;
  const bool snug = alike || (scale.snug_rows && values.size() <= 2);
  const bool wide = column.width() > 560;
  const bool beside = wide || snug;
  const float indent = wide ? 164 : (snug ? kNarrowLabel : 0);
  float widest = std::min(scale.control, kButtonHeight);
  for (const Button& value : values) {
    widest = std::max(widest, std::min(ui.text.width(value.label, bold(14, {})) + 12, 80.F));
  }
  const int count = count_of(values);
  const int across = balanced(count, std::max(static_cast<int>((column.width() - indent) / widest), 1));
  const int lines = (count + across - 1) / across;
  const float height = std::min(scale.control, 64.F);
  column.gap(beside ? scale.gap : 4);
  column.add((beside ? 0 : kLabelAbove) + real(lines) * (height + 4) - 4, [=, &ui](Rect area) {
    draw_row_label(ui, beside ? area.cut_left(indent).cut_top(height) : area.cut_top(kLabelAbove), row, beside);
    for (int first = 0; first < count; first += across) {
      const int last = std::min(first + across, count);
      Rect line = area.cut_top(height + 4).cut_top(height);
      line.width *= real(last - first) / real(across);
      segmented(ui, line, {values.begin() + first, values.begin() + last});
    }
  });
}

float tallest_card(const Ui& ui, const Choices& cards, float width) {
  float tallest = 0;
  for (const Choice* choice : cards) {
    tallest = std::max(tallest, choice->card ? card_height(ui, *choice->card, width) : 0);
  }
  return tallest;
}

void draw_card_choice(AppState& app, const Choice& choice, Rect area) {
  const bool pressed = app.ui.controls.add(area, choice_control(app, choice));
  const bool cramped = app.ui.narrow() ? area.width <= 200 : area.width < 150 && area.height <= kTallestInDeck;
  const bool room_for_key = !cramped || app.ui.controls.keyboard_used();
  if (choice.card) {
    draw_card(app.ui, *choice.card, area,
              {.key = room_for_key ? choice.key : "",
               .note = joined({choice.warning, choice.detail}, " · "),
               .idle = choice.lesser,
               .pressed = pressed,
               .from_top = app.battle().plays_from_top(app.scene().prompt.seat)});
  }
}

}  // namespace

Button choice_button(AppState& app, const Choice& choice, const PromptScale& scale) {
  Tone tone = choice.warning.empty() ? Tone::Plain : Tone::Danger;
  if (choice.current || choice.primary) {
    tone = choice.current ? Tone::Chosen : Tone::Primary;
  }
  constexpr std::array kArrows{Icon::Forward, Icon::South, Icon::Back, Icon::North};
  return {.label = choice.label,
          .detail = joined({choice.detail, choice.warning}, " · "),
          .icon = choice.facing == kNone ? Icon::None : at(kArrows, choice.facing),
          .tone = tone,
          .text_size = scale.label,
          .control = choice_control(app, choice)};
}

float row_width(const Ui& ui, const std::vector<Button>& buttons) {
  float width = 0;
  for (const Button& spec : buttons) {
    width += natural_width(ui, spec) + kGap;
  }
  return width;
}

std::vector<Button> aside_buttons(AppState& app, const Choices& asides, float room) {
  std::vector<Button> buttons;
  for (const Choice* choice : asides) {
    buttons.push_back({.label = choice->label,
                       .detail = choice->detail,
                       .tone = Tone::Aside,
                       .text_size = 15,
                       .show_key = !app.ui.narrow(),
                       .control = choice_control(app, *choice)});
  }
  for (std::size_t dropped = 0; dropped < buttons.size() && row_width(app.ui, buttons) > room; ++dropped) {
    std::ranges::max_element(buttons, {}, [](const Button& spec) { return spec.detail.size(); })->detail.clear();
  }
  return buttons;
}

void add_form(AppState& app, Column& column, const Choices& values, const PromptScale& scale) {
  for (int index = 0; const FormRow& row : app.scene().prompt.rows) {
    std::vector<Button> segments;
    for (const Choice* value : values) {
      if (value->row == index) {
        segments.push_back(choice_button(app, *value, scale));
        segments.back().text_size = std::min(scale.label, 18.F);
        segments.back().control.name += row.assumed && value->current ? ", assumed" : "";
        segments.back().control.name += row.note.empty() || !value->current ? "" : fmt::format(", {}", row.note);
      }
    }
    ++index;
    if (!segments.empty()) {
      add_form_row(column, row, segments, scale);
    }
  }
}

void add_cards(AppState& app, Column& column, const Choices& cards, float room) {
  const int count = count_of(cards);
  if (count == 0) {
    return;
  }
  const auto draw = [&app, cards](int index, Rect cell) { draw_card_choice(app, *at(cards, index), cell); };
  if (count > kLargestHand) {
    // Decks list cards by left, centre and right, so columns in threes line the sections up.
    const auto in_threes = [&column](float narrowest) {
      const int fitting = column.fitting(narrowest, 6);
      return fitting < 3 ? fitting : fitting / 3 * 3;
    };
    const auto tallest = [&](int across) { return (room + 6) / real((count + across - 1) / across) - 6; };
    const int across = in_threes(tallest(in_threes(156)) >= kButtonHeight ? 156 : 120);
    column.grid(count, across, std::clamp(std::floor(tallest(across)), kButtonHeight, kTallestInDeck), 6, draw);
    return;
  }
  for (const float narrowest : {140.F, 108.F}) {
    const int across = balanced(count, column.fitting(narrowest, kGap));
    const int rows = (count + across - 1) / across;
    const int slots = std::max(across, column.fitting(230, kGap));
    const float width = Rect{0, 0, column.width(), 0}.column(0, slots, kGap).width;
    const float height =
        std::min({(room + kGap) / real(rows) - kGap, width * 1.4F, tallest_card(app.ui, cards, width) + 56});
    if (height >= (rows > 1 ? 160.F : 116.F)) {
      column.grid(count, rows > 1 ? across : slots, height, kGap, draw);
      return;
    }
  }
  // A wide strip has room for the card's text, but seeing the whole hand matters more.
  const bool wide_fits = real(count) * (kButtonHeight + 6) - 6 <= room * real(column.fitting(280, 6));
  const int across = column.fitting(wide_fits ? 280 : 156, 6);
  const int rows = (count + across - 1) / across;
  column.grid(count, across, std::clamp((room + 6) / real(rows) - 6, kButtonHeight, wide_fits ? 84.F : 64.F), 6, draw);
}

void add_numbers(AppState& app, Column& column, const Choices& numbers, const PromptScale& scale) {
  const int across = balanced(count_of(numbers), column.fitting(kButtonHeight, kGap));
  column.grid(count_of(numbers), std::max(across, column.fitting(150, kGap)), scale.control * 1.15F, kGap,
              [&app, numbers, scale](int index, Rect cell) {
                Button spec = choice_button(app, *at(numbers, index), scale);
                spec.text_size = scale.label * 1.5F;
                button(app.ui, cell, spec);
              });
}

void add_buttons(AppState& app, Column& column, const Choices& buttons, const PromptScale& scale) {
  std::vector<Button> specs;
  float widest = 120;
  for (const Choice* choice : buttons) {
    specs.push_back(choice_button(app, *choice, scale));
    widest = std::max(widest, natural_width(app.ui, specs.back()));
  }
  const int across = balanced(count_of(specs), column.fitting(std::min(widest, 340.F), scale.gap));
  // A card's text may need a second line.
  const bool wraps = widest > Rect{0, 0, column.width(), 0}.column(0, across, scale.gap).width;
  column.grid(count_of(specs), across, scale.control + (wraps ? 8.F : 0.F), scale.gap,
              [&app, specs](int index, Rect cell) { button(app.ui, cell, at(specs, index)); });
}

}  // namespace adjutant::ui

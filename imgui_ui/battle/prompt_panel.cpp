#include "imgui_ui/battle/prompt_panel.hpp"

#include <array>

#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/art/pictograms.hpp"
#include "imgui_ui/battle/map_marks.hpp"
#include "imgui_ui/battle/odds.hpp"
#include "imgui_ui/battle/piece_lists.hpp"
#include "imgui_ui/battle/prompt_buttons.hpp"
#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/battle/verdict.hpp"
#include "imgui_ui/games/tiles.hpp"
#include "imgui_ui/result/result_screen.hpp"
#include "imgui_ui/sheets/how_to_play.hpp"
#include "imgui_ui/sheets/sharing.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr std::array kScales{
    PromptScale{.question = 40, .help = 20, .label = 24, .control = 80, .tile_width = 240, .gap = 12},
    PromptScale{.question = 33, .help = 18, .label = 21, .control = 68, .tile_width = 220, .gap = 10},
    PromptScale{.question = 26, .help = 16, .label = 18, .control = 60, .tile_width = 174, .gap = 8},
    PromptScale{.question = 23, .help = 15, .label = 17, .control = 56, .tile_width = 164, .gap = 6},
    PromptScale{
        .question = 20, .help = 13.5F, .label = 16, .control = 56, .tile_width = 150, .gap = 5, .last_resort = true},
};

/// A hint, or what a person is to do for the computer.
std::string advice_of(const Scene& scene) {
  if (scene.hint) {
    return fmt::format("Hint: {}", joined({scene.hint->advice, scene.hint->reason}, ". "));
  }
  if (scene.hint_pending) {
    return "Thinking…";
  }
  return scene.intention.empty() ? "" : fmt::format("The computer's orders: {}", scene.intention);
}

bool is_split(const Offers& offers, PromptPlace place) {
  return place == PromptPlace::Dock && offers.cards.empty() && offers.values.empty() && offers.pieces.empty();
}

}  // namespace

PromptPanel PromptPanel::fitted(AppState& app, const Offers& offers, PromptPlace place, float width, float room) {
  std::size_t index = 2;
  if (place == PromptPlace::Table && width > 560) {
    index = 0;
  } else if (is_split(offers, place)) {
    index = 1;
  } else if (place != PromptPlace::Table && app.ui.narrow()) {
    index = 3;
  }
  for (;; ++index) {
    PromptScale scale = kScales.at(index);
    if (place == PromptPlace::Table && width > 560 && room > 600) {
      // However long the list, the question must still be read from across the table.
      scale.question = std::max(scale.question, 30.F);
    }
    PromptPanel panel(app, offers, scale, width, room, place);
    if (panel.height() <= room + 0.5F || scale.last_resort) {
      return panel;
    }
  }
}

PromptPanel::PromptPanel(AppState& app, const Offers& offers, const PromptScale& scale, float width, float room,
                         PromptPlace place)
    : app_(&app),
      scale_(scale),
      split_(is_split(offers, place)),
      shows_odds_(app.battle().forecasts().size() == 1 && !scale.last_resort && offers.pieces.empty()),
      header_(app.ui, split_ ? width * 0.52F : width),
      body_(app.ui, split_ ? width * 0.46F : width),
      footer_(app.ui, body_.width()) {
  if (place == PromptPlace::Dock && !split_ && add_question_with_buttons(offers)) {
    add_answers(offers, {}, room - height() - scale.gap * 1.5F);
    return;
  }
  if (app.scene().over) {
    add_verdict(header_, app.battle().info(), app.scene(), scale.question);
  } else {
    add_question(offers, header_);
  }
  if (scale.question > kScales.back().question && !(split_ && (shows_odds_ || has_odds_each_way(app.battle()))) &&
      !is_listed_by_command(app.scene(), offers.pieces)) {
    add_opponents();
  }
  const Choices buttons = add_footer(offers);
  add_answers(offers, buttons, room - height() - scale.gap * 1.5F);
}

void PromptPanel::add_question(const Offers& offers, Column& column) {
  Ui& ui = app_->ui;
  const Prompt& prompt = app_->scene().prompt;
  const SceneSeat& seat = at(app_->scene().seats, prompt.seat);
  const TextStyle style = serif(scale_.question, ui.theme.ink);
  const float indent = scale_.question * 1.15F;

  Column words(ui, column.width() - indent);
  words.text(prompt.question, style);
  words.gap(2);
  // A guided battle says one thing at a time, in its own band.
  const bool guided = app_->battle().guide() && !app_->scene().waiting;
  const std::string help = joined({guided ? "" : prompt.help, lesser_cells_legend(offers)}, " ");
  words.tappable(rules_opener(*app_, joined({prompt.question, help}, " ")), [&](Column& inside) {
    inside.text(help, sans(scale_.help, ui.theme.soft_ink).marked(marking_of_rules(*app_)), "help");
  });
  words.gap(6);
  words.callout(guided ? "" : advice_of(app_->scene()), scale_.help, ui.theme.primary, "advice");
  column.add(words.height(), [=, &ui, &seat](Rect area) {
    const Pen pen(ui.canvas, {area.x + style.size * 0.38F, area.y + style.line_height() / 2}, style.size * 0.38F);
    pen.fill(counter_shape(seat.side), {seat.colour});
    pen.at({}, 0.72F).outline(counter_shape(seat.side), kIvory.faded(0.6F), 0.12F);
    words.draw({area.x + indent, area.y});
  });
}

bool PromptPanel::add_question_with_buttons(const Offers& offers) {
  Ui& ui = app_->ui;
  const float room = header_.width() * 0.5F;
  const std::vector<Button> usual = usual_buttons(*app_, offers, scale_);
  std::vector<Button> buttons = side_buttons(*app_, shows_odds_);
  buttons.append_range(aside_buttons(*app_, offers.asides, room - row_width(ui, buttons) - row_width(ui, usual)));
  buttons.append_range(usual);
  const float width = row_width(ui, buttons);
  const Prompt& prompt = app_->scene().prompt;
  if (width > room || shows_odds_ || !prompt.working.empty() || !prompt.refusal.empty() || !prompt.confidence.empty()) {
    return false;
  }
  Column question(ui, header_.width() - width - kGap);
  add_question(offers, question);
  Column row(ui, width);
  add_button_row(row, buttons, {}, kButtonHeight);
  header_.side_by_side({question, row}, 2 * kGap);
  return true;
}

void PromptPanel::add_opponents() {
  const Scene& scene = app_->scene();
  if (scene.prompt.subject == kNone) {
    return;
  }
  header_.gap(scale_.gap);
  header_.add(scale_.control, [&ui = app_->ui, &scene](Rect area) {
    constexpr float kBetween = 32;
    const auto draw = [&](int index, int half) {
      const ScenePiece& piece = at(scene.pieces, index);
      const Rect tile = area.column(half, scene.prompt.object == kNone ? 1 : 2, kBetween);
      draw_piece_tile(ui, scene, piece, tile, {.note = tile.width > 280 ? piece.type : "", .tone = Tone::Quiet});
    };
    draw(scene.prompt.subject, 0);
    if (scene.prompt.object != kNone) {
      draw_pictogram(Pen(ui.canvas, area.centre() - Vec{2, 0}, 10), "sabres", ui.theme.soft_ink, ui.theme.panel);
      draw(scene.prompt.object, 1);
    }
  });
}

Choices PromptPanel::add_footer(const Offers& offers) {
  Ui& ui = app_->ui;
  const Prompt& prompt = app_->scene().prompt;
  // A form's working follows from its rows. Any other is part of the question, and must not part two answers.
  Column& working_place = split_ || !prompt.rows.empty() ? footer_ : header_;
  working_place.gap(scale_.gap);
  working_place.tappable(rules_opener(*app_, prompt.working), [&](Column& inside) {
    inside.callout(app_->battle().info().options.story ? "" : prompt.working, scale_.help, ui.theme.gold, "working",
                   Marking::NamesAndTerms);
  });
  if (has_odds_each_way(app_->battle())) {
    add_odds_each_way(*app_, split_ ? header_ : working_place, scale_.help - 1);
  }
  if (shows_odds_) {
    add_odds_strip(*app_, split_ ? header_ : working_place, app_->battle().forecasts().front());
  }
  footer_.callout(prompt.confidence, scale_.help, ui.theme.gold, "confidence");
  footer_.callout(prompt.refusal, scale_.help, ui.theme.danger, "refusal");

  std::vector<Button> side = side_buttons(*app_, shows_odds_);
  std::vector<Button> every = usual_buttons(*app_, offers, scale_);
  std::vector<Button> primary;
  for (const Choice* choice : offers.primary) {
    primary.push_back(choice_button(*app_, *choice, scale_));
  }
  if (app_->scene().over) {
    every = {result_button(*app_, Tone::Primary)};
    if (app_->scene().books_opened) {
      side.push_back(books_button(*app_));
    }
    if (!app_->battle().seats().empty() || app_->battle().apart() != nullptr) {
      const bool due = app_->battle().apart() != nullptr && app_->battle().apart()->due() == Due::Sending;
      side.push_back({.label = "Send",
                      .tone = due ? Tone::Primary : Tone::Plain,
                      .control = {.id = "send", .action = sender(*app_)}});
    } else if (app_->scene().sequel.empty()) {
      side.push_back(export_button("export", "Export", Tone::Plain));
    }
    if (!app_->scene().sequel.empty()) {
      const auto play_on = [&app = *app_] {
        app.library.add_following({app.battle().info().title, app.battle().battle().sequel()});
      };
      every = {{.label = app_->scene().sequel,
                .tone = Tone::Primary,
                .control = {.id = "sequel", .key = "Enter", .action = play_on}}};
    }
    every.front().text_size = scale_.label;
    primary = every;
  }
  const bool all_fit = row_width(ui, side) + row_width(ui, every) <= footer_.width() + kGap;
  // The seldom wanted share the last row if there is room, and otherwise follow it.
  const float spare = footer_.width() - row_width(ui, side) - row_width(ui, all_fit ? every : primary);
  const std::vector<Button> asides = aside_buttons(*app_, offers.asides, spare);
  const bool asides_fit = !split_ && row_width(ui, asides) <= spare;
  if (asides_fit) {
    side.append_range(asides);
  }
  if (!all_fit && row_width(ui, side) + row_width(ui, primary) > footer_.width() * 1.15F && !side.empty()) {
    add_button_row(footer_, {}, primary, scale_.control);
    footer_.gap(kGap);
    primary.clear();
  }
  add_button_row(footer_, side, all_fit ? every : primary, scale_.control);
  if (!asides_fit) {
    add_asides(*app_, footer_, offers.asides);
  }
  return all_fit ? Choices{} : offers.buttons;
}

void PromptPanel::add_answers(const Offers& offers, const Choices& buttons, float room) {
  AppState& app = *app_;
  add_form(app, body_, offers.values, scale_);
  body_.gap(scale_.gap);
  if (app.scene().tiles && !app.scene().over) {
    add_tile_hand(app, body_, app.scene().prompt.seat, offers.cards);
  } else {
    add_cards(app, body_, offers.cards, room - (buttons.empty() ? 0 : scale_.control + scale_.gap));
  }
  body_.gap(scale_.gap);
  add_pieces(app, body_, offers.pieces, scale_);
  body_.gap(scale_.gap);
  add_numbers(app, body_, offers.numbers, scale_);
  body_.gap(scale_.gap);
  add_buttons(app, body_, buttons, scale_);
  add_waiting_buttons(app, body_);
}

float PromptPanel::answers_height() const {
  return body_.height() + footer_.height() + (body_.empty() || footer_.empty() ? 0 : scale_.gap * 1.5F);
}

float PromptPanel::height() const {
  if (split_) {
    return std::max(header_.height(), answers_height());
  }
  return header_.height() + (answers_height() > 0 ? scale_.gap * 1.5F + answers_height() : 0);
}

void PromptPanel::draw(Rect area, Colour backdrop) const {
  const float gap = scale_.gap * 1.5F;
  if (split_) {
    header_.draw({area.x, area.centre().y - header_.height() / 2});
    area = Rect::around(area.cut_right(body_.width()).centre(), body_.width(), std::min(answers_height(), area.height));
  } else {
    header_.draw(area.cut_top(header_.height() + gap).top_left());
  }
  const Rect footer = area.cut_bottom(footer_.height());
  area.cut_bottom(footer_.empty() ? 0 : gap);
  if (!body_.empty()) {
    draw_scrolling(body_, area, {.id = "answers", .version = app_->scene().answers, .backdrop = backdrop});
  }
  footer_.draw(footer.top_left());
}

}  // namespace adjutant::ui

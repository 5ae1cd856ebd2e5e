#include "imgui_ui/kit/dialog.hpp"

#include <utility>

namespace adjutant::ui {
namespace {

constexpr float kTitleHeight = 64;
constexpr float kUnderTitle = 14;

float margin(Rect screen) { return std::min(screen.width, screen.height) < 600 ? 8 : 24; }

}  // namespace

Dialog::Dialog(Ui& ui, Rect screen, std::string title, float widest)
    : ui_(ui),
      screen_(screen),
      title_(std::move(title)),
      padding_(ui.narrow() ? 16 : 28),
      header_(ui, std::min(widest, screen.width - 2 * margin(screen)) - 2 * padding_),
      body_(ui, header_.width()) {}

float Dialog::room() const { return screen_.height - 2 * margin(screen_) - kTitleHeight - kUnderTitle - padding_; }

Rect Dialog::frame() const {
  const float content = header_.height() + body_.height() + (buttons_.empty() ? 0 : kButtonHeight + padding_);
  return Rect::around(screen_.centre(), body_.width() + 2 * padding_,
                      kTitleHeight + kUnderTitle + (fills_screen_ ? room() : std::min(content, room())) + padding_);
}

void Dialog::draw(int version, const Action& close) {
  const Theme& theme = ui_.theme;
  Rect sheet = frame();
  ui_.controls.cover_all();
  ui_.controls.add(screen_, {.action = close});
  ui_.controls.add(sheet, {.action = [] {}});
  ui_.canvas.fill(screen_, Colour{0x140F08}.faded(theme.dark ? 0.7F : 0.5F));
  ui_.canvas.fill(sheet, theme.panel, 12);
  ui_.canvas.outline(sheet, theme.rule, 12);

  sheet = sheet.inset(padding_, 0);
  Rect title = sheet.cut_top(kTitleHeight);
  ui_.canvas.fill({title.x, title.bottom() - 4, title.width, 2}, theme.ink.faded(0.75F));
  ui_.canvas.fill({title.x, title.bottom(), title.width, 1}, theme.ink.faded(0.4F));
  const Rect cross = Rect::around(title.cut_right(40).centre() + Vec{6, 0}, 48, 48);
  ui_.text.line(title, title_, ui_.text.shrunk(title_, serif(26, theme.ink), title.width, 18));
  ui_.controls.add_text(title, "dialog-title", title_, Twin::Role::Heading);
  tool_button(ui_, cross, Icon::Close, "", {.id = "close", .name = "Close", .key = "Escape", .action = close});

  sheet.cut_top(kUnderTitle);
  header_.draw(sheet.cut_top(header_.height()).top_left());
  sheet.cut_bottom(padding_);
  const Rect footer = sheet.cut_bottom(buttons_.empty() ? 0 : kButtonHeight + padding_).cut_bottom(kButtonHeight);
  draw_scrolling(body_, sheet, {.id = "dialog", .version = version, .backdrop = theme.panel});
  for (int index = 0; const Button& spec : buttons_) {
    button(ui_, footer.column(index++, static_cast<int>(buttons_.size()), kGap), spec);
  }
}

}  // namespace adjutant::ui

#pragma once

#include <string>
#include <vector>

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/kit/widgets.hpp"

namespace adjutant::ui {

/// A sheet of paper over the screen. Fill its body, then draw it; nothing beneath can be tapped.
class Dialog {
 public:
  Dialog(Ui& ui, Rect screen, std::string title, float widest);

  [[nodiscard]] Column& body() { return body_; }
  /// It stays in view above the body.
  [[nodiscard]] Column& header() { return header_; }
  /// The most that the body can hold without scrolling, with no buttons.
  [[nodiscard]] float room() const;
  /// Buttons stay in view under the body.
  void add_button(Button spec) { buttons_.push_back(std::move(spec)); }
  /// Makes it as tall as it can be, whatever it holds.
  void fill_screen() { fills_screen_ = true; }

  /// `version` tells one opening from the next, which starts at the top again.
  void draw(int version, const Action& close);

 private:
  [[nodiscard]] Rect frame() const;

  Ui& ui_;
  Rect screen_;
  std::string title_;
  float padding_;
  Column header_;
  Column body_;
  std::vector<Button> buttons_;
  bool fills_screen_ = false;
};

}  // namespace adjutant::ui

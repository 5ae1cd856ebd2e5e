#pragma once

#include <cstdint>

#include "imgui_ui/battle/choice_lists.hpp"

namespace adjutant::ui {

enum class PromptPlace : std::uint8_t {
  Table,  ///< The question is the screen, to be read from across a table.
  BesideMap,
  Dock,  ///< A wide, low strip under the map.
};

/// The question and its answers. The question stays at the top and the way on at the bottom; what lies between
/// scrolls if even the smallest setting is too tall.
class PromptPanel {
 public:
  /// Takes the largest setting that fits `room`.
  static PromptPanel fitted(AppState& app, const Offers& offers, PromptPlace place, float width, float room);

  [[nodiscard]] float height() const;
  void draw(Rect area, Colour backdrop) const;

 private:
  PromptPanel(AppState& app, const Offers& offers, const PromptScale& scale, float width, float room,
              PromptPlace place);

  [[nodiscard]] float answers_height() const;
  void add_question(const Offers& offers, Column& column);
  /// Puts every button beside the question, to leave a dock's height to the cards. False if they do not fit.
  bool add_question_with_buttons(const Offers& offers);
  void add_opponents();
  /// Returns the plain buttons that did not fit beside the primary one.
  Choices add_footer(const Offers& offers);
  void add_answers(const Offers& offers, const Choices& buttons, float room);

  AppState* app_;
  PromptScale scale_;
  bool split_;       ///< The answers stand to the right of the question, and not under it.
  bool shows_odds_;  ///< Or else they are behind a button.
  Column header_;
  Column body_;
  Column footer_;
};

}  // namespace adjutant::ui

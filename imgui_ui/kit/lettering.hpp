#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "imgui_ui/host.hpp"
#include "imgui_ui/kit/canvas.hpp"
#include "imgui_ui/kit/system_text.hpp"

struct ImFont;

namespace adjutant::ui {

enum class Align : std::uint8_t { Left, Centre, Right };

/// What TextMarks may add to a text.
enum class Marking : std::uint8_t { None, Names, NamesAndTerms };

struct TextStyle {
  Typeface face = Typeface::Sans;
  float size = 16;  ///< Capitals are 0.7 of this high, whatever the font's own metrics.
  Colour colour;
  Align align = Align::Left;
  Marking marking = Marking::None;

  [[nodiscard]] TextStyle centred() const { return {face, size, colour, Align::Centre, marking}; }
  [[nodiscard]] TextStyle right_aligned() const { return {face, size, colour, Align::Right, marking}; }
  [[nodiscard]] TextStyle marked(Marking how = Marking::Names) const { return {face, size, colour, align, how}; }
  [[nodiscard]] float line_height() const { return std::round(size * (face == Typeface::Serif ? 1.22F : 1.34F)); }
};

inline TextStyle sans(float size, Colour colour) { return {Typeface::Sans, size, colour}; }
inline TextStyle bold(float size, Colour colour) { return {Typeface::SansBold, size, colour}; }
inline TextStyle serif(float size, Colour colour) { return {Typeface::Serif, size, colour}; }

/// Small pictures and underlines among the words. Each is one letter from a plane that no script uses.
struct TextMarks {
  static constexpr int kUnderline = 4095;  ///< Of the word that follows. A lower mark is a picture.

  static std::string letter_for(int mark);

  /// Gives the text with those letters in it, good until the frame ends.
  std::function<std::string_view(std::string_view, Marking)> add;
  std::function<void(int mark, Vec centre, float size)> draw;
};

/// Measures, wraps and draws UTF-8 text. Text is only ever glyphs here: never a format or an id.
class Lettering {
 public:
  Lettering(const Host& host, Canvas& canvas);

  void set_marks(TextMarks marks) { marks_ = std::move(marks); }

  [[nodiscard]] float width(std::string_view text, TextStyle style) const;
  [[nodiscard]] float height(std::string_view text, TextStyle style, float wrap_width) const;
  /// The style, made smaller if that lets the text fit on one line.
  [[nodiscard]] TextStyle shrunk(std::string_view text, TextStyle style, float room, float smallest) const;

  /// Cut short in the middle if need be, for names that differ only at the end.
  [[nodiscard]] std::string with_both_ends(std::string_view text, const TextStyle& style, float room) const;

  /// One line, centred vertically, and cut short with an ellipsis if need be.
  void line(Rect area, std::string_view text, TextStyle style);
  void centred(Vec centre, std::string_view text, const TextStyle& style);
  /// Wrapped from the top, and cut short at the bottom. Returns the height used.
  float paragraph(Rect area, std::string_view text, TextStyle style);
  /// Widely spaced capitals, for small headings. Returns their width.
  float capitals(Rect area, std::string_view text, const TextStyle& style);

 private:
  struct Face {
    ImFont* font = nullptr;
    float scale = 1;       ///< From a style's size to ImGui's.
    float cap_middle = 0;  ///< From the top of ImGui's line to the middle of a capital, for each unit of its size.
  };

  /// Words that follow one another, and that our font either has or lacks.
  struct Run {
    std::string_view text;
    bool lacking = false;
    std::optional<int> mark;
  };

  /// Puts the marks that the style asks for into the text, and takes the asking out of the style.
  void add_marks(std::string_view& text, TextStyle& style) const;
  void draw_mark(Vec left_middle, int mark, std::string_view following, const TextStyle& style);

  [[nodiscard]] bool lacks(std::string_view text, const TextStyle& style) const;
  [[nodiscard]] Run first_run(std::string_view text, const TextStyle& style) const;
  [[nodiscard]] float width(const Run& run, const TextStyle& style) const;
  [[nodiscard]] const Face& face(const TextStyle& style) const;
  [[nodiscard]] float font_size(const TextStyle& style) const;
  [[nodiscard]] std::vector<std::string_view> wrap(std::string_view text, const TextStyle& style, float room) const;
  /// As many lines as wrap() gives, but with no short word left alone on the last.
  [[nodiscard]] std::vector<std::string_view> wrap_evenly(std::string_view text, const TextStyle& style,
                                                          float room) const;
  [[nodiscard]] std::string shortened(std::string_view text, const TextStyle& style, float room) const;
  void draw(Vec left_middle, std::string_view text, const TextStyle& style);

  Canvas& canvas_;
  SystemText system_;
  TextMarks marks_;
  mutable std::array<Face, 3> faces_;  ///< Measured on first use, because ImGui bakes glyphs only inside a frame.
};

}  // namespace adjutant::ui

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// Blocks stacked at one width. Its height is known before it is drawn, so a layout can try several and keep one.
class Column {
 public:
  using Draw = std::function<void(Rect)>;

  Column(Ui& ui, float width) : ui_(&ui), width_(width) {}

  [[nodiscard]] Ui& ui() const { return *ui_; }
  [[nodiscard]] float width() const { return width_; }
  [[nodiscard]] float height() const { return height_; }
  [[nodiscard]] bool empty() const { return blocks_.empty(); }
  /// How many cells of at least this width fit across.
  [[nodiscard]] int fitting(float cell_width, float gap) const;

  void add(float height, Draw draw);
  /// Space before the next block. It is dropped at either end, and the larger of two in a row wins.
  void gap(float height);
  /// A wrapped paragraph, read out by screen readers if it has an id. Empty text adds nothing.
  void text(const std::string& words, TextStyle style, const std::string& id = {});
  /// A paragraph on a tinted patch. Empty text adds nothing.
  void callout(const std::string& words, float size, Colour accent, const std::string& id,
               Marking marking = Marking::Names);
  /// Makes all that `fill` adds one thing to tap. It has no twin, so there must be another way to the same.
  void tappable(const Action& action, const std::function<void(Column&)>& fill);
  /// Small capitals and a rule.
  void heading(const std::string& words);
  void grid(int count, int across, float cell_height, float gap, const std::function<void(int, Rect)>& draw);
  /// Columns of equal width, with their tops level.
  void side_by_side(std::vector<Column> columns, float gap);

  void draw(Vec top_left) const;

 private:
  struct Block {
    float top = 0;
    float height = 0;
    Draw draw;
  };

  Ui* ui_;
  float width_;
  float height_ = 0;
  float pending_gap_ = 0;
  std::vector<Block> blocks_;
};

struct Scrolling {
  std::string id;
  int version = 0;  ///< When it changes, the column starts afresh.
  bool from_end = false;
  bool buttons = true;  ///< Offer a way down that needs no dragging.
  Colour backdrop;      ///< What the cut-off edges fade into.
};

/// Draws the column in an area, scrolling if it is taller.
void draw_scrolling(const Column& column, Rect area, const Scrolling& scrolling);

}  // namespace adjutant::ui

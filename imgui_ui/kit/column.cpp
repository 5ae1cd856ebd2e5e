#include "imgui_ui/kit/column.hpp"

#include <utility>

#include "imgui_ui/kit/widgets.hpp"

namespace adjutant::ui {
namespace {

constexpr float kBleed = 8;  ///< Room beside a column for shadows and the scroll bar.

void draw_scroll_marks(Ui& ui, Rect area, float offset, float range, Colour backdrop) {
  constexpr float kFade = 18;
  Rect edges = area.inset(-kBleed, 0);
  if (offset > 0) {
    ui.canvas.gradient(edges.cut_top(kFade), backdrop, backdrop.faded(0));
  }
  if (offset < range) {
    ui.canvas.gradient(edges.cut_bottom(kFade), backdrop.faded(0), backdrop);
  }
  const float thumb = std::max(area.height * area.height / (area.height + range), 24.F);
  ui.canvas.fill({area.right() + 4, area.y + (area.height - thumb) * offset / range, 3, thumb},
                 ui.theme.soft_ink.faded(0.55F), 1.5F);
}

void offer_paging(Ui& ui, Rect area, Rect strip, const std::string& id, float& offset) {
  const float page = std::max(area.height - kButtonHeight, kSmallestControl / 2);
  for (const auto& [key, step] :
       {std::pair{"PageDown", page}, {"PageUp", -page}, {"ArrowDown", 60.F}, {"ArrowUp", -60.F}}) {
    ui.controls.add_key(key, [&offset, step] { offset += step; });
  }
  if (!strip.empty()) {
    ui.canvas.fill({strip.x, strip.y, strip.width, 1}, ui.theme.rule);
    tool_button(ui, strip, Icon::Down, "",
                {.id = id + "-more", .name = "Scroll down", .action = [&offset, page] { offset += page; }});
  }
}

}  // namespace

int Column::fitting(float cell_width, float gap) const {
  return std::max(1, static_cast<int>((width_ + gap) / (cell_width + gap)));
}

void Column::add(float height, Draw draw) {
  const float top = height_ + std::exchange(pending_gap_, 0.F);
  blocks_.push_back({top, height, std::move(draw)});
  height_ = top + height;
}

void Column::gap(float height) { pending_gap_ = empty() ? 0 : std::max(pending_gap_, height); }

void Column::text(const std::string& words, TextStyle style, const std::string& id) {
  if (words.empty()) {
    return;
  }
  style.marking = std::max(style.marking, Marking::Names);
  add(ui_->text.height(words, style, width_), [&ui = *ui_, words, style, id](Rect area) {
    if (!ui.canvas.shows(area)) {
      return;
    }
    ui.text.paragraph(area, words, style);
    if (!id.empty()) {
      ui.controls.add_text(area, id, words);
    }
  });
}

void Column::callout(const std::string& words, float size, Colour accent, const std::string& id, Marking marking) {
  if (words.empty()) {
    return;
  }
  Column inside(*ui_, width_ - 24);
  inside.text(words, bold(size, ui_->theme.ink).marked(marking), id);
  add(inside.height() + 14, [&ui = *ui_, inside, accent](Rect area) {
    ui.canvas.fill(area, accent.faded(0.15F), 6);
    inside.draw(area.top_left() + Vec{12, 7});
  });
  gap(kGap);
}

void Column::tappable(const Action& action, const std::function<void(Column&)>& fill) {
  const std::size_t first = blocks_.size();
  fill(*this);
  if (blocks_.size() > first) {
    const float top = blocks_[first].top;
    blocks_.push_back(
        {top, height_ - top, [&ui = *ui_, action](Rect area) { ui.controls.add(area, {.action = action}); }});
  }
}

void Column::heading(const std::string& words) {
  add(20, [&ui = *ui_, words](Rect area) { ruled_heading(ui, area, words, ui.theme.soft_ink); });
  gap(8);
}

void Column::grid(int count, int across, float cell_height, float gap, const std::function<void(int, Rect)>& draw) {
  if (count == 0) {
    return;
  }
  const int rows = (count + across - 1) / across;
  add(real(rows) * (cell_height + gap) - gap, [=](Rect area) {
    for (int index = 0; index < count; ++index) {
      const Rect row{area.x, area.y + real(index / across) * (cell_height + gap), area.width, cell_height};
      draw(index, row.column(index % across, across, gap));
    }
  });
}

void Column::side_by_side(std::vector<Column> columns, float gap) {
  float tallest = 0;
  for (const Column& column : columns) {
    tallest = std::max(tallest, column.height());
  }
  add(tallest, [columns = std::move(columns), gap](Rect area) {
    for (const Column& column : columns) {
      column.draw(area.cut_left(column.width() + gap).top_left());
    }
  });
}

void Column::draw(Vec top_left) const {
  for (const Block& block : blocks_) {
    block.draw({top_left.x, top_left.y + block.top, width_, block.height});
  }
}

void draw_scrolling(const Column& column, Rect area, const Scrolling& scrolling) {
  Ui& ui = column.ui();
  const float range = column.height() - area.height;
  if (range < 1) {
    column.draw(area.top_left());
    return;
  }
  ScrollPosition& position = ui.scrolls[scrolling.id];
  if (position.version != scrolling.version) {
    position = {scrolling.from_end ? range : 0, scrolling.version};
  }
  float& offset = position.offset;
  offset = std::clamp(offset, 0.F, range);

  // The button has a strip of its own, so that it covers nothing. The end of the column takes that place.
  const bool has_button = scrolling.buttons && offset < range && area.height >= 2 * kSmallestControl + kGap;
  // A drag may begin in the strip too.
  ui.canvas.push_clip(area.inset(-kBleed, 0));
  ui.controls.add_surface(ui.canvas.clip(), [&offset](const Input& input) { offset += input.wheel - input.drag_y; });
  ui.canvas.pop_clip();
  const Rect strip = area.cut_bottom(has_button ? kSmallestControl : 0);
  ui.canvas.push_clip(area.inset(-kBleed, 0));
  const std::string suggested_elsewhere = ui.controls.last_suggested().first;
  column.draw({area.x, area.y - std::round(offset)});
  draw_scroll_marks(ui, area, offset, range, scrolling.backdrop);
  if (const auto [id, place] = ui.controls.last_suggested(); id != suggested_elsewhere &&
                                                             std::exchange(position.suggested, id) != id &&
                                                             (place.y < area.y || place.bottom() > area.bottom())) {
    offset += place.centre().y - area.centre().y;
    ui.moved_itself = true;
  }
  ui.canvas.pop_clip();
  if (scrolling.buttons) {
    offer_paging(ui, area, strip, scrolling.id, offset);
  }
}

}  // namespace adjutant::ui

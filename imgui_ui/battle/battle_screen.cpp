#include "imgui_ui/battle/battle_screen.hpp"

#include <utility>

#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/art/card.hpp"
#include "imgui_ui/battle/background.hpp"
#include "imgui_ui/battle/camera.hpp"
#include "imgui_ui/battle/corrections.hpp"
#include "imgui_ui/battle/cover.hpp"
#include "imgui_ui/battle/hands.hpp"
#include "imgui_ui/battle/lesson.hpp"
#include "imgui_ui/battle/map_panel.hpp"
#include "imgui_ui/battle/news.hpp"
#include "imgui_ui/battle/panels.hpp"
#include "imgui_ui/battle/prompt_panel.hpp"
#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/battle/sounds.hpp"
#include "imgui_ui/battle/top_bar.hpp"
#include "imgui_ui/battle/trays.hpp"
#include "imgui_ui/games/tiles.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kNewsWidth = 290;
constexpr float kLeastNews = 100;
constexpr float kBetweenPanels = 20;

/// Cuts their place off the foot of the area: upright if all can be, else as strips, else not at all.
void draw_cards_in_play_if_room(AppState& app, Rect& area, float reserved = 0) {
  const std::vector<SceneCard>& cards = app.scene().cards_in_play;
  if (cards.empty()) {
    return;
  }
  const int across = area.width > 560 ? count_of(cards) : 1;
  const float rows = real(count_of(cards) / across);
  const float width = std::min(area.column(0, across, kGap).width, 480.F);
  const float room = (area.height - reserved + kGap) / rows - kGap;
  float upright = 0;
  for (const SceneCard& card : cards) {
    upright = std::max(upright, card_height(app.ui, card, width) + 6);
  }
  const float height = upright <= room ? upright : std::min(room, 68.F);
  if (height < kSmallestControl) {
    return;
  }
  const Rect stack = area.cut_bottom((height + kGap) * rows - kGap);
  area.cut_bottom(kBetweenPanels);
  for (int index = 0; const SceneCard& card : cards) {
    const Rect row{stack.x, stack.y + real(index / across) * (height + kGap), stack.width, height};
    const Rect spot = Rect::around(row.column(index % across, across, kGap).centre(), width, height);
    draw_card(app.ui, card, spot, {.from_top = app.battle().plays_from_top(app.scene().active_seat)});
    app.ui.controls.add_text(spot, "card-in-play-" + std::to_string(index++),
                             fmt::format("In play: {}. {}", card.name, card.text));
  }
}

/// Cuts their place off the foot of the area. False if there are none to show, or they do not fit.
bool draw_hands_if_room(AppState& app, const Offers& offers, Rect& area, float reserved = 0) {
  const Column hands = lay_out_hands(app, offers, area.width);
  if (hands.empty() || hands.height() + reserved > area.height) {
    return false;
  }
  hands.draw(area.cut_bottom(hands.height()).top_left());
  area.cut_bottom(kGap);
  return true;
}

/// Returns the room left between the news and the card in play.
Rect draw_news_column(AppState& app, Rect area, float text_size, Colour backdrop) {
  const Column news = lay_out_news(app, area.width, area.height, text_size);
  draw_cards_in_play_if_room(app, area, news.height() + kBetweenPanels);
  draw_news(app, news, area, backdrop);
  area.cut_top(news.height() + kBetweenPanels);
  return area;
}

/// Both armies' strengths at the foot of an area: with names if they fit, else as counters, else not at all.
bool draw_armies_if_room(AppState& app, Rect area) {
  Column armies(app.ui, area.width);
  add_roster(app, armies, false);
  if (armies.height() > area.height) {
    armies = Column(app.ui, area.width);
    add_counter_roster(app, armies);
  }
  const bool fits = armies.height() <= area.height;
  if (fits) {
    armies.draw(area.cut_bottom(armies.height()).top_left());
  }
  return fits;
}

/// The question with the news beneath it. Returns the room left over.
Rect draw_question_over_news(AppState& app, const Offers& offers, PromptPlace place, Rect area, Colour backdrop) {
  const float text_size = app.ui.narrow() ? 16.F : (place == PromptPlace::Table ? 22.F : 18.F);
  const float gap = app.ui.narrow() ? 18 : 30;
  const bool inspecting = app.view.inspection.has_value();
  const float share = area.height * (inspecting ? 0.5F : 0.34F);
  const float wanted = std::min(lay_out_news(app, area.width, share, text_size).height(), share) + gap;
  const PromptPanel prompt = PromptPanel::fitted(app, offers, place, area.width, area.height - wanted);
  // A long list takes room from the news, but never the last of it.
  const float least =
      std::min(wanted, std::clamp(area.height - (inspecting ? 220.F : 330.F), 0.F, inspecting ? wanted : 96.F));
  prompt.draw(area.cut_top(std::min(prompt.height(), area.height - least)), backdrop);
  const Rect between = area.cut_top(gap);
  const Column news = lay_out_news(app, area.width, area.height, text_size);
  if (area.height > 20 && !news.empty()) {
    app.ui.canvas.fill(Rect::around(between.centre(), between.width, 1), app.ui.theme.rule);
    draw_news(app, news, area.cut_top(std::min(news.height(), area.height)), backdrop);
  }
  area.cut_top(gap);
  return area;
}

/// Cuts their place off the foot of the area.
void draw_trays_below(AppState& app, Rect& area) {
  Column trays(app.ui, area.width - 16);
  add_trays(app, trays);
  if (!trays.empty()) {
    trays.draw(area.cut_bottom(trays.height() + 12).top_left() + Vec{8, 4});
  }
}

/// Each side's along its own edge of the map. Returns the map's room.
Rect draw_trays_round(AppState& app, const SceneMap& map, Rect area) {
  const Scene& scene = app.scene();
  if (scene.trays.empty()) {
    return area;
  }
  const float strip = trays_height(app.ui) + 6;
  const float snug = sheet_bounds(map).height * fitting_scale(map, area.inset(8, 0)) + 16 + 2 * strip;
  area = Rect::around(area.centre(), area.width, is_crowded(map, area) ? area.height : std::min(area.height, snug));
  for (int side = 0; side < count_of(scene.sides); ++side) {
    const Rect edge = at(scene.sides, side).at_top ? area.cut_top(strip) : area.cut_bottom(strip);
    draw_trays(app, side, edge.inset(6, 3));
  }
  return area;
}

void draw_table(AppState& app, const Offers& offers, Rect area) {
  Ui& ui = app.ui;
  if (area.width < 760 || area.width < area.height) {
    draw_trays_below(app, area);
    area = ui.narrow() ? area.inset(14, 12) : area.inset(28, 24);
    Rect spare = draw_question_over_news(app, offers, PromptPlace::Table, area, ui.theme.page);
    if (!draw_hands_if_room(app, offers, spare)) {
      draw_armies_if_room(app, spare);
    }
    return;
  }
  // A large army needs every pixel to be listed without scrolling.
  const bool large = app.scene().pieces.size() > 48;
  const Rect margin = paper(ui, area.cut_right(std::min(area.width * (large ? 0.26F : 0.3F), 440.F)), large ? 16 : 20);
  draw_trays_below(app, area);
  const Vec padding = large ? Vec{20, 12} : Vec{28, 22};
  area = area.height < 500 ? area.inset(14, 8) : area.inset(padding.x, padding.y);
  const PromptPanel prompt = PromptPanel::fitted(app, offers, PromptPlace::Table, area.width, area.height);
  prompt.draw(area.cut_top(std::min(prompt.height(), area.height)), ui.theme.page);
  area.cut_top(kBetweenPanels);
  const Rect under_news = draw_news_column(app, margin, 22, ui.theme.panel);
  if (!draw_hands_if_room(app, offers, area) && !draw_armies_if_room(app, area)) {
    draw_armies_if_room(app, under_news);
  }
}

/// The question runs along the foot of a wide screen, which leaves the map its whole width. Returns the map's room.
Rect draw_dock(AppState& app, const Offers& offers, const SceneMap& map, Rect area) {
  Ui& ui = app.ui;
  constexpr float kPadding = 20;
  const bool tall = !offers.cards.empty() || !offers.values.empty() || !offers.pieces.empty() || app.view.inspection;
  const float usual = dock_height(area) + (tall ? kRoomForCards : 0);
  const float map_width = sheet_bounds(map).width * fitting_scale(map, {0, 0, area.width, area.height - usual - 16});
  const bool news_beside_map = area.width - map_width > kNewsWidth - 40;
  const float width = area.width - 2 * kPadding - (news_beside_map ? 0 : kNewsWidth + kBetweenPanels);

  const PromptPanel prompt = PromptPanel::fitted(app, offers, PromptPlace::Dock, width, usual - 28);
  Rect dock = paper(ui, area.cut_bottom(std::clamp(prompt.height() + 28, usual, area.height * 0.62F)), kPadding);
  prompt.draw(dock.cut_left(width), ui.theme.panel);
  if (news_beside_map) {
    const float spare = std::clamp(area.width - map_width - 16, kNewsWidth, 380.F);
    Rect column = area.cut_right(spare).inset(0, 10);
    column.cut_left(8);
    column.cut_right(16);
    draw_hands_if_room(app, offers, column, kLeastNews);
    draw_news_column(app, column, 18, ui.theme.page);
  } else {
    draw_news_column(app, dock.cut_right(kNewsWidth), 16, ui.theme.panel);
  }
  return area;
}

/// The question beside a board, or beneath one that would like this height. Returns the board's room.
Rect draw_side_panel(AppState& app, const Offers& offers, float board_height, Rect area) {
  Rect panel;
  if (area.width > area.height * 1.2F) {
    panel = area.cut_right(side_panel_width(area));
  } else {
    const float most = area.height * (app.scene().trays.empty() && app.ui.narrow() ? 0.58F : 0.66F);
    const float least = area.height * (app.scene().tiles ? 0.25F : 0.36F);
    panel = area.cut_bottom(area.height - std::clamp(board_height, least, most));
  }
  if (app.scene().covered) {
    draw_cover(app, panel);
    return area;
  }
  panel = paper(app.ui, panel, app.ui.narrow() ? 12 : 18);
  Rect spare = draw_question_over_news(app, offers, PromptPlace::BesideMap, panel, app.ui.theme.panel);
  draw_cards_in_play_if_room(app, spare);
  draw_hands_if_room(app, offers, spare);
  return area;
}

void draw_map_battle(AppState& app, const Offers& offers, const SceneMap& map, Rect screen, bool changed) {
  const bool trays = !app.scene().trays.empty();
  // A crowded map is seen a part at a time, and so can use any height that the question leaves.
  const bool in_parts = is_crowded(map, screen) && offers.cards.empty() && offers.values.empty();
  const float height = in_parts ? screen.height
                                : sheet_bounds(map).height * fitting_scale(map, screen) + 8 +
                                      (trays ? 2 * trays_height(app.ui) + 12 : 0);
  const Rect room = !trays && suits_dock(map, screen) ? draw_dock(app, offers, map, screen)
                                                      : draw_side_panel(app, offers, height, screen);
  draw_map_panel(app, offers, draw_trays_round(app, map, room), changed);
}

}  // namespace

void draw_battle_screen(AppState& app, Rect screen) {
  BattleView& view = app.view;
  const bool changed = view.revision != app.battle().revision();
  if (changed) {
    view.revision = app.battle().revision();
    view.changed_at = app.ui.seconds;
    view.inspection.reset();
    if (std::exchange(view.turned, app.battle().turned()) != app.battle().turned()) {
      view.camera.pan = view.camera.pan * -1;
      view.glide = {};
    }
    sound_what_is_new(app);
  }
  draw_top_bar(app, screen);
  draw_background(app, screen);
  draw_lesson(app, screen);
  const SceneMap* map = app.battle().map_in_play();
  const Offers offers = sort_offers(app.scene(), map != nullptr);
  if (app.scene().correcting) {
    draw_corrections(app, offers, screen, changed);
  } else if (app.scene().tiles) {
    // The tiles played are no secret, so they stay in view while the device changes hands.
    constexpr float kRoomForHand = 310;
    draw_tile_table(app, draw_side_panel(app, offers, std::min(screen.width, screen.height - kRoomForHand), screen));
  } else if (app.scene().covered) {
    draw_cover(app, screen);
  } else if (map == nullptr) {
    draw_table(app, offers, screen);
  } else {
    draw_map_battle(app, offers, *map, screen, changed);
  }
}

}  // namespace adjutant::ui

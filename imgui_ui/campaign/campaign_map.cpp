#include "imgui_ui/campaign/campaign_map.hpp"

#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/art/landmarks.hpp"
#include "imgui_ui/art/pictograms.hpp"
#include "imgui_ui/kit/widgets.hpp"

namespace adjutant::ui {
namespace {

using campaign::Plan;

/// From the plan's measure to the screen. Only roads matter, so it is stretched a little to fill its window.
struct Placing {
  Vec centre;
  Vec scale;
  float size = 0;  ///< Of a town, in pixels. Lettering and counters follow it.

  Placing(Rect area, const MapLook& look) : centre(area.centre() + look.pan) {
    constexpr float kMostStretch = 1.9F;
    const Vec full{area.width / (campaign::kMapWidth + 8), (area.height - 16) / (campaign::kMapHeight + 6)};
    scale = Vec{std::min(full.x, full.y * kMostStretch), std::min(full.y, full.x * kMostStretch)} * look.zoom;
    size = std::min(std::min(scale.x, scale.y) * 2.1F + 4, 24.F);
  }
  [[nodiscard]] Vec at(int x, int y) const {
    return centre + Vec{(real(x) - real(campaign::kMapWidth) / 2) * scale.x,
                        (real(y) - real(campaign::kMapHeight) / 2) * scale.y};
  }
  [[nodiscard]] Vec at(const Plan::Town& town) const { return at(town.x, town.y); }
};

Colour colour_of(const Plan& plan, int side) {
  try {
    return {campaign::side_colour(plan, side)};
  } catch (const InputError&) {
    return kSoot;  // The workshop says what is wrong with it.
  }
}

void follow(MapLook& look, const Input& gesture, Rect area) {
  constexpr float kWheelPixelsToDouble = 400;
  const Vec anchor =
      (gesture.zoom != 1 ? Vec{gesture.zoom_x, gesture.zoom_y} : Vec{gesture.x, gesture.y}) - area.centre();
  const float zoom = std::clamp(look.zoom * gesture.zoom * std::exp2(-gesture.wheel / kWheelPixelsToDouble), 1.F, 4.F);
  const Vec pan = anchor + (look.pan + Vec{gesture.drag_x, gesture.drag_y} - anchor) * (zoom / look.zoom);
  const Vec most = Vec{area.width, area.height} * ((zoom - 1) / 2);
  look = {zoom, {std::clamp(pan.x, -most.x, most.x), std::clamp(pan.y, -most.y, most.y)}};
}

float distance_to(Vec point, Vec from, Vec to) {
  const Vec along = (to - from).unit();
  const float reach = (point.x - from.x) * along.x + (point.y - from.y) * along.y;
  return (point - (from + along * std::clamp(reach, 0.F, (to - from).length()))).length();
}

using Stretches = std::vector<std::pair<Vec, Vec>>;

/// Woods and fields wherever there is room, the same each time.
void draw_country(Ui& ui, const Placing& place, const Stretches& busy) {
  constexpr std::array kArts{"woods", "fields", "woods", "orchard", "crags", "woods"};
  constexpr int kStep = 7;
  for (int y = 2; y < campaign::kMapHeight; y += kStep) {
    for (int x = 2; x < campaign::kMapWidth; x += kStep) {
      const auto dice = static_cast<unsigned>(x * 131 + y * 977) * 2654435761U >> 16U;
      const Vec spot = place.at(x + static_cast<int>(dice % 4), y + static_cast<int>(dice / 4 % 4));
      const auto is_near = [&](const auto& stretch) {
        return distance_to(spot, stretch.first, stretch.second) < place.size * 2.6F;
      };
      if (dice / 16 % 5 < 3 && ui.canvas.shows(Rect::around(spot, 80, 80)) && std::ranges::none_of(busy, is_near)) {
        draw_landmark(Pen(ui.canvas, spot, place.size * 2.6F), kHexes,
                      {.art = kArts.at(dice / 80 % kArts.size()), .centre = {real(x), real(y)}}, ui.theme.map);
      }
    }
  }
}

void draw_river(Ui& ui, const Path& bends, float width) {
  Path course{bends.front()};
  for (std::size_t bend = 1; bend + 1 < bends.size(); ++bend) {
    const Path turn =
        curve(between(bends[bend - 1], bends[bend], 0.55F), bends[bend], between(bends[bend], bends[bend + 1], 0.45F));
    course.append_range(turn);
  }
  course.push_back(bends.back());
  ui.canvas.stroke(course, ui.theme.map.bank, width + 2);
  ui.canvas.stroke(course, ui.theme.map.water, width);
  ui.canvas.disc(bends.front(), width / 2, ui.theme.map.water);
}

void draw_road(Ui& ui, Vec from, Vec to, bool bad, float width) {
  const Colour colour = ui.theme.map.earth.towards(ui.theme.map.ink, 0.25F);
  if (!bad) {
    ui.canvas.line(from, to, colour, width + 2);
    ui.canvas.line(from, to, ui.theme.map.paper.towards(colour, 0.25F), width - 0.5F);
    return;
  }
  const int dashes = std::max(static_cast<int>((to - from).length() / 11), 1);
  for (int dash = 0; dash < dashes; ++dash) {
    ui.canvas.line(between(from, to, real(dash) / real(dashes)), between(from, to, (real(dash) + 0.6F) / real(dashes)),
                   colour, width * 0.8F);
  }
}

void draw_ground(Ui& ui, const Plan& plan, const Placing& place) {
  Stretches busy;
  for (const Plan::Town& town : plan.towns) {
    const Vec across{place.size * 1.5F, 0};
    busy.emplace_back(place.at(town) - across, place.at(town) + across);
  }
  for (const Plan::River& river : plan.rivers) {
    Path bends;
    for (std::size_t figure = 0; figure + 1 < river.size(); figure += 2) {
      bends.push_back(place.at(river[figure], river[figure + 1]));
      busy.emplace_back(bends[bends.size() - std::min<std::size_t>(bends.size(), 2)], bends.back());
    }
    if (!bends.empty()) {
      draw_river(ui, bends, place.size * 0.42F);
    }
  }
  for (const Plan::Road& road : plan.roads) {
    const int from = index_of(plan.towns, road.from);
    const int to = index_of(plan.towns, road.to);
    if (from != kNone && to != kNone) {
      busy.emplace_back(place.at(at(plan.towns, from)), place.at(at(plan.towns, to)));
      draw_road(ui, busy.back().first, busy.back().second, road.bad, place.size * 0.16F);
    }
  }
  draw_country(ui, place, busy);
}

void draw_arrow(Ui& ui, Path points, Colour colour, float size) {
  const Vec heading = (points.back() - points[points.size() - 2]).unit();
  const Vec tip = points.back() - heading * (size * 1.05F);
  points.back() = tip - heading * (size * 0.7F);
  ui.canvas.stroke(points, colour.faded(0.8F), size * 0.3F);
  ui.canvas.polygon(
      Path{tip, points.back() + heading.normal() * (size * 0.45F), points.back() - heading.normal() * (size * 0.45F)},
      colour);
}

/// A depot is square. Its holder shows by the shape on it as well as by its colour.
void draw_town(Ui& ui, const CampaignMap& map, int id, Vec centre, float size) {
  const Plan::Town& town = at(map.plan.towns, id);
  const int holder = at(map.picture.holders, id);
  const MapColours& colours = ui.theme.map;
  const Pen pen(ui.canvas, centre, size * 0.7F);
  const bool near = std::ranges::contains(map.near_towns, id);
  if (near || id == map.chosen_town || std::ranges::contains(map.far_towns, id)) {
    pen.disc(
        {}, 1.6F,
        (id == map.chosen_town ? ui.theme.primary : ui.theme.gold).faded(near || id == map.chosen_town ? 0.45F : 0.1F));
    pen.ring({}, 1.6F, ui.theme.gold, near ? 0.16F : 0.07F);
  }
  const Path wall = town.depot ? box({-1, -1}, {1, 1}) : oval({}, 1, 1);
  pen.fill(wall, ui.theme.raised);
  pen.outline(wall, colours.ink, 0.12F);
  if (holder != kNone) {
    pen.at({}, 0.68F).fill(counter_shape(holder), colour_of(map.plan, holder));
  }
  if (id == map.picture.meeting) {
    pen.disc({}, 1.15F, kHostile);
    draw_pictogram(pen.at({}, 0.8F), "sabres", kIvory, kHostile);
  } else if (town.points > 0) {
    ui.text.centred(centre, fmt::to_string(town.points),
                    bold(std::max(size * 0.75F, 9.F), holder == kNone ? colours.ink : kIvory));
  }
}

void draw_name(Ui& ui, const Plan& plan, const Plan::Town& town, Vec centre, float size, Rect area) {
  const bool is_goal = std::ranges::contains(plan.sides, town.id, &Plan::Side::goal);
  const TextStyle style = serif(std::max(size * 0.78F, 11.F), is_goal ? ui.theme.danger : ui.theme.map.ink);
  const float width = ui.text.width(town.name, style) + 6;
  Vec spot = centre + Vec{0, size * 0.75F + style.size * 0.7F};
  if (area.contains(centre) && width < area.width) {
    spot.x = std::clamp(spot.x, area.x + width / 2, area.right() - width / 2);
  }
  ui.canvas.fill(Rect::around(spot, width, style.size * 1.15F), ui.theme.map.paper.faded(0.82F), 3);
  ui.text.centred(spot, town.name, style);
}

/// They stand in a row over their town. A report is hollow, and fades as it grows old.
void draw_markers(Ui& ui, const CampaignMap& map, int town, Vec centre, float size, Rect area) {
  std::vector<campaign::Marker> markers = map.picture.markers;
  std::erase_if(markers, [&](const campaign::Marker& marker) { return marker.town != town; });
  const TextStyle style = bold(std::max(size * 0.62F, 10.F), kIvory);
  const float height = style.size * 1.6F;
  const auto width_of = [&](const campaign::Marker& marker) { return ui.text.width(marker.men, style) + height + 6; };
  float whole = 0;
  for (const campaign::Marker& marker : markers) {
    whole += width_of(marker) + 2;
  }
  const float left = area.contains(centre) && whole < area.width
                         ? std::clamp(centre.x - whole / 2, area.x, area.right() - whole)
                         : centre.x - whole / 2;
  Rect row{left, centre.y - size * 0.8F - height, whole, height};
  for (const campaign::Marker& marker : markers) {
    Rect plate = row.cut_left(width_of(marker) + 2).inset(1, 0);
    const Colour colour = colour_of(map.plan, marker.side);
    const Colour ground = marker.reported ? ui.theme.raised : colour;
    const Colour ink = marker.reported ? ui.theme.lettering(colour.rgb).faded(marker.stale ? 0.55F : 1) : kIvory;
    const float radius = marker.side == 0 ? 2 : height / 2;
    if (marker.force != kNone && marker.force == map.chosen_force) {
      ui.canvas.fill(plate.inset(-3), kBraid, radius + 3);
    }
    ui.canvas.fill(plate, ground, radius);
    ui.canvas.outline(plate, marker.reported ? ink : kSoot.faded(0.5F), radius, marker.reported ? 1.5F : 1);
    const Pen badge(ui.canvas, plate.cut_left(height).centre() + Vec{2, 0}, height * 0.32F);
    if (marker.force == kNone) {
      badge.fill({{-1, 1}, {-1, -1}, {-0.4F, -1}, {-0.4F, -0.4F}, {0.4F, -0.4F}, {0.4F, -1}, {1, -1}, {1, 1}}, ink);
    } else {
      draw_pictogram(badge, "flag", ink, ground);
    }
    ui.text.line(plate, marker.men, bold(style.size, ink));
  }
}

void declare_controls(Ui& ui, const CampaignMap& map, const Placing& place, Rect area) {
  if (map.look != nullptr) {
    ui.controls.add_surface(area, [look = map.look, area](const Input& gesture) { follow(*look, gesture, area); });
  }
  if (map.tap_ground) {
    ui.controls.add(area, {.action = [&ui, place, tap = map.tap_ground] {
                      const Vec offset = ui.controls.pointer() - place.at(0, 0);
                      tap(std::clamp(static_cast<int>(std::lround(offset.x / place.scale.x)), 0, campaign::kMapWidth),
                          std::clamp(static_cast<int>(std::lround(offset.y / place.scale.y)), 0, campaign::kMapHeight));
                    }});
  }
  for (int id = 0; map.tap_town && id < count_of(map.plan.towns); ++id) {
    const Plan::Town& town = at(map.plan.towns, id);
    std::vector<std::string> words{town.name};
    for (const campaign::Marker& marker : map.picture.markers) {
      words.push_back(marker.town == id ? fmt::format("{} {}", marker.name, marker.men) : "");
    }
    ui.controls.add(Rect::around(place.at(town), kSmallestControl, kSmallestControl),
                    {.id = "town-" + town.id, .name = joined(words), .action = [tap = map.tap_town, id] { tap(id); }});
  }
}

}  // namespace

void draw_campaign_map(Ui& ui, const CampaignMap& map, Rect area) {
  if (!ui.canvas.shows(area)) {
    return;
  }
  const Placing place(area, map.look == nullptr ? MapLook{} : *map.look);
  const auto centre_of = [&](int town) { return place.at(at(map.plan.towns, town)); };
  ui.canvas.push_clip(area);
  ui.canvas.fill(area, ui.theme.map.paper);
  declare_controls(ui, map, place, area);
  draw_ground(ui, map.plan, place);
  for (const campaign::Arrow& arrow : map.picture.arrows) {
    draw_arrow(ui, collected(arrow.towns, centre_of), colour_of(map.plan, arrow.side), place.size);
  }
  for (int town = 0; town < count_of(map.plan.towns); ++town) {
    draw_town(ui, map, town, centre_of(town), place.size);
    draw_name(ui, map.plan, at(map.plan.towns, town), centre_of(town), place.size, area);
  }
  for (int town = 0; town < count_of(map.plan.towns); ++town) {
    draw_markers(ui, map, town, centre_of(town), place.size, area);
  }
  ui.canvas.outline(area, ui.theme.rule);
  ui.canvas.pop_clip();
}

campaign::Picture opening_picture(const Plan& plan) {
  campaign::Picture picture{
      .holders = collected(plan.towns, [&](const Plan::Town& town) { return index_of(plan.sides, town.holder); })};
  for (int side = 0; side < kSides; ++side) {
    for (const Plan::Force& force : at(plan.sides, side).forces) {
      int men = 0;
      for (const Plan::Regiment& regiment : force.regiments) {
        men += regiment.men;
      }
      picture.markers.push_back(
          {side, index_of(plan.towns, force.at), count_of(picture.markers), force.name, campaign::figure(men)});
    }
  }
  return picture;
}

}  // namespace adjutant::ui

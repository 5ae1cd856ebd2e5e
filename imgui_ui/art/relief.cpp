#include "imgui_ui/art/relief.hpp"

#include <tuple>

#include "imgui_ui/art/tiling.hpp"

namespace adjutant::ui {
namespace {

/// Short strokes down the slope, heavier where it faces away from a north-western light.
void draw_hachures(const Pen& pen, const Path& loop, float length, Colour ink) {
  const float spacing = std::max(0.052F, 2.6F / pen.scale());
  float until_next = 0;
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const Vec from = loop[i];
    const Vec to = loop[(i + 1) % loop.size()];
    const float span = (to - from).length();
    const Vec first_normal = (to - loop[(i + loop.size() - 1) % loop.size()]).unit().normal();
    const Vec last_normal = (loop[(i + 2) % loop.size()] - from).unit().normal();
    while (until_next < span) {
      const Vec top = between(from, to, until_next / span);
      const Vec downhill = between(first_normal, last_normal, until_next / span).unit();
      const float shade = 0.5F + 0.35F * (downhill.x + downhill.y);
      pen.line(top, top + downhill * length * Jitter(top).between(0.7F, 1.05F), ink.faded(0.5F + 0.45F * shade),
               0.011F + 0.012F * shade);
      until_next += spacing;
    }
    until_next -= span;
  }
}

bool is_channel(const SceneCell& cell) {
  return cell.art == "stream" || cell.art == "river" || cell.art == "bridge" || cell.art == "ford";
}

std::vector<Link> outlets(const SceneMap& map, const SceneCell& cell) {
  return links(map, cell, [](const SceneCell& other) { return is_channel(other) || other.art == "lake"; });
}

float channel_width(const SceneMap& map, const SceneCell& cell) {
  bool broad = cell.art == "river";
  for (int edge = 0; edge < tiling_of(map).edges && cell.art == "bridge"; ++edge) {
    const SceneCell* other = neighbour(map, cell, edge);
    broad = broad || (other != nullptr && other->art == "river");
  }
  return broad ? 0.46F : 0.17F;
}

struct Watercourse {
  Path course;
  float width = 0;
};

Path meander(const SceneCell& cell, const Link& from, const Link& to, float sway) {
  const Vec centre = centre_of(cell);
  Path course = course_between(cell, from, to);
  const Vec sideways = (course.back() - course.front()).unit().normal() * sway;
  for (std::size_t i = 0; i < course.size(); ++i) {
    const float angle = kPi * real(i) / real(course.size() - 1);
    course[i] = course[i] + sideways * std::sin(angle) * std::sin(2 * angle);
  }
  if (from.leaves_field) {
    course.insert(course.begin(), centre + from.way * 1.3F);
  }
  if (&from != &to && to.leaves_field) {
    course.push_back(centre + to.way * 1.3F);
  }
  return course;
}

std::vector<Watercourse> reaches(const SceneMap& map) {
  std::vector<Watercourse> all;
  for (const SceneCell& cell : map.cells) {
    if (!is_channel(cell)) {
      continue;
    }
    const std::vector<Link> ends = outlets(map, cell);
    const float sway = cell.art == "stream" ? Jitter(centre_of(cell)).between(0.03F, 0.075F) : 0;
    for (std::size_t i = ends.size() == 1 ? 0 : 1; i < ends.size(); ++i) {
      all.push_back({meander(cell, ends.front(), ends[i], sway), channel_width(map, cell)});
    }
    for (const Link& end : ends) {
      const SceneCell* other = end.to;
      if (other != nullptr && (other->art == "lake" || channel_width(map, *other) > channel_width(map, cell))) {
        all.push_back({{centre_of(cell) + end.way * 0.5F, centre_of(*other)}, channel_width(map, cell)});
      }
    }
  }
  return all;
}

/// The middle of a cell's channel, and the way that it flows there.
std::pair<Vec, Vec> crossing(const SceneMap& map, const SceneCell& cell) {
  const std::vector<Link> ends = outlets(map, cell);
  const Path course = course_between(cell, ends.front(), ends.back());
  const std::size_t middle = course.size() / 2;
  return {course[middle], (course[middle + 1] - course[middle - 1]).unit()};
}

void draw_bridge(const Pen& pen, const SceneMap& map, const SceneCell& cell, const MapColours& colours) {
  const auto [middle, flow] = crossing(map, cell);
  const Vec span = flow.normal() * (channel_width(map, cell) / 2 + 0.11F);
  const Vec side = flow * 0.12F;
  const Pen deck = pen.at(middle);
  deck.line(span * -1.35F, span * 1.35F, colours.hill, 0.24F);
  deck.line(span * -1, span, colours.wall, 0.24F);
  for (const float bank : {-1.F, 1.F}) {
    deck.stroke({span * -1.3F + side * bank * 1.6F, span * -1 + side * bank, span + side * bank,
                 span * 1.3F + side * bank * 1.6F},
                colours.ink, 0.035F);
  }
}

void draw_stepping_stones(const Pen& pen, const SceneMap& map, const SceneCell& cell, const MapColours& colours) {
  const auto [middle, flow] = crossing(map, cell);
  for (const float step : {-0.18F, -0.06F, 0.06F, 0.18F}) {
    pen.disc(middle + flow.normal() * step, 0.058F, colours.ink);
    pen.disc(middle + flow.normal() * step, 0.045F, colours.wall);
  }
}

}  // namespace

void draw_hills(const Pen& pen, const SceneMap& map, const MapColours& colours) {
  const auto is_hill = [](const SceneCell& cell) { return cell.hill; };
  for (const Border& foot : region_borders(map, is_hill, -0.05F)) {
    pen.fill(foot.loop, foot.hole ? colours.paper : colours.hill);
  }
  // Two terraces, each lighter than the one below.
  for (const auto& [inset, length, weight] : {std::tuple{0.11F, 0.17F, 1.F}, {0.28F, 0.12F, 0.6F}}) {
    for (const Border& terrace : region_borders(map, is_hill, inset)) {
      if (!terrace.hole) {
        pen.fill(terrace.loop, colours.wall.faded(0.2F));
      }
      pen.outline(terrace.loop, colours.hachure.faded(0.45F * weight), 0.01F);
      draw_hachures(pen, terrace.loop, length, colours.hachure.faded(weight));
    }
  }
}

void draw_woodland(const Pen& pen, const SceneMap& map, const MapColours& colours) {
  for (const Border& edge : region_borders(map, [](const SceneCell& cell) { return cell.art == "woods"; }, -0.04F)) {
    pen.fill(edge.loop, edge.hole ? colours.paper : colours.wood.faded(0.85F));
  }
}

void draw_ice(const Pen& pen, const SceneMap& map, const MapColours& colours) {
  const auto is_ice = [](const SceneCell& cell) { return cell.art == "ice"; };
  for (const Border& shore : region_borders(map, is_ice, 0.03F)) {
    pen.outline(shore.loop, colours.bank, 0.035F);
    pen.fill(shore.loop, shore.hole ? colours.paper : colours.water.towards(kWhite, 0.6F));
  }
  for (const SceneCell& cell : map.cells | std::views::filter(is_ice)) {
    const Pen crack = pen.at(centre_of(cell) + Jitter(centre_of(cell)).offset(0.08F));
    crack.stroke({{-0.28F, 0.1F}, {-0.1F, -0.04F}, {0.03F, 0.06F}, {0.26F, -0.12F}}, colours.bank, 0.014F);
    crack.line({0.03F, 0.06F}, {0.09F, 0.24F}, colours.bank, 0.014F);
  }
}

void draw_water(const Pen& pen, const SceneMap& map, const MapColours& colours) {
  const std::vector<Watercourse> channels = reaches(map);
  const auto is_lake = [](const SceneCell& cell) { return cell.art == "lake"; };
  const std::vector<Border> shores = region_borders(map, is_lake, 0);
  // All the banks go down before any water, so that none crosses a junction.
  for (const Watercourse& reach : channels) {
    pen.stroke(reach.course, colours.bank, reach.width + 0.04F);
    pen.disc(reach.course.front(), reach.width / 2 + 0.02F, colours.bank);
    pen.disc(reach.course.back(), reach.width / 2 + 0.02F, colours.bank);
  }
  for (const Border& shore : shores) {
    pen.outline(shore.loop, colours.bank, 0.04F);
    pen.fill(shore.loop, shore.hole ? colours.paper : colours.water);
  }
  for (const Watercourse& reach : channels) {
    pen.stroke(reach.course, colours.water, reach.width);
  }
  for (const Watercourse& reach : channels) {
    // Rounds off a spring, and hides the seams elsewhere.
    pen.disc(reach.course.front(), reach.width / 2, colours.water);
    pen.disc(reach.course.back(), reach.width / 2, colours.water);
  }
  const Colour glint = colours.water.towards(kWhite, 0.2F);
  for (const Watercourse& reach : channels) {
    const bool is_mouth = reach.course.size() == 2;
    pen.stroke(reach.course, glint.faded(is_mouth ? 0 : 1), reach.width * 0.4F);
  }
  for (const float inset : {0.08F, 0.18F}) {
    for (const Border& ripple : region_borders(map, is_lake, inset)) {
      pen.outline(ripple.loop, colours.bank.faded(0.6F - 2 * inset), 0.012F);
    }
  }
  for (const SceneCell& cell : map.cells) {
    if (cell.art == "bridge") {
      draw_bridge(pen, map, cell, colours);
    } else if (cell.art == "ford") {
      draw_stepping_stones(pen, map, cell, colours);
    }
  }
}

}  // namespace adjutant::ui

#include "imgui_ui/art/troops.hpp"

#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/art/marks.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/games/kits.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kGroundLine = 0.22F;
constexpr float kLabelLine = 0.35F;
constexpr float kSmallestWithNames = 52;
constexpr float kShortestName = 40;

/// Where a figure stands, for a unit that faces right.
struct Post {
  Vec feet;
  bool faces_back = false;
};

struct Formation {
  std::vector<Post> posts;  ///< The rearmost first.
  float height = 0;         ///< Of a man.
};

bool is_in(const ScenePiece& piece, std::string_view state) { return std::ranges::contains(piece.badges, state); }

bool is_in_square(const ScenePiece& piece) { return piece.square || is_in(piece, "in square"); }

Formation in_ranks(int figures, int most_in_rank, float pitch, float height) {
  Formation formation{.height = height};
  const int ranks = (figures + most_in_rank - 1) / most_in_rank;
  for (int rank = ranks - 1; rank >= 0; --rank) {
    const int in_rank = (figures + ranks - 1 - rank) / ranks;
    const float stagger = ranks > 1 && figures % ranks == 0 ? (real(rank) - real(ranks - 1) / 2) * pitch * 0.45F : 0;
    for (int file = 0; file < in_rank; ++file) {
      formation.posts.push_back(
          {{(real(file) - real(in_rank - 1) / 2) * pitch + stagger, kGroundLine - real(rank) * 0.13F}});
    }
  }
  return formation;
}

/// Back to back.
Formation in_square(int figures) {
  constexpr std::array kPosts{
      Post{{-0.13F, kGroundLine}, true}, Post{{0.13F, kGroundLine}},      Post{{0.24F, 0.07F}},
      Post{{-0.24F, 0.07F}, true},       Post{{0.09F, -0.03F}},           Post{{-0.09F, -0.03F}, true},
      Post{{0.3F, kGroundLine}},         Post{{-0.3F, kGroundLine}, true}};
  Formation formation{kPosts | std::views::take(figures) | std::ranges::to<std::vector>(), 0.4F};
  std::ranges::sort(formation.posts, {}, [](const Post& post) { return post.feet.y; });
  return formation;
}

Formation formation_of(const ScenePiece& piece, const Kit& kit, int figures) {
  if (kit.body == Kit::Body::Horse) {
    return in_ranks(figures, 2, figures > 2 ? 0.3F : 0.32F, figures > 2 ? 0.36F : 0.41F);
  }
  if (is_in_square(piece)) {
    return in_square(figures);
  }
  if (is_in(piece, "in column")) {
    return in_ranks(figures, 2, 0.2F, 0.38F);
  }
  Formation formation = in_ranks(figures, 4, figures > 3 ? 0.195F : 0.23F, figures > 4 ? 0.41F : 0.47F);
  if (kit.order == Kit::Order::Loose || is_in(piece, "skirmishing")) {
    for (int index = 0; Post& post : formation.posts) {
      post.feet.y -= index++ % 2 == 0 ? 0.06F : 0;
    }
  }
  return formation;
}

/// The gun or the machine, with its crew behind it.
void draw_crewed(Ui& ui, const Pen& pen, Figure figure, int crew, float opacity) {
  const Figure machine{figure.kit, figure.coat};
  const bool has_crew = figure.kit.body == Kit::Body::Gun || figure.kit.body == Kit::Body::MachineGun;
  figure.kit.body = Kit::Body::Foot;
  figure.pose = Pose::Standing;
  for (int man = has_crew ? crew : 0; man-- > 0;) {
    figure.kit.weapon = man == 0 && figure.kit.era != Era::Modern ? Kit::Weapon::Rammer : Kit::Weapon::None;
    draw_figure(ui, pen.at({-0.33F + real(man) * 0.16F, kGroundLine - 0.04F - real(std::min(man, 2)) * 0.045F}, 0.41F),
                figure, opacity);
  }
  draw_figure(ui, pen.at({has_crew ? 0.11F : 0, kGroundLine}, 0.47F), machine, opacity);
}

bool faces_left(const Scene& scene, const ScenePiece& piece, const Bearing& bearing) {
  float across = bearing.heading.x;
  if (std::abs(across) < 0.1F && piece.facing != kNone) {
    across = (scene.edges == kHexes.edges ? kHexes : kSquares).across(piece.facing).x;
  }
  return std::abs(across) < 0.1F ? (piece.side % 2 == 1) != is_in(piece, "routed") : across < 0;
}

/// Its value, or a strength that cannot be counted from its figures; or nothing.
std::string number_to_show(const ScenePiece& piece) {
  const Kit kit = kit_of(piece.pictogram, Era::Empire);
  if (piece.figure.empty()) {
    return (kit.body == Kit::Body::Car || kit.body == Kit::Body::Tank) && piece.full_strength > 1
               ? std::to_string(piece.strength)
               : "";
  }
  const bool counted = is_head_count(piece) && piece.figure == std::to_string(count_figures(piece, kit));
  const bool unhurt = piece.figure == "0" && piece.strength == piece.full_strength;
  return counted || unhurt || piece.figure == "?" ? "" : piece.figure;
}

}  // namespace

bool shows_troops(const Ui& ui, float cell_width) {
  constexpr float kNarrowest = 35;
  return !ui.counters_only && cell_width >= kNarrowest;
}

Figure figure_of(const Scene& scene, const ScenePiece& piece, Era era) {
  return {.kit = kit_of(piece.pictogram, era),
          .coat = {piece.contingent.value_or(at(scene.seats, piece.seat).colour)},
          .variant = piece.leader ? Figure::kLeadersHorse : 0};
}

int count_figures(const ScenePiece& piece, const Kit& kit) {
  constexpr int kMostEach = 8;
  const bool on_foot = kit.body == Kit::Body::Foot;
  if (piece.leader) {
    return 1;
  }
  if (piece.full_strength == 1 && !is_head_count(piece)) {
    return on_foot ? 4 : 2;
  }
  const int most = on_foot ? 6 : 4;
  return piece.full_strength <= (on_foot ? kMostEach : most + 2)
             ? piece.strength
             : (piece.strength * most + piece.full_strength - 1) / piece.full_strength;
}

void draw_troops(Ui& ui, const Pen& pen, const Scene& scene, const ScenePiece& piece, Era era, const Bearing& bearing) {
  Figure figure = figure_of(scene, piece, era);
  figure.pose = is_in_square(piece) ? Pose::Fighting : bearing.pose;
  const float opacity = looks_spent(scene, piece) && bearing.pose == Pose::Standing ? 0.6F : 1;
  const Pen facing = pen.mirrored(faces_left(scene, piece, bearing));
  const int figures = count_figures(piece, figure.kit);
  const Colour base = Colour{at(scene.seats, piece.seat).colour}.faded(0.3F * opacity);
  if (is_in_square(piece)) {
    pen.outline({{-0.3F, -0.06F}, {0.3F, -0.06F}, {0.4F, 0.26F}, {-0.4F, 0.26F}}, base.faded(2.5F), 0.05F);
  } else {
    pen.fill(oval({0, kGroundLine - 0.03F}, piece.leader ? 0.3F : 0.45F, 0.1F), base);
  }
  if (!figure.kit.is_man()) {
    return draw_crewed(ui, facing, figure, figures, opacity);
  }
  const Formation formation = piece.leader ? in_ranks(1, 1, 0, 0.5F) : formation_of(piece, figure.kit, figures);
  if (!piece.leader && figure.kit.order == Kit::Order::Close && figure.kit.era != Era::Modern && figures > 0) {
    draw_colours(ui, facing.at({0.02F, kGroundLine - (figure.kit.body == Kit::Body::Horse ? 0.14F : 0.04F)}, 0.42F),
                 figure, piece.side, opacity);
  }
  const int pikes = std::min(piece.pikes, figures);
  for (int index = 0; const Post& post : formation.posts) {
    Figure each = figure;
    // The pikes stand in the middle, with the shot on either hand.
    if (const int first = (figures - pikes) / 2; index >= first && index < first + pikes) {
      each.kit = kit_of("pikemen", era);
    }
    each.variant = figure.kit.body == Kit::Body::Horse && !piece.leader ? (index + piece.number) % Figure::kLeadersHorse
                                                                        : figure.variant;
    draw_figure(ui, facing.at(post.feet, formation.height).mirrored(post.faces_back), each, opacity);
    ++index;
  }
}

void draw_troops_label(Ui& ui, const Pen& pen, const Scene& scene, const ScenePiece& piece, Span room) {
  const float size = std::clamp(pen.scale() * 0.23F, 13.F, 24.F);
  const Vec middle = pen.on_screen({0, kLabelLine});
  const Colour colour{at(scene.seats, piece.seat).colour};
  Vec number = middle;
  const float widest = (room.right - room.left) * pen.scale() - size - 7;
  const TextStyle style = ui.text.shrunk(piece.name, bold(std::max(size * 0.6F, 10.F), ui.theme.ink), widest, 9.5F);
  const float wanted = ui.text.width(piece.name, style);
  // The first few letters of a name are worth less than the ground that they would hide.
  if (pen.scale() >= kSmallestWithNames && widest >= std::min(wanted, kShortestName)) {
    Rect plate = Rect::around(middle, std::min(wanted, widest) + size + 5, size * 0.84F);
    plate.x = std::max(std::min(plate.x, middle.x + room.right * pen.scale() - plate.width - 1),
                       middle.x + room.left * pen.scale() + 1);
    ui.canvas.fill(plate, ui.theme.raised.faded(0.92F), 3);
    ui.canvas.outline(plate, colour.faded(0.7F), 3);
    number = plate.cut_left(size).centre();
    ui.text.line(plate.inset(2, 0), piece.name, style);
  }
  draw_number(ui, scene, piece, number, size);

  const Pen marks = pen.at({}, std::min(0.36F, 30 / pen.scale()));
  const float spread = 0.36F * pen.scale() / marks.scale();
  if (piece.facing != kNone) {
    const Vec ahead = (scene.edges == kHexes.edges ? kHexes : kSquares).across(piece.facing);
    draw_facing_mark(pen.at(ahead * 0.27F + (ahead.y > 0.5F ? Vec{0.36F, 0} : Vec{}), 0.17F), ahead);
  }
  if (piece.ordered) {
    draw_order_mark(ui, marks.at(Vec{-1, -0.75F} * spread, 0.3F), piece.spent);
  }
  if (const std::string figure = number_to_show(piece); !figure.empty()) {
    const float radius = size * 0.46F;
    const Vec corner = pen.on_screen({0.5F, -0.3F});
    draw_figure_mark(ui, Pen(ui.canvas, corner - Vec{radius * figure_mark_width(figure) / 2, 0}, radius), figure);
  }
  constexpr std::array kSpots{Vec{-1.12F, -0.1F}, Vec{1.12F, 0.1F}, Vec{-1.12F, 0.5F}};
  for (const auto& [spot, badge] : std::views::zip(kSpots, piece.badges)) {
    draw_badge_mark(ui, marks.at(spot * spread, 0.26F), badge);
  }
}

}  // namespace adjutant::ui

#include "imgui_ui/art/counter.hpp"

#include <array>

#include "imgui_ui/art/marks.hpp"
#include "imgui_ui/art/pictograms.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kSmallestWithNumber = 27;
/// Times the height of the pips that it stands in for.
constexpr float kFigureRadius = 0.95F;

Colour face_colour(const Scene& scene, const ScenePiece& piece) {
  const Colour colour{at(scene.seats, piece.seat).colour};
  constexpr Colour kAsh{0x8C867A};
  if (piece.awaited) {
    return colour.towards(kIvory, 0.5F);
  }
  if (piece.strength == 0) {
    return kAsh;
  }
  return colour.towards(kAsh, looks_spent(scene, piece) ? 0.5F : 0);
}

void draw_blank(const Pen& pen, const ScenePiece& piece, Colour face, bool on_dark) {
  const Path shape = counter_shape(piece.side);
  if (piece.leader) {
    pen.disc({0.03F, 0.1F}, 1.04F, kBlack.faded(0.3F));
    pen.disc({}, 1, kBraid.towards(kSoot, 0.45F));
    pen.disc({}, 0.95F, kBraid);
    pen.disc({}, 0.82F, face);
    if (piece.contingent) {
      pen.ring({}, 0.8F, {*piece.contingent}, 0.16F);
    }
    return;
  }
  pen.at({0.03F, 0.1F}, 1.03F).fill(shape, kBlack.faded(0.3F));
  pen.fill(shape, on_dark ? face.towards(kIvory, 0.4F) : face.towards(kBlack, 0.6F));
  pen.at({}, 0.95F).fill(shape, face);
  pen.at({}, 0.95F).outline(shape, kIvory.faded(0.3F), 0.04F);
  if (piece.contingent) {
    pen.fill(box({-1, -1.1F}, {1, -0.7F}), kIvory);
    pen.fill(box({-0.95F, -1.06F}, {0.95F, -0.75F}), {*piece.contingent});
  }
}

void draw_strength(const Pen& pen, const ScenePiece& piece) {
  const float pitch = std::min(0.36F, 1.5F / real(std::max(piece.full_strength, 1)));
  const float half = pitch * 0.37F;
  for (int pip = 0; pip < piece.full_strength; ++pip) {
    const Vec centre{(real(pip) - real(piece.full_strength - 1) / 2) * pitch, 0.55F};
    pen.fill(block_shape(Rect::around(centre, 2 * half, 0.26F), pip < piece.pikes),
             pip < piece.strength || piece.awaited ? kIvory : kBlack.faded(0.42F));
  }
}

/// The pictogram, with the head-count or value in a roundel so that it is not taken for the piece's number.
void draw_figure(Ui& ui, const Pen& pen, const ScenePiece& piece, Colour face) {
  const bool roomy = pen.scale() >= 19;
  if (const float width = figure_mark_width(piece.figure); width > 2) {
    draw_pictogram(pen.at({-0.4F, -0.42F}, 0.48F), piece.pictogram, kIvory, face);
    draw_figure_mark(ui, pen.at({0, 0.52F}, std::min(0.46F, 1.9F / width)), piece.figure);
    if (pen.scale() * 2 >= kSmallestWithNumber) {
      ui.text.centred(pen.on_screen({0.5F, -0.42F}), std::to_string(piece.number), sans(pen.scale() * 0.62F, kIvory));
    }
    return;
  }
  draw_pictogram(pen.at({-0.3F, roomy ? -0.3F : -0.2F}, roomy ? 0.56F : 0.62F), piece.pictogram, kIvory, face);
  draw_figure_mark(ui, roomy ? pen.at({0.44F, 0.38F}, 0.48F) : pen.at({0.52F, 0.48F}, 0.52F), piece.figure);
  if (roomy) {
    ui.text.centred(pen.on_screen({-0.45F, 0.58F}), std::to_string(piece.number), sans(pen.scale() * 0.46F, kIvory));
  }
}

void draw_order(Ui& ui, const Pen& pen, const ScenePiece& piece) {
  if (piece.ordered) {
    draw_order_mark(ui, pen.at({-0.92F, -0.92F}, 0.3F), piece.spent);
  }
}

void draw_formation(const Pen& pen, const ScenePiece& piece) {
  (piece.pikes > 0 ? draw_stand_mark : draw_square_mark)(pen);
}

void draw_marks_round(Ui& ui, const Pen& pen, const ScenePiece& piece) {
  if (piece.square) {
    draw_formation(pen.at({-0.92F, 0.8F}, 0.34F), piece);
  }
  // Clear of the corners that a square, an order and a leader take. Any more badges are left to the piece's sheet.
  constexpr std::array kSpots{Vec{0.96F, 0.86F}, Vec{1.08F, 0.24F}, Vec{-0.22F, -1.06F}, Vec{-1.1F, 0.12F}};
  const int first = piece.figure.empty() ? 0 : 2;
  const int shown = piece.strength > 0 ? std::min(count_of(piece.badges), count_of(kSpots) - first) : 0;
  for (int index = 0; index < shown; ++index) {
    draw_badge_mark(ui, pen.at(at(kSpots, first + index), 0.3F), at(piece.badges, index));
  }
}

}  // namespace

Path counter_shape(int side) {
  switch (side % 4) {
    case 0:
      return {{-0.9F, -1}, {0.9F, -1}, {1, -0.9F}, {1, 0.9F}, {0.9F, 1}, {-0.9F, 1}, {-1, 0.9F}, {-1, -0.9F}};
    case 1:
      return {{-1, -1},   {1, -1},         {1, 0.42F},     {0.9F, 0.72F}, {0.58F, 0.98F},
              {0, 1.22F}, {-0.58F, 0.98F}, {-0.9F, 0.72F}, {-1, 0.42F}};
    case 2:
      return {{-0.6F, -1}, {0.6F, -1}, {1.05F, -0.55F}, {1.05F, 0.55F},
              {0.6F, 1},   {-0.6F, 1}, {-1.05F, 0.55F}, {-1.05F, -0.55F}};
    default:
      return {{0, -1.25F}, {1, -0.8F}, {1, 1}, {-1, 1}, {-1, -0.8F}};
  }
}

void draw_counter(Ui& ui, const Scene& scene, const ScenePiece& piece, Vec centre, float size) {
  const Pen pen(ui.canvas, centre, size / 2);
  const Colour face = face_colour(scene, piece);
  const std::string number = std::to_string(piece.number);
  const bool numbered = size >= kSmallestWithNumber - (piece.leader ? 5.F : 0.F);
  draw_blank(pen, piece, face, ui.theme.dark);
  if (piece.facing != kNone && piece.cell != kNone) {
    draw_facing_mark(pen, (scene.edges == kHexes.edges ? kHexes : kSquares).across(piece.facing));
  }
  if (!piece.figure.empty()) {
    draw_figure(ui, piece.leader ? pen.at({0.1F, 0.08F}, 0.8F) : pen, piece, face);
  } else if (piece.leader) {
    draw_pictogram(numbered ? pen.at({0, -0.3F}, 0.52F) : pen.at({}, 0.66F), piece.pictogram, kIvory, face);
    if (numbered) {
      ui.text.centred(pen.on_screen({0, 0.33F}), number, bold(std::max(size * 0.38F, 10.F), kIvory));
    }
  } else {
    const Pen beside_number = piece.number < 10 ? pen.at({-0.38F, -0.28F}, 0.5F) : pen.at({-0.47F, -0.26F}, 0.42F);
    draw_pictogram(numbered ? beside_number : pen.at({0, -0.28F}, 0.56F), piece.pictogram, kIvory, face);
    if (numbered) {
      ui.text.centred(pen.on_screen({0.47F, -0.2F}), number, bold(size * (piece.number < 10 ? 0.42F : 0.37F), kIvory));
    }
    draw_strength(pen, piece);
  }
  draw_order(ui, pen, piece);
  draw_marks_round(ui, pen, piece);
}

void draw_token(Ui& ui, const Scene& scene, const ScenePiece& piece, Vec centre, float size) {
  const Pen pen(ui.canvas, centre, size / 2);
  const Colour face = face_colour(scene, piece);
  draw_blank(pen, piece, face, ui.theme.dark);
  draw_pictogram(pen.at({}, 0.66F), piece.pictogram, kIvory, face);
  draw_order(ui, pen, piece);
}

void draw_number(Ui& ui, const Scene& scene, const ScenePiece& piece, Vec centre, float size) {
  const Pen pen(ui.canvas, centre, size / 2);
  const Colour face{at(scene.seats, piece.seat).colour};
  const Colour rim = piece.leader ? kBraid : face.towards(ui.theme.dark ? kIvory : kBlack, 0.45F);
  const Path shape = piece.leader ? oval({}, 1.1F, 1.1F) : counter_shape(piece.side);
  pen.fill(shape, rim);
  pen.at({}, 0.88F).fill(shape, face);
  ui.text.centred(centre, std::to_string(piece.number),
                  bold(size * (piece.number < 10 ? 0.8F : (piece.number < 100 ? 0.7F : 0.5F)), kIvory));
}

bool looks_spent(const Scene& scene, const ScenePiece& piece) {
  const auto is_piece = [&](int index) { return index != kNone && at(scene.pieces, index).number == piece.number; };
  return piece.spent && !is_piece(scene.prompt.subject) && !is_piece(scene.prompt.object) && !scene.over;
}

int count_marks(const ScenePiece& piece) { return count_of(piece.badges) + (piece.square ? 1 : 0); }

void draw_marks(Ui& ui, const ScenePiece& piece, Rect area) {
  const float pitch = area.width / real(std::max(count_marks(piece), 1));
  const auto next = [&] { return Pen(ui.canvas, area.cut_left(pitch).centre(), pitch * 0.39F); };
  if (piece.square) {
    draw_formation(next(), piece);
  }
  for (const std::string& badge : piece.badges) {
    draw_badge_mark(ui, next(), badge);
  }
}

bool is_head_count(const ScenePiece& piece) {
  return piece.figure == std::to_string(piece.strength) || piece.figure.starts_with('~');
}

float pips_width(const ScenePiece& piece, float height) {
  return piece.figure.empty() ? (height + 3) * real(piece.full_strength)
                              : figure_mark_width(piece.figure) * height * kFigureRadius + 4;
}

void draw_pips(Ui& ui, const ScenePiece& piece, Rect area, Colour colour) {
  if (!piece.figure.empty()) {
    const float radius = area.height * kFigureRadius;
    draw_figure_mark(
        ui, Pen(ui.canvas, {area.x + radius * figure_mark_width(piece.figure) / 2 + 1, area.centre().y}, radius),
        piece.figure);
    return;
  }
  const float pitch = std::floor(std::min(area.height + 3, area.width / real(std::max(piece.full_strength, 1))));
  for (int pip = 0; pip < piece.full_strength; ++pip) {
    const Rect block{std::round(area.x) + real(pip) * pitch, area.y, pitch - 3, area.height};
    const bool held = pip < piece.strength || piece.awaited;
    if (pip < piece.pikes) {
      const Path head = block_shape(block, true);
      ui.canvas.polygon(head, colour.faded(held ? 1 : 0));
      ui.canvas.stroke(head, colour.faded(held ? 0 : 0.5F), 1, true);
    } else if (held) {
      ui.canvas.fill(block, colour, 1.5F);
    } else {
      ui.canvas.outline(block, colour.faded(0.5F), 1.5F);
    }
  }
}

}  // namespace adjutant::ui

#include "imgui_ui/art/counter.hpp"

#include "imgui_ui/art/pictograms.hpp"
#include "imgui_ui/kit/icons.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr Colour kBraid{0xF2C75C};
constexpr float kSmallestWithNumber = 27;

Colour face_colour(const Scene& scene, const ScenePiece& piece) {
  const Colour colour{at(scene.seats, piece.seat).colour};
  constexpr Colour kAsh{0x8C867A};
  if (piece.strength == 0) {
    return kAsh;
  }
  const auto is_piece = [&](int index) { return index != kNone && at(scene.pieces, index).number == piece.number; };
  const bool in_question = is_piece(scene.prompt.subject) || is_piece(scene.prompt.object);
  return colour.towards(kAsh, piece.spent && !in_question && !scene.over ? 0.5F : 0);
}

void draw_blank(const Pen& pen, const ScenePiece& piece, Colour face, bool on_dark) {
  const Path shape = counter_shape(piece.side);
  if (piece.leader) {
    pen.disc({0.03F, 0.1F}, 1.04F, kBlack.faded(0.3F));
    pen.disc({}, 1, kBraid.towards(kSoot, 0.45F));
    pen.disc({}, 0.95F, kBraid);
    pen.disc({}, 0.82F, face);
    return;
  }
  pen.at({0.03F, 0.1F}, 1.03F).fill(shape, kBlack.faded(0.3F));
  pen.fill(shape, on_dark ? face.towards(kIvory, 0.4F) : face.towards(kBlack, 0.6F));
  pen.at({}, 0.95F).fill(shape, face);
  pen.at({}, 0.95F).outline(shape, kIvory.faded(0.3F), 0.04F);
}

void draw_strength(const Pen& pen, const ScenePiece& piece) {
  const float pitch = std::min(0.36F, 1.5F / real(std::max(piece.full_strength, 1)));
  const float half = pitch * 0.37F;
  for (int pip = 0; pip < piece.full_strength; ++pip) {
    const Vec centre{(real(pip) - real(piece.full_strength - 1) / 2) * pitch, 0.55F};
    pen.fill(box(centre - Vec{half, 0.13F}, centre + Vec{half, 0.13F}),
             pip < piece.strength ? kIvory : kBlack.faded(0.42F));
  }
}

void draw_state_marks(Ui& ui, const Pen& pen, const ScenePiece& piece) {
  if (piece.square) {
    const Pen mark = pen.at({-0.92F, 0.8F}, 0.34F);
    mark.fill(box({-1, -1}, {1, 1}), kSoot);
    mark.outline(box({-0.58F, -0.58F}, {0.58F, 0.58F}), kIvory, 0.36F);
  }
  if (piece.ordered) {
    const Pen mark = pen.at({-0.92F, -0.92F}, 0.3F);
    mark.disc({}, 1.12F, kSoot.faded(0.8F));
    mark.disc({}, 1, piece.spent ? Colour{0xCFC8B8} : kBraid);
    draw_icon(ui.canvas, piece.spent ? Icon::Check : Icon::Forward, mark.on_screen({}), mark.scale() * 1.5F, kSoot);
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
  if (piece.leader) {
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
  draw_state_marks(ui, pen, piece);
}

void draw_badge(Ui& ui, const Scene& scene, const ScenePiece& piece, Vec centre, float size) {
  const Pen pen(ui.canvas, centre, size / 2);
  const Colour face = face_colour(scene, piece);
  draw_blank(pen, piece, face, ui.theme.dark);
  draw_pictogram(pen.at({}, 0.66F), piece.pictogram, kIvory, face);
  draw_state_marks(ui, pen, piece);
}

void draw_pips(Ui& ui, const ScenePiece& piece, Rect area, Colour colour) {
  const float pitch = std::floor(std::min(area.height + 3, area.width / real(std::max(piece.full_strength, 1))));
  for (int pip = 0; pip < piece.full_strength; ++pip) {
    const Rect block{std::round(area.x) + real(pip) * pitch, area.y, pitch - 3, area.height};
    if (pip < piece.strength) {
      ui.canvas.fill(block, colour, 1.5F);
    } else {
      ui.canvas.outline(block, colour.faded(0.5F), 1.5F);
    }
  }
}

}  // namespace adjutant::ui

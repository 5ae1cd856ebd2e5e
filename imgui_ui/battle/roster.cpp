#include "imgui_ui/battle/roster.hpp"

#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/sheets/armies.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kBetweenArmies = 24;
constexpr float kNarrowTile = 148;

using AddPieces = std::function<void(Column&, const std::vector<int>&)>;

void add_army(Column& column, const Scene& scene, int side, const AddPieces& add_pieces) {
  std::vector<int> pieces;
  int strength = 0;
  int full_strength = 0;
  for (int index = 0; index < count_of(scene.pieces); ++index) {
    const ScenePiece& piece = at(scene.pieces, index);
    if (piece.side == side && !piece.unused) {
      pieces.push_back(index);
      const bool counts = !piece.leader && !piece.awaited;
      strength += counts ? piece.strength : 0;
      full_strength += counts ? piece.full_strength : 0;
    }
  }
  const SceneSide& army = at(scene.sides, side);
  const std::string blocks = fmt::format("{} of {}", strength, full_strength);
  const std::string heading = fmt::format("{} · {}", army.name, army.standing.empty() ? blocks : army.standing);
  column.gap(16);
  column.add(20, [&ui = column.ui(), heading, colour = army.colour](Rect area) {
    ruled_heading(ui, area, heading, ui.theme.lettering(colour));
  });
  column.gap(6);
  add_pieces(column, pieces);
}

/// Side by side where there is room, else one under another.
void add_armies(Column& column, const Scene& scene, const AddPieces& add_pieces) {
  const int sides = count_of(scene.sides);
  const float each = Rect{0, 0, column.width(), 0}.column(0, sides, kBetweenArmies).width;
  if (each < 300) {
    for (int side = 0; side < sides; ++side) {
      add_army(column, scene, side, add_pieces);
    }
    return;
  }
  std::vector<Column> armies;
  for (int side = 0; side < sides; ++side) {
    add_army(armies.emplace_back(column.ui(), each), scene, side, add_pieces);
  }
  column.side_by_side(std::move(armies), kBetweenArmies);
}

bool add_piece_control(AppState& app, int index, Rect area, bool keyed) {
  const ScenePiece& piece = at(app.scene().pieces, index);
  return app.ui.controls.add(area, {.id = "roster-" + std::to_string(piece.number),
                                    .name = describe_piece(app.scene(), piece),
                                    .key = keyed ? std::to_string(piece.number) : "",
                                    .action = app.opener(PieceSheet{.index = index})});
}

/// The name has the whole of the top line, and the token shrinks to stand beside the number.
void draw_narrow_tile(Ui& ui, const Scene& scene, const ScenePiece& piece, Rect area, const TileMarks& marks) {
  const Colour ink = piece.strength > 0 && !marks.warning ? ui.theme.ink : ui.theme.soft_ink.faded(0.75F);
  const Colour army = ui.theme.lettering(at(scene.seats, piece.seat).colour).faded(marks.warning ? 0.4F : 1);
  const float token = area.height < kButtonHeight ? 20 : 23;
  Rect inside = Rect::around(area.centre(), area.width - 14, token + 23);
  Rect top = inside.cut_top(20);
  draw_marks(ui, piece, top.cut_right(std::min(17 * real(count_marks(piece)), top.width / 3)));
  ui.text.line(top, piece.name, ui.text.shrunk(piece.name, bold(token * 0.68F, ink), top.width, 11));
  const Rect spot = inside.cut_left(token);
  draw_token(ui, scene, piece, spot.centre() - Vec{0, 1}, token);
  if (marks.warning) {
    ui.canvas.fill(spot.inset(-2), ui.theme.page.faded(0.55F), 4);
  }
  ui.text.centred(inside.cut_left(token + 8).centre(), std::to_string(piece.number), bold(token * 0.76F, ink));
  if (piece.awaited) {
    ui.text.line(inside, "due", sans(12.5F, ui.theme.soft_ink));
  } else if (piece.leader) {
    ui.text.line(inside, marks.note.empty() ? piece.type : marks.note, sans(12.5F, ui.theme.soft_ink));
  } else {
    draw_pips(ui, piece, Rect::around(inside.centre(), inside.width, 10), army);
  }
}

}  // namespace

std::string describe_piece(const Scene& scene, const ScenePiece& piece) {
  std::string strength =
      fmt::format("{} of {}", piece.awaited ? piece.full_strength : piece.strength, piece.full_strength);
  if (!piece.figure.empty()) {
    strength = is_head_count(piece) ? format_either(piece.strength == 1, "{} man", "{} men", piece.figure)
                                    : fmt::format("value {}", piece.figure);
  }
  if (!piece.figure_words.empty()) {
    strength = piece.figure_words;
  }
  const int pikes = std::min(piece.pikes, piece.strength);
  const std::string& army = at(scene.seats, piece.seat).name;
  return joined({fmt::format("{} {}", piece.number, piece.name), piece.type, piece.leader ? "" : strength,
                 pikes == 0 ? "" : counted(pikes, "pike block"), joined(piece.badges, ", "), joined(piece.states, ", "),
                 piece.type.contains(army) ? "" : army},
                ", ");
}

std::string score_in_words(const SceneSide& side) {
  const std::string banners = fmt::format("{} of {}", side.score, side.target);
  return fmt::format("{}: {}", side.name, side.standing.empty() ? banners : side.standing);
}

void draw_piece_tile(Ui& ui, const Scene& scene, const ScenePiece& piece, Rect area, const TileMarks& marks) {
  if (!ui.canvas.shows(area)) {
    return;
  }
  const Theme& theme = ui.theme;
  draw_plate(ui, area, marks.tone, marks.pressed);
  if (marks.terse || area.width < kNarrowTile) {
    draw_narrow_tile(ui, scene, piece, area, marks);
    return;
  }
  const Colour ink = piece.strength > 0 ? theme.ink : theme.soft_ink.faded(0.7F);
  const Colour army = piece.strength > 0 ? theme.lettering(at(scene.seats, piece.seat).colour) : ink;
  const float token = std::min({area.height * 0.66F, area.width * 0.21F, 54.F});
  const float size = std::clamp(area.height * 0.29F, 14.F, 22.F);
  Rect inside = area.inset(marks.tone == Tone::Quiet ? 3 : token * 0.22F, 0);
  draw_token(ui, scene, piece, inside.cut_left(token).centre() - Vec{0, 1}, token);
  inside.cut_left(token * 0.22F);

  inside = Rect::around(inside.centre(), inside.width, size * 2.5F);
  Rect top = inside.cut_top(size * 1.35F);
  ui.text.line(top, piece.name, ui.text.shrunk(piece.name, bold(size, ink), top.width, std::max(size - 8, 12.F)));

  // The number is boxed like a key, which it is, and so cannot run into a name such as "45th Foot".
  const std::string number = std::to_string(piece.number);
  const TextStyle digits = bold(std::max(size * 0.78F, 12.F), ink);
  const Rect chip = inside.cut_left(std::max(ui.text.width(number, digits) + size * 0.45F, inside.height));
  ui.canvas.fill(chip, army.faded(0.16F), 4);
  ui.text.centred(chip.centre(), number, digits);
  inside.cut_left(size * 0.35F);

  const std::string& words = marks.note.empty() && piece.leader ? piece.type : marks.note;
  // A warning matters more than the strength, if only one will fit.
  const bool crowded = marks.warning && ui.text.width(words, sans(12, ink)) >
                                            inside.width - size * (3.6F + 1.25F * real(count_marks(piece)));
  if (!piece.leader && !crowded) {
    const float pip = std::round(size * 0.58F);
    const Rect pips = inside.cut_left(std::min(pips_width(piece, pip), inside.width));
    draw_pips(ui, piece, Rect::around(pips.centre(), pips.width, pip), army);
    draw_marks(ui, piece, inside.cut_left(std::min(size * 1.25F * real(count_marks(piece)), inside.width)));
    inside.cut_left(5);
  }
  const TextStyle note = sans(std::max(size * 0.72F, 12.F), marks.warning ? theme.danger : theme.soft_ink);
  const TextStyle fitted = ui.text.shrunk(words, note, inside.width, 12);
  // Beside marks there may be room for only a stump of the note, and they say much the same.
  if (marks.warning || count_marks(piece) == 0 || ui.text.width(words, fitted) <= inside.width) {
    ui.text.line(inside, words, fitted);
  }
}

void add_roster(AppState& app, Column& column, bool in_sheet) {
  const Scene& scene = app.scene();
  add_armies(column, scene, [&app, &scene, in_sheet](Column& army, const std::vector<int>& pieces) {
    const bool large = pieces.size() > 30;
    army.grid(
        count_of(pieces), army.fitting(large ? 116 : 164, 4), in_sheet && !large ? 52 : kSmallestControl + 2, 4,
        [&app, &scene, in_sheet, large, pieces](int index, Rect cell) {
          const ScenePiece& piece = at(scene.pieces, at(pieces, index));
          const bool pressed = add_piece_control(app, at(pieces, index), cell, in_sheet);
          draw_piece_tile(
              app.ui, scene, piece, cell,
              {.note = joined(piece.states, ", "), .tone = large ? Tone::Aside : Tone::Quiet, .pressed = pressed});
        });
  });
}

void add_counter_roster(AppState& app, Column& column) {
  const Scene& scene = app.scene();
  // Badges stand out beyond a counter's edge.
  const bool badged = std::ranges::any_of(scene.pieces, [](const ScenePiece& piece) { return !piece.badges.empty(); });
  add_armies(column, scene, [&app, &scene, badged](Column& army, const std::vector<int>& pieces) {
    army.grid(count_of(pieces), army.fitting(badged ? 51 : kSmallestControl, 0), 50, 0,
              [&app, &scene, pieces](int index, Rect cell) {
                draw_plate(app.ui, cell, Tone::Quiet, add_piece_control(app, at(pieces, index), cell, false));
                draw_counter(app.ui, scene, at(scene.pieces, at(pieces, index)), cell.centre(),
                             std::min(cell.width - 6, 40.F));
              });
  });
}

}  // namespace adjutant::ui

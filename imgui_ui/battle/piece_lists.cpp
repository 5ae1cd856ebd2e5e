#include "imgui_ui/battle/piece_lists.hpp"

#include "core/base/text.hpp"
#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr int kLongestPlainList = 12;
constexpr float kNarrowestTile = 112;

struct Command {
  std::string name;  ///< Empty for the pieces that belong to none.
  int seat = kNone;
  Choices pieces;
};

bool is_allowed(const Choice* choice) { return choice->warning.empty(); }

Choices those(Choices choices, const std::function<bool(const Choice*)>& wanted) {
  std::erase_if(choices, std::not_fn(wanted));
  return choices;
}

/// In the scenario's order, with the pieces of no command last.
std::vector<Command> commands_of(const Scene& scene, Choices pieces) {
  std::ranges::sort(pieces, {}, &Choice::piece);
  std::vector<Command> commands;
  for (const Choice* choice : pieces) {
    const ScenePiece& piece = at(scene.pieces, choice->piece);
    const int seat = piece.command.empty() ? kNone : piece.seat;
    auto home = std::ranges::find_if(
        commands, [&](const Command& command) { return command.name == piece.command && command.seat == seat; });
    if (home == commands.end()) {
      home = commands.insert(home, {.name = piece.command, .seat = seat});
    }
    home->pieces.push_back(choice);
  }
  std::ranges::stable_partition(commands, [](const Command& command) { return !command.name.empty(); });
  return commands;
}

void draw_tile(AppState& app, const Choice& choice, Rect area, Control control, bool terse = false) {
  const ScenePiece& piece = at(app.scene().pieces, choice.piece);
  const bool warned = !is_allowed(&choice);
  const std::string note = warned ? choice.warning : choice.detail;
  const Tone tone = warned ? Tone::Aside : Tone::Plain;
  draw_piece_tile(app.ui, app.scene(), piece, area,
                  {.note = note.empty() ? joined(piece.states, ", ") : note,
                   .warning = warned,
                   .terse = terse,
                   .tone = choice.current ? Tone::Chosen : tone,
                   .pressed = app.ui.controls.add(area, std::move(control))});
}

void add_tiles(AppState& app, Column& column, const Choices& pieces, int across, float height, float gap) {
  column.grid(count_of(pieces), across, height, gap, [&app, pieces](int index, Rect cell) {
    draw_tile(app, *at(pieces, index), cell, choice_control(app, *at(pieces, index)));
  });
}

void add_plain_list(AppState& app, Column& column, Choices pieces, const PromptScale& scale) {
  std::ranges::stable_partition(pieces, &Choice::recent);
  const int across = column.fitting(scale.tile_width, scale.gap);
  add_tiles(app, column, those(pieces, is_allowed), across, scale.control, scale.gap);
  if (const Choices warned = those(pieces, std::not_fn(is_allowed)); !warned.empty()) {
    column.gap(scale.gap * 1.5F);
    column.heading("Against the rules, but the table wins");
    add_tiles(app, column, warned, across, kButtonHeight, scale.gap);
  }
}

/// These are short cuts: each piece also keeps its place in its command, where the eye has learnt to find it.
void add_recent_row(AppState& app, Column& column, const Choices& pieces, const PromptScale& scale) {
  const Choices recent = those(pieces, [](const Choice* choice) { return choice->recent && is_allowed(choice); });
  if (recent.empty()) {
    return;
  }
  column.add(kButtonHeight, [&app, &ui = app.ui, recent, gap = scale.gap](Rect area) {
    ui.canvas.fill(area.inset(-3), ui.theme.gold.faded(0.18F), kRadius + 2);
    ui.text.capitals(area.cut_left(ui.narrow() ? 66 : 84), "Recent", bold(11.5F, ui.theme.ink).centred());
    const int across = std::max(static_cast<int>(area.width / (ui.narrow() ? kNarrowestTile : 168)), 1);
    for (int index = 0; index < std::min(across, count_of(recent)); ++index) {
      const Choice& choice = *at(recent, index);
      draw_tile(app, choice, area.column(index, across, gap), choice_control(app, choice, "recent-"));
    }
  });
  column.gap(scale.gap + 1);
}

void add_command(AppState& app, Column& column, const Command& command, const PromptScale& scale) {
  Ui& ui = app.ui;
  const Colour ink =
      command.seat == kNone ? ui.theme.soft_ink : ui.theme.lettering(at(app.scene().seats, command.seat).colour);
  column.gap(scale.gap);
  column.add(22, [&ui, name = command.name.empty() ? "Others" : command.name, ink](Rect area) {
    ruled_heading(ui, area.inset(2, 1), name, ink);
  });
  column.grid(count_of(command.pieces), 1, scale.control, scale.gap - 1,
              [&app, pieces = command.pieces](int index, Rect cell) {
                const Choice& choice = *at(pieces, index);
                draw_tile(app, choice, cell, choice_control(app, choice), cell.width < 200);
              });
}

/// Shares the longest command between two columns.
void halve_longest(std::vector<Command>& commands) {
  const auto longest = std::ranges::max_element(commands, {}, [](const Command& each) { return each.pieces.size(); });
  Command rest = *longest;
  const int half = (count_of(rest.pieces) + 1) / 2;
  longest->pieces.resize(static_cast<std::size_t>(half));
  rest.pieces.erase(rest.pieces.begin(), rest.pieces.begin() + half);
  commands.insert(longest + 1, std::move(rest));
}

void add_commands(AppState& app, Column& column, const Choices& pieces, const PromptScale& scale) {
  std::vector<Command> commands = commands_of(app.scene(), pieces);
  const int named = count_of(commands) - (commands.back().name.empty() ? 1 : 0);
  const int most = column.fitting(kNarrowestTile, scale.gap);
  int across = std::min(most, named);
  if (scale.last_resort && across < most) {
    halve_longest(commands);
    ++across;
  }
  const float width = Rect{0, 0, column.width(), 0}.column(0, across, scale.gap).width;
  std::vector<Column> stacks(static_cast<std::size_t>(across), Column(app.ui, width));
  for (const Command& command : commands) {
    add_command(app, *std::ranges::min_element(stacks, {}, &Column::height), command, scale);
  }
  column.side_by_side(std::move(stacks), scale.gap);
}

/// A narrow tile has no room for its own warning.
void add_warnings_legend(Column& column, const Choices& pieces) {
  std::vector<std::string> warnings;
  for (const Choice* choice : pieces) {
    if (!is_allowed(choice) && !std::ranges::contains(warnings, lower_case(choice->warning))) {
      warnings.push_back(lower_case(choice->warning));
    }
  }
  if (!warnings.empty()) {
    column.text(fmt::format("A faded unit is against the rules ({}), but the table wins.", joined(warnings, ", or ")),
                sans(14, column.ui().theme.danger), "warnings");
    column.gap(4);
  }
}

}  // namespace

bool is_listed_by_command(const Scene& scene, const Choices& pieces) {
  return count_of(pieces) > kLongestPlainList && commands_of(scene, pieces).size() > 2;
}

void add_pieces(AppState& app, Column& column, const Choices& pieces, const PromptScale& scale) {
  if (!is_listed_by_command(app.scene(), pieces)) {
    add_plain_list(app, column, pieces, scale);
    return;
  }
  add_recent_row(app, column, pieces, scale);
  add_warnings_legend(column, pieces);
  add_commands(app, column, pieces, scale);
}

}  // namespace adjutant::ui

#include "imgui_ui/sheets/note.hpp"

#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

void add_text_area(Column& body, Control control, float height) {
  control.role = Twin::Role::TextArea;
  body.add(height, [&ui = body.ui(), control](Rect area) { text_field(ui, area, control); });
}

Button done_button(AppState& app) {
  return {.label = "Done", .tone = Tone::Primary, .control = {.id = "note-done", .action = app.closer()}};
}

struct NoteSheet {
  Note note;
  int place = kNone;  ///< In the notebook, which has no empty note.
  std::string typed = note.text;
  std::optional<Note> deleted;

  /// Throws InputError, and then nothing has changed.
  void keep(AppState& app, const Note& changed) {
    app.battle().change_notebook([&](Notebook& notebook) {
      const int kept_at = place == kNone ? count_of(notebook.notes) : place;
      if (place != kNone) {
        notebook.notes.erase(notebook.notes.begin() + place);
      }
      if (!changed.empty()) {
        notebook.add(changed);
        std::rotate(notebook.notes.begin() + kept_at, notebook.notes.end() - 1, notebook.notes.end());
      }
      place = changed.empty() ? kNone : kept_at;
    });
    note = changed;
  }

  Dialog lay_out(AppState& app, Rect screen) {
    Dialog dialog(app.ui, screen, fmt::format("{} {}: for the report", app.scene().turn_name, std::max(note.turn, 1)),
                  620);
    Column& body = dialog.body();
    const auto edit = [&app, this](const std::string& text) {
      typed = text;
      Note changed = note;
      changed.text = tidy_lines(text);
      keep(app, changed);
    };
    body.heading("Your remark");
    add_text_area(body, {.id = "note-text", .name = "Your remark", .value = typed, .edit = edit}, 120);
    const bool another = !note.photograph.empty();
    add_buttons(body,
                {{.label = another ? "Take another" : "Take a photograph",
                  .icon = Icon::Camera,
                  .text_size = 15,
                  .control = {.id = "note-camera", .role = Twin::Role::CameraButton}},
                 {.label = another ? "Choose another" : "Choose a picture",
                  .icon = Icon::Import,
                  .text_size = 15,
                  .control = {.id = "note-album", .role = Twin::Role::AlbumButton}}},
                150);
    body.gap(12);
    add_photograph(app, body, note, 280);
    body.gap(8);
    body.text(
        "It goes into the story, after the part that tells of this turn. A photograph is made smaller, and loses any "
        "record of where it was "
        "taken.",
        sans(14, app.ui.theme.soft_ink), "note-help");
    const auto swap = [&app, this] {
      const std::optional<Note> gone = note.empty() ? std::nullopt : std::optional(note);
      keep(app, gone ? Note{.turn = note.turn} : deleted.value_or(note));
      deleted = gone;
      typed = note.text;
    };
    if (!note.empty() || deleted) {
      dialog.add_button({.label = note.empty() ? "Undo the delete" : "Delete",
                         .tone = note.empty() ? Tone::Plain : Tone::Danger,
                         .control = {.id = note.empty() ? "note-restore" : "note-delete", .action = swap}});
    }
    dialog.add_button(done_button(app));
    return dialog;
  }
};

struct RewriteSheet {
  Rewrite words;
  std::string typed = words.text;
  std::optional<std::string> given_up;  ///< The player's, after the app's were put back.

  void keep(AppState& app, const std::string& text) {
    typed = text;
    words.text = text == words.original ? text : tidy_lines(text);
    app.battle().change_notebook([this](Notebook& notebook) { notebook.rewrite(words); });
  }

  Dialog lay_out(AppState& app, Rect screen) {
    Dialog dialog(app.ui, screen, "In your own words", 720);
    add_text_area(dialog.body(),
                  {.id = "paragraph-text",
                   .name = "The paragraph",
                   .value = typed,
                   .edit = [&app, this](const std::string& text) { keep(app, text); }},
                  260);
    dialog.body().gap(8);
    dialog.body().text("Empty it to leave it out of the report.", sans(14, app.ui.theme.soft_ink), "paragraph-help");
    const bool rewritten = words.text != words.original;
    const auto swap = [&app, this, rewritten] {
      const std::string other = rewritten ? words.original : given_up.value_or(words.original);
      given_up = words.text;
      keep(app, other);
    };
    if (rewritten || given_up) {
      dialog.add_button({.label = rewritten ? "Put back the app's" : "Put back mine",
                         .control = {.id = "paragraph-swap", .action = swap}});
    }
    dialog.add_button(done_button(app));
    return dialog;
  }
};

}  // namespace

void begin_note(AppState& app, int turn) { app.open_sheet(NoteSheet{.note = {.turn = turn}}); }

void edit_story_part(AppState& app, const assessor::StoryPart& part) {
  if (part.note != kNone) {
    app.open_sheet(NoteSheet{.note = at(app.battle().notebook().notes, part.note), .place = part.note});
  } else {
    app.open_sheet(RewriteSheet{.words = {part.turn, part.original, part.text}});
  }
}

void take_photograph(AppState& app, const std::string& id, int width, int height) {
  require(app.library.current() != nullptr && !app.editor && !app.scene().pieces.empty(),
          "That is a picture. Open a battle to add it to its report.");
  const NoteSheet* open = app.sheet_shown<NoteSheet>();
  NoteSheet sheet = open != nullptr && open->note.photograph.empty()
                        ? *open
                        : NoteSheet{.note = {.turn = open != nullptr ? open->note.turn : app.scene().turn}};
  sheet.keep(app, {sheet.note.turn, sheet.note.text, id, width, height});
  app.open_sheet(std::move(sheet));
}

void add_photograph(AppState& app, Column& column, const Note& note, float tallest) {
  if (note.photograph.empty()) {
    return;
  }
  if (!app.host.has_photograph(note.photograph)) {
    column.text("Its photograph is not on this device: the battle came without it.", sans(14, app.ui.theme.soft_ink),
                "missing-" + note.photograph);
    return;
  }
  const float scale = std::min(column.width() / real(note.width), tallest / real(note.height));
  column.add(real(note.height) * scale, [&ui = app.ui, note, scale](Rect area) {
    const Rect frame = Rect::around(area.centre(), real(note.width) * scale, area.height);
    ui.canvas.fill(frame, ui.theme.rule.faded(0.5F), kRadius);
    ui.controls.add(frame, {.id = "photograph-" + note.photograph,
                            .name = "A photograph",
                            .role = Twin::Role::Photograph,
                            .value = note.photograph});
  });
}

}  // namespace adjutant::ui

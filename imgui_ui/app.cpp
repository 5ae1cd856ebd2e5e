#include "imgui_ui/app.hpp"

#include <imgui.h>

#include <charconv>
#include <exception>

#include "core/base/error.hpp"
#include "core/catalogue.hpp"
#include "imgui_ui/battle/battle_screen.hpp"
#include "imgui_ui/battle/speech.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/result/result_screen.hpp"
#include "imgui_ui/screens/first_screen.hpp"
#include "imgui_ui/screens/notices.hpp"
#include "imgui_ui/sheets/recap.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/computer.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

Options options_from_link(const Address& link, std::uint32_t random_seed) {
  const auto& [scenario, mode, seed, story, players] = link;
  if (!story.empty() && story != "0" && story != "1") {
    throw InputError(fmt::format("The link's story must be 0 or 1, not “{}”.", story));
  }
  if (!mode.empty() && mode != "map" && mode != "table") {
    throw InputError(fmt::format("The link's mode must be map or table, not “{}”.", mode));
  }
  Options options{.mode = mode == "table" ? Mode::Table : Mode::Map, .seed = random_seed, .story = story == "1"};
  options.players = players_named(players);
  options.secret_hands = options.has_computer();
  if (!seed.empty()) {
    const auto [end, error] = std::from_chars(seed.data(), seed.data() + seed.size(), options.seed);
    if (error != std::errc{} || end != seed.data() + seed.size()) {
      throw InputError(fmt::format("The link's seed must be a whole number from 0 to 4294967295, not “{}”.", seed));
    }
  }
  return options;
}

const Theme& chosen_theme(const Desk& desk) {
  const std::string& setting = desk.settings.theme();
  return setting == "dark" || (setting != "light" && desk.host.prefers_dark()) ? dark_theme() : light_theme();
}

/// Does something that the core may refuse. A refusal becomes a message, and the screen stays as it was.
void attempt(Desk& desk, const Action& action) {
  const int openings = desk.library.openings();
  try {
    action();
  } catch (const InputError& error) {
    desk.notice = {.text = error.what(), .error = true};
  } catch (const std::exception& error) {
    desk.notice = {.text = std::string("That could not be done: ") + error.what(), .error = true};
  }
  if (desk.library.openings() != openings) {
    desk.close_sheet();
    desk.notice = {};
    desk.view = {};
    desk.ui.controls.cover_all();
    desk.editor.reset();
    desk.ui.scrolls.clear();
    recap_on_opening(desk);
  }
}

void draw_screen(Desk& desk) {
  Rect screen = desk.ui.canvas.screen();
  desk.ui.canvas.fill(screen, desk.ui.theme.page);
  const Column notices = lay_out_notices(desk, screen.width);
  screen.cut_top(notices.height());
  if (!desk.editor && shows_result(desk)) {
    draw_result_screen(desk, screen);
    notices.draw({});
    return;
  }
  if (desk.editor) {
    draw_editor_screen(desk, screen);
  } else if (desk.library.current() != nullptr) {
    draw_battle_screen(desk, screen);
  } else {
    draw_first_screen(desk, screen);
  }
  draw_open_sheet(desk, screen);
  notices.draw({});
  draw_typed_digits(desk.ui, screen);
}

}  // namespace

struct App::Parts {
  explicit Parts(Host& host) : desk(host) {}

  Desk desk;
  ExportedFile exported;
};

App::App(Host& host) : parts_(std::make_unique<Parts>(host)) {}

App::~App() = default;

void App::start(const Address& link) {
  Desk& desk = parts_->desk;
  attempt(desk, [&] {
    if (link.scenario.empty()) {
      desk.library.resume();
    } else {
      desk.library.start(built_in_scenario(link.scenario), options_from_link(link, desk.host.random()));
    }
  });
}

PageState App::frame(const Input& input) {
  Desk& desk = parts_->desk;
  Ui& ui = desk.ui;
  ui.theme = chosen_theme(desk);
  ui.seconds = ImGui::GetTime();
  ui.reduced_motion = desk.host.prefers_reduced_motion();
  ui.animating = false;
  ui.unseen = input.tapped || !input.activated.empty();
  ui.canvas.begin_frame();
  ui.controls.begin_frame(input);
  draw_screen(desk);

  PageState page{.twins = ui.controls.twins(), .dark = ui.theme.dark};
  if (desk.library.current() != nullptr) {
    page.question = desk.scene().prompt.question;
    page.answers = desk.scene().answers;
    page.over = desk.scene().over;
    page.in_battle = !page.over;
    page.unsaved = desk.battle().save_result() == SaveResult::Refused;
    page.working = computer_has_work(desk);
    page.thought_ms = desk.view.computer.thought_ms;
    speak_what_is_new(desk);
  }
  page.unsaved = page.unsaved || (desk.editor && !desk.editor->saved());

  const bool moved = ui.controls.apply_gestures();
  const Action action = ui.controls.requested_action();
  if (action) {
    attempt(desk, action);
    // A message has had its moment once play goes on.
    if (desk.library.current() != nullptr && page.in_battle && desk.scene().answers != page.answers) {
      desk.notice = {};
    }
  }
  page.unseen = ui.unseen;
  page.busy = action || moved || !input.key.empty();
  page.animating = page.busy || input.tapped || ui.animating;
  return page;
}

std::optional<double> App::work() {
  Desk& desk = parts_->desk;
  std::optional<double> pause;
  bool worked = false;
  attempt(desk, [&] {
    pause = work_for_computer(desk);
    worked = true;
  });
  // Or it would fail again at once, for ever.
  desk.view.computer.paused = desk.view.computer.paused || !worked;
  return pause;
}

void App::take_lab_part(const std::string& text) {
  attempt(parts_->desk, [&] { parts_->desk.lab.take_part(text); });
}

void App::take_lab_battle(std::string_view text) {
  attempt(parts_->desk, [&] { parts_->desk.library.add(read_save_file(text)); });
}

void App::lab_failed(std::string_view problem) {
  attempt(parts_->desk, [this] { parts_->desk.lab.stop(); });
  notify(fmt::format("The lab has stopped. {}", std::string(problem)));
}

ExportedFile App::export_file(std::string_view twin_id) {
  Desk& desk = parts_->desk;
  ExportedFile file;
  attempt(desk, [&] {
    const Control pressed = desk.ui.controls.declared(twin_id);
    file = pressed.file ? pressed.file() : export_result_page(desk, twin_id);
    if (file.name.empty() && desk.library.current() != nullptr) {
      file = desk.library.export_file(desk.battle().id());
    }
  });
  parts_->exported = {.name = file.name, .battles = file.battles};
  return file;
}

void App::delivered(Delivery how) {
  const ExportedFile& file = parts_->exported;
  parts_->desk.library.note_exports(file.battles);
  parts_->desk.notice = {.text = how == Delivery::Copied
                                     ? "Copied. Paste the whole of it into a message."
                                     : (how == Delivery::Shared ? "Shared as " : "Exported as ") + file.name};
}

void App::import_file(std::string_view bytes) {
  attempt(parts_->desk, [&] { take_file(parts_->desk, bytes); });
}

void App::edit_text(std::string_view twin_id, std::string_view text) {
  if (const Control field = parts_->desk.ui.controls.declared(twin_id); field.edit) {
    attempt(parts_->desk, [&] { field.edit(std::string(text)); });
  }
}

void App::storage_changed() {
  parts_->desk.own_files.forget();
  parts_->desk.previews.clear();
  attempt(parts_->desk, [this] { parts_->desk.library.storage_changed(); });
}

void App::visibility_changed(bool visible) { (visible ? recap_on_waking : note_leaving)(parts_->desk); }

void App::notify(std::string_view message) { parts_->desk.notice = {.text = std::string(message), .error = true}; }

}  // namespace adjutant::ui

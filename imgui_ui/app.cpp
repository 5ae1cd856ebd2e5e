#include "imgui_ui/app.hpp"

#include <imgui.h>

#include <charconv>
#include <exception>

#include "core/base/error.hpp"
#include "core/catalogue.hpp"
#include "imgui_ui/apart/letter_sheet.hpp"
#include "imgui_ui/battle/battle_screen.hpp"
#include "imgui_ui/battle/lesson.hpp"
#include "imgui_ui/battle/speech.hpp"
#include "imgui_ui/battle/text_marks.hpp"
#include "imgui_ui/campaign/campaign_screen.hpp"
#include "imgui_ui/campaign/plan_screen.hpp"
#include "imgui_ui/collection/armies_sheet.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/result/result_screen.hpp"
#include "imgui_ui/screens/first_screen.hpp"
#include "imgui_ui/screens/notices.hpp"
#include "imgui_ui/sheets/new_battle.hpp"
#include "imgui_ui/sheets/note.hpp"
#include "imgui_ui/sheets/recap.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/computer.hpp"
#include "imgui_ui/state/fairness.hpp"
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

const Theme& chosen_theme(const AppState& app) {
  const std::string& setting = app.settings.theme();
  return setting == "dark" || (setting != "light" && app.host.prefers_dark()) ? dark_theme() : light_theme();
}

/// Does something that the core may refuse. A refusal becomes a message, and the screen stays as it was.
void attempt(AppState& app, const Action& action) {
  const int openings = app.library.openings();
  const int campaign_openings = app.campaigns.openings();
  try {
    action();
  } catch (const InputError& error) {
    app.notice = {.text = error.what(), .error = true};
  } catch (const std::exception& error) {
    app.notice = {.text = std::string("That could not be done: ") + error.what(), .error = true};
  }
  if (app.library.openings() != openings) {
    app.close_sheet();
    app.notice = std::exchange(app.notice_on_opening, {});
    app.view = {};
    app.ui.controls.cover_all();
    app.editor.reset();
    app.plan_editor.reset();
    app.ui.scrolls.clear();
    recap_on_opening(app);
  } else if (app.campaigns.openings() != campaign_openings && app.library.current() == nullptr && !app.editor &&
             !app.plan_editor) {
    app.close_sheet();
    app.ui.controls.cover_all();
  }
}

void draw_screen(AppState& app) {
  Rect screen = app.ui.canvas.screen();
  app.ui.canvas.fill(screen, app.ui.theme.page);
  const Column notices = lay_out_notices(app, screen.width);
  screen.cut_top(notices.height());
  if (app.editor) {
    draw_editor_screen(app, screen);
  } else if (app.plan_editor) {
    draw_plan_screen(app, screen);
  } else if (shows_result(app)) {
    draw_result_screen(app, screen);
  } else if (app.library.current() != nullptr) {
    draw_battle_screen(app, screen);
  } else if (app.campaigns.current() != nullptr) {
    draw_campaign_screen(app, screen);
  } else {
    draw_first_screen(app, screen);
  }
  draw_open_sheet(app, screen);
  draw_suggestions(app.ui);
  notices.draw({});
  draw_typed_digits(app.ui, screen);
}

}  // namespace

struct App::Parts {
  explicit Parts(Host& host) : app(host) {}

  AppState app;
  ExportedFile exported;
};

App::App(Host& host) : parts_(std::make_unique<Parts>(host)) {}

App::~App() = default;

void App::start(const Address& link) {
  AppState& app = parts_->app;
  attempt(app, [&] {
    app.library.keep_photographs();
    if (link.scenario.empty()) {
      app.library.resume();
      app.campaigns.resume();
    } else {
      const std::string_view scenario = built_in_scenario(link.scenario);
      Options options = options_from_link(link, app.host.random());
      options.secret_hands = options.secret_hands || keeps_secrets_unless_opened(scenario);
      app.library.start(scenario, options);
    }
  });
}

PageState App::frame(const Input& input) {
  AppState& app = parts_->app;
  Ui& ui = app.ui;
  ui.theme = chosen_theme(app);
  ui.seconds = ImGui::GetTime();
  ui.reduced_motion = app.host.prefers_reduced_motion();
  ui.counters_only = app.settings.counters_only();
  ui.animating = ui.moved_itself = false;
  ui.unseen = input.tapped || !input.activated.empty();
  ui.canvas.begin_frame();
  ui.controls.begin_frame(input);
  mark_texts(app);
  draw_screen(app);

  PageState page{.twins = ui.controls.twins(), .dark = ui.theme.dark};
  if (app.library.current() != nullptr) {
    page.question = app.scene().prompt.question;
    page.answers = app.scene().answers;
    page.over = app.scene().over;
    page.in_battle = !page.over;
    page.unsaved = app.battle().save_result() == SaveResult::Refused;
    page.working = computer_has_work(app);
    page.thought_ms = app.view.computer.thought_ms;
    speak_what_is_new(app);
  } else if (const OpenCampaign* open = app.campaigns.current(); open != nullptr) {
    page.question = open->question.text;
    page.answers = open->campaign().answers();
    page.over = open->campaign().over();
  }
  page.working = page.working || is_composing(app);
  page.unsaved = page.unsaved || (app.editor && !app.editor->saved()) ||
                 (app.plan_editor && !app.plan_editor->saved()) ||
                 (app.campaigns.current() != nullptr && !app.campaigns.current()->saved);

  const bool moved = ui.controls.apply_gestures();
  const Action action = ui.controls.requested_action();
  if (action) {
    attempt(app, action);
    // A message has had its moment once play goes on.
    if (app.library.current() != nullptr && page.in_battle && app.scene().answers != page.answers) {
      app.notice = {};
    }
  }
  page.unseen = ui.unseen;
  page.busy = action || moved || ui.moved_itself || !input.key.empty();
  page.animating = page.busy || input.tapped || ui.animating;
  return page;
}

std::optional<double> App::work() {
  AppState& app = parts_->app;
  std::optional<double> pause;
  bool worked = false;
  attempt(app, [&] {
    pause = is_composing(app) ? go_on_composing(app) : work_for_computer(app);
    worked = true;
  });
  // Or it would fail again at once, for ever.
  app.view.computer.paused = app.view.computer.paused || !worked;
  return pause;
}

void App::take_lab_part(const std::string& text) {
  attempt(parts_->app, [&] {
    parts_->app.fairness.running() ? take_fairness_part(parts_->app, text) : parts_->app.lab.take_part(text);
  });
}

void App::take_lab_battle(std::string_view text) {
  attempt(parts_->app, [&] { parts_->app.library.add(read_save_file(text)); });
}

void App::lab_failed(std::string_view problem) {
  attempt(parts_->app, [this] {
    parts_->app.lab.stop();
    parts_->app.fairness.clear();
  });
  notify(fmt::format("The lab has stopped. {}", std::string(problem)));
}

ExportedFile App::export_file(std::string_view twin_id) {
  AppState& app = parts_->app;
  ExportedFile file;
  attempt(app, [&] {
    const Control pressed = app.ui.controls.declared(twin_id);
    if (pressed.file) {
      file = pressed.file();
    } else if (app.library.current() != nullptr) {
      file = app.library.export_file(app.battle().id());
    }
  });
  parts_->exported = {.name = file.name,
                      .text = file.is_link ? file.text : "",
                      .battles = file.battles,
                      .is_link = file.is_link,
                      .is_letter = file.is_letter};
  return file;
}

void App::delivered(Delivery how) {
  const ExportedFile& file = parts_->exported;
  parts_->app.library.note_exports(file.battles);
  if (file.is_letter) {
    attempt(parts_->app, [&] { note_letter_sent(parts_->app); });
  }
  if (file.is_link && how != Delivery::Downloaded) {
    parts_->app.notice = {.text = link_notice(how, file.text.size())};
    return;
  }
  parts_->app.notice = {.text = how == Delivery::Copied
                                    ? "Copied. Paste the whole of it into a message."
                                    : (how == Delivery::Shared ? "Shared as " : "Exported as ") + file.name};
}

void App::import_file(std::string_view bytes) {
  attempt(parts_->app, [&] { take_file(parts_->app, bytes); });
}

void App::add_photograph(const std::string& id, int width, int height) {
  attempt(parts_->app, [&] {
    if (!take_members_photograph(parts_->app, id, width, height)) {
      take_photograph(parts_->app, id, width, height);
    }
  });
}

void App::edit_text(std::string_view twin_id, std::string_view text) {
  if (const Control field = parts_->app.ui.controls.declared(twin_id); field.edit) {
    attempt(parts_->app, [&] { field.edit(std::string(text)); });
  }
}

void App::storage_changed() {
  parts_->app.own_files.forget();
  parts_->app.previews.clear();
  attempt(parts_->app, [this] {
    parts_->app.library.storage_changed();
    parts_->app.campaigns.storage_changed();
  });
}

void App::visibility_changed(bool visible) { (visible ? recap_on_waking : note_leaving)(parts_->app); }

void App::notify(std::string_view message) { parts_->app.notice = {.text = std::string(message), .error = true}; }

}  // namespace adjutant::ui

// What the page's JavaScript calls: `Program` in shell/js/adjutant_web.d.ts. The page asks for each frame, so nothing
// runs while the players think.

#include <emscripten/bind.h>

#include <utility>

#include "imgui_ui/app.hpp"
#include "web/browser_host.hpp"
#include "web/canvas.hpp"
#include "web/convert.hpp"
#include "web/errors.hpp"

namespace adjutant::web {
namespace {

using emscripten::val;

class Program {
 public:
  explicit Program(val host) : host_(std::move(host), canvas_), app_(host_) {}

  static std::unique_ptr<Program> create(val host) {
    return translating_errors([&] { return std::make_unique<Program>(std::move(host)); });
  }

  void start(const val& link) {
    const auto value = [&](const char* name) { return link[name].as<std::string>(); };
    translating_errors(
        [&] { app_.start({value("scenario"), value("mode"), value("seed"), value("story"), value("players")}); });
  }

  double work() {
    return translating_errors([&] { return app_.work().value_or(-1); });
  }

  void take_lab_part(const std::string& text) {
    translating_errors([&] { app_.take_lab_part(text); });
  }

  void take_lab_battle(const std::string& text) {
    translating_errors([&] { app_.take_lab_battle(text); });
  }

  void lab_failed(const std::string& problem) {
    translating_errors([&] { app_.lab_failed(problem); });
  }

  val frame(const val& input) {
    canvas_.begin_frame();
    ui::PageState state = translating_errors([&] { return app_.frame(input_from_js(input)); });
    if (state.unseen) {
      Canvas::drop_frame();
    } else {
      canvas_.end_frame();
    }

    val result = to_js(state);
    if (state.twins != shown_twins_) {
      result.set("twins", to_js(state.twins));
      shown_twins_ = std::move(state.twins);
    }
    return result;
  }

  val export_file(const std::string& twin_id) {
    return to_js(translating_errors([&] { return app_.export_file(twin_id); }));
  }

  void delivered(const std::string& how) {
    using enum ui::Delivery;
    translating_errors([&] { app_.delivered(how == "share" ? Shared : (how == "copy" ? Copied : Downloaded)); });
  }

  void import_file(const std::string& text) {
    translating_errors([&] { app_.import_file(text); });
  }

  void add_photograph(const std::string& id, int width, int height) {
    translating_errors([&] { app_.add_photograph(id, width, height); });
  }

  void edit_text(const std::string& twin_id, const std::string& text) {
    translating_errors([&] { app_.edit_text(twin_id, text); });
  }

  void storage_changed() {
    translating_errors([&] { app_.storage_changed(); });
  }

  void visibility_changed(bool visible) {
    translating_errors([&] { app_.visibility_changed(visible); });
  }

  void notify(const std::string& message) { app_.notify(message); }

  void release_graphics() { canvas_.release_graphics(); }

 private:
  Canvas canvas_;  // Before app_, which needs the ImGui context.
  BrowserHost host_;
  ui::App app_;
  std::vector<ui::Twin> shown_twins_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(adjutant) {
  emscripten::class_<Program>("Program")
      .constructor(&Program::create)
      .function("start", &Program::start)
      .function("frame", &Program::frame)
      .function("work", &Program::work)
      .function("takeLabPart", &Program::take_lab_part)
      .function("takeLabBattle", &Program::take_lab_battle)
      .function("labFailed", &Program::lab_failed)
      .function("exportFile", &Program::export_file)
      .function("delivered", &Program::delivered)
      .function("importFile", &Program::import_file)
      .function("addPhotograph", &Program::add_photograph)
      .function("editText", &Program::edit_text)
      .function("storageChanged", &Program::storage_changed)
      .function("visibilityChanged", &Program::visibility_changed)
      .function("notify", &Program::notify)
      .function("releaseGraphics", &Program::release_graphics);
}

}  // namespace adjutant::web

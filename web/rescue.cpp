// What the page calls in a fresh copy of the program, when its own has stopped or cannot draw.

#include <emscripten/bind.h>

#include "core/saves/backup.hpp"
#include "web/browser_host.hpp"
#include "web/convert.hpp"
#include "web/errors.hpp"

namespace adjutant::web {
namespace {

emscripten::val back_up(const emscripten::val& store) {
  return to_js(translating_errors(
      [&] { return ui::ExportedFile{std::string(kBackupFileName), write_backup(BrowserStorage(store))}; }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(rescue) { emscripten::function("backUp", &back_up); }

}  // namespace adjutant::web

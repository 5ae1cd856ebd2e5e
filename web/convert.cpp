#include "web/convert.hpp"

#include <utility>

namespace adjutant::web {
namespace {

using emscripten::val;

const char* role_name(ui::Twin::Role role) {
  using enum ui::Twin::Role;
  switch (role) {
    case Button:
      return "button";
    case Radio:
      return "radio";
    case Heading:
      return "heading";
    case Text:
      return "text";
    case Alert:
      return "alert";
    case Photograph:
      return "photograph";
    case ExportButton:
      return "export";
    case ShareButton:
      return "share";
    case CopyButton:
      return "copy";
    case ImportButton:
      return "import";
    case CameraButton:
      return "camera";
    case AlbumButton:
      return "album";
    case TextField:
      return "field";
    case TextArea:
      return "area";
    case CodeArea:
      return "code";
  }
  std::unreachable();
}

val twin_to_js(const ui::Twin& twin) {
  val object = val::object();
  object.set("id", twin.id);
  object.set("role", val(role_name(twin.role)));
  object.set("name", twin.name);
  object.set("value", twin.value);
  object.set("key", twin.key);
  object.set("x", twin.x);
  object.set("y", twin.y);
  object.set("width", twin.width);
  object.set("height", twin.height);
  object.set("answer", twin.answer);
  object.set("checked", twin.checked);
  object.set("disabled", twin.disabled);
  if (twin.role == ui::Twin::Role::Photograph) {
    object.set("wholeTop", twin.whole_top);
    object.set("wholeHeight", twin.whole_height);
  }
  if (twin.role == ui::Twin::Role::CodeArea) {
    object.set("markedLine", twin.marked_line);
    object.set("reveals", twin.reveals);
  }
  return object;
}

}  // namespace

ui::Input input_from_js(const val& input) {
  return {
      .tapped = input["tapped"].as<bool>(),
      .pressed = input["pressed"].as<bool>(),
      .dragging = input["dragging"].as<bool>(),
      .x = input["x"].as<float>(),
      .y = input["y"].as<float>(),
      .drag_x = input["dragX"].as<float>(),
      .drag_y = input["dragY"].as<float>(),
      .stroke = input["stroke"].as<int>(),
      .coasting = input["coasting"].as<bool>(),
      .wheel = input["wheel"].as<float>(),
      .zoom = input["zoom"].as<float>(),
      .zoom_x = input["zoomX"].as<float>(),
      .zoom_y = input["zoomY"].as<float>(),
      .key = input["key"].as<std::string>(),
      .activated = input["activated"].as<std::string>(),
  };
}

val to_js(const ui::PageState& state) {
  val object = val::object();
  object.set("question", state.question);
  object.set("answers", state.answers);
  object.set("busy", state.busy);
  object.set("working", state.working);
  object.set("thought", state.thought_ms);
  object.set("over", state.over);
  object.set("inBattle", state.in_battle);
  object.set("unsaved", state.unsaved);
  object.set("dark", state.dark);
  object.set("animating", state.animating);
  return object;
}

val to_js(const std::vector<ui::Twin>& twins) {
  val array = val::array();
  for (const ui::Twin& twin : twins) array.call<void>("push", twin_to_js(twin));
  return array;
}

val to_js(const ui::ExportedFile& file) {
  val object = val::object();
  object.set("name", file.name);
  object.set("plain", file.plain);
  object.set("isLink", file.is_link);
  // Embind's own conversion would drop the byte-order mark that a spreadsheet needs.
  val keep_mark = val::object();
  keep_mark.set("ignoreBOM", true);
  const val bytes(emscripten::typed_memory_view(file.text.size(), file.text.data()));
  object.set("text", val::global("TextDecoder").new_(val("utf-8"), keep_mark).call<val>("decode", bytes));
  return object;
}

}  // namespace adjutant::web

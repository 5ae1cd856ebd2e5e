#include "imgui_ui/sheets/playing_aids.hpp"

#include "imgui_ui/sheets/setting_rows.hpp"

namespace adjutant::ui {
namespace {

Setting speech_setting(Desk& desk) {
  return {.id = "speech",
          .label = "Speak",
          .values = {"Off", "On"},
          .chosen = desk.settings.speaks() ? 1 : 0,
          .about = "Says each result and question aloud, but never a secret.",
          .key = "s",
          .choose = [&desk](int index) {
            desk.settings.set_speaks(index == 1);
            if (index == 0) {
              desk.host.speak("");
            }
          }};
}

Setting turning_setting(Desk& desk) {
  return {.id = "turn-map",
          .label = "Turn the map",
          .values = {"Off", "On"},
          .chosen = desk.settings.turns_map() ? 1 : 0,
          .about = "In its own turn, each side sees the field from behind its own army.",
          .key = "t",
          .choose = [&desk](int index) {
            desk.settings.set_turns_map(index == 1);
            if (desk.library.current() != nullptr) {
              desk.battle().look_again();
            }
          }};
}

Setting pace_setting(Desk& desk) {
  return {.id = "pace",
          .label = "The computer's pace",
          .values = {"Slow", "Steady", "Fast"},
          .chosen = static_cast<int>(desk.settings.pace()),
          .choose = [&desk](int index) { desk.settings.set_pace(static_cast<Pace>(index)); }};
}

}  // namespace

void add_playing_aids(Desk& desk, Column& column, bool has_map, bool has_computer) {
  const bool can_speak = desk.host.can_speak();
  if (can_speak || has_map || has_computer) {
    column.gap(20);
    column.heading("On this device");
  }
  if (has_computer) {
    add_switch(column, pace_setting(desk));
  }
  if (can_speak) {
    add_switch(column, speech_setting(desk));
  }
  if (has_map) {
    add_switch(column, turning_setting(desk));
  }
}

}  // namespace adjutant::ui

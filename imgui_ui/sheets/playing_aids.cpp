#include "imgui_ui/sheets/playing_aids.hpp"

#include "imgui_ui/sheets/setting_rows.hpp"

namespace adjutant::ui {
namespace {

Setting speech_setting(AppState& app) {
  return {.id = "speech",
          .label = "Speak",
          .values = {"Off", "On"},
          .chosen = app.settings.speaks() ? 1 : 0,
          .about = "Says each result and question aloud, but never a secret.",
          .key = "s",
          .choose = [&app](int index) {
            app.settings.set_speaks(index == 1);
            if (index == 0) {
              app.host.speak("");
            }
          }};
}

Setting turning_setting(AppState& app) {
  return {.id = "turn-map",
          .label = "Turn the map",
          .values = {"Off", "On"},
          .chosen = app.settings.turns_map() ? 1 : 0,
          .about = "In its own turn, each side sees the field from behind its own army.",
          .key = "t",
          .choose = [&app](int index) {
            app.settings.set_turns_map(index == 1);
            if (app.library.current() != nullptr) {
              app.battle().refresh_scene();
            }
          }};
}

Setting sound_setting(AppState& app) {
  return {.id = "sound",
          .label = "Sound",
          .values = {"Off", "On"},
          .chosen = app.settings.sounds() ? 1 : 0,
          .about = "Drum, musketry, guns and bugle.",
          .choose = [&app](int index) {
            app.settings.set_sounds(index == 1);
            if (index == 1) {
              app.host.play(Sound::Drum);
            }
          }};
}

Setting counters_setting(AppState& app) {
  return {.id = "counters",
          .label = "Counters",
          .values = {"Off", "On"},
          .chosen = app.settings.counters_only() ? 1 : 0,
          .about = "Plain counters on the map, in place of figures.",
          .choose = [&app](int index) { app.settings.set_counters_only(index == 1); }};
}

Setting pace_setting(AppState& app) {
  return {.id = "pace",
          .label = "The computer's pace",
          .values = {"Slow", "Steady", "Fast"},
          .chosen = static_cast<int>(app.settings.pace()),
          .choose = [&app](int index) { app.settings.set_pace(static_cast<Pace>(index)); }};
}

}  // namespace

void add_playing_aids(AppState& app, Column& column, bool has_map, bool has_computer) {
  column.gap(20);
  column.heading("On this device");
  if (has_computer) {
    add_switch(column, pace_setting(app));
  }
  add_switch(column, sound_setting(app));
  if (app.host.can_speak()) {
    add_switch(column, speech_setting(app));
  }
  if (has_map) {
    add_switch(column, turning_setting(app));
    add_switch(column, counters_setting(app));
  }
}

}  // namespace adjutant::ui

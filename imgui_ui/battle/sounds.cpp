#include "imgui_ui/battle/sounds.hpp"

#include "imgui_ui/battle/motions.hpp"
#include "imgui_ui/games/kits.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

std::optional<Sound> sound_of(const Scene& scene, const Motion& motion) {
  if (motion.piece == kNone || (motion.kind != Motion::Kind::Fire && motion.kind != Motion::Kind::Melee)) {
    return std::nullopt;
  }
  const Kit kit = kit_of(at(scene.pieces, motion.piece).pictogram, era_of(scene.pieces));
  if (kit.body == Kit::Body::Gun || kit.body == Kit::Body::Tank) {
    return Sound::Guns;
  }
  if (motion.kind == Motion::Kind::Melee) {
    return kit.body == Kit::Body::Horse ? Sound::Charge : Sound::DrumRoll;
  }
  return makes_smoke(kit) ? Sound::Musketry : Sound::Arrows;
}

}  // namespace

void sound_what_is_new(AppState& app) {
  const Scene& scene = app.scene();
  const bool new_turn = std::exchange(app.view.sounded_turn, scene.turn) < scene.turn;
  if (!app.settings.sounds() || !app.battle().just_answered()) {
    return;
  }
  std::set<Sound> sounds;
  for (const Motion& motion : scene.motions) {
    if (const std::optional<Sound> sound = sound_of(scene, motion)) {
      sounds.insert(*sound);
    }
  }
  if (scene.over) {
    sounds.erase(Sound::Charge);
    sounds.insert(Sound::Victory);
  } else if (sounds.empty() && (new_turn || !scene.thrown.empty()) && !scene.tiles) {
    sounds.insert(new_turn ? Sound::Drum : Sound::DrumRoll);
  }
  for (const Sound sound : sounds) {
    app.host.play(sound);
  }
}

}  // namespace adjutant::ui

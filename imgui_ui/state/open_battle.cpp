#include "imgui_ui/state/open_battle.hpp"

#include <utility>

#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {

OpenBattle::OpenBattle(Shelf& shelf, const Host& host, std::string id, NamedBattle named)
    : shelf_(shelf), host_(host), id_(std::move(id)), named_(std::move(named)), scene_(named_.battle->scene()) {}

const SceneMap* OpenBattle::map_in_play() const {
  const std::optional<SceneMap>& map = info().map;
  return info().options.mode == Mode::Map && map ? &*map : nullptr;
}

bool OpenBattle::plays_from_top(int seat) const {
  return map_in_play() != nullptr && seat != kNone && at(scene_.sides, at(scene_.seats, seat).side).at_top;
}

void OpenBattle::choose(int choice) {
  const bool answered = named_.battle->choose(choice);
  refresh(answered);
  just_answered_ = answered;
}

void OpenBattle::back() { refresh(named_.battle->back()); }

void OpenBattle::lift_cover() {
  named_.battle->lift_cover();
  refresh(false);
}

void OpenBattle::undo() {
  named_.battle->undo();
  refresh(true);
}

void OpenBattle::set_strength(int piece, int strength) {
  named_.battle->set_strength(piece, strength);
  refresh(true);
}

void OpenBattle::rename(const std::string& name) {
  named_.name = name;
  save();
}

void OpenBattle::save() {
  save_result_ = SaveResult::Refused;  // It stays so if saving throws.
  save_result_ = shelf_.save(id_, named_, host_.now());
}

void OpenBattle::save_as_copy(const std::string& id, const std::string& name) {
  id_ = id;
  rename(name);
}

void OpenBattle::check_other_tabs() {
  if (shelf_.changed_elsewhere(id_)) {
    save_result_ = SaveResult::ChangedElsewhere;
  }
}

void OpenBattle::refresh(bool needs_saving) {
  scene_ = named_.battle->scene();
  ++revision_;
  just_answered_ = false;
  if (needs_saving) {
    save();
  }
}

}  // namespace adjutant::ui

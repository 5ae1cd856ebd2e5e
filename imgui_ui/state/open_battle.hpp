#pragma once

#include <string>

#include "core/saves/shelf.hpp"
#include "imgui_ui/host.hpp"

namespace adjutant::ui {

/// The battle on screen. Every change goes through here, so that its scene is fresh and it is always saved.
class OpenBattle {
 public:
  OpenBattle(Shelf& shelf, const Host& host, std::string id, NamedBattle named);

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const std::string& name() const { return named_.name; }
  [[nodiscard]] const Battle& battle() const { return *named_.battle; }
  [[nodiscard]] const BattleInfo& info() const { return battle().info(); }
  [[nodiscard]] const Scene& scene() const { return scene_; }
  /// Null at a table, where a map is only for setting out the figures.
  [[nodiscard]] const SceneMap* map_in_play() const;
  /// The seat's baseline is the top of the map in play.
  [[nodiscard]] bool plays_from_top(int seat) const;
  /// Rises with every change of scene.
  [[nodiscard]] int revision() const { return revision_; }
  /// The last change was an answer, so the scene's motions are new.
  [[nodiscard]] bool just_answered() const { return just_answered_; }
  [[nodiscard]] SaveResult save_result() const { return save_result_; }

  void choose(int choice);
  void back();
  void lift_cover();
  void undo();
  void set_strength(int piece, int strength);
  void rename(const std::string& name);

  void save();
  /// Carries on under a new id, leaving the stored battle to the tab that changed it.
  void save_as_copy(const std::string& id, const std::string& name);
  void check_other_tabs();

 private:
  void refresh(bool needs_saving);

  Shelf& shelf_;
  const Host& host_;
  std::string id_;
  NamedBattle named_;
  Scene scene_;
  int revision_ = 0;
  bool just_answered_ = false;
  SaveResult save_result_ = SaveResult::Saved;
};

}  // namespace adjutant::ui

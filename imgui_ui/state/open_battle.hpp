#pragma once

#include <optional>
#include <string>

#include "core/engine/apart/play_apart.hpp"
#include "core/features/teaching/guide.hpp"
#include "core/features/teaching/handbook.hpp"
#include "core/saves/shelf.hpp"
#include "core/scene/scene.hpp"
#include "imgui_ui/host.hpp"
#include "imgui_ui/state/settings.hpp"
#include "imgui_ui/state/words.hpp"

namespace adjutant::ui {

/// The battle on screen. Every change goes through here, so that its scene is fresh and it is always saved.
class OpenBattle {
 public:
  OpenBattle(Shelf& shelf, const Host& host, const Settings& settings, std::string id, NamedBattle named);

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const std::string& name() const { return named_.name; }
  [[nodiscard]] const NamedBattle& named() const { return named_; }
  /// Those at this device, in a battle that format 1 began by file. Otherwise none.
  [[nodiscard]] const std::vector<int>& seats() const { return named_.seats; }
  [[nodiscard]] const Battle& battle() const { return *named_.battle; }
  /// Null unless it is played apart.
  [[nodiscard]] const PlayApart* apart() const { return battle().apart(); }
  [[nodiscard]] const BattleInfo& info() const { return battle().info(); }
  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const std::string& word(std::string_view key) const { return word_of(info(), key); }
  [[nodiscard]] const Notebook& notebook() const { return named_.notebook; }
  /// Empty unless it is a guided battle.
  [[nodiscard]] const std::optional<teaching::Guide>& guide() const { return guide_; }
  /// For the rules now in force.
  [[nodiscard]] const teaching::Handbook& handbook() const;
  /// None in story mode.
  [[nodiscard]] const std::vector<Forecast>& forecasts() const { return forecasts_; }
  /// Null at a table, where a map is only for setting out the figures.
  [[nodiscard]] const SceneMap* map_in_play() const;
  /// The map in play is seen from the far side, and the scene's baselines and facings are turned with it.
  [[nodiscard]] bool turned() const { return turned_map_.has_value(); }
  /// The seat's baseline is the top of the map in play.
  [[nodiscard]] bool plays_from_top(int seat) const;
  /// Rises with every change of scene.
  [[nodiscard]] int revision() const { return revision_; }
  /// The last change was an answer, so the scene's motions are new.
  [[nodiscard]] bool just_answered() const { return just_answered_; }
  /// One menu of corrections has opened another, so back() does not end the correcting.
  [[nodiscard]] bool in_further_menu() const { return scene_.correcting && further_menus_ > 0; }
  [[nodiscard]] SaveResult save_result() const { return save_result_; }

  void choose(int choice);
  void back();
  void lift_cover();
  void take_seats(const std::vector<int>& seats);
  void stand_in();
  /// Only if it is played apart.
  void change_apart(const std::function<void(Battle&)>& change);
  void change_draft(const std::function<void(LetterDraft&)>& change);
  /// Shows the others' last letters a step at a time, until they end or anything else is done.
  void watch();
  void watch_next();
  void stop_watching() { refresh(false); }
  void ask_for_hint();
  /// A guide always has a hint to point with. These leave the last answer's motions playing.
  [[nodiscard]] bool guide_needs_hint() const {
    return guide_ && scene_.can_hint && !scene_.hint && !scene_.hint_pending;
  }
  void begin_guides_hint();
  void show_hint();
  bool think() { return named_.battle->think(); }
  void play_computer();
  void undo();
  void revise(const Node& changes, const std::string& remark);
  void hand_over(int seat, Player player);
  void make_roll(int roll, int men);
  void begin_correction(const std::optional<Correction>& subject = {});
  /// Closes every menu of corrections.
  void end_correction();
  /// After a change to Settings::turns_map.
  void refresh_scene() { refresh(false); }
  /// If `change` throws, nothing has changed.
  void change_notebook(const std::function<void(Notebook&)>& change);
  void rename(const std::string& name);

  void save();
  /// Carries on under a new id, leaving the stored battle to the tab that changed it.
  void save_as_copy(const std::string& id, const std::string& name);
  void check_other_tabs();

 private:
  void refresh(bool needs_saving);
  void show(Scene scene);

  Shelf& shelf_;
  const Host& host_;
  const Settings& settings_;
  std::string id_;
  NamedBattle named_;
  std::optional<teaching::Guide> guide_;
  mutable std::optional<teaching::Handbook> handbook_;
  Scene scene_;
  std::vector<Scene> to_watch_;  ///< The last comes next.
  std::vector<Forecast> forecasts_;
  std::optional<SceneMap> turned_map_;
  int further_menus_ = 0;
  int revision_ = 0;
  bool just_answered_ = false;
  SaveResult save_result_ = SaveResult::Saved;
};

}  // namespace adjutant::ui

#pragma once

// All that lasts from one frame to the next. Screens read it while drawing, and change it only in actions.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "imgui_ui/state/sheet.hpp"

#include "imgui_ui/kit/ui.hpp"
#include "imgui_ui/state/campaigns.hpp"
#include "imgui_ui/state/editor.hpp"
#include "imgui_ui/state/lab_state.hpp"
#include "imgui_ui/state/library.hpp"
#include "imgui_ui/state/new_battle_state.hpp"
#include "imgui_ui/state/plan_editor.hpp"
#include "imgui_ui/state/quick_combat_state.hpp"

namespace adjutant::ui {

/// A message across the top of the screen.
struct Notice {
  std::string text;
  bool error = false;
};

/// The reply to a tap on the map that answered nothing.
struct Inspection {
  int cell = kNone;
  Refusal refusal;
};

struct Camera {
  float zoom = 1;        ///< 1 fits the whole map.
  Vec pan;               ///< From the middle of the map, in hexes.
  bool by_hand = false;  ///< The player has chosen the zoom.
};

/// The map as drawn, which takes a moment to reach where the camera has gone.
struct Glide {
  struct Placing {
    Vec origin;
    float scale = 0;  ///< 0 for none, from which it jumps.
  };

  Placing from;
  Placing to;
  double began = 0;
};

/// The battle as it stood when it was last spoken of.
struct LastSpoken {
  int revision = kNone;
  int answers = 0;
  int reports = 0;  ///< In the whole log.
  std::vector<std::string> news;
  std::string question;
};

struct ComputerView {
  bool paused = false;
  int revision = kNone;  ///< Of the scene that `due_ms` is for.
  double due_ms = 0;     ///< The soonest that it may answer.
  double thought_ms = 0;
};

/// Texts with the counters of the units that they name, kept until a name changes.
struct MarkedTexts {
  std::vector<std::string> names;
  PhraseFinder finder;
  std::array<std::map<std::string, std::string, std::less<>>, 2> texts;  ///< Without and with their terms underlined.
};

/// How the open battle is being looked at.
struct BattleView {
  Camera camera;
  Glide glide;
  Rect window;             ///< Of the map, as drawn last.
  std::vector<int> fight;  ///< The cells of the last one.
  int suggested_cell = kNone;
  std::optional<Inspection> inspection;
  int revision = kNone;   ///< Of the scene drawn last.
  double changed_at = 0;  ///< When that scene first showed.
  bool turned = false;    ///< The map, as drawn last.
  std::string announcement;
  int announced_at = kNone;  ///< The count of answers for which it stays across the screen.
  MarkedTexts marked;
  int sounded_turn = kNone;
  LastSpoken last_spoken;
  ComputerView computer;
  std::optional<std::int64_t> hidden_at;  ///< While the page is out of sight.
};

/// A scenario as it starts, for its picture on the first screen.
struct Preview {
  BattleInfo info;
  Scene scene;
};

struct Result;

struct RemovedMember {
  std::string army;
  collection::Member member;
  int place = 0;
};

struct AppState {
  explicit AppState(Host& page)
      : host(page),
        ui(page),
        settings(page.storage()),
        library(page, settings),
        campaigns(page, settings, library),
        lab(page),
        fairness(page),
        own_files(page.storage()) {}

  Host& host;
  Ui ui;
  Settings settings;
  Library library;
  Campaigns campaigns;
  LabState lab;
  LabState fairness;  ///< For the editor. It has the same workers, so only one of the two runs.
  workshop::OwnFileStore own_files;
  std::unique_ptr<Editor> editor;           ///< In front of whatever else is open.
  std::unique_ptr<PlanEditor> plan_editor;  ///< The same for a campaign.
  std::unique_ptr<Sheet> sheet;
  int sheets_opened = 0;
  bool just_imported = false;      ///< The battle that is being opened came in a file.
  std::shared_ptr<Result> result;  ///< The assessor's screen, in front of the open battle.
  Notice notice;
  Notice notice_on_opening;  ///< For the battle that is being opened.
  BattleView view;
  std::string game_shown;  ///< Whose scenarios the first screen lists; empty for the first game.
  std::map<std::string, Preview> previews;
  QuickCombatState quick;
  NewBattleState new_battle;
  Preview new_preview;
  QuickCombatState trial;                        ///< Beside the editor.
  std::vector<workshop::OwnFile> deleted_files;  ///< In this visit, so that each can be put back.
  std::vector<campaign::StoredPlan> deleted_plans;
  std::map<std::string, collection::Army> deleted_armies;
  std::vector<RemovedMember> removed_members;
  std::string unfinished_list;    ///< Typed for My armies or a campaign, and kept if its sheet is closed.
  bool knows_of_erasure = false;  ///< The warning that this browser erases its storage has been dismissed.

  /// Only while a battle is open.
  [[nodiscard]] OpenBattle& battle() { return *library.current(); }
  [[nodiscard]] const Scene& scene() { return battle().scene(); }

  template <class Kind>
  [[nodiscard]] bool shows_sheet() const {
    return dynamic_cast<const SheetOf<Kind>*>(sheet.get()) != nullptr;
  }
  /// Null unless one of that kind is open.
  template <class Kind>
  [[nodiscard]] const Kind* sheet_shown() const {
    return shows_sheet<Kind>() ? &static_cast<const SheetOf<Kind>&>(*sheet).fields() : nullptr;
  }

  template <class Kind>
  void open_sheet(Kind opened) {
    close_sheet();
    sheet = std::make_unique<SheetOf<Kind>>(std::move(opened));
    ++sheets_opened;
  }
  void close_sheet() {
    if (sheet) {
      ui.controls.cover_all();  // They refer to its fields.
      sheet.reset();
    }
  }

  template <class Kind>
  [[nodiscard]] Action opener(Kind opened) {
    return [this, opened = std::move(opened)] { open_sheet(opened); };
  }
  [[nodiscard]] Action closer() {
    return [this] { close_sheet(); };
  }
};

}  // namespace adjutant::ui

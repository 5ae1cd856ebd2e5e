#pragma once

#include "core/features/campaign/service.hpp"
#include "core/features/campaign/store.hpp"
#include "core/features/campaign/typed_result.hpp"
#include "core/features/campaign/words.hpp"
#include "imgui_ui/kit/geometry.hpp"
#include "imgui_ui/state/library.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {

struct MapLook {
  float zoom = 1;
  Vec pan;  ///< In pixels.
};

/// The campaign on screen, and what its present viewer may see of it.
struct OpenCampaign {
  std::string id;
  campaign::NamedCampaign named;
  std::string stored;  ///< What this tab last read or wrote.
  bool saved = true;
  int holder = kNone;  ///< Of two people, the one who has taken the device.
  int viewer = kNobody;
  campaign::State known;
  campaign::Picture picture;
  campaign::Question question;
  std::optional<campaign::Campaign::Undo> undo;
  int revision = 0;
  MapLook look;
  campaign::TypedResult typed;

  [[nodiscard]] const campaign::Campaign& campaign() const { return named.campaign; }
  [[nodiscard]] const campaign::Setting& setting() const { return named.campaign.setting(); }
  [[nodiscard]] campaign::Situation seen() const { return {setting(), known}; }
  [[nodiscard]] bool covered() const { return viewer == kNobody && question.side != kNone; }
};

/// The player's campaigns, and the one that is open. Whatever throws here has changed nothing, but for a failure
/// to write My armies, whose records the next change brings up to date.
class Campaigns {
 public:
  struct Deleted {
    std::string id;
    std::string name;
    std::string text;
    std::string battle;  ///< The id of the one that went with it.
  };

  Campaigns(Host& host, Settings& settings, Library& library)
      : host_(host), settings_(settings), library_(library), store_(host.storage()) {}

  [[nodiscard]] campaign::Store& store() { return store_; }
  /// Null if none is open.
  [[nodiscard]] OpenCampaign* current() { return current_.get(); }
  [[nodiscard]] int openings() const { return openings_; }

  /// In the place of the one that has this id, or else beside the others.
  void add(campaign::CampaignFile file, const std::string& id = {});
  void open(const std::string& id);
  void resume();
  void close();
  /// A battle that it no longer waits for is deleted, unless its result was taken.
  void change(const std::function<void(campaign::NamedCampaign&)>& edit);
  void take_device();
  void storage_changed();

  /// The stored battle that the open campaign waits for: of several versions, the last played. Empty if it has not been
  /// begun.
  [[nodiscard]] std::string begun_battle();
  /// The id of the campaign that waits for the open battle, or nothing.
  [[nodiscard]] std::string waiting_for_open_battle();
  void begin_battle(const Options& options);
  /// Goes from the open battle to its campaign, with or without its result as it stands.
  void leave_battle(bool with_result);

  ExportedFile export_file();
  /// Each can be restored until the page is left.
  [[nodiscard]] const std::vector<Deleted>& deleted() const { return deleted_; }
  void discard(const std::string& id);
  void restore(const std::string& id);

 private:
  [[nodiscard]] std::string battle_with(const std::optional<campaign::BattleKey>& key);
  void show(std::string id, campaign::NamedCampaign named);
  void save(const std::string& text);
  void refresh();

  Host& host_;
  Settings& settings_;
  Library& library_;
  campaign::Store store_;
  std::unique_ptr<OpenCampaign> current_;
  std::vector<Deleted> deleted_;
  int openings_ = 0;
};

}  // namespace adjutant::ui

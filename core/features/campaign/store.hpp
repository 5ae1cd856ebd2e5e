#pragma once

#include "core/features/campaign/campaign_file.hpp"
#include "core/saves/backup.hpp"

namespace adjutant::campaign {

struct StoredCampaign {
  std::string id;
  std::string name;
  std::string standing;              ///< Or what is wrong with it.
  std::optional<Campaign> campaign;  ///< Empty if it is damaged.
  std::optional<BattleKey> awaited;
};

struct StoredPlan {
  std::string id;
  Plan plan;
};

/// How one that arrives stands to those that are here.
struct Likeness {
  enum class Kind : std::uint8_t { New, Conflicts, Continues, Known };

  Kind kind = Kind::New;
  std::string id;
  std::string name;
};

/// Campaigns under way, and the players' own plans. Each is one value, so a write leaves the old or the new.
class Store {
 public:
  explicit Store(Storage& storage) : storage_(storage) {}

  /// Unfinished first, and then by name. Good until the next change.
  const std::vector<StoredCampaign>& campaigns();
  /// Null if there is none.
  const StoredCampaign* find(const std::string& id);
  const StoredCampaign* awaiting(const BattleKey& key);
  Likeness likeness_of(const Campaign& arriving);
  std::string unused_name(const std::string& name);
  [[nodiscard]] std::string new_id(std::uint32_t random) const;
  /// As it is stored, to tell whether another tab has written. Empty if there is none.
  [[nodiscard]] std::string stored_text(const std::string& id) const;
  /// Of what text_to_store or stored_text gave. False when storage is full or blocked.
  [[nodiscard]] bool save(const std::string& id, const std::string& text);
  void erase(const std::string& id);

  /// By title. One that is damaged is left in storage, and out of this.
  const std::vector<StoredPlan>& plans();
  [[nodiscard]] bool save_plan(const std::string& id, const Plan& plan);
  void erase_plan(const std::string& id);

  /// After another tab has written.
  void forget();
  /// The names of campaigns here that the backup has played on from.
  std::vector<std::string> continued_in(Store& backup);
  /// As restore_backup does for battles.
  void restore_from(Store& backup, std::uint32_t random, bool carry_on, Restored& restored);

 private:
  Storage& storage_;
  std::optional<std::vector<StoredCampaign>> campaigns_;
  std::optional<std::vector<StoredPlan>> plans_;
};

/// Throws InputError for a campaign that could not be opened again, so that it never takes the place of one that can.
std::string text_to_store(const NamedCampaign& named);
/// "Day 3 of 7 · Rain · A battle at Fuentes"
std::string standing_of(const Campaign& campaign);

}  // namespace adjutant::campaign

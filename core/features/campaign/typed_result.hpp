#pragma once

#include <map>
#include <optional>

#include "core/features/campaign/answer.hpp"
#include "core/saves/storage.hpp"

namespace adjutant::campaign {

/// What has been typed so far of a battle that was fought by other rules.
struct TypedResult {
  std::uint32_t seed = 0;           ///< The battle's.
  std::map<int, std::string> lost;  ///< By regiment.
  std::optional<int> winner;
  std::vector<int> commanders_lost;
  std::string story;

  /// What keep() stored for the battle that is waiting, or else a blank one.
  static TypedResult kept_in(const Storage& storage, const Situation& now);
  /// Counting casualties takes long enough for a tablet to drop the page. The last one typed is kept.
  void keep(Storage& storage) const;
  /// Throws InputError.
  [[nodiscard]] Outcome outcome(const Situation& now) const;

  bool operator==(const TypedResult&) const = default;
};

/// A loss as it is typed: "120", "1,200", "25%" or "all". Nothing is 0. Throws InputError, naming the regiment.
int men_lost(std::string_view typed, int of, const std::string& regiment);

}  // namespace adjutant::campaign

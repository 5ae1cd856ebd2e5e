#pragma once

#include "core/features/workshop/draft.hpp"
#include "core/saves/storage.hpp"

namespace adjutant::workshop {

struct OwnScenario {
  ScenarioInfo info;  ///< Under an id that begins with its file's.
  std::string toml;
};

/// One of the players' own scenarios, sets of house rules or rulebooks.
struct OwnFile {
  std::string id;
  DraftKind kind = DraftKind::Scenario;
  std::string game;  ///< Empty if it is damaged.
  std::string title;
  std::string toml;
  std::string problem;                   ///< Why it cannot be played yet.
  std::optional<ScenarioInfo> scenario;  ///< For one that can, under this file's id.

  std::string changes;  ///< A scenario's first few changes to the rules, in words.

  // Of a rulebook.
  std::string about;
  std::vector<OwnScenario> scenarios;

  [[nodiscard]] Draft draft() const { return kind == DraftKind::Rulebook ? Draft::of_rulebook(toml) : Draft(toml); }
  /// False too for a set that has a problem.
  [[nodiscard]] bool is_house_rules_for(const std::string& wanted) const {
    return kind == DraftKind::HouseRules && game == wanted && problem.empty();
  }
};

/// Keeps the players' own files. Each is one value in storage, so a write leaves either the old or the new.
class OwnFileStore {
 public:
  explicit OwnFileStore(Storage& storage) : storage_(storage) {}

  /// By title. Good until the next change.
  const std::vector<OwnFile>& files();
  [[nodiscard]] std::string new_id(std::uint32_t random) const;
  /// Empty if there is none that can be read.
  [[nodiscard]] std::string text_of(const std::string& id) const;
  /// Under a title that no other has: house rules take their next version.
  Draft copy_of(const std::string& toml);

  /// A file that has been imported, under a title that no different file has.
  Draft revision_of(const Draft& arriving);
  /// False when storage is full or blocked.
  [[nodiscard]] bool save(const std::string& id, const std::string& toml);
  void erase(const std::string& id);
  /// After another tab has written.
  void forget() { files_.reset(); }

 private:
  /// A rulebook's text is kept as it is, but for its title. With `or_same`, it may be one that is here already.
  Draft renamed(const std::string& text, const std::string& ending, bool or_same);

  Storage& storage_;
  std::optional<std::vector<OwnFile>> files_;
};

}  // namespace adjutant::workshop

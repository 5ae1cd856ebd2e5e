#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/features/apart/arrival.hpp"
#include "core/features/collection/collection.hpp"
#include "core/saves/backup.hpp"
#include "core/saves/kinship.hpp"
#include "imgui_ui/app.hpp"
#include "imgui_ui/state/open_battle.hpp"
#include "imgui_ui/state/settings.hpp"

namespace adjutant::ui {

/// Its file goes to the enemy, who is at another device.
inline bool is_letter(const NamedBattle& named) {
  return (!named.seats.empty() || named.battle->apart() != nullptr) && !named.battle->public_scene().over;
}

/// The player's battles, and the one that is open. Whatever throws here has changed nothing.
class Library {
 public:
  Library(Host& host, Settings& settings)
      : host_(host), settings_(settings), shelf_(host.storage()), collection_(host.storage()) {}

  /// Null on the first screen.
  [[nodiscard]] OpenBattle* current() { return current_.get(); }
  /// Rises whenever a battle is opened or closed.
  [[nodiscard]] int openings() const { return openings_; }
  [[nodiscard]] const std::vector<ShelfEntry>& entries();
  /// My armies, whose photographs are kept and backed up with the battles'.
  [[nodiscard]] collection::Collection& collection() { return collection_; }

  /// Each of these adds a battle beside the others. An empty name means the scenario's title.
  void start(std::string_view scenario_toml, const Options& options, const std::string& name = {});
  /// A sequel or a branch of the open battle, in which this device has the same seats.
  void add_following(NamedBattle named);
  void add(NamedBattle named);

  [[nodiscard]] Keyring keyring() const { return Keyring(host_.storage()); }
  /// The secret that takes seats.
  std::string own_secret();
  /// Another device's, whose seats become this one's.
  void add_secret(const std::string& secret);
  [[nodiscard]] std::string nonce() const;
  /// The stored battle that its players know by this id. Empty if there is none.
  [[nodiscard]] std::string id_of_apart(const std::string& battle);
  [[nodiscard]] NamedBattle peek(const std::string& id) const { return shelf_.peek(id); }
  [[nodiscard]] apart::Arrival receive(apart::Delivery delivery);
  /// Stores a battle that is played apart, in the place of any other state of it, and opens it.
  void keep_apart(NamedBattle named);
  /// Signs the open battle's letter, if that is due.
  ExportedFile export_link();

  [[nodiscard]] Kin kin_of(const Battle& arriving);
  /// Puts a battle in the place of the stored one that it continues.
  void carry_on(const std::string& id, NamedBattle& later);

  /// Gives a stored battle the remarks that it lacks, and opens it.
  void open_with_notes(const std::string& id, const Notebook& notebook);
  void open(const std::string& id);
  /// Reopens the battle that was on screen when the page was left, if it is still there.
  void resume();
  void close();
  void keep_current_as_copy();

  /// A letter leaves the notebook at home, since a remark may give a plan away.
  ExportedFile export_file(const std::string& id, bool with_photographs = false);
  ExportedFile back_up();
  void note_exports(const std::vector<std::string>& ids);
  Restored restore_from(MemoryStorage& backup, bool carry_on);
  void rename(const std::string& id, const std::string& name);
  /// Each can be restored until the page is left.
  [[nodiscard]] const std::vector<ShelfEntry>& discarded() const { return discarded_; }
  void discard(const std::string& id);
  void restore(const std::string& id);
  void storage_changed();
  /// Tells the page which photographs are in use.
  void keep_photographs();

 private:
  [[nodiscard]] bool is_current(const std::string& id) const { return current_ && current_->id() == id; }
  [[nodiscard]] std::string blocks_for(const std::vector<std::string>& photographs) const;
  void seal_open_letter();
  void keep(std::string id, NamedBattle named);
  void show(std::unique_ptr<OpenBattle> battle);

  Host& host_;
  Settings& settings_;
  Shelf shelf_;
  collection::Collection collection_;
  std::unique_ptr<OpenBattle> current_;
  std::optional<std::vector<ShelfEntry>> entries_;
  std::vector<ShelfEntry> discarded_;
  int openings_ = 0;
};

}  // namespace adjutant::ui

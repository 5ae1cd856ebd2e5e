#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/saves/save_file.hpp"
#include "core/saves/storage.hpp"

namespace adjutant {

/// A line in the list of saved battles. Times are seconds since 1970.
struct ShelfEntry {
  std::string id;
  std::string name;
  std::string title;     ///< The scenario's.
  std::string standing;  ///< "Turn 4 · French 1, British 2", or the verdict.
  Mode mode = Mode::Map;
  std::string apart;  ///< Its id among its players, if they are apart.
  std::string due;    ///< Then: "Your move".
  bool ours = false;  ///< It is this device that must move or send.
  bool over = false;
  bool one_way = false;  ///< Its game has no choice of map or table.
  bool damaged = false;  ///< Only id, name and standing are set, and open() says what is wrong.
  std::uint32_t seed = 0;
  std::uint32_t meeting = 0;  ///< As in BattleInfo.
  std::int64_t saved_at = 0;
  std::int64_t exported_at = 0;  ///< 0 for never.
};

/// With no id.
ShelfEntry summary_of(const NamedBattle& named, std::int64_t now);

enum class SaveResult : std::uint8_t {
  Saved,
  Refused,           ///< Storage is full or blocked. The last good save stays.
  ChangedElsewhere,  ///< Another tab has written this battle since it was opened here. Nothing was written.
};

/// The battles kept in storage. Finished turns are written once, under keys of their own, and a small head record
/// last, so a save costs the same in any turn and whatever is stored is whole.
class Shelf {
 public:
  explicit Shelf(Storage& storage) : storage_(storage) {}

  /// Last played first.
  [[nodiscard]] std::vector<ShelfEntry> list() const;
  /// An id that no stored battle has.
  [[nodiscard]] std::string new_id(std::uint32_t random) const;
  /// The name itself, or "name (2)" and so on when it is taken.
  [[nodiscard]] std::string unused_name(const std::string& name) const;

  /// Throws InputError. Later saves under this id must be of the battle returned.
  NamedBattle open(const std::string& id);
  /// The same, only to look at it.
  [[nodiscard]] NamedBattle peek(const std::string& id) const { return Shelf(storage_).open(id); }
  /// Also the way to add a battle, under a new_id(), and to rename one.
  SaveResult save(const std::string& id, const NamedBattle& named, std::int64_t now);
  /// After open(), so that the next save may be of a state that does not continue that one.
  void forget_turns(const std::string& id);
  /// Adds to a stored battle the remarks that it lacks. It keeps its date. Throws InputError.
  SaveResult add_notes(const std::string& id, const Notebook& notebook);
  [[nodiscard]] bool changed_elsewhere(const std::string& id) const;
  void note_export(const std::string& id, std::int64_t now);

  /// Takes a battle off the list. It can be restored for as long as this shelf lasts.
  void discard(const std::string& id);
  /// False if there is no room for it, or it is gone.
  bool restore(const std::string& id);
  /// Frees the room of discarded battles, by moving them from storage to memory.
  void empty_bin();

 private:
  struct StoredChapter {
    int stamp = 0;
    std::string key;
  };
  /// What this tab last read or wrote of one battle.
  struct Known {
    std::string head;
    std::vector<StoredChapter> chapters;
    Notebook notebook;
    std::string notebook_key;
  };

  void hold_in_memory(const std::string& id);

  Storage& storage_;
  std::map<std::string, Known> known_;
  std::map<std::string, std::map<std::string, std::string>> held_;  ///< Discarded battles' keys and values.
};

/// The ids of those in every stored notebook, with or without deleted battles'. One that is damaged has none.
std::vector<std::string> stored_photographs(const Storage& storage, bool with_deleted);

/// Whether a stored key belongs to a battle that is kept only so that its deletion can be undone.
bool is_of_deleted_battle(const Storage& storage, const std::string& key);

}  // namespace adjutant

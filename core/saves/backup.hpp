#pragma once

// Everything in storage, as one file.

#include <cstdint>

#include "core/saves/memory_storage.hpp"

namespace adjutant {

inline constexpr std::string_view kBackupFileName = "Adjutant-backup.adjutant.txt";

/// It copies what is stored without opening it, so it works whatever is wrong with a battle.
std::string write_backup(const Storage& storage);
/// The form that the page writes when the program will not start: the same contents, with no envelope round them.
bool is_plain_backup(std::string_view text);
/// Throws InputError.
MemoryStorage read_backup(std::string_view text);

struct BackupContents {
  std::vector<std::string> battles;  ///< Their names.
  std::vector<std::string> further;  ///< The names of battles here that it has played on from.
  int own_files = 0;                 ///< Scenarios and sets of house rules.
};

BackupContents contents_of(MemoryStorage& backup, Storage& storage);

/// Counts of battles and own files together.
struct Restored {
  int added = 0;
  int carried_on = 0;
  int already_here = 0;
  int unreadable = 0;
  int no_room = 0;
};

/// Adds what `storage` lacks. It changes nothing that is there, except that with `carry_on` a battle that the backup
/// has played on from is brought up to date. `random` picks the new ids.
Restored restore_backup(MemoryStorage& backup, Storage& storage, std::uint32_t random, bool carry_on = false);

}  // namespace adjutant

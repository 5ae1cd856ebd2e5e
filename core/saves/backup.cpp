#include "core/saves/backup.hpp"

#include <algorithm>
#include <set>

#include "core/engine/text.hpp"
#include "core/saves/json_archive.hpp"
#include "core/saves/kinship.hpp"

namespace adjutant {
namespace {

constexpr std::string_view kOwnFiles = "workshop/";
constexpr std::string_view kSettings = "settings/";
constexpr std::size_t kMaxKeys = 50'000;
constexpr std::size_t kMaxValueBytes = 8U << 20U;
constexpr std::uint64_t kMaxUnpackedBytes = 128U << 20U;

struct Item {
  std::string key;
  std::string value;
};

void items_field(Archive& archive, std::vector<Item>& items) {
  archive.records("backup", items, kMaxKeys, [&](Item& item) {
    archive.text("key", item.key);
    archive.text("value", item.value, kMaxValueBytes);
  });
}

/// The ids of those in the backup that are here already, as they were or played on. A battle here stands for one at
/// most, and first for its exact copy: two states of one battle may have been kept on purpose.
std::set<std::string> already_here(const Shelf& from, const Shelf& shelf) {
  std::set<std::string> found;
  std::vector<ShelfEntry> unmatched = shelf.list();
  for (const Kinship least : {Kinship::Same, Kinship::Behind}) {
    for (const ShelfEntry& entry : from.list()) {
      if (found.contains(entry.id) || !std::ranges::contains(unmatched, entry.seed, &ShelfEntry::seed)) continue;
      try {
        const Kin kin = nearest_kin(*from.peek(entry.id).battle, shelf, unmatched);
        if (kin.relation.kinship < least) continue;
        found.insert(entry.id);
        std::erase_if(unmatched, [&](const ShelfEntry& here) { return here.id == kin.id; });
      } catch (const InputError&) {
        continue;  // It is counted when it fails to be restored.
      }
    }
  }
  return found;
}

void restore_battles(MemoryStorage& backup, Storage& storage, std::uint32_t random, Restored& restored) {
  const Shelf from(backup);
  Shelf shelf(storage);
  const std::set<std::string> here = already_here(from, shelf);
  restored.already_here += static_cast<int>(here.size());
  for (const ShelfEntry& entry : from.list()) {
    if (here.contains(entry.id)) continue;
    try {
      NamedBattle named = from.peek(entry.id);
      named.name = shelf.unused_name(named.name);
      const std::string id = shelf.new_id(random);
      const bool saved = shelf.save(id, named, entry.saved_at) == SaveResult::Saved;
      if (saved) shelf.note_export(id, std::max(entry.saved_at, entry.exported_at));
      ++(saved ? restored.added : restored.no_room);
    } catch (const InputError&) {
      ++restored.unreadable;
    }
  }
}

void restore_own_file(const std::string& value, Storage& storage, std::uint32_t random, Restored& restored) {
  const auto same = [&](const std::string& key) { return key.starts_with(kOwnFiles) && storage.read(key) == value; };
  if (std::ranges::any_of(storage.keys(), same)) {
    ++restored.already_here;
    return;
  }
  while (storage.read(fmt::format("{}own-{}", kOwnFiles, random))) ++random;
  ++(storage.write(fmt::format("{}own-{}", kOwnFiles, random), value) ? restored.added : restored.no_room);
}

}  // namespace

std::string write_backup(const Storage& storage) {
  std::vector<Item> items;
  for (const std::string& key : storage.keys()) {
    if (is_of_deleted_battle(storage, key)) continue;
    std::string value = storage.read(key).value_or("");
    // One spoilt value must not make the whole backup unreadable.
    if (key.size() <= Archive::kMaxName && is_plain_text(key + value)) items.push_back({key, std::move(value)});
  }
  if (items.empty()) throw InputError("There is nothing to back up yet.");
  return sealed_file("Adjutant backup: every battle, scenario and set of house rules",
                     write_json([&](Archive& archive) { items_field(archive, items); }));
}

MemoryStorage read_backup(std::string_view text) {
  std::vector<Item> items;
  try {
    read_json(unseal(text), [&](Archive& archive) { items_field(archive, items); });
  } catch (const InputError& error) {
    throw InputError(fmt::format("This backup cannot be opened. {}", error.what()));
  }
  MemoryStorage backup;
  std::uint64_t unpacked = 0;
  for (Item& item : items) {
    unpacked += sealed_length(item.value);
    backup.values[item.key] = std::move(item.value);
  }
  if (unpacked > kMaxUnpackedBytes) throw InputError("This backup unpacks to more than the limit of 128 MB.");
  return backup;
}

BackupContents contents_of(MemoryStorage& backup) {
  BackupContents contents;
  for (const ShelfEntry& entry : Shelf(backup).list()) contents.battles.push_back(entry.name);
  for (const auto& [key, value] : backup.values) contents.own_files += key.starts_with(kOwnFiles) ? 1 : 0;
  return contents;
}

Restored restore_backup(MemoryStorage& backup, Storage& storage, std::uint32_t random) {
  Restored restored;
  restore_battles(backup, storage, random, restored);
  for (const auto& [key, value] : backup.values) {
    if (key.starts_with(kOwnFiles)) restore_own_file(value, storage, random, restored);
    if (key.starts_with(kSettings) && !storage.read(key)) std::ignore = storage.write(key, value);
  }
  return restored;
}

}  // namespace adjutant

#include "core/saves/backup.hpp"

#include <algorithm>
#include <set>

#include "core/base/text.hpp"
#include "core/files/json_archive.hpp"
#include "core/saves/keyring.hpp"
#include "core/saves/kinship.hpp"

namespace adjutant {
namespace {

constexpr std::string_view kOwnFiles = "workshop/";
constexpr std::string_view kSettings = "settings/";
/// As shell/js/rescue.js writes it.
constexpr std::string_view kPlainHeading = "Adjutant backup, unpacked";
constexpr std::size_t kMaxKeys = 50'000;
constexpr std::size_t kMaxValueBytes = 8U << 20U;
constexpr std::uint64_t kMaxUnpackedBytes = 512U << 20U;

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

/// By id in the backup, the battle here that is another state of it. A battle here stands for one at most, and first
/// for its exact copy: two states of one battle may have been kept on purpose.
std::map<std::string, Kin> kin_here(const Shelf& from, const Shelf& shelf) {
  std::map<std::string, Kin> found;
  std::vector<ShelfEntry> unmatched = shelf.list();
  for (const Kinship least : {Kinship::Same, Kinship::Behind, Kinship::Continues}) {
    for (const ShelfEntry& entry : from.list()) {
      if (found.contains(entry.id) || !std::ranges::contains(unmatched, entry.seed, &ShelfEntry::seed)) continue;
      try {
        const Kin kin = nearest_kin(*from.peek(entry.id).battle, shelf, unmatched);
        if (kin.relation.kinship < least) continue;
        found[entry.id] = kin;
        std::erase_if(unmatched, [&](const ShelfEntry& here) { return here.id == kin.id; });
      } catch (const InputError&) {
        continue;  // It is counted when it fails to be restored.
      }
    }
  }
  return found;
}

void restore_battles(MemoryStorage& backup, Storage& storage, std::uint32_t random, bool carry_on, Restored& restored) {
  const Shelf from(backup);
  Shelf shelf(storage);
  std::map<std::string, Kin> here = kin_here(from, shelf);
  for (const ShelfEntry& entry : from.list()) {
    const Kin& kin = here[entry.id];
    try {
      NamedBattle named = from.peek(entry.id);
      if (kin.relation.kinship > Kinship::Continues) {
        ++(shelf.add_notes(kin.id, named.notebook) == SaveResult::Saved ? restored.already_here : restored.no_room);
        continue;
      }
      const bool replaces = carry_on && kin.relation.kinship == Kinship::Continues;
      if (replaces) {
        take_over_from(shelf.open(kin.id), named);
        shelf.forget_turns(kin.id);
        named.seats = kin.seats;
      } else {
        named.name = shelf.unused_name(named.name);
      }
      const std::string id = replaces ? kin.id : shelf.new_id(random);
      const bool saved = shelf.save(id, named, entry.saved_at) == SaveResult::Saved;
      if (saved) shelf.note_export(id, std::max(entry.saved_at, entry.exported_at));
      ++(saved ? (replaces ? restored.carried_on : restored.added) : restored.no_room);
    } catch (const InputError&) {
      ++restored.unreadable;
    }
  }
}

/// In today's format, so that the same file is known in any. A damaged one is left as it is.
std::string resealed(const std::string& value) {
  try {
    return seal(unseal(value));
  } catch (const InputError&) {
    return value;
  }
}

void restore_own_files(const MemoryStorage& backup, Storage& storage, std::uint32_t random, Restored& restored) {
  std::set<std::string> here;
  for (const std::string& key : storage.keys()) {
    if (key.starts_with(kOwnFiles)) here.insert(resealed(storage.read(key).value_or("")));
  }
  for (const auto& [key, value] : backup.values) {
    if (!key.starts_with(kOwnFiles)) continue;
    if (here.contains(resealed(value))) {
      ++restored.already_here;
      continue;
    }
    while (storage.read(fmt::format("{}own-{}", kOwnFiles, random))) ++random;
    const bool saved = storage.write(fmt::format("{}own-{}", kOwnFiles, random), value);
    if (saved) here.insert(resealed(value));
    ++(saved ? restored.added : restored.no_room);
  }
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
  return sealed_file("Adjutant backup: every battle, campaign, army and file of your own",
                     write_json([&](Archive& archive) { items_field(archive, items); }));
}

bool is_plain_backup(std::string_view text) { return text.starts_with(kPlainHeading); }

MemoryStorage read_backup(std::string_view text) {
  std::vector<Item> items;
  try {
    read_json(is_plain_backup(text) ? std::string(text.substr(kPlainHeading.size())) : unseal(text),
              [&](Archive& archive) { items_field(archive, items); });
  } catch (const InputError& error) {
    throw InputError(fmt::format("This backup cannot be opened. {}", error.what()));
  }
  MemoryStorage backup;
  std::uint64_t unpacked = 0;
  for (Item& item : items) {
    unpacked += sealed_length(item.value);
    backup.values[item.key] = std::move(item.value);
  }
  if (unpacked > kMaxUnpackedBytes) throw InputError("This backup unpacks to more than the limit of 512 MB.");
  return backup;
}

BackupContents contents_of(MemoryStorage& backup, Storage& storage) {
  BackupContents contents{.battles = collected(Shelf(backup).list(), &ShelfEntry::name)};
  for (const auto& [id, kin] : kin_here(Shelf(backup), Shelf(storage))) {
    if (kin.relation.kinship == Kinship::Continues) contents.further.push_back(kin.name);
  }

  for (const auto& [key, value] : backup.values) contents.own_files += key.starts_with(kOwnFiles) ? 1 : 0;
  return contents;
}

Restored restore_backup(MemoryStorage& backup, Storage& storage, std::uint32_t random, bool carry_on) {
  Restored restored;
  for (const auto& [key, value] : backup.values) {
    if (key.starts_with(Keyring::kKeys) && !storage.read(key) && !storage.write(key, value)) ++restored.no_room;
  }
  restore_battles(backup, storage, random, carry_on, restored);
  restore_own_files(backup, storage, random, restored);
  for (const auto& [key, value] : backup.values) {
    if (key.starts_with(kSettings) && !storage.read(key)) std::ignore = storage.write(key, value);
  }
  return restored;
}

}  // namespace adjutant

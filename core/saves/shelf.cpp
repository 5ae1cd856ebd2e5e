#include "core/saves/shelf.hpp"

#include <limits>
#include <set>

#include "core/engine/apart/play_apart.hpp"
#include "core/files/json_archive.hpp"
#include "core/saves/keyring.hpp"
#include "core/saves/reading.hpp"
#include "core/saves/upgrade/upgrade.hpp"
#include "core/scene/scene.hpp"

namespace adjutant {
namespace {

constexpr std::string_view kRoot = "battle/";
constexpr std::string_view kHead = "head";
constexpr std::string_view kSetting = "setting";
constexpr std::string_view kNotebook = "notebook-";
constexpr std::string_view kExported = "exported";
constexpr std::string_view kDiscarded = "discarded";

std::string key_of(const std::string& id, std::string_view part) { return fmt::format("{}{}/{}", kRoot, id, part); }

std::string id_in(const std::string& key) {
  return key.substr(kRoot.size(), key.find('/', kRoot.size()) - kRoot.size());
}

/// The start of a head record, which is all that the list needs.
void summary_record(Archive& archive, ShelfEntry& entry) {
  archive.record("summary", [&] {
    bool table = entry.mode == Mode::Table;
    archive.text("name", entry.name);
    archive.text("title", entry.title);
    archive.text("standing", entry.standing, Archive::kMaxProse);
    archive.flag("table", table);
    archive.flag("over", entry.over);
    archive.flag("one_way", entry.one_way);
    archive.text("apart", entry.apart);
    archive.text("due", entry.due, Archive::kMaxProse);
    archive.flag("ours", entry.ours);
    archive.number("seed", entry.seed, 0, std::numeric_limits<std::uint32_t>::max());
    archive.number("meeting", entry.meeting, 0, std::numeric_limits<std::uint32_t>::max(), 0);
    archive.number("saved_at", entry.saved_at, 0, std::numeric_limits<std::int64_t>::max());
    entry.mode = table ? Mode::Table : Mode::Map;
  });
}

std::set<std::string> ids_with(const Storage& storage, std::string_view part) {
  std::set<std::string> ids;
  for (const std::string& key : storage.keys()) {
    if (!key.starts_with(kRoot)) continue;
    std::string id = id_in(key);
    if (part.empty() || key == key_of(id, part)) ids.insert(std::move(id));
  }
  return ids;
}

std::string stored_json(Upgrade& upgrade, const Storage& storage, const std::string& id, std::string_view part) {
  const auto text = storage.read(key_of(id, part));
  if (!text || !holds_envelope(*text)) throw InputError("Part of it is missing from this browser's storage.");
  return upgrade.open(*text);
}

Notebook notebook_in(const std::string& json) {
  Notebook notebook;
  read_json(json, [&](Archive& archive) { notebook.fields(archive); });
  return notebook;
}

/// Each finished turn names the one before, so the head need not grow to list them.
std::string previous_of(Archive& archive) {
  std::string previous;
  archive.text("previous", previous);
  return previous;
}

}  // namespace

bool is_of_deleted_battle(const Storage& storage, const std::string& key) {
  return key.starts_with(kRoot) && storage.read(key_of(id_in(key), kDiscarded));
}

std::vector<std::string> stored_photographs(const Storage& storage, bool with_deleted) {
  std::vector<std::string> found;
  for (const std::string& key : storage.keys()) {
    if (!key.starts_with(kRoot) || !key.contains(kNotebook) || (!with_deleted && is_of_deleted_battle(storage, key)))
      continue;
    try {
      found.append_range(notebook_in(unseal(storage.read(key).value_or(""))).photographs());
    } catch (const InputError&) {
      continue;  // It must not stop a backup.
    }
  }
  return found;
}

ShelfEntry summary_of(const NamedBattle& named, std::int64_t now) {
  const Scene scene = named.battle->scene();
  const auto scores = collected(scene.sides, [](const SceneSide& side) {
    const std::string in_brief = side.standing.substr(0, side.standing.find(','));
    return fmt::format("{} {}", side.name, in_brief.empty() ? fmt::to_string(side.score) : in_brief);
  });
  const PlayApart* apart = named.battle->apart();
  return {.name = tidy_line(named.name, Archive::kMaxName),
          .title = named.battle->info().title,
          .standing = scene.over ? scene.prompt.question
                                 : fmt::format("{} {} · {}", scene.turn_name, scene.turn, joined(scores)),
          .mode = named.battle->info().options.mode,
          .apart = apart == nullptr ? "" : apart->correspondence().id(),
          .due = apart == nullptr ? "" : apart->due_in_words(),
          .ours = apart != nullptr && (apart->due() == Due::Move || apart->due() == Due::Sending),
          .over = scene.over,
          .one_way = !named.battle->info().manifest->ways.table,
          .seed = named.battle->info().options.seed,
          .meeting = named.battle->info().meeting,
          .saved_at = std::max<std::int64_t>(now, 0)};
}

std::vector<ShelfEntry> Shelf::list() const {
  std::vector<ShelfEntry> entries;
  for (const std::string& id : ids_with(storage_, kHead)) {
    if (storage_.read(key_of(id, kDiscarded))) continue;
    ShelfEntry entry{.id = id};
    try {
      Upgrade upgrade;
      read_json(stored_json(upgrade, storage_, id, kHead), [&](Archive& archive) { summary_record(archive, entry); });
      entry.exported_at = parse_integer(storage_.read(key_of(id, kExported)).value_or("")).value_or(0);
    } catch (const InputError& error) {
      entry = {.id = id, .name = "Unreadable battle", .standing = error.what(), .damaged = true};
    }
    entries.push_back(std::move(entry));
  }
  std::ranges::stable_sort(entries, std::greater{}, &ShelfEntry::saved_at);
  return entries;
}

std::string Shelf::new_id(std::uint32_t random) const {
  const std::set<std::string> taken = ids_with(storage_, "");
  while (taken.contains(fmt::to_string(random)) || known_.contains(fmt::to_string(random)) ||
         held_.contains(fmt::to_string(random)))
    ++random;
  return fmt::to_string(random);
}

std::string Shelf::unused_name(const std::string& name) const {
  const std::vector<std::string> taken = collected(list(), &ShelfEntry::name);
  constexpr std::size_t kRoomForNumber = 8;
  // The copy of a copy takes the next number, and not a second one. A year is too long to be taken for one.
  constexpr std::size_t kLongestEnding = std::string_view(" (99)").size();
  const std::size_t bracket = name.rfind(" (");
  const bool numbered = bracket != std::string::npos && name.ends_with(')') &&
                        name.size() - bracket <= kLongestEnding &&
                        parse_integer(name.substr(bracket + 2, name.size() - bracket - 3));
  const std::string stem = tidy_line(numbered ? name.substr(0, bracket) : name, Archive::kMaxName - kRoomForNumber);
  std::string candidate = name;
  for (int copy = 2; std::ranges::contains(taken, candidate); ++copy) candidate = fmt::format("{} ({})", stem, copy);
  return candidate;
}

NamedBattle Shelf::open(const std::string& id) {
  return reporting_damage([&] {
    Known known{.head = storage_.read(key_of(id, kHead)).value_or("")};
    std::unique_ptr<BattleLoader> loader;
    Upgrade upgrade;
    read_json(stored_json(upgrade, storage_, id, kSetting), [&](Archive& archive) { loader = read_setting(archive); });
    NamedBattle named;
    read_json(stored_json(upgrade, storage_, id, kHead), [&](Archive& head) {
      ShelfEntry entry;
      summary_record(head, entry);
      std::set<std::string> seen;
      for (std::string key = previous_of(head); !key.empty();) {
        if (!seen.insert(key).second) throw InputError("Its turns go round in a circle.");
        if (seen.size() == SaveSize::kMaxChapters) throw InputError("It has too many turns.");
        known.chapters.push_back({.key = key});
        read_json(stored_json(upgrade, storage_, id, key), [&](Archive& turn) { key = previous_of(turn); });
      }
      std::ranges::reverse(known.chapters);
      for (const StoredChapter& chapter : known.chapters) {
        read_json(stored_json(upgrade, storage_, id, chapter.key), [&](Archive& turn) {
          previous_of(turn);
          loader->read_chapter(turn);
        });
      }
      loader->read_chapter(head);
      named = {.name = entry.name, .battle = loader->read_present(head)};
      seats_field(head, named.seats);
      head.text("notebook", known.notebook_key);
    });
    if (!known.notebook_key.empty())
      known.notebook = named.notebook = notebook_in(stored_json(upgrade, storage_, id, known.notebook_key));
    check_seats(named);
    for (int chapter = 0; StoredChapter& stored : known.chapters) stored.stamp = named.battle->chapter_stamp(chapter++);
    Keyring(storage_).unlock(*named.battle);
    known_[id] = std::move(known);
    return named;
  });
}

bool Shelf::changed_elsewhere(const std::string& id) const {
  const auto head = storage_.read(key_of(id, kHead));
  const auto known = known_.find(id);
  return head && (known == known_.end() || known->second.head != *head);
}

SaveResult Shelf::save(const std::string& id, const NamedBattle& named, std::int64_t now) {
  if (changed_elsewhere(id)) return SaveResult::ChangedElsewhere;
  const Battle& battle = *named.battle;
  Known& known = known_[id];
  std::vector<std::string> added;
  const auto add = [&](std::string_view part, const std::string& json) {
    const std::string key = key_of(id, part);
    if (!storage_.read(key)) added.push_back(key);
    return storage_.write(key, seal(json));
  };
  const auto refuse = [&] {
    for (const std::string& key : added) storage_.erase(key);
    return SaveResult::Refused;
  };

  // With no head, the battle is new, or was erased under us: write all of it.
  if (!storage_.read(key_of(id, kHead))) {
    known = {};
    if (!add(kSetting, write_json([&](Archive& archive) { battle.write_setting(archive); }))) return refuse();
  }

  const int finished = battle.chapter_count() - 1;
  int kept = std::min(finished, static_cast<int>(known.chapters.size()));
  while (kept > 0 && known.chapters[kept - 1].stamp != battle.chapter_stamp(kept - 1)) --kept;
  std::string previous = kept > 0 ? known.chapters[kept - 1].key : "";
  const auto write_chapter = [&](Archive& archive, int chapter) {
    archive.text("previous", previous);
    battle.write_chapter(archive, chapter);
  };

  // A turn that was undone and played again gets a new key, so the old head stays whole until the new one is written.
  std::vector<StoredChapter> fresh;
  for (int chapter = kept; chapter < finished; ++chapter) {
    const std::string json = write_json([&](Archive& archive) { write_chapter(archive, chapter); });
    previous = fmt::format("turn-{}-{}", chapter, checksum(json));
    if (!add(previous, json)) return refuse();
    fresh.push_back({.stamp = battle.chapter_stamp(chapter), .key = previous});
  }

  // Likewise the notebook, which is written only when it changes.
  std::string notebook_key = named.notebook.empty() ? "" : known.notebook_key;
  if (named.notebook != known.notebook && !named.notebook.empty()) {
    const std::string json = write_json([&](Archive& archive) { Notebook(named.notebook).fields(archive); });
    notebook_key = fmt::format("{}{}", kNotebook, checksum(json));
    if (!add(notebook_key, json)) return refuse();
  }

  ShelfEntry entry = summary_of(named, now);
  const std::string head = seal(write_json([&](Archive& archive) {
    summary_record(archive, entry);
    write_chapter(archive, finished);
    battle.write_present(archive);
    std::vector<int> seats = named.seats;
    seats_field(archive, seats);
    archive.text("notebook", notebook_key);
  }));
  if (!storage_.write(key_of(id, kHead), head)) return refuse();

  for (const StoredChapter& old : std::span(known.chapters).subspan(kept)) {
    if (!std::ranges::contains(fresh, old.key, &StoredChapter::key)) storage_.erase(key_of(id, old.key));
  }
  if (notebook_key != known.notebook_key) {
    storage_.erase(key_of(id, known.notebook_key));
    known.notebook_key = notebook_key;
    known.notebook = named.notebook;
  }
  known.head = head;
  known.chapters.resize(kept);
  known.chapters.insert(known.chapters.end(), fresh.begin(), fresh.end());
  // A battle that is being played is not rubbish, whatever another tab did with it.
  restore(id);
  return SaveResult::Saved;
}

void Shelf::forget_turns(const std::string& id) {
  for (StoredChapter& chapter : known_[id].chapters) chapter.stamp = kNone;
}

SaveResult Shelf::add_notes(const std::string& id, const Notebook& notebook) {
  if (notebook.empty()) return SaveResult::Saved;
  Shelf apart(storage_);
  NamedBattle named = apart.open(id);
  if (!named.notebook.merge(notebook)) return SaveResult::Saved;
  const std::vector<ShelfEntry> entries = list();
  const auto entry = std::ranges::find(entries, id, &ShelfEntry::id);
  return apart.save(id, named, entry == entries.end() ? 0 : entry->saved_at);
}

void Shelf::note_export(const std::string& id, std::int64_t now) {
  // The date is a reminder only, so a full store may drop it.
  std::ignore = storage_.write(key_of(id, kExported), fmt::to_string(now));
}

void Shelf::discard(const std::string& id) {
  // Deleting is how a player makes room, so it must work when even the mark does not fit.
  if (!storage_.write(key_of(id, kDiscarded), "1")) hold_in_memory(id);
}

bool Shelf::restore(const std::string& id) {
  storage_.erase(key_of(id, kDiscarded));
  const auto held = held_.find(id);
  // Another tab may have played on in it since.
  const bool stored = storage_.read(key_of(id, kHead)).has_value();
  if (held == held_.end() || stored) return stored;
  // The head goes back last, as in a save.
  const std::string head = key_of(id, kHead);
  bool whole = true;
  for (const auto& [key, value] : held->second) whole = whole && (key == head || storage_.write(key, value));
  if (whole && storage_.write(head, held->second[head])) {
    held_.erase(held);
    return true;
  }
  for (const auto& [key, value] : held->second) storage_.erase(key);
  return false;
}

void Shelf::empty_bin() {
  for (const std::string& id : ids_with(storage_, kDiscarded)) hold_in_memory(id);
}

void Shelf::hold_in_memory(const std::string& id) {
  std::vector<std::string> keys = storage_.keys();
  // The head goes first, so that a battle is never listed with parts missing.
  keys.insert(keys.begin(), key_of(id, kHead));
  for (const std::string& key : keys) {
    if (!key.starts_with(key_of(id, ""))) continue;
    if (auto value = storage_.read(key); value && key != key_of(id, kDiscarded)) held_[id][key] = std::move(*value);
    storage_.erase(key);
  }
}

}  // namespace adjutant

#include "imgui_ui/state/library.hpp"

#include <algorithm>
#include <utility>

#include "core/base/error.hpp"
#include "core/catalogue.hpp"
#include "core/features/apart/seats.hpp"

namespace adjutant::ui {

const std::vector<ShelfEntry>& Library::entries() {
  if (!entries_) {
    entries_ = shelf_.list();
    // Another tab may have brought one back.
    std::erase_if(discarded_,
                  [&](const ShelfEntry& entry) { return std::ranges::contains(*entries_, entry.id, &ShelfEntry::id); });
  }
  return *entries_;
}

void Library::start(std::string_view scenario_toml, const Options& options, const std::string& name) {
  NamedBattle named{name, start_battle(scenario_toml, options)};
  if (named.name.empty()) {
    named.name = named.battle->info().title;
  }
  add(std::move(named));
}

void Library::add_following(NamedBattle named) {
  if (named.battle->apart() != nullptr) {
    apart::invite_again(*named.battle, current_->battle(), nonce(), own_secret());
  }
  // With no seats taken, it would show the hand of a player at another device.
  named.seats = current_->seats();
  std::erase_if(named.seats, [&](int seat) { return named.battle->info().options.by_computer(seat); });
  add(std::move(named));
}

std::string Library::own_secret() {
  return keyring().own_secret([&] { return host_.random(); });
}

void Library::add_secret(const std::string& secret) {
  keyring().add(secret);
  // The list says whose move it is in each.
  for (const ShelfEntry& entry : shelf_.list()) {
    if (!entry.apart.empty() && !is_current(entry.id)) {
      shelf_.save(entry.id, shelf_.open(entry.id), entry.saved_at);
    }
  }
  entries_.reset();
}

std::string Library::nonce() const { return fmt::format("{:x}{:x}", host_.random(), host_.random()); }

std::string Library::id_of_apart(const std::string& battle) {
  if (current_ && current_->apart() != nullptr && current_->apart()->correspondence().id() == battle) {
    return current_->id();
  }
  const std::vector<ShelfEntry> stored = shelf_.list();
  const auto found = std::ranges::find(stored, battle, &ShelfEntry::apart);
  return battle.empty() || found == stored.end() ? "" : found->id;
}

apart::Arrival Library::receive(apart::Delivery delivery) {
  const std::string id = id_of_apart(delivery.packet.battle);
  if (is_current(id) && current_->save_result() == SaveResult::Refused) {
    return apart::receive(std::move(delivery), &current_->battle(), keyring());
  }
  const NamedBattle stored = id.empty() ? NamedBattle{} : shelf_.peek(id);
  return apart::receive(std::move(delivery), stored.battle.get(), keyring());
}

void Library::keep_apart(NamedBattle named) {
  const std::string id = id_of_apart(named.battle->apart()->correspondence().id());
  if (id.empty()) {
    named.name = named.name.empty() ? named.battle->info().title : named.name;
    return add(std::move(named));
  }
  if (std::ranges::contains(shelf_.list(), id, &ShelfEntry::id)) {
    take_over_from(shelf_.open(id), named);
    shelf_.forget_turns(id);
  } else {
    take_over_from({.name = current_->name(), .notebook = current_->notebook()}, named);
  }
  keep(id, std::move(named));
}

void Library::seal_open_letter() {
  require(current_->save_result() != SaveResult::ChangedElsewhere, "Another tab has played on. Take over first.");
  if (current_->apart()->has_unsealed()) {
    current_->change_apart([&](Battle& battle) {
      keyring().seal(*battle.apart());
      battle.apart()->change([](Correspondence& correspondence) { correspondence.draft.undelivered = true; });
    });
  }
}

ExportedFile Library::export_link() {
  seal_open_letter();
  const std::string fragment = apart::link_fragment(current_->battle(), current_->name());
  require(!fragment.empty(), "This is too long for a link. Send the file.");
  return {.name = fmt::format("{}-link.txt", file_stem(current_->name())),
          .text = host_.address() + fragment,
          .is_link = true,
          .is_letter = true};
}

void Library::add(NamedBattle named) {
  named.name = shelf_.unused_name(named.name);
  keep(shelf_.new_id(host_.random()), std::move(named));
}

Kin Library::kin_of(const Battle& arriving) { return nearest_kin(arriving, shelf_, shelf_.list()); }

void Library::carry_on(const std::string& id, NamedBattle& later) {
  if (relation_of(*later.battle, *shelf_.peek(id).battle).kinship != Kinship::Continues) {
    throw InputError("Your copy has been played on in the meantime. Add this one separately.");
  }
  take_over_from(shelf_.open(id), later);
  keep(id, std::move(later));
}

void Library::keep(std::string id, NamedBattle named) {
  auto battle = std::make_unique<OpenBattle>(shelf_, host_, settings_, std::move(id), std::move(named));
  shelf_.empty_bin();
  battle->save();
  show(std::move(battle));
  keep_photographs();
}

void Library::open_with_notes(const std::string& id, const Notebook& notebook) {
  require(shelf_.add_notes(id, notebook) == SaveResult::Saved,
          "Its remarks could not be added, because this browser's storage is full or blocked.");
  open(id);
  keep_photographs();
}

void Library::keep_photographs() {
  std::vector<std::string> in_use = stored_photographs(host_.storage(), true);
  in_use.append_range(collection_.photographs());
  if (current_) {
    in_use.append_range(current_->notebook().photographs());
  }
  host_.keep_photographs(in_use);
}

std::string Library::blocks_for(const std::vector<std::string>& photographs) const {
  std::string blocks;
  for (const std::string& id : std::set(photographs.begin(), photographs.end())) {
    blocks += host_.has_photograph(id) ? photograph_block(id, photograph_gap(id)) : "";
  }
  return blocks;
}

void Library::open(const std::string& id) {
  show(std::make_unique<OpenBattle>(shelf_, host_, settings_, id, shelf_.open(id)));
}

void Library::resume() {
  const std::string id = settings_.battle_on_screen();
  if (std::ranges::find(entries(), id, &ShelfEntry::id) != entries().end()) {
    open(id);
  }
}

void Library::close() { show(nullptr); }

void Library::show(std::unique_ptr<OpenBattle> battle) {
  current_ = std::move(battle);
  settings_.set_battle_on_screen(current_ ? current_->id() : "");
  entries_.reset();
  ++openings_;
}

void Library::keep_current_as_copy() {
  current_->save_as_copy(shelf_.new_id(host_.random()), shelf_.unused_name(current_->name()));
  settings_.set_battle_on_screen(current_->id());
}

ExportedFile Library::export_file(const std::string& id, bool with_photographs) {
  const auto file_of = [&](const NamedBattle& named) -> ExportedFile {
    const Notebook notebook = is_letter(named) ? Notebook{} : named.notebook;
    const std::string save = named.battle->apart() == nullptr
                                 ? write_save_file(*named.battle, named.name, named.seats, notebook)
                                 : apart::write_letter_file(*named.battle, named.name, notebook);
    return {save_file_name(named.name), with_photographs ? save + blocks_for(notebook.photographs()) : save, {id}};
  };
  if (is_current(id)) {
    const bool is_apart = current_->apart() != nullptr;
    if (is_apart) {
      seal_open_letter();
    }
    ExportedFile file = file_of(current_->named());
    file.is_letter = is_apart;
    return file;
  }
  const NamedBattle named = shelf_.open(id);
  // It may be sent, and a letter that was not signed would tell the other player nothing.
  if (PlayApart* letters = named.battle->apart(); letters != nullptr && letters->has_unsealed()) {
    keyring().seal(*letters);
    shelf_.save(id, named, host_.now());
    entries_.reset();
  }
  return file_of(named);
}

ExportedFile Library::back_up() {
  ExportedFile file{std::string(kBackupFileName), write_backup(host_.storage()) +
                                                      blocks_for(stored_photographs(host_.storage(), false)) +
                                                      blocks_for(collection_.photographs())};
  for (const ShelfEntry& entry : entries()) {
    file.battles.push_back(entry.id);
  }
  return file;
}

void Library::note_exports(const std::vector<std::string>& ids) {
  for (const std::string& id : ids) {
    shelf_.note_export(id, host_.now());
  }
  entries_.reset();
}

Restored Library::restore_from(MemoryStorage& backup, bool carry_on) {
  entries_.reset();
  shelf_.empty_bin();
  Restored restored = restore_backup(backup, host_.storage(), host_.random(), carry_on);
  collection::Collection armies(backup);
  collection_.restore_from(armies, restored);
  storage_changed();
  keep_photographs();
  return restored;
}

void Library::rename(const std::string& id, const std::string& name) {
  entries_.reset();
  if (is_current(id)) {
    current_->rename(name == current_->name() ? name : shelf_.unused_name(name));
    return;
  }
  NamedBattle named = shelf_.open(id);
  named.name = name == named.name ? name : shelf_.unused_name(name);
  // A new name is not play, so the battle keeps its date and its place in the list.
  const std::vector<ShelfEntry> stored = shelf_.list();
  const auto entry = std::ranges::find(stored, id, &ShelfEntry::id);
  if (shelf_.save(id, named, entry == stored.end() ? host_.now() : entry->saved_at) != SaveResult::Saved) {
    throw InputError("The new name could not be saved, because this browser's storage is full or blocked.");
  }
}

void Library::discard(const std::string& id) {
  const std::vector<ShelfEntry>& listed = entries();
  if (const auto entry = std::ranges::find(listed, id, &ShelfEntry::id); entry != listed.end()) {
    discarded_.push_back(*entry);
  }
  shelf_.empty_bin();
  shelf_.discard(id);
  entries_.reset();
}

void Library::restore(const std::string& id) {
  require(shelf_.restore(id), "It could not be put back, because this browser's storage is full or blocked.");
  std::erase_if(discarded_, [&](const ShelfEntry& entry) { return entry.id == id; });
  entries_.reset();
}

void Library::storage_changed() {
  collection_.forget();
  entries_.reset();
  if (!current_) {
    return;
  }
  const bool was_saved = current_->save_result() == SaveResult::Saved;
  current_->check_other_tabs();
  // A letter's link opens in a tab of its own, and there is only one such battle to keep.
  if (was_saved && current_->apart() != nullptr && current_->save_result() == SaveResult::ChangedElsewhere) {
    open(std::string(current_->id()));
  }
}

}  // namespace adjutant::ui

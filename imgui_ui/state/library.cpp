#include "imgui_ui/state/library.hpp"

#include <algorithm>
#include <utility>

#include "core/catalogue.hpp"
#include "core/engine/error.hpp"

namespace adjutant::ui {

const std::vector<ShelfEntry>& Library::entries() {
  if (!entries_) {
    entries_ = shelf_.list();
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

void Library::import_file(std::string_view text) { add(read_save_file(text)); }
void Library::start_sequel() { add({current_->info().title, current_->battle().sequel()}); }

void Library::add(NamedBattle named) {
  named.name = shelf_.unused_name(named.name);
  auto battle = std::make_unique<OpenBattle>(shelf_, host_, settings_, shelf_.new_id(host_.random()), std::move(named));
  shelf_.empty_bin();
  battle->save();
  show(std::move(battle));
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

ExportedFile Library::export_file(const std::string& id) {
  ExportedFile file;
  if (is_current(id)) {
    file = {save_file_name(current_->name()), write_save_file(current_->battle(), current_->name())};
  } else {
    const NamedBattle named = shelf_.open(id);
    file = {save_file_name(named.name), write_save_file(*named.battle, named.name)};
  }
  shelf_.note_export(id, host_.now());
  entries_.reset();
  return file;
}

void Library::rename(const std::string& id, const std::string& name) {
  entries_.reset();
  if (is_current(id)) {
    current_->rename(name == current_->name() ? name : shelf_.unused_name(name));
    return;
  }
  NamedBattle named = shelf_.open(id);
  named.name = name == named.name ? name : shelf_.unused_name(name);
  if (shelf_.save(id, named, host_.now()) != SaveResult::Saved) {
    throw InputError("The new name could not be saved, because this browser's storage is full or blocked.");
  }
}

void Library::discard(const std::string& id) {
  shelf_.empty_bin();
  shelf_.discard(id);
  entries_.reset();
}

void Library::restore(const std::string& id) {
  shelf_.restore(id);
  entries_.reset();
}

void Library::storage_changed() {
  entries_.reset();
  if (current_) {
    current_->check_other_tabs();
  }
}

}  // namespace adjutant::ui

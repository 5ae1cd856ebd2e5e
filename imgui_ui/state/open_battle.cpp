#include "imgui_ui/state/open_battle.hpp"

#include <algorithm>
#include <utility>

#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/turning.hpp"

namespace adjutant::ui {

namespace {

/// The map is never turned for the computer, or for a player at another device.
int seat_at_the_screen(const Scene& scene, const Options& options, const std::vector<int>& here) {
  for (int back = 0; scene.active_seat != kNone && back < count_of(scene.seats); ++back) {
    const int seat = (scene.active_seat + count_of(scene.seats) - back) % count_of(scene.seats);
    if (here.empty() ? !options.by_computer(seat) : std::ranges::contains(here, seat)) {
      return seat;
    }
  }
  return kNone;
}

}  // namespace

OpenBattle::OpenBattle(Shelf& shelf, const Host& host, const Settings& settings, std::string id, NamedBattle named)
    : shelf_(shelf),
      host_(host),
      settings_(settings),
      id_(std::move(id)),
      named_(std::move(named)),
      guide_(teaching::guide_of(info())) {
  named_.battle->take_seats(named_.seats);
  refresh(false);
}

const teaching::Handbook& OpenBattle::handbook() const { return handbook_ ? *handbook_ : handbook_.emplace(battle()); }

const SceneMap* OpenBattle::map_in_play() const {
  const std::optional<SceneMap>& map = turned_map_ ? turned_map_ : info().map;
  return (info().options.mode == Mode::Map || scene_.sketched) && map ? &*map : nullptr;
}

bool OpenBattle::plays_from_top(int seat) const {
  return map_in_play() != nullptr && seat != kNone && at(scene_.sides, at(scene_.seats, seat).side).at_top;
}

void OpenBattle::choose(int choice) {
  const bool idle = std::ranges::any_of(scene_.prompt.choices,
                                        [choice](const Choice& each) { return each.id == choice && each.current; });
  const bool answered = named_.battle->choose(choice);
  further_menus_ = answered ? 0 : further_menus_ + (idle ? 0 : 1);
  refresh(answered);
  just_answered_ = answered;
}

void OpenBattle::back() {
  --further_menus_;
  refresh(named_.battle->back());
}

void OpenBattle::lift_cover() {
  named_.battle->lift_cover();
  refresh(false);
}

void OpenBattle::take_seats(const std::vector<int>& seats) {
  named_.battle->take_seats(seats);
  named_.seats = seats;
  refresh(true);
}

void OpenBattle::stand_in() {
  named_.battle->stand_in();
  refresh(false);
}

void OpenBattle::change_apart(const std::function<void(Battle&)>& change) {
  change(*named_.battle);
  refresh(true);
}

void OpenBattle::change_draft(const std::function<void(LetterDraft&)>& change) {
  named_.battle->apart()->change([&](Correspondence& correspondence) { change(correspondence.draft); });
  refresh(true);
}

void OpenBattle::watch() {
  to_watch_ = apart()->play_since_own_letter();
  std::ranges::reverse(to_watch_);
  watch_next();
}

void OpenBattle::watch_next() {
  if (to_watch_.empty()) {
    return stop_watching();
  }
  forecasts_.clear();
  show(std::move(to_watch_.back()));
  to_watch_.pop_back();
  just_answered_ = true;
}

void OpenBattle::ask_for_hint() {
  named_.battle->ask_for_hint();
  refresh(false);
}

void OpenBattle::begin_guides_hint() {
  named_.battle->ask_for_hint();
  scene_.hint_pending = true;
}

void OpenBattle::show_hint() {
  scene_.hint = battle().scene().hint;
  scene_.hint_pending = false;
}

void OpenBattle::play_computer() {
  named_.battle->play_computer();
  refresh(true);
  just_answered_ = true;
}

void OpenBattle::undo() {
  const std::vector<Player> players = info().options.players;
  named_.battle->undo();
  handbook_.reset();
  if (players != info().options.players) {
    named_.seats.clear();
  }
  refresh(true);
}

void OpenBattle::revise(const Node& changes, const std::string& remark) {
  named_.battle->revise(changes, remark);
  handbook_.reset();
  refresh(true);
}

void OpenBattle::hand_over(int seat, Player player) {
  if (info().options.player(seat) != player) {
    named_.battle->hand_over(seat, player);
    named_.seats.clear();
    refresh(true);
  }
}

void OpenBattle::make_roll(int roll, int men) {
  named_.battle->make_roll(roll, men);
  refresh(true);
}

void OpenBattle::begin_correction(const std::optional<Correction>& subject) {
  named_.battle->begin_correction(subject);
  further_menus_ = 0;
  refresh(false);
}

void OpenBattle::end_correction() {
  while (scene_.correcting) {
    back();
  }
}

void OpenBattle::change_notebook(const std::function<void(Notebook&)>& change) {
  Notebook changed = named_.notebook;
  change(changed);
  named_.notebook = std::move(changed);
  save();
}

void OpenBattle::rename(const std::string& name) {
  named_.name = name;
  save();
}

void OpenBattle::save() {
  save_result_ = SaveResult::Refused;  // It stays so if saving throws.
  save_result_ = shelf_.save(id_, named_, host_.now());
}

void OpenBattle::save_as_copy(const std::string& id, const std::string& name) {
  id_ = id;
  rename(name);
}

void OpenBattle::check_other_tabs() {
  if (shelf_.changed_elsewhere(id_)) {
    save_result_ = SaveResult::ChangedElsewhere;
  }
}

void OpenBattle::refresh(bool needs_saving) {
  to_watch_.clear();
  forecasts_ = info().options.story ? std::vector<Forecast>{} : named_.battle->forecasts();
  show(named_.battle->scene());
  if (needs_saving) {
    save();
  }
}

void OpenBattle::show(Scene scene) {
  scene_ = with_pictograms_of(*info().manifest, std::move(scene));
  turned_map_.reset();
  const std::vector<int> here = apart() == nullptr ? seats() : apart()->correspondence().own_seats();
  if (settings_.turns_map() && !scene_.over && plays_from_top(seat_at_the_screen(scene_, info().options, here))) {
    turned_map_ = turned_round(*map_in_play());
    turn_round(scene_);
  }
  ++revision_;
  just_answered_ = false;
}

}  // namespace adjutant::ui

#include "imgui_ui/state/editor.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/module.hpp"
#include "core/features/workshop/deployment.hpp"
#include "core/features/workshop/items.hpp"
#include "core/features/workshop/rulebook_parts.hpp"
#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/words.hpp"

namespace adjutant::ui {

using workshop::Draft;
using workshop::DraftKind;

Editor::Editor(workshop::OwnFileStore& own_files, std::string id, Draft draft)
    : own_files_(own_files), id_(std::move(id)), stored_(own_files.text_of(id_)), draft_(std::move(draft)) {
  show(!draft_.has_forms() ? Tab::Text : (draft_.kind() == DraftKind::Scenario ? tabs().front() : Tab::Rules));
  refresh();
}

std::vector<Editor::Tab> Editor::tabs() const {
  if (draft_.kind() == DraftKind::Rulebook) {
    return {Tab::Rules, Tab::Battles, Tab::Map, Tab::Text};
  }
  std::vector tabs{Tab::Map, Tab::Armies, Tab::Details, Tab::Rules, Tab::Changes};
  const Tab first = draft_.kind() == DraftKind::Scenario
                        ? Tab::Map
                        : (draft_.kind() == DraftKind::Revision ? Tab::Rules : Tab::Details);
  std::erase_if(tabs, [&](Tab tab) { return tab < first; });
  return tabs;
}

void Editor::edit(const std::function<void(Draft&)>& change) {
  change(draft_);
  save();
  refresh();
}

void Editor::type(const std::function<void(Draft&)>& change) {
  try {
    edit(change);
  } catch (const InputError& error) {
    refusal_ = workshop::in_editors_words(draft_.schema(), error.what());
  }
}

void Editor::keep() {
  kept_ = true;
  save();
}

void Editor::save() {
  if (saved()) {
    return;
  }
  kept_ = true;
  // What another tab has made of it is kept too.
  if (const std::string now = own_files_.text_of(id_); !now.empty() && now != stored_) {
    id_ = own_files_.new_id(1);
    stored_.clear();
  }
  if (own_files_.save(id_, draft_.toml())) {
    stored_ = draft_.toml();
  }
}

bool Editor::exists(const NodePath& path) const {
  for (NodePath part = path; !part.empty(); part.pop_back()) {
    const NodePath parent = parent_of(part);
    if (draft_.shape().at(parent)->has_items() && draft_.root().at(parent).find(part.back()) == nullptr) {
      return false;
    }
  }
  return true;
}

void Editor::read_board() {
  const Node& battles = draft_.root()["scenarios"];
  if (battles.find(draft_.scenario) == nullptr) {
    draft_.scenario = battles.children.empty() ? "" : battles.children.front().key;
  }
  board_ = has_battle() ? workshop::board_of(draft_) : workshop::Board{};
  board_.scene = with_pictograms_of(game_module(draft_.schema().game).manifest(), std::move(board_.scene));
}

void Editor::show_battle(const std::string& key) {
  if (std::exchange(draft_.scenario, key) != key) {
    marking.clear();
    read_board();
  }
}

void Editor::refresh() {
  read_board();
  problem_ = workshop::problem_of(draft_);
  ++version_;
  road_end_ = kNone;
  if (!exists(marking)) {
    marking.clear();
  }
  while (!exists(path())) {
    trail_.pop_back();
  }
  take_only_goal();
  make_page();
}

void Editor::take_only_goal() {
  if (tool_ != Tool::Goals || !marking.empty() || !has_battle()) {
    return;
  }
  if (const std::vector<NodePath> goals = workshop::goal_fields(draft_); goals.size() == 1) {
    marking = goals.front();
  }
}

void Editor::take_tool(Tool wanted) {
  tool_ = wanted;
  take_ground(ground_);
  marking.clear();
  take_only_goal();
}

void Editor::turn_page() {
  new_name.clear();
  name_group.clear();
  shows_all = false;
  make_page();
}

void Editor::make_page() {
  refusal_.clear();
  read_back_ =
      draft_.schema().by_rulebook && path().size() == 3 ? workshop::read_back(draft_, path()) : ReferenceSection{};
  if (path().size() > 1 && path().front() == "scenarios") {
    show_battle(path()[1]);
  }
  page_ = tab_ == Tab::Changes && on_first_page() ? workshop::Page{.fields = workshop::changed_rules(draft_)}
                                                  : workshop::page_at(draft_, path());
}

void Editor::show(Tab tab) {
  tab_ = tab;
  trail_ = {tab == Tab::Armies
                ? draft_.armies()
                : (tab >= Tab::Rules ? NodePath{tab == Tab::Battles ? "scenarios" : "rules"} : NodePath{})};
  turn_page();
}

void Editor::show_armies() {
  if (draft_.kind() != DraftKind::Rulebook) {
    return show(Tab::Armies);
  }
  show(Tab::Battles);
  go(draft_.battle_path());
  go(draft_.armies());
}

void Editor::go(NodePath page) {
  trail_.push_back(std::move(page));
  turn_page();
}

void Editor::back() {
  if (!on_first_page()) {
    trail_.pop_back();
  }
  turn_page();
}

void Editor::mark(const NodePath& field) {
  show(Tab::Map);
  marking = field;
  const bool of_place = std::ranges::contains(field, "places");
  tool_ = piece_in_hand() != kNone ? Tool::Units : (of_place ? Tool::Names : Tool::Goals);
}

void Editor::show_problem() {
  const workshop::Problem problem = problem_.value_or(workshop::Problem{});
  if (draft_.kind() == DraftKind::Rulebook && (tab_ == Tab::Text || problem.path.empty())) {
    ++reveals_;
    return show(Tab::Text);
  }
  if (problem.on_map) {
    return mark(problem.path);
  }
  if (problem.cell != kNone) {
    return show(Tab::Map);
  }
  const bool of_army = !problem.path.empty() && problem.path.front() == draft_.schema().armies;
  const Tab other = draft_.kind() == DraftKind::Rulebook ? Tab::Battles : Tab::Details;
  show(is_rule(problem.path) ? Tab::Rules : (of_army ? Tab::Armies : other));
  while (path().size() < problem.path.size()) {
    go(path() / problem.path[path().size()]);
  }
}

int Editor::piece_in_hand() const {
  const auto found = std::ranges::find(board_.units, marking.empty() ? marking : parent_of(marking));
  return found == board_.units.end() ? kNone : static_cast<int>(found - board_.units.begin());
}

void Editor::tap(int cell) {
  if (tool_ == Tool::Units) {
    tap_for_unit(cell);
  } else if (tool_ == Tool::Names) {
    tap_for_name(cell);
  } else if (tool_ == Tool::Terrain && ground_ == kRoad) {
    tap_for_road(cell);
  } else if (tool_ == Tool::Terrain && !ground_.empty()) {
    edit([&](Draft& draft) { workshop::paint(draft, cell, ground_); });
  } else if (tool_ == Tool::Goals && !marking.empty()) {
    edit([&](Draft& draft) { workshop::pick(draft, marking, at(board_.map.cells, cell).name); });
  }
}

void Editor::take_ground(const std::string& id) {
  ground_ = id;
  road_end_ = kNone;
}

void Editor::tap_for_road(int cell) {
  if (road_end_ == kNone || road_end_ == cell) {
    road_end_ = road_end_ == cell ? kNone : cell;
    road_begun_ = false;
    return;
  }
  const workshop::Stroke leg{-version_, road_end_, cell};
  edit([&](Draft& draft) { workshop::draw_road(draft, leg, road_begun_); });
  road_end_ = cell;
  road_begun_ = true;
}

bool Editor::draws() const {
  return tool_ == Tool::Terrain ? !ground_.empty()
                                : tool_ == Tool::Goals && !marking.empty() && draft_.shape().at(marking)->has_items();
}

void Editor::drag(int stroke, int start, int cell) {
  const bool goes_on = stroke == stroke_.number;
  if (cell == kNone || cell == (goes_on ? stroke_.to : start)) {
    return;
  }
  stroke_ = {stroke, goes_on ? stroke_.to : (start == kNone ? cell : start), cell};
  type([&](Draft& draft) {
    if (tool_ == Tool::Goals) {
      workshop::mark_along(draft, stroke_, marking);
    } else if (ground_ == kRoad) {
      workshop::draw_road(draft, stroke_, goes_on);
    } else {
      workshop::paint_along(draft, stroke_, ground_);
    }
  });
}

void Editor::tap_for_unit(int cell) {
  const std::vector<ScenePiece>& pieces = board_.scene.pieces;
  const int held = piece_in_hand();
  const auto take_first = [&](int from, const std::function<bool(const ScenePiece&)>& wanted) {
    const auto found = std::find_if(pieces.begin() + from, pieces.end(), wanted);
    const auto place = static_cast<int>(found - pieces.begin());
    marking = found == pieces.end() ? NodePath{} : at(board_.units, place) / draft_.schema().cell;
  };
  if (std::exchange(moves_command, false) && held != kNone) {
    edit([&](Draft& draft) { workshop::place_command(draft, held, cell); });
    return marking.clear();
  }
  // A second tap goes on to whoever shares the cell.
  if (held == kNone || at(pieces, held).cell == cell) {
    return take_first(held + 1, [&](const ScenePiece& piece) { return piece.cell == cell; });
  }
  edit([&](Draft& draft) { draft.set(marking, Node::of(at(board_.map.cells, cell).name)); });
  take_first(0, [](const ScenePiece& piece) { return piece.cell == kNone && !piece.awaited; });
}

void Editor::tap_for_name(int cell) {
  const NodePath places = draft_.battle_path() / "map" / "places";
  const std::string& key = draft_.schema().cell;
  const std::string name = at(board_.map.cells, cell).name;
  const std::vector<Node>& known = draft_.value(places).children;
  const auto found =
      std::ranges::find(known, cell, [&](const Node& place) { return board_.cell_named(place[key].text); });
  marking = places / fmt::to_string(found - known.begin()) / key;
  if (found != known.end()) {
    return;
  }
  edit([&](Draft& draft) {
    draft.change([&](Node& root) {
      Node& place = workshop::open_path(root, draft.shape(), places).children.emplace_back();
      place.set("name", Node::of("A place"));
      place.set(key, Node::of(name));
    });
  });
}

Editor::ListEntry Editor::read_under(const workshop::Draft& draft, ListEntry entered) {
  ListEntry entry{.army = std::move(entered.army),
                  .nation = std::move(entered.nation),
                  .text = std::move(entered.text),
                  .meanings = std::move(entered.meanings)};
  try {
    if (!entry.text.empty()) {
      entry.list = workshop::read_army_list(entry.text, draft, entry.nation, entry.meanings);
    }
  } catch (const workshop::UnknownWord& unknown) {
    entry.problem = unknown.what();
    entry.query = unknown.query;
  } catch (const InputError& error) {
    entry.problem = error.what();
  }
  return entry;
}

void Editor::read_list(ListEntry entered) { list_entry_ = read_under(draft_, std::move(entered)); }

}  // namespace adjutant::ui

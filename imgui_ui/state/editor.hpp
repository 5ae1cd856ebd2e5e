#pragma once

#include "core/features/workshop/army_list.hpp"
#include "core/features/workshop/form.hpp"
#include "core/features/workshop/own_file_store.hpp"
#include "core/features/workshop/problem.hpp"
#include "core/scene/reference.hpp"

namespace adjutant::ui {

/// The draft on screen. Every change goes through here, so that its page and map are fresh and it is always saved.
class Editor {
 public:
  enum class Tab : std::uint8_t { Map, Armies, Details, Rules, Changes, Battles, Text, Trial };
  enum class Tool : std::uint8_t { Units, Terrain, Names, Goals, Size };

  /// In place of a ground. No key has a space.
  static constexpr std::string_view kRoad = "a road";

  /// An army list that is being entered.
  struct ListEntry {
    std::string army;
    std::string nation;
    std::string text;
    workshop::Meanings meanings;
    workshop::ArmyList list;
    std::string problem;
    std::shared_ptr<const workshop::UnknownWord::Query> query;  ///< What would settle the problem, if a tap can.
  };

  /// A battle's revision has no id, and is not stored.
  Editor(workshop::OwnFileStore& own_files, std::string id, workshop::Draft draft);

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const workshop::Draft& draft() const { return draft_; }
  [[nodiscard]] const workshop::Board& board() const { return board_; }
  [[nodiscard]] const std::optional<workshop::Problem>& problem() const { return problem_; }
  /// It is new, and not worth a file yet.
  [[nodiscard]] bool untouched() const { return !kept_ && !draft_.can_undo(); }
  [[nodiscard]] bool saved() const { return id_.empty() || untouched() || stored_ == draft_.toml(); }
  /// Those that the draft has, but for Trial.
  [[nodiscard]] std::vector<Tab> tabs() const;
  [[nodiscard]] Tab tab() const { return tab_; }
  [[nodiscard]] const NodePath& path() const { return trail_.back(); }
  [[nodiscard]] const workshop::Page& page() const { return page_; }
  [[nodiscard]] bool on_first_page() const { return trail_.size() == 1; }
  /// What is being edited, as the printed sheet has it. Only for a rulebook's rules.
  [[nodiscard]] const ReferenceSection& read_back() const { return read_back_; }
  /// Goes up with every change to the draft.
  [[nodiscard]] int version() const { return version_; }
  [[nodiscard]] int reveals() const { return reveals_; }
  [[nodiscard]] const ListEntry& list_entry() const { return list_entry_; }

  /// Throws InputError, changing nothing.
  void edit(const std::function<void(workshop::Draft&)>& change);
  /// The same for text, which may make no sense until it is all typed: a refusal is only kept, to be shown.
  void type(const std::function<void(workshop::Draft&)>& change);
  [[nodiscard]] const std::string& refusal() const { return refusal_; }
  void save();
  /// Saves it even if it is untouched.
  void keep();

  /// It is a scenario, or a rulebook that has one.
  [[nodiscard]] bool has_battle() const {
    return draft_.kind() == workshop::DraftKind::Scenario || (draft_.has_forms() && !draft_.scenario.empty());
  }
  /// One of a rulebook's.
  void show_battle(const std::string& key);
  void show(Tab tab);
  void show_armies();
  void go(NodePath page);
  void back();
  /// Goes to the map, where the next tap sets this field.
  void mark(const NodePath& field);
  void show_problem();
  /// Does whatever the tool in hand does.
  void tap(int cell);
  /// Whether the tool in hand follows a finger, which then does not move the map.
  [[nodiscard]] bool draws() const;
  /// A stroke that began in one cell has come to another. A refusal is only kept, to be shown.
  void drag(int stroke, int start, int cell);
  /// A ground, or kRoad.
  void take_ground(const std::string& id);
  [[nodiscard]] const std::string& ground() const { return ground_; }
  /// Where the road that is being tapped out has come to, or kNone.
  [[nodiscard]] int road_end() const { return road_end_; }
  void take_tool(Tool wanted);
  [[nodiscard]] Tool tool() const { return tool_; }
  /// The piece whose place is being chosen, or kNone.
  [[nodiscard]] int piece_in_hand() const;

  void read_list(ListEntry entered);
  static ListEntry read_under(const workshop::Draft& draft, ListEntry entered);

  bool moves_command = false;  ///< With the piece in hand.
  NodePath marking;            ///< The field that a tap on the map sets.
  std::string new_name;        ///< For the next item of a list.
  std::string name_group;      ///< Whose names a formula's page offers.
  bool shows_all = false;      ///< Even the fields that are seldom wanted.
  int tried_version = kNone;
  std::pair<std::string, std::string> fairness_of;  ///< The text and the battle that the lab was last given.

 private:
  [[nodiscard]] bool exists(const NodePath& path) const;
  void read_board();
  void refresh();
  void take_only_goal();
  void turn_page();
  void make_page();
  void tap_for_unit(int cell);
  void tap_for_name(int cell);
  void tap_for_road(int cell);

  workshop::OwnFileStore& own_files_;
  std::string id_;
  std::string stored_;
  bool kept_ = !stored_.empty();
  workshop::Draft draft_;
  workshop::Board board_;
  std::optional<workshop::Problem> problem_;
  Tab tab_ = Tab::Map;
  Tool tool_ = Tool::Units;
  std::string ground_;
  workshop::Stroke stroke_;
  int road_end_ = kNone;
  bool road_begun_ = false;
  std::vector<NodePath> trail_;
  workshop::Page page_;
  ListEntry list_entry_;
  std::string refusal_;
  ReferenceSection read_back_;
  int version_ = 0;
  int reveals_ = 0;
};

}  // namespace adjutant::ui

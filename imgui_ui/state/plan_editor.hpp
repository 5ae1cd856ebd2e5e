#pragma once

#include "imgui_ui/state/campaigns.hpp"

namespace adjutant::ui {

/// A campaign's plan in the workshop. It is stored after every change, whether or not it makes sense yet.
class PlanEditor {
 public:
  enum class Tab : std::uint8_t { About, Map, Armies, Rules };
  enum class Tool : std::uint8_t { Towns, Move, Roads, Rivers };

  /// With `stored`, the store has it under that id. Otherwise nothing is written until it is changed.
  PlanEditor(campaign::Store& store, std::string id, campaign::Plan plan, bool stored);

  [[nodiscard]] const campaign::Plan& plan() const { return plan_; }
  [[nodiscard]] const std::string& problem() const { return problem_; }
  [[nodiscard]] bool saved() const { return saved_; }
  [[nodiscard]] bool can_undo() const { return !earlier_.empty(); }

  /// Throws InputError, changing nothing. A run of changes to the field `typing` is one step for undo.
  void change(const std::function<void(campaign::Plan&)>& edit, const std::string& typing = {});
  void undo();
  /// If another tab has changed the stored one, this becomes a copy.
  void keep();

  Tab tab = Tab::Map;
  Tool tool = Tool::Towns;
  int town = kNone;
  bool in_river = false;  ///< The next tap goes on with the last river.
  MapLook look;
  /// The field that is being typed in, and its text before it is tidied.
  std::pair<std::string, std::string> typed;

 private:
  void show(campaign::Plan plan);

  campaign::Store& store_;
  std::string id_;
  campaign::Plan plan_;
  std::string stored_;
  std::vector<campaign::Plan> earlier_;
  std::string last_typing_;
  std::string problem_;
  bool saved_ = true;
};

}  // namespace adjutant::ui

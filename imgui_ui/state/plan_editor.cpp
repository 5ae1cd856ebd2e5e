#include "imgui_ui/state/plan_editor.hpp"

#include "core/features/campaign/drafting.hpp"
#include "core/saves/envelope.hpp"

namespace adjutant::ui {

PlanEditor::PlanEditor(campaign::Store& store, std::string id, campaign::Plan plan, bool stored)
    : store_(store), id_(std::move(id)), stored_(stored ? plan.toml() : "") {
  show(std::move(plan));
}

void PlanEditor::show(campaign::Plan plan) {
  plan_ = std::move(plan);
  town = town < count_of(plan_.towns) ? town : kNone;
  // Trying the battles would slow the typing.
  problem_ = campaign::problem_of(plan_, last_typing_.empty());
}

void PlanEditor::change(const std::function<void(campaign::Plan&)>& edit, const std::string& typing) {
  constexpr std::size_t kMostSteps = 200;
  campaign::Plan next = plan_;
  edit(next);
  // What could not be read again must not be stored.
  std::ignore = campaign::Plan::read(next.toml());
  if (std::exchange(last_typing_, typing) != typing || typing.empty()) {
    earlier_.erase(earlier_.begin(), earlier_.begin() + (earlier_.size() == kMostSteps ? 1 : 0));
    earlier_.push_back(plan_);
  }
  if (typing.empty()) {
    typed.first.clear();
  }
  show(std::move(next));
  keep();
}

void PlanEditor::undo() {
  last_typing_.clear();
  typed.first.clear();
  in_river = false;
  show(earlier_.back());
  earlier_.pop_back();
  keep();
}

void PlanEditor::keep() {
  store_.forget();
  if (const int there = index_of(store_.plans(), id_);
      there != kNone && at(store_.plans(), there).plan.toml() != stored_) {
    id_ = store_.new_id(checksum(plan_.toml()));
  }
  saved_ = store_.save_plan(id_, plan_);
  stored_ = saved_ ? plan_.toml() : stored_;
}

}  // namespace adjutant::ui

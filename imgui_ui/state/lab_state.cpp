#include "imgui_ui/state/lab_state.hpp"
#include "core/features/lab/questions.hpp"

namespace adjutant::ui {

void LabState::start(std::string_view scenario_toml, const std::vector<Options>& rules) {
  lab::Experiment experiment{.scenario = std::string(scenario_toml), .effort = kEffort, .rules = {}};
  for (const Options& set : rules) {
    experiment.rules.push_back({set.preset, set.switches, set.house_rules});
  }
  const std::size_t sides = lab::sides_of(experiment.scenario, experiment.rules[0]).size();
  for (const Player player : std::span(plan.players).first(sides)) {
    experiment.players.emplace_back(player_id(player));
  }
  if (plan.enquiry == lab::Enquiry::Sweep) {
    constexpr int kMostPlotted = 9;
    require(lab::number_in(rules_of(experiment.scenario, rules[0]).at(plan.swept)).has_value(),
            "Choose the number first.");
    experiment.sweep = {plan.swept, lab::values_between(plan.range[0], plan.range[1], kMostPlotted)};
  }
  if (plan.enquiry == lab::Enquiry::Duels) {
    experiment.duellists = lab::duellists_in(experiment.scenario, experiment.rules[0]);
  }
  legend_ = lab::legend_of(experiment);
  run_ = {std::move(experiment)};
  findings_.reset();
  running_ = true;
  host_.start_lab(lab::write_run(run_), plan.seeds());
}

const Node& LabState::rules_of(const std::string& scenario_toml, const Options& rules) {
  if (std::pair wanted(scenario_toml, lab::RuleSet{rules.preset, rules.switches, rules.house_rules}); wanted != read_) {
    rules_ = lab::rules_of(wanted.first, wanted.second);
    read_ = std::move(wanted);
  }
  return rules_;
}

void LabState::stop() {
  host_.stop_lab();
  if (std::exchange(running_, false) && played() > 0) {
    findings_ = lab::findings_of(run_, legend_);
  }
}

void LabState::clear() {
  stop();
  findings_.reset();
}

void LabState::take_part(const std::string& text) {
  if (!running_) {
    return;
  }
  run_.merge(lab::read_run(text));
  if (played() >= plan.seeds()) {
    stop();
  }
}

void LabState::open_typical(int set) {
  if (findings_) {
    const lab::Trial& trial = run_.trials.at(findings_->tallies.at(set).typical);
    host_.replay_in_lab(lab::write_run({run_.experiment, {trial}}), set);
  }
}

}  // namespace adjutant::ui

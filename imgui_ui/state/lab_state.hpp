#pragma once

#include <array>
#include <optional>

#include "core/features/lab/findings.hpp"
#include "imgui_ui/host.hpp"

namespace adjutant::ui {

/// What the lab is to play, and the run that it is playing or played last.
class LabState {
 public:
  struct Plan {
    std::string scenario;  ///< Its id.
    std::array<Options, lab::kMostRuleSets> rules;
    std::array<std::string, lab::kMostRuleSets> house_rules;  ///< Their ids.
    lab::Enquiry enquiry = lab::Enquiry::OneSet;
    NodePath swept;  ///< As far as it has been chosen.
    std::array<int, 2> range{};
    std::array<Player, lab::kMostSides> players{Player::Colonel, Player::Colonel, Player::Colonel, Player::Colonel};
    int games = 200;

    [[nodiscard]] bool compares() const { return enquiry == lab::Enquiry::Comparison; }
    /// There are many duels to each.
    [[nodiscard]] int seeds() const { return enquiry == lab::Enquiry::Duels ? games / 10 : games; }
  };

  /// Or a marshal's battles would take minutes each.
  static constexpr int kEffort = 10;

  explicit LabState(Host& host) : host_(host) {}

  /// `rules` are the plan's, with the present text of their house rules. Throws InputError.
  void start(std::string_view scenario_toml, const std::vector<Options>& rules);
  /// Those of a plan, for choosing a number among. Throws InputError.
  const Node& rules_of(const std::string& scenario_toml, const Options& rules);
  /// What has been played so far is kept.
  void stop();
  void clear();
  /// From a worker. Throws InputError.
  void take_part(const std::string& text);
  /// The battle arrives as an imported file.
  void open_typical(int set);

  [[nodiscard]] bool running() const { return running_; }
  [[nodiscard]] int played() const { return static_cast<int>(run_.trials.size()); }
  [[nodiscard]] const lab::Legend& legend() const { return legend_; }
  [[nodiscard]] const std::optional<lab::Findings>& findings() const { return findings_; }
  [[nodiscard]] const std::vector<std::string>& players() const { return run_.experiment.players; }

  [[nodiscard]] const lab::Experiment& experiment() const { return run_.experiment; }

  Plan plan;

 private:
  Host& host_;
  lab::Run run_;
  lab::Legend legend_;
  std::optional<lab::Findings> findings_;
  bool running_ = false;
  std::pair<std::string, lab::RuleSet> read_;  ///< What `rules_` are of.
  Node rules_;
};

}  // namespace adjutant::ui

#pragma once

#include "core/opponent/plan_search.hpp"

namespace adjutant {

/// Greedy, colonel or marshal, for any game that has a staff.
template <GameRules G, StaffFor<G> Staff>
class Officer final : public Mind<G> {
 public:
  Officer(const G::Setting& setting, Player rank, int effort)
      : setting_(setting), rank_(rank), effort_(effort), staff_(setting), search_(setting, staff_) {}

  void consider(const G::View& view, const G::Question& question, Generator generator) override {
    view_ = &view;
    question_ = &question;
    generator_ = generator;
    searching_ = false;
  }

  std::optional<int> think() override {
    if (!searching_) {
      guess_ = G::sample(setting_, *view_, generator_);
      if (question_->options.size() == 1) return 0;
      if (rank_ == Player::Greedy) return staff_.greedy(guess_, *question_, generator_);
      if (rank_ == Player::Colonel) return staff_.colonel(guess_, *question_, 0, generator_);
      begin_search();
    }
    const auto plan = search_.step();
    if (!plan) return std::nullopt;
    style_ = plan->style;
    rated_ += search_.rated();

    return plan->option;
  }

  std::string reason(int option) override { return staff_.reason(guess_, *question_, option); }

 private:
  /// In the units of Shortlist::option_cost: about a second.
  static constexpr std::int64_t kWorkOfATurn = 1'200'000'000;

  void begin_search() {
    if (guess_.turn != turn_) {
      style_ = 0;
      rated_ = 0;
    }
    turn_ = guess_.turn;
    Shortlist shortlist;
    staff_.shortlist(guess_, *question_, style_, generator_, shortlist);
    // However many choices the turn has, each leaves something for the next.
    const std::int64_t options = (kWorkOfATurn / shortlist.option_cost * effort_ / kFullEffort - rated_) / 4;
    search_.begin(*view_, *question_, shortlist, effort_, options, generator_);
    searching_ = true;
  }

  const G::Setting& setting_;
  Player rank_;
  int effort_;
  Staff staff_;
  PlanSearch<G, Staff> search_;
  const G::View* view_ = nullptr;
  const G::Question* question_ = nullptr;
  Generator generator_{0};
  G::State guess_{};
  bool searching_ = false;
  int turn_ = 0;
  int style_ = 0;           ///< Of the plan that it is following in that turn.
  std::int64_t rated_ = 0;  ///< Options, in that turn's try-outs.
};

}  // namespace adjutant

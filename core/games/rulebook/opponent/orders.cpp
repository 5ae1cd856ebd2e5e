#include "core/games/rulebook/opponent/orders.hpp"
#include "core/games/rulebook/field/orders.hpp"
#include "core/games/rulebook/opponent/appraisal.hpp"
#include "core/games/rulebook/play/play.hpp"

namespace adjutant::rulebook {
namespace {

/// Judges an order by whether it lets each unit go where it would most like to, and by what it does to its odds there.
class Dispatcher {
 public:
  Dispatcher(const Setting& setting, const State& state, int side)
      : setting_(setting), state_(state), side_(side), supposed_(state) {
    const Roles& roles = state.stack[0].roles;
    command_ = roles.target == kNone ? roles.command : setting.profiles[roles.target].command;
    supposed_.stack.clear();
    Appraisal appraisal(setting, supposed_, side, weights::kStyles[0]);
    for (const HolderId unit : setting.profiles[command_].units) {
      if (!state.on_map || !state.holders[unit].on_field()) continue;
      const Prospect prospect = appraisal.at(appraisal.evaluator.field.placing(unit));
      const Prospect::Chance& lure = prospect.next.action != kNone ? prospect.next : prospect.pull;
      if (lure.other != kNone)
        wishes_.push_back({unit, state.holders[lure.other].cell, lure.worth + weights::kLeastPull});
      if (prospect.objective != kNone)
        wishes_.push_back({unit, setting.objective_cells[prospect.objective].front(), prospect.ground});
      for (const Award& award : setting.awards) {
        if (award.kind <= ObjectiveKind::Exit && !award.cells.empty())
          wishes_.push_back({unit, Cell(award.cells.front()), prospect.ground});
      }
      units_.push_back(unit);
    }
    for (const int action : Experience::of(setting).attacks) read_in_fights_ |= setting.rules.actions[action].reads;
    as_it_is_ = worth_of(state.holders[command_]);
  }

  Directive best() {
    State walked = state_;
    walked.on_map = false;
    walked.put_off.clear();
    follow(walked, kNone);
    return best_;
  }

 private:
  struct Wish {
    HolderId unit = kNone;
    Cell cell = kNone;
    double worth = 0;
  };

  double worth_of(const Holder& command) {
    constexpr double kStraying = 0.005;  // For each cell between the aim and the wish.
    supposed_.holders[command_] = command;
    const auto [fights, fresh] = fights_.try_emplace(hash_of(command, read_in_fights_.tracks, read_in_fights_.states));
    if (fresh) {
      Appraisal appraisal(setting_, supposed_, side_, weights::kStyles[0]);
      for (const HolderId unit : units_)
        fights->second += appraisal.at(appraisal.evaluator.field.placing(unit)).total();
    }
    double worth = fights->second;
    Evaluator evaluator(setting_, supposed_);
    for (const Phase& phase : setting_.rules.phases) {
      for (const Wish& wish : phase.keeps_to ? std::span<const Wish>(wishes_) : std::span<const Wish>()) {
        const Bounds bounds(evaluator, phase, wish.unit);
        if (bounds.is_within(wish.cell)) worth += wish.worth * (1 - kStraying * bounds.way_from(wish.cell));
      }
    }
    return worth;
  }

  /// Every choice is tried, each die falls in its middle, and what is put off is done at once.
  void follow(State& state, int first) {  // NOLINT(misc-no-recursion): as deep as there are choices
    constexpr int kMostWays = 200;
    Question question;
    const Play play{setting_, state, question};
    for (int waits = 0; ways_ < kMostWays; question.reset()) {
      if (!run_procedures(play)) {
        if (state.put_off.empty() || ++waits > kMaxDepth) break;
        const PutOff run = state.put_off.back();
        state.put_off.pop_back();
        push_frame(play, {List::Procedures, run.procedure}, setting_.roles_of(run.holder, run.target), run.given);
      } else if (question.source == Source::Choice && question.options.size() > 1 && question.seat == side_) {
        for (int option = 0; option < std::ssize(question.options) && ways_ < kMostWays; ++option) {
          State chosen = state;
          take({setting_, chosen, question}, question.options[option]);
          follow(chosen, first == kNone ? option : first);
        }
        return;
      } else if (!question.options.empty()) {
        take(play, question.options[question.by_chance() ? question.options.size() / 2 : 0]);
      }
    }
    const double worth = worth_of(state.holders[command_]) - as_it_is_;
    if (ways_++ == 0 || worth > best_.worth) best_ = {worth, std::max(first, 0)};
  }

  const Setting& setting_;
  const State& state_;
  int side_;
  State supposed_;
  HolderId command_ = kNone;
  std::vector<HolderId> units_;
  std::vector<Wish> wishes_;
  Reads read_in_fights_;
  std::map<std::uint64_t, double> fights_;
  double as_it_is_ = 0;
  int ways_ = 0;
  Directive best_;
};

}  // namespace

bool gives_orders(const Rules& rules, const Action& action) {
  std::uint32_t tracks = action.reads.tracks;
  for (const Step& step : action.steps) tracks |= step.callee == kNone ? 0 : rules.procedures[step.callee].reads.tracks;
  return std::ranges::any_of(action.steps, [](const Step& step) { return step.chooses() && !step.is_yes_or_no(); }) &&
         std::ranges::any_of(ids<int>(rules.tracks.size()), [&](int track) {
           return has_bit(tracks, track) && rules.tracks[track].on == On::Command;
         });
}

Directive best_directive(const Setting& setting, const State& state, int side) {
  return Dispatcher(setting, state, side).best();
}

}  // namespace adjutant::rulebook

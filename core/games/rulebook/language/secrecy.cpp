// Which procedures, steps and rolls would betray a secret track.

#include "core/games/rulebook/language/linker.hpp"

namespace adjutant::rulebook {
namespace {

/// All that goes into a step's throw, or into the rest of its value.
Reads ingredients(const Rules& rules, const Step& step, bool of_throw) {
  Reads reads = of_throw ? Reads{} : rules.reads(step.value);
  for (const Formula* part : {&step.dice, &step.need, &step.scores, &step.counts, &step.reroll, &step.worth})
    reads |= rules.reads(*part);
  for (const Factor& factor : step.factors) {
    if (of_throw && factor.to == Factor::To::Result) continue;
    for (const Formula* part :
         {&factor.when, &factor.add, &factor.multiply, &factor.divide, &factor.at_least, &factor.at_most})
      reads |= rules.reads(*part);
  }
  return reads;
}

/// A value is secret if it goes into a secret, or comes of one.
void mark_secret_steps(const Rules& rules, Procedure& procedure) {
  std::uint64_t& secret = procedure.secret_steps;
  // Its caller may put what it gives into one.
  secret = rules.reads(procedure.gives).steps;
  for (const int place : procedure.order | std::views::reverse) {
    const Step& step = procedure.steps[place];
    for (const auto* changes : {&step.add, &step.take, &step.set}) {
      for (const Change& change : *changes) {
        if ((rules.term(change.subject).reads.tracks & rules.secret_tracks) != 0)
          secret |= rules.reads(change.by).steps;
      }
    }
    if (step.callee != kNone && (rules.procedures[step.callee].reads.tracks & rules.secret_tracks) != 0)
      secret |= bit<std::uint64_t>(place);
    if (has_bit(secret, place)) secret |= ingredients(rules, step, false).steps;
  }
  for (const int place : procedure.order) {
    Step& step = procedure.steps[place];
    step.secret_throw = rules.betrays(ingredients(rules, step, true), procedure);
    if (rules.betrays(ingredients(rules, step, false), procedure)) secret |= bit<std::uint64_t>(place);
  }
}

}  // namespace

void Linker::link_secrets() {
  const auto for_all = [&](auto visit) {
    std::ranges::for_each(rules_.actions, visit);
    std::ranges::for_each(rules_.phases, visit);
    std::ranges::for_each(rules_.triggers, visit);
    std::ranges::for_each(rules_.procedures, visit);
  };
  for_all([&](Procedure& procedure) {
    procedure.secret = (procedure.reads.tracks & rules_.secret_tracks) != 0;
    procedure.secret_steps = 0;
    for (Step& step : procedure.steps) step.secret_throw = false;
  });
  // What a secret procedure runs may be given a secret. A chain of those that are put off may be any length.
  for (bool spread = true; std::exchange(spread, false);) {
    for_all([&](const Procedure& procedure) {
      for (const Step& step : procedure.steps) {
        if (procedure.secret && step.callee != kNone && !std::exchange(rules_.procedures[step.callee].secret, true))
          spread = true;
      }
    });
  }
  for_all([&](Procedure& procedure) {
    if (procedure.secret) mark_secret_steps(rules_, procedure);
  });
}

}  // namespace adjutant::rulebook

// Exact odds with no second copy of the rules: every roll is tried, on a copy of the state.

#include "core/games/rulebook/opponent/odds.hpp"
#include <bit>
#include "core/games/rulebook/field/throws.hpp"
#include "core/games/rulebook/play/play.hpp"

namespace adjutant::rulebook {
namespace {

constexpr int kEffortOfOutcome = 100;
/// Of each number in a moment, which bounds the memory too.
constexpr int kEffortOfNumber = 4;

constexpr int kFewestSamples = 10;

/// All that has changed since the form, as far as it can change what follows. Two that are equal are played out once.
using Moment = std::vector<int>;

class OddsWalk {
 public:
  OddsWalk(const Setting& setting, const State& start, const OddsLimits& limits)
      : setting_(setting),
        start_(start),
        limits_(limits),
        state_(start),
        parties_{start.stack[0].roles.unit, start.stack[0].roles.target} {
    state_.told = ~0U;
    state_.on_map = false;
    if (state_.stack.back().stage == Stage::Form) state_.stack.back().stage = Stage::Begin;
    run_on();
    pack(first_);
  }

  std::int64_t visit_ends(const std::function<void(State&, double)>& visit) {
    std::map<Moment, double> ends;
    if (!try_every_roll(ends)) sample(ends);
    for (const auto& [moment, chance] : ends) {
      unpack(moment);
      visit(state_, chance);
    }
    return work_;
  }

  Odds odds() {
    std::map<Moment, double> ends;
    const int samples = try_every_roll(ends) ? 0 : sample(ends);
    Odds odds{.samples = samples};
    for (Odds::Party& party : odds.parties) {
      party.tracks.resize(setting_.rules.tracks.size());
      party.states.resize(setting_.rules.states.size());
    }
    Evaluator evaluator(setting_, state_);
    for (const auto& [moment, chance] : ends) {
      unpack(moment);
      for (const auto& [party, unit] : std::views::zip(odds.parties, parties_)) {
        if (unit == kNone) continue;
        const Holder& holder = state_.holders[unit];
        for (std::size_t track = 0; track < party.tracks.size(); ++track)
          party.tracks[track][holder.tracks[track]] += chance;
        for (int state = 0; state < std::ssize(party.states); ++state)
          party.states[state] +=
              setting_.profiles[unit].has(setting_.rules.states[state].on) && evaluator.is_in(unit, state) ? chance : 0;
        party.losses[losses_of(unit)] += chance;
        party.removed += holder.lost() ? chance : 0;
      }
    }
    return odds;
  }

 private:
  /// By its track, so that a unit which runs away has not lost every man.
  [[nodiscard]] int losses_of(HolderId unit) const {
    const Rules& rules = setting_.rules;
    if (rules.strength == kNone || setting_.roster[unit].strength == 1)
      return static_cast<int>(state_.holders[unit].lost());
    const int rise = state_.holders[unit].tracks[rules.strength] - start_.holders[unit].tracks[rules.strength];
    return std::max(rules.strength_is_losses ? rise : -rise, 0);
  }

  /// Stops short of listing the next roll, since many ways may lead to the same one.
  void run_on() {
    for (question_.reset(); state_.stack.empty() || !is_chance(state_.stack.back().stage) || play_.exhausted();
         question_.reset()) {
      if (!run_procedures(play_)) return;
      if (!question_.options.empty()) take(play_, question_.options.front());
    }
  }

  static bool is_chance(Stage stage) { return stage >= Stage::Roll && stage <= Stage::Draw; }

  void list(const Moment& moment) {
    unpack(moment);
    question_.reset();
    run_procedures(play_);
    std::swap(listed_.options, question_.options);
    std::swap(listed_.weights, question_.weights);
    listed_.topic = question_.topic;
    work_ += std::exchange(question_.work, 0);
  }

  /// Of neighbouring results that pass the same tests, the first takes all their weight.
  void merge_alike() {
    const Step& step = setting_.rules.step(state_.stack.back().at);
    if (step.only_tests.empty() || listed_.topic != (step.counts ? Stage::Count : Stage::Roll)) return;
    Frame frame = state_.stack.back();
    const Scope scope = Scope::of(frame);
    Evaluator evaluator = play_.evaluator();
    std::uint32_t kept_passes = 0;
    for (std::size_t option = 0, kept = 0; option < listed_.options.size(); ++option) {
      const int result = frame.details[frame.at.step] = listed_.options[option].value;
      if (!step.counts)
        frame.values[frame.at.step] = with_factors(evaluator, step, Factor::To::Result, result, scope, [](auto...) {});
      std::uint32_t passes = 0;
      for (const int test : step.only_tests) passes = 2 * passes + evaluator.value(test, scope);
      if (evaluator.exhausted()) break;
      if (std::exchange(kept_passes, passes) != passes || option == 0) {
        kept = option;
      } else {
        listed_.weights[kept] += std::exchange(listed_.weights[option], 0);
      }
    }
    work_ += evaluator.work();
  }

  void follow(const Answer& answer) {
    question_.topic = listed_.topic;
    take(play_, answer);
    run_on();
    work_ += kEffortOfOutcome + state_.effort;
  }

  [[nodiscard]] bool has_work_left() const { return work_ < limits_.work; }

  /// The earliest first, so that all the ways to a moment have met before it is played on.
  bool try_every_roll(std::map<Moment, double>& ends) {
    std::map<Moment, double> open;
    (state_.stack.empty() ? ends : open)[first_] = 1;
    Moment next;
    while (!open.empty()) {
      const auto earliest = open.extract(open.begin());
      list(earliest.key());
      merge_alike();
      const double all = std::accumulate(listed_.weights.begin(), listed_.weights.end(), 0.0);
      for (std::size_t option = 0; option < listed_.options.size(); ++option) {
        if (!has_work_left()) return false;
        if (listed_.weights[option] == 0) continue;
        if (option > 0) unpack(earliest.key());
        follow(listed_.options[option]);
        pack(next);
        (state_.stack.empty() ? ends : open)[next] += earliest.mapped() * listed_.weights[option] / all;
      }
    }
    return true;
  }

  /// With dice of its own, which tell nothing of the battle's.
  int sample(std::map<Moment, double>& ends) {
    play_.sampling = true;
    std::uint32_t dice = 0;
    ends.clear();
    work_ = 0;
    Generator generator(1);
    int samples = 0;
    for (; samples < limits_.samples && (has_work_left() || samples < kFewestSamples); ++samples) {
      Moment moment = first_;
      // As in play, where all of an action's rolls share one allowance.
      for (const std::int64_t limit = work_ + kMostEffort; moment.front() > 0 && work_ < limit;) {
        list(moment);
        // Both of a pool's questions are about the same dice.
        if (listed_.topic != Stage::Count) dice = static_cast<std::uint32_t>(generator.next());
        work_ += question_.thrown.dice;
        follow(listed_.topic == Stage::Draw
                   ? listed_.draw(generator)
                   : Answer{.verb = Verb::Roll, .value = result_of(question_.thrown, dice, [](const Throw::Face&) {})});
        pack(moment);
      }
      ++ends[moment];
    }
    for (auto& [moment, chance] : ends) chance /= samples;
    return samples;
  }

  /// One list of fields serves both ways. `value` writes one down, or reads it back. How far it has gone comes first,
  /// so that moments sort from early to late.
  void fields(auto value, Frame& frame) const {
    value(frame.at.list), value(frame.at.procedure), value(frame.at.step), value(frame.roles.each), value(frame.stage);
    value(frame.roles.unit), value(frame.roles.target), value(frame.roles.command), value(frame.roles.army);
    value(frame.dice), value(frame.need);
    if (frame.at.step == kNone) return;
    const Step& step = setting_.rules.step(frame.at);
    const Reads& needed = frame.stage >= Stage::Return ? step.needed_after : step.needed;
    if (needed.given) value(frame.given);
    const std::uint64_t own = frame.stage == Stage::Count ? bit<std::uint64_t>(frame.at.step) : 0;
    for (std::uint64_t steps = needed.values | own; steps != 0; steps &= steps - 1)
      value(frame.values[std::countr_zero(steps)]);
    for (std::uint64_t steps = needed.details; steps != 0; steps &= steps - 1)
      value(frame.details[std::countr_zero(steps)]);
  }

  void fields(auto value) {
    const Rules& rules = setting_.rules;
    value(state_.changed), value(state_.extra_dice), value(state_.ending), value(state_.declared);
    for (std::size_t deck = 0; deck < rules.decks.size(); ++deck) {
      for (std::size_t card = 0; card < rules.decks[deck].cards.size(); ++card) value(state_.cards_drawn[deck][card]);
    }
  }

  void fields(auto value, Holder& holder) const {
    for (std::size_t track = 0; track < setting_.rules.tracks.size(); ++track) value(holder.tracks[track]);
    value(holder.states), value(holder.holding), value(holder.fired), value(holder.picked), value(holder.status),
        value(holder.changed), value(holder.acted), value(holder.moved);
  }

  void pack(Moment& moment) {
    const auto write = [&](auto value) { moment.push_back(static_cast<int>(value)); };
    moment.clear();
    for (Frame& frame : state_.stack) {
      write(true);
      fields(write, frame);
    }
    write(false);
    fields(write);
    std::ranges::sort(touched_);
    for (const HolderId holder : touched_) {
      // How often it has rolled is only for the battle's own dice.
      state_.holders[holder].rolls = start_.holders[holder].rolls;
      if (state_.holders[holder] == start_.holders[holder]) continue;
      write(holder);
      fields(write, state_.holders[holder]);
    }
    work_ += std::ssize(moment) * kEffortOfNumber;
  }

  void unpack(const Moment& moment) {
    auto next = moment.begin();
    const auto read = [&]<class Value>(Value& value) { value = static_cast<Value>(*next++); };
    for (const HolderId holder : touched_) state_.holders[holder] = start_.holders[holder];
    touched_.clear();
    int depth = 0;
    for (; *next++ != 0; ++depth) {
      if (depth == state_.stack.size()) state_.stack.push_back({});
      fields(read, state_.stack[depth]);
    }
    state_.stack.resize(depth);
    fields(read);
    while (next != moment.end()) {
      read(touched_.emplace_back());
      fields(read, state_.holders[touched_.back()]);
    }
    state_.effort = 0;
    state_.told = ~0U;
    state_.put_off.clear();
  }

  const Setting& setting_;
  const State& start_;
  OddsLimits limits_;
  State state_;
  std::array<HolderId, 2> parties_;
  Question question_;
  QuestionOf<Stage, Answer> listed_;
  std::vector<HolderId> touched_;
  Play play_{setting_, state_, question_, nullptr, &touched_};
  Moment first_;
  std::int64_t work_ = 0;
};

}  // namespace

Odds odds_of(const Setting& setting, const State& state, const OddsLimits& limits) {
  return OddsWalk(setting, state, limits).odds();
}

std::int64_t for_each_end(const Setting& setting, const State& state, const OddsLimits& limits,
                          const std::function<void(State&, double)>& visit) {
  return OddsWalk(setting, state, limits).visit_ends(visit);
}

}  // namespace adjutant::rulebook

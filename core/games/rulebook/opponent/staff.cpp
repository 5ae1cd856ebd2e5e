#include "core/games/rulebook/opponent/staff.hpp"
#include <map>
#include "core/games/rulebook/opponent/odds.hpp"
#include "core/games/rulebook/opponent/orders.hpp"
#include "core/games/rulebook/play/play.hpp"
#include "core/opponent/officer.hpp"

namespace adjutant::rulebook {
namespace {

constexpr double kUnrated = -1000;
constexpr int kMostInGroup = 6;

bool is_move(const Answer& answer) { return answer.verb == Verb::Move || answer.verb == Verb::Face; }

/// Rates the options of one question, by how much each would improve on leaving things as they are.
class Rater {
 public:
  Rater(const Setting& setting, const State& state, const Question& question, int style, bool hasty = false)
      : setting_(setting),
        state_(state),
        question_(question),
        hasty_(hasty),
        appraisal_(setting, state, question.seat, weights::kStyles[style]),
        worth_(question.for_computers(), kUnrated) {}

  [[nodiscard]] int work() const { return appraisal_.evaluator.work(); }

  std::vector<double> ratings() {
    if (question_.topic == Stage::Act) {
      rate_go();
    } else {
      for (int option = 0; option < std::ssize(worth_); ++option) worth_[option] = of_place(question_.options[option]);
    }
    return std::move(worth_);
  }

 private:
  void take_up(HolderId unit) {
    if (unit == unit_) return;
    unit_ = unit;
    places_.assign(setting_.board.size(), kUnrated);
    staying_ = appraisal_.at(field().placing(unit));
    searched_ = kNone;
  }

  Field& field() { return appraisal_.evaluator.field; }

  /// In a try-out it looks at one cell in three, and at those where something is at stake.
  bool is_worth_a_glance(Cell cell) {
    const Offset way = setting_.terrain.offset(state_.holders[unit_].cell, cell);
    if (way == Offset{} || (way.x + 2 * way.y + state_.turn + 3 * kMaxColumns * 2) % 3 == 0 ||
        field().is_engaged(cell, question_.seat))
      return true;
    return std::ranges::any_of(setting_.awards, [&](const Award& award) { return award.covers(cell); }) ||
           std::ranges::any_of(setting_.objective_cells,
                               [&](const std::vector<Cell>& cells) { return std::ranges::contains(cells, cell); });
  }

  double of_cell(Cell cell) {
    double& known = places_[cell];
    if (known > kUnrated) return known;
    if (hasty_ && !is_worth_a_glance(cell)) return known = -1;
    const Supposing supposing(field());
    field().supposed = {};
    Prospect there = appraisal_.at(field().after_move(unit_, cell));
    if (appraisal_.would_be_followed(unit_, cell, staying_.danger.other))
      there.danger.worth = std::max(there.danger.worth, weights::kPutOff * staying_.danger.worth);
    return known = there.total() - staying_.total();
  }

  std::span<const Cell> cells_within(int distance) {
    if (std::exchange(searched_, distance) != distance) cells_ = reach_.find(unit_, distance);
    return cells_;
  }

  /// The unit is supposed there already.
  double of_action_from(int action, const Roles& roles, Cell cell) {
    const Effect& effect = appraisal_.effect(action, roles);
    return appraisal_.gain(effect, roles) + effect.passes * of_cell(cell);
  }

  double of_place(const Answer& move) {
    take_up(move.piece);
    if (question_.topic != Stage::Approach) return of_cell(move.cell);
    const Frame& frame = state_.stack.back();
    const Supposing supposing(field());
    field().suppose(field().after_move(unit_, move.cell, frame.roles.target));
    return of_action_from(frame.at.procedure, frame.roles, move.cell);
  }

  double of_move(const Answer& move) {
    if (setting_.profiles[move.piece].officer && !appraisal_.is_armed(move.piece)) return 0;
    take_up(move.piece);
    if (move.verb == Verb::Move) return of_cell(move.cell);
    Placing turned = field().placing(unit_);
    turned.facing = static_cast<std::int8_t>(move.value);
    return appraisal_.at(turned).total() - staying_.total();
  }

  /// How many could make this move together, side by side, where the phase lets groups move as one.
  int group_behind(const Answer& move) {
    const Phase& phase = setting_.rules.phases[state_.phase];
    const Offset way = setting_.terrain.offset(state_.holders[move.piece].cell, move.cell);
    FixedVector<HolderId, kMostInGroup> group{move.piece};
    // Only for a step ahead, which any of them could take.
    const int ahead = state_.holders[move.piece].facing;
    for (int next = 0; phase.groups && way == setting_.terrain.across(ahead) && next < group.size(); ++next) {
      for (int edge = 0; edge < setting_.board.edges() && !group.full(); ++edge) {
        const Cell beside = setting_.board.neighbour(state_.holders[group[next]].cell, edge);
        const HolderId other = field().occupant(beside);
        if (other == kNone || setting_.side(other) != question_.seat || group.contains(other) ||
            state_.holders[other].origin != kNone)
          continue;
        const Cell to = setting_.board.neighbour(beside, ahead);
        if (to != kNone && field().occupant(to) == kNone) group.push_back(other);
      }
    }
    return group.size();
  }

  /// A long move is judged by its start. Where it ends is chosen once it is granted.
  double of_marching(const Effect& effect) {
    constexpr int kFurthestJudged = 4;
    double chance = 0;
    for (const Effect::Move& move : effect.moves) chance += move.chance;
    double best = 0;
    for (const Cell cell : cells_within(std::min(effect.moves[0].cells, kFurthestJudged) * setting_.rules.grid.size))
      best = std::max(best, of_cell(cell));
    return chance * best;
  }

  /// Each command's orders are thought over in every second turn.
  double of_order(const Answer& answer) {
    if (hasty_ || (state_.turn + answer.target) % 2 == 0) return -1;
    State begun = state_;
    Question unasked;
    begin_action({setting_, begun, unasked}, answer);
    return best_directive(setting_, begun, question_.seat).worth - weights::kNewOrder;
  }

  /// A change of formation is worth what it does for the unit where it stands, as well as in general.
  double of_changing(HolderId unit, std::uint32_t states, double in_general) {
    take_up(unit);
    if (in_general <= 0 && staying_.danger.worth < weights::kAlarm) return in_general;
    State changed = state_;
    changed.holders[unit].states = states;
    Appraisal appraisal(setting_, changed, question_.seat, weights::kStyles[0]);
    const Prospect after = appraisal.at(field().placing(unit));
    appraisal_.evaluator.charge(appraisal.evaluator.work());
    return weights::kPassing * in_general + after.now.worth - staying_.now.worth + staying_.danger.worth -
           after.danger.worth;
  }

  double of_action(const Answer& answer) {
    constexpr double kSafe = 0.2;
    constexpr int kMostRolls = 40;
    const Action& action = setting_.rules.actions[answer.item];
    const Roles roles = setting_.roles_of(answer.piece, answer.target);
    // Or it might never stop doing what costs nothing.
    if (std::max(state_.holders[answer.piece].rolls, state_.holders[answer.piece].acted) > kMostRolls) return -1;
    if (std::ranges::contains(experience_.orders, answer.item)) return of_order(answer);
    const Effect& effect = appraisal_.effect(answer.item, roles);
    double worth = appraisal_.gain(effect, roles);
    if (experience_.fine_grained && effect.states && effect.moves.empty() && action.at == Action::At::Nobody) {
      worth = of_changing(answer.piece, *effect.states, worth);
    } else if (action.approach) {
      take_up(answer.piece);
      worth = kUnrated / 2;
      for_each_approach(appraisal_.evaluator, action, roles,
                        cells_within(approach_of(appraisal_.evaluator, action, unit_)), [&](Cell cell) {
                          worth = std::max(worth, of_action_from(answer.item, roles, cell));
                          return true;
                        });
    } else if (!effect.moves.empty() && action.at == Action::At::Nobody) {
      take_up(answer.piece);
      worth += of_marching(effect);
    }
    // What may end the go is left till last, unless it is worth much more.
    return worth > weights::kTrifle ? worth * kSafe / (kSafe + effect.stops) + weights::kTrifle : worth;
  }

  /// Where all may move, it takes them one at a time, and goes on from the last.
  void rate_go() {
    constexpr int kEnoughWork = 1'500'000;
    const std::vector<Answer>& options = question_.options;
    const int count = static_cast<int>(worth_.size());
    const bool limited = setting_.rules.phases[state_.phase].is_limited();
    if (options[count - 1].verb == Verb::Done) worth_[count - 1] = weights::kTrifle;
    const int first = std::max(
        index_where(options, [&](const Answer& option) { return is_move(option) && option.piece > state_.last_mover; }),
        0);
    bool found = false;
    // Where each rating is dear, those who stood still are not thought about again.
    const bool moves_made =
        experience_.fine_grained && !limited && std::ranges::any_of(setting_.unit_ids(), [&](HolderId unit) {
          return setting_.side(unit) == question_.seat && state_.holders[unit].acted > 0;
        });
    for (const bool moves : {true, false}) {
      if (moves && moves_made) continue;
      HolderId last = kNone;
      for (int step = 0; step < count; ++step) {
        const int option = (moves ? first + step : step) % count;
        const Answer& answer = options[option];
        if (answer.verb == Verb::Done || is_move(answer) != moves) continue;
        const bool next_unit = std::exchange(last, answer.piece) != answer.piece;
        if (appraisal_.evaluator.exhausted()) return;
        if (found && next_unit && ((moves && !limited) || appraisal_.evaluator.work() > kEnoughWork)) return;
        worth_[option] = moves ? of_move(answer) : of_action(answer);
        // One that goes with its group costs nothing, so it comes first.
        if (answer.verb == Verb::Move && worth_[option] > weights::kTrifle)
          worth_[option] *= answer.value != 0 ? kMostInGroup : group_behind(answer);
        found = found || worth_[option] > weights::kTrifle;
      }
      if (found && !limited) return;
    }
  }

  const Setting& setting_;
  const State& state_;
  const Question& question_;
  bool hasty_;
  const Experience& experience_ = Experience::of(setting_);
  Appraisal appraisal_;
  std::vector<double> worth_;
  HolderId unit_ = kNone;  ///< In hand, as are the rest.
  Prospect staying_;
  std::vector<double> places_;
  Reach reach_{appraisal_.evaluator};
  int searched_ = kNone;
  std::span<const Cell> cells_;
};

int best_of(const std::vector<double>& worth) {
  return static_cast<int>(std::ranges::max_element(worth) - worth.begin());
}

/// Too much so for try-outs to tell them apart.
bool are_alike(const Setting& setting, const Answer& one, const Answer& other) {
  return one == other || (one.verb == Verb::Move && other.verb == Verb::Move && one.piece == other.piece &&
                          setting.terrain.touch(one.cell, other.cell));
}

/// So that the same position does not always get the same move. The generator is a copy, since it may be asked again.
std::vector<double> with_whims(std::vector<double> worth, Generator generator) {
  constexpr int kSteps = 64;
  for (double& each : worth)
    each *= each > weights::kTrifle ? 1 + weights::kWhim * generator.below(kSteps) / kSteps : 1;
  return worth;
}

bool is_rated(const Question& question) {
  return question.for_computers() > 1 &&
         (question.topic == Stage::Act || question.topic == Stage::Approach || question.topic == Stage::Move);
}

/// An officer who stops for breath whenever he has worked out some odds that are new to him.
class LearningOfficer final : public Mind<Rulebook> {
 public:
  LearningOfficer(const Setting& setting, Player rank, int effort)
      : experience_(Experience::of(setting)), officer_(setting, rank, effort) {}

  void consider(const State& view, const Question& question, Generator generator) override {
    officer_.consider(view, question, generator);
  }

  std::optional<int> think() override {
    try {
      experience_.begin_slice();
      return officer_.think();
    } catch (const Unfinished&) {
      return std::nullopt;
    }
  }

  std::string reason(int option) override {
    return at_one_go(experience_, [&] { return officer_.reason(option); }).value_or("");
  }

 private:
  Experience& experience_;
  Officer<Rulebook, Staff> officer_;
};

}  // namespace

int best_choice(const Setting& setting, const State& state, const Question& question) {
  constexpr OddsLimits kForChoice{.work = 300'000, .samples = 50};
  Experience& experience = Experience::of(setting);
  if (const StepPlace& at = state.stack[0].at;
      at.list == List::Actions && std::ranges::contains(experience.orders, at.procedure))
    return best_directive(setting, state, question.seat).option;
  std::vector<double> worth;
  for (const Answer& option : question.options) {
    State chosen = state;
    Question asked = question;
    chosen.on_map = false;
    take({setting, chosen, asked}, option);
    std::vector<std::tuple<double, HolderId, Holder>> changes;
    double& total = worth.emplace_back();
    for_each_end(setting, chosen, kForChoice, [&](const State& end, double chance) {
      if (end.declared != kNone)
        total += chance * (end.declared == question.seat ? weights::kVictory : -weights::kVictory);
      for (const HolderId unit : setting.unit_ids()) {
        const Holder& after = end.holders[unit];
        const Holder& before = state.holders[unit];
        if (std::tie(after.tracks, after.states, after.status) != std::tie(before.tracks, before.states, before.status))
          changes.emplace_back(chance, unit, after);
      }
    });
    for (const auto& [chance, unit, after] : changes)
      total += chance * (setting.side(unit) == question.seat ? 1 : -1) * experience.worth[unit] *
               (experience.fitness(setting, unit, after) - experience.fitness(setting, unit, state.holders[unit]));
  }
  return best_of(worth);
}

/// It attacks the nearest enemy if it can. A unit that has no target goes as near to one as it can.
int Staff::greedy(const State& state, const Question& question, Generator& /*generator*/) {
  if (!is_rated(question) || question.topic == Stage::Approach) return 0;
  constexpr int kMostActions = 8;
  Appraisal appraisal(setting_, state, question.seat, weights::kStyles[0]);
  std::map<HolderId, bool> busy;
  const auto is_busy = [&](HolderId unit) {
    return busy.contains(unit) ? busy[unit] : busy[unit] = appraisal.has_target(unit);
  };
  const auto rate = [&](const Answer& answer) -> double {
    if (answer.verb == Verb::Done) return 0;
    const Holder& holder = state.holders[answer.piece];
    if (std::max(holder.acted, holder.rolls) > kMostActions && question.topic == Stage::Act) return -1;
    if (answer.verb == Verb::Attack)
      return setting_.side(answer.target) == question.seat
                 ? -1
                 : 2 * kMostValue - appraisal.evaluator.field.distance(answer.piece, answer.target);
    // It has no thought for formations, but gets out of one that it cannot fight in.
    if (answer.verb == Verb::Act && Experience::of(setting_).fine_grained)
      return appraisal.effect(answer.item, setting_.roles_of(answer.piece)).own > 0 ? 0.5 : -1;
    if (answer.verb == Verb::Act)
      return setting_.rules.actions[answer.item].moves_units ? (is_busy(answer.piece) ? -1 : 1) : 0.5;
    if (question.topic == Stage::Act && (is_busy(answer.piece) || setting_.profiles[answer.piece].officer)) return -1;
    if (answer.verb == Verb::Face)
      return answer.value == appraisal.evaluator.field.after_move(answer.piece, holder.cell).facing ? 0.5 : -1;
    return appraisal.way_to_enemy(answer.piece, holder.cell) - appraisal.way_to_enemy(answer.piece, answer.cell) - 0.25;
  };
  return best_of(collected(std::span(question.options).first(question.for_computers()), rate));
}

int Staff::colonel(const State& state, const Question& question, int style, Generator& generator) {
  if (question.topic == Stage::Choose && question.source == Source::Choice)
    return best_choice(setting_, state, question);
  return is_rated(question)
             ? best_of(with_whims(Rater(setting_, state, question, style, tries_out_).ratings(), generator))
             : 0;
}

void Staff::shortlist(const State& state, const Question& question, int style, Generator& generator,
                      Shortlist& shortlist) {
  constexpr int kAnswers = 12'000;
  constexpr int kCostOfWork = 8;
  constexpr int kRunnersUp = 2;
  constexpr double kWithin = 0.15;
  if (!is_rated(question)) return shortlist.plans.push_back({colonel(state, question, style, generator), style});
  tries_out_ = true;
  Rater rater(setting_, state, question, style);
  std::vector<double> worth = with_whims(rater.ratings(), generator);
  const auto add = [&](int option, int in_style) {
    if (!std::ranges::contains(shortlist.plans, option, &Plan::option)) shortlist.plans.push_back({option, in_style});
  };
  const int best = best_of(worth);
  add(best, style);
  for (int other = 0; other < std::ssize(weights::kStyles); ++other) {
    if (other != style) add(best_of(Rater(setting_, state, question, other).ratings()), other);
  }
  const double least = worth[best] - kWithin;
  for (int taken = 0; taken < kRunnersUp; ++taken) {
    for (int option = 0; option < std::ssize(worth); ++option) {
      const auto is_like = [&](const Plan& plan) {
        return are_alike(setting_, question.options[plan.option], question.options[option]);
      };
      if (std::ranges::any_of(shortlist.plans, is_like)) worth[option] = kUnrated;
    }
    if (const int next = best_of(worth); worth[next] > least) add(next, style);
  }
  shortlist.answers = kAnswers;
  shortlist.option_cost = kCostOfWork * (rater.work() / question.for_computers() + 1);
  shortlist.margin = 0.01;
}

bool Staff::far_enough(const State& start, const State& now, int /*seat*/) { return now.turn > start.turn + 1; }

double Staff::prospects(const State& state, int seat) {
  Appraisal appraisal(setting_, state, seat, weights::kStyles[0]);
  const int won = state.winner == kNone ? 0 : (state.winner == seat ? 1 : -1);
  return weights::kAsItFell * appraisal.material() + appraisal.ground() + weights::kWon * won;
}

/// An action counts mostly by its odds, and little by its dice, so that a few try-outs are enough.
double Staff::credit(const State& state, const Question& question, const Answer& answer, bool first, int seat) {
  const bool approaches = first && question.topic == Stage::Approach;
  if (answer.verb != Verb::Attack && answer.verb != Verb::Act && !approaches) return 0;
  const int place = approaches ? state.stack.back().at.procedure : answer.item;
  const Roles roles = approaches ? state.stack.back().roles : setting_.roles_of(answer.piece, answer.target);
  const Action& action = setting_.rules.actions[place];
  Appraisal appraisal(setting_, state, setting_.side(roles.unit), {});
  double gain = kUnrated;
  const auto weigh = [&](Cell /*cell*/) {
    const Effect& effect = appraisal.effect(place, roles);
    gain = std::max(gain, appraisal.gain(effect, roles) / (approaches && effect.passes > 0 ? effect.passes : 1));
    return true;
  };
  Reach reach(appraisal.evaluator);
  if (action.approach)
    for_each_approach(appraisal.evaluator, action, roles,
                      approaches ? std::span(&answer.cell, 1)
                                 : reach.find(roles.unit, approach_of(appraisal.evaluator, action, roles.unit)),
                      weigh);
  if (gain == kUnrated) weigh(kNone);
  return (1 - weights::kAsItFell) * (setting_.side(roles.unit) == seat ? gain : -gain);
}

std::unique_ptr<Mind<Rulebook>> Rulebook::mind(const Setting& setting, Player player, int effort) {
  return std::make_unique<LearningOfficer>(setting, player, effort);
}

}  // namespace adjutant::rulebook

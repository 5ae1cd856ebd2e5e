#include "core/games/rulebook/opponent/staff.hpp"
#include "core/games/rulebook/opponent/table.hpp"
#include "core/games/rulebook/play/play.hpp"

namespace adjutant::rulebook {
namespace {

bool is_action(const Answer& answer) { return answer.verb == Verb::Act || answer.verb == Verb::Attack; }

/// Plays a go on the pictured map as the colonel would, but sees no action through.
class Rehearsal {
 public:
  Rehearsal(const Setting& setting, const State& view, const Briefing& briefing, Draft& draft)
      : setting_(setting),
        draft_(draft),
        state_(as_pictured(setting, view, draft.picture)),
        staff_(setting),
        player_(briefing.player),
        generator_(briefing.generator),
        seat_(draft.picture.survey.side) {
    // The unit's first order has used up its share of the go.
    if (draft.only != kNone && state_.allowance != kNone) state_.allowance = 1;
  }

  bool step() {
    constexpr std::size_t kMostOrders = 500;
    try {
      Experience::of(setting_).begin_slice();
      return draft_.orders.size() >= kMostOrders || ++steps_ > 4 * kMostOrders || order_one();
    } catch (const Unfinished&) {
      --steps_;
      return false;
    }
  }

 private:
  Answer choice(const State& state, const Question& question) {
    return question.options[option_as(player_, staff_, state, question, generator_)];
  }

  [[nodiscard]] bool is_open(const Answer& option) const {
    // Its orders to its own officers need nobody's hands, and are sent apart from these.
    if (is_action(option))
      return draft_.may_do(option.piece, option.item, option.target) &&
             !std::ranges::contains(Experience::of(setting_).orders, option.item);
    return draft_.may_move(option.piece, option.verb == Verb::Move ? option.cell : state_.holders[option.piece].cell);
  }

  /// True if there is none to give.
  bool order_one() {
    Question open;
    const Play play{setting_, state_, open};
    state_.effort = 0;
    if (state_.allowance != 0) offer_actions(play, seat_, false);
    offer_moves(play, seat_);
    std::erase_if(open.options, [&](const Answer& option) { return !is_open(option); });
    const bool forced =
        setting_.rules.phases[state_.phase].must && std::ranges::contains(open.options, Verb::Attack, &Answer::verb);
    if (!forced) play.offer({.verb = Verb::Done});
    play.ask(Stage::Act, setting_.army(seat_));
    const Answer answer = choice(state_, open);
    if (answer.verb == Verb::Done) return true;
    if (is_action(answer)) {
      order_action(play, answer);
    } else {
      take_move(play, answer);
      note_place(answer.piece);
    }
    return false;
  }

  void note_place(HolderId unit) {
    draft_.move(unit, state_.holders[unit].cell, setting_.profiles[unit].faces ? state_.holders[unit].facing : kNone);
  }

  void order_action(const Play& play, const Answer& answer) {
    const Action& action = setting_.rules.actions[answer.item];
    const Cell to = action.approach || action.moves_units ? destination(answer) : Cell{kNone};
    if (to != kNone) {
      // It is an order of its own, apart from any move before it.
      const Placing placing = Field(setting_, state_).after_move(answer.piece, to, answer.target);
      draft_.orders.push_back({answer.piece, state_.holders[answer.piece].cell, to,
                               setting_.profiles[answer.piece].faces ? placing.facing : kNone, answer.item,
                               answer.target, true});
      put_down(play, placing);
    } else {
      draft_.act(answer.piece, answer.item, answer.target);
    }
    if (!action.free) use_action(play, answer.piece);
  }

  /// Where it would choose to go, if its dice were middling, or else low or high.
  Cell destination(const Answer& action) {
    constexpr int kMostQuestions = 12;
    for (const int quarter : {2, 1, 3}) {
      State tried = state_;
      Question asked;
      begin_action({setting_, tried, asked}, action);
      Rulebook::resume(setting_, tried, asked, nullptr);
      for (int count = 0; count < kMostQuestions && !tried.stack.empty() && !asked.options.empty(); ++count) {
        if (asked.topic == Stage::Move || asked.topic == Stage::Approach) {
          if (asked.options[0].piece == action.piece) return choice(tried, asked).cell;
          break;
        }
        Rulebook::apply(setting_, tried, asked,
                        Answer(asked.options[asked.by_chance() ? asked.options.size() * quarter / 4 : 0]), nullptr);
      }
    }
    return kNone;
  }

  const Setting& setting_;
  Draft& draft_;
  State state_;
  Staff staff_;
  Player player_;
  Generator generator_;
  int seat_;
  std::size_t steps_ = 0;
};

/// With no map, each unit is given the fight that has the best odds, whether or not it can be had.
bool draft_by_odds(const Setting& setting, const State& view, const Question& question, Draft& draft) {
  constexpr int kMostWeighed = 400;
  Experience::of(setting).begin_slice();
  Appraisal appraisal(setting, view, question.seat, weights::kStyles[0]);
  std::map<std::pair<int, int>, std::pair<int, double>> best;
  try {
    for (const Answer& option : question.options | std::views::take(std::min(question.for_computers(), kMostWeighed))) {
      if (option.verb != Verb::Attack || !draft.may_do(option.piece, option.item, option.target)) continue;
      const Roles roles = setting.roles_of(option.piece, option.target);
      const double gain = std::max(appraisal.gain(appraisal.effect(option.item, roles), roles), weights::kTrifle);
      auto& known = best[{option.piece, option.target}];
      if (gain > known.second) known = {option.item, gain};
    }
  } catch (const Unfinished&) {
    return false;
  }
  draft_plainly(draft, false, [&](int unit, int target, double /*cells*/) {
    return best.contains({unit, target}) ? best[{unit, target}] : std::pair<int, double>(kNone, 0);
  });
  if (view.allowance != kNone && std::ssize(draft.orders) > view.allowance) draft.orders.resize(view.allowance);
  return true;
}

}  // namespace

Drill drill_for(const Setting& setting, const State& view, const Question& question, const Briefing& briefing) {
  const auto known = std::make_shared<const std::pair<State, Question>>(view, question);
  const auto rehearse = [&setting, known, briefing](Draft& draft) -> std::function<bool()> {
    if (draft.picture.survey.map == nullptr)
      return [&setting, known, &draft] { return draft_by_odds(setting, known->first, known->second, draft); };
    return
        [rehearsal = std::make_shared<Rehearsal>(setting, known->first, briefing, draft)] { return rehearsal->step(); };
  };
  const auto option = [known](const TableNotes::Order& order) {
    const int place = index_where(known->second.options, [&](const Answer& each) {
      return is_action(each) && each.piece == order.unit && each.item == order.action && each.target == order.target;
    });
    return place < known->second.for_computers() ? place : kNone;
  };
  const auto deed = [&setting](const TableNotes::Order& order) {
    const Action& action = setting.rules.actions[order.action];
    const std::string name = lower_case(action.label());
    if (order.target == kNone) return name;
    const char* link =
        action.at == Action::At::Friend ? " for" : (action.melee ? (name == "melee" ? " with" : "") : " at");
    return fmt::format("{}{} {}", name, link, setting.profiles[order.target].name);
  };
  return {rehearse, option, deed,
          index_where(question.options, [](const Answer& each) { return each.verb == Verb::Done; })};
}

}  // namespace adjutant::rulebook

// One action with no set-up: quick combat, the workshop's trial, and `adjutant odds`.

#include "core/wargame/fight_form.hpp"
#include "core/games/rulebook/field/outlook.hpp"
#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/language/compiler.hpp"
#include "core/games/rulebook/opponent/odds.hpp"
#include "core/games/rulebook/play/play.hpp"
#include "core/games/rulebook/words/phrases.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::rulebook {
namespace {

constexpr std::array<const char*, 2> kPartyKeys{"unit", "target"};

/// An army of these units against another. Each is made up with the first type that is no officer, if it needs one.
Setting setting_for(const Manifest& game, const Rules& rules, std::array<std::vector<Scenario::Unit>, kSides> armies) {
  Setting setting;
  setting.game = &game;
  setting.rules = rules;
  const int plain = index_where(rules.types, [](const UnitType& type) { return !type.officer; });
  require(plain != kNone, "The rulebook needs a type that is not an officer.");
  for (int side = 0; std::vector<Scenario::Unit>& units : armies) {
    if (std::ranges::all_of(
            units, [&](const Scenario::Unit& unit) { return rules.types[index_of(rules.types, unit.type)].officer; }))
      units.push_back({.type = rules.types[plain].id});
    setting.scenario.sides.push_back({kPartyKeys[side], side == 0 ? "Attackers" : "Defenders", "", std::move(units)});
    ++side;
  }
  setting.resolve();
  return setting;
}

Values values_of(const auto& items) {
  return collected(items, [](const auto& item) { return SwitchInfo::Value{item.id, item.label()}; });
}

class QuickFight {
 public:
  QuickFight(FightForm& form, Fight& fight, Rules rules) : form_(form), fight_(fight), rules_(std::move(rules)) {}

  void work_out() {
    ask_action();
    const std::array units{ask_unit(0), ask_unit(1)};
    const bool friendly = action().at == Action::At::Friend;
    setting_ = friendly ? setting_for(form_.game, rules_, {{{units[0], units[1]}, {}}})
                        : setting_for(form_.game, rules_, {{{units[0]}, {units[1]}}});
    parties_ = {0, static_cast<HolderId>(friendly ? 1 : setting_.scenario.sides[0].units.size())};
    state_ = Rulebook::initial_state(setting_);
    for (int party = 0; party < 2; ++party) ask_standing(party);
    pass_over_triggers(setting_, state_);
    push_frame(play_, {List::Actions, action_},
               setting_.roles_of(parties_[0], has_target() ? parties_[1] : HolderId{kNone}));
    state_.stack.back().stage = Stage::Form;
    ask_facts();
    form_.refuse_unasked_keys();
    fight_.refusal = refusal();
    if (!fight_.refusal.empty()) return;
    fight_.working = working_ahead(setting_, state_, false);
    show(odds_of(setting_, state_));
    if (form_.dice) roll();
  }

 private:
  [[nodiscard]] const Action& action() const { return rules_.actions[action_]; }
  [[nodiscard]] bool has_target() const { return action().at != Action::At::Nobody; }
  [[nodiscard]] bool is_on_page(int party) const { return party == 0 || has_target(); }

  /// The page leaves out what has no dice, and starts with a fight.
  void ask_action() {
    std::vector<Action> actions = rules_.actions;
    if (!form_.typed() && std::ranges::any_of(actions, &Action::rolls))
      std::erase_if(actions, [](const Action& each) { return !each.rolls; });
    const int fights =
        std::max(index_where(actions, [](const Action& each) { return each.at == Action::At::Enemy; }), 0);
    const int chosen = form_.pick({Part::Both, "action", "Action", "action"}, values_of(actions),
                                  form_.typed() && actions.size() > 1 ? FightForm::kRequired : fights);
    action_ = static_cast<std::int16_t>(index_of(rules_.actions, actions[chosen].id));
  }

  /// Those that could take that part, when fresh. If none could, all.
  [[nodiscard]] std::vector<UnitType> types_for(int party, const std::string& attacker) const {
    std::vector<Scenario::Unit> all =
        collected(rules_.types, [](const UnitType& type) { return Scenario::Unit{.type = type.id}; });
    const Setting parade = setting_for(form_.game, rules_, {all, {{.type = party == 0 ? all.front().type : attacker}}});
    const State fresh = Rulebook::initial_state(parade);
    Evaluator evaluator(parade, fresh);
    std::vector<UnitType> types;
    for (HolderId unit = 0; const UnitType& type : rules_.types) {
      const bool fits =
          party == 0 ? evaluator.holds(action().by, {parade.roles_of(unit)})
                     : evaluator.holds(action().against, {parade.roles_of(static_cast<HolderId>(all.size()), unit)});
      if (fits && type.officer == (party == 0 ? action().by_officers : action().at_officers)) types.push_back(type);
      ++unit;
    }
    return types.empty() ? rules_.types : types;
  }

  Scenario::Unit ask_unit(int party) {
    const auto part = static_cast<Part>(party);
    const auto key = [&](const std::string& id) { return fmt::format("{}.{}", kPartyKeys[party], id); };
    const std::vector<UnitType> types = form_.typed() ? rules_.types : types_for(party, attacker_);
    const UnitType& type = types[form_.pick({part, is_on_page(party) ? "type" : "", "Type", kPartyKeys[party]},
                                            values_of(types), is_on_page(party) ? FightForm::kRequired : 0)];
    if (party == 0) attacker_ = type.id;
    Scenario::Unit unit{.name = party == 0 ? "Attackers" : "Defenders", .type = type.id};
    const auto ask_rating = [&](const std::string& id, const std::string& typed) {
      const int value = form_.number({.key = typed}, -kMostValue, kMostValue, 0);
      if (form_.has(typed)) unit.ratings.push_back({id, value});
    };
    for (const Stat& stat : rules_.all_stats) {
      if (!stat.is) ask_rating(stat.id, key(stat.id));
    }
    for (const Track& track : rules_.tracks) {
      // Where bands go by the start, a unit of so many men is not one that has lost the rest.
      const bool is_size =
          track.in_percent && track.counts == Track::Counts::Strength && !form_.has(key("start." + track.id));
      if (sort_of(track.on) == Sort::Unit) ask_rating(track.id, key(is_size ? track.id : "start." + track.id));
    }
    for (const std::string& tag : rules_.tags) {
      if (form_.flag({part, is_on_page(party) ? "tag-" + tag : "", words_for(tag), key(tag)})) unit.tags.push_back(tag);
    }
    return unit;
  }

  /// The page has all of a short range, and some steps of a long one.
  int ask_number(const FormItem& item, int low, int high, int usual, std::vector<int> values = {}) {
    constexpr int kMostSteps = 20;
    if (form_.typed() || item.name.empty()) return form_.number(item, low, high, usual);
    if (high == kMostValue) high = std::min(std::max(low + kMostSteps / 2, 2 * usual), kMostValue);
    if (values.empty()) {
      for (int value = low; value <= high;
           value += (high - low + kMostSteps - 1) / kMostSteps + static_cast<int>(high == low))
        values.push_back(value);
      if (!std::ranges::contains(values, usual)) values.insert(std::ranges::lower_bound(values, usual), usual);
    }
    const Values named = collected(
        values, [&](int value) { return SwitchInfo::Value{fmt::to_string(value), rules_.program.shown(value)}; });
    return values[form_.pick(item, named, index_where(values, [&](int value) { return value == usual; }))];
  }

  void ask_standing(int party) {
    const Profile& profile = setting_.profiles[parties_[party]];
    Holder& holder = state_.holders[parties_[party]];
    const Reads& reads = action().reads;
    const auto item = [&](const Named& kept, On on, bool matters) {
      return FormItem{static_cast<Part>(party),
                      matters && is_on_page(party) && profile.has(on) ? "kept-" + kept.id : "", kept.label(),
                      fmt::format("{}.{}", kPartyKeys[party], kept.id)};
    };
    for (int place = 0; place < std::ssize(rules_.tracks); ++place) {
      const Track& track = rules_.tracks[place];
      if (sort_of(track.on) != Sort::Unit) continue;
      // Nobody on the field has lost all of his strength.
      const bool limited = place == rules_.strength && !form_.typed() && setting_.roster[parties_[party]].strength > 1;
      const int weakest = limited ? track_for(setting_, parties_[party], 1) : 0;
      holder.tracks[place] = static_cast<std::int16_t>(
          ask_number(item(track, track.on, has_bit(reads.tracks, place) && !track.quiet),
                     limited && !rules_.strength_is_losses ? weakest : track.from,
                     limited && rules_.strength_is_losses ? weakest : profile.most[place], holder.tracks[place]));
    }
    for (int place = 0; place < std::ssize(rules_.states); ++place) {
      const Condition& state = rules_.states[place];
      if (!state.when && sort_of(state.on) == Sort::Unit &&
          form_.flag(item(state, state.on, has_bit(tested_states(), place) && !state.quiet)))
        holder.states |= bit(place);
    }
  }

  /// Those that the action looks at, and does not only mark.
  [[nodiscard]] std::uint32_t tested_states() const {
    std::uint32_t tested = 0;
    for (const Term& term : rules_.program.terms) {
      for (const int operand : term.operands) tested |= operand == kNone ? 0 : rules_.term(operand).reads.states;
    }
    const auto add_conditions = [&](const Procedure& procedure) {
      for (const Step& step : procedure.steps) {
        tested |= rules_.reads(step.when).states;
        for (const Factor& factor : step.factors) tested |= rules_.reads(factor.when).states;
      }
    };
    add_conditions(action());
    std::ranges::for_each(rules_.procedures, add_conditions);
    return tested & action().reads.states;
  }

  void ask_fact(int place) {
    const Fact& fact = rules_.facts[place];
    const FormItem item{Part::Both, "fact-" + fact.id,
                        joined({fact.label(), fact.distance ? rules_.grid.measure : ""}, ", in "), fact.id};
    int value = 0;
    if (fact.is_flag()) {
      value = static_cast<int>(form_.flag(item, fact.unless_told() != 0));
    } else if (fact.choices.empty()) {
      value = ask_number(item, fact.lowest(), fact.highest(), fact.unless_told(), fact.values);
    } else {
      value = form_.pick(item, collected(fact.choices, [](const Step::Option& option) {
                           return SwitchInfo::Value{option.id, option.label};
                         }));
    }
    tell_fact(play_, state_.stack.back().roles, place, value);
  }

  /// The page asks those that matter, which may make others matter.
  void ask_facts() {
    for (bool asked = true; std::exchange(asked, false);) {
      Evaluator evaluator(setting_, state_);
      Outlook outlook(evaluator);
      outlook.look_at_action(state_.stack.back());
      for (int place = 0; place < std::ssize(rules_.facts); ++place) {
        if (has_bit(state_.told, place) || !(form_.typed() || has_bit(outlook.facts, place))) continue;
        ask_fact(place);
        asked = true;
      }
    }
  }

  [[nodiscard]] std::string refusal() const {
    Evaluator evaluator(setting_, state_);
    if (setting_.profiles[parties_[0]].officer != action().by_officers)
      return format_either(action().by_officers, "“{}” is only for officers.", "“{}” is not for officers.",
                           action().label());
    if (has_target() && setting_.profiles[parties_[1]].officer != action().at_officers)
      return format_either(action().at_officers, "“{}” is only aimed at officers.", "“{}” is not aimed at officers.",
                           action().label());
    for (const Formula* condition : {&action().by, &action().against, &action().needs}) {
      if (!evaluator.holds(*condition, Scope::of(state_.stack.back())))
        return refusal_for(rules_, action(), *condition);
    }
    return {};
  }

  void list_outcomes(int party, const Odds::Party& odds) {
    constexpr double kDust = 1e-12;  // What a sum of all the chances may fall short of 1 by.
    const auto add = [&](const std::string& id, std::map<int, double> chances) {
      // So that what is certain is exactly 1.
      if (chances.size() == 1) chances.begin()->second = 1;
      fight_.outcomes.emplace_back(fmt::format("{}.{}", kPartyKeys[party], id), std::move(chances));
    };
    const auto either = [](double chance) {
      return chance <= 0 ? std::map<int, double>{{0, 1}}
                         : (chance >= 1 - kDust ? std::map<int, double>{{1, 1}}
                                                : std::map<int, double>{{0, 1 - chance}, {1, chance}});
    };
    for (const auto& [track, chances] : std::views::zip(rules_.tracks, odds.tracks)) {
      if (sort_of(track.on) == Sort::Unit) add(track.id, chances);
    }
    for (const auto& [state, chance] : std::views::zip(rules_.states, odds.states)) {
      if (sort_of(state.on) == Sort::Unit) add(state.id, either(chance));
    }
    add("removed", either(odds.removed));
  }

  void show(const Odds& odds) {
    const Forecast forecast = forecast_of(setting_, state_, odds);
    fight_.samples = odds.samples;
    fight_.working.append_range(forecast.assumptions);
    for (int party = 0; party < 2 && is_on_page(party); ++party) list_outcomes(party, odds.parties[party]);
    for (int party = has_target() ? 1 : 0; party >= 0; --party) {
      const Forecast::Party& shown = forecast.parties[party];
      Fight::Chart losses = count_chart(fmt::format("{}: {}", shown.name, lower_case(forecast.losses)), shown.losses);
      if (shown.spread > 1) {
        constexpr int kMostBars = 7;
        losses.bars.clear();
        for (int bar = 0; bar < std::ssize(shown.losses); ++bar)
          bar < kMostBars ? losses.bars.push_back({shown.losses_at(bar), shown.losses[bar]})
                          : void(losses.bars.back().chance += shown.losses[bar]);
      }
      if (shown.losses.size() > 1 || fight_.odds.empty()) fight_.odds.push_back(std::move(losses));
      Fight::Chart fates{fmt::format("{}: other chances", shown.name)};
      for (const auto& [state, chance] : shown.states) fates.bars.push_back({state, chance});
      if (shown.destroyed > 0) fates.bars.push_back({"Removed", shown.destroyed});
      if (!fates.bars.empty()) fight_.odds.push_back(std::move(fates));
    }
  }

  void roll() {
    state_.told = ~0U;
    state_.stack.back().stage = Stage::Begin;
    play_.emit({.kind = Happening::Began,
                .at = {List::Actions, action_},
                .who = parties_[0],
                .other = state_.stack.back().roles.target});
    Generator same = *form_.dice;
    for (question_.reset(); run_procedures(play_); question_.reset()) {
      if (question_.options.empty()) continue;
      // Both of a pool's questions are about the same dice.
      if (question_.topic != Stage::Count) same = Generator(form_.dice->next());
      Generator generator = same;
      take(play_, question_.source == Source::Dice
                      ? Rulebook::roll(question_, generator)
                      : (question_.by_chance() ? question_.draw(generator) : question_.options.front()));
    }
    fight_.result = Rulebook::narrate(setting_, events_).reports;
    if (fight_.result.size() > 1) fight_.result.erase(fight_.result.begin());
  }

  FightForm& form_;
  Fight& fight_;
  Rules rules_;
  std::int16_t action_ = 0;
  std::string attacker_;
  Setting setting_;
  State state_;
  std::array<HolderId, 2> parties_{};
  Question question_;
  std::vector<Event> events_;
  Play play_{setting_, state_, question_, &events_};
};

}  // namespace

void Rulebook::fight(FightForm& form, Fight& fight) {
  Rules rules = rule_layers<Rules>(form.game).rules_for(form.rule_choices());
  if (rules.actions.empty()) {
    fight.refusal = "This rulebook has no actions yet.";
    return;
  }
  QuickFight(form, fight, std::move(rules)).work_out();
}

}  // namespace adjutant::rulebook

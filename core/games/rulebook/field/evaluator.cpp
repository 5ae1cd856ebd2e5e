#include "core/games/rulebook/field/evaluator.hpp"

namespace adjutant::rulebook {

// NOLINTBEGIN(misc-no-recursion): a formula's depth is checked as it is compiled

int divided(std::int64_t number, std::int64_t by, Rounding rounding) {
  if (by == 0) return 0;
  if (by < 0) return divided(-number, -by, rounding);
  number += rounding == Rounding::Up ? by - 1 : (rounding == Rounding::Nearest ? by / 2 : 0);
  return bounded(number / by - (number % by < 0 ? 1 : 0));
}

int Evaluator::number(int term, const Scope& scope) {
  const int result = value(term, scope);
  return is_word(result) ? 0 : result;
}

int Evaluator::fact(int place, int told) const {
  const Fact& asked = setting.rules.facts[place];
  return asked.choices.empty() ? told : asked.choices[told].word;
}

bool Evaluator::is_in(HolderId holder, int condition) {
  const Formula& when = setting.rules.states[condition].when;
  return when ? holds(when, {setting.roles_of(holder)}) : has_bit(state.holders[holder].states, condition);
}

int Evaluator::value(int place, const Scope& scope) {
  const Term& term = setting.rules.term(place);
  if (exhausted()) return is_holder(term.sort) ? kNone : 0;
  ++work_;
  const Roles& roles = scope.roles;
  switch (term.op) {
    case Op::Constant:
      return term.index;
    case Op::Role:
      return std::array{roles.unit, roles.target, roles.each, roles.command, roles.army}[term.index];
    case Op::Fact:
      return fact(term.index, measures_facts_ ? measure_freely(term.index, roles) : state.facts[term.index]);
    case Op::Result:
      return scope.frame == nullptr ? 0 : scope.frame->values[term.index];
    case Op::Detail:
      return scope.frame == nullptr || scope.frame->details[term.index] == kPassedOver
                 ? 0
                 : scope.frame->details[term.index];
    case Op::Given:
      return scope.frame == nullptr ? 0 : scope.frame->given;
    case Op::Face:
      return scope.face;
    case Op::Scored:
      return static_cast<int>(scope.scored);
    case Op::Turn:
      return state.turn;
    case Op::Weather:
      return setting.weather_words[state.weather];
    case Op::WeatherEffect: {
      const Weather& weather = setting.weather(state.weather);
      return std::array{weather.sight, weather.fire, weather.move}[term.index];
    }
    case Op::Handicap:
      return roles.army != kNone && setting.side(roles.army) == setting.options.handicap ? setting.background().handicap
                                                                                         : 0;
    case Op::AtTable:
      return static_cast<int>(!state.on_map);
    case Op::Named:
      return value(term.operands[0], scope);
    default:
      if (term.op > Op::Sum) return arithmetic(term, scope);
      if (term.op != Op::Band) return of_holder(term, static_cast<HolderId>(value(term.operands[0], scope)), scope);
      return band(term, scope);
  }
}

int Evaluator::band(const Term& term, const Scope& scope) {
  const Track& track = setting.rules.tracks[term.index];
  const int holder = track.in_percent ? value(setting.rules.term(term.operands[0]).operands[0], scope) : kNone;
  return track
      .band_of(value(term.operands[0], scope), holder == kNone ? 0 : setting.profiles[holder].start[term.index])
      ->word;
}

int Evaluator::of_holder(const Term& term, HolderId holder, const Scope& scope) {
  if (holder == kNone)
    return term.op == Op::Stat ? setting.rules.all_stats[term.index].usual : (is_holder(term.sort) ? kNone : 0);
  const Profile& profile = setting.profiles[holder];
  switch (term.op) {
    case Op::CommandOf:
      return profile.command;
    case Op::ArmyOf:
      return setting.army(profile.side);
    case Op::EnemyOf:
      return setting.army(enemy_of(profile.side));
    case Op::OfficerOf:
      // A command that has none looks to the army's.
      for (const HolderId whole : {profile.command, setting.army(profile.side)}) {
        for (const HolderId officer : whole == kNone ? std::span<const HolderId>{} : setting.profiles[whole].officers) {
          ++work_;
          if (state.holders[officer].on_field()) return officer;
        }
      }
      return kNone;
    case Op::Stat:
      return profile.stats[term.index];
    case Op::Tag:
      return static_cast<int>(profile.tags[term.index]);
    case Op::Track:
      return state.holders[holder].tracks[term.index];
    case Op::Start:
      return profile.start[term.index];
    case Op::State:
      return static_cast<int>(has_bit(state.holders[holder].states, term.index));
    case Op::Remembered:
      return fact(term.index, state.on_map && !within_fact_ && setting.rules.facts[term.index].on_map
                                  ? measure(term.index, setting.roles_of(holder, holder))
                                  : state.holders[holder].remembered[term.index]);
    case Op::Derived: {
      const int result = value(term.operands[1], {setting.roles_of(holder)});
      return term.sort == Sort::Truth ? static_cast<int>(result != 0) : result;
    }
    case Op::Type:
      return profile.type == kNone ? 0 : setting.type_words[profile.type];
    case Op::Removed:
      return static_cast<int>(state.holders[holder].lost());
    case Op::Acted:
      return static_cast<int>(state.holders[holder].acted > 0);
    case Op::Objectives: {
      int points = 0;
      for (const auto& [objective, side] : std::views::zip(setting.places, state.objectives))
        points += side == profile.side ? objective.points : 0;
      return points;
    }
    default:
      if (is_of_map(term.op)) return of_map(term, holder, scope);
      return static_cast<Members>(term.index) >= Members::NearFriends ? total_near(term, holder, scope)
                                                                      : total(term, holder, scope);
  }
}

int Evaluator::total(const Term& term, HolderId holder, const Scope& scope) {
  const Profile& whole = setting.profiles[holder];
  const auto members = static_cast<Members>(term.index);
  Scope inner = scope;
  std::int64_t sum = 0;
  for (const HolderId member :
       members == Members::Commands ? whole.commands : (members == Members::Officers ? whole.officers : whole.units)) {
    ++work_;
    if (members != Members::All && state.holders[member].lost() != (members == Members::Lost)) continue;
    inner.roles.each = member;
    const int part = term.operands[1] == kNone ? 1 : number(term.operands[1], inner);
    sum += term.op == Op::Sum ? part : static_cast<int>(part != 0);
  }
  return bounded(sum);
}

int Evaluator::arithmetic(const Term& term, const Scope& scope) {
  const auto [first, second, third] = term.operands;
  switch (term.op) {
    case Op::LookUp: {
      // Or a roll that was never made would get the first row.
      const auto was_passed_over = [&](int key) {
        return key != kNone && scope.frame != nullptr && setting.rules.term(key).op == Op::Result &&
               scope.frame->details[setting.rules.term(key).index] == kPassedOver;
      };
      if (was_passed_over(first) || was_passed_over(second)) return 0;
      const Table& table = setting.rules.tables[term.index];
      work_ += static_cast<int>(table.rows.lowest.size() + table.columns.lowest.size()) / 4;
      const int row = value(first, scope);
      const int column = second == kNone ? 0 : value(second, scope);
      const auto [down, across] = table.place_of(row, column, third == kNone ? 0 : number(third, scope));
      if (down == kNone || across == kNone) return 0;
      constexpr std::size_t kMostNoted = 200;
      if (look_ups != nullptr && look_ups->size() < kMostNoted)
        look_ups->push_back(
            {.kind = Happening::LookedUp, .turn = state.turn, .part = term.index, .value = down, .extra = across});
      return table.at(down, across);
    }
    case Op::Not:
      return static_cast<int>(value(first, scope) == 0);
    case Op::And:
      return static_cast<int>(value(first, scope) != 0 && value(second, scope) != 0);
    case Op::Or:
      return static_cast<int>(value(first, scope) != 0 || value(second, scope) != 0);
    case Op::If:
      return value(value(first, scope) != 0 ? second : third, scope);
    case Op::Equal:
    case Op::Unequal: {
      const int left = value(first, scope);
      return static_cast<int>((left == value(second, scope)) == (term.op == Op::Equal));
    }
    default:
      break;
  }
  const std::int64_t left = number(first, scope);
  const std::int64_t right = second == kNone ? 0 : number(second, scope);
  switch (term.op) {
    case Op::Negate:
      return bounded(-left);
    case Op::Abs:
      return bounded(std::abs(left));
    case Op::Add:
      return bounded(left + right);
    case Op::Subtract:
      return bounded(left - right);
    case Op::Multiply:
      return bounded(left * right);
    case Op::Divide:
      return divided(left, right, static_cast<Rounding>(term.index));
    case Op::Remainder:
      return right == 0 ? 0 : bounded(left - right * divided(left, right, Rounding::Down));
    case Op::Ratio:
      // Anything against nothing is the best of odds.
      return right == 0 && left > 0 ? kMostNumber : divided(left * kEvenOdds, right, Rounding::Down);
    case Op::Min:
      return bounded(std::min(left, right));
    case Op::Max:
      return bounded(std::max(left, right));
    case Op::Less:
      return static_cast<int>(left < right);
    case Op::AtMost:
      return static_cast<int>(left <= right);
    case Op::More:
      return static_cast<int>(left > right);
    default:
      return static_cast<int>(left >= right);
  }
}

// NOLINTEND(misc-no-recursion)

}  // namespace adjutant::rulebook

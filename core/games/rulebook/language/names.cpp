// What the names in a formula mean.

#include "core/base/error.hpp"
#include "core/games/rulebook/data/terrain.hpp"
#include "core/games/rulebook/language/compiler.hpp"

namespace adjutant::rulebook {
namespace {

constexpr std::array<const char*, 5> kRoleNames{"unit", "target", "each", "command", "army"};
constexpr std::array<const char*, 5> kMemberNames{"units", "lost", "all", "officers", "commands"};
constexpr std::array<const char*, 3> kWeatherEffects{"sight", "fire", "move"};

bool has_role(const Context& context, int role) {
  return std::array{context.unit, context.target, context.each.has_value(), context.command, context.army}[role];
}

std::string lower_label(const auto& item) { return lower_case(item.label()); }

}  // namespace

void Compiler::unknown(const std::string& name, const std::string& after, const std::vector<std::string>& known) {
  const std::string meant = nearest_name(name, known);
  std::string advice = meant.empty() ? "" : fmt::format("Did you mean `{}`?", meant);
  const std::size_t hyphen = name.find('-');
  if (hyphen != std::string::npos && std::ranges::contains(known, name.substr(0, hyphen)))
    advice = "To take one thing from another, put spaces round the minus sign.";
  if (after.empty() && place_named(kRoleNames | std::ranges::to<std::vector<std::string>>(), name) != kNone)
    advice = "There is none here.";
  if (is_among(fmt::format(" {} ", after.empty() ? kPairNames : kPlaceNames), name))
    advice = "Only a map knows it: use it in the `on_map` of a fact or an action.";
  if (after.empty() && name.find_first_not_of("0123456789d") == std::string::npos)
    advice = "Dice go in a step's `roll`, and formulas then use that step's name.";
  throw InputError(joined(
      {format_either(after.empty(), "`{}` is not known.", "`{}` is not known for `{}`.", name, after), advice}, " "));
}

int Compiler::worked_out(const Formula& formula, const std::string& name) const {
  require(static_cast<bool>(formula),
          "`{}` is worked out later. A formula may use numbers, then stats, then states, each only from above it.",
          name);
  return formula.root;
}

int Compiler::path(const std::string& text, const Context& context) {
  const std::vector<std::string> names = split(text, '.');
  int term = first_name(names[0], context);
  if (term == kNone) {
    const std::string as_units = "unit." + names[0];
    if (context.unit && further_name(first_name("unit", context), names[0], context) != kNone)
      throw InputError(fmt::format("`{}` is not known. Did you mean `{}`?", names[0], as_units));
    unknown(names[0], "", first_names(context));
  }
  for (std::size_t at = 1; at < names.size(); ++at) {
    // The start of a track is `unit.start.men`.
    const bool of_start = names[at] == "start" && is_holder(sort(term)) && at + 1 < names.size();
    const int further = further_name(term, names[of_start ? ++at : at], context);
    if (further == kNone)
      unknown(names[at], joined({names.begin(), names.begin() + static_cast<std::ptrdiff_t>(at)}, "."),
              further_names(term, context));
    require(!of_start || rules_.term(further).op == Op::Track, "`{}` is not a track, so it has no start.", names[at]);
    term = of_start ? add({Op::Start, Sort::Number, rules_.term(further).index, {term, kNone, kNone}},
                          rules_.program.names[further])
                    : further;
  }
  return term;
}

int Compiler::first_name(const std::string& name, const Context& context) {
  const auto role = [&](Role which, Sort of) {
    return add({.op = Op::Role,
                .sort = of,
                .index = static_cast<int>(which),
                .reads = {.passing = which == Role::Each, .others = which != Role::Unit, .far = which == Role::Army}});
  };
  for (int place = 0; place < std::ssize(kRoleNames); ++place) {
    const std::array sorts{Sort::Unit, Sort::Unit, context.each.value_or(Sort::Unit), Sort::Command, Sort::Army};
    if (name == kRoleNames[place])
      return has_role(context, place) ? role(static_cast<Role>(place), sorts[place]) : kNone;
  }
  if (name == "enemy") return context.army ? relation_of_holder(role(Role::Army, Sort::Army), name) : kNone;

  // The rulebook's own names come before the language's, so that the language can grow.
  if (const int place = context.procedure == nullptr ? kNone : place_named(context.procedure->steps, name);
      place != kNone && has_bit(context.steps, place)) {
    const Step& step = context.procedure->steps[place];
    const Sort of =
        step.chooses()
            ? (step.is_yes_or_no() ? Sort::Truth : (step.choices.empty() ? Sort::Number : Sort::Word))
            : (step.value && step.factors.empty() && step.run.empty() ? sort(step.value.root) : Sort::Number);
    const auto own = bit<std::uint64_t>(place);
    return add({.op = Op::Result, .sort = of, .index = place, .reads = {.steps = own, .values = own}},
               lower_label(step));
  }
  if (const int place = context.facts ? place_named(rules_.facts, name) : kNone; place != kNone) {
    const Fact& fact = rules_.facts[place];
    return add({.op = Op::Fact,
                .sort = fact.is_flag() ? Sort::Truth : (fact.choices.empty() ? Sort::Number : Sort::Word),
                .index = place,
                .reads = {.facts = bit(place)}},
               uncapitalised(replaced(fact.label(), "?", "")));
  }
  if (const int place = place_named(rules_.numbers, name); place != kNone) {
    const int formula = worked_out(rules_.numbers[place].is, name);
    return add({Op::Named, sort(formula), place, {formula, kNone, kNone}}, lower_case(words_for(name)));
  }
  if (name == "officer" && context.command) return relation_of_holder(role(Role::Command, Sort::Command), name);
  if (name == "yes" || name == "true" || name == "no" || name == "false")
    return add({Op::Constant, Sort::Truth, name == "yes" || name == "true" ? 1 : 0});
  if (name == "turn") return add({.op = Op::Turn, .reads = {.others = true, .far = true}}, "the turn's number");
  if (name == "weather")
    return add({.op = Op::Weather, .sort = Sort::Word, .reads = {.others = true, .far = true}}, "the weather");
  if (name == "handicap" && context.army) return add({Op::Handicap}, "any helping hand");
  if (name == "at-table") return add({Op::AtTable, Sort::Truth}, "the battle is at a table");
  if (name == "given" && context.given)
    return add({.op = Op::Given, .reads = {.given = true}}, context.procedure->given_label());
  if (name == "face" && context.face) return add({.op = Op::Face, .reads = {.passing = true}}, "the face");
  if (name == "scored" && context.face)
    return add({.op = Op::Scored, .sort = Sort::Truth, .reads = {.passing = true}}, "it scored");
  return context.map ? first_name_on_map(name, context) : kNone;
}

int Compiler::further_name(int owner, const std::string& name, const Context& context) {
  if (is_holder(sort(owner))) {
    const int part = part_of_holder(owner, name);
    // On a map, `unit.moved` is not the fact that it answers.
    if (context.map && sort(owner) == Sort::Unit && (part == kNone || rules_.term(part).op == Op::Remembered)) {
      if (const int placed = part_on_map(owner, name); placed != kNone) return placed;
    }
    return part != kNone ? part : relation_of_holder(owner, name);
  }
  const Term term = rules_.term(owner);
  const std::string owners = rules_.program.names[owner];
  if (const int word = is_word(owner, name, context); word != kNone) return word;
  if (term.op == Op::Track && name == "band" && !rules_.tracks[term.index].bands.empty())
    return add({Op::Band, Sort::Word, term.index, {owner, kNone, kNone}}, owners);
  if (const auto effect = std::ranges::find(kWeatherEffects, name);
      term.op == Op::Weather && effect != kWeatherEffects.end())
    return add(
        {Op::WeatherEffect, Sort::Number, static_cast<int>(effect - kWeatherEffects.begin()), {owner, kNone, kNone}},
        fmt::format("the weather's effect on {}", name));
  if (term.op != Op::Result || !std::ranges::contains(further_names(owner, context), name)) return kNone;
  return add({.op = Op::Detail,
              .sort = name == "card" ? Sort::Word : Sort::Number,
              .index = term.index,
              .reads = {.steps = term.reads.steps, .details = term.reads.steps}},
             name == "card" ? "the card"
                            : format_either(name == "rolled", "the dice for {}", "the number counted in {}", owners));
}

int Compiler::part_of_holder(int owner, const std::string& name) {
  const Sort of = sort(owner);
  const auto part = [&](Op op, Sort result, int place, const std::string& label, Reads reads = {},
                        int formula = kNone) {
    return add({.op = op, .sort = result, .index = place, .operands = {owner, formula, kNone}, .reads = reads}, label);
  };
  if (const int place = place_named(rules_.tracks, name); place != kNone && sort_of(rules_.tracks[place].on) == of)
    return part(Op::Track, Sort::Number, place, lower_label(rules_.tracks[place]),
                {.tracks = bit(place), .play = true});
  if (const int place = place_named(rules_.states, name); place != kNone && sort_of(rules_.states[place].on) == of) {
    const Condition& state = rules_.states[place];
    if (!state.when.text.empty())
      return part(Op::Derived, Sort::Truth, place, lower_label(state), {}, worked_out(state.when, name));
    return part(Op::State, Sort::Truth, place, lower_label(state), {.states = bit(place), .play = true});
  }
  if (of != Sort::Unit) return kNone;
  if (const int place = place_named(rules_.all_stats, name); place != kNone) {
    const Stat& stat = rules_.all_stats[place];
    if (stat.is.text.empty()) return part(Op::Stat, Sort::Number, place, lower_label(stat));
    const int formula = worked_out(stat.is, name);
    return part(Op::Derived, sort(formula), place, lower_label(stat), {}, formula);
  }
  if (const int place = place_named(rules_.all_tags, name); place != kNone) {
    const int type = place_named(rules_.types, name);
    return part(Op::Tag, Sort::Truth, place,
                type == kNone ? lower_case(words_for(name)) : lower_label(rules_.types[type]));
  }
  if (const int place = place_named(rules_.facts, name);
      place != kNone && rules_.facts[place].remember != Fact::Remember::No) {
    const Fact& fact = rules_.facts[place];
    return part(Op::Remembered, fact.is_flag() ? Sort::Truth : (fact.choices.empty() ? Sort::Number : Sort::Word),
                place, lower_case(words_for(name)));
  }
  return kNone;
}

int Compiler::relation_of_holder(int owner, const std::string& name) {
  const Sort of = sort(owner);
  const auto relation = [&](Op op, Sort result, Reads reads, int index = 0) {
    return add({.op = op, .sort = result, .index = index, .operands = {owner, kNone, kNone}, .reads = reads}, name);
  };
  if (name == "army") return relation(Op::ArmyOf, Sort::Army, {.others = true, .far = true});
  if (name == "enemy") return relation(Op::EnemyOf, Sort::Army, {.others = true, .far = true});
  if (name == "officer") return relation(Op::OfficerOf, Sort::Unit, {.play = true, .others = true, .far = true});
  if (of == Sort::Unit) {
    if (name == "command") return relation(Op::CommandOf, Sort::Command, {.others = true});
    if (name == "type") return relation(Op::Type, Sort::Word, {});
    if (name == "removed") return relation(Op::Removed, Sort::Truth, {.play = true});
    return name == "acted" ? relation(Op::Acted, Sort::Truth, {}) : kNone;
  }
  if (name == "objectives" && of == Sort::Army) return relation(Op::Objectives, Sort::Number, {.others = true});
  const auto members = std::ranges::find(kMemberNames, name);
  if (members == kMemberNames.end() || (name == "commands" && of != Sort::Army)) return kNone;
  return relation(Op::Count, Sort::Number, {.play = true, .others = true},
                  static_cast<int>(members - kMemberNames.begin()));
}

std::vector<int> Compiler::words_of(int term,
                                    const Context& context) const {  // NOLINT(misc-no-recursion): a short tree
  const Term& read = rules_.term(term);
  const auto of_ids = [&](const auto& items) {
    charge(items.size());
    return collected(items, [](const auto& item) { return word_value(item.id); });
  };
  std::vector<int> words;
  switch (read.op) {
    case Op::Fact:
    case Op::Remembered:
      return of_ids(rules_.facts[read.index].choices);
    case Op::Track:
    case Op::Band:
      return of_ids(rules_.tracks[read.index].bands);
    case Op::Type:
      return of_ids(rules_.types);
    case Op::Ground:
      return of_ids(rules_.all_grounds);
    case Op::Arc:
      return collected(kArcNames, word_value);
    case Op::Weather:
      return of_ids(rules_.background.weathers);
    case Op::LookUp:
    case Op::Face:
      words = read.op == Op::Face ? context.die->values : rules_.tables[read.index].words;
      break;
    case Op::Given:
      for (const auto& [word, shown] : rules_.program.words) words.push_back(word);
      break;
    case Op::Derived:
      return words_of(read.operands[1], {});
    case Op::If:
      charge(1);
      words = words_of(read.operands[1], context);
      words.append_range(words_of(read.operands[2], context));
      break;
    case Op::Result:
    case Op::Detail: {
      const Step& step = context.procedure->steps[read.index];
      if (step.deck != kNone) return of_ids(rules_.decks[step.deck].cards);
      if (step.die != kNone && !step.is_pool() && step.worth.text.empty()) words = rules_.all_dice[step.die].values;
      if (!step.choices.empty()) return of_ids(step.choices);
      if (step.value && read.op == Op::Result) return words_of(step.value.root, context);
      break;
    }
    default:
      break;
  }
  charge(words.size());
  std::erase_if(words, [](int value) { return !rulebook::is_word(value); });
  std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  return words;
}

int Compiler::is_word(int term, const std::string& word, const Context& context) {
  if (!std::ranges::contains(words_of(term, context), word_value(word))) return kNone;
  Term tested = rules_.term(term);
  const std::string name = rules_.program.names[term];
  if (tested.op == Op::Track) term = add({Op::Band, Sort::Word, tested.index, {term, kNone, kNone}}, name);
  if (tested.op == Op::Result && context.procedure->steps[tested.index].deck != kNone) {
    tested.op = Op::Detail;
    std::swap(tested.reads.values, tested.reads.details);
    term = add(tested, "the card");
  }
  return add({Op::Equal, Sort::Truth, 0, {term, add({Op::Constant, Sort::Word, word_value(word)}), kNone}});
}

std::vector<std::string> Compiler::first_names(const Context& context) const {
  std::vector<std::string> names;
  for (int place = 0; context.procedure != nullptr && place < std::ssize(context.procedure->steps); ++place) {
    if (has_bit(context.steps, place)) names.push_back(context.procedure->steps[place].id);
  }
  if (context.facts) names.append_range(collected(rules_.facts, &Fact::id));
  for (int role = 0; role < std::ssize(kRoleNames); ++role) {
    if (has_role(context, role)) names.emplace_back(kRoleNames[role]);
  }
  if (context.army) names.append_range(split("enemy handicap", ' '));
  if (context.command) names.emplace_back("officer");
  if (context.given) names.emplace_back("given");
  if (context.face) names.append_range(split("face scored", ' '));
  if (context.map && context.target) names.append_range(split(std::string(kPairNames), ' '));
  if (context.answered != nullptr) names.append_range(collected(context.answered->choices, &Step::Option::id));
  names.append_range(collected(rules_.numbers, &Number::id));
  names.append_range(split("turn weather", ' '));
  return collected(names, lower_case);
}

std::vector<std::string> Compiler::further_names(int owner, const Context& context) const {
  const Term& term = rules_.term(owner);
  std::vector<std::string> names =
      collected(words_of(owner, context), [&](int word) { return key_for(rules_.program.shown(word)); });
  if (term.op == Op::Type) names = collected(rules_.types, &UnitType::id);
  if (term.op == Op::Fact || term.op == Op::Remembered)
    names = collected(rules_.facts[term.index].choices, &Step::Option::id);
  if (term.op == Op::Ground) names = collected(rules_.all_grounds, &Ground::id);
  if (term.op == Op::Weather) names.append_range(kWeatherEffects);
  if (term.op == Op::Result) {
    const Step& step = context.procedure->steps[term.index];
    if (!step.choices.empty()) names = collected(step.choices, &Step::Option::id);
    if (step.deck != kNone) names = collected(rules_.decks[step.deck].cards, &Deck::Card::id);
    if (step.deck != kNone) names.emplace_back("card");
    if (!step.roll.empty()) names.emplace_back(step.counts.text.empty() ? "rolled" : "counted");
  }
  if (!is_holder(term.sort)) return collected(names, lower_case);
  for (const Track& track : rules_.tracks) {
    if (sort_of(track.on) == term.sort) names.push_back(track.id);
  }
  for (const Condition& state : rules_.states) {
    if (sort_of(state.on) == term.sort) names.push_back(state.id);
  }
  if (term.sort == Sort::Unit) {
    names.append_range(collected(rules_.all_stats, &Stat::id));
    names.append_range(rules_.all_tags);
    for (const Fact& fact : rules_.facts) {
      if (fact.remember != Fact::Remember::No) names.push_back(fact.id);
    }
    names.append_range(split("removed acted type command army officer", ' '));
    if (context.map) names.append_range(split(std::string(kPlaceNames), ' '));
  } else {
    names.append_range(
        split(term.sort == Sort::Army ? "units lost all objectives officer" : "units lost all officer", ' '));
  }
  return collected(names, lower_case);
}

std::vector<KnownName> Compiler::known_names(const Context& context) {
  std::vector<KnownName> known;
  const auto note = [&](const std::string& text) {
    try {
      known.push_back({text, path(text, context)});
      return true;
    } catch (const InputError&) {
      return false;  // It is worked out later, or its id cannot be written in a formula.
    }
  };
  for (const std::string& first : first_names(context)) {
    if (!note(first)) continue;
    for (const std::string& second : further_names(known.back().term, context)) {
      const std::string text = fmt::format("{}.{}", first, second);
      if (!note(text)) continue;
      const Op op = rules_.term(known.back().term).op;
      if (op != Op::Track && op != Op::Ground) continue;
      for (const std::string& band : further_names(known.back().term, context)) note(fmt::format("{}.{}", text, band));
      if (op == Op::Track) note(fmt::format("{}.start.{}", first, second));
    }
  }
  return known;
}

}  // namespace adjutant::rulebook

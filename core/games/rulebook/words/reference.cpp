#include "core/games/rulebook/words/reference.hpp"
#include "core/games/rulebook/language/english.hpp"
#include "core/games/rulebook/words/map.hpp"
#include "core/games/rulebook/words/phrases.hpp"

namespace adjutant::rulebook {
namespace {

constexpr std::array kUntilWords{"", "the phase ends", "the turn ends", "its army's next turn begins",
                                 "its army's turn ends"};
constexpr std::array kOwnerWords{"", "Each officer has it.", "Each command has it.", "Each army has it."};

/// A phase's steps stand under its own line, and must not pass for phases.
void add_steps(const Rules& rules, const Procedure& procedure, ReferenceSection& section, bool of_phase = false) {
  for (const int place : procedure.order) {
    const Step& step = procedure.steps[place];
    const std::string words = step.about.empty() ? step_in_english(rules, step) : step.about;
    section.lines.push_back(
        {of_phase ? "" : step.label(), of_phase ? fmt::format("{}: {}", step.label(), uncapitalised(words)) : words});
    for (const int factor : step.factor_order)
      section.lines.push_back({"", "• " + factor_in_english(rules, step.factors[factor])});
  }
  if (procedure.gives)
    section.lines.push_back({"It gives", capitalised(in_english(rules, procedure.gives.root)) + "."});
}

ReferenceSection turn_section(const Rules& rules) {
  static constexpr std::array kTakers{"", "One army, then the other.", "Both armies together.",
                                      "Once for each command."};
  static constexpr std::array kActivations{"", "The armies take turns, a unit at a time.",
                                           "A bag has a token for each unit, and the army that is drawn acts with one.",
                                           "A card says how many units may act."};
  ReferenceSection turn{"The turn"};
  turn.add("", rules.about);
  for (const Slot& slot : rules.slots) {
    const Phase& phase = rules.phases[slot.phase];
    if (slot.order == 1) continue;
    const std::vector<std::string> actions =
        collected(phase.on_offer, [&](int action) { return lower_case(rules.actions[action].label()); });
    turn.lines.push_back(
        {phase.label(),
         joined({phase.when ? fmt::format("Only if {}.", condition_in_english(rules, phase.when.root)) : "",
                 kTakers[static_cast<int>(phase.taken_by)], in_english(rules, phase.cue),
                 kActivations[static_cast<int>(phase.activation)],
                 phase.units ? fmt::format("As many units may act as {}.", in_english(rules, phase.units.root)) : "",
                 actions.empty() ? ""
                                 : fmt::format("A unit may act {}: {}.",
                                               phase.times == 1 ? "once"
                                                                : (phase.times == 0 ? "any number of times"
                                                                                    : counted(phase.times, "time")),
                                               listed(actions, "or"))},
                " ")});
    if (turn.lines.back().text.empty()) turn.lines.back().text = "The app does what follows.";
    add_steps(rules, phase, turn, true);
  }
  return turn;
}

std::string track_in_english(const Rules& rules, const Track& track) {
  static constexpr std::array kSeen{"its number", "only its band", "nothing of it"};
  std::vector<std::string> bands = collected(track.bands, [&](const Track::Band& band) {
    return fmt::format("{} from {}{}", rules.program.shown(band.word), rules.program.shown(band.from),
                       track.in_percent ? "% of its start" : "");
  });
  const bool secret = track.own_sees != Track::Seen::Number || track.enemy_sees != Track::Seen::Number;
  return joined({track.names ? "It names a place or a command."
                             : format_either(track.up_to == kMostValue, "From {} up.", "From {} to {}.",
                                             rules.program.shown(track.from), rules.program.shown(track.up_to)),
                 kOwnerWords[static_cast<int>(track.on)],
                 track.start > track.from ? fmt::format("It starts at {}.", rules.program.shown(track.start)) : "",
                 bands.empty() ? "" : capitalised(joined(bands)) + ".",
                 track.until == Until::Never
                     ? ""
                     : fmt::format("It goes back to its start when {}.", kUntilWords[static_cast<int>(track.until)]),
                 secret ? fmt::format("Its owner sees {}, and the enemy {}.", kSeen[static_cast<int>(track.own_sees)],
                                      kSeen[static_cast<int>(track.enemy_sees)])
                        : ""},
                " ");
}

ReferenceSection books_section(const Rules& rules) {
  ReferenceSection books{"What is kept"};
  for (const Track& track : rules.tracks) books.lines.push_back({track.label(), track_in_english(rules, track)});
  for (const Condition& state : rules.states) {
    const std::string lasts = state.until == Until::Never
                                  ? "Lasts until a rule clears it."
                                  : fmt::format("Lasts until {}.", kUntilWords[static_cast<int>(state.until)]);
    books.add(state.label(),
              state.when ? fmt::format("While {}.", condition_in_english(rules, state.when.root)) : lasts);
  }
  for (const Stat& stat : rules.all_stats)
    books.add(stat.label(), stat.is ? capitalised(in_english(rules, stat.is.root)) + "."
                                    : (stat.usual != 0 ? fmt::format("Usually {}.", stat.usual) : ""));
  for (const Number& number : rules.numbers) {
    if (number.is && rules.term(number.is.root).op != Op::Constant)
      books.add(words_for(number.id), capitalised(in_english(rules, number.is.root)) + ".");
  }
  for (const Die& die : rules.dice) books.add(die.label(), fmt::format("A die with the faces {}.", listed(die.faces)));
  return books;
}

ReferenceSection action_section(const Rules& rules, const Action& action) {
  ReferenceSection section{action.label()};
  section.add("", action.about);
  const auto add_condition = [&](const char* term, const Formula& condition) {
    if (condition)
      section.lines.push_back({term, fmt::format("Only if {}.", condition_in_english(rules, condition.root))});
  };
  add_condition("Who may", action.by);
  add_condition("At whom", action.against);
  add_condition("When", action.needs);
  if (action.test_procedure != kNone)
    section.add("First", fmt::format("Follow “{}”.", rules.procedures[action.test_procedure].label()));
  add_steps(rules, action, section);
  return section;
}

/// A table, unless it would be too wide for a page.
ReferenceSection troops_section(const Rules& rules) {
  constexpr std::size_t kMostColumns = 10;
  ReferenceSection troops{"Troops"};
  std::vector<std::string> columns;
  for (const UnitType& type : rules.types) {
    for (const Rating& rating : type.ratings) {
      if (!std::ranges::contains(columns, rating.id)) columns.push_back(rating.id);
    }
  }
  const bool as_table = !columns.empty() && columns.size() <= kMostColumns;
  if (as_table) troops.grid = {{"Type"}};
  for (const std::string& id : as_table ? columns : std::vector<std::string>{})
    troops.grid[0].push_back(rating_label(rules, id));
  for (const UnitType& type : rules.types) {
    const std::string words = ratings_phrase(rules, as_table ? std::vector<Rating>{} : type.ratings, type.tags);
    if (!as_table) {
      troops.lines.push_back({type.label(), words});
      continue;
    }
    troops.add(type.label(), words);
    troops.grid.push_back({type.label()});
    for (const std::string& id : columns) {
      const int place = index_of(type.ratings, id);
      troops.grid.back().push_back(place == kNone ? "–" : rules.program.shown(type.ratings[place].value));
    }
  }
  return troops;
}

ReferenceSection trigger_section(const Rules& rules) {
  static constexpr std::array kWho{"a unit", "an officer", "a command", "an army"};
  static constexpr std::array kMoments{"For {}, as soon as", "When {} is lost,", "As a turn begins, for {},",
                                       "As a turn ends, for {},"};
  ReferenceSection section{"What happens by itself"};
  for (const Trigger& trigger : rules.triggers) {
    const Step& step = trigger.steps.front();
    std::string moment =
        fmt::format(fmt::runtime(kMoments[static_cast<int>(trigger.at)]), kWho[static_cast<int>(trigger.on)]);
    if (step.when)
      moment += format_either(trigger.at == Trigger::At::Change, " {}", " if {}",
                              condition_in_english(rules, step.when.root));
    if (moment.ends_with(',')) moment.pop_back();
    section.lines.push_back(
        {trigger.label(), step.about.empty()
                              ? fmt::format("{}: {}", moment, uncapitalised(step_in_english(rules, step, false)))
                              : step.about});
    for (const int factor : step.factor_order)
      section.lines.push_back({"", "• " + factor_in_english(rules, step.factors[factor])});
  }
  return section;
}

ReferenceSection table_section(const Rules& rules, const Table& table) {
  ReferenceSection section{
      fmt::format("The {} table", table.name.empty() ? lower_case(words_for(table.id)) : table.name)};
  const std::vector<std::string> headings = table.has_two_keys()
                                                ? table.columns.written
                                                : std::vector<std::string>{table.gives.empty() ? "Gives" : table.gives};
  section.grid.push_back({table.corner});
  section.grid.back().append_range(headings);
  for (auto value = table.values.begin(); const std::string& key : table.rows.written) {
    section.grid.push_back({key});
    for (std::size_t column = 0; column < headings.size(); ++column)
      section.grid.back().push_back(rules.program.shown(*value++));
  }
  return section;
}

ReferenceSection deck_section(const Setting& setting, const Deck& deck) {
  ReferenceSection section{deck.label()};
  for (const Deck::Card& card : deck.cards) {
    const std::string army =
        card.army == Deck::Card::Army::Either
            ? ""
            : fmt::format("for the {}", setting.side_name(card.army == Deck::Card::Army::First ? 0 : 1));
    section.lines.push_back(
        {card.label(),
         capitalised(
             joined({counted(card.copies, "copy", "copies"), card.value == 0 ? "" : fmt::format("worth {}", card.value),
                     army, card.shuffles ? "shuffle the deck" : "", card.ends_phase ? "the phase ends" : ""})) +
             "."});
  }
  return section;
}

}  // namespace

std::string victory_in_brief(const Setting& setting) {
  const Rules& rules = setting.rules;
  const Victory& victory = rules.victory;
  if (!victory.about.empty()) return victory.about;
  const std::vector<std::string> places = collected(
      setting.places, [](const WrittenObjective& place) { return fmt::format("{} for {}", place.points, place.name); });
  std::string scoring = fmt::format("An army scores {}.", victory.points ? in_english(rules, victory.points.root)
                                                                         : "1 for each enemy unit that is lost");
  if (!places.empty()) scoring += fmt::format(" Objectives are worth {}.", listed(places));
  const bool scored = victory.needs || setting.last_turn() > 0 || setting.keeps().clock;
  return joined(
      {scored ? scoring : "",
       victory.needs ? fmt::format("It wins on reaching {}.", in_english(rules, victory.needs.root)) : "",
       fmt::format("An army loses if it has no unit left{}.",
                   victory.loses ? fmt::format(", or if {}", condition_in_english(rules, victory.loses.root)) : ""),
       setting.last_turn() > 0
           ? format_either(static_cast<bool>(victory.needs), "After turn {}, the army that is nearer to its aim wins.",
                           "After turn {}, the higher score wins.", setting.last_turn())
           : ""},
      " ");
}

Reference reference_of(const Setting& setting) {
  const Rules& rules = setting.rules;
  Reference reference{{turn_section(rules), troops_section(rules), books_section(rules)}};
  for (const Action& action : rules.actions) reference.sections.push_back(action_section(rules, action));
  for (const Procedure& procedure : rules.procedures)
    add_steps(rules, procedure, reference.sections.emplace_back(procedure.label()));
  reference.sections.push_back(trigger_section(rules));
  for (const Table& table : rules.tables) reference.sections.push_back(table_section(rules, table));
  for (const Deck& deck : rules.decks) reference.sections.push_back(deck_section(setting, deck));
  reference.sections.append_range(map_sections(rules));
  reference.sections.push_back({"Winning", {{"", victory_in_brief(setting)}}});
  reference.sections.back().add("Credit", rules.credit);
  ReferenceSection& afterwards = reference.sections.emplace_back("Afterwards");
  for (const Afterwards::Column& column : rules.afterwards.columns)
    afterwards.add(column.label(), capitalised(in_english(rules, column.is.root)) + ".");
  std::erase_if(reference.sections,
                [](const ReferenceSection& section) { return section.lines.empty() && section.grid.empty(); });
  return reference;
}

}  // namespace adjutant::rulebook

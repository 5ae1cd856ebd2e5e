#include "core/games/rulebook/language/linker.hpp"

namespace adjutant::rulebook {

void Rules::resolve() { Linker(*this).link(); }

void Linker::at(const NodePath& keys, const std::function<void()>& work) {
  const NodePath outer = path_;
  path_.append_range(keys);
  try {
    within({keys}, work);
  } catch (const InputError&) {
    if (!observer_) throw;
  }
  path_ = outer;
}

Reads Linker::formula(const std::string& key, Formula& written, const Context& context, Compile compile) {
  written.root = kNone;
  if (written.text.empty() && !observer_) return {};
  at({key}, [&] {
    if (observer_) observer_(path_, context, compiler_);
    if (!written.text.empty()) written.root = (compiler_.*compile)(written.text, context);
  });
  return rules_.reads(written);
}

Reads Linker::sentence(const std::string& key, Sentence& written, const Context& context) {
  at({key}, [&] {
    if (observer_) observer_(path_, context, compiler_);
    compiler_.sentence(written, context);
  });
  Reads reads;
  for (const Sentence::Gap& gap : written.gaps) reads |= rules_.term(gap.root).reads;
  return reads;
}

void Linker::link() {
  rules_.program = {};
  rules_.all_grounds = rules_.grounds;
  if (rules_.grounds.empty()) rules_.all_grounds.push_back({{"open"}, "."});
  at({}, [&] { rules_.background.check(); });
  at({"title"}, [&] { require(!rules_.title.empty(), "The rulebook needs a title."); });
  at({"types"}, [&] { require(!rules_.types.empty(), "The rulebook needs a type of unit."); });
  gather_names();
  link_tracks();
  link_facts();
  link_dice();
  link_tables();
  link_worked_out();
  link_grid();
  const Context anywhere{.unit = true, .target = true, .command = true, .army = true, .facts = true, .given = true};
  for (Procedure& procedure : rules_.procedures)
    at({"procedures", procedure.id}, [&] { link_steps(procedure, anywhere); });
  for (Action& action : rules_.actions) at({"actions", action.id}, [&] { link_action(action); });
  for (Phase& phase : rules_.phases) at({"phases", phase.id}, [&] { link_phase(phase); });
  for (Trigger& trigger : rules_.triggers) {
    at({"triggers", trigger.id}, [&] {
      link_steps(
          trigger,
          {.unit = sort_of(trigger.on) == Sort::Unit, .command = trigger.on != On::Army, .army = true, .facts = true},
          true);
      const Step& step = trigger.steps.front();
      require(step.when || trigger.at != Trigger::At::Change, "The trigger `{}` needs a `when`, or an `at`.",
              trigger.id);
      const Reads reads = rules_.reads(step.when);
      require(reads.facts == 0 && step.each == Step::Each::None,
              "A trigger cannot wait on a fact or have `each`. Put that in a procedure, and `do` it.");
    });
  }
  at({"victory"}, [&] { link_victory(); });
  link_afterwards();
  if (observer_) return;
  link_calls();
  link_secrets();
  at({"phases"}, [&] { lay_out_turn(); });
  check_stats_are_read();
  check_something_moves();
}

void Linker::gather_names() {
  // One name must mean one thing after a dot.
  std::map<std::string, std::string> meanings;
  const auto claim = [&](const std::string& id, const std::string& meaning) {
    const auto [known, fresh] = meanings.try_emplace(lower_case(id), meaning);
    require(fresh || known->second == meaning, "`{}` is the name of {} and of {}. Rename one.", id, known->second,
            meaning);
    return fresh;
  };
  const auto add_tag = [&](const std::string& tag) {
    if (claim(tag, "a type or a tag")) rules_.all_tags.push_back(tag);
    require(rules_.all_tags.size() <= kMaxTypes + kMaxTags, "A rulebook may have {} tags at most.", kMaxTags);
  };
  rules_.all_stats = rules_.stats;
  rules_.all_tags.clear();
  for (const Track& track : rules_.tracks) at({"tracks", track.id}, [&] { claim(track.id, "a track"); });
  for (const Condition& state : rules_.states) at({"states", state.id}, [&] { claim(state.id, "a state"); });
  for (const Stat& stat : rules_.stats) at({"stats", stat.id}, [&] { claim(stat.id, "a stat"); });
  at({"tags"}, [&] { std::ranges::for_each(rules_.tags, add_tag); });
  for (const UnitType& type : rules_.types) {
    at({"types", type.id}, [&] {
      compiler_.add_word(type.id, lower_case(type.label()));
      add_tag(type.id);
      std::ranges::for_each(type.tags, add_tag);
      for (const Rating& rating : type.ratings) {
        if (place_named(rules_.tracks, lower_case(rating.id)) == kNone && claim(rating.id, "a stat"))
          rules_.all_stats.push_back({{rating.id}});
        require(rules_.all_stats.size() <= kMaxStats, "A rulebook may have {} stats at most.", kMaxStats);
      }
    });
  }
  for (const Weather& weather : rules_.background.weathers) compiler_.add_word(weather.id, lower_case(weather.name));
}

void Linker::link_tracks() {
  rules_.strength = kNone;
  rules_.secret_tracks = 0;
  for (int place = 0; Track& track : rules_.tracks) {
    at({"tracks", track.id}, [&] {
      for (Track::Band& band : track.bands) band.word = compiler_.add_word(band.id, lower_case(words_for(band.id)));
      require(track.from < track.up_to, "The track `{}` must go up to more than it goes from.", track.id);
      if (track.own_sees != Track::Seen::Number || track.enemy_sees != Track::Seen::Number)
        rules_.secret_tracks |= bit(place);
      require(!track.bands.empty() || (track.own_sees != Track::Seen::Band && track.enemy_sees != Track::Seen::Band),
              "The track `{}` is seen as a band, but has no `bands`.", track.id);
      if (track.counts == Track::Counts::Nothing) return;
      require(rules_.strength == kNone, "Only one track may count as strength or losses.");
      require(track.on == On::Unit && track.until == Until::Never,
              "A track that counts as strength or losses must be on a unit, and cannot have `until`.");
      rules_.strength = place;
    });
    ++place;
  }
  if (rules_.strength == kNone)
    rules_.strength = index_where(
        rules_.tracks, [](const Track& track) { return track.on == On::Unit && track.until == Until::Never; });
  if (rules_.strength == kNone) return;
  const Track& track = rules_.tracks[rules_.strength];
  const auto starts_it = [&](const UnitType& type) { return place_named(type.ratings, lower_case(track.id)) != kNone; };
  const bool starts_empty = track.start <= track.from && std::ranges::none_of(rules_.types, starts_it);
  rules_.strength_is_losses =
      track.counts == Track::Counts::Losses || (track.counts == Track::Counts::Nothing && starts_empty);
  // With no end to it, it measures nothing.
  if (rules_.strength_is_losses && track.up_to == kMostValue && track.out_of.text.empty()) {
    at({"tracks", track.id}, [&] {
      require(track.counts == Track::Counts::Nothing,
              "The track `{}` counts as losses, so it needs `up_to` or `out_of`.", track.id);
    });
    rules_.strength = kNone;
  }
}

void Linker::link_facts() {
  constexpr int kMostOnOffer = 40;
  rules_.late_facts = 0;
  for (int place = 0; Fact& fact : rules_.facts) {
    if (fact.late) rules_.late_facts |= bit(place);
    ++place;
    at({"facts", fact.id}, [&] {
      require(!is_among(" unit target each command army enemy action ", fact.id),
              "`{}` is a word of the language. Give the fact another name.", fact.id);
      for (Step::Option& option : fact.choices)
        option.word = compiler_.add_word(option.id, uncapitalised(option.label));
      require(std::ranges::is_sorted(fact.offers, std::less_equal()), "The `offers` of `{}` must go upwards.", fact.id);
      require(fact.lowest() < fact.highest(), "The fact `{}` needs two answers or more.", fact.id);
      const int step = !fact.choices.empty() ? 1 : (fact.offers.empty() ? fact.step : 2 * kMostValue);
      require((fact.highest() - fact.lowest()) / step < kMostOnOffer,
              "The fact `{}` has more than {} answers. Give it a larger `step`.", fact.id, kMostOnOffer);
      std::set<int> values{fact.highest(), fact.unless_told()};
      for (int value = fact.lowest(); value < fact.highest(); value += step) values.insert(value);
      if (fact.choices.empty()) values.insert_range(fact.offers);
      fact.values.assign(values.begin(), values.end());
    });
  }
}

void Linker::link_dice() {
  for (Die& die : rules_.dice) {
    die.numbered = false;
    die.values.clear();
    at({"dice", die.id}, [&] {
      for (const std::string& face : die.faces) {
        const auto number = parse_integer(face);
        require(number.value_or(0) >= -kMostOnFace && number.value_or(0) <= kMostOnFace,
                "A face may be from -{0} to {0}.", kMostOnFace);
        die.values.push_back(number ? static_cast<int>(*number) : compiler_.add_word(face, face));
      }
      require(die.faces.size() > 1, "The die `{}` needs two faces or more.", die.id);
    });
  }
  rules_.all_dice = rules_.dice;
  for (Deck& deck : rules_.decks) {
    for (Deck::Card& card : deck.cards) card.word = compiler_.add_word(card.id, card.label());
    at({"decks", deck.id}, [&] {
      require(std::ranges::any_of(deck.cards, [](const Deck::Card& card) { return card.copies > 0; }),
              "The deck `{}` has no cards.", deck.id);
    });
  }
}

void Linker::link_tables() {
  // Blank cells cost a file nothing, so its size is no limit.
  constexpr std::size_t kMostCells = 100'000;
  std::size_t cells = 0;
  for (Table& table : rules_.tables) {
    at({"tables", table.id, "cells"}, [&] {
      table.read(rules_.program);
      require((cells += table.values.size()) <= kMostCells, "A rulebook's tables may have 100,000 cells in all.");
    });
  }
}

void Linker::link_worked_out() {
  const Context of_unit{.unit = true, .command = true, .army = true};
  for (Number& number : rules_.numbers) number.is.root = kNone;
  for (Condition& state : rules_.states) state.when.root = kNone;
  for (Number& number : rules_.numbers) at({"numbers"}, [&] { formula(number.id, number.is, {}); });
  for (Stat& stat : rules_.all_stats) at({"stats", stat.id}, [&] { formula("is", stat.is, of_unit); });
  for (Condition& state : rules_.states) {
    const Sort on = sort_of(state.on);
    at({"states", state.id},
       [&] { formula("when", state.when, {.unit = on == Sort::Unit, .command = on != Sort::Army, .army = true}); });
  }
  for (Track& track : rules_.tracks) {
    at({"tracks", track.id}, [&] {
      require(!formula("out_of", track.out_of, {.unit = true}).play, "`out_of` may use only stats and tags.");
    });
  }
}

void Linker::link_action(Action& action) {
  Context context{.unit = true, .command = true, .army = true};
  const auto without_facts = [&](const char* key, Formula& written) {
    // So that the message can say where a fact belongs.
    Context with_facts = context;
    with_facts.facts = !observer_;
    const Reads reads = formula(key, written, with_facts);
    at({key},
       [&] { require(reads.facts == 0, "`{}` is settled before any fact is asked. Put the fact in `needs`.", key); });
  };
  without_facts("by", action.by);
  context.target = action.at != Action::At::Nobody;
  without_facts("against", action.against);
  link_aim(action, context);
  context.facts = true;
  formula("needs", action.needs, context);
  at({"test"}, [&] {
    action.test_procedure = action.test.empty() ? kNone : required_place(rules_.procedures, action.test, "procedures");
  });
  link_steps(action, context);
}

void Linker::link_phase(Phase& phase) {
  constexpr std::size_t kMostOnOffer = 16;
  Context context{.command = phase.taken_by == Phase::TakenBy::EachCommand, .army = true};
  formula("when", phase.when, context);
  formula("units", phase.units, context);
  sentence("cue", phase.cue, context);
  map_formula("moves", phase.moves, {.unit = true, .command = true, .army = true});
  link_keeps_to(phase);
  phase.on_offer.clear();
  at({"actions"}, [&] {
    for (const std::string& id : phase.actions) {
      const int action = required_place(rules_.actions, id, "actions");
      if (!std::ranges::contains(phase.on_offer, action) && !rules_.actions[action].any_time)
        phase.on_offer.push_back(action);
    }
    require(phase.on_offer.size() + std::ranges::count(rules_.actions, true, &Action::any_time) <= kMostOnOffer,
            "A phase may offer {} actions at most, with those for any time.", kMostOnOffer);
  });
  at({"deck"}, [&] {
    const bool draws = phase.activation == Phase::Activation::Deck;
    require(draws != phase.deck.empty(), R"(`deck` and activation = "deck" go together.)");
    phase.deck_index = draws ? required_place(rules_.decks, phase.deck, "decks") : kNone;
  });
  at({"activation"}, [&] {
    require(!phase.is_shared() || phase.taken_by != Phase::TakenBy::EachCommand,
            "The armies share such a phase, so it cannot be taken by each command.");
  });
  context.facts = true;
  link_steps(phase, context);
}

void Linker::link_victory() {
  const Context context{.army = true};
  formula("needs", rules_.victory.needs, context);
  formula("loses", rules_.victory.loses, context);
  rules_.reads_objectives = rules_.uses(Op::Objectives);
  formula("points", rules_.victory.points, context);
}

void Linker::link_afterwards() {
  const auto context_for = [](On on) {
    return Context{.unit = sort_of(on) == Sort::Unit, .command = on != On::Army, .army = true};
  };
  for (Afterwards::Column& column : rules_.afterwards.columns) {
    at({"afterwards", column.id}, [&] {
      formula("is", column.is, context_for(column.on));
      require(column.is && sort_of(column.on) == Sort::Unit, "`{}` needs an `is`, and must be for units or officers.",
              column.id);
    });
  }
  for (Afterwards::Honour& honour : rules_.afterwards.honours) {
    at({"honours", honour.id}, [&] {
      formula("when", honour.when, context_for(honour.on));
      sentence("say", honour.say, context_for(honour.on));
      require(!honour.say.text.empty(), "The honour `{}` has nothing to `say`.", honour.id);
    });
  }
}

void Linker::lay_out_turn() {
  require(!rules_.phases.empty(), "The rulebook needs a phase, or nothing would happen in a turn.");
  rules_.slots.clear();
  // An army takes all of a run of its own phases before the other takes any.
  std::vector<int> run;
  const auto end_run = [&] {
    for (int order = 0; order < kSides; ++order) {
      for (const int phase : run) rules_.slots.push_back({phase, order});
    }
    run.clear();
  };
  for (const int place : in_order(rules_.phases, "phases")) {
    const Phase& phase = rules_.phases[place];
    const bool alone = phase.is_shared() || phase.taken_by == Phase::TakenBy::InTurn;
    if (alone) end_run();
    phase.is_shared() ? rules_.slots.push_back({place}) : run.push_back(place);
    if (alone) end_run();
  }
  end_run();
}

/// A type may give any stat, so a misspelt one would otherwise pass for a new one.
void Linker::check_stats_are_read() {
  std::vector<int> givers(rules_.all_stats.size());
  std::set<int> read;
  for (const Term& term : rules_.program.terms) {
    if (term.op == Op::Stat) read.insert(term.index);
  }
  for (const UnitType& type : rules_.types) {
    for (const Rating& rating : type.ratings) {
      if (const int stat = place_named(rules_.all_stats, lower_case(rating.id)); stat != kNone) ++givers[stat];
    }
  }
  for (int stat = static_cast<int>(rules_.stats.size()); stat < std::ssize(givers); ++stat) {
    if (read.contains(stat) || givers[stat] > 1) continue;
    const std::string& id = rules_.all_stats[stat].id;
    const UnitType& giver = rules_.types[index_where(
        rules_.types, [&](const UnitType& type) { return index_of(type.ratings, id) != kNone; })];
    std::vector<std::string> others = collected(rules_.tracks, &Track::id);
    others.append_range(collected(rules_.all_stats, &Stat::id));
    std::erase_if(others, [&](const std::string& other) { return index_of(giver.ratings, other) != kNone; });
    const std::string meant = nearest_name(id, others);
    at({"types", giver.id, id}, [&] {
      require(meant.empty(), "`{}` is not known. Did you mean `{}`? If it is a stat of its own, list it under [stats].",
              id, meant);
    });
  }
}

}  // namespace adjutant::rulebook

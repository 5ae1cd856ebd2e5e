// The keys of a rulebook.

#include "core/games/rulebook/data/rules.hpp"

namespace adjutant::rulebook {
namespace {

constexpr std::size_t kMaxItems = 100;
constexpr std::size_t kMaxChoices = 24;
constexpr std::size_t kMaxSentence = 1000;

template <std::size_t Count>
using Spellings = std::array<std::string_view, Count>;

constexpr Spellings<4> kOn{"unit", "officer", "command", "army"};
constexpr Spellings<5> kUntil{"never", "phase-end", "turn-end", "own-turn", "own-turn-end"};

class RuleFields {
 public:
  explicit RuleFields(Archive& archive) : archive_(archive) {}

  /// With no `like`, by which a short file could fill the memory.
  template <class Item>
  void items(std::string_view name, std::vector<Item>& list, std::size_t most) {
    if (!archive_.reading() && list.empty()) return;
    archive_.keyed(name, list, most, [&](Item& item) { archive_.record(item.id, [&] { of(item); }); });
  }

  void of(Stat& stat) {
    archive_.text("name", stat.name);
    value("usual", stat.usual, 0);
    formula("is", stat.is);
  }

  void of(Track& track) {
    static constexpr Spellings<3> kCounts{"nothing", "strength", "losses"};
    static constexpr Spellings<3> kSeen{"number", "band", "nothing"};
    archive_.text("name", track.name);
    archive_.text("one", track.one);
    choice("on", track.on, kOn);
    value("from", track.from, 0);
    value("up_to", track.up_to, kMostValue);
    value("start", track.start, -kMostValue);
    choice("counts", track.counts, kCounts);
    formula("out_of", track.out_of);
    choice("until", track.until, kUntil);
    if (archive_.reading() || !track.bands.empty())
      archive_.keyed("bands", track.bands, kMaxChoices,
                     [&](Track::Band& band) { archive_.number(band.id, band.from, -kMostValue, kMostValue); });
    archive_.flag("in_percent", track.in_percent);
    archive_.flag("names", track.names);
    archive_.flag("quiet", track.quiet);
    archive_.flag("outlasts", track.outlasts);
    choice("own_sees", track.own_sees, kSeen);
    choice("enemy_sees", track.enemy_sees, kSeen);
  }

  void of(Condition& state) {
    static constexpr Spellings<3> kCounts{"nothing", "retreat", "rout"};
    archive_.text("name", state.name);
    choice("on", state.on, kOn);
    formula("when", state.when);
    choice("until", state.until, kUntil);
    choice("counts", state.counts, kCounts);
    archive_.flag("quiet", state.quiet);
  }

  void of(UnitType& type) {
    archive_.text("name", type.name);
    archive_.text("pictogram", type.pictogram);
    archive_.flag("officer", type.officer);
    archive_.words("tags", type.tags, kMaxTags);
    rating_fields(archive_, type.ratings);
  }

  void of(Fact& fact) {
    static constexpr Spellings<3> kRemember{"nobody", "unit", "target"};
    archive_.text("ask", fact.ask);
    options(fact.choices);
    value("from", fact.from, 0);
    value("up_to", fact.up_to, 1);
    archive_.number("step", fact.step, 1, kMostValue, 1);
    archive_.list("offers", fact.offers, kMaxChoices,
                  [&](int& number) { archive_.number("", number, -kMostValue, kMostValue); });
    archive_.flag("distance", fact.distance);
    value("usual", fact.usual, -kMostValue);
    choice("remember", fact.remember, kRemember);
    archive_.flag("late", fact.late);
    formula("on_map", fact.on_map);
  }

  void of(Die& die) {
    archive_.text("name", die.name);
    archive_.list("faces", die.faces, kMaxFaces, [&](std::string& face) { archive_.formula("", face); });
  }

  void of(Deck& deck) {
    archive_.text("name", deck.name);
    items("cards", deck.cards, kMaxCards);
  }

  void of(Deck::Card& card) {
    static constexpr Spellings<3> kArmies{"either", "first", "second"};
    constexpr int kMostCopies = 99;
    archive_.text("name", card.name);
    archive_.number("copies", card.copies, 0, kMostCopies, 1);
    value("value", card.value, 0);
    choice("army", card.army, kArmies);
    archive_.flag("shuffles", card.shuffles);
    archive_.flag("ends_phase", card.ends_phase);
  }

  void of(Table& table) {
    constexpr std::size_t kMaxCells = 100'000;
    archive_.text("name", table.name);
    archive_.text("cells", table.cells, kMaxCells);
  }

  void of(Phase& phase) {
    static constexpr Spellings<4> kTakers{"each-army", "in-turn", "both", "each-command"};
    static constexpr Spellings<4> kActivations{"all", "alternate", "bag", "deck"};
    constexpr int kMostTimes = 99;
    archive_.text("name", phase.name);
    sentence("cue", phase.cue);
    archive_.words("actions", phase.actions, kMaxItems);
    choice("taken_by", phase.taken_by, kTakers);
    formula("when", phase.when);
    choice("activation", phase.activation, kActivations);
    archive_.text("deck", phase.deck);
    formula("units", phase.units);
    archive_.number("times", phase.times, 0, kMostTimes, 1);
    formula("moves", phase.moves);
    archive_.flag("groups", phase.groups);
    archive_.flag("must", phase.must);
    formula("keeps_to", phase.keeps_to);
    formula("within", phase.within);
    archive_.text("before", phase.before);
    items("steps", phase.steps, kMaxSteps);
  }

  void of(Action& action) {
    static constexpr Spellings<3> kAt{"nobody", "enemy", "friend"};
    archive_.text("name", action.name);
    archive_.text("about", action.about, kMaxSentence);
    formula("by", action.by);
    choice("at", action.at, kAt);
    formula("against", action.against);
    formula("needs", action.needs);
    formula("on_map", action.on_map);
    formula("approach", action.approach);
    archive_.text("test", action.test);
    archive_.flag("by_officers", action.by_officers);
    archive_.flag("at_officers", action.at_officers);
    archive_.flag("melee", action.melee);
    archive_.flag("free", action.free);
    archive_.flag("any_time", action.any_time);
    archive_.flag("repeats", action.repeats);
    items("steps", action.steps, kMaxSteps);
  }

  void of(Procedure& procedure) {
    archive_.text("name", procedure.name);
    archive_.text("given", procedure.given);
    formula("gives", procedure.gives);
    items("steps", procedure.steps, kMaxSteps);
  }

  void of(Trigger& trigger) {
    static constexpr Spellings<4> kMoments{"change", "loss", "turn-start", "turn-end"};
    choice("on", trigger.on, kOn);
    choice("at", trigger.at, kMoments);
    if (trigger.steps.empty()) trigger.steps.push_back({.id = trigger.id});
    of(trigger.steps.front());
    trigger.name = trigger.steps.front().name;
  }

  void of(Step& step) {
    static constexpr Spellings<7> kEach{"nobody", "command", "army", "enemy", "everyone", "commands", "neighbours"};
    archive_.text("name", step.name);
    formula("when", step.when);
    choice("each", step.each, kEach);
    value_fields(step);
    items("factors", step.factors, kMaxItems);
    effect_fields(step);
    archive_.text("about", step.about, kMaxSentence);
    archive_.text("before", step.before);
  }

  void of(Factor& factor) {
    static constexpr Spellings<3> kTo{"result", "dice", "need"};
    static constexpr Spellings<3> kRoundings{"down", "up", "nearest"};
    static constexpr Spellings<3> kHalves{"no", "down", "up"};
    formula("when", factor.when);
    choice("to", factor.to, kTo);
    formula("add", factor.add);
    formula("multiply", factor.multiply);
    formula("divide", factor.divide);
    choice("round", factor.round, kRoundings);
    choice("halve", factor.halve, kHalves);
    formula("at_least", factor.at_least);
    formula("at_most", factor.at_most);
    sentence("says", factor.says);
    archive_.text("before", factor.before);
  }

  void of(GridRules& grid) {
    static constexpr Spellings<3> kCells{"none", "squares", "hexes"};
    constexpr int kLargestCell = 1000;
    choice("cells", grid.cells, kCells);
    archive_.number("size", grid.size, 1, kLargestCell, 1);
    archive_.text("measure", grid.measure);
    formula("facing", grid.facing);
    formula("may_contact", grid.may_contact);
    formula("may_leave", grid.may_leave);
    formula("passes_friends", grid.passes_friends);
    formula("road_bonus", grid.road_bonus);
    archive_.flag("see_through_units", grid.see_through_units);
  }

  void of(Ground& ground) {
    archive_.text("name", ground.name);
    archive_.text("mark", ground.mark);
    if (archive_.reading() && ground.mark.empty()) ground.mark = usual_mark(ground.id);
    archive_.text("art", ground.art);
    if (archive_.reading() && ground.art.empty()) ground.art = ground.id;
    formula("allows", ground.allows);
    formula("cost", ground.cost);
    archive_.flag("hill", ground.hill);
    archive_.flag("road", ground.road);
    archive_.flag("blocks_sight", ground.blocks_sight);
    archive_.flag("obscures", ground.obscures);
  }

  void of(Victory& victory) {
    constexpr int kMostTurns = 999;
    archive_.number("turns", victory.turns, 0, kMostTurns, 0);
    formula("points", victory.points);
    formula("needs", victory.needs);
    formula("loses", victory.loses);
    archive_.text("point", victory.point);
    archive_.text("about", victory.about, kMaxSentence);
    archive_.flag("objectives_each_turn", victory.objectives_each_turn);
  }

  void of(Afterwards::Column& column) {
    archive_.text("name", column.name);
    formula("is", column.is);
    choice("on", column.on, kOn);
    archive_.flag("returns", column.returns);
  }

  void of(Afterwards::Honour& honour) {
    choice("on", honour.on, kOn);
    formula("when", honour.when);
    sentence("say", honour.say);
  }

 private:
  void value_fields(Step& step) {
    static constexpr Spellings<3> kKeep{"all", "highest", "lowest"};
    static constexpr Spellings<5> kAmong{"nothing", "places", "friends", "enemies", "places-or-enemies"};
    archive_.text("roll", step.roll);
    formula("dice", step.dice);
    formula("need", step.need);
    formula("scores", step.scores);
    formula("counts", step.counts);
    formula("reroll", step.reroll);
    formula("worth", step.worth);
    choice("keep", step.keep, kKeep);
    archive_.flag("low_is_good", step.low_is_good);
    archive_.flag("app_rolls", step.app_rolls);
    archive_.text("draw", step.draw);
    sentence("ask", step.ask);
    options(step.choices);
    choice("among", step.among, kAmong);
    formula("on_map", step.on_map);
    formula("by", step.by);
    formula("value", step.value);
  }

  void effect_fields(Step& step) {
    static constexpr Spellings<6> kEndings{"nothing", "steps", "action", "go", "phase", "turn"};
    static constexpr Spellings<7> kWays{"chosen", "away", "nearer", "ahead", "left", "right", "home"};
    changes("add", step.add);
    changes("take", step.take);
    changes("set", step.set);
    archive_.words("mark", step.mark, kMaxChoices);
    archive_.words("clear", step.clear, kMaxChoices);
    formula("remove", step.remove);
    formula("capture", step.capture);
    formula("goes_first", step.goes_first);
    formula("wins", step.wins);
    sentence("say", step.say);
    archive_.flag("quiet", step.quiet);
    archive_.flag("private", step.confidential);
    formula("move", step.move);
    choice("way", step.way, kWays);
    archive_.flag("wait", step.wait);
    archive_.text("do", step.run);
    formula("as_unit", step.as_unit);
    formula("as_target", step.as_target);
    formula("in_turns", step.in_turns);
    choice("ends", step.ends, kEndings);
  }

  void changes(std::string_view name, std::vector<Change>& list) {
    if (!archive_.reading() && list.empty()) return;
    archive_.keyed(name, list, kMaxChoices, [&](Change& change) {
      if (archive_.holds_record(change.id))
        archive_.fail(change.id, R"(needs quotation marks round the whole name, as in { "target.hits" = 1 })");
      formula(change.id, change.by);
    });
  }

  void options(std::vector<Step::Option>& list) {
    if (archive_.reading() || !list.empty())
      archive_.keyed("choices", list, kMaxChoices, [&](Step::Option& option) {
        if (option.label.empty()) option.label = words_for(option.id);
        archive_.text(option.id, option.label);
      });
  }

  /// The first is the usual one, and is not written.
  template <class Enum>
  void choice(std::string_view name, Enum& chosen, Names names) {
    if (archive_.reading() || chosen != Enum{}) archive_.one_of(name, chosen, names);
  }

  void value(std::string_view name, int& number, int usual) {
    archive_.number(name, number, -kMostValue, kMostValue, usual);
  }
  void formula(std::string_view name, Formula& written) { archive_.formula(name, written.text); }
  void sentence(std::string_view name, Sentence& written) { archive_.text(name, written.text, kMaxSentence); }

  Archive& archive_;
};

}  // namespace

void rating_fields(Archive& archive, std::vector<Rating>& ratings) {
  archive.other_keys(ratings, kMaxStats + kMaxTracks,
                     [&](Rating& rating) { archive.number(rating.id, rating.value, -kMostValue, kMostValue); });
}

void Rules::fields(Archive& archive) {
  constexpr std::size_t kMaxPhases = 24;
  constexpr std::size_t kMaxColumnsAfter = 16;
  RuleFields field(archive);
  archive.text("title", title);
  archive.text("about", about, Archive::kMaxProse);
  archive.text("credit", credit, Archive::kMaxProse);
  archive.words("tags", tags, kMaxTags);
  archive.keyed("numbers", numbers, kMaxItems, [&](Number& number) { archive.formula(number.id, number.is.text); });
  field.items("stats", stats, kMaxStats);
  field.items("tracks", tracks, kMaxTracks);
  field.items("states", states, kMaxStates);
  archive.keyed("types", types, kMaxTypes, [&](UnitType& type) {
    archive.record(type.id, [&] {
      int model = kNone;
      archive.reference("like", model, types);
      // It keeps its own name.
      if (model != kNone)
        type = {type.id,           type.name,           types[model].pictogram, types[model].officer,
                types[model].tags, types[model].ratings};
      field.of(type);
    });
  });
  field.items("facts", facts, kMaxFacts);
  field.items("dice", dice, kMaxChoices);
  field.items("decks", decks, kMaxDecks);
  field.items("tables", tables, kMaxItems);
  field.items("phases", phases, kMaxPhases);
  field.items("actions", actions, kMaxItems);
  field.items("procedures", procedures, kMaxItems);
  field.items("triggers", triggers, kMaxTriggers);
  archive.record("victory", [&] { field.of(victory); });
  field.items("afterwards", afterwards.columns, kMaxColumnsAfter);
  field.items("honours", afterwards.honours, kMaxChoices);
  archive.record("grid", [&] { field.of(grid); });
  field.items("grounds", grounds, kMaxGrounds);
  archive.record("switches", [&] { switches.fields(archive); });
  background.fields(archive);
}

void Rules::Switches::fields(Archive& archive) {
  static const std::vector<std::string_view> kIds = collected(kRulers, &Ruler::id);
  background.fields(archive);
  archive.flag("scale", scale);
  if (archive.reading() || scale) archive.one_of("ruler", ruler, kIds);
}

int Track::typical(int value, int started, int most) const {
  constexpr int kWhole = 100;
  const Band* band = band_of(value, started);
  if (band == band_of(started, started)) return started;
  const auto absolute = [&](int edge) { return in_percent ? (edge * started + kWhole - 1) / kWhole : edge; };
  const int low = std::clamp(absolute(band->from), from, most);
  int high = most == kMostValue ? low : most;
  for (const Band& other : bands) high = other.from > band->from ? std::min(high, absolute(other.from) - 1) : high;
  return (low + std::max(low, high)) / 2;
}

int Rules::count_of(List list) const {
  return static_cast<int>(
      std::array{actions.size(), procedures.size(), phases.size(), triggers.size()}[static_cast<int>(list)]);
}

Noun Track::noun() const {
  const std::string many = lower_case(label());
  if (!one.empty()) return {one, many};
  if (many.ends_with("men")) return {many.substr(0, many.size() - 2) + "an", many};
  if (many.ends_with("ies")) return {many.substr(0, many.size() - 3) + "y", many};
  if (many.ends_with("sses")) return {many.substr(0, many.size() - 2), many};
  return {many.ends_with('s') && !many.ends_with("ss") ? many.substr(0, many.size() - 1) : many, many};
}

}  // namespace adjutant::rulebook

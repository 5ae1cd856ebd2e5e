#include "core/games/rulebook/words/phrases.hpp"
#include "core/engine/roll.hpp"

#include "core/games/rulebook/language/english.hpp"
#include "core/games/rulebook/play/secrets.hpp"

namespace adjutant::rulebook {

std::string track_phrase(const Setting& setting, HolderId holder, int place, int value, Track::Seen seen) {
  const Rules& rules = setting.rules;
  const Track& track = rules.tracks[place];
  if (track.names) return seen == Track::Seen::Number && value > 0 ? setting.landmark(value).name : "";
  const std::string band =
      track.bands.empty() ? "" : rules.program.shown(track.band_of(value, setting.profiles[holder].start[place])->word);
  if (seen != Track::Seen::Number) return seen == Track::Seen::Band ? band : "";
  const Noun noun = track.noun();
  const std::string number = noun.one == noun.many ? fmt::format("{} {}", noun.many, rules.program.shown(value))
                                                   : counted(value, noun.one, noun.many);
  return format_either(band.empty(), "{}", "{} ({})", number, band);
}

std::vector<std::string> standing_phrases(Evaluator& evaluator, HolderId holder) {
  const Setting& setting = evaluator.setting;
  const Rules& rules = setting.rules;
  const Profile& profile = setting.profiles[holder];
  const auto is_unseen = [&](std::uint32_t tracks) {
    return std::ranges::any_of(ids<int>(rules.tracks.size()), [&](int track) {
      return has_bit(tracks, track) && how_seen(setting, evaluator.state.seen_by, holder, track) != Track::Seen::Number;
    });
  };
  std::vector<std::string> phrases;
  for (int place = 0; place < std::ssize(rules.states); ++place) {
    // One that is worked out from a secret could only be guessed at.
    if (profile.has(rules.states[place].on) && !rules.states[place].quiet &&
        !is_unseen(rules.reads(rules.states[place].when).tracks) && evaluator.is_in(holder, place))
      phrases.push_back(lower_case(rules.states[place].label()));
  }
  for (int place = 0; place < std::ssize(rules.tracks); ++place) {
    const Track& track = rules.tracks[place];
    const int value = evaluator.state.holders[holder].tracks[place];
    const Track::Seen seen = how_seen(setting, evaluator.state.seen_by, holder, place);
    // A strength is shown by the counter.
    const bool plain = track.bands.empty() && ((value == 0 && profile.start[place] == 0) ||
                                               (place == rules.strength && !rules.strength_is_losses));
    // Of a unit that is known only by its look, only a change is worth a word.
    const bool as_it_began = seen == Track::Seen::Band && profile.sort == Sort::Unit && value == profile.start[place];
    if (profile.has(track.on) && !track.quiet && !plain && !as_it_began && seen != Track::Seen::Nothing)
      phrases.push_back(track_phrase(setting, holder, place, value, seen));
  }
  std::erase(phrases, "");
  return phrases;
}

std::string books_phrase(const Setting& setting, const State& view, HolderId holder) {
  std::vector<std::string> phrases;
  if (view.seen_by != kEveryone || setting.rules.secret_tracks == 0) return "";
  for (int place = 0; place < std::ssize(setting.rules.tracks); ++place) {
    const Track& track = setting.rules.tracks[place];
    const int value = view.holders[holder].tracks[place];
    if (setting.profiles[holder].has(track.on) &&
        (value != 0 || !track.bands.empty() || setting.profiles[holder].start[place] != 0))
      phrases.push_back(track_phrase(setting, holder, place, value, Track::Seen::Number));
  }
  return joined(phrases);
}

std::string gap_phrase(const Setting& setting, const Sentence::Gap& gap, int value, Track::Seen seen, int track,
                       HolderId holder) {
  const Rules& rules = setting.rules;
  const Sort sort = rules.term(gap.root).sort;
  if (is_holder(sort)) return value >= 0 && value < setting.holders() ? setting.profiles[value].name : "nobody";
  const std::string many = gap.noun.many.empty() && !gap.noun.one.empty() ? gap.noun.one + "s" : gap.noun.many;
  const bool names_band = rules.term(gap.root).op == Op::Band;
  if (names_band && seen == Track::Seen::Nothing) return "unknown";
  if ((names_band || seen == Track::Seen::Band) && track != kNone && !rules.tracks[track].bands.empty())
    return track_phrase(setting, holder, track, value, Track::Seen::Band);
  if (track != kNone && rules.tracks[track].names)
    return seen == Track::Seen::Number ? setting.landmark(value).name : "something";
  if (gap.noun.one == "distance") return seen == Track::Seen::Number ? measured(setting, value) : "some way";
  if (seen != Track::Seen::Number && sort == Sort::Truth)
    return gap.noun.one.empty() ? "perhaps" : joined({gap.noun.one, gap.noun.many}, " or ");
  if (seen != Track::Seen::Number) return joined({"some", many}, " ");
  if (sort == Sort::Truth && gap.noun.one.empty()) return value != 0 ? "yes" : "no";
  // A condition picks one of two wordings.
  if (sort == Sort::Truth) return value != 0 ? gap.noun.one : gap.noun.many;
  return joined({value == 0 && !many.empty() ? "no" : rules.program.shown(value), value == 1 ? gap.noun.one : many},
                " ");
}

std::string spoken(Evaluator& evaluator, const Sentence& sentence, const Scope& scope) {
  const Setting& setting = evaluator.setting;
  const auto fill = [&](int place) {
    const Sentence::Gap& gap = sentence.gaps[place];
    const int root = track_within(setting.rules, gap.root);
    const Term& term = setting.rules.term(root);
    const int value = evaluator.value(root, scope);
    const int seat = evaluator.state.seen_by;
    const auto holder = static_cast<HolderId>(term.op == Op::Track ? evaluator.value(term.operands[0], scope) : kNone);
    if (holder != kNone)
      return gap_phrase(setting, gap, value, how_seen(setting, seat, holder, term.index), term.index, holder);
    // A view keeps a step's word, but has lost what a secret number was.
    const bool lost =
        seat != kEveryone && (!is_word(value) || term.op == Op::LookUp) &&
        (scope.frame == nullptr ? setting.is_secret(term.reads)
                                : setting.rules.betrays(term.reads, setting.rules.procedure(scope.frame->at)));
    return gap_phrase(setting, gap, value, lost ? Track::Seen::Nothing : Track::Seen::Number);
  };
  return sentence.filled(fill, wording_for(evaluator.state.turn, scope.roles.actor()));
}

std::string adjustment_phrase(const Factor& factor, Adjustment adjustment, const std::string& amount,
                              const std::string& why) {
  static constexpr std::array kForms{"{}", "times {}", "divided by {}", "halved", "at least {}", "at most {}"};
  const std::string made = adjustment == Adjustment::Multiply && amount == "2"
                               ? "doubled"
                               : fmt::format(fmt::runtime(kForms[static_cast<int>(adjustment)]), amount);
  const bool is_limit = adjustment >= Adjustment::AtLeast;
  return joined({made, why.empty() && !is_limit ? fmt::format("for {}", lower_case(words_for(factor.id))) : why}, " ");
}

std::string dice_phrase(const Die& die, int count) {
  if (die.numbered) return format_either(count == 1, "{1}", "{}{}", count, die.id);
  const std::string name = replaced(lower_case(die.label()), " die", "");
  return counted(count, name + " die", name + " dice");
}

std::string faces_phrase(const Rules& rules, const Throw& thrown, bool Throw::Face::* test) {
  std::vector<int> values;
  for (const Throw::Face& face : thrown.faces) {
    if (face.*test && !std::ranges::contains(values, face.shows)) values.push_back(face.shows);
  }
  if (values.empty()) return "no face";
  const auto [low, high] = std::ranges::minmax(values);
  if (!is_word(high) && high - low + 1 == std::ssize(values)) return span_phrase(low, high);
  return listed(collected(values, [&](int value) { return rules.program.shown(value); }), "or");
}

std::string worth_phrase(const Rules& rules, const Throw& thrown) {
  std::vector<std::string> parts;
  for (const Throw::Face& face : thrown.faces) {
    std::string part = fmt::format("{} as {}", rules.program.shown(face.shows), rules.program.shown(face.value));
    if (face.shows != face.value && !std::ranges::contains(parts, part)) parts.push_back(std::move(part));
  }
  return listed(parts);
}

std::string fact_phrase(const Setting& setting, const Fact& fact, int value) {
  if (fact.distance) return split(measured(setting, value), ' ').front();
  if (fact.is_flag()) return value != 0 ? "Yes" : "No";
  return fact.choices.empty() ? (value < 0 ? signed_number(value) : fmt::to_string(value)) : fact.choices[value].label;
}

std::string rating_label(const Rules& rules, const std::string& id) {
  const int stat = index_of(rules.all_stats, id);
  const int track = index_of(rules.tracks, id);
  return stat != kNone ? rules.all_stats[stat].label() : (track != kNone ? rules.tracks[track].label() : words_for(id));
}

std::string ratings_phrase(const Rules& rules, const std::vector<Rating>& ratings,
                           const std::vector<std::string>& tags) {
  const auto phrase = [&](const Rating& rating) {
    return fmt::format("{} {}", lower_case(rating_label(rules, rating.id)), rules.program.shown(rating.value));
  };
  const std::string words =
      joined({joined(collected(ratings, phrase)), lower_case(joined(collected(tags, words_for)))}, "; ");
  return words.empty() ? "" : capitalised(words) + ".";
}

std::string reach_in_english(const Rules& rules, const Action& action) {
  if (action.on_map) return condition_in_english(rules, action.on_map.root);
  return action.melee ? "the target is in contact with the unit" : "the target is in sight of the unit";
}

std::string distance_phrase(const Rules& rules, int distance) {
  return joined({fmt::to_string(distance), rules.grid.measure}, " ");
}

std::string measured(const Setting& setting, int distance) {
  const Rules::Switches& switches = setting.rules.switches;
  if (!switches.scale || switches.ruler == 0 || setting.options.mode == Mode::Map)
    return distance_phrase(setting.rules, distance);
  const Ruler& ruler = kRulers[switches.ruler];
  const int halves = divided(2LL * distance, ruler.to_one, Rounding::Nearest);
  return fmt::format("{}{} {}", halves == 1 ? "" : fmt::to_string(halves / 2), halves % 2 == 0 ? "" : "½",
                     halves == 1 || halves == 2 ? ruler.one : ruler.many);
}

std::string refusal_for(const Rules& rules, const Action& action, const Formula& condition) {
  return fmt::format("“{}” is only allowed if {}.", action.label(), condition_in_english(rules, condition.root));
}

}  // namespace adjutant::rulebook

#include "core/features/assessor/narrative/sentence_writer.hpp"

#include <algorithm>

#include "core/features/assessor/narrative/places.hpp"

namespace adjutant::assessor {
namespace {

using Kind = Incident::Kind;

constexpr int kSoon = 3;  ///< Turns.
constexpr int kLong = 12;

std::string names_of(const Record& record, int first, const std::vector<int>& others, int side) {
  std::vector<std::string> names{unit_name(record, first, side)};
  for (const int unit : others) names.push_back(unit_name(record, unit, side));
  return listed(names);
}

std::string_view flight_patterns(Incident::Fate fate) {
  if (fate == Incident::Fate::Routed) return " and fled| and broke| and took to their heels";
  return fate == Incident::Fate::FellBack ? " and fell back| and gave ground| and recoiled" : "";
}

int subject_of(const Incident& incident, std::string_view pattern) {
  if (!incident.companions.empty() || pattern.starts_with("{actor} and ")) return kNone;
  if (pattern.starts_with("{actor} ")) return incident.actor;
  return pattern.starts_with("{victim} ") ? incident.victim : kNone;
}

}  // namespace

void SentenceWriter::begin_paragraph() {
  last_.reset();
  subject_ = kNone;
  places_.clear();
  patterns_.clear();
}

std::string SentenceWriter::new_place(int cell, bool named_only) {
  std::string place = place_words(record_, cell);
  const bool same_wing = last_ && wing_of(record_, last_->cell) == wing_of(record_, cell);
  if (place.empty() && !named_only && !same_wing) place = wing_words(record_, wing_of(record_, cell));
  if (place.empty() || std::ranges::contains(places_, without_preposition(place))) return "";
  places_.push_back(without_preposition(place));
  return place;
}

std::string SentenceWriter::link_to(const Incident& incident) {
  if (!last_) return "";
  const int gap = incident.turn - last_->turn;
  const Noun& turn = record_.history.measures.turn;
  const bool blows = incident.kind == Kind::Blow && last_->kind == Kind::Blow &&
                     incident.manner != Incident::Manner::NoCombat && last_->manner != Incident::Manner::NoCombat;
  const bool as_hard = blows && last_->fate != Incident::Fate::Stood && incident.fate >= last_->fate;
  if (as_hard && incident.victim != kNone && incident.victim == last_->actor) {
    return phrases_.say(gap <= kSoon ? "the success was short-lived: |there was a price to pay: "
                                     : "the reckoning came later, when |in time the tables were turned: ");
  }
  if (as_hard && gap <= kSoon && incident.actor != kNone && incident.actor == last_->actor)
    return phrases_.say("not content with that, |next, ");
  if (as_hard && gap <= kSoon && incident.side != last_->side && incident.actor != kNone &&
      incident.manner != Incident::Manner::Repulse) {
    return phrases_.say("{side} hit back: |it was not all one way, for |",
                        {{"side", side_name(record_, incident.side)}});
  }
  if (gap == 0 && incident.kind == Kind::LeaderFell) return "";
  if (gap == 0 && (incident.actor == subject_ || incident.victim == subject_)) return phrases_.say("then |");
  if (gap == 0) return phrases_.say("|meanwhile, ||in the same {turn}, ", {{"turn", turn.one}});
  if (gap <= kSoon) return phrases_.say("soon afterwards, ||next, |before long, |");
  return phrases_.say(
      gap <= kLong ? "later, |{gap} on, ||in {turn} {number}, |" : "much later, |in {turn} {number}, |later, |",
      {{"gap", in_words(gap, turn)}, {"turn", turn.one}, {"number", fmt::to_string(incident.turn)}});
}

/// One that this paragraph has not used; and if it can be, one that keeps the last sentence's subject.
std::string_view SentenceWriter::pattern_for(const Incident& incident) {
  const std::string_view patterns = patterns_for(incident);
  const auto merit = [&](std::string_view pattern) {
    const bool goes_on = subject_ != kNone && subject_of(incident, pattern) == subject_;
    return (std::ranges::contains(patterns_, pattern) ? 0 : 2) + (goes_on ? 1 : 0);
  };
  std::string_view best = phrases_.next(patterns);
  // A whole round, so that the next sentence of this kind starts one further on.
  for (auto left = std::ranges::count(patterns, '|') + 1; left > 0; --left) {
    const std::string_view pattern = phrases_.next(patterns);
    if (merit(pattern) > merit(best)) best = pattern;
  }
  patterns_.push_back(best);
  return best;
}

std::string SentenceWriter::clause(const Incident& incident, std::string_view pattern, const std::string& place,
                                   bool pronoun) {
  const int losers = enemy_of(incident.side);
  const std::vector<int> none;
  const bool blow = incident.kind == Kind::Blow;
  std::string actor = names_of(record_, incident.actor, blow ? none : incident.companions, incident.side);
  std::string victim = names_of(record_, incident.victim, blow ? incident.companions : none, losers);
  const int subject = subject_of(incident, pattern);
  if (pronoun && subject != kNone && subject == subject_ && !record_.is_leader(subject))
    (subject == incident.actor ? actor : victim) = "they";
  subject_ = subject;

  const Noun& strength = record_.history.measures.strength;
  const bool alone = record_.is_leader(incident.victim) && incident.companions.empty();
  const std::string fled = phrases_.say(flight_patterns(incident.fate));
  std::string text = Phrasebook::filled(pattern, {{"actor", actor},
                                                  {"victim", victim},
                                                  {"third", unit_name(record_, incident.third, losers)},
                                                  {"winners", side_name(record_, incident.side)},
                                                  {"losers", side_name(record_, losers)},
                                                  {"were", alone ? "was" : "were"},
                                                  {"them", alone ? "him" : "them"},
                                                  {"place", place.empty() ? "" : fmt::format(" {}", place)},
                                                  {"dealt", in_words(incident.dealt, strength)},
                                                  {"taken", in_words(incident.taken, strength)},
                                                  {"taken_count", in_words(incident.taken)},
                                                  {"times", times(incident.attacks)},
                                                  {"fled", fled},
                                                  {"comma_fled", fled.empty() ? "" : fmt::format(",{}", fled)},
                                                  {"text", incident.text}});
  if (incident.advanced && blow && subject != kNone && subject == incident.actor && !pattern.contains(','))
    text += phrases_.say(", taking the ground||, then pressed on|");
  return text;
}

std::string SentenceWriter::tell_by_its_cause(const Incident& incident) {
  subject_ = kNone;
  last_ = incident;
  // The weather is nobody's doing, so only its turn can place it.
  if (incident.side == kNone && (incident.text.starts_with("The ") || incident.text.starts_with("A "))) {
    return phrases_.say("In {turn} {number}, {text}", {{"turn", record_.history.measures.turn.one},
                                                       {"number", fmt::to_string(incident.turn)},
                                                       {"text", uncapitalised(incident.text)}});
  }
  if (!incident.destroys()) return spelt_out(incident.text);
  const int losers = enemy_of(incident.side);
  return spelt_out(incident.text) +
         phrases_.say(incident.routine ? " It cost {losers} {victim}.| That was the end of {victim}."
                                       : " The last of {victim} were now gone.",
                      {{"losers", side_name(record_, losers)},
                       {"victim", names_of(record_, incident.victim, incident.companions, losers)}});
}

std::string SentenceWriter::tell(const Incident& incident, const std::string& opening) {
  const bool has_cause = incident.kind == Kind::Blow && !incident.text.empty();
  if (incident.kind == Kind::Occurrence ||
      (has_cause && (!incident.routine || !opening.empty() || phrases_.next("told||") == "told")))
    return tell_by_its_cause(incident);

  std::string lead = opening.empty() ? link_to(incident) : opening;
  const std::string_view pattern = pattern_for(incident);
  const bool takes_place = pattern.contains("{place}") && !lead.empty();
  std::string place;
  if (incident.manner != Incident::Manner::NoCombat && (takes_place || lead.empty() || lead.ends_with(", ")) &&
      !lead.starts_with("not "))
    place = new_place(incident.cell, !lead.empty());
  if (!takes_place && !place.empty() && !opening.empty()) lead.erase(lead.size() - 2, 1);
  if (!takes_place && !place.empty()) lead += fmt::format("{}, ", std::exchange(place, ""));
  const std::string text =
      capitalised(fmt::format("{}{}.", lead, clause(incident, pattern, place, !lead.starts_with("it was"))));
  last_ = incident;
  return text;
}

std::string SentenceWriter::tell_first(const Deed& attack) {
  const std::string place = new_place(attack.cell, true);
  const bool fire = is_fire(record_, attack);
  std::string_view pattern = fire ? "{actor} opened the action by firing on {victim}{place}."
                                  : "{actor} opened the action by going straight at {victim}{place}.";
  if (attack.turn > 2) {
    pattern = fire ? "The first shots came in {turn} {number}, when {actor} opened on {victim}{place}."
                   : "It was {turn} {number} before anyone came to blows, when {actor} went at {victim}{place}.";
  }
  return capitalised(Phrasebook::filled(pattern, {{"actor", unit_name(record_, attack.unit, attack.side)},
                                                  {"victim", unit_name(record_, attack.other, enemy_of(attack.side))},
                                                  {"place", place.empty() ? "" : fmt::format(" {}", place)},
                                                  {"turn", record_.history.measures.turn.one},
                                                  {"number", fmt::to_string(attack.turn)}}));
}

}  // namespace adjutant::assessor

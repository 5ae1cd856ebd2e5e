#include "core/assessor/narrative/teller.hpp"

#include "core/assessor/narrative/places.hpp"

namespace adjutant::assessor {
namespace {

using Kind = Incident::Kind;

constexpr int kSoon = 3;  ///< Turns.

std::string names_of(const Record& record, int first, const std::vector<int>& others, int side) {
  constexpr std::size_t kMostNamed = 4;
  std::vector<std::string> names{unit_name(record, first, side)};
  for (const int unit : others) names.push_back(unit_name(record, unit, side));
  if (names.size() > kMostNamed) {
    const int rest = static_cast<int>(names.size() - kMostNamed + 1);
    names.resize(kMostNamed);
    names.back() = in_words(rest) + " others";
  }
  return listed(names);
}

std::string_view flight_patterns(Incident::Fate fate) {
  if (fate == Incident::Fate::Routed) return " and fled| and broke| and took to their heels";
  return fate == Incident::Fate::FellBack ? " and fell back| and gave ground| and recoiled" : "";
}

}  // namespace

void Teller::begin_paragraph() {
  last_.reset();
  subject_ = kNone;
  place_.clear();
}

std::string Teller::new_place(int cell, bool named_only) {
  std::string place = place_words(record_, cell);
  const bool same_wing = last_ && wing_of(record_, last_->cell) == wing_of(record_, cell);
  if (place.empty() && !named_only && !same_wing) place = wing_words(record_, wing_of(record_, cell));
  if (place.empty() || place == place_) return "";
  return place_ = place;
}

std::string Teller::link_to(const Incident& incident) {
  if (!last_) return "";
  const int gap = incident.turn - last_->turn;
  const Noun& turn = record_.history.measures.turn;
  const bool blows = incident.kind == Kind::Blow && last_->kind == Kind::Blow;
  if (blows && incident.victim != kNone && incident.victim == last_->actor) {
    return phrases_.say(gap <= kSoon ? "the success was short-lived: |there was a price to pay: "
                                     : "the reckoning came later, when |in time the tables were turned: ");
  }
  if (gap == 0)
    return incident.kind == Kind::LeaderFell ? "" : phrases_.say("|in the same {turn}, ||then ", {{"turn", turn.one}});
  if (blows && incident.side != last_->side && gap <= kSoon && incident.manner != Incident::Manner::NoCombat) {
    return phrases_.say("{side} hit back: ||it was not all one way, for |",
                        {{"side", side_name(record_, incident.side)}});
  }
  if (gap <= kSoon) return phrases_.say("soon afterwards, ||next, |before long, |");
  return phrases_.say("later, |{gap} on, ||in {turn} {number}, |",
                      {{"gap", in_words(gap, turn)}, {"turn", turn.one}, {"number", cat(incident.turn)}});
}

std::string Teller::clause(const Incident& incident, const std::string& place, bool may_use_pronoun) {
  const std::string_view pattern = phrases_.next(patterns_for(incident));
  const int losers = enemy_of(incident.side);
  const bool together = incident.kind != Kind::Blow;
  std::string actor =
      names_of(record_, incident.actor, together ? incident.companions : std::vector<int>{}, incident.side);
  std::string victim = names_of(record_, incident.victim, together ? std::vector<int>{} : incident.companions, losers);

  int subject = kNone;
  if (incident.companions.empty() && pattern.starts_with("{actor} ") && !pattern.starts_with("{actor} and "))
    subject = incident.actor;
  if (incident.companions.empty() && pattern.starts_with("{victim} ")) subject = incident.victim;
  if (may_use_pronoun && subject != kNone && subject == subject_ && !record_.is_leader(subject))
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
                                                  {"place", place.empty() ? "" : " " + place},
                                                  {"dealt", in_words(incident.dealt, strength)},
                                                  {"taken", in_words(incident.taken, strength)},
                                                  {"times", times(incident.attacks)},
                                                  {"fled", fled},
                                                  {", fled", fled.empty() ? "" : "," + fled},
                                                  {"text", incident.text}});
  if (incident.advanced && subject != kNone && subject == incident.actor && !text.contains(", who"))
    text += phrases_.say(", taking the ground|, then pressed on|");
  return text;
}

std::string Teller::tell(const Incident& incident, const std::string& opening) {
  if (incident.kind == Kind::Occurrence) {
    subject_ = kNone;
    last_ = incident;
    return incident.text;
  }
  // A cause that goes with every loss, as a challenge does, is told only now and then.
  if (incident.kind == Kind::Blow && !incident.text.empty() &&
      (!incident.destroys() || (opening.empty() && phrases_.next("told||") == "told"))) {
    subject_ = kNone;
    last_ = incident;
    const std::string victims = names_of(record_, incident.victim, incident.companions, enemy_of(incident.side));
    return incident.text + (incident.destroys() ? cat(" That was the end of ", victims, ".") : "");
  }
  const bool placed = incident.manner != Incident::Manner::NoCombat;
  std::string lead = opening.empty() ? link_to(incident) : opening;
  std::string place = placed ? new_place(incident.cell, !lead.empty()) : "";
  if (lead.empty() && !place.empty()) lead = std::exchange(place, "") + ", ";
  const std::string text = capitalised(cat(lead, clause(incident, place, !lead.ends_with(": ")), "."));
  last_ = incident;
  return text;
}

std::string Teller::tell_first(const Deed& attack) {
  const std::string place = new_place(attack.cell, false);
  const bool fire = is_fire(record_, attack);
  std::string_view pattern = fire ? "{actor} opened the action{place}, firing on {victim}."
                                  : "{actor} opened the action{place} by going straight at {victim}.";
  if (attack.turn > 2) {
    pattern = fire ? "The first shots came in {turn} {number}, when {actor} opened on {victim}{place}."
                   : "It was {turn} {number} before anyone came to blows, when {actor} went at {victim}{place}.";
  }
  return capitalised(Phrasebook::filled(pattern, {{"actor", unit_name(record_, attack.unit, attack.side)},
                                                  {"victim", unit_name(record_, attack.other, enemy_of(attack.side))},
                                                  {"place", place.empty() ? "" : " " + place},
                                                  {"turn", record_.history.measures.turn.one},
                                                  {"number", cat(attack.turn)}}));
}

}  // namespace adjutant::assessor

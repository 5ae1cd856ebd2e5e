// The ways to tell each kind of incident. None may say more than the incident holds.
//
// {actor} {victim} {third} are names; {were} and {them} agree with the victim; {dealt} and {taken} are losses; {fled}
// is what the victim did next, if anything: " and fell back". {place} brings its own space, and stands only where a
// place reads well: without it, the place opens the sentence.

#include "core/features/assessor/narrative/sentence_writer.hpp"

namespace adjutant::assessor {
namespace {

using Manner = Incident::Manner;

std::string_view destruction(const Incident& blow) {
  if (blow.manner == Manner::NoCombat && blow.actor != kNone && blow.companions.empty())
    return "{victim}, beaten by {actor}, never came back|{victim} did not recover from their defeat by {actor}";
  if (blow.manner == Manner::NoCombat) return "{losers} lost {victim}|{victim} {were} lost for good";
  if (blow.manner == Manner::Repulse) {
    return "{victim} attacked {actor}{place} and {were} destroyed in the attempt|"
           "{actor} met an attack by {victim} and wiped {them} out|"
           "{victim} took on {actor}{place} and did not survive it";
  }
  if (blow.manner == Manner::Fire) {
    if (blow.third != kNone) {
      return "{victim}, already mauled by {third}, {were} finished off by fire from {actor}|"
             "{actor} shot down what {third} had left of {victim}|"
             "fire from {actor} broke {victim} for good, after a mauling by {third}";
    }
    if (blow.attacks > 1) {
      return "{actor} kept up their fire on {victim} until none were left|"
             "{victim} melted away under repeated fire from {actor}";
    }
    return "{actor} shot {victim} to pieces{place}|the last of {victim} fell to the fire of {actor}|"
           "fire from {actor} put an end to {victim}{place}";
  }
  if (blow.third != kNone) {
    return "{victim}, weakened by {third}, {were} overrun by {actor}|"
           "{actor} swept away what {third} had left of {victim}|"
           "{actor} closed with {victim}{place} and finished the work that {third} had begun";
  }
  if (blow.attacks > 1) {
    return "{actor} came at {victim} more than once, and in the end destroyed {them}|"
           "{victim} went down under repeated attacks by {actor}|{actor} wore {victim} down to nothing{place}";
  }
  return "{actor} charged {victim}{place} and destroyed {them}|{victim} {were} cut down by {actor}{place}|"
         "{actor} fell upon {victim} and left none standing|{actor} overran {victim}{place}|"
         "a charge by {actor} made an end of {victim}";
}

/// The victim gave way, with no loss.
std::string_view withdrawal(const Incident& blow) {
  const bool routed = blow.fate == Incident::Fate::Routed;
  if (blow.manner == Manner::NoCombat) return routed ? "{victim} broke and ran" : "{victim} gave ground";
  if (routed) return "{actor} put {victim} to flight{place}|{victim} broke and ran before {actor}";
  if (blow.manner == Manner::Repulse) {
    return "{victim} attacked {actor}{place}, only to be thrown back|{actor} saw off an attack by {victim}|"
           "{victim} took on {actor}{place} and had the worst of it";
  }
  if (blow.manner == Manner::Fire)
    return "fire from {actor} drove back {victim}|{victim} recoiled under the fire of {actor}";
  if (blow.attacks > 1) return "{actor} drove {victim} back {times}|{victim} gave way {times} before {actor}";
  return "{actor} drove back {victim}{place}|{victim} gave way before {actor}|"
         "{actor} went at {victim}{place} and sent {them} reeling|an attack by {actor} threw back {victim}";
}

std::string_view casualties(const Incident& blow) {
  if (blow.manner == Manner::NoCombat) return "{victim} lost {dealt}{fled}";
  if (blow.taken == blow.dealt && blow.fate == Incident::Fate::Stood)
    return "{actor} and {victim} traded blows{place}, and lost {dealt} each";
  if (blow.manner == Manner::Repulse) {
    if (blow.taken > 0)
      return "{victim} attacked {actor}{place} and cost them {taken}, but lost {dealt} themselves{comma_fled}";
    return "{victim} attacked {actor}{place}, but lost {dealt}{fled}|"
           "{actor} stood up to an attack by {victim}, who lost {dealt}{fled}";
  }
  if (blow.taken > 0) {
    return "{actor} fought it out with {victim}, who lost {dealt}{fled}; the attackers lost {taken_count}|"
           "{victim} lost {dealt} to {actor}{fled}, though it cost the attackers {taken_count}";
  }
  if (blow.manner == Manner::Charge) {
    return "{actor} charged {victim}, who lost {dealt}{fled}|"
           "{victim} {were} set upon by {actor}{place}, losing {dealt}{comma_fled}|"
           "{actor} closed with {victim}, who lost {dealt} in the struggle{fled}";
  }
  if (blow.attacks > 1) {
    return "{actor} kept up their fire on {victim}, who lost {dealt}{fled}|"
           "{victim} came under repeated fire from {actor}, losing {dealt}{comma_fled}";
  }
  return "{victim} lost {dealt} to the fire of {actor}{comma_fled}|"
         "{actor} found the range of {victim}, who lost {dealt}{fled}|"
         "{victim} came under fire from {actor}{place}, losing {dealt}{comma_fled}";
}

}  // namespace

std::string_view patterns_for(const Incident& incident) {
  switch (incident.kind) {
    case Incident::Kind::Blow:
      if (incident.destroys()) return destruction(incident);
      return incident.dealt > 0 ? casualties(incident) : withdrawal(incident);
    case Incident::Kind::LeaderFell:
      if (incident.third != kNone)
        return "{victim} fell in the ranks of {third}|{losers} lost {victim}, struck down beside {third}";
      if (incident.actor == kNone) return "{victim} was lost";
      return "{victim} was struck down by {actor}{place}|{actor} dealt {losers} a heavy blow by killing {victim}|"
             "{losers} lost {victim}, killed by {actor}";
    case Incident::Kind::Gained:
      if (incident.fate == Incident::Fate::FellBack)
        return "{actor} reached {text}, but did not stay|{actor} held {text} for a time";
      return "{actor} secured {text}|{actor} won through to {text}|{actor} reached {text}";
    case Incident::Kind::GaveUp:
      return "{victim} gave up {text}|{victim} left {text} behind";
    case Incident::Kind::Arrived:
      if (incident.actor == kNone) return "fresh men came up for {actor}";
      return "{actor} came up to join {winners}|{winners} were reinforced by {actor}";
    case Incident::Kind::Rallied:
      return "{actor} rallied|{actor} found fresh heart and rallied";
    case Incident::Kind::Occurrence:
      break;
  }
  return "{text}";
}

}  // namespace adjutant::assessor

// The ways to tell each kind of incident. None may say more than the incident holds.
//
// {actor} {victim} {third} are names; {were} and {them} agree with the victim; {place} brings its own space;
// {dealt} and {taken} are losses; {fled} is what the victim did next, if anything: " and fell back".

#include "core/assessor/narrative/teller.hpp"

namespace adjutant::assessor {
namespace {

using Manner = Incident::Manner;

std::string_view destruction(const Incident& blow) {
  if (blow.manner == Manner::NoCombat && blow.actor != kNone && blow.companions.empty())
    return "{victim}, beaten by {actor}, never came back|{victim} did not recover from their defeat by {actor}";
  if (blow.manner == Manner::NoCombat) return "{losers} lost {victim}{place}|{victim} {were} lost for good{place}";
  if (blow.manner == Manner::Repulse) {
    return "{victim} attacked {actor}{place} and {were} destroyed in the attempt|"
           "{actor} met an attack by {victim}{place} and wiped {them} out|"
           "{victim} went in against {actor}{place} and did not come back";
  }
  if (blow.manner == Manner::Fire) {
    if (blow.third != kNone) {
      return "{victim}, already mauled by {third}, {were} finished off{place} by the fire of {actor}|"
             "{actor} shot down what {third} had left of {victim}{place}|"
             "{victim} had suffered at the hands of {third}, and fire from {actor} did the rest{place}";
    }
    if (blow.attacks > 1) {
      return "{actor} kept up their fire on {victim}{place} until none were left|"
             "{victim} melted away{place} under repeated fire from {actor}";
    }
    return "{actor} shot {victim} to pieces{place}|the last of {victim} fell{place} to the fire of {actor}|"
           "fire from {actor} put an end to {victim}{place}";
  }
  if (blow.third != kNone) {
    return "{victim}, weakened by {third}, {were} overrun{place} by {actor}|"
           "{actor} swept away what {third} had left of {victim}{place}|"
           "{third} had worn {victim} down, and {actor} closed in{place} to finish the work";
  }
  if (blow.attacks > 1) {
    return "{actor} came at {victim} more than once{place}, and in the end destroyed {them}|"
           "{victim} went down{place} under repeated attacks by {actor}";
  }
  return "{actor} charged {victim}{place} and destroyed {them}|{victim} {were} cut down{place} by {actor}|"
         "{actor} fell on {victim}{place} and left none standing|a charge by {actor} made an end of {victim}{place}";
}

/// The victim gave way, with no loss.
std::string_view reverse(const Incident& blow) {
  const bool routed = blow.fate == Incident::Fate::Routed;
  if (blow.manner == Manner::NoCombat) return routed ? "{victim} broke and ran{place}" : "{victim} gave ground{place}";
  if (routed) return "{actor} put {victim} to flight{place}|{victim} broke{place} before {actor}";
  if (blow.manner == Manner::Repulse) {
    return "{victim} attacked {actor}{place}, only to be thrown back|{actor} saw off an attack by {victim}{place}|"
           "{victim} tried {actor}{place} and had the worst of it";
  }
  if (blow.manner == Manner::Fire)
    return "fire from {actor} drove back {victim}{place}|{victim} recoiled{place} under the fire of {actor}";
  if (blow.attacks > 1)
    return "{actor} drove {victim} back {times}{place}|{victim} gave way {times}{place} before {actor}";
  return "{actor} drove back {victim}{place}|{victim} gave way{place} before {actor}|"
         "{actor} went at {victim}{place} and sent {them} reeling|an attack by {actor} threw back {victim}{place}";
}

std::string_view mauling(const Incident& blow) {
  if (blow.manner == Manner::NoCombat) return "{victim} lost {dealt}{place}{fled}";
  if (blow.manner == Manner::Repulse) {
    if (blow.taken > 0) return "{victim} attacked {actor}{place}, who lost {taken}, but themselves lost {dealt}{fled}";
    return "{victim} attacked {actor}{place}, but lost {dealt}{fled}|"
           "{actor} stood up to an attack{place} by {victim}, who lost {dealt}{fled}";
  }
  if (blow.taken > 0) {
    return "{actor} paid with {taken} for closing{place} with {victim}, who lost {dealt}{fled}|"
           "{actor} and {victim} came to blows{place}: the attackers lost {taken}, while the defenders lost "
           "{dealt}{fled}";
  }
  if (blow.manner == Manner::Charge) {
    return "{actor} charged {victim}{place}, who lost {dealt}{fled}|"
           "{victim}, set upon{place} by {actor}, lost {dealt}{fled}|"
           "{actor} closed{place} with {victim}, who left {dealt} on the ground{fled}";
  }
  if (blow.attacks > 1) {
    return "{actor} kept up a fire{place} on {victim}, who lost {dealt}{fled}|"
           "{victim}, under repeated fire from {actor}{place}, lost {dealt}{fled}";
  }
  return "{victim} lost {dealt}{place} to the fire of {actor}{fled}|"
         "{actor} found the range{place} of {victim}, who lost {dealt}{fled}|"
         "{victim} came under fire from {actor}{place}, losing {dealt}{, fled}";
}

}  // namespace

std::string_view patterns_for(const Incident& incident) {
  switch (incident.kind) {
    case Incident::Kind::Blow:
      if (incident.destroys()) return destruction(incident);
      return incident.dealt > 0 ? mauling(incident) : reverse(incident);
    case Incident::Kind::LeaderFell:
      if (incident.third != kNone)
        return "{victim} fell{place} among {third}|{losers} lost {victim}, struck down{place} beside {third}";
      return incident.actor == kNone ? "{losers} lost {victim}{place}" : "{victim} fell{place} to {actor}";
    case Incident::Kind::Gained:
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

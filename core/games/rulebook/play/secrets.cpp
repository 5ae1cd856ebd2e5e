#include "core/games/rulebook/play/secrets.hpp"
#include "core/games/rulebook/game.hpp"

namespace adjutant::rulebook {
namespace {

/// The one value that stands for all that look alike.
int as_seen(const Setting& setting, int seat, HolderId holder, int place, int value) {
  const Track& track = setting.rules.tracks[place];
  const Profile& profile = setting.profiles[holder];
  const Track::Seen seen = how_seen(setting, seat, holder, place);
  if (seen != Track::Seen::Band) return seen == Track::Seen::Number ? value : profile.start[place];
  return track.typical(value, profile.start[place], profile.most[place]);
}

/// The choice and the words of a private step.
bool is_kept_from(const Setting& setting, const Event& event, int seat) {
  return (event.kind == Happening::Chose || event.kind == Happening::Said) &&
         setting.rules.step(event.at).confidential && setting.side(event.who) != seat;
}

}  // namespace

Track::Seen how_seen(const Setting& setting, int seat, HolderId holder, int place) {
  const Track& track = setting.rules.tracks[place];
  if (seat == kEveryone || !setting.options.secret_hands) return Track::Seen::Number;
  return seat == setting.side(holder)
             ? track.own_sees
             : (seat == kNobody ? std::max(track.own_sees, track.enemy_sees) : track.enemy_sees);
}

State Rulebook::view(const Setting& setting, const State& state, int seat) {
  State seen = state;
  if (seat == kEveryone || !setting.keeps_secrets()) return seen;
  seen.seen_by = static_cast<std::int8_t>(seat);
  seen.effort = 0;
  for (const HolderId id : ids<HolderId>(setting.holders())) {
    Holder& holder = seen.holders[id];
    for (int track = 0; track < std::ssize(setting.rules.tracks); ++track)
      holder.tracks[track] = static_cast<std::int16_t>(as_seen(setting, seat, id, track, holder.tracks[track]));
  }
  for (Frame& frame : seen.stack) {
    const Procedure& procedure = setting.rules.procedure(frame.at);
    for (int step = 0; step < std::ssize(procedure.steps); ++step) {
      if (procedure.steps[step].confidential && setting.side(frame.roles.army) != seat) frame.values[step] = 0;
    }
    if (!procedure.secret) continue;
    for (int step = 0; step < kMaxSteps; ++step) {
      // A player knows what he has chosen, and whoever counts real dice has seen how many scored.
      if (step < std::ssize(procedure.steps) && procedure.steps[step].chooses()) continue;
      if (!has_bit(procedure.secret_steps, step) || (frame.stage == Stage::Count && step == frame.at.step)) continue;
      for (int* value : {&frame.values[step], &frame.details[step]}) *value = is_word(*value) ? *value : 0;
    }
    frame.given = is_word(frame.given) ? frame.given : 0;
  }
  for (PutOff& run : seen.put_off) run.given = setting.rules.procedures[run.procedure].secret ? 0 : run.given;
  return seen;
}

Event Rulebook::view(const Setting& setting, const Event& event, int seat) {
  if (seat == kEveryone || !setting.keeps_secrets()) return event;
  const Rules& rules = setting.rules;
  Event seen = event;
  const auto is_hidden = [&](int track) {
    return event.who != kNone && how_seen(setting, seat, event.who, track) != Track::Seen::Number;
  };
  const bool is_secret_working = event.kind >= Happening::Factor && event.kind <= Happening::Valued &&
                                 event.at.procedure != kNone && rules.procedure(event.at).secret;
  if (is_secret_working || is_kept_from(setting, event, seat)) {
    seen = {.kind = event.kind, .turn = event.turn, .at = event.at, .hidden = true};
  } else if (event.kind == Happening::Changed && is_hidden(event.part)) {
    seen.hidden = true;
    seen.value = as_seen(setting, seat, event.who, event.part, event.value);
    seen.extra = as_seen(setting, seat, event.who, event.part, event.extra);
  } else if (event.kind == Happening::Gap && event.need != 0 && !is_word(event.value)) {
    seen.hidden = event.who == kNone || is_hidden(event.extra);
    if (seen.hidden) seen.value = event.who == kNone ? 0 : as_seen(setting, seat, event.who, event.extra, event.value);
    // Nothing at all is shown of a track that has no band to show.
    if (seen.hidden && event.who != kNone && how_seen(setting, seat, event.who, event.extra) == Track::Seen::Nothing)
      seen.who = kNone;
  } else if (event.kind == Happening::Weakened && rules.strength != kNone && is_hidden(rules.strength)) {
    seen.hidden = true;
    seen.value = 0;
  } else if (event.kind == Happening::Common && event.common.amount != 0 && event.common.unit != kNone &&
             rules.strength != kNone &&
             how_seen(setting, seat, static_cast<HolderId>(event.common.unit), rules.strength) != Track::Seen::Number) {
    seen.hidden = true;
    seen.common.amount = 0;
  }
  return seen;
}

State Rulebook::sample(const Setting& /*setting*/, const View& view, Generator& /*generator*/) {
  State guess = view;
  guess.seen_by = kEveryone;
  return guess;
}

}  // namespace adjutant::rulebook

// What a match leaves for the assessor.
#pragma once

#include "core/engine/match.hpp"
#include "core/scene/scene.hpp"
#include "core/wargame/annals.hpp"
#include "core/wargame/wargame.hpp"

namespace adjutant {

/// False if the piece had all that strength then, or the correction makes no sense there.
template <Wargame G>
bool gives_back(const Match<G>& match, const Correction& correction, typename G::State& state) {
  const std::vector<ScenePiece> pieces = match.public_scene(state).pieces;
  if (correction.piece >= std::ssize(pieces)) return false;
  const ScenePiece& piece = pieces[correction.piece];
  // Of its other facts, only a leader's fate can be corrected once he is lost.
  const int strength = correction.fact == Correction::kStrength ? correction.value : 1;
  if (piece.unused || piece.awaited || piece.strength >= strength) return false;
  try {
    Position<G> mended{.state = state};
    G::resume(match.setting(), mended.state, mended.question, nullptr);
    correct<G>(match.setting(), mended.state, mended.question, correction, nullptr);
    state = mended.state;
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// Strength that a correction gives back was never lost, so it is given back to the turns before it too. Empty when no
/// piece has been corrected.
template <Wargame G>
std::vector<typename G::State> mended_starts(const Match<G>& match) {
  std::vector<typename G::State> starts;
  for (std::size_t index = 0; index < match.chapters().size(); ++index) {
    const Chapter<G>& chapter = match.chapters()[index];
    for (const std::size_t place : chapter.standing(chapter.entries.size())) {
      const Correction& made = chapter.entries[place].correction;
      if (made.piece == kNone) continue;
      if (starts.empty()) starts = collected(match.chapters(), &Chapter<G>::start);
      for (std::size_t earlier = index + 1; earlier > 0 && gives_back(match, made, starts[earlier - 1]);) --earlier;
    }
  }
  return starts;
}

/// As far as the viewer may know it.
template <Wargame G>
History history_of(const Match<G>& match, int viewer) {
  const auto& setting = match.setting();
  const auto noun = [&](const std::string& key) { return Noun{setting.word(key), setting.word(key + "s")}; };
  const auto standing = [](const Scene& scene) { return Standing{scene.sides[0].progress, scene.sides[1].progress}; };
  const Scene now = match.public_scene(match.state());
  History history{.measures = {.strength = noun("strength"),
                               .points = {noun("point"), noun("point")},
                               .turn = noun("turn"),
                               .stragglers = setting.background().stragglers,
                               .stragglers_if_beaten = setting.background().stragglers_if_beaten},
                  .standing = standing(now),
                  .nightfall = match.state().nightfall};
  for (std::size_t id = 0; const RosterEntry& member : setting.roster) {
    const bool counted = id < now.pieces.size() && !now.pieces[id].awaited;
    history.muster.push_back({member.name, member.type_name, member.command, member.seat, member.side, member.leader,
                              member.arrives > 0, member.fielded, counted ? now.pieces[id].strength : member.fielded});
    ++id;
  }

  std::vector<typename G::Event> events;
  std::vector<Deed> asides;
  const std::vector<typename G::State> starts = mended_starts(match);
  for (std::size_t index = 0; const Chapter<G>& chapter : match.chapters()) {
    const Scene then = match.public_scene(starts.empty() ? chapter.start : starts[index++]);
    history.turns.push_back({chapter.start.turn, standing(then), then.conditions});
    for (const std::size_t place : chapter.standing(chapter.entries.size())) {
      const Entry<G>& entry = chapter.entries[place];
      for (const auto& event : entry.events) events.push_back(G::view(setting, event, viewer));
      if (entry.roller != kNone && !entry.luck.kind.empty()) history.add_luck(entry.roller, entry.luck);
    }
    // These stand through a refight.
    for (const Entry<G>& entry : chapter.entries) {
      if (entry.kind != EntryKind::Aside) continue;
      const int side = entry.seat >= 0 && entry.seat < setting.seats() ? setting.seat_sides[entry.seat] : kNone;
      asides.push_back({.turn = chapter.start.turn, .side = side, .text = entry.remark});
    }
  }

  Annals annals(history, setting);
  annals.tells_secrets = viewer == kEveryone;
  G::history(setting, match.state(), events, annals);
  for (Deed& aside : asides) {
    const auto later = std::ranges::find_if(history.deeds, [&](const Deed& deed) { return deed.turn > aside.turn; });
    history.deeds.insert(later, std::move(aside));
  }
  return history;
}

}  // namespace adjutant

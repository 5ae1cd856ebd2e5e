#pragma once

#include "core/engine/log.hpp"
#include "core/games/apart_letters.hpp"

namespace adjutant {

/// A scene for each thing that was done in the letters since the last by this seat, without anybody's hand.
template <Game G>
std::vector<Scene> scenes_since_letter_of(const Match<G>& match, int seat, int viewer, const Scene& present) {
  auto entries = entries_since_letter(match, [&](const Entry<G>& letter) { return letter.seat == seat; });
  while (!entries.empty() && entries.back()->letter.empty()) entries.pop_back();
  if (entries.empty()) return {};

  const Log<G> log(match, kNobody);
  std::vector<Scene> scenes;
  std::vector<const Entry<G>*> step;
  const auto finish_step = [&](const typename G::State& state) {
    const auto done = std::ranges::find(step, true, &Entry<G>::by_person);
    const int actor = done == step.end() ? kNobody : (*done)->seat;
    Narration told = log.told_of(std::exchange(step, {}));
    if (told.reports.empty() && told.motions.empty()) return;
    Scene& scene = scenes.emplace_back(G::scene(match.setting(), G::view(match.setting(), state, viewer)));
    scene.watching = true;
    scene.over = false;
    scene.answers = present.answers;
    scene.prompt = {.seat = actor == kNobody ? std::max(scene.active_seat, 0) : actor};
    scene.prompt.question = fmt::format("{}: this is what was played.", scene.seats[scene.prompt.seat].name);
    for (const Report& report : told.reports) scene.thrown.append_range(report.dice);
    scene.news = std::move(told.reports);
    scene.motions = std::move(told.motions);
  };

  std::size_t next = 0;
  for (const Chapter<G>& chapter : match.chapters()) {
    const auto is_in_chapter = [&] {
      return next < entries.size() &&
             std::ranges::contains(chapter.entries, entries[next], [](auto& each) { return &each; });
    };
    if (!is_in_chapter()) continue;
    const auto visit = [&](std::size_t place, const Position<G>& before) {
      while (is_in_chapter() && entries[next] < &chapter.entries[place]) step.push_back(entries[next++]);
      if (chapter.entries[place].by_person && !step.empty()) finish_step(before.state);
    };
    if (!replay(match.original(), chapter, chapter.entries.size(), visit)) return {};
    while (is_in_chapter()) step.push_back(entries[next++]);
  }
  if (!step.empty()) finish_step(match.state());
  return scenes;
}

}  // namespace adjutant

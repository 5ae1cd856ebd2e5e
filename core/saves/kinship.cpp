#include "core/saves/kinship.hpp"

#include <algorithm>

#include "core/scene/scene.hpp"

namespace adjutant {
namespace {

Node setting_of(const Battle& battle) {
  return document_of([&](Archive& archive) { battle.write_setting(archive); });
}

std::vector<Node> journal_of(const Battle& battle, int chapter) {
  return document_of([&](Archive& archive) { battle.write_chapter(archive, chapter); })["chapter"]["journal"].children;
}

}  // namespace

Relation relation_of(const Battle& arriving, const Battle& here) {
  if (setting_of(arriving) != setting_of(here)) return {};
  for (int chapter = 0;; ++chapter) {
    const std::vector<Node> theirs = journal_of(arriving, chapter);
    const std::vector<Node> ours = journal_of(here, chapter);
    const auto [their_next, our_next] = std::ranges::mismatch(theirs, ours);
    const bool theirs_end = their_next == theirs.end() && chapter + 1 == arriving.chapter_count();
    const bool ours_end = our_next == ours.end() && chapter + 1 == here.chapter_count();
    if (theirs_end) return {ours_end ? Kinship::Same : Kinship::Behind};
    if (ours_end) return {Kinship::Continues};
    if (their_next != theirs.end() || our_next != ours.end()) return {Kinship::Conflicts, here.scene_at(chapter).turn};
  }
}

void take_over_from(NamedBattle here, NamedBattle& later) {
  here.notebook.merge(later.notebook);
  later.notebook = std::move(here.notebook);
  later.name = std::move(here.name);
}

Kin nearest_kin(const Battle& arriving, const Shelf& shelf, const std::vector<ShelfEntry>& entries) {
  Kin nearest;
  for (const ShelfEntry& entry : entries) {
    if (entry.damaged || entry.seed != arriving.info().options.seed || entry.title != arriving.info().title) continue;
    try {
      const NamedBattle here = shelf.peek(entry.id);
      const Relation relation = relation_of(arriving, *here.battle);
      if (relation.kinship > nearest.relation.kinship) nearest = {relation, entry.id, here.name, here.seats};
    } catch (const InputError&) {
      continue;
    }
  }
  return nearest;
}

}  // namespace adjutant

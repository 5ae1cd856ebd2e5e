#include "tests/fuzz/play_on.hpp"

#include "core/base/chance.hpp"
#include "core/features/assessor/pages/pages.hpp"
#include "core/features/print/pages.hpp"
#include "core/saves/save_file.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::fuzz {
namespace {

constexpr int kTaps = 40;

void read_about(const Battle& battle, Generator& generator) {
  std::ignore = battle.log();
  std::ignore = battle.scene_at(generator.below(battle.chapter_count()));
  if (battle.scene().tiles) return;
  assessor::report_page(battle, "x");
  if (generator.below(4) > 0) return;
  assessor::position_page(battle, "x");
  for (const print::Sheet& sheet : print::sheets_for(battle)) sheet.make(battle);
}

void tap(Battle& battle, const Scene& scene, Generator& generator) {
  const std::vector<Choice>& choices = scene.prompt.choices;
  const int whim = generator.below(30);
  if (scene.covered) return battle.lift_cover();
  if (whim == 0 && scene.undo && !scene.correcting) return battle.undo();
  if (whim == 1 && scene.correctable) return battle.begin_correction();
  if (scene.computer_to_play && !scene.correcting) return battle.play_computer();
  if (whim == 2 && scene.can_hint) {
    battle.ask_for_hint();
    battle.think();
  } else if (!choices.empty()) {
    battle.choose(choices[generator.below(static_cast<int>(choices.size()))].id);
  } else if (!scene.over && !scene.correcting && battle.apart() == nullptr) {
    throw std::logic_error("A dead end");
  }
}

}  // namespace

void play_on(Battle& battle, std::uint32_t seed) {
  Generator generator(seed);
  read_about(battle, generator);
  for (int taps = 0; taps < kTaps; ++taps) {
    const Scene scene = battle.scene();
    std::ignore = battle.forecasts();
    if (!scene.pieces.empty())
      std::ignore = battle.explain(scene.pieces[generator.below(static_cast<int>(scene.pieces.size()))].cell);
    try {
      tap(battle, scene, generator);
    } catch (const InputError&) {
      // A correction may be refused. Whatever else is on offer must work.
      if (!scene.correcting) throw;
    }
  }
  std::ignore = read_save_file(write_save_file(battle, "x")).battle->log();
}

}  // namespace adjutant::fuzz

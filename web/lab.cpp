// What the lab's workers call. Each has its own copy of the program, and never makes a Program.

#include <emscripten/bind.h>

#include "core/features/lab/run.hpp"
#include "web/errors.hpp"

namespace adjutant::web {
namespace {

std::string play_part(const std::string& run, std::uint32_t first_seed, int seeds) {
  return translating_errors(
      [&] { return lab::write_run(lab::play(lab::read_run(run).experiment, {first_seed, seeds})); });
}

std::string replay_trial(const std::string& text, int set) {
  return translating_errors([&] {
    const lab::Run run = lab::read_run(text);
    const NamedBattle named = lab::replay(run.experiment, run.trials.at(0), set);
    return write_save_file(*named.battle, named.name);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(lab) {
  emscripten::function("playPart", &play_part);
  emscripten::function("replayTrial", &replay_trial);
}

}  // namespace adjutant::web

#include "core/features/lab/run.hpp"

#include <limits>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/files/json_archive.hpp"

namespace adjutant::lab {
namespace {

constexpr std::uint32_t kLastSeed = std::numeric_limits<std::uint32_t>::max();
constexpr std::string_view kPartKind = "lab-part";

[[noreturn]] void refuse_disagreement(std::uint32_t seed) {
  throw InputError(fmt::format("The seed {} has given two different games. Was it played by another version?", seed));
}

void check_size(std::int64_t seeds) { require(seeds <= kMostSeeds, "A run may have {} seeds at most.", kMostSeeds); }

void run_fields(Archive& archive, Run& run) {
  archive.record("experiment", [&] { run.experiment.fields(archive); });
  archive.records("trials", run.trials, kMostSeeds, [&](Trial& trial) {
    archive.number("seed", trial.seed, 0, kLastSeed);
    archive.records("games", trial.games, kMostRuleSets, [&](GameRecord& game) { game.fields(archive); });
  });
}

void check_trials(const Run& run) {
  const auto sides = std::ssize(run.experiment.players);
  for (std::int64_t previous = -1; const Trial& trial : run.trials) {
    bool sound = trial.seed > previous && trial.games.size() == run.experiment.rules.size();
    for (const GameRecord& game : trial.games) {
      sound = sound && std::ssize(game.losses) == sides && game.winner < sides && (game.finished || game.winner < 0);
    }
    require(sound, "Its record of the seed {} is damaged.", trial.seed);
    previous = trial.seed;
  }
}

}  // namespace

void Run::merge(const Run& part) {
  if (part.experiment != experiment)
    throw InputError("It is part of another experiment: the scenario, players, effort, turns or rules differ.");
  std::vector<Trial> merged;
  auto ours = trials.begin();
  for (const Trial& theirs : part.trials) {
    while (ours != trials.end() && ours->seed < theirs.seed) merged.push_back(*ours++);
    if (ours != trials.end() && ours->seed == theirs.seed && *ours++ != theirs) refuse_disagreement(theirs.seed);
    merged.push_back(theirs);
  }
  while (ours != trials.end()) merged.push_back(*ours++);
  check_size(std::ssize(merged));
  trials = std::move(merged);
}

std::vector<SeedRange> Run::ranges() const {
  std::vector<SeedRange> ranges;
  for (const Trial& trial : trials) {
    if (ranges.empty() || ranges.back().first + ranges.back().count != trial.seed) ranges.push_back({trial.seed, 0});
    ++ranges.back().count;
  }
  return ranges;
}

Run play(const Experiment& experiment, SeedRange seeds) {
  check_size(seeds.count);
  require(std::int64_t{seeds.first} + seeds.count - 1 <= kLastSeed, "The seeds would run past the last one, {}.",
          kLastSeed);
  Run run{experiment, std::vector<Trial>(seeds.count)};
  for (std::uint32_t seed = seeds.first; Trial& trial : run.trials) trial.seed = seed++;
  for (int set = 0; set < std::ssize(experiment.rules); ++set) {
    auto trial = run.trials.begin();
    const auto note = [&trial](const Battle& battle) { (trial++)->games.push_back(record_of(battle)); };
    std::ignore = experiment.simulate(set, seeds.first, {.games = seeds.count, .each = note});
  }
  return run;
}

NamedBattle replay(const Experiment& experiment, const Trial& trial, int set) {
  constexpr std::size_t kRoomForPart = 36;
  const Legend legend = legend_of(experiment);
  NamedBattle named{fmt::format("{}, seed {}", tidy_line(legend.title, kRoomForPart), trial.seed),
                    experiment.simulate(set, trial.seed, {.keep_last = true}).last};
  if (record_of(*named.battle) != trial.games.at(set)) refuse_disagreement(trial.seed);
  if (experiment.compares()) named.name += fmt::format(" ({})", tidy_line(legend.rules[set], kRoomForPart));
  return named;
}

std::string write_run(Run run) {
  return write_json([&](Archive& archive) {
    std::string kind(kPartKind);
    archive.text("kind", kind);
    archive.record("run", [&] { run_fields(archive, run); });
  });
}

Run read_run(const std::string& text) {
  Run run;
  std::string kind;
  bool whole = false;
  try {
    read_json(text, [&](Archive& archive) {
      archive.text("kind", kind);
      whole = kind == kPartKind && archive.record("run", [&] { run_fields(archive, run); });
    });
  } catch (const InputError& error) {
    if (kind == kPartKind) throw InputError(fmt::format("This part of a run is damaged. {}", error.what()));
  }
  if (!whole) throw InputError("This is not a part of a run in the lab, or not all of one.");
  check_trials(run);
  return run;
}

}  // namespace adjutant::lab

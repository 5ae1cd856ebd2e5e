#include "core/features/lab/run.hpp"

#include <limits>
#include <ranges>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/files/archive.hpp"
#include "core/files/json_archive.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::lab {
namespace {

constexpr std::uint32_t kLastSeed = std::numeric_limits<std::uint32_t>::max();
constexpr std::string_view kPartKind = "lab-part";

void require_agreement(bool same, std::uint32_t seed) {
  require(same, "The seed {} has given two different games. Was it played by another version?", seed);
}

void check_size(std::int64_t seeds) { require(seeds <= kMostSeeds, "A run may have {} seeds at most.", kMostSeeds); }

void run_fields(Archive& archive, Run& run) {
  archive.record("experiment", [&] { run.experiment.fields(archive); });
  archive.records("trials", run.trials, kMostSeeds, [&](Trial& trial) {
    archive.number("seed", trial.seed, 0, kLastSeed);
    archive.records("games", trial.games, kMostSets, [&](GameRecord& game) { game.fields(archive); });
  });
}

void check_trials(const Run& run) {
  const auto sides = std::ssize(run.experiment.players);
  for (std::int64_t previous = -1; const Trial& trial : run.trials) {
    bool sound = trial.seed > previous && std::ssize(trial.games) == run.experiment.sets();
    for (const GameRecord& game : trial.games) {
      sound = sound && std::ssize(game.losses) == sides && game.winner < sides && (game.finished || game.winner < 0);
    }
    require(sound, "Its record of the seed {} is damaged.", trial.seed);
    previous = trial.seed;
  }
}

constexpr int kMostCounted = 10'000'000;

void attack_fields(Archive& archive, std::string_view name, Attacks& attacks) {
  archive.record(name, [&] {
    archive.number("count", attacks.count, 0, kMostCounted, 0);
    archive.number("inflicted", attacks.inflicted, 0, kMostCounted, 0);
    archive.number("cost", attacks.cost, 0, kMostCounted, 0);
  });
}

/// The attack that a loss came of, if any. It need not be the latest: a unit may be destroyed some time after
/// the fight that drove it off the field.
const Deed* cause_of(const Deed& loss, const std::vector<const Deed*>& attacks) {
  if (attacks.empty()) return nullptr;
  const auto enemy_in = [&](const Deed& attack) { return attack.side == loss.side ? attack.other : attack.unit; };
  const auto friend_in = [&](const Deed& attack) { return attack.side == loss.side ? attack.unit : attack.other; };
  if (loss.other != kNone) {
    for (const Deed* attack : attacks | std::views::reverse) {
      if (enemy_in(*attack) == loss.other && friend_in(*attack) == loss.unit) return attack;
    }
  }
  // Men who have joined the group that fought, or whose enemy is only a head-count.
  const Deed* latest = attacks.back();
  return latest->turn == loss.turn && enemy_in(*latest) == loss.other ? latest : nullptr;
}

/// With the losses that came of each.
void count_attacks(const History& history, GameRecord& record) {
  const auto tally_of = [&](const Deed& attack) -> Attacks& {
    return attack.kind == Deed::Kind::Fired ? record.fire : record.melee;
  };
  std::vector<const Deed*> attacks;
  for (const Deed& deed : history.deeds) {
    if (deed.kind == Deed::Kind::Fired || deed.kind == Deed::Kind::Charged) {
      attacks.push_back(&deed);
      ++tally_of(deed).count;
    } else if (deed.kind == Deed::Kind::Lost && (deed.unit == kNone || !history.muster[deed.unit].leader)) {
      const Deed* attack = cause_of(deed, attacks);
      if (attack == nullptr) continue;
      (attack->side == deed.side ? tally_of(*attack).cost : tally_of(*attack).inflicted) += deed.amount;
    }
  }
}

}  // namespace

void GameRecord::fields(Archive& archive) {
  archive.flag("finished", finished);
  archive.number("winner", winner, 0, kMostSides - 1, kNone);
  archive.number("turns", turns, 0, kMostCounted);
  archive.list("losses", losses, kMostSides, [&](int& lost) { archive.number("", lost, 0, kMostCounted); });
  attack_fields(archive, "fire", fire);
  attack_fields(archive, "melee", melee);
  archive.text("came_up", came_up, Archive::kMaxProse);
}

GameRecord record_of(const Battle& battle) {
  const Scene scene = battle.scene();
  GameRecord record{.finished = scene.over,
                    .winner = scene.over ? scene.winner : kNone,
                    // A game is stopped as the turn after its last begins.
                    .turns = scene.over ? scene.turn : scene.turn - 1,
                    .losses = std::vector<int>(scene.sides.size())};
  if (const std::optional<History> history = battle.history()) {
    for (const Muster& unit : history->muster) {
      if (!unit.leader) record.losses[unit.side] += std::max(unit.started - unit.left, 0);
    }
    count_attacks(*history, record);
    for (const History::Rule& rule : history->rules) record.came_up += rule.came_up ? '1' : '0';
  } else {
    for (const SceneSeat& seat : scene.seats) record.losses[seat.side] += seat.cards_held;
  }
  return record;
}

void Run::merge(const Run& part) {
  if (part.experiment != experiment)
    throw InputError("It is part of another experiment: the scenario, players, effort, turns or rules differ.");
  std::vector<Trial> merged;
  auto ours = trials.begin();
  for (const Trial& theirs : part.trials) {
    while (ours != trials.end() && ours->seed < theirs.seed) merged.push_back(*ours++);
    if (ours != trials.end() && ours->seed == theirs.seed) require_agreement(*ours++ == theirs, theirs.seed);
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
  require(std::int64_t{seeds.count} * experiment.sets() <= kMostGames,
          "A run may have 100,000 games at most, and each seed of this one has {}.", experiment.sets());
  require(std::int64_t{seeds.first} + seeds.count - 1 <= kLastSeed, "The seeds would run past the last one, {}.",
          kLastSeed);
  Run run{experiment, std::vector<Trial>(seeds.count)};
  for (std::uint32_t seed = seeds.first; Trial& trial : run.trials) trial.seed = seed++;
  for (int set = 0; set < experiment.sets(); ++set) {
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
  require_agreement(record_of(*named.battle) == trial.games.at(set), trial.seed);
  if (experiment.compares() || experiment.enquiry() == Enquiry::Sweep)
    named.name += fmt::format(" ({})", tidy_line(legend.rules[set], kRoomForPart));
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
    require(kind != kPartKind, "This part of a run is damaged. {}", error.what());
  }
  if (!whole) throw InputError("This is not a part of a run in the lab, or not all of one.");
  check_trials(run);
  return run;
}

}  // namespace adjutant::lab

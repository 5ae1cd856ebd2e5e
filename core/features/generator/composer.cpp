#include "core/features/generator/composer.hpp"

#include "core/catalogue.hpp"

namespace adjutant::generator {
namespace {

// In microseconds of a native build, as far as they can be reckoned.
constexpr std::int64_t kBudget = 1'000'000;
constexpr std::int64_t kBatch = 40'000;
constexpr std::int64_t kReading = 4'000;

constexpr std::int64_t kWorkInOne = 50;

constexpr int kFewestWorthPlaying = 4;
/// The first turns are played once, to see what a whole battle would cost.
constexpr int kFirstTurns = 2;
constexpr int kBattleToFirstTurns = 5;
constexpr int kMostTurns = 300;
/// Clear of those that the lab begins with, so that it is a second opinion.
constexpr std::uint32_t kFirstSeed = 1'000'000;

int most_steps(const Muster& muster) { return muster.steps() / 2; }

}  // namespace

Composer::Composer(const Request& request)
    : outline_(request),
      balance_(std::max(outline_.muster(0).steps(), outline_.muster(1).steps()), -most_steps(outline_.muster(1)),
               most_steps(outline_.muster(0)), outline_.guess()) {
  check_toml(toml());
}

SimulationResult Composer::play(int handicap, int games, int turns) {
  SimulationResult result =
      simulate_battles(write_toml(outline_.scenario(handicap)), {.mode = Mode::Map, .seed = kFirstSeed + trials_},
                       {.games = games, .max_turns = turns, .players = {"colonel", "colonel"}});
  const std::int64_t cost = result.answers * outline_.answer_cost() + result.work / kWorkInOne;
  game_cost_ = std::max<std::int64_t>(cost / games, 1);
  spent_ += cost + kReading;
  return result;
}

bool Composer::step() {
  const int handicap = balance_.best();
  if (spent_ == 0) {
    play(handicap, 1, kFirstTurns);
    game_cost_ *= kBattleToFirstTurns;
    return false;
  }
  if (spent_ + game_cost_ * (trials_ == 0 ? kFewestWorthPlaying : 1) > kBudget || balance_.is_settled()) return true;
  const int games = trials_ == 0 ? 1 : static_cast<int>(std::clamp<std::int64_t>(kBatch / game_cost_, 1, 8));
  const SimulationResult result = play(handicap, games, kMostTurns);
  balance_.note(handicap, result.wins[0], result.wins[1]);
  Record& record = records_[handicap];
  record = {record.games + games, {record.wins[0] + result.wins[0], record.wins[1] + result.wins[1]}};
  trials_ += games;
  return false;
}

std::string Composer::verdict() const {
  if (trials_ == 0)
    return "These rules are too slow to try out here, so nothing is known of its balance. The lab can test it.";
  const auto found = records_.find(balance_.best());
  if (found == records_.end())
    return fmt::format("It was balanced by {} between colonels.", counted(trials_, "trial battle"));
  const Record& record = found->second;
  return fmt::format("In {} between colonels, {} won {} and {} {}.", counted(record.games, "trial battle"),
                     outline_.side_name(0), record.wins[0], outline_.side_name(1), record.wins[1]);
}

std::string Composer::toml() const {
  Node file = outline_.scenario(balance_.best());
  file.set("briefing", Node::of(file["briefing"].text + " " + verdict()));
  return write_toml(file);
}

}  // namespace adjutant::generator

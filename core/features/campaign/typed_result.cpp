#include "core/features/campaign/typed_result.hpp"

#include "core/features/campaign/battles.hpp"
#include "core/features/campaign/play/day.hpp"
#include "core/files/json_archive.hpp"

namespace adjutant::campaign {
namespace {

constexpr const char* kTypedResultKey = "settings/typed-result";

void typed_fields(Archive& archive, TypedResult& typed) {
  constexpr int kUnsaid = kSides;
  constexpr std::size_t kMostTyped = 1U << 20U;
  archive.number("seed", typed.seed, 0, std::numeric_limits<std::uint32_t>::max());
  std::vector<std::pair<int, std::string>> lost(typed.lost.begin(), typed.lost.end());
  archive.records("lost", lost, std::size_t{kSides} * kMaxRegiments, [&](std::pair<int, std::string>& loss) {
    archive.number("regiment", loss.first, 0, kSides * kMaxRegiments - 1);
    archive.text("men", loss.second, kMostTyped);
  });
  typed.lost.insert(lost.begin(), lost.end());
  int winner = typed.winner.value_or(kUnsaid);
  archive.number("winner", winner, kNone, kUnsaid);
  if (winner != kUnsaid) typed.winner = winner;
  archive.list("commanders_lost", typed.commanders_lost, std::size_t{kSides} * kMaxForces,
               [&](int& force) { archive.number("", force, 0, kSides * kMaxForces - 1); });
  archive.text("story", typed.story, kMostTyped);
}

}  // namespace

TypedResult TypedResult::kept_in(const Storage& storage, const Situation& now) {
  const TypedResult blank{.seed = key_of(now).seed};
  TypedResult typed;
  try {
    read_json(storage.read(kTypedResultKey).value_or("{}"), [&](Archive& archive) { typed_fields(archive, typed); });
  } catch (const InputError&) {
    return blank;
  }
  std::erase_if(typed.commanders_lost, [&](int force) { return force >= std::ssize(now.state.forces); });
  return typed.seed == blank.seed ? typed : blank;
}

void TypedResult::keep(Storage& storage) const {
  const std::string json = write_json([copy = *this](Archive& archive) mutable { typed_fields(archive, copy); });
  // Older figures would be worse than none.
  if (!storage.write(kTypedResultKey, json)) storage.erase(kTypedResultKey);
}

Outcome TypedResult::outcome(const Situation& now) const {
  Outcome result = blank_outcome(now);
  for (Outcome::Part& part : result.parts) {
    if (lost.contains(part.regiment))
      part.lost = men_lost(lost.at(part.regiment), part.men, now.setting.regiments[part.regiment].name);
  }
  if (!winner) throw InputError("Say who won, or that it was a draw.");
  result.winner = *winner;
  result.commanders_lost = commanders_lost;
  result.story = split(tidy_lines(story), '\n');
  return result;
}

int men_lost(std::string_view typed, int of, const std::string& regiment) {
  const std::string written = lower_case(tidy_line(typed, Archive::kMaxName));
  if (written.empty() || written == "all") return written.empty() ? 0 : of;
  const bool is_share = written.ends_with('%');
  const long long number =
      parse_figure(replaced(written.substr(0, written.size() - (is_share ? 1 : 0)), " ", "")).value_or(-1);
  require(number >= 0, "{}: “{}” is not a number of men, or a share such as 25%.", regiment, written);
  require(number <= (is_share ? 100 : of), "{} cannot lose more than their {} men.", regiment, figure(of));
  return is_share ? share_of(of, static_cast<int>(number)) : static_cast<int>(number);
}

}  // namespace adjutant::campaign

#include "core/scene/history.hpp"

#include "core/files/archive.hpp"

namespace adjutant {

void Luck::fields(Archive& archive) {
  constexpr std::int64_t kMost = 1'000'000'000;
  archive.text("kind", kind);
  archive.number("got", got, -kScale, kScale, 0);
  archive.number("mean", mean, -kMost, kMost, 0);
  archive.number("variance", variance, 0, kMost, 0);
}

void History::add_luck(int side, const Luck& roll) {
  auto total = std::ranges::find(luck[side], roll.kind, &Luck::kind);
  if (total == luck[side].end()) total = luck[side].insert(total, {.kind = roll.kind});
  total->got += roll.got;
  total->mean += roll.mean;
  total->variance += roll.variance;
}

}  // namespace adjutant

#include "core/features/assessor/assessment.hpp"

namespace adjutant::assessor {

Assessment assess(const Record& record) {
  Assessment assessment{.verdict = verdict_on(record),
                        .survivors = survivors_of(record),
                        .turning_points = turning_points_of(record),
                        .narrative = narrative_of(record)};
  for (int side = 0; side < kSides; ++side) {
    Army& army = assessment.armies[side];
    army = army_of(record, side);
    army.mentions = mentions_for(record, side);
    for (const Luck& luck : record.history.luck[side]) army.luck.push_back(fortune_of(luck));
  }
  return assessment;
}

}  // namespace adjutant::assessor

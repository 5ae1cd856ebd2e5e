#pragma once

#include <cstddef>
#include <memory>

#include "core/engine/battle.hpp"

namespace adjutant {

/// Puts a battle together from the parts that Battle wrote, which may come from one archive or from many. Each part is
/// checked as it is read, and a bad one throws InputError.
class BattleLoader {
 public:
  virtual ~BattleLoader() = default;

  virtual void read_chapter(Archive& archive) = 0;
  virtual std::unique_ptr<Battle> read_present(Archive& archive) = 0;
};

}  // namespace adjutant

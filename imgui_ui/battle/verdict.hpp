#pragma once

#include "core/engine/battle.hpp"
#include "core/scene/scene.hpp"
#include "imgui_ui/kit/column.hpp"

namespace adjutant::ui {

struct TrophyCaption {
  int side = kNone;
  std::string headline;
  std::string detail;
  std::string id;  ///< For the headline, unless it is read out as the question.
};

/// A side's colours in a laurel wreath, beside some words.
void add_trophy(Column& column, const BattleInfo& info, const Scene& scene, const TrophyCaption& caption,
                float text_size);
/// The same for the winner of a battle that is over.
void add_verdict(Column& column, const BattleInfo& info, const Scene& scene, float text_size);

}  // namespace adjutant::ui

#pragma once

#include "core/engine/question.hpp"
#include "core/games/rulebook/data/setting.hpp"

namespace adjutant::rulebook {

/// How much of one holder's track a seat may know. It may be kEveryone or kNobody.
Track::Seen how_seen(const Setting& setting, int seat, HolderId holder, int track);

}  // namespace adjutant::rulebook

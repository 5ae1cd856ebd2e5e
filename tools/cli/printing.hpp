#pragma once

// A scene as text.

#include <ostream>
#include <span>

#include "core/engine/battle.hpp"

namespace adjutant::cli {

void print_reports(std::ostream& out, std::span<const Report> reports);
void print_prompt(std::ostream& out, const Scene& scene);
void print_map(std::ostream& out, const SceneMap& map, const Scene& scene);
void print_armies(std::ostream& out, const BattleInfo& info, const Scene& scene);
void print_hands(std::ostream& out, const Scene& scene);

}  // namespace adjutant::cli

// What a rules writer may ask the lab about: the numbers that can be swept, and the types that can fight duels.
#pragma once

#include "core/features/lab/experiment.hpp"

namespace adjutant::lab {

/// A rule that is a whole number, or a formula that is only one.
std::optional<int> number_in(const Node& rule);
/// The parts of some rules that are numbers, or that hold any.
std::vector<const Node*> parts_with_numbers(const Node& rules);
/// Throws InputError, naming what the rules have there.
void require_number(const Node& rules, const NodePath& path);
std::string rule_name(const Node& rule);
/// "Types, infantry, move"
std::string number_label(const Node& rules, const NodePath& path);
/// Both ends, and whole numbers evenly between them: as many as a sweep may have.
std::vector<int> values_between(int from, int to, int most = kMostValues);

/// A rulebook's types, but for officers. If there are too many, the first. Throws InputError for any other game.
std::vector<std::string> duellists_in(const std::string& scenario, const RuleSet& rules);

}  // namespace adjutant::lab

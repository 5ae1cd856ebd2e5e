// What the editors need to know of rules that are a rulebook's.
#pragma once

#include "core/features/workshop/form.hpp"
#include "core/scene/reference.hpp"
#include "core/wargame/rulebook_info.hpp"

namespace adjutant::workshop {

/// The stats and tracks that a type, a unit or an army may give a number for.
std::vector<Option> ratings_in(const Node& rules, bool of_army);

/// What a type gives for a key, or else the type that it is `like`.
const Node& given_by_type(const Node& rules, const std::string& type, std::string_view key);

/// The tags that a unit may be given.
std::vector<std::string> tags_in(const Node& rules);

/// The id of the track that counts a unit's men or figures; empty if none does.
std::string head_count_in(const Node& rules);

/// For rules that have no grid: gives them one, some grounds, and moves and ranges as far as those can be guessed.
void give_grid(const Schema& schema, Node& rules);

/// For a path among a draft's rules.
FormulaHelp help_at(const Draft& draft, const NodePath& path, bool with_names);

/// A formula with one more name, sign or digit; or a sentence with one more gap.
std::string extended(const std::string& text, const std::string& word, bool sentence);
/// Without its last name, sign or digit.
std::string shortened(const std::string& formula);

/// All of a draft's rules, for FightRequest::own_rules.
std::string whole_rules(const Draft& draft);

/// The action, procedure or table that a path lies within, as the printed sheet has it. Empty while the rules have a
/// fault.
ReferenceSection read_back(const Draft& draft, const NodePath& path);

}  // namespace adjutant::workshop

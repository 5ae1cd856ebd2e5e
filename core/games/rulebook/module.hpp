#pragma once

#include "core/engine/module.hpp"
#include "core/wargame/rulebook_info.hpp"

namespace adjutant::rulebook {

std::unique_ptr<GameModule> module(Manifest manifest);

/// For the rulebook that is built in under this id, or for kOwnRulebook.
Manifest manifest_of(const std::string& id, Assets among);

// format/file.cpp. `own` is the manifest of kOwnRulebook.

/// Reads the whole of a rulebook, past its heading. Throws InputError.
RulebookInfo read_rulebook(const Manifest& own, Archive& file);

/// Each as a file that holds its rules too. For a rulebook that has none, one is made up.
std::vector<std::string> scenario_files(const Node& file);
/// All of its rules, as a house-rule file for kOwnRulebook.
std::string as_house_rules(const Node& file);

/// The scenario's rules, for one unit of each of two types on an open field, with no last turn. `rules` are those in
/// force.
std::string duel_file(Node scenario, const Node& rules, const std::array<std::string, kSides>& types);

// words/help.cpp

/// `rules` is a rulebook without its heading or scenarios. `path` leads to a field of it, written or not.
FormulaHelp formula_help(const Manifest& own, const Node& written, const NodePath& path, bool with_names);

}  // namespace adjutant::rulebook

#pragma once

// Adding to, copying within and rearranging a draft's lists. Each is one step for undo.

#include "core/features/workshop/draft.hpp"

namespace adjutant::workshop {

/// Gives the new item's path. A list of named kinds needs a name.
NodePath add_item(Draft& draft, const NodePath& list, const std::string& name = {});
/// One that either side may gain. `needs` is as in a file, or "exit".
NodePath add_objective(Draft& draft, const std::string& name, const std::string& needs);
/// Adds a change of one track or state to a step's `add`, `take` or `set`.
NodePath add_effect(Draft& draft, const NodePath& list, const std::string& subject);

/// An id for that name which the table lacks.
std::string unused_key(const Node& table, const std::string& name);

/// The copy comes next in its list, and has yet to be placed on the map.
NodePath copy_item(Draft& draft, const NodePath& item);
void remove_item(Draft& draft, const NodePath& item);
/// One place earlier or later, if there is one.
NodePath move_item(Draft& draft, const NodePath& item, int by);

/// Sets a text, or puts a word in a list or takes it out.
void pick(Draft& draft, const NodePath& path, const std::string& id);
/// Whether a text may be left empty. One that must name something, such as the first weather, may not.
bool may_be_blank(const Draft& draft, const NodePath& path);
/// From "guard, light troops".
void set_words(Draft& draft, const NodePath& path, const std::string& typed);

}  // namespace adjutant::workshop

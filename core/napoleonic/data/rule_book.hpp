#pragma once

// The two games that this folder plays. They differ only in their rules data.

#include "core/engine/rule_book.hpp"
#include "core/napoleonic/data/setting.hpp"

namespace adjutant::napoleonic {

const RuleBook<Rules>& rule_book(Period period);

/// Reads a scenario file past its heading. Throws InputError.
Setting read_setting(Archive& scenario, const Options& options, Period period = Period::Napoleonic);
/// For a scenario made in code. Throws InputError.
Setting make_setting(Scenario scenario, const Options& options, Period period = Period::Napoleonic);

}  // namespace adjutant::napoleonic

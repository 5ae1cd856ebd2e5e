#pragma once

#include "core/engine/question.hpp"
#include "core/games/rulebook/data/setting.hpp"

namespace adjutant::rulebook {

/// How much of one holder's track a seat may know. It may be kEveryone or kNobody.
Track::Seen how_seen(const Setting& setting, int seat, HolderId holder, int place);

/// A gap that names a band is filled as its track is, since the same eyes may see it.
inline int track_within(const Rules& rules, int term) {
  return rules.term(term).op == Op::Band ? rules.term(term).operands[0] : term;
}

/// Only numbers are. A name, a word or a choice of wording is what the author means the players to be told.
inline bool is_secret_gap(const Rules& rules, const Term& term, const Procedure& within) {
  return term.sort == Sort::Number && rules.betrays(term.reads, within);
}

}  // namespace adjutant::rulebook

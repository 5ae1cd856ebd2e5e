#pragma once

#include "core/features/assessor/narrative/incidents.hpp"
#include "core/features/assessor/phrases.hpp"

namespace adjutant::assessor {

/// Puts incidents into sentences. It remembers what it has said, so that it links them and does not repeat itself.
class SentenceWriter {
 public:
  explicit SentenceWriter(const Record& record) : record_(record) {}

  /// The next sentence leans on nothing before it.
  void begin_paragraph();
  /// A whole sentence. `opening` takes the place of its link to the one before: "in the centre, ".
  std::string tell(const Incident& incident, const std::string& opening = {});
  /// The battle's first attack, when nothing came of it that is worth telling.
  std::string tell_first(const Deed& attack);

 private:
  /// Empty if this paragraph has named it already.
  std::string new_place(int cell, bool named_only);
  std::string link_to(const Incident& incident);
  std::string_view pattern_for(const Incident& incident);
  std::string clause(const Incident& incident, std::string_view pattern, const std::string& place, bool pronoun);
  std::string tell_by_its_cause(const Incident& incident);

  const Record& record_;
  Phrasebook phrases_;
  std::optional<Incident> last_;
  int subject_ = kNone;                     ///< The unit that "they" would mean.
  std::vector<std::string_view> patterns_;  ///< Used in this paragraph, as are the places.
  std::vector<std::string> places_;
};

/// The ways to tell an incident, for a Phrasebook.
std::string_view patterns_for(const Incident& incident);

}  // namespace adjutant::assessor

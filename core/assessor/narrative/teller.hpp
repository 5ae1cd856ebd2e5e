#pragma once

#include "core/assessor/narrative/incidents.hpp"
#include "core/assessor/wording.hpp"

namespace adjutant::assessor {

/// Puts incidents into sentences. It remembers what it has said, so that it links them and does not repeat itself.
class Teller {
 public:
  explicit Teller(const Record& record) : record_(record) {}

  /// The next sentence leans on nothing before it.
  void begin_paragraph();
  /// A whole sentence. `opening` takes the place of its link to the one before: "in the centre, ".
  std::string tell(const Incident& incident, const std::string& opening = {});
  /// The battle's first attack, whatever came of it.
  std::string tell_first(const Deed& attack);

 private:
  /// Empty if it is where the last sentence was.
  std::string new_place(int cell, bool named_only);
  std::string link_to(const Incident& incident);
  std::string clause(const Incident& incident, const std::string& place, bool may_use_pronoun);

  const Record& record_;
  Phrasebook phrases_;
  std::optional<Incident> last_;
  int subject_ = kNone;  ///< The unit that "they" would mean.
  std::string place_;
};

/// The ways to tell an incident, for a Phrasebook.
std::string_view patterns_for(const Incident& incident);

}  // namespace adjutant::assessor

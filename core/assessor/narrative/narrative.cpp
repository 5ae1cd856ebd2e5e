// The story of a battle, in a few phases. Each tells only its weightiest incidents, and sums up the rest.

#include <algorithm>

#include "core/assessor/assessment.hpp"
#include "core/assessor/narrative/frame.hpp"
#include "core/assessor/narrative/places.hpp"
#include "core/assessor/narrative/teller.hpp"

namespace adjutant::assessor {
namespace {

/// With more units than this, a phase is told wing by wing.
constexpr std::size_t kLargeBattle = 30;
constexpr int kToldInLarge = 7;
constexpr int kToldInSmall = 5;

class Narrator {
 public:
  explicit Narrator(const Record& record) : record_(record), teller_(record), periods_(periods_of(record)) {}

  std::vector<Phase> narrate() {
    for (const Period& period : periods_) {
      phases_.push_back({.title = title(period), .span = span_of(record_, period)});
      narrate(period);
    }
    return std::move(phases_);
  }

 private:
  [[nodiscard]] bool is_first(const Period& period) const { return &period == &periods_.front(); }
  [[nodiscard]] bool is_last(const Period& period) const { return &period == &periods_.back(); }
  [[nodiscard]] bool is_large() const { return record_.history.muster.size() > kLargeBattle; }

  void say(const std::string& sentence) { paragraph_ = joined({paragraph_, sentence}, " "); }

  void end_paragraph() {
    if (!paragraph_.empty()) phases_.back().paragraphs.push_back(std::exchange(paragraph_, ""));
    teller_.begin_paragraph();
  }

  /// The named place that saw most, if it saw a quarter of the action.
  [[nodiscard]] std::string hottest_place(const Period& period) const {
    std::map<std::string, int> weights;
    int total = 0;
    for (const Incident& incident : period.incidents) {
      weights[place_words(record_, incident.cell)] += weight_of(record_, incident);
      total += weight_of(record_, incident);
    }
    weights[""] = total / 4;
    return std::ranges::max_element(weights, {}, [](const auto& place) { return place.second; })->first;
  }

  std::string title(const Period& period) {
    if (periods_.size() == 1) return "The action";
    if (is_first(period)) return "The opening";
    if (is_last(period) && record_.history.nightfall) return "The last of the light";
    if (is_last(period)) return record_.scene.winner == kNone ? "The last exchanges" : "The decision";
    const std::string place = hottest_place(period);
    if (!place.empty() && !std::ranges::contains(phases_, "The fight " + place, &Phase::title))
      return "The fight " + place;
    if (period.master == kNone) return phrases_.say("The struggle|In the balance|Hard pounding");
    return capitalised(phrases_.say("{side} on top|{side} press on|Advantage to {side}",
                                    {{"side", side_name(record_, period.master)}}));
  }

  void open_battle() {
    say(introduction(record_));
    const auto attack = std::ranges::find_if(record_.history.deeds, [](const Deed& deed) {
      return deed.kind == Deed::Kind::Fired || deed.kind == Deed::Kind::Charged;
    });
    say(attack == record_.history.deeds.end() ? "Not a blow was struck." : teller_.tell_first(*attack));
    end_paragraph();
  }

  void tell_in_order(const std::vector<Incident>& incidents) {
    for (const Incident& incident : incidents) say(teller_.tell(incident));
  }

  /// What has no place comes first, then the wings in the order in which they came into action.
  void tell_by_wing(const std::vector<Incident>& incidents) {
    std::vector<int> wings{kNone};
    for (const Incident& incident : incidents) {
      if (!std::ranges::contains(wings, wing_of(record_, incident.cell)))
        wings.push_back(wing_of(record_, incident.cell));
    }
    int sentences = 0;
    for (const int wing : wings) {
      if (sentences >= 3) end_paragraph();
      if (sentences >= 3) sentences = 0;
      teller_.begin_paragraph();
      std::string opening;
      if (wing != kNone) {
        opening = phrases_.say(wing == wings[1] ? "{wing}, " : "over {wing}, |{wing}, meanwhile, |{wing}, ",
                               {{"wing", wing_words(record_, wing)}});
      }
      for (const Incident& incident : incidents) {
        if (wing_of(record_, incident.cell) != wing) continue;
        const bool takes_opening = incident.kind != Incident::Kind::Occurrence;
        say(teller_.tell(incident, takes_opening ? std::exchange(opening, "") : ""));
        ++sentences;
      }
    }
  }

  /// No unit's end goes untold.
  void list_other_losses(const std::vector<Incident>& untold) {
    std::vector<std::string> clauses;
    for (int side = 0; side < kWarringSides; ++side) {
      std::vector<std::string> names;
      for (const Incident& incident : untold) {
        if (!incident.destroys() || incident.side == side || incident.victim == kNone) continue;
        names.push_back(unit_name(record_, incident.victim, side));
        for (const int unit : incident.companions) names.push_back(unit_name(record_, unit, side));
      }
      if (!names.empty())
        clauses.push_back(cat(side_name(record_, side), clauses.empty() ? " also lost " : " lost ", listed(names)));
    }
    if (!clauses.empty()) say(capitalised(joined(clauses, "; ")) + ".");
  }

  /// Takes out what won the battle, if it came in the last turn.
  std::optional<Incident> take_last_stroke(std::vector<Incident>& incidents) const {
    if (incidents.empty() || record_.scene.winner == kNone || record_.history.nightfall) return std::nullopt;
    Incident last = incidents.back();
    const bool scores =
        last.destroys() || last.kind == Incident::Kind::Gained || last.kind == Incident::Kind::Occurrence;
    if (!scores || last.side != record_.scene.winner || last.turn < record_.scene.turn) return std::nullopt;
    incidents.pop_back();
    return last;
  }

  void narrate(const Period& period) {
    if (is_first(period)) {
      open_battle();
    } else {
      say(drift(record_, *(&period - 1), period, phrases_));
    }
    std::vector<Incident> incidents = condensed(period.incidents);
    const std::optional<Incident> stroke = is_last(period) ? take_last_stroke(incidents) : std::nullopt;
    const std::vector<Incident> told = take_weightiest(record_, incidents, is_large() ? kToldInLarge : kToldInSmall);
    if (is_large()) {
      tell_by_wing(told);
    } else {
      tell_in_order(told);
    }
    if (is_large() && !is_last(period)) end_paragraph();
    list_other_losses(incidents);
    if (is_last(period)) {
      end_paragraph();
      if (stroke) say(teller_.tell(*stroke, "the end came when "));
      say(conclusion(record_));
    } else {
      say(reckoning(record_, period, phrases_));
    }
    end_paragraph();
  }

  const Record& record_;
  Teller teller_;
  Phrasebook phrases_;
  std::vector<Period> periods_;
  std::vector<Phase> phases_;
  std::string paragraph_;
};

}  // namespace

std::vector<Phase> narrative_of(const Record& record) { return Narrator(record).narrate(); }

}  // namespace adjutant::assessor

// The story of a battle, in a few phases. Each tells only its weightiest incidents, and sums up the rest.

#include <algorithm>

#include "core/features/assessor/assessment.hpp"
#include "core/features/assessor/narrative/periods.hpp"
#include "core/features/assessor/narrative/places.hpp"
#include "core/features/assessor/narrative/sentence_writer.hpp"

namespace adjutant::assessor {
namespace {

/// With more units than this, a phase is told front by front.
constexpr std::size_t kLargeBattle = 30;
constexpr std::size_t kLongParagraph = 450;
constexpr int kToldInLarge = 7;
constexpr int kToldInSmall = 6;

bool came_of(const Incident& incident, const Deed& attack) {
  return incident.kind == Incident::Kind::Blow && incident.turn == attack.turn && incident.attacks == 1 &&
         incident.manner != Incident::Manner::NoCombat &&
         std::minmax(incident.actor, incident.victim) == std::minmax(attack.unit, attack.other);
}

class Narrator {
 public:
  explicit Narrator(const Record& record) : record_(record), writer_(record), periods_(periods_of(record)) {}

  std::vector<Phase> narrate() {
    for (const Period& period : periods_) {
      phases_.push_back({.title = title(period), .span = span_of(record_, period), .last_turn = period.last});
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
    writer_.begin_paragraph();
  }

  /// The named place that saw most, if it saw a quarter of the action.
  [[nodiscard]] std::string busiest_place(const Period& period) const {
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
    const std::string place = busiest_place(period);
    const auto names_it = [&](const Phase& phase) { return phase.title.ends_with(without_preposition(place)); };
    if (!place.empty() && std::ranges::none_of(phases_, names_it)) return fmt::format("The fight {}", place);
    if (period.dominant == kNone) return phrases_.say("The struggle|In the balance|Hard pounding");
    return capitalised(phrases_.say("{side} on top|{side} press on|Advantage to {side}",
                                    {{"side", side_name(record_, period.dominant)}}));
  }

  /// Takes out the first incident, if it came of the first attack.
  void open_battle(std::vector<Incident>& incidents) {
    say(introduction(record_));
    say(victory_conditions(record_));
    const auto attack = std::ranges::find_if(record_.history.deeds, is_attack);
    if (attack == record_.history.deeds.end()) {
      if (unrecorded_losses(record_).empty()) say("Not a blow was struck.");
    } else if (!incidents.empty() && came_of(incidents.front(), *attack)) {
      say(writer_.tell(incidents.front(),
                       format_either(attack->turn > 2, "the fighting began in {} {}, when ", "the fighting began when ",
                                     record_.history.measures.turn.one, attack->turn)));
      incidents.erase(incidents.begin());
    } else {
      say(writer_.tell_first(*attack));
    }
    end_paragraph();
  }

  /// What has no front comes first, then the fronts in the order in which they came into action.
  void tell_by_front(const std::vector<Incident>& incidents) {
    std::vector<std::string> fronts{""};
    for (const Incident& incident : incidents) {
      const std::string front = is_large() ? front_of(record_, incident) : "";
      if (!std::ranges::contains(fronts, front)) fronts.push_back(front);
    }
    int sentences = 0;
    for (const std::string& front : fronts) {
      if (sentences >= 2) end_paragraph();
      sentences = sentences >= 2 ? 0 : sentences;
      writer_.begin_paragraph();
      std::string opening;
      if (!front.empty())
        opening = phrases_.say(front == fronts[1] ? "{front}, " : "over {front}, |{front}, ", {{"front", front}});
      for (const Incident& incident : incidents) {
        if (is_large() && front_of(record_, incident) != front) continue;
        const bool own_front =
            record_.is_leader(incident.victim) && front.contains(record_.history.muster[incident.victim].name);
        const bool takes_opening = !own_front && (incident.text.empty() || incident.kind == Incident::Kind::Gained);
        say(writer_.tell(incident, takes_opening ? std::exchange(opening, "") : ""));
        ++sentences;
      }
    }
  }

  /// No unit's end goes untold.
  void list_other_losses(const std::vector<Incident>& untold) {
    std::vector<std::string> clauses;
    for (int side = 0; side < kSides; ++side) {
      std::vector<std::string> names;
      for (const Incident& incident : untold) {
        if (!incident.destroys() || incident.side == side || incident.victim == kNone) continue;
        names.push_back(unit_name(record_, incident.victim, side));
        for (const int unit : incident.companions) names.push_back(unit_name(record_, unit, side));
      }
      if (!names.empty())
        clauses.push_back(
            format_either(clauses.empty(), "{} also lost {}", "{} lost {}", side_name(record_, side), listed(names)));
    }
    if (!clauses.empty()) say(fmt::format("{}.", capitalised(joined(clauses, "; "))));
  }

  /// Takes out what won the battle, if it came in the last turn.
  std::optional<Incident> take_deciding(std::vector<Incident>& incidents) const {
    if (record_.scene.winner == kNone || record_.history.nightfall) return std::nullopt;
    for (auto last = incidents.end(); last != incidents.begin() && (--last)->turn >= record_.scene.turn;) {
      const bool scores = last->destroys() || last->kind == Incident::Kind::Gained ||
                          (last->kind == Incident::Kind::Occurrence && last + 1 == incidents.end());
      if (!scores || last->side != record_.scene.winner) continue;
      Incident deciding = std::move(*last);
      incidents.erase(last);
      return deciding;
    }
    return std::nullopt;
  }

  void narrate(const Period& period) {
    std::vector<Incident> incidents = condensed(period.incidents);
    const std::optional<Incident> deciding = is_last(period) ? take_deciding(incidents) : std::nullopt;
    if (is_first(period)) {
      open_battle(incidents);
    } else {
      say(trend_of(record_, *(&period - 1), period, phrases_));
    }
    tell_by_front(take_weightiest(record_, incidents, is_large() ? kToldInLarge : kToldInSmall));
    if (!is_last(period) && (is_large() || paragraph_.size() > kLongParagraph)) end_paragraph();
    list_other_losses(incidents);
    if (is_last(period)) {
      say(unrecorded_losses(record_));
      end_paragraph();
      if (deciding) say(writer_.tell(*deciding, "the end came when "));
      say(conclusion(record_));
    } else {
      say(summary_of(record_, period, phrases_));
    }
    end_paragraph();
  }

  const Record& record_;
  SentenceWriter writer_;
  Phrasebook phrases_;
  std::vector<Period> periods_;
  std::vector<Phase> phases_;
  std::string paragraph_;
};

}  // namespace

std::vector<Phase> narrative_of(const Record& record) { return Narrator(record).narrate(); }

}  // namespace adjutant::assessor

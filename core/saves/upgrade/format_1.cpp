#include "core/saves/upgrade/format_1.hpp"

#include <bitset>
#include <map>
#include <ranges>

#include "core/base/ids.hpp"
#include "core/base/text.hpp"

namespace adjutant {
namespace {

/// No sound list that is searched here is longer.
constexpr std::size_t kLongestList = 1000;

/// The ancients' stands that are destroyed. No sound battle has more stands.
using Destroyed = std::bitset<64>;

std::int64_t place_of(const Node& keyed, const std::string& id) {
  const auto items = keyed.children | std::views::take(kLongestList);
  const auto found = std::ranges::find(items, id, &Node::key);
  return found == items.end() ? kNone : found - items.begin();
}

std::int64_t place_among(std::string_view words, const std::string& word) {
  const std::vector<std::string> all = split(words, ' ');
  return std::ranges::find(all, word) - all.begin();
}

void copy_field(const Node& from, const char* key, Node& to, const char* name) {
  if (const Node* field = from.find(key)) to.set(name, *field);
}

/// Both hex games had one die and three arms, which were not written down.
void add_die(Node& rules) {
  for (const char* arm :
       {"infantry on_foot forms_square", "cavalry mounted breaks_through retires", "artillery guns no_advance"}) {
    const std::vector<std::string> words = split(arm, ' ');
    Node& record = rules.open("arms").open(words[0]);
    record.set("name", Node::of(words[0]));
    for (const std::string& trait : words | std::views::drop(1)) record.set(trait, Node::flag(true));
  }
  for (const std::string id : {"infantry", "cavalry", "artillery", "flag", "sabres"}) {
    Node& face = rules.open("faces").open(id);
    for (const char* key : {"name", "pictogram", "counts_as"}) face.set(key, Node::of(id));
    face.set("sides", Node::of(id == "infantry" ? 2 : 1));
  }
}

/// A hex game once told of a piece's new state before what that undid, and now tells of it after.
void put_in_order(std::vector<Node>& events) {
  const auto undid = [&](const char* trait, const char* kind) {
    return events.size() > 1 && events[0]["trait"].text == trait && events[1]["event"].text == kind;
  };
  if (undid("objective", "objective-lost") || undid("fate", "combat-abandoned")) std::swap(events[0], events[1]);
}

/// Notes what an event of the ancients does to its stand. True if today's rules say that it restores the stand.
bool restores_stand(const Node& event, Destroyed& destroyed) {
  if (!is_among(" place-set lost-outright destroyed ", event["kind"].text)) return false;
  auto is_destroyed = destroyed[static_cast<std::size_t>(event["stand"].number) % destroyed.size()];
  const bool was_destroyed = is_destroyed;
  is_destroyed = event["kind"].text != "place-set" || event["status"].text == "destroyed";
  return !is_destroyed && (was_destroyed || event["status"].text.empty());
}

class Battle1 {
 public:
  Battle1(const std::string& game, const Node& setting)
      : setting_(setting),
        skirmish_(game == "skirmish"),
        ancients_(game == "ancients"),
        armies_(setting["scenario"][skirmish_ || ancients_ ? "sides" : "seats"]),
        rules_(setting["rules"]),
        at_table_(setting["options"]["mode"].text == "table"),
        heads_(at_table_ && rules_["switches"]["named_groups"].number == 0) {
    for (const Node& army : armies_.children | std::views::take(kLongestList)) {
      for (const Node& unit : army[skirmish_ ? "groups" : (ancients_ ? "stands" : "pieces")].children)
        roster_.push_back(&unit);
    }
  }

  void state(Node& state) const {
    const bool ended = state["nightfall"].number != 0 || state.find("ending") != nullptr;
    if (ended && state.find("winner") == nullptr) state.set("drawn", Node::flag(true));
    if (state["ending"].text == "nightfall") state.set("nightfall", Node::flag(true));
    if (at_table_ || state["stepped_down"].number != 0 || state["mode"].text == "table")
      state.set("at_table", Node::flag(true));
    copy_field(state, "bound", state, "turn");
    for (const char* key : {"stepped_down", "mode", "bound"}) state.erase(key);
  }

  void chapter(Node& chapter) const {
    state(chapter.open("start"));
    const Node start = chapter["start"];  // A copy, as the chapter may gain a field.
    Destroyed destroyed;
    for (std::size_t id = 0; const Node& stand : start["stands"].children | std::views::take(destroyed.size()))
      destroyed[id++] = stand["status"].text == "destroyed";
    std::vector<Destroyed> before;  // Each entry, for a refight to go back to.
    for (Node& entry : chapter.open("journal", Node::Kind::List).children) {
      before.push_back(destroyed);
      if (const Node& made = entry["correction"]; made["kind"].text == "unit")
        destroyed = before[static_cast<std::size_t>(made["value"].number) % before.size()];
      if (entry["kind"].text == "correction") correction(entry);
      std::vector<Node>& events = entry.open("events", Node::Kind::List).children;
      put_in_order(events);
      for (Node& old : std::exchange(events, {})) {
        // In the ancients these were of the stand's own side, and are now of the side whose bound it is.
        if (is_among(" place-set lost-outright ", old["kind"].text)) old.set("side", Node::of(start["active"].text));
        if (event(old, restores_stand(old, destroyed) ? 1 : 0)) events.push_back(std::move(old));
      }
    }
  }

 private:
  [[nodiscard]] const Node& unit(std::int64_t place) const {
    return place >= 0 && place < std::ssize(roster_) ? *roster_[place] : setting_[""];
  }

  /// False for one that only told of a correction, which now has its line as the entry's remark.
  bool event(Node& old, std::int64_t restored) const {
    static const std::map<std::string, std::string> kinds{{"weather-changed", "weather-changed"},
                                                          {"weather", "weather-changed"},
                                                          {"weather-corrected", "weather-corrected"},
                                                          {"weather-set", "weather-corrected"},
                                                          {"arrived", "arrived"},
                                                          {"dusk-nears", "dusk-nears"},
                                                          {"dusk", "dusk-nears"},
                                                          {"last-bound", "dusk-nears"},
                                                          {"night-fell", "night-fell"},
                                                          {"wasted", "lost"},
                                                          {"lost-outright", "lost"}};
    const char* key = ancients_ ? "kind" : "event";
    std::string kind = old[key].text;
    const std::int64_t amount = old["amount"].number;
    if (kind == "corrected" && skirmish_) {
      const std::string fact = old["fact"].text;  // A copy, as its fields are about to change.
      if (fact == "officer" && old["men"].number == 1) old.set("officer", Node::flag(true));
      if (fact == "officer") old.erase("men");
      if (old.find("charge") != nullptr) return fact == "position";
      if (fact != "weather") return fact.empty() || is_among(" loss officer score ending ", fact);
      kind = "weather-corrected";
    } else if (kind == "trait-corrected" && old["trait"].text == "objective" && amount != kNone) {
      old.set(key, Node::of("objective-held"));
      old.erase("trait");
      return true;
    } else if (kind == "corrected") {
      restored = amount - old["total"].number;
    } else if (old["trait"].text == "fate" && amount != 1) {
      restored = 1;
    }
    if (restored <= 0 && !kinds.contains(kind)) {
      const bool of_correction = kind.ends_with("corrected") || kind.ends_with("-set") ||
                                 is_among(" target-changed skipped caught-up stepped-down ", kind);
      return !of_correction || is_among(" card-corrected target-set ", kind);
    }

    Node common;
    common.set("kind", Node::of(restored > 0 ? "restored" : kinds.at(kind)));
    copy_field(old, "weather", common, "weather");
    copy_field(old, skirmish_ ? "unit" : (ancients_ ? "stand" : "piece"), common, "unit");
    if (skirmish_ && kind == "arrived") copy_field(unit(old["unit"].number), "at", common, "cell");
    if (restored <= 0) copy_field(old, kind == "arrived" ? "to" : "from", common, "cell");
    copy_field(old, skirmish_ ? "men" : "amount", common, "amount");
    if (restored > 0 || kind == "lost-outright") common.set("amount", Node::of(std::max<std::int64_t>(restored, 1)));
    std::erase_if(old.children,
                  [&](const Node& field) { return !is_among(ancients_ ? " bound side " : " turn ", field.key); });
    old.set(key, Node::of("common"));
    old.set("common", std::move(common));
    return true;
  }

  void correction(Node& entry) const {
    const Node old = entry["correction"];
    const std::string& kind = old["kind"].text;
    const std::string& name = old["name"].text;
    const std::string& other = old["other"].text;
    std::string fact = kind == "state" ? name : (kind == "unit" ? "wrong-" + name : kind);
    std::int64_t value = old["value"].number;
    std::int64_t which = kind == "skip" && name == "roll" ? 1 : 0;
    if (kind == "card") {
      fact = value != 0 ? "played-card" : (old.find("piece") != nullptr ? "parked-card" : "held-card");
      which = fact == "held-card" ? place_of(rules_["cards"], name) : value - 1;
      value = place_of(rules_["cards"], other);
    }
    if (fact == "weather") value = place_of(rules_["weather"], name);
    if (fact == "target") value = place_of(rules_["targets"], other);
    if (fact == "place") value = place_among("on-field disordered ready awaited", other);
    if (fact == "facing") value = place_among("east south west north", other);

    Node& made = entry.set("correction", {});
    made.set("fact", Node::of(fact));
    copy_field(old, "piece", made, "piece");
    if (kind != "card" || fact == "held-card") copy_field(old, "seat", made, "seat");
    made.set("which", Node::of(std::max<std::int64_t>(which, 0)));
    made.set("value", Node::of(value));
    if (kind == "unit" || (kind == "card" && fact != "played-card")) return;
    const std::string told =
        joined({subject(old, entry["events"]["0"]), what_was_set(fact, old, entry["events"])}, ". ");
    entry.set("remark", Node::of(fmt::format("Correction: {}.", told)));
  }

  [[nodiscard]] std::string subject(const Node& old, const Node& event) const {
    const auto armies = static_cast<std::int64_t>(armies_.children.size());
    if (const std::int64_t seat = old.number_or("seat", kNone); seat >= 0 && seat < armies)
      return armies_.children[seat]["name"].text;
    if (old.find("piece") == nullptr) return {};
    if (skirmish_ && event.find("charge") != nullptr)
      return capitalised(setting_["scenario"]["charges"][event["charge"].text]["name"].text);
    if (skirmish_ && heads_) return armies_[event["side"].text]["name"].text;
    const Node& named = unit(skirmish_ ? event["who"]["band"].number : old["piece"].number);
    return named.find("name") != nullptr ? named["name"].text : capitalised(replaced(named["type"].text, "-", " "));
  }

  [[nodiscard]] std::string what_was_set(const std::string& fact, const Node& old, const Node& events) const {
    const std::int64_t number = old["value"].number;
    const auto one_of = [&](std::string_view names) {
      const std::vector<std::string> all = split(names, ',');
      return all[static_cast<std::size_t>(number) % all.size()];
    };
    if (fact == "skip") return "the players skip a step";
    if (fact == "step-down") return "the battle goes on at a table, without the map";
    if (fact == "catch-up") return fmt::format("{} ended without the app", counted(static_cast<int>(number), "turn"));
    if (fact == "first" || fact == "ending")
      return fact == "first" ? "They go first in this turn" : "the objective is not met";
    std::string value = old.find("other") != nullptr ? old["other"].text : fmt::to_string(number);
    if (fact == "dice") value = signed_number(static_cast<int>(number));
    if (fact == "weather") value = old["name"].text;
    if (fact == "position") value = events["0"]["to"].text;
    if (fact == "activity") value = one_of("without an order,ordered,done moving,spent");
    if (fact == "fate") value = one_of("on the field,killed,safely off the field");
    if (fact == "leader") value = number == kNone ? "none" : unit(number)["name"].text;
    if (fact == "objective") value = number == kNone ? "none" : setting_["scenario"]["objectives"][value]["name"].text;
    if (is_among(" square unloaded mounted moved fired officer attacked in-camp ", fact)) value = one_of("no,yes");
    return fmt::format("{}: {}", capitalised(replaced(fact, "-", " ")), tidy_line(value, Archive::kMaxName));
  }

  const Node& setting_;
  bool skirmish_;
  bool ancients_;
  const Node& armies_;
  const Node& rules_;
  bool at_table_;
  bool heads_;  ///< A skirmish's men were only counted.
  std::vector<const Node*> roster_;
};

}  // namespace

void upgrade_format_1(Node& part, const std::string& game, const Node& setting) {
  if (Node* summary = part.find("summary"); summary != nullptr && summary->find("dominoes") != nullptr)
    summary->find("dominoes")->key = "one_way";
  if (game.empty() || game == "sebastopol") return;
  if (Node* own = part.find("setting"); own != nullptr && is_among(" napoleonic ecw ", game))
    add_die(own->open("rules"));
  const Battle1 battle(game, setting);
  if (Node* present = part.find("present")) battle.state(*present);
  if (Node* chapter = part.find("chapter")) battle.chapter(*chapter);
  if (Node* chapters = part.find("chapters")) {
    for (Node& chapter : chapters->children) battle.chapter(chapter);
  }
}

}  // namespace adjutant

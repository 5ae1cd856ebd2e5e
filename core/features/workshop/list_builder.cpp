#include "core/features/workshop/list_builder.hpp"
#include "core/features/workshop/nations.hpp"
#include "core/features/workshop/rulebook_parts.hpp"

namespace adjutant::workshop {
namespace {

constexpr int kMostPieces = 400;
constexpr int kMostPassedOver = 400;

/// "lancer" from "lancers", and "spearman" from "spearmen". It need only be the same for both.
std::string singular_of(const std::string& key) {
  std::vector<std::string> words = split(key, '-');
  for (std::string& word : words) {
    if (word.ends_with("men")) word.replace(word.size() - 2, 1, "a");
    if (word.size() > 2 && word.ends_with('s')) word.pop_back();
  }
  return joined(words, "-");
}

}  // namespace

std::string quoted(std::string_view text) { return fmt::format(R"("{}")", tidy_line(text, Archive::kMaxName)); }

std::vector<std::string> key_words(std::string_view text) { return split(key_for(text), '-'); }

bool speaks_of_total(std::string_view text) {
  return std::ranges::any_of(key_words(text),
                             [](const std::string& word) { return is_among(" total totals subtotal ", word); });
}

bool names_formation(std::string_view text) {
  return std::ranges::any_of(key_words(text), [](const std::string& word) {
    return is_among(" army corps division brigade wing reserve command column battle ", word);
  });
}

ListBuilder::ListBuilder(const Draft& draft, const std::string& nation, const Meanings& meanings)
    : draft_(draft), meanings_(meanings), schema_(draft.schema()), types_(draft.types()), nations_(nations_in(draft)) {
  nation_ = nation.empty() && !nations_.empty() ? nations_.front() : known_nation(nation);
  for (const Node& type : types_.children) {
    const Recruit like{.type = type.key};
    const std::string name = key_for(type["name"].text);
    const std::string prefix = key_for(like.nation()) + "-";
    index(key_for(type.key), {type.key, true});
    index(name, {type.key, true});
    index(key_for(like.kind()), {type.key});
    if (name.starts_with(prefix)) index(name.substr(prefix.size()), {type.key});
  }
  if (schema_.by_rulebook) {
    ratings_ = ratings_in(draft.root()["rules"], false);
    tags_ = tags_in(draft.root()["rules"]);
  }
  if (schema_.layout_has("leaders")) {
    for (const char* key : {"leader", "general"}) index(key, {"leader", true});
  }
  std::vector<Node> codes = schema_.words["codes"].children;
  codes.append_range(schema_.words["type_words"].children);
  for (const Node& code : codes) {
    if (const auto meant = by_key_.find(code.text); meant != by_key_.end())
      by_key_[key_for(code.key)] = by_singular_[singular_of(key_for(code.key))] = meant->second;
  }
}

std::string ListBuilder::heading_meant(const std::string& heading) const {
  const auto meant = meanings_.columns.find(key_for(heading));
  return meant == meanings_.columns.end() ? heading : meant->second;
}

std::string ListBuilder::tag_called(std::string_view written) const {
  const int place = index_where(
      tags_, [&](const std::string& tag) { return singular_of(key_for(tag)) == singular_of(key_for(written)); });
  return place == kNone ? "" : tags_[place];
}

std::string ListBuilder::own_column(const std::string& heading) const {
  const std::string key = key_for(heading_meant(heading));
  if (!schema_.by_rulebook || is_among(" name type command ", key)) return {};
  const int rating =
      index_where(ratings_, [&](const Option& each) { return key == key_for(each.id) || key == key_for(each.name); });
  if (rating != kNone) return ratings_[rating].id;
  if (is_among(" tags traits special ", key)) return "tags";
  return is_among(" blocks men strength bases figures stands size ", key) ? head_count_in(draft_.root()["rules"])
                                                                          : tag_called(key);
}

void ListBuilder::read_own(Recruit& recruit, const std::string& heading, const std::string& cell) const {
  constexpr int kMost = 30'000;
  const std::string column = own_column(heading);
  if (is_among(" - – — none n/a ", cell)) return;
  if (std::ranges::contains(ratings_, column, &Option::id)) {
    // "4+" is a number too.
    const long long value = parse_figure(replaced(replaced(cell, "−", "-"), "+", "")).value_or(kMost + 1);
    if (std::abs(value) > kMost) refuse("{} is {}, but must be a whole number of up to 30,000.", heading, quoted(cell));
    recruit.ratings.emplace_back(column, static_cast<int>(value));
  } else if (!column.empty() && column != "tags") {
    if (!is_among(" yes y x 1 true ✓ no n 0 false ", cell))
      refuse("{} is {}, but must be yes or no.", heading, quoted(cell));
    if (is_among(" yes y x 1 true ✓ ", cell)) recruit.tags.push_back(column);
  } else {
    for (const std::string& word : split(replaced(cell, ";", ","), ',')) {
      if (tag_called(word).empty())
        refuse("{} is not one of the tags{}.", quoted(word), tags_.empty() ? "" : ": " + joined(tags_));
      recruit.tags.push_back(tag_called(word));
    }
  }
}

void ListBuilder::ask_type(const std::string& written, const std::string& nation, const std::vector<std::string>& types,
                           const std::string& cause) const {
  UnknownWord::Query query{.word = written};
  for (const Node& type : types_.children) {
    const std::string theirs = Recruit{.type = type.key}.nation();
    if (std::ranges::contains(types, type.key) || theirs.empty() || theirs == nation)
      query.options.push_back({type.key, item_name(type, 0)});
  }
  if (by_key_.contains("leader") && types_.find("leader") == nullptr) query.options.push_back({"leader", "Leader"});
  ask(std::move(query), cause);
}

void ListBuilder::index(const std::string& key, const Naming& naming) {
  for (std::vector<Naming>* namings : {&by_key_[key], &by_singular_[singular_of(key)]}) {
    if (!std::ranges::contains(*namings, naming.type, &Naming::type)) namings->push_back(naming);
  }
}

const std::vector<ListBuilder::Naming>* ListBuilder::namings_of(std::string_view written) const {
  const std::string key = key_for(written);
  if (key.empty()) return nullptr;
  if (const auto exact = by_key_.find(key); exact != by_key_.end()) return &exact->second;
  const auto near = by_singular_.find(singular_of(key));
  return near == by_singular_.end() ? nullptr : &near->second;
}

bool ListBuilder::is_type(std::string_view written) const { return namings_of(written) != nullptr; }

std::string ListBuilder::nation_called(std::string_view written) const {
  const std::string key = key_for(written);
  auto nation = std::ranges::find(nations_, key, key_for);
  if (nation == nations_.end()) nation = std::ranges::find(nations_, schema_.words["countries"][key].text);
  return nation == nations_.end() ? "" : *nation;
}

std::string ListBuilder::known_nation(const std::string& written) const {
  std::string nation = nation_called(written);
  if (nation.empty() && !nations_.empty())
    refuse("there is no nation {}. There are: {}.", quoted(written), joined(nations_));
  return nation;
}

std::string ListBuilder::type_named(const std::string& written, const std::string& own_nation) const {
  if (written.empty()) refuse("the type is missing.");
  if (const auto meant = meanings_.types.find(key_for(written)); meant != meanings_.types.end()) return meant->second;
  const std::vector<Naming>* namings = namings_of(written);
  std::string said = own_nation.empty() ? "" : known_nation(own_nation);
  // "British LN"
  const std::size_t space = written.find(' ');
  if (const std::string first = nation_called(written.substr(0, space));
      namings == nullptr && space != std::string::npos && !first.empty() && (said.empty() || said == first)) {
    namings = namings_of(written.substr(space));
    said = first;
  }
  const std::string nation = troops_of(draft_, said.empty() ? nation_ : said);
  if (namings == nullptr) {
    const std::vector<std::string> codes = collected(schema_.words["codes"].children, &Node::key);
    if (codes.empty())
      ask_type(written, nation, {},
               fmt::format("{} is not a type. The types are {}.", quoted(written),
                           listed(collected(types_.children, &Node::key))));
    ask_type(written, nation, {},
             fmt::format("{} is neither a type nor a code. The codes are {}.", quoted(written), listed(codes)));
  }

  std::vector<std::string> found;
  std::vector<std::string> elsewhere;
  for (const auto& [type, in_full] : *namings) {
    const std::string theirs = Recruit{.type = type}.nation();
    (theirs.empty() || theirs == nation || (in_full && said.empty()) ? found : elsewhere).push_back(type);
  }
  if (found.size() > 1)
    ask_type(written, nation, found, fmt::format("{} could be {}.", quoted(written), listed(found, "or")));
  if (found.empty())
    ask_type(written, nation, elsewhere,
             fmt::format("{} is not a {} type. There is {}.", quoted(written), capitalised(nation), listed(elsewhere)));
  return found.front();
}

int ListBuilder::strength_of(const Recruit& recruit, const std::string& written) const {
  if (schema_.strength.empty() || (recruit.leader && (written.empty() || written == "0"))) return 0;
  if (written.empty())
    return static_cast<int>(types_[recruit.type].number_or(schema_.strength, schema_.layout("usual_strength").number));
  const long long strength = parse_figure(written).value_or(0);
  if (recruit.leader && strength != 1)
    refuse("{} is {}, but a leader has one at most.", schema_.strength, quoted(written));
  const std::int64_t most = schema_.layout("most_strength").number;
  if (strength < 1 || strength > most)
    refuse("{} is {}, but must be a whole number from 1 to {}.", schema_.strength, quoted(written), most);
  return recruit.leader ? 0 : static_cast<int>(strength);
}

std::string ListBuilder::nation_of(const ListEntry& entry) const {
  if (!entry.nation.empty()) return known_nation(entry.nation);
  const std::string first = nation_called(entry.type.substr(0, entry.type.find(' ')));
  return first.empty() ? nation_ : first;
}

std::vector<Recruit> ListBuilder::recruits_of(const ListEntry& entry) const {
  Recruit recruit{.name = entry.name, .type = type_named(entry.type, entry.nation), .command = entry.command};
  recruit.leader =
      recruit.type == "leader" || types_[recruit.type][schema_.by_rulebook ? "officer" : "general"].number != 0;
  if (const std::string nation = nation_of(entry);
      nation != recruit.nation() && troops_of(draft_, nation) == recruit.nation())
    recruit.contingent = nation;
  recruit.due = due_in(*this, entry.arrives);
  for (const auto& [heading, cell] : entry.own) read_own(recruit, heading, cell);
  recruit.strength = strength_of(recruit, entry.strength);
  const auto figure = [&](const std::string& written, const char* what, int most) {
    const long long value = parse_figure(written).value_or(0);
    if (!written.empty() && (value < 1 || value > most))
      refuse("the {} is {}, but must be a whole number from 1 to {}.", what, quoted(written), most);
    return static_cast<int>(value);
  };
  recruit.number = figure(entry.number, "regimental number", kMostRegimentalNumber);
  recruit.establishment = figure(entry.establishment, "establishment", Recruit::kMostMen);
  const bool digits = entry.quantity.find_first_not_of("0123456789") == std::string::npos;
  const long long quantity =
      entry.quantity.empty() ? 1 : parse_figure(entry.quantity).value_or(digits ? kMostPieces + 1 : -1);
  if (quantity < 0) refuse("the quantity is {}, but must be a whole number.", quoted(entry.quantity));
  if (quantity == 0) refuse("0 of {} counts nobody.", quoted(entry.type));
  if (quantity > kMostPieces - std::ssize(list_.recruits)) refuse("that makes more than {} pieces.", kMostPieces);
  std::vector recruits(static_cast<std::size_t>(quantity), recruit);
  for (const auto& [each, cell] : std::views::zip(recruits, cells_in(*this, entry.cell, recruits.size())))
    each.cell = cell;
  return recruits;
}

void ListBuilder::add(const ListEntry& entry) {
  const std::vector<Recruit> recruits = recruits_of(entry);
  for (int number = 0; Recruit recruit : recruits) {
    if (recruit.name.empty()) {
      recruit.name = fmt::format("{} {}", kind_name(draft_, recruit.type),
                                 std::ranges::count(list_.recruits, recruit.type, &Recruit::type) + 1);
    } else if (recruits.size() > 1) {
      recruit.name = fmt::format("{} {}", entry.name, ++number);
    }
    if (std::max(recruit.name.size(), recruit.command.size()) > Archive::kMaxName)
      refuse("a name is longer than {} bytes.", Archive::kMaxName);
    list_.recruits.push_back(std::move(recruit));
  }
}

bool ListBuilder::take_nation(std::string_view heading) {
  std::vector<std::string> words = key_words(heading);
  std::erase_if(
      words, [](const std::string& word) { return is_among(" the army list troops forces contingent nation ", word); });
  // "Allied army" says nothing of its units, whose contingents use those types.
  std::erase_if(words, [&](const std::string& word) {
    return std::ranges::any_of(
        nations_, [&](const std::string& other) { return other != word && troops_of(draft_, other) == word; });
  });
  const std::string nation = nation_called(joined(words, "-"));
  if (!nation.empty()) nation_ = nation;
  // "Spanish Division" gives a nation and is a heading too. "Army of Spain" gives none.
  const auto adjective = std::ranges::find_first_of(nations_, words, {}, key_for);
  if (adjective != nations_.end() && names_formation(heading)) nation_ = *adjective;
  return !nation.empty();
}

void ListBuilder::pass_over(std::string_view text) {
  if (key_for(text).empty()) return;
  if (std::ssize(list_.passed_over) == kMostPassedOver) refuse("more than {} lines name no unit.", kMostPassedOver);
  list_.passed_over.push_back(tidy_line(text, Archive::kMaxName));
}

}  // namespace adjutant::workshop

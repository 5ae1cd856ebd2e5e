#include "core/features/assessor/phrases.hpp"

#include <fmt/args.h>
#include <algorithm>

namespace adjutant::assessor {
namespace {

constexpr std::string_view kNumbers =
    "no|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|"
    "eighteen|nineteen|twenty";
/// A name that ends in one of these is an office, not a person: the Consul, the King's Lifeguards.
constexpr std::string_view kOffices =
    " king queen emperor prince duke consul satrap chief chieftain general colonel captain governor ";
constexpr std::string_view kForeignArticles = " el la le les los las ";
constexpr std::string_view kCommonPlaces = " groves hedges ridge heath gate trail bridge road fields woods ";

std::string_view part(std::string_view parts, int index) {
  for (; index > 0; --index) parts.remove_prefix(parts.find('|') + 1);
  return parts.substr(0, parts.find('|'));
}

std::string first_word(const std::string& name) { return name.substr(0, name.find(' ')); }
std::string last_word(const std::string& name) { return name.substr(name.rfind(' ') + 1); }

bool ends_in(std::string_view name, std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}
bool is_plural(std::string_view name) { return ends_in(name, {"s", "i", "ae", "men"}); }
bool is_nationality(std::string_view name) { return ends_in(name, {"ch", "sh", "ese", "Swiss"}); }

/// Whose it is, in a name such as "Lawson's Guns"; or empty.
std::string owner_in(const std::string& name) {
  const std::size_t end = std::min({name.find("'s "), name.find("’s "), name.find("s' ")});
  return end == std::string::npos ? "" : name.substr(0, end);
}

/// A name that brings its own article keeps it.
std::string with_article(const std::string& name, bool wanted) {
  if (lower_case(first_word(name)) == "the") return "t" + name.substr(1);
  const std::string owner = owner_in(name);
  if (!owner.empty()) wanted = is_among(kOffices, last_word(owner));
  return wanted && !is_among(kForeignArticles, first_word(name)) ? fmt::format("the {}", name) : name;
}

}  // namespace

std::string in_words(int number) {
  return number < 0 || number > 20 ? fmt::to_string(number) : std::string(part(kNumbers, number));
}
std::string in_words(int number, const Noun& noun) {
  return fmt::format("{} {}", in_words(number), number == 1 ? noun.one : noun.many);
}
std::string in_figures(int number, const Noun& noun) { return counted(number, noun.one, noun.many); }

std::string spelt_out(std::string_view text) {
  std::vector<std::string> lines = split(text, '\n');
  for (std::string& line : lines) {
    const std::string first = first_word(line);
    const auto number = first.size() <= 2 ? parse_integer(first) : std::nullopt;
    line = capitalised(number ? in_words(static_cast<int>(*number)) + line.substr(first.size()) : line);
  }
  return joined(lines, " ");
}

std::string times(int number) {
  if (number == 1) return "once";
  return number == 2 ? "twice" : fmt::format("{} times", in_words(number));
}

std::string side_name(const Record& record, int side) {
  const std::string& name = record.scene.sides[side].name;
  return with_article(name, is_plural(name) || is_nationality(name) || ends_in(name, {"Army", "Party"}));
}

std::string side_possessive(const Record& record, int side) {
  const std::string name = side_name(record, side);
  if (is_nationality(name)) return name;
  return name + (name.ends_with('s') ? "'" : "'s");
}

std::string unit_name(const Record& record, int unit, int side) {
  if (unit == kNone) return side_name(record, side);
  const Muster& named = record.history.muster[unit];
  std::string name = named.name;
  // A regiment that is called after a town would be taken for the town.
  const std::string arm = lower_case(last_word(named.type));
  if (!named.leader && !name.contains(' ') && !is_plural(name) && is_among(" infantry cavalry artillery ", arm) &&
      lower_case(name) != arm)
    name += fmt::format(" {}", arm);
  const bool shared = std::ranges::any_of(
      record.history.muster, [&](const Muster& other) { return other.name == named.name && other.side != named.side; });
  if (shared)
    return fmt::format("{} {}", side_possessive(record, named.side),
                       lower_case(first_word(name)) == "the" ? name.substr(name.find(' ') + 1) : name);
  return with_article(name, !named.leader || is_among(kOffices, last_word(name)));
}

std::string place_name(const std::string& name, bool river) {
  const std::string last = last_word(name);
  const bool described = (last == name || last == lower_case(last)) && is_among(kCommonPlaces, last);
  if (described && std::ranges::count(name, ' ') <= 1 && owner_in(name).empty())
    return with_article(lower_case(name), true);
  return with_article(name, is_among(kCommonPlaces, last) || name.contains(" de ") ||
                                (river && !is_among(" creek brook ford ", last)) || name.starts_with("River "));
}

std::string progress_words(const Record& record, const Standing& standing, int side) {
  return fmt::format("{} of {}", standing[side].points,
                     in_figures(standing[side].needed, record.history.measures.points[side]));
}

std::string score_words(const Record& record, const Standing& standing, bool as_before) {
  const std::string_view still = as_before ? "still " : "";
  const auto& nouns = record.history.measures.points;
  const auto is_blank = [](const Standing& each) { return each[0].points == 0 && each[1].points == 0; };
  if (is_blank(standing)) {
    // Points can be lost again, as an objective is.
    const bool ever = !std::ranges::all_of(record.history.turns, is_blank, &History::Turn::standing);
    return ever ? "neither side had anything to show" : "neither side had scored";
  }
  const int first = std::max(side_ahead(standing), 0);
  const int second = enemy_of(first);
  // Only like counts of a plain thing make a score. For any others, say who is nearer.
  if (nouns[0].many != nouns[1].many || nouns[0].many.contains(' ') || standing[0].needed != standing[1].needed) {
    constexpr int kWellAhead = 25;
    if (side_ahead(standing) == kNone) return fmt::format("there was {}nothing to choose between the sides", still);
    const bool well = percent(standing[first]) - percent(standing[second]) >= kWellAhead;
    return format_either(well, "{} were {}well ahead", "{} were {}a little ahead", side_name(record, first), still);
  }
  const std::string most = in_figures(standing[first].points, nouns[first]);
  if (side_ahead(standing) == kNone) return fmt::format("the sides were {}level, with {} each", still, most);
  return fmt::format("{} {}led by {} to {}", side_name(record, first), still, most,
                     standing[second].points == 0 ? "none" : fmt::to_string(standing[second].points));
}

std::string_view Phrasebook::next(std::string_view patterns) {
  return part(patterns, uses_[patterns]++ % static_cast<int>(std::ranges::count(patterns, '|') + 1));
}

std::string Phrasebook::filled(std::string_view pattern, Slots slots) {
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const auto& [name, words] : slots) values.push_back(fmt::arg(name, words));
  return fmt::vformat(pattern, values);
}

}  // namespace adjutant::assessor

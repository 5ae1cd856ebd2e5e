#include "core/workshop/army_list.hpp"

#include "core/engine/error.hpp"
#include "core/engine/text.hpp"
#include "core/workshop/csv.hpp"

namespace adjutant::workshop {
namespace {

constexpr std::size_t kMostBytes = 1U << 20U;
constexpr int kMostPieces = 400;
constexpr std::string_view kDigits = "0123456789";

enum Column : std::uint8_t { Name, Type, Strength, Command, Nation, Other };

Column column_named(const std::string& heading) {
  constexpr std::array<std::string_view, Other> kHeadings{"name", "type", "blocks", "command", "nation"};
  const std::string key = key_for(heading);
  return key == "men" || key == "strength" ? Strength
                                           : static_cast<Column>(std::ranges::find(kHeadings, key) - kHeadings.begin());
}

std::string quoted(const std::string& text) { return fmt::format(R"("{}")", tidy_line(text, Archive::kMaxName)); }

class Reader {
 public:
  Reader(const Draft& draft, const std::string& nation)
      : trade_(draft.trade()), types_(draft.root()["rules"][trade_.types]), nations_(nations_in(draft)) {
    nation_ = nation.empty() && !nations_.empty() ? nations_.front() : known_nation(nation);
  }

  void read_shorthand(const std::string& text) {
    for (std::string line : split(text, '\n')) {
      ++line_;
      std::ranges::replace_if(line, [](char letter) { return std::string_view(",;+\"").contains(letter); }, ' ');
      const std::vector<std::string> words = split(tidy_line(replaced(line, "\u00A0", " "), line.size()), ' ');
      for (auto word = words.begin(); word != words.end(); ++word) {
        const std::size_t digits = std::min(word->find_first_not_of(kDigits), word->size());
        const std::string written = *word;
        const std::string code = digits == word->size() && word + 1 != words.end() ? *++word : word->substr(digits);
        if (digits == 0 || code.empty())
          refuse(
              "{} is not a count and a code, such as 5{}. If this is a table, it needs a header with the columns name, "
              "type and blocks.",
              quoted(written), trade_.words["codes"].children.front().key);
        const long long count = parse_integer(written.substr(0, digits)).value_or(kMostPieces + 1);
        if (count == 0) refuse("{} counts nobody.", quoted(written));
        for (long long unit = 0; unit < count; ++unit) add({"", code});
      }
    }
  }

  void read_table(const std::vector<CsvRow>& rows) {
    line_ = rows.front().line;
    std::vector<Column> columns;
    for (const std::string& heading : rows.front().cells) {
      const Column column = column_named(heading);
      if (column != Other && std::ranges::contains(columns, column))
        refuse("two columns are both for {}.", quoted(heading));
      columns.push_back(column);
      if (column == Other && !heading.empty()) list_.unread_columns.push_back(tidy_line(heading, Archive::kMaxName));
    }
    // One that is not known may be a misspelling of one that is missing.
    const bool lacks_one = !std::ranges::contains(columns, Name) ||
                           (!trade_.strength.empty() && !std::ranges::contains(columns, Strength));
    if (lacks_one && !list_.unread_columns.empty())
      refuse("the column {} is not known. The columns are name, type and blocks, and may include command and nation.",
             quoted(list_.unread_columns.front()));
    for (const CsvRow& row : std::span(rows).subspan(1)) {
      line_ = row.line;
      std::array<std::string, Other + 1> values;
      for (std::size_t cell = 0; cell < row.cells.size(); ++cell) {
        const bool headed = cell < columns.size() && !rows.front().cells[cell].empty();
        if (!headed && !row.cells[cell].empty())
          refuse("{} is under no heading. A name with a comma needs quotation marks.", quoted(row.cells[cell]));
        if (headed) values[columns[cell]] = row.cells[cell];
      }
      if (!joined({values.begin(), values.end() - 1}).empty()) add(values);
    }
  }

  ArmyList list() && {
    if (list_.recruits.empty()) throw InputError("The list has no units.");
    return std::move(list_);
  }

 private:
  template <class... Values>
  [[noreturn]] void refuse(fmt::format_string<const Values&...> sentence, const Values&... values) const {
    const std::string cause = fmt::format(sentence, values...);
    throw InputError(line_ == 0 ? capitalised(cause) : fmt::format("Line {}: {}", line_, cause));
  }

  [[nodiscard]] std::string known_nation(const std::string& written) const {
    if (nations_.empty()) return "";
    const auto nation = std::ranges::find(nations_, key_for(written), key_for);
    if (nation == nations_.end()) refuse("there is no nation {}. There are: {}.", quoted(written), joined(nations_));
    return *nation;
  }

  [[nodiscard]] std::string type_named(const std::string& written, const std::string& own_nation) const {
    if (written.empty()) refuse("the type is missing.");
    const std::string nation = own_nation.empty() ? nation_ : known_nation(own_nation);
    std::string wanted = key_for(written);
    for (const Node& code : trade_.words["codes"].children)
      wanted = lower_case(code.key) == key_for(written) ? code.text : wanted;
    if (trade_.map_style == MapStyle::Patches && (wanted == "leader" || wanted == "general")) return "leader";
    std::vector<std::string> found;
    std::vector<std::string> elsewhere;
    for (const Node& type : types_.children) {
      const Recruit like{.type = type.key};
      const std::string name = key_for(type["name"].text);
      const bool in_full = wanted == key_for(type.key) || wanted == name;
      if (!in_full && wanted != key_for(like.kind()) && fmt::format("{}-{}", key_for(like.nation()), wanted) != name)
        continue;
      const bool fits = like.nation().empty() || like.nation() == nation || (in_full && own_nation.empty());
      (fits ? found : elsewhere).push_back(type.key);
    }
    if (found.size() > 1) refuse("{} could be {}.", quoted(written), listed(found, "or"));
    if (found.empty() && !elsewhere.empty())
      refuse("{} is not a {} type. There is {}.", quoted(written), capitalised(nation), listed(elsewhere));
    if (found.empty()) {
      std::vector<std::string> codes;
      for (const Node& code : trade_.words["codes"].children) codes.push_back(code.key);
      refuse("{} is neither a type nor a code. The codes are {}.", quoted(written), listed(codes));
    }
    return found.front();
  }

  [[nodiscard]] int strength_of(const Recruit& recruit, std::string written) const {
    const Node& layout = trade_.words["layout"];
    const std::int64_t most = recruit.leader ? 1 : layout["most_strength"].number;
    if (trade_.strength.empty() || (recruit.leader && (written.empty() || written == "0"))) return 0;
    if (written.empty())
      return static_cast<int>(types_[recruit.type].number_or(trade_.strength, layout["usual_strength"].number));
    // A spreadsheet may show 4 as 4.0 or 4,00.
    const std::size_t point = written.find_first_of(".,");
    const bool whole = point != std::string::npos && written.size() - point <= 3 &&
                       written.find_first_not_of('0', point + 1) == std::string::npos;
    const long long strength = parse_integer(whole ? written.substr(0, point) : written).value_or(0);
    if (strength < 1 || strength > most)
      refuse("{} is {}{}.", trade_.strength, quoted(written),
             recruit.leader ? ", but a leader has one at most"
                            : fmt::format(", but must be a whole number from 1 to {}", most));
    return recruit.leader ? 0 : static_cast<int>(strength);
  }

  void add(const std::array<std::string, Other + 1>& values) {
    if (std::ssize(list_.recruits) == kMostPieces) refuse("that makes more than {} pieces.", kMostPieces);
    if (std::max(values[Name].size(), values[Command].size()) > Archive::kMaxName)
      refuse("a name is longer than {} bytes.", Archive::kMaxName);
    Recruit recruit{.name = values[Name], .type = type_named(values[Type], values[Nation]), .command = values[Command]};
    recruit.leader = recruit.type == "leader" || types_[recruit.type]["general"].number != 0;
    recruit.strength = strength_of(recruit, values[Strength]);
    if (recruit.name.empty())
      recruit.name = fmt::format("{} {}", words_for(recruit.kind()),
                                 std::ranges::count(list_.recruits, recruit.type, &Recruit::type) + 1);
    list_.recruits.push_back(std::move(recruit));
  }

  const Trade& trade_;
  const Node& types_;
  std::vector<std::string> nations_;
  std::string nation_;
  int line_ = 0;
  ArmyList list_;
};

/// The rows from the header on; none if no line is one.
std::vector<CsvRow> table_in(std::string_view text) {
  for (int line = 1; !text.empty(); ++line) {
    const std::string_view first = text.substr(0, text.find('\n'));
    for (const char separator : {',', ';', '\t'}) {
      if (!lower_case(first).contains("type")) break;
      const auto is_type = [](const std::string& cell) { return column_named(cell) == Type; };
      const bool is_header = first.contains(separator) && std::ranges::any_of(split(first, separator), is_type);
      if (is_header || (separator == '\t' && is_type(std::string(first)))) return read_csv(text, separator, line);
    }
    text.remove_prefix(std::min(first.size() + 1, text.size()));
  }
  return {};
}

}  // namespace

std::vector<std::string> nations_in(const Draft& draft) {
  std::vector<std::string> nations;
  for (const Node& type : draft.root()["rules"][draft.trade().types].children) {
    const std::string nation = Recruit{.type = type.key}.nation();
    if (!nation.empty() && !std::ranges::contains(nations, nation)) nations.push_back(nation);
  }
  return nations;
}

ArmyList read_army_list(std::string_view written, const Draft& draft, const std::string& nation) {
  if (written.size() > kMostBytes) throw InputError("The list is too large: the limit is 1 MB.");
  if (!is_plain_text(written))
    throw InputError("That is not a text file. Save the spreadsheet as CSV, or copy its cells and paste them.");
  // Pasted text may bring its file's byte-order mark along.
  const std::string text = composed(replaced(with_plain_line_ends(written), "\uFEFF", ""));
  Reader reader(draft, nation);
  if (const std::vector<CsvRow> rows = table_in(text); rows.empty()) {
    reader.read_shorthand(text);
  } else {
    reader.read_table(rows);
  }
  return std::move(reader).list();
}

void enlist(Draft& draft, const std::string& army, const ArmyList& list, bool replace) {
  const Trade& trade = draft.trade();
  const NodePath path{trade.armies, army, trade.units};
  const bool has_commands = draft.shape().at(path)->fields.front().find("command") != nullptr;
  draft.change([&](Node& root) {
    std::vector<Node>& units = reach(root, draft.shape(), path).children;
    if (replace) units.clear();
    for (const Recruit& recruit : list.recruits) {
      Node& unit = units.emplace_back();
      unit.set("name", Node::of(recruit.name));
      unit.set("type", Node::of(recruit.type));
      if (has_commands && !recruit.command.empty()) unit.set("command", Node::of(recruit.command));
      if (recruit.strength != draft.root()["rules"][trade.types][recruit.type][trade.strength].number)
        unit.set(trade.strength, Node::of(recruit.strength));
    }
  });
}

std::string army_csv(const Draft& draft, const std::string& army) {
  const Trade& trade = draft.trade();
  std::vector<std::vector<std::string>> rows{{"name", "type", "blocks", "command", "nation"}};
  for (const Node& unit : draft.root()[trade.armies][army][trade.units].children) {
    const Recruit recruit{.type = unit["type"].text};
    const std::int64_t strength =
        unit.number_or(trade.strength, draft.root()["rules"][trade.types][recruit.type][trade.strength].number);
    rows.push_back({unit["name"].text, recruit.kind(), strength > 0 ? fmt::to_string(strength) : "",
                    unit["command"].text, recruit.nation()});
  }
  return write_csv(rows);
}

}  // namespace adjutant::workshop

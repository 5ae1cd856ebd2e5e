// Lists in rows and columns, from a spreadsheet or in Markdown.

#include <set>
#include "core/features/workshop/list_builder.hpp"
#include "core/features/workshop/rulebook_parts.hpp"
#include "core/files/csv.hpp"

namespace adjutant::workshop {
namespace {

using Column = std::string ListEntry::*;

/// Null for a column that is not read.
Column column_named(std::string_view heading) {
  static constexpr std::array<std::pair<Column, std::string_view>, 10> kHeadings{{
      {&ListEntry::name, " name unit-name "},
      {&ListEntry::type, " type unit-type troop-type "},
      {&ListEntry::strength, " blocks men strength bases figures stands size "},
      {&ListEntry::command, " command formation brigade division "},
      {&ListEntry::nation, " nation nationality country contingent "},
      {&ListEntry::quantity, " quantity qty count units number-of-units how-many "},
      {&ListEntry::cell, " hex hexes square cell at place position "},
      {&ListEntry::arrives, " arrives arrival arrive arrives-on enters "},
      {&ListEntry::number, " regimental-number regiment-number regimental-no "},
      {&ListEntry::establishment, " establishment full-strength "},
  }};
  const std::string key = key_for(heading);
  const auto found = std::ranges::find_if(kHeadings, [&](const auto& each) { return is_among(each.second, key); });
  return found == kHeadings.end() ? nullptr : found->first;
}

/// "Unit" is the name only in a table that has no other. Of two levels of command, the first is read.
std::vector<Column> columns_of(const ListBuilder& builder, const std::vector<std::string>& headings) {
  std::vector<Column> columns;
  for (const std::string& heading : headings) {
    Column column = builder.own_column(heading).empty() ? column_named(builder.heading_meant(heading)) : nullptr;
    // A rulebook that counts no men has no use for a strength.
    if (builder.schema().by_rulebook && (column == &ListEntry::strength || column == &ListEntry::nation))
      column = nullptr;
    const bool again = column != nullptr && std::ranges::contains(columns, column);
    if (again && column != &ListEntry::command) builder.refuse("two columns are both for {}.", quoted(heading));
    columns.push_back(again ? nullptr : column);
  }
  const auto unit = std::ranges::find_if(headings, [](const std::string& heading) {
    return key_for(heading) == "unit" || key_for(heading) == "regiment";
  });
  if (unit != headings.end() && !std::ranges::contains(columns, &ListEntry::name))
    columns[unit - headings.begin()] = &ListEntry::name;
  return columns;
}

/// It offers the columns that the table lacks.
[[noreturn]] void ask_column(const ListBuilder& builder, const std::vector<Column>& columns, const std::string& heading,
                             const std::string& cause) {
  UnknownWord::Query query{.column = true, .word = heading};
  if (builder.schema().by_rulebook) query.options = ratings_in(builder.draft().root()["rules"], false);
  for (const char* known : {"quantity", "strength", "nation", "name", "command"}) {
    if (builder.schema().by_rulebook && is_among(" strength nation ", known)) continue;
    if (!std::ranges::contains(columns, column_named(known))) query.options.push_back({known, words_for(known)});
  }
  query.options.push_back({"notes", "Pass it over"});
  builder.ask(std::move(query), cause);
}

/// Numbers might be counts or strengths, and nations might be the units', unless the heading says that they are not.
void check_unread(const ListBuilder& builder, const std::vector<Column>& columns, const std::string& heading,
                  const std::string& cell) {
  const bool might_matter = parse_figure(cell) || !builder.nation_called(cell).empty();
  if (might_matter && !key_for(heading).empty() &&
      !is_among(" points pts cost id notes note comments year date page ", key_for(builder.heading_meant(heading))))
    ask_column(builder, columns, heading,
               fmt::format("the column {} is not known, and its {} could change the army. Call it quantity, blocks or "
                           "nation; or notes, to have it passed over.",
                           quoted(heading), quoted(cell)));
}

void read_rows(ListBuilder& builder, const std::vector<CsvRow>& rows) {
  const std::vector<std::string>& headings = rows.front().cells;
  builder.start_line(rows.front().line);
  const std::vector<Column> columns = columns_of(builder, headings);
  // A column of any name may hold tags, as "Quality" might.
  std::vector<bool> is_own;
  std::set<std::string> taken;
  for (std::size_t cell = 0; cell < headings.size(); ++cell) {
    const auto has_tag = [&](const CsvRow& row) {
      return cell < row.cells.size() && !builder.tag_called(row.cells[cell]).empty();
    };
    const std::string own = builder.own_column(headings[cell]);
    if (!own.empty() && own != "tags" && !taken.insert(own).second)
      builder.refuse("two columns are both for {}.", quoted(own));
    is_own.push_back(!own.empty() || (columns[cell] == nullptr && !builder.is_settled(headings[cell]) &&
                                      !is_among(" notes note comments ", key_for(headings[cell])) &&
                                      std::ranges::any_of(std::span(rows).subspan(1), has_tag)));
  }
  std::vector<std::string>& unread = builder.list().unread_columns;
  for (std::size_t cell = 0; cell < columns.size(); ++cell) {
    if (columns[cell] == nullptr && !headings[cell].empty() && !is_own[cell])
      unread.push_back(tidy_line(headings[cell], Archive::kMaxName));
  }
  // One that is not known may be a misspelling of one that is missing.
  const auto unsettled =
      std::ranges::find_if(unread, [&](const std::string& heading) { return !builder.is_settled(heading); });
  if (unsettled != unread.end() && !std::ranges::contains(columns, &ListEntry::name))
    ask_column(builder, columns, *unsettled,
               fmt::format("the column {} is not known. The columns are name, type and blocks, and may include "
                           "quantity, command and nation.",
                           quoted(*unsettled)));

  std::string command;
  int empty_heading = 0;  // The line of one that no unit has followed.
  for (const CsvRow& row : std::span(rows).subspan(1)) {
    builder.start_line(row.line);
    const std::string words = joined(row.cells, " ");
    if (words.find_first_not_of("-: ") == std::string::npos || words.starts_with("```")) continue;
    ListEntry entry;
    for (std::size_t cell = 0; cell < row.cells.size(); ++cell) {
      if (row.cells[cell].empty()) continue;
      if (cell >= columns.size() || headings[cell].empty())
        builder.refuse("{} is under no heading. A name with a comma needs quotation marks.", quoted(row.cells[cell]));
      if (columns[cell] != nullptr) entry.*columns[cell] = row.cells[cell];
      if (is_own[cell]) entry.own.emplace_back(headings[cell], row.cells[cell]);
    }
    const bool is_heading = words == entry.name || words == entry.command;
    if (!builder.is_type(entry.type) && speaks_of_total(entry.name + " " + entry.type)) {
      builder.pass_over(words);
    } else if (is_heading && !builder.is_type(words)) {
      if (!builder.take_nation(words)) {
        command = words;
        builder.pass_over(words);
      }
      empty_heading = row.line;
    } else {
      for (std::size_t cell = 0; cell < std::min(columns.size(), row.cells.size()); ++cell) {
        if (columns[cell] == nullptr && !is_own[cell]) check_unread(builder, columns, headings[cell], row.cells[cell]);
      }
      if (entry.command.empty()) entry.command = command;
      builder.add(entry);
      empty_heading = 0;
    }
  }
  builder.start_line(empty_heading);
  if (empty_heading != 0) builder.refuse("the type is missing.");
}

}  // namespace

bool read_table(ListBuilder& builder, std::string_view text) {
  const auto is_type = [](const std::string& cell) { return column_named(cell) == &ListEntry::type; };
  std::string_view rest = text;
  for (int line = 1; !rest.empty(); ++line) {
    const std::string_view first = rest.substr(0, rest.find('\n'));
    for (const char separator : {',', ';', '\t', '|'}) {
      if (!lower_case(first).contains("type")) break;
      if ((separator != '\t' && !first.contains(separator)) || !std::ranges::any_of(split(first, separator), is_type))
        continue;
      read_titles(builder, text.substr(0, text.size() - rest.size()));
      read_rows(builder, read_csv(separator == '|' ? replaced(std::string(rest), "**", "") : std::string(rest),
                                  separator, line));
      return true;
    }
    rest.remove_prefix(std::min(first.size() + 1, rest.size()));
  }
  return false;
}

}  // namespace adjutant::workshop

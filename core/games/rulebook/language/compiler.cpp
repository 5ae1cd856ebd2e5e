#include "core/games/rulebook/language/compiler.hpp"
#include "core/base/error.hpp"

namespace adjutant::rulebook {

// NOLINTBEGIN(misc-no-recursion): a formula is a short tree

bool is_named(const std::string& id, const std::string& name) {
  // Most differ in a plain letter, which is quick to see.
  const auto may_match = [](unsigned char left, unsigned char right) {
    constexpr unsigned kCase = 0x20;
    constexpr unsigned kBeyondAscii = 0x80;
    return left >= kBeyondAscii || (left | kCase) == (right | kCase);
  };
  return id == name || (std::ranges::equal(id, name, may_match) && lower_case(id) == name);
}

InputError not_among(const std::string& name, std::string_view what, const std::vector<std::string>& known) {
  constexpr std::size_t kMostListed = 12;
  const std::string meant = nearest_name(name, known);
  std::string advice = fmt::format("Did you mean `{}`?", meant);
  if (meant.empty())
    advice = known.empty() ? "There are none."
                           : (known.size() > kMostListed ? "" : fmt::format("They are: {}.", joined(known)));
  return InputError(joined({fmt::format("`{}` is not one of the {}.", name, what), advice}, " "));
}

int Compiler::add(Term term, std::string name) {
  constexpr std::size_t kMostTerms = 200'000;
  constexpr int kDeepest = 150;
  Program& program = rules_.program;
  require(program.terms.size() < kMostTerms,
          "The rulebook's formulas are too long: together they may have 200,000 parts.");
  for (const int operand : term.operands) {
    if (operand == kNone) continue;
    term.reads |= program.terms[operand].reads;
    term.depth = std::max(term.depth, program.terms[operand].depth + 1);
  }
  require(term.depth <= kDeepest, "This formula, with those that it uses, is more than {} parts deep.", kDeepest);
  program.terms.push_back(term);
  program.names.push_back(std::move(name));
  return static_cast<int>(program.terms.size()) - 1;
}

void Compiler::charge(std::size_t words) const {
  constexpr std::size_t kMostListed = 500'000;
  require((words_listed_ += words) <= kMostListed, "The rulebook's formulas test too many words.");
}

int Compiler::add_word(const std::string& id, const std::string& shown) {
  return rules_.program.words.try_emplace(word_value(id), shown).first->first;
}

int Compiler::value(const std::string& written, const Context& context) {
  const int term = anything(written, context);
  require(!is_holder(sort(term)), "`{}` is somebody, and a number or a condition is needed here. Add a dot and a name.",
          written);
  return term;
}

int Compiler::holder(const std::string& written, const Context& context) {
  const int term = anything(written, context);
  require(is_holder(sort(term)), "`{}` is not somebody. Name `unit`, `target`, `each`, `army` or `enemy` here.",
          written);
  return term;
}

void Compiler::sentence(Sentence& written, const Context& context) {
  constexpr std::size_t kMostGaps = 24;
  const std::string& text = written.text;
  written.gaps.clear();
  for (std::size_t from = text.find('{'); from != std::string::npos; from = text.find('{', from + 1)) {
    const std::size_t to = text.find('}', from);
    require(to != std::string::npos, "A {{ is opened and never closed.");
    require(written.gaps.size() < kMostGaps, "A sentence may have {} gaps at most.", kMostGaps);
    std::vector<std::string> parts = split(text.substr(from + 1, to - from - 1), '|');
    parts.resize(3);
    written.gaps.push_back({from, to + 1, anything(parts[0], context), {parts[1], parts[2]}});
  }
  written.breaks.clear();
  for (std::size_t at = text.find("||", 1); at != std::string::npos; at = text.find("||", at + 2)) {
    if (std::ranges::none_of(written.gaps, [&](const Sentence::Gap& gap) { return gap.from < at && at < gap.to; }))
      written.breaks.push_back(at);
  }
}

int Compiler::compile(const Syntax& syntax, const Context& context) {
  switch (syntax.kind) {
    case Syntax::Kind::Name:
      return path(syntax.text, context);
    case Syntax::Kind::Call:
      return call(syntax, context);
    case Syntax::Kind::Operator:
      return operation(syntax, context);
    default:
      const long long whole = parse_integer(syntax.text).value_or(kMostNumber + 1LL);
      require(whole <= kMostNumber, "{} is too large: a number may be 1,000,000,000 at most.", syntax.text);
      return add({.index = static_cast<int>(whole)});
  }
}

int Compiler::number(const Syntax& syntax, const Context& context) {
  const int term = compile(syntax, context);
  require(!is_holder(sort(term)), "`{}` is somebody, not a number. Add a dot and a name.", syntax.text);
  require(sort(term) != Sort::Word, "`{}` is a word, not a number. Test it with `is`.", syntax.text);
  return term;
}

int Compiler::operation(const Syntax& syntax, const Context& context) {
  static const std::map<std::string_view, Op> kOperators{
      {"+", Op::Add},      {"-", Op::Subtract},     {"*", Op::Multiply}, {"/", Op::Divide},
      {"=", Op::Equal},    {"==", Op::Equal},       {"is", Op::Equal},   {"<>", Op::Unequal},
      {"!=", Op::Unequal}, {"is not", Op::Unequal}, {"<", Op::Less},     {"<=", Op::AtMost},
      {">", Op::More},     {">=", Op::AtLeast},     {"and", Op::And},    {"or", Op::Or}};
  const Syntax& left = syntax.parts.front();
  const Syntax& right = syntax.parts.back();
  if (syntax.parts.size() == 1) {
    const int operand = number(left, context);
    if (syntax.text == "+") return operand;
    return syntax.text == "not" ? add({Op::Not, Sort::Truth, 0, {operand, kNone, kNone}})
                                : add({Op::Negate, Sort::Number, 0, {operand, kNone, kNone}});
  }
  const Op op = kOperators.at(syntax.text);
  const Sort result = op >= Op::Equal ? Sort::Truth : Sort::Number;
  if (op != Op::Equal && op != Op::Unequal)
    return add({op, result, 0, {number(left, context), number(right, context), kNone}});

  const int first = compile(left, context);
  // "target is cavalry" and "ground is woods" are tests of a name.
  const bool names_role = is_among(" unit target each army enemy ", right.text);
  if (right.kind == Syntax::Kind::Name && !right.text.contains('.') && !names_role) {
    const bool must_be_word = is_holder(sort(first)) || sort(first) == Sort::Word;
    int test = is_holder(sort(first)) ? further_name(first, right.text, context) : is_word(first, right.text, context);
    if (test == kNone && first_name(right.text, context) == kNone &&
        (must_be_word || !words_of(first, context).empty()))
      unknown(right.text, left.text, further_names(first, context));
    if (test != kNone && is_holder(sort(test))) test = kNone;
    if (test != kNone) return op == Op::Equal ? test : add({Op::Not, Sort::Truth, 0, {test, kNone, kNone}});
  }
  const int second = compile(right, context);
  require(sort(first) == sort(second) || (!is_holder(sort(first)) && !is_holder(sort(second))),
          "`{}` and `{}` are not of one kind, so they cannot be compared.", left.text, right.text);
  return add({op, result, 0, {first, second, kNone}});
}

int Compiler::total(const Syntax& syntax, const Context& context) {
  const bool counts = syntax.text == "count";
  require(syntax.parts.size() == 2 || (counts && syntax.parts.size() == 1),
          "`{}` needs a group and a formula, as in {}(army, each.{}).", syntax.text, syntax.text,
          counts ? "shaken" : "men");
  int group = compile(syntax.parts[0], context);
  if (sort(group) == Sort::Army || sort(group) == Sort::Command) group = relation_of_holder(group, "units");
  Term term = rules_.term(group);
  require(term.op == Op::Count && term.operands[1] == kNone,
          "`{}` is not a group. Name an army or a command, such as `army`, `enemy.lost` or `unit.command`.",
          syntax.parts[0].text);
  if (syntax.parts.size() == 1) return group;
  Context inner = context;
  inner.each = static_cast<Members>(term.index) == Members::Commands ? Sort::Command : Sort::Unit;
  term.op = counts ? Op::Count : Op::Sum;
  term.operands[1] = number(syntax.parts[1], inner);
  const int whole = add(term, rules_.program.names[group]);
  // Its `each` is its own.
  rules_.program.terms[whole].reads.passing = term.reads.passing || context.face;
  return whole;
}

int Compiler::look_up(int table, const Syntax& syntax, const Context& context) {
  const Table& read = rules_.tables[table];
  const std::size_t keys = read.has_two_keys() ? 2 : 1;
  require(syntax.parts.size() == keys || syntax.parts.size() == keys + 1,
          "The table `{}` needs {}, and may then have a shift.", read.id, keys == 1 ? "one key" : "a row and a column");
  Term term{Op::LookUp, Sort::Number, table};
  for (std::size_t key = 0; key < keys; ++key) {
    const Table::Keys& headings = key == 0 ? read.rows : read.columns;
    const Syntax& given = syntax.parts[key];
    const bool is_heading = headings.of_words && given.kind == Syntax::Kind::Name && !given.text.contains('.') &&
                            first_name(given.text, context) == kNone &&
                            std::ranges::contains(headings.lowest, word_value(given.text));
    int operand = is_heading ? add({Op::Constant, Sort::Word, add_word(given.text, given.text)})
                             : (headings.of_words ? compile(given, context) : number(given, context));
    if (sort(operand) == Sort::Unit) operand = relation_of_holder(operand, "type");
    const std::vector<int> words = words_of(operand, context);
    require(!headings.of_words || sort(operand) == Sort::Word || !words.empty(),
            "The table `{}` has words for headings, and `{}` is not a word.", read.id, given.text);
    // A misspelt heading would never be found.
    for (std::size_t place = 0; headings.of_words && !words.empty() && place < headings.lowest.size(); ++place) {
      if (std::ranges::contains(words, headings.lowest[place])) continue;
      if (const std::string heading = key_for(headings.written[place]); heading != "other")
        throw not_among(heading,
                        fmt::format("values of `{}`, though the table `{}` has it as a heading", given.text, read.id),
                        further_names(operand, context));
    }
    term.operands[key] = operand;
    // It looks to see whether that step was passed over.
    if (const Term& step = rules_.term(operand);
        step.op == Op::Result && !context.procedure->steps[step.index].when.text.empty())
      term.reads.details |= bit<std::uint64_t>(step.index);
  }
  if (syntax.parts.size() > keys) term.operands[2] = number(syntax.parts.back(), context);
  return add(term, read.name.empty() ? lower_case(words_for(read.id)) : read.name);
}

int Compiler::call(const Syntax& syntax, const Context& context) {
  const std::string& name = syntax.text;
  const std::vector<Syntax>& parts = syntax.parts;
  const auto needs = [&](std::size_t count) {
    require(parts.size() == count, "`{}` needs {} in its brackets, not {}.", name,
            counted(static_cast<int>(count), "part"), parts.size());
  };
  if (const int table = place_named(rules_.tables, name); table != kNone) return look_up(table, syntax, context);
  if (const int measured = call_on_map(syntax, context); measured != kNone) return measured;
  if (name == "count" || name == "sum") return total(syntax, context);
  if (name == "min" || name == "max") {
    require(parts.size() > 1, "`{}` needs two numbers or more.", name);
    int whole = number(parts.front(), context);
    for (const Syntax& part : parts | std::views::drop(1))
      whole = add({name == "min" ? Op::Min : Op::Max, Sort::Number, 0, {whole, number(part, context), kNone}});
    return whole;
  }
  if (name == "if") {
    needs(3);
    const std::array operands{number(parts[0], context), compile(parts[1], context), compile(parts[2], context)};
    const bool alike = sort(operands[1]) == sort(operands[2]);
    require(alike || (!is_holder(sort(operands[1])) && !is_holder(sort(operands[2]))),
            "The last two parts of an `if` must be of one kind.");
    return add({Op::If, alike ? sort(operands[1]) : Sort::Number, 0, operands});
  }
  if (name == "abs") {
    needs(1);
    return add({Op::Abs, Sort::Number, 0, {number(parts[0], context), kNone, kNone}});
  }
  if (name == "remainder" || name == "ratio") {
    needs(2);
    return add({name == "ratio" ? Op::Ratio : Op::Remainder,
                Sort::Number,
                0,
                {number(parts[0], context), number(parts[1], context), kNone}});
  }
  if (name == "round_down" || name == "round_up" || name == "round") {
    needs(1);
    Term division = rules_.term(number(parts[0], context));
    require(division.op == Op::Divide, "`{}` goes round a division, as in {}(unit.men / 5).", name, name);
    division.index =
        static_cast<int>(name == "round" ? Rounding::Nearest : (name == "round_up" ? Rounding::Up : Rounding::Down));
    return add(division);
  }
  std::vector<std::string> known = split("count sum min max if abs remainder ratio round round_up round_down", ' ');
  known.append_range(collected(rules_.tables, &Table::id));
  throw not_among(name, "tables or functions", known);
}

// NOLINTEND(misc-no-recursion)

}  // namespace adjutant::rulebook

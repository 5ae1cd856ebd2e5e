#include "core/games/rulebook/language/syntax.hpp"
#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/parse_tree.hpp>
#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace adjutant::rulebook {
namespace {

namespace peg = tao::pegtl;

namespace grammar {

using peg::one, peg::opt, peg::seq, peg::sor, peg::star, peg::string;

struct Gap : star<peg::space> {};
struct Letter : sor<peg::alpha, one<'_'>, peg::not_range<'\0', '\x7F'>> {};
/// A hyphen that a letter follows is part of a name, as in light-horse.
struct Rest : star<sor<Letter, peg::digit, seq<one<'-'>, peg::at<Letter>>>> {};
template <char... Letters>
struct Keyword : seq<string<Letters...>, peg::not_at<sor<Letter, peg::digit, seq<one<'-'>, Letter>>>> {};

struct Or : Keyword<'o', 'r'> {};
struct And : Keyword<'a', 'n', 'd'> {};
struct Not : Keyword<'n', 'o', 't'> {};
struct Is : seq<Keyword<'i', 's'>, opt<Gap, Keyword<'n', 'o', 't'>>> {};
struct Comparer : sor<string<'<', '='>, string<'>', '='>, string<'<', '>'>, string<'!', '='>, string<'=', '='>,
                      one<'<', '>', '='>, Is> {};
struct Adder : one<'+', '-'> {};
struct Multiplier : one<'*', '/'> {};

struct Number : seq<peg::plus<peg::digit>, peg::not_at<Letter>> {};
struct Name : seq<peg::not_at<sor<Or, And, Not, Is>>, star<peg::digit>, Letter, Rest,
                  star<one<'.'>, sor<Letter, peg::digit>, Rest>> {};
struct Either;
struct Arguments : seq<one<'('>, peg::list<Either, one<','>>, one<')'>> {};
struct Named : seq<Name, opt<Gap, Arguments>> {};
struct Signed : seq<Gap, star<Adder, Gap>, sor<Number, Named, seq<one<'('>, Either, one<')'>>>, Gap> {};
struct Product : peg::list<Signed, Multiplier> {};
struct Total : peg::list<Product, Adder> {};
struct Comparison : seq<Total, opt<Comparer, Total>> {};
struct Denial : seq<Gap, star<Not, Gap>, Comparison> {};
struct Both : peg::list<Denial, And> {};
struct Either : peg::list<Both, Or> {};

template <class Rule>
using Kept =
    peg::parse_tree::selector<Rule,
                              peg::parse_tree::store_content::on<Or, And, Not, Comparer, Adder, Multiplier, Number,
                                                                 Name, Arguments, Named, Signed, Denial>,
                              peg::parse_tree::fold_one::on<Product, Total, Comparison, Both, Either>>;

}  // namespace grammar

Syntax syntax_of(const peg::parse_tree::node& node) {  // NOLINT(misc-no-recursion): a formula is short
  const auto& children = node.children;
  const auto sign = [](const peg::parse_tree::node& mark) { return tidy_line(mark.string(), mark.string().size()); };
  if (node.is_type<grammar::Number>()) return {Syntax::Kind::Number, node.string()};
  if (node.is_type<grammar::Named>()) {
    Syntax named{children.size() == 1 ? Syntax::Kind::Name : Syntax::Kind::Call, children.front()->string()};
    for (const auto& argument : children.back()->children) named.parts.push_back(syntax_of(*argument));
    return named;
  }
  if (node.is_type<grammar::Signed>() || node.is_type<grammar::Denial>()) {
    Syntax whole = syntax_of(*children.back());
    for (const auto& mark : children | std::views::reverse | std::views::drop(1)) {
      Syntax outer{Syntax::Kind::Operator, sign(*mark)};
      outer.parts.push_back(std::move(whole));
      whole = std::move(outer);
    }
    return whole;
  }
  Syntax whole = syntax_of(*children.front());
  for (std::size_t at = 1; at < children.size(); at += 2) {
    Syntax longer{Syntax::Kind::Operator, sign(*children[at])};
    longer.parts.push_back(std::move(whole));
    longer.parts.push_back(syntax_of(*children[at + 1]));
    whole = std::move(longer);
  }
  return whole;
}

void check_brackets(const std::string& text) {
  constexpr int kDeepest = 20;
  int open = 0;
  for (const char letter : text) {
    open += static_cast<int>(letter == '(') - static_cast<int>(letter == ')');
    require(open >= 0, "`{}` closes a bracket that it has not opened.", text);
    require(open <= kDeepest, "A formula may have {} brackets open at once, at most.", kDeepest);
  }
  require(open == 0, "`{}` opens a bracket that it does not close.", text);
}

}  // namespace

Syntax parse_formula(const std::string& written) {
  std::string text = lower_case(written);
  // As a word processor would have them.
  for (const auto& [mark, with] : {std::pair("−", " -"),
                                   {"–", " - "},
                                   {"×", "*"},
                                   {"÷", "/"},
                                   {"≤", "<="},
                                   {"≥", ">="},
                                   {"≠", "<>"},
                                   {"\u00A0", " "}})
    text = replaced(text, mark, with);
  text = tidy_line(text, text.size());
  // A spreadsheet's formulas begin so.
  if (text.starts_with('=')) text.erase(0, 1);
  check_brackets(text);
  peg::memory_input input(text, "");
  const auto root = peg::parse_tree::parse<peg::seq<grammar::Either>, grammar::Kept>(input);
  const std::string rest = root ? text.substr(input.byte()) : text;
  require(!rest.starts_with('.') || text.size() == rest.size() ||
              std::isdigit(static_cast<unsigned char>(text[input.byte() - 1])) == 0,
          "`{}` has a fraction, and formulas have only whole numbers. For one and a half times, write * 3 / 2, or in a "
          "factor multiply = 3 and divide = 2.",
          text);
  require(!text.contains('\'') && !text.contains('"'),
          "`{}` has quotation marks. Write a word plainly, with hyphens for its spaces: result is driven-back.", text);
  require(root != nullptr, "`{}` cannot be read as a formula.", text);
  const bool of_name = !rest.empty() && std::isalpha(static_cast<unsigned char>(rest.front())) != 0;
  require(rest.empty(), "`{}` cannot be read from `{}` on.{}", text, rest,
          of_name ? " A name of two words takes a hyphen, as in on-fire." : "");
  return syntax_of(*root->children.front());
}

}  // namespace adjutant::rulebook

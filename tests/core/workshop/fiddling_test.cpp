// Whatever is tapped in the editor, the draft can still be shown, stored and read back.

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/features/print/pages.hpp"
#include "core/features/workshop/deployment.hpp"
#include "core/features/workshop/form.hpp"
#include "core/features/workshop/items.hpp"
#include "core/features/workshop/problem.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using namespace workshop;

class Fiddler {
 public:
  Fiddler(std::string_view scenario, std::uint32_t seed) : draft_(built_in_scenario(scenario)), generator_(seed) {}

  void fiddle() {
    try {
      one_in(5) ? use_map() : use_form();
    } catch (const InputError& error) {
      FAIL_CHECK("the editor offered what it then refused: " << error.what());
    }
    INFO(draft_.toml());
    CHECK(Draft(draft_.toml()).root() == draft_.root());
    changed_rules(draft_);
    if (!problem_of(draft_)) {
      const auto battle = start_battle(draft_.toml(), {.mode = has_map(draft_) ? Mode::Map : Mode::Table});
      answer_at_random(*battle, 10, generator_);
      for (const print::Sheet& sheet : print::sheets_for(*battle)) CHECK_FALSE(sheet.make(*battle).empty());
    } else if (!one_in(4)) {
      draft_.undo();
    }
  }

 private:
  bool one_in(int chances) { return generator_.below(chances) == 0; }
  template <class Item>
  Item any_of(const std::vector<Item>& items) {
    return items[generator_.below(static_cast<int>(items.size()))];
  }

  void use_map() {
    const Board board = board_of(draft_);
    if (board.map.cells.empty() || one_in(3))
      return resize(draft_, {5 + generator_.below(12), 5 + generator_.below(8), one_in(2)});
    if (one_in(8)) return remove_map(draft_);
    if (one_in(2) || !draft_.schema().layout_has("terrain")) return set_out(draft_);
    paint(draft_, board.cell_named(any_of(board.map.cells).name),
          any_of(draft_.root()["rules"]["grounds"].children).key);
  }

  void use_form() {
    NodePath path = one_in(2) ? NodePath{} : NodePath{"rules"};
    for (;;) {
      const Page page = page_at(draft_, path);
      if (!page.options.empty()) return pick(draft_, path, any_of(page.options).id);
      if (one_in(3) && rearrange(path, page)) return;
      if (page.fields.empty()) return;
      const Field field = any_of(page.fields);
      if (field.kind != Field::Kind::Link) return enter(field);
      path = field.path;
    }
  }

  bool rearrange(const NodePath& path, const Page& page) {
    if (page.can_add) {
      page_at(draft_, parent_of(add_item(draft_, path, "Ours")));
    } else if (page.can_copy && one_in(2)) {
      page_at(draft_, copy_item(draft_, path));
    } else if (page.can_reorder && one_in(2)) {
      page_at(draft_, move_item(draft_, path, one_in(2) ? 1 : -1));
    } else if (page.can_remove) {
      remove_item(draft_, path);
    } else {
      return false;
    }
    return true;
  }

  void enter(const Field& field) {
    const auto text = any_of<std::string>({"", "x", "Castaños \"%s\" <b>", "a, b", "C3", "12:30"});
    switch (field.kind) {
      case Field::Kind::Flag:
        return draft_.set(field.path, Node::flag(field.number == 0));
      case Field::Kind::Number:
        return draft_.set(field.path, Node::of(any_of<std::int64_t>({field.low, field.high, field.number + 1})));
      case Field::Kind::Choice:
        return draft_.set(field.path, Node::of(any_of(field.options).id));
      case Field::Kind::Words:
        return set_words(draft_, field.path, text);
      case Field::Kind::Cells:
        return pick(draft_, field.path, "C3");
      default:
        return draft_.set(field.path, Node::of(std::ranges::contains(field.path, "clock") ? "12:30" : text));
    }
  }

  Draft draft_;
  Generator generator_;
};

void fiddle_with_each(std::uint32_t seed) {
  for (const char* scenario : {"napoleonic-intro", "ecw-intro", "skirmish-wagon", "ancients-intro"}) {
    INFO(scenario << ", seed " << seed);
    Fiddler fiddler(scenario, seed);
    for (int step = 0; step < 20; ++step) fiddler.fiddle();
  }
}

TEST_CASE("Random edits leave a draft that can be shown and read back", "[workshop]") { fiddle_with_each(1); }

TEST_CASE("So do many more", "[.full]") {
  for (std::uint32_t seed = 2; seed < 30; ++seed) fiddle_with_each(seed);
}

}  // namespace
}  // namespace adjutant::test

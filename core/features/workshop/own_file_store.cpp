#include "core/features/workshop/own_file_store.hpp"

#include "core/base/text.hpp"
#include "core/catalogue.hpp"
#include "core/features/workshop/form.hpp"
#include "core/features/workshop/importing.hpp"
#include "core/features/workshop/problem.hpp"
#include "core/saves/envelope.hpp"

namespace adjutant::workshop {
namespace {

constexpr std::string_view kRoot = "workshop/";

std::string changes_in_brief(const Draft& draft) {
  constexpr std::size_t kMostNamed = 4;
  std::vector<std::string> lines;
  for (const Field& change : changed_rules(draft)) lines.push_back(fmt::format("{}: {}.", change.label, change.shown));
  if (const std::size_t count = lines.size(); count > kMostNamed) {
    lines.resize(kMostNamed);
    lines.push_back(fmt::format("And {} more.", count - kMostNamed));
  }
  return joined(lines, " ");
}

/// Where a rulebook's title is written, in a text that may not parse: its start and its length.
std::pair<std::size_t, std::size_t> title_place(const std::string& text) {
  for (std::size_t start = 0; const std::string& line : split(text, '\n')) {
    const std::size_t open = line.find_first_of("\"'");
    if (key_for(line.substr(0, line.find('='))) == "title" && !line.starts_with('#') && open != std::string::npos)
      return {start + open + 1, std::max(line.rfind(line[open]), open + 1) - open - 1};
    start += line.size() + 1;
  }
  return {std::string::npos, 0};
}

std::string title_in(const Draft& rulebook) {
  const auto [start, length] = title_place(rulebook.toml());
  return rulebook.has_forms() || length == 0 ? rulebook.title()
                                             : tidy_line(rulebook.toml().substr(start, length), Archive::kMaxName);
}

OwnFile read_file(const std::string& id, const std::string& stored) {
  OwnFile file{.id = id, .title = "Unreadable file"};
  try {
    file.toml = unseal(stored);
    // Its text may be half typed, and so say nothing of what it is.
    const bool is_rulebook = !is_workshop_file(file.toml) || is_meant_as_rulebook(file.toml);
    const Draft draft = is_rulebook ? Draft::of_rulebook(file.toml) : Draft(file.toml);
    file = {
        id, draft.kind(), draft.schema().game, draft.title(), file.toml, problem_of(draft).value_or(Problem{}).text};
    if (is_rulebook) {
      file.title = title_in(draft);
      file.about = draft.root()["rules"]["about"].text;
    }
    for (const std::string& scenario :
         is_rulebook&& file.problem.empty() ? scenarios_in(file.toml) : std::vector<std::string>{}) {
      ScenarioInfo info = std::get<ScenarioInfo>(check_toml(scenario));
      info.id = fmt::format("{}-{}", id, file.scenarios.size() + 1);
      file.scenarios.push_back({std::move(info), scenario});
    }
    if (file.kind == DraftKind::Scenario && file.problem.empty()) {
      file.scenario = std::get<ScenarioInfo>(check_toml(file.toml));
      file.scenario->id = id;
      file.changes = changes_in_brief(draft);
    }
  } catch (const InputError& error) {
    file.problem = error.what();
  }
  return file;
}

}  // namespace

const std::vector<OwnFile>& OwnFileStore::files() {
  if (!files_) {
    files_.emplace();
    for (const std::string& key : storage_.keys()) {
      if (key.starts_with(kRoot))
        files_->push_back(read_file(key.substr(kRoot.size()), storage_.read(key).value_or("")));
    }
    std::ranges::sort(*files_, {}, [](const OwnFile& file) { return std::tie(file.title, file.id); });
    // Two can come to share a title, as when a backup brings another version.
    std::map<std::pair<std::string, std::string>, int> seen;
    for (OwnFile& file : *files_) {
      const int count = ++seen[{file.game, file.title}];
      if (count > 1) file.title += fmt::format(" ({})", count);
      if (file.scenario) file.scenario->title = file.title;
    }
  }
  return *files_;
}

std::string OwnFileStore::new_id(std::uint32_t random) const {
  while (storage_.read(fmt::format("{}own-{}", kRoot, random))) ++random;
  return fmt::format("own-{}", random);
}

std::string OwnFileStore::text_of(const std::string& id) const {
  const std::optional<std::string> stored = storage_.read(fmt::format("{}{}", kRoot, id));
  try {
    return stored ? unseal(*stored) : "";
  } catch (const InputError&) {
    return {};
  }
}

Draft OwnFileStore::copy_of(const std::string& toml) {
  if (!is_workshop_file(toml) || is_meant_as_rulebook(toml)) return renamed(toml, "mine", false);
  Draft copy(toml);
  const Node original = copy.root();
  for (int count = 1; count == 1 || std::ranges::contains(files(), copy.title(), &OwnFile::title); ++count) {
    copy.change([&](Node& root) {
      root.erase("id");
      if (copy.kind() != DraftKind::Scenario) {
        root.set("version", Node::of(original.number_or("version", 1) + count));
        return;
      }
      const std::string ending = count == 1 ? " (copy)" : fmt::format(" (copy {})", count);
      root.set("title", Node::of(tidy_line(original["title"].text, Archive::kMaxName - ending.size()) + ending));
    });
  }
  return Draft(copy.toml());
}

Draft OwnFileStore::renamed(const std::string& text, const std::string& ending, bool or_same) {
  constexpr std::size_t kLongestWithRoom = Archive::kMaxName - 20;
  const auto [start, length] = title_place(text);
  for (int count = 1;; ++count) {
    std::string titled = text;
    if (length > 0 && length <= kLongestWithRoom)
      titled.insert(start + length, format_either(count == 1, " ({})", " ({} {})", ending, count));
    Draft copy = Draft::of_rulebook(titled);
    const bool is_here = or_same && std::ranges::contains(files(), titled, &OwnFile::toml);
    // If the ending did not reach the title, another would not either.
    if (is_here || !title_in(copy).contains(ending) ||
        !std::ranges::contains(files(), title_in(copy), &OwnFile::title) || count > std::ssize(files()))
      return copy;
  }
}

Draft OwnFileStore::revision_of(const Draft& arriving) {
  if (arriving.kind() == DraftKind::Rulebook) {
    const bool is_another = std::ranges::contains(files(), title_in(arriving), &OwnFile::title) &&
                            !std::ranges::contains(files(), arriving.toml(), &OwnFile::toml);
    return is_another ? renamed(arriving.toml(), "revised", true) : arriving;
  }
  const char* key = arriving.kind() == DraftKind::Scenario ? "title" : "name";
  for (int count = 0;; ++count) {
    Draft named = arriving;
    const std::string ending = count == 1 ? " (revised)" : fmt::format(" (revised {})", count);
    constexpr std::size_t kRoomForEndings = 32;
    if (count > 0)
      named.set({key}, Node::of(tidy_line(arriving.root()[key].text, Archive::kMaxName - kRoomForEndings) + ending));
    const auto is_another = [&](const OwnFile& file) {
      return file.game == named.schema().game && file.title == named.title();
    };
    if (std::ranges::contains(files(), named.toml(), &OwnFile::toml) || std::ranges::none_of(files(), is_another))
      return Draft(named.toml());
  }
}

bool OwnFileStore::save(const std::string& id, const std::string& toml) {
  forget();
  return storage_.write(fmt::format("{}{}", kRoot, id), seal(toml));
}

void OwnFileStore::erase(const std::string& id) {
  forget();
  storage_.erase(fmt::format("{}{}", kRoot, id));
}

}  // namespace adjutant::workshop

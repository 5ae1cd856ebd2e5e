#include "core/workshop/drawer.hpp"

#include "core/engine/text.hpp"
#include "core/saves/envelope.hpp"
#include "core/workshop/problem.hpp"

namespace adjutant::workshop {
namespace {

constexpr std::string_view kRoot = "workshop/";

OwnFile read_file(const std::string& id, const std::string& stored) {
  OwnFile file{.id = id, .title = "Unreadable file"};
  try {
    file.toml = unseal(stored);
    const Draft draft(file.toml);
    file = {id, draft.kind(), draft.trade().game, draft.title(), file.toml, problem_of(draft).value_or(Problem{}).text};
    if (file.kind == DraftKind::Scenario && file.problem.empty()) {
      file.scenario = std::get<ScenarioInfo>(check_toml(file.toml));
      file.scenario->id = id;
    }
  } catch (const InputError& error) {
    file.problem = error.what();
  }
  return file;
}

}  // namespace

const std::vector<OwnFile>& Drawer::files() {
  if (!files_) {
    files_.emplace();
    for (const std::string& key : storage_.keys()) {
      if (key.starts_with(kRoot))
        files_->push_back(read_file(key.substr(kRoot.size()), storage_.read(key).value_or("")));
    }
    std::ranges::sort(*files_, {}, [](const OwnFile& file) { return std::tie(file.title, file.id); });
  }
  return *files_;
}

std::string Drawer::new_id(std::uint32_t random) const {
  while (storage_.read(fmt::format("{}own-{}", kRoot, random))) ++random;
  return fmt::format("own-{}", random);
}

std::string Drawer::text_of(const std::string& id) const {
  const std::optional<std::string> stored = storage_.read(fmt::format("{}{}", kRoot, id));
  try {
    return stored ? unseal(*stored) : "";
  } catch (const InputError&) {
    return {};
  }
}

Draft Drawer::copy_of(const std::string& toml) {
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

bool Drawer::save(const std::string& id, const std::string& toml) {
  forget();
  return storage_.write(fmt::format("{}{}", kRoot, id), seal(toml));
}

void Drawer::erase(const std::string& id) {
  forget();
  storage_.erase(fmt::format("{}{}", kRoot, id));
}

}  // namespace adjutant::workshop

#include "core/features/apart/post.hpp"

#include <cctype>

#include "core/base/crypto.hpp"
#include "core/catalogue.hpp"
#include "core/features/apart/seats.hpp"
#include "core/files/json_archive.hpp"

namespace adjutant::apart {
namespace {

constexpr std::string_view kLinkMark = "#letter=";
constexpr std::string_view kSignatureMark = "{SIGNED:";
constexpr std::size_t kLongestLink = 100'000;
constexpr std::size_t kMostTried = 50;

struct Link {
  Packet packet;
  // An invitation has either the next four, or the file.
  std::string name;
  std::string scenario;
  Options options;
  Terms terms;
  std::string file;

  void fields(Archive& archive) {
    packet.fields(archive);
    archive.text("name", name);
    if (archive.text("scenario", scenario)) {
      archive.record("options", [&] { options.fields(archive); });
      archive.record("terms", [&] { terms.fields(archive); });
    }
    archive.text("file", file, kLongestLink);
  }
};

/// Null unless this version has that scenario, and begins it just as the terms say.
std::unique_ptr<Battle> built_in_beginning(const Link& link) {
  if (!std::ranges::contains(built_in_scenarios(), link.scenario, &ScenarioInfo::id)) return nullptr;
  Options options = link.options;
  options.apart = false;
  try {
    auto battle = set_apart(*start_battle(built_in_scenario(link.scenario), options), 0, options.seed);
    battle->apart()->change([&](Correspondence& correspondence) { correspondence.agree_to(link.terms); });
    return battle->apart()->origin() == link.terms.origin ? std::move(battle) : nullptr;
  } catch (const InputError&) {
    return nullptr;  // Its rules are the players' own.
  }
}

/// Mail breaks lines, and quotes them.
std::string code_letters(std::string_view text) {
  const auto belongs = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' || letter == '_';
  };
  return text | std::views::filter(belongs) | std::ranges::to<std::string>();
}

/// What follows each such mark, up to the next.
std::vector<std::string_view> parts_after(std::string_view text, std::string_view mark) {
  return std::views::split(text, mark) | std::views::drop(1) | std::views::take(kMostTried) |
         std::views::transform([](const auto& part) { return std::string_view(part); }) |
         std::ranges::to<std::vector>();
}

/// An envelope's format, a full stop, and its base64 as a link may hold it. Any words after it do no harm.
Link link_in(std::string_view code) {
  const std::size_t stop = std::min(code.find('.'), code.size());
  const std::string base64 = replaced(replaced(code_letters(code.substr(stop, kLongestLink)), "-", "+"), "_", "/");
  Link link;
  try {
    read_json(unseal(fmt::format("{{ADJUTANT-{}:{}}}", code_letters(code.substr(0, stop)), base64)),
              [&](Archive& archive) { link.fields(archive); });
  } catch (const ForeignFile&) {
    throw;
  } catch (const InputError&) {
    throw InputError("This link has been cut short or altered, so it is refused. Ask for it again, or for the file.");
  }
  return link;
}

}  // namespace

std::string link_fragment(const Battle& battle, const std::string& name) {
  const Correspondence& correspondence = battle.apart()->correspondence();
  Link link{.packet = correspondence.news()};
  if (!correspondence.free_seats().empty()) {
    link.name = tidy_line(name, Archive::kMaxName);
    link.scenario = battle.info().scenario;
    link.options = battle.info().options;
    link.terms = correspondence.terms();
    if (!built_in_beginning(link)) link = {.file = write_letter_file(battle, name)};
  }
  const std::string envelope = seal(write_json([&](Archive& archive) { link.fields(archive); }));
  const std::string code = code_letters(replaced(replaced(envelope.substr(envelope.find(':')), "+", "-"), "/", "_"));
  // Messengers leave a last dash or underscore out of the link.
  return code.size() < kLongestLink ? fmt::format("{}{}.{}A", kLinkMark, kSaveFormat, code) : "";
}

bool holds_link(std::string_view text) { return text.contains(kLinkMark); }

Delivery read_link(std::string_view text) {
  std::optional<Link> furthest;
  const auto progress = [](const Link& link) {
    return std::pair(
        link.packet.letters.empty() ? 0 : link.packet.letters.back()->number,
        std::ranges::count_if(link.packet.claims, [](const auto& claim) { return !claim->opened.empty(); }));
  };
  for (const std::string_view code : parts_after(text, kLinkMark)) {
    try {
      if (Link link = link_in(code); !furthest || progress(link) > progress(*furthest)) furthest = std::move(link);
    } catch (const InputError&) {
      // A quoted link may be cut short.
      if (!furthest) throw;
    }
  }
  if (!furthest) throw InputError("There is no letter in this link.");
  if (!furthest->file.empty()) return delivery_in_file(read_save_file(furthest->file), furthest->file);
  return {.packet = furthest->packet, .whole = {furthest->name, built_in_beginning(*furthest)}};
}

std::string write_letter_file(const Battle& battle, const std::string& name, Notebook notebook) {
  const std::string save = write_save_file(battle, name, {}, std::move(notebook));
  const std::string signature = battle.apart()->correspondence().own_signature(crypto::digest({"file", unseal(save)}));
  constexpr std::size_t kFirstLine = 60;
  return signature.empty() ? save
                           : fmt::format("{}{}{}\n{}}}\n", save, kSignatureMark, signature.substr(0, kFirstLine),
                                         signature.substr(kFirstLine));
}

Delivery delivery_in_file(NamedBattle named, std::string_view text) {
  require(named.battle->apart() != nullptr, "There is no letter in this.");
  const Correspondence& correspondence = named.battle->apart()->correspondence();
  correspondence.require_sound();
  Delivery delivery{.packet = correspondence.everything(), .is_file = true};
  const std::string contents = crypto::digest({"file", unseal(text)});
  bool has_signature = false;
  for (const std::string_view part : parts_after(text, kSignatureMark)) {
    if (!part.contains('}')) continue;
    has_signature = true;
    const std::string signature = code_letters(part.substr(0, part.find('}')));
    for (const Signed<Claim>& claim : correspondence.claims()) {
      if (crypto::is_signed(claim->key, contents, signature)) delivery.signed_by = claim->seats.front();
    }
  }
  require(!has_signature || delivery.signed_by != kNone,
          "This file has been altered since it was written, so it is refused. Ask for it to be sent again.");
  delivery.packet.from = delivery.signed_by;
  delivery.whole = std::move(named);
  return delivery;
}

}  // namespace adjutant::apart

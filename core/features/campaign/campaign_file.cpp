#include "core/features/campaign/campaign_file.hpp"

#include "core/files/json_archive.hpp"

namespace adjutant::campaign {
namespace {

constexpr std::string_view kFirstWords = "Adjutant campaign: ";

}  // namespace

std::string campaign_json(const NamedCampaign& named, const NamedBattle* battle) {
  std::string name = tidy_line(named.name, Archive::kMaxName);
  std::string save = battle == nullptr ? "" : write_save_file(*battle->battle, battle->name, {}, battle->notebook);
  return write_json([&](Archive& archive) {
    named.campaign.write(archive);
    archive.text("name", name);
    archive.text("battle", save);
  });
}

NamedCampaign read_named_campaign(Archive& archive) {
  NamedCampaign named{"", Campaign::read(archive)};
  archive.text("name", named.name);
  return named;
}

CampaignFile campaign_in(const std::string& json) {
  std::optional<CampaignFile> file;
  try {
    read_json(json, [&](Archive& archive) {
      file.emplace(read_named_campaign(archive));
      if (std::string save; archive.text("battle", save, SaveSize::kMaxBytes)) file->battle = read_save_file(save);
    });
  } catch (const std::exception& error) {
    throw InputError(fmt::format("This campaign is damaged and cannot be opened. {}", error.what()));
  }
  if (file->named.name.empty()) file->named.name = file->named.campaign.setting().plan.title;
  return std::move(file.value());
}

std::string write_campaign_file(const NamedCampaign& named, const NamedBattle* battle) {
  return sealed_file(fmt::format("{}{}", kFirstWords, tidy_line(named.name, Archive::kMaxName)),
                     campaign_json(named, battle));
}

bool is_campaign_file(std::string_view text) {
  if (text.starts_with(kFirstWords)) return true;
  try {
    constexpr std::size_t kFirstKey = 16;
    return holds_envelope(text) && unseal(text).substr(0, kFirstKey).contains(R"("campaign")");
  } catch (const InputError&) {
    return false;
  }
}

CampaignFile read_campaign_file(std::string_view text) {
  require(is_campaign_file(text), "This is not a saved campaign.");
  std::string json;
  try {
    json = unseal(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("This campaign cannot be opened. {}", error.what()));
  }
  return campaign_in(json);
}

}  // namespace adjutant::campaign

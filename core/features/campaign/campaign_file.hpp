#pragma once

// A campaign under way as one piece of text: for files, for pasting and for storage.

#include "core/features/campaign/battles.hpp"
#include "core/features/campaign/campaign.hpp"
#include "core/saves/save_file.hpp"

namespace adjutant::campaign {

struct NamedCampaign {
  std::string name;
  Campaign campaign;
};

struct CampaignFile {
  NamedCampaign named;
  NamedBattle battle;  ///< The one that it is waiting for, if that has been begun.
};

std::string campaign_json(const NamedCampaign& named, const NamedBattle* battle = nullptr);
/// All but the battle. Throws InputError.
NamedCampaign read_named_campaign(Archive& archive);
/// Throws InputError.
CampaignFile campaign_in(const std::string& json);

std::string write_campaign_file(const NamedCampaign& named, const NamedBattle* battle = nullptr);
/// By its contents, since mail may have changed its first line.
bool is_campaign_file(std::string_view text);
/// Throws InputError.
CampaignFile read_campaign_file(std::string_view text);

}  // namespace adjutant::campaign

#pragma once

#include "core/features/campaign/campaign_file.hpp"
#include "core/features/collection/collection.hpp"

namespace adjutant::campaign {

/// Makes the service records agree with the campaign as it stands, so a result that was undone leaves them again.
/// Throws InputError.
void enter_in_records(const NamedCampaign& named, collection::Collection& armies);

}  // namespace adjutant::campaign

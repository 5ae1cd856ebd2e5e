#include "tests/fuzz/campaigns.hpp"

#include "core/features/campaign/campaign_file.hpp"
#include "core/features/campaign/gazette.hpp"
#include "core/features/collection/collection.hpp"

namespace adjutant::fuzz {
namespace {

void march_on(campaign::Campaign played, std::uint32_t seed) {
  Generator chance(seed);
  campaign::gazette_page(played, "Ours", kEveryone);
  if (played.plan_undo()) played.undo();
  for (int step = 0; step < 12 && !played.over(); ++step) {
    const campaign::View view(played.setting(), played.state(), played.now().side_asked());
    campaign::picture_of(played.setting(), view);
    const std::vector<campaign::Offer> offers = campaign::question_for(played.setting(), view).offers;
    if (offers.empty()) {
      played.settle(campaign::blank_outcome(played.now()));
    } else {
      played.answer(offers[chance.below(static_cast<int>(offers.size()))].answer);
    }
  }
}

}  // namespace

void read_campaign(const std::string& text, std::uint32_t seed) {
  try {
    if (text.starts_with(R"({"army")")) {
      const collection::Army army = collection::army_in(text);
      collection::list_of(army);
      collection::records_csv(army);
    } else if (text.starts_with('{')) {
      march_on(campaign::campaign_in(text).named.campaign, seed);
    } else {
      const campaign::Setting setting(campaign::Plan::read(text));
      campaign::check_battles(setting);
      march_on(campaign::Campaign(setting), seed);
    }
  } catch (const InputError&) {
    return;
  }
}

}  // namespace adjutant::fuzz

#include "core/features/campaign/service.hpp"

namespace adjutant::campaign {
namespace {

using collection::Deeds;
using collection::Service;

void add_deeds(const NamedCampaign& named, const Outcome& outcome, std::vector<Deeds>& deeds) {
  const Setting& setting = named.campaign.setting();
  const auto service_of = [&](int side) -> Service {
    const Service::Result decided = outcome.winner == side ? Service::Result::Victory : Service::Result::Defeat;
    return {outcome.title, outcome.seed, named.name, setting.seed,
            outcome.winner == kNone ? Service::Result::Draw : decided};
  };
  for (const Outcome::Part& part : outcome.parts) {
    Service service = service_of(setting.regiments[part.regiment].side);
    service.started = part.men;
    service.lost = part.lost;
    service.measure = "men";
    service.commander = part.commander;
    service.mention = part.mention;
    const Setting::Regiment& regiment = setting.regiments[part.regiment];
    deeds.push_back(
        {.name = regiment.name, .service = service, .nation = workshop::Recruit{.type = regiment.type}.nation()});
  }
  for (const int id : setting.force_ids()) {
    const Setting::Force& force = setting.forces[id];
    if (!std::ranges::contains(outcome.parts, force.commander, &Outcome::Part::commander)) continue;
    Service service = service_of(force.side);
    service.command = force.name;
    service.fell = std::ranges::contains(outcome.commanders_lost, id);
    deeds.push_back({force.commander, true, service});
  }
}

}  // namespace

void enter_in_records(const NamedCampaign& named, collection::Collection& armies) {
  if (armies.armies().empty()) return;
  std::vector<Deeds> deeds;
  for (const Chapter& chapter : named.campaign.chapters()) {
    for (const Entry& entry : chapter.entries) {
      if (entry.answer.verb == Verb::Settle) add_deeds(named, entry.outcome, deeds);
    }
  }
  const Setting& setting = named.campaign.setting();
  armies.enter(game_of(setting.plan), deeds, [&](const Service& service) {
    return !service.campaign.empty() && service.campaign_seed == setting.seed;
  });
}

}  // namespace adjutant::campaign

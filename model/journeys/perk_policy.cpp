#include "model/journeys/perk_policy.h"

#include "model/base/cancel.h"
#include "model/game/character.h"
#include "model/game/perks.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

struct PerkOffer {
    RecordId perk;
    double ranks = 0; ///< That the player has.
    double cost = 0;
};

/// Nothing if the perk is free.
std::optional<double> pointsFor(Environment& environment, const RecordId& player, const RecordId& perk) {
    const StoredReference track = environment.record<PerkFields>(perk)[&PerkFields::track];
    if (track.isEmpty() || environment.record<PerkFields>(perk)[&PerkFields::cost].number() == 0)
        return std::nullopt;
    Compiler compiler;
    return pointsLeft(compiler, environment, player, track.id());
}

/// In the order of the journey's list.
std::vector<PerkOffer> offersTo(Builds& builds, const Build& build, ReadSet& reads) {
    const FightVariant variant = builds.variantWith(build, &reads);
    const RecordId player = variant.leadOf(0).record;
    Environment environment(variant.project(), &reads);
    std::vector<PerkOffer> offers;
    for (const RecordId& perk : builds.habits().perks) {
        const double ranks = Character(environment, player).ranks(perk);
        const std::optional<double> points = pointsFor(environment, player, perk);
        const double cost = points ? environment.record<PerkFields>(perk)[&PerkFields::cost].number() : 0;
        // A free perk with no highest rank would be taken for ever.
        const bool isEndless =
            !points && ranks > 0 && environment.record<PerkFields>(perk)[&PerkFields::maxRanks].isEmpty();
        if (!isEndless && points.value_or(0) >= cost && rankRefusals(environment, player, perk, ranks + 1).isEmpty())
            offers.push_back({perk, ranks, cost});
    }
    return offers;
}

} // namespace

Build choosePerks(Builds& builds, Build build, ReadSet& reads) {
    {
        const FightVariant variant = builds.variantWith(build, &reads);
        const RecordId player = variant.leadOf(0).record;
        Environment environment(variant.project(), &reads);
        std::erase_if(build.ranks, [&](const auto& held) { return !pointsFor(environment, player, held.first); });
    }
    const PerkPolicy policy = builds.habits().perkPolicy;
    for (;;) {
        throwIfCancelled(builds.stop());
        const std::vector<PerkOffer> offers = offersTo(builds, build, reads);
        if (offers.empty())
            return build;
        const auto merit = [&](const PerkOffer& offer) {
            if (policy != PerkPolicy::Best)
                return policy == PerkPolicy::Evenly ? -offer.ranks : 0;
            Build tried = build;
            ++tried.ranks[offer.perk];
            return (builds.power(tried) - builds.power(build)) / (offer.cost > 0 ? offer.cost : 1);
        };
        ++build.ranks[std::ranges::max(offers, {}, merit).perk];
    }
}

} // namespace steelyard

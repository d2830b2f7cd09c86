#pragma once

#include "model/fights/study/fight_variant.h"
#include "model/journeys/build.h"
#include <mutex>

namespace steelyard {

/// Puts a journey's player, with a build, into variants of the project. Most builds differ from an earlier one by a
/// level or by one item, so it goes on from that one. Safe to share between threads.
class BuildVariants {
public:
    /// `party` is the player, and then its companions.
    BuildVariants(RecordId journey, std::vector<RecordId> party)
        : m_journey(std::move(journey)), m_party(std::move(party)) {}

    /// With the player at the head of a fight, or of none. Throws Failure.
    FightVariant variantWith(const Snapshot& project, const Build& build, const RecordId& fight, ReadSet* reads);

private:
    /// The player with a build's perks and gear.
    struct Outfit {
        FightVariant::Additions additions;
        DependenciesPtr dependencies;
    };

    std::shared_ptr<const Outfit> outfit(const Snapshot& project, Build build, const RecordId& fight,
                                         ReadSet* callersReads);
    FightVariant withPerks(const Snapshot& project, const Build& build, const RecordId& fight, ReadSet& reads) const;

    RecordId m_journey;
    std::vector<RecordId> m_party;
    std::mutex m_mutex;
    QHash<std::pair<RecordId, QString>, std::shared_ptr<const Outfit>> m_outfits;
};

/// The item itself, or a new one if it has dropped with numbers of its own.
RecordId itemFor(FightVariant& variant, const FoundItem& found);

} // namespace steelyard

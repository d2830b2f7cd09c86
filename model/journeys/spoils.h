#pragma once

#include "model/journeys/campaign.h"
#include "model/journeys/outfitter.h"

namespace steelyard {

/// Opens one player's loot, and puts whatever it gets where that belongs: in the wallet, among the supplies, or on its
/// body.
class Spoils {
public:
    /// The numbers that a dropped item gets. They are asked for only when there is one.
    struct Origin {
        std::function<std::vector<std::pair<FieldId, double>>()> values;
        std::function<std::optional<double>()> itemLevel;
        std::optional<double> enemyLevel; ///< For random gear that has no level of its own.
    };

    Spoils(const EconomyPlan& plan, Wallet& wallet, Campaign& campaign, Outfitter& outfitter, Chance& chance);

    void open(LootId loot, Booking booking, const Origin& origin = {});
    void take(const PlannedGift& gift, Booking booking);
    void take(const LootDrop& drop, Booking booking);
    double found(const RecordId& item) const { return m_found.value(item); }

private:
    /// False if it is an item for the outfitter.
    bool store(const LootDrop& drop, Booking booking);

    const EconomyPlan& m_plan;
    Wallet& m_wallet;
    Campaign& m_campaign;
    Outfitter& m_outfitter;
    Chance& m_chance;
    std::vector<LootState> m_states;
    QHash<RecordId, double> m_found;
};

} // namespace steelyard

#include "model/journeys/spoils.h"

namespace steelyard {

Spoils::Spoils(const EconomyPlan& plan, Wallet& wallet, Campaign& campaign, Outfitter& outfitter, Chance& chance)
    : m_plan(plan), m_wallet(wallet), m_campaign(campaign), m_outfitter(outfitter), m_chance(chance) {
    for (const PlannedLoot& loot : plan.loots)
        m_states.push_back(loot.plan.freshState());
}

bool Spoils::store(const LootDrop& drop, Booking booking) {
    const bool isItem = drop.prize.table == tables::items;
    if (isItem)
        m_found[drop.prize.record] += drop.count;
    if (isItem && m_campaign.store(drop.prize.record, drop.count))
        return true;
    const std::optional<ResourceId> resource = m_plan.findResource(drop.prize);
    if (resource)
        m_wallet.book(booking, *resource, drop.count);
    return resource || !isItem;
}

void Spoils::take(const LootDrop& drop, Booking booking) {
    if (!store(drop, booking))
        m_outfitter.find({drop.prize.record}, drop.count);
}

void Spoils::take(const PlannedGift& gift, Booking booking) {
    for (const LootDrop& drop : gift.drops)
        take(drop, booking);
    if (gift.loot)
        open(*gift.loot, booking);
}

void Spoils::open(LootId loot, Booking booking, const Origin& origin) {
    const PlannedLoot& planned = m_plan.loots[placeOf(loot)];
    for (const LootDrop& drop : planned.plan.open(m_states[placeOf(loot)], m_chance, journeyRolls::loot)) {
        if (store(drop, booking))
            continue;
        FoundItem found{drop.prize.record};
        if (origin.values)
            found.values = origin.values();
        if (drop.rolledAs.isEmpty()) {
            m_outfitter.find(found, drop.count);
            continue;
        }
        const AffixPool& all = planned.affixes.at({found.item, drop.rolledAs});
        const std::optional<double> given = origin.itemLevel ? origin.itemLevel() : std::nullopt;
        const std::optional<double> usual = all.itemLevel ? all.itemLevel : origin.enemyLevel;
        const AffixPool pool = all.atLevel(given ? given : usual);
        for (std::int64_t copy = 0; copy < static_cast<std::int64_t>(drop.count); ++copy) {
            found.affixes = pool.roll(m_chance, journeyRolls::affixes);
            m_outfitter.find(found, 1);
        }
    }
}

} // namespace steelyard

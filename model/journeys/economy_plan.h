// A journey's currencies and what they buy. It needs no snapshot.
#pragma once

#include "model/economy/affix_pool.h"
#include "model/fights/plan/fight_plan.h"
#include "model/game/ladder.h"
#include "model/game/loot.h"
#include "model/journeys/journey_fields.h"
#include "model/journeys/ledger.h"

namespace steelyard {

/// A place among the rules, and among the programs of the plan's code.
enum class RuleId : std::int32_t {};

/// A place in a player's wallet: the money, then the other currencies, and then the items that something costs.
enum class ResourceId : std::uint32_t { Money };
/// Where a resource comes from or goes. The first are the flows, and the rest are single activities and offers.
enum class SourceId : std::uint32_t {};
/// A purchase, a ladder or a recipe.
enum class OfferId : std::uint32_t {};
enum class LootId : std::uint32_t {};

template <typename Id>
    requires std::is_enum_v<Id>
constexpr std::size_t placeOf(Id id) {
    return static_cast<std::size_t>(id);
}

struct Charge {
    ResourceId resource{};
    double amount = 0;

    bool operator==(const Charge&) const = default;
};
using Bill = std::vector<Charge>;
/// Amounts that rules work out.
using RuledBill = std::vector<std::pair<ResourceId, RuleId>>;

void addCharge(Bill& bill, ResourceId resource, double amount);

struct PlannedResource {
    NamedRecord source;
    double start = 0;
    double cap = HUGE_VAL;
    bool overflows = false;
    double income = 0;
    Ticks every = oneBeat;
    double offlineShare = 1;
    Ticks offlineLimit = never;
    double daily = 0;
    double perLogin = 0;
    double worth = 1;
    Bill boost; ///< Of each one held.

    bool isItem() const { return source.path.table == tables::items; }
};

struct PlannedLoot {
    RecordId id;
    LootPlan plan;
    std::map<std::pair<RecordId, RecordId>, AffixPool> affixes; ///< By item and random gear.
};

/// Things that are given at once.
struct PlannedGift {
    std::vector<LootDrop> drops;
    std::optional<LootId> loot;
};

/// How a recipe's material is made or bought where the player lacks it.
struct PlannedMaterial {
    ResourceId resource{};
    double count = 0;
    double yield = 0; ///< Of one turn. 0 if it can only be found.
    Bill fee;
    std::vector<PlannedMaterial> parts;
};

struct PlannedPurchase {
    double growth = 1;
    double step = 0;
    ResourceId currency{}; ///< Of the step.
    PriceRounding rounding = PriceRounding::None;
    std::vector<std::pair<OfferId, double>> needs;
    Bill income;
    Bill boost;
    std::vector<OfferId> boostOf;
    bool compounds = false;
    Bill cap;
    bool changesStats = false;
    RuledBill gives;
    std::vector<ResourceId> resetsResources;
    std::vector<OfferId> resetsOffers;
};

struct PlannedClimb {
    Ladder ladder;
    std::vector<Bill> costs; ///< By rung, as are the next.
    std::vector<Bill> breakCosts;
};

struct PlannedCraft {
    std::vector<PlannedMaterial> materials;
    double chance = 1;
};

struct PlannedOffer {
    NamedRecord source;
    SourceId booked{};
    double start = 0; ///< How many are owned, or the level of a ladder.
    double limit = HUGE_VAL;
    std::optional<RuleId> condition;
    Bill cost;
    PlannedGift gift;
    std::variant<PlannedPurchase, PlannedClimb, PlannedCraft> kind;

    const PlannedPurchase* purchase() const { return std::get_if<PlannedPurchase>(&kind); }
};

struct PlannedWish {
    OfferId offer{};
    double upTo = HUGE_VAL;
    std::optional<RuleId> condition;
};

/// Its resources, sources and offers are the same for every build of the player.
struct EconomyPlan {
    std::vector<PlannedResource> resources;
    QHash<Path, ResourceId> resourceIds;
    std::vector<NamedRecord> sources;
    std::vector<PlannedOffer> offers;
    std::vector<PlannedWish> wishes;
    BuyPolicy policy = BuyPolicy::None;
    std::vector<PlannedLoot> loots;
    std::vector<PlannedGift> dailyRewards;

    const PlannedResource& operator[](ResourceId id) const { return resources[placeOf(id)]; }
    const PlannedOffer& operator[](OfferId id) const { return offers[placeOf(id)]; }
    std::optional<ResourceId> findResource(const Path& resource) const;
    /// Throws Failure if it is a draft, which no wallet holds.
    ResourceId currencyAt(const Path& currency) const;
    std::optional<OfferId> findOffer(const Path& record) const;
    bool rewardsLogins() const;
    /// Whether anything comes by waiting.
    bool rewardsWaiting() const;
};

/// Without its boost. Throws Failure.
PlannedResource planCurrency(Environment& environment, const RecordId& currency);

} // namespace steelyard

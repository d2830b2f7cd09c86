#pragma once

#include "model/game/recipes.h"
#include "model/journeys/economy_plan.h"

namespace steelyard {

/// Fills in an economy for a journey's planner. Its functions throw Failure.
class EconomyPlanner {
public:
    /// Adds the currencies and the purchases.
    EconomyPlanner(Environment& environment, const StoredRecord<JourneyFields>& journey, EconomyPlan& plan,
                   StopToken stop);

    /// An item is added the first time that it is asked for.
    ResourceId resource(const Path& path);
    Bill bill(const Amounts& amounts);
    SourceId addSource(const NamedRecord& source);
    LootId loot(const RecordId& id);

    /// Compiles one of the offers' formulas, as a condition or a number.
    using AddRule = std::function<RuleId(const StoredFormula&, bool isCondition)>;
    /// Once all resources are known.
    void addRules(const AddRule& add);

private:
    void addCurrencies();
    void addPurchases();
    void addWish(const StoredGroup<WishFields>& stored);
    OfferId addOffer(const Path& record);
    PlannedPurchase planPurchase(const StoredRecord<PurchaseFields>& stored);
    void planClimb(PlannedOffer& offer);
    void planCraft(PlannedOffer& offer);
    PlannedMaterial planMaterial(const Way::Part& part, double steps);
    PlannedGift planGift(const Amounts& amounts, const RecordId& loot = {});
    OfferId purchaseAt(const TypedValue& place, const RecordId& id) const;

    Environment& m_environment;
    StoredRecord<JourneyFields> m_journey;
    EconomyPlan& m_plan;
    StopToken m_stop;
    int m_materials = 0;
};

} // namespace steelyard

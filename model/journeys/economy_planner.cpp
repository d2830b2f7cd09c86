#include "model/journeys/economy_planner.h"

#include "model/game/character.h"

namespace steelyard {

EconomyPlanner::EconomyPlanner(Environment& environment, const StoredRecord<JourneyFields>& journey, EconomyPlan& plan,
                               StopToken stop)
    : m_environment(environment), m_journey(journey), m_plan(plan), m_stop(std::move(stop)) {
    for (std::size_t flow = 0; flow < flowCount; ++flow)
        addSource({journey.path(), flowTitle(static_cast<Flow>(flow))});
    addCurrencies();
    addPurchases();
    m_plan.policy = journey[&JourneyFields::buyPolicy];
    if (m_plan.policy != BuyPolicy::None) {
        for (const auto& wish : journey[&JourneyFields::buys].entries())
            addWish(wish);
        for (std::size_t offer = 0; !journey[&JourneyFields::buys].hasEntries() && offer < m_plan.offers.size();
             ++offer)
            m_plan.wishes.push_back({static_cast<OfferId>(offer)});
    }
    for (const auto& day : journey[&JourneyFields::dailyRewards].entries()) {
        Amounts amounts = fixedAmounts(day[&DailyRewardFields::gives]);
        addAmounts(amounts, fixedAmounts(day[&DailyRewardFields::items]));
        m_plan.dailyRewards.push_back(planGift(amounts, day[&DailyRewardFields::loot].optionalId()));
    }
    if (journey[&JourneyFields::repairPerItem].isEmpty())
        return;
    for (const RecordId& item : environment.finishedMembers(tables::items)) {
        if (const RecordId kit = environment.record<ItemFields>(item)[&ItemFields::repairItem].optionalId();
            !kit.isEmpty())
            resource({tables::items, kit});
    }
}

void EconomyPlanner::addCurrencies() {
    const Path money = moneyOf(m_environment);
    m_plan.resources.push_back(money == Path()
                                   ? PlannedResource{NamedRecord{money, resourceTitle(m_environment, money)}}
                                   : planCurrency(m_environment, money.record));
    m_plan.resources.front().start += m_journey[&JourneyFields::startMoney].fixedNumber();
    m_plan.resourceIds = {{Path(), ResourceId::Money}, {money, ResourceId::Money}};
    const std::vector<RecordId> currencies = builtInMembers(m_environment, tables::currencies);
    for (const RecordId& id : currencies)
        resource({tables::currencies, id});
    for (const RecordId& id : currencies) {
        Bill boost = bill(fixedAmounts(m_environment.record<CurrencyFields>(id)[&CurrencyFields::boost]));
        m_plan.resources[placeOf(resource({tables::currencies, id}))].boost = std::move(boost);
    }
}

ResourceId EconomyPlanner::resource(const Path& path) {
    if (const std::optional<ResourceId> known = m_plan.findResource(path))
        return *known;
    if (path.table == tables::currencies) {
        m_plan.resources.push_back(planCurrency(m_environment, path.record));
    } else {
        const RecordId player = m_journey[&JourneyFields::character].optionalId();
        m_plan.resources.push_back(
            {.source = NamedRecord{path, resourceTitle(m_environment, path)},
             .start = player.isEmpty() ? 0 : Character(m_environment, player).stock(path.record),
             .worth = m_environment.record<ItemFields>(path.record)[&ItemFields::price].optional().value_or(0)});
    }
    return m_plan.resourceIds[path] = static_cast<ResourceId>(m_plan.resources.size() - 1);
}

Bill EconomyPlanner::bill(const Amounts& amounts) {
    Bill charges;
    for (const auto& [path, amount] : amounts)
        addCharge(charges, resource(path), amount);
    return charges;
}

SourceId EconomyPlanner::addSource(const NamedRecord& source) {
    m_plan.sources.push_back(source);
    return static_cast<SourceId>(m_plan.sources.size() - 1);
}

LootId EconomyPlanner::loot(const RecordId& id) {
    if (const auto known = std::ranges::find(m_plan.loots, id, &PlannedLoot::id); known != m_plan.loots.end())
        return static_cast<LootId>(known - m_plan.loots.begin());
    Compiler compiler(m_stop);
    PlannedLoot planned{id, planLoot(compiler, m_environment, id)};
    for (const LootPlan::Table& table : planned.plan.tables) {
        for (const LootPlan::Entry& entry : table.entries) {
            if (entry.prize.table == tables::currencies)
                resource(entry.prize);
            if (!entry.rolledAs.isEmpty() && entry.prize.table == tables::items)
                planned.affixes[{entry.prize.record, entry.rolledAs}] =
                    planAffixes(m_environment, entry.rolledAs, entry.prize.record);
        }
    }
    m_plan.loots.push_back(std::move(planned));
    return static_cast<LootId>(m_plan.loots.size() - 1);
}

PlannedGift EconomyPlanner::planGift(const Amounts& amounts, const RecordId& lootTable) {
    PlannedGift gift;
    for (const auto& [path, amount] : amounts) {
        if (path.table != tables::items)
            resource(path);
        gift.drops.push_back({path, amount});
    }
    if (!lootTable.isEmpty())
        gift.loot = loot(lootTable);
    return gift;
}

OfferId EconomyPlanner::addOffer(const Path& record) {
    const NamedRecord source{record, m_environment.title(record.table, record.record)};
    m_plan.offers.push_back({source, addSource(source)});
    return static_cast<OfferId>(m_plan.offers.size() - 1);
}

OfferId EconomyPlanner::purchaseAt(const TypedValue& place, const RecordId& id) const {
    const std::optional<OfferId> offer = m_plan.findOffer({tables::purchases, id});
    if (!offer)
        place.fail(Tr::tr("%1 is a draft").arg(m_environment.title(tables::purchases, id)));
    return *offer;
}

void EconomyPlanner::addPurchases() {
    for (const RecordId& id : builtInMembers(m_environment, tables::purchases))
        addOffer({tables::purchases, id});
    for (PlannedOffer& offer : m_plan.offers) {
        const auto stored = m_environment.record<PurchaseFields>(offer.source.path.record);
        offer.start = std::floor(fixedNumberOr(stored[&PurchaseFields::start], 0));
        offer.limit = fixedNumberOr(stored[&PurchaseFields::limit], HUGE_VAL);
        offer.cost = bill(costOf(m_environment, stored));
        offer.gift = planGift(fixedAmounts(stored[&PurchaseFields::items]), stored[&PurchaseFields::loot].optionalId());
        offer.kind = planPurchase(stored);
    }
    // A boost that grew by itself would leave no next event to jump to.
    for (const PlannedResource& held : m_plan.resources) {
        const auto earnsIt = [&](const PlannedOffer& it) {
            return std::ranges::count(it.purchase()->income, *m_plan.findResource(held.source.path),
                                      &Charge::resource) > 0;
        };
        if (!held.boost.empty() && (held.income > 0 || std::ranges::any_of(m_plan.offers, earnsIt)))
            m_environment.record<CurrencyFields>(held.source.path.record)[&CurrencyFields::boost].fail(
                Tr::tr("a currency that raises incomes cannot have an income of its own"));
    }
}

PlannedPurchase EconomyPlanner::planPurchase(const StoredRecord<PurchaseFields>& stored) {
    PlannedPurchase purchase{.growth = priceGrowthOf(stored),
                             .step = fixedNumberOr(stored[&PurchaseFields::step], 0),
                             .currency = resource(currencyOrMoney(m_environment, stored[&PurchaseFields::currency])),
                             .rounding = stored[&PurchaseFields::rounding],
                             .income = bill(fixedAmounts(stored[&PurchaseFields::income])),
                             .boost = bill(fixedAmounts(stored[&PurchaseFields::boost])),
                             .compounds = stored[&PurchaseFields::compounds],
                             .cap = bill(fixedAmounts(stored[&PurchaseFields::cap])),
                             .changesStats = stored[&PurchaseFields::modifiers].hasEntries()};
    for (const auto& [needed, count] : fixedAmounts(stored[&PurchaseFields::needs]))
        purchase.needs.emplace_back(purchaseAt(stored[&PurchaseFields::needs], needed.record), count);
    for (const StoredReference& boosted : stored[&PurchaseFields::boostOf].entries())
        purchase.boostOf.push_back(purchaseAt(boosted, boosted.id()));
    for (const StoredReference& lost : stored[&PurchaseFields::resetsPurchases].entries())
        purchase.resetsOffers.push_back(purchaseAt(lost, lost.id()));
    for (const RecordId& lost : stored[&PurchaseFields::resetsCurrencies].ids())
        purchase.resetsResources.push_back(resource({tables::currencies, lost}));
    return purchase;
}

void EconomyPlanner::addWish(const StoredGroup<WishFields>& stored) {
    std::vector<Path> named;
    for (const auto field : {&WishFields::purchase, &WishFields::upgrade, &WishFields::recipe}) {
        if (!stored[field].isEmpty())
            named.push_back({stored[field].def().table, stored[field].id()});
    }
    if (named.size() != 1)
        stored.fail(Tr::tr("choose one purchase, ladder or recipe"));
    const Path& record = named.front();
    std::optional<OfferId> offer =
        record.table == tables::purchases ? purchaseAt(stored, record.record) : m_plan.findOffer(record);
    if (!offer) {
        offer = addOffer(record);
        if (record.table == tables::upgrades)
            planClimb(m_plan.offers.back());
        else
            planCraft(m_plan.offers.back());
        if (m_plan.offers.back().limit == 0)
            stored[&WishFields::upgrade].fail(Tr::tr("this upgrade has no ladder"));
    }
    m_plan.wishes.push_back({*offer, fixedNumberOr(stored[&WishFields::upTo], HUGE_VAL)});
}

void EconomyPlanner::planClimb(PlannedOffer& offer) {
    const RecordId& upgrade = offer.source.path.record;
    PlannedClimb climb{planLadder(m_environment, upgrade)};
    for (const Ladder::Rung& rung : climb.ladder.rungs) {
        climb.costs.push_back(bill(rung.cost));
        climb.breakCosts.push_back(bill(rung.breakCost));
    }
    offer.limit = climb.ladder.top();
    if (const RecordId player = m_journey[&JourneyFields::character].optionalId(); !player.isEmpty()) {
        for (auto [slot, gear] : Character(m_environment, player).equipment()) {
            if (contains(gear.upgrades, upgrade))
                offer.start = std::clamp<double>(gear.upgradeLevels[upgrade], offer.start, offer.limit);
        }
    }
    offer.kind = std::move(climb);
}

void EconomyPlanner::planCraft(PlannedOffer& offer) {
    const Way way = wayOfRecipe(m_environment, offer.source.path.record, WayAim::Cheapest);
    Amounts fee = way.step.takes;
    std::erase_if(fee, [](const Amount& it) { return it.resource.table == tables::items; });
    offer.cost = bill(fee);
    offer.gift = planGift(way.step.gives);
    PlannedCraft craft{.chance = way.step.chance};
    for (const Way::Part& part : way.parts)
        craft.materials.push_back(planMaterial(part, 1));
    offer.kind = std::move(craft);
}

PlannedMaterial EconomyPlanner::planMaterial(const Way::Part& part, double steps) {
    constexpr int mostMaterials = 10'000;
    if (++m_materials > mostMaterials)
        m_journey[&JourneyFields::buys].fail(Tr::tr("these recipes have more than %1 steps").arg(mostMaterials));
    const Path item{tables::items, part.item};
    PlannedMaterial material{resource(item), withoutNoise(part.count / steps)};
    if (!part.way || part.way->step.kind == Trade::Kind::Gather || part.way->step.chance < 1)
        return material;
    material.yield = amountOf(part.way->step.gives, item);
    for (const auto& [path, amount] : part.way->step.takes) {
        if (path.table != tables::items)
            addCharge(material.fee, resource(path), amount);
    }
    for (const Way::Part& inner : part.way->parts)
        material.parts.push_back(planMaterial(inner, part.way->steps));
    return material;
}

void EconomyPlanner::addRules(const AddRule& add) {
    const auto conditionOf = [&add](const StoredFormula& formula) {
        return formula.isEmpty() ? std::nullopt : std::optional(add(formula, true));
    };
    const auto listed = m_journey[&JourneyFields::buys].entries();
    QSet<std::size_t> done;
    for (std::size_t index = 0; index < m_plan.wishes.size(); ++index) {
        PlannedWish& wish = m_plan.wishes[index];
        if (!listed.empty())
            wish.condition = conditionOf(listed[index][&WishFields::condition]);
        PlannedOffer& offer = m_plan.offers[placeOf(wish.offer)];
        if (!offer.purchase() || done.contains(placeOf(wish.offer)))
            continue;
        done.insert(placeOf(wish.offer));
        const auto stored = m_environment.record<PurchaseFields>(offer.source.path.record);
        offer.condition = conditionOf(stored[&PurchaseFields::condition]);
        for (const StoredFormula& amount : stored[&PurchaseFields::gives].entries())
            std::get<PlannedPurchase>(offer.kind)
                .gives.emplace_back(resource({tables::currencies, RecordId(amount.key())}), add(amount, false));
    }
}

} // namespace steelyard

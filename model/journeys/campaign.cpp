#include "model/journeys/campaign.h"

#include "model/base/number_text.h"
#include "model/fights/engine/fight.h"
#include "model/fights/engine/run.h"

namespace steelyard {

QString Campaign::keyOf(const PlannedItem& planned) const {
    return m_plan[planned.record].path.text() + m_plan[planned.slot].path.text() +
           (planned.stock == none ? u'w' : u'p');
}

void Campaign::borrowStocks() {
    for (const RecordId& item : m_plan.stocks) {
        if (const std::optional<ResourceId> material = m_economy.findResource({tables::items, item}))
            m_stocks[item] = m_wallet[*material].left;
    }
}

void Campaign::returnStocks() {
    for (const RecordId& item : m_plan.stocks) {
        if (const std::optional<ResourceId> material = m_economy.findResource({tables::items, item}))
            m_wallet.pay(Flow::Supplies, {Charge{*material, m_wallet[*material].left - m_stocks[item]}});
    }
}

void Campaign::carryIn() {
    const FighterType& unused = m_fight->plan->fighterTypes.front();
    FighterType& player = m_plan.fighterTypes.front();
    for (std::size_t index = 0; index < player.items.size(); ++index) {
        PlannedItem& planned = player.items[index] = unused.items[index];
        if (const auto carried = m_carried.constFind(keyOf(planned)); !planned.isNew && carried != m_carried.cend()) {
            planned.fresh = carried->state;
            planned.start = carried->isGone ? ItemPlace::Gone : planned.start;
        }
    }
    borrowStocks();
    for (std::size_t stock = 0; stock < m_plan.stocks.size(); ++stock) {
        const std::size_t at = m_plan.firstStock + stock;
        if (!m_stocks.contains(m_plan.stocks[stock]))
            m_stocks.insert(m_plan.stocks[stock], unused.frame[at]);
        player.frame[at] = m_stocks[m_plan.stocks[stock]];
    }
    const std::size_t firstPity = m_plan.firstStock + m_plan.stocks.size();
    for (std::size_t pity = 0; pity < m_plan.pities.size(); ++pity)
        player.frame[firstPity + pity] = m_pities.value(m_plan.pities[pity]);
}

FightResult Campaign::play(const std::shared_ptr<const CampaignFight>& next) {
    if (std::exchange(m_fight, next) != next) {
        m_appraiser = nullptr;
        m_plan = *next->plan;
    }
    carryIn();
    Fight fight(m_plan);
    fight.appraiser = m_appraiser;
    SampledChance chance(m_builds.seed(), m_plan.fighters.size());
    chance.beginRun(((m_player + 1) << 32) + m_fights++);
    FightResult result(m_plan.outline());
    result.runs = 1;
    result.isExact = true;
    const FightOutcome outcome = playRun(fight, chance, m_builds.stop());
    fight.copyTallyTo(result.batches.emplace_back(m_plan));
    result.count(outcome, 1);
    m_appraiser = fight.appraiser;
    m_hasVaried = m_hasVaried || chance.hasVaried();

    const FighterType& player = m_plan.fighterTypes.front();
    for (std::size_t stock = 0; stock < m_plan.stocks.size(); ++stock)
        m_stocks[m_plan.stocks[stock]] = fight.frameOf(0)[m_plan.firstStock + stock];
    for (std::size_t pity = 0; pity < m_plan.pities.size(); ++pity)
        m_pities[m_plan.pities[pity]] = fight.frameOf(0)[m_plan.firstStock + m_plan.stocks.size() + pity];
    for (int index = 0; index < std::ssize(player.items); ++index) {
        const PlannedItem& planned = player.items[index];
        const ContainerState after = fight.containerOf(0, index);
        if (planned.isNew)
            continue;
        Carried carried{after, fight.itemOf(0, index).where == ItemPlace::Gone};
        if (planned.stock != none) {
            // It goes back into the bag. If it was used up, the next one is new.
            double& stock = m_stocks[m_plan.stocks[planned.stock]];
            stock += carried.isGone ? 0 : 1;
            const bool isUsedUp = carried.isGone && stock < player.frame[m_plan.firstStock + planned.stock];
            carried = {isUsedUp ? m_fight->plan->fighterTypes.front().items[index].fresh : after};
        }
        m_carried.insert(keyOf(planned), carried);
    }
    returnStocks();
    return result;
}

double Campaign::winChance() const {
    const FighterType& player = m_plan.fighterTypes.front();
    QStringList state{m_fight->key};
    for (const PlannedItem& planned : player.items) {
        for (const double number : {planned.fresh.durability.now, planned.fresh.ammo.now, planned.fresh.shield.now,
                                    planned.fresh.timeLeft, static_cast<double>(planned.start)})
            state << numberText(number);
    }
    for (std::size_t stock = 0; stock < m_plan.stocks.size() + m_plan.pities.size(); ++stock)
        state << numberText(player.frame[m_plan.firstStock + stock]);
    return m_builds.winChance(m_plan, state.join(u' '));
}

bool Campaign::store(const RecordId& item, double count) {
    if (!m_stocks.contains(item) || m_economy.findResource({tables::items, item}) ||
        std::ranges::count(m_builds.habits().supplies, item, &std::pair<RecordId, double>::first) == 0)
        return false;
    m_stocks[item] += count;
    return true;
}

void Campaign::repair(std::size_t item, Gauge& durability) {
    const Habits& habits = m_builds.habits();
    const double missing = durability.max - durability.now;
    if (const std::optional<ResourceId> kit = m_economy.findResource({tables::items, m_fight->repairItems[item]}))
        durability.restore(*habits.repairPerItem *
                           m_wallet.buy(Flow::Repairs, std::ceil(missing / *habits.repairPerItem - 1e-9), {*kit, 1}));
    else
        durability.restore(m_wallet.buy(
            Flow::Repairs, missing, {m_economy.currencyAt(habits.repairCurrency), m_fight->repairPrices[item]}, false));
}

void Campaign::recover(const Build& build) {
    const Habits& habits = m_builds.habits();
    const std::vector<PlannedItem>& items = m_fight->plan->fighterTypes.front().items;
    const auto eachCarried = [&](const std::function<void(std::size_t, Carried&)>& work) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (!items[index].isNew)
                work(index, m_carried[keyOf(items[index])]);
        }
    };
    const auto reload = [&](std::size_t index, Carried& carried) {
        if (const int stock = items[index].ammoStock; stock != none && !carried.isGone)
            m_stocks[m_plan.stocks[stock]] -= carried.state.loadFrom(m_stocks[m_plan.stocks[stock]]);
    };
    eachCarried([&](std::size_t index, Carried& carried) {
        Gauge& durability = carried.state.durability;
        if (habits.repairBelow && !carried.isGone && durability.now < *habits.repairBelow * durability.max)
            repair(index, durability);
    });
    borrowStocks();
    eachCarried(reload);
    for (const auto& supply : habits.supplies) {
        const RecordId& item = supply.first;
        const GearVerdict verdict = m_builds.judge(build, {item});
        const Charge price{m_economy.currencyAt(verdict.currency), verdict.price};
        eachCarried([&](std::size_t index, Carried& carried) {
            if (carried.isGone && m_plan[items[index].record].path.record == item &&
                m_wallet.buy(Flow::Supplies, 1, price) > 0)
                carried = {m_fight->brandNew[index]};
        });
        const std::optional<ResourceId> material = m_economy.findResource({tables::items, item});
        if (material ? contains(m_plan.stocks, item) : m_stocks.contains(item))
            m_stocks[item] += m_wallet.buy(Flow::Supplies, supply.second - m_stocks[item], price);
        else if (material)
            m_wallet.book({Flow::Gifts, static_cast<SourceId>(Flow::Supplies)}, *material,
                          m_wallet.buy(Flow::Supplies, supply.second - m_wallet[*material].left, price));
    }
    eachCarried(reload);
    returnStocks();
}

} // namespace steelyard

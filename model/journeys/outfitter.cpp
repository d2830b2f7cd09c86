#include "model/journeys/outfitter.h"

namespace steelyard {
namespace {

constexpr std::size_t mostKept = 20;
constexpr std::size_t mostVerdicts = 200;

} // namespace

void Outfitter::change(Build build) {
    m_build = std::move(build);
    ++m_version;
    m_verdicts.clear();
    m_wishes.reset();
}

const GearVerdict& Outfitter::verdictOn(const FoundItem& found) {
    const auto known = std::ranges::find(m_verdicts, found, &std::pair<FoundItem, GearVerdict>::first);
    if (known != m_verdicts.end())
        return known->second;
    if (m_verdicts.size() == mostVerdicts)
        m_verdicts.clear();
    return m_verdicts.emplace_back(found, m_builds.judge(m_build, found)).second;
}

void Outfitter::reachLevels(std::map<RecordId, double> levels) {
    Build build = m_build;
    build.levels = std::move(levels);
    change(m_builds.habits().perkPolicy == PerkPolicy::None ? build : m_builds.withPerks(build));
    for (const FoundItem& kept : std::exchange(m_kept, {}))
        find(kept, 1);
}

void Outfitter::equip(const FoundItem& found, const GearVerdict& verdict) {
    for (const auto& [member, slot, replaced] : m_build.gear) {
        if (member == verdict.member && slot == verdict.slot)
            sell(verdictOn(replaced), 1);
    }
    m_announce(verdict.name);
    change(m_build.wearing({verdict.member, verdict.slot, found}));
}

void Outfitter::find(const FoundItem& found, double count) {
    const GearVerdict verdict = verdictOn(found);
    const bool isForLater = m_builds.habits().seeksGear && verdict.isGear && verdict.slot.isEmpty() &&
                            m_kept.size() < mostKept && std::ranges::count(m_kept, found) == 0;
    if (isForLater)
        m_kept.push_back(found);
    else if (verdict.gain > 0)
        equip(found, verdict);
    sell(verdict, count - (isForLater || verdict.gain > 0 ? 1 : 0));
}

void Outfitter::sell(const GearVerdict& verdict, double count) {
    m_wallet.book(Flow::Sales, m_economy.currencyAt(verdict.currency), verdict.sale * count);
}

void Outfitter::own(const Path& record, double count) {
    if (m_builds.habits().character.isEmpty())
        return;
    Build build = m_build;
    (record.table == tables::upgrades ? build.upgrades : build.purchases)[record.record] = count;
    std::erase_if(build.purchases, [](const auto& it) { return it.second == 0; });
    change(std::move(build));
}

void Outfitter::addWares(const std::vector<Ware>& wares) {
    for (const Ware& ware : wares) {
        if (m_builds.habits().seeksGear && std::ranges::count(m_wares, ware) == 0) {
            m_wares.push_back(ware);
            m_wishes.reset();
        }
    }
}

void Outfitter::shop() {
    const auto isAffordable = [this](const Bill& price) { return m_wallet.covers(price); };
    while (!m_wishes || std::ranges::any_of(*m_wishes, isAffordable)) {
        m_wishes.emplace();
        std::optional<std::tuple<RecordId, GearVerdict, Bill>> best;
        for (const Ware& ware : m_wares) {
            const GearVerdict verdict = verdictOn({ware.item});
            if (verdict.gain <= 0)
                continue;
            Bill& price = m_wishes->emplace_back(ware.materials);
            price.push_back({ware.currency ? *ware.currency : m_economy.currencyAt(verdict.currency),
                             ware.price.value_or(verdict.price)});
            if (isAffordable(price) && (!best || verdict.gain > std::get<GearVerdict>(*best).gain))
                best = {ware.item, verdict, price};
        }
        if (!best)
            return;
        const auto& [item, verdict, price] = *best;
        m_wallet.pay(Flow::Shop, price);
        m_bought.push_back(item);
        equip({item}, verdict);
    }
}

Ticks Outfitter::timeToNext() const {
    Ticks soonest = never;
    for (std::size_t wish = 0; m_wishes && wish < m_wishes->size(); ++wish)
        soonest = std::min(soonest, m_wallet.timeToCover((*m_wishes)[wish]));
    return soonest;
}

} // namespace steelyard

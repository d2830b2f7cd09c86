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
    m_cheapestWish = -HUGE_VAL;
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
            m_purse.book(Flow::Sales, m_builds.habits().sellShare * verdictOn(replaced).price);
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
    m_purse.book(Flow::Sales,
                 m_builds.habits().sellShare * verdict.price * (count - (isForLater || verdict.gain > 0 ? 1 : 0)));
}

void Outfitter::addWares(const std::vector<Ware>& wares) {
    for (const Ware& ware : wares) {
        if (m_builds.habits().seeksGear && std::ranges::count(m_wares, ware) == 0) {
            m_wares.push_back(ware);
            m_cheapestWish = -HUGE_VAL;
        }
    }
}

void Outfitter::shop() {
    while (m_purse.money() >= m_cheapestWish) {
        m_cheapestWish = HUGE_VAL;
        std::optional<std::pair<FoundItem, GearVerdict>> best;
        for (const auto& [item, price] : m_wares) {
            GearVerdict verdict = verdictOn({item});
            verdict.price = price.value_or(verdict.price);
            if (verdict.gain <= 0)
                continue;
            m_cheapestWish = std::min(m_cheapestWish, verdict.price);
            if (verdict.price <= m_purse.money() && (!best || verdict.gain > best->second.gain))
                best = {{item}, verdict};
        }
        if (!best)
            return;
        m_purse.book(Flow::Shop, best->second.price);
        equip(best->first, best->second);
    }
}

} // namespace steelyard

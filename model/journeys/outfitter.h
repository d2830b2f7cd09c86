#pragma once

#include "model/journeys/builds.h"
#include "model/journeys/ledger.h"

namespace steelyard {

/// Keeps one player's build: its perks, what it does with loot, and what it buys.
class Outfitter {
public:
    /// `announce` is told the name of each item that is equipped.
    Outfitter(Builds& builds, Purse& purse, std::function<void(const QString&)> announce)
        : m_builds(builds), m_purse(purse), m_announce(std::move(announce)) {
        for (const RecordId& item : builds.habits().shop)
            m_wares.push_back({item});
    }

    const Build& build() const { return m_build; }
    /// Grows whenever the build changes.
    std::int64_t version() const { return m_version; }

    /// Takes perks, and tries what was kept because it could not be used yet.
    void reachLevels(std::map<RecordId, double> levels);
    /// Equips it, keeps it for later, or sells it.
    void find(const FoundItem& found, double count);
    void addWares(const std::vector<Ware>& wares);
    /// Buys the affordable item that adds most power, again and again.
    void shop();
    /// Whether more money would buy something better.
    bool isSaving() const { return m_cheapestWish < HUGE_VAL; }

private:
    const GearVerdict& verdictOn(const FoundItem& found);
    void equip(const FoundItem& found, const GearVerdict& verdict);
    void change(Build build);

    Builds& m_builds;
    Purse& m_purse;
    std::function<void(const QString&)> m_announce;
    Build m_build;
    std::int64_t m_version = 0;
    std::vector<Ware> m_wares;
    std::vector<FoundItem> m_kept;
    std::vector<std::pair<FoundItem, GearVerdict>> m_verdicts; ///< For the build as it is.
    double m_cheapestWish = -HUGE_VAL;                         ///< Below all money while the shop has not been seen.
};

} // namespace steelyard

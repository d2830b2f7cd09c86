#pragma once

#include "model/journeys/builds.h"
#include "model/journeys/wallet.h"

namespace steelyard {

/// Keeps one player's build: its perks, what it does with loot, and what it buys.
class Outfitter {
public:
    /// `announce` is told the name of each item that is equipped.
    Outfitter(Builds& builds, const EconomyPlan& economy, Wallet& wallet, std::function<void(const QString&)> announce)
        : m_builds(builds), m_economy(economy), m_wallet(wallet), m_announce(std::move(announce)) {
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
    /// So many of a purchase, or a level of an upgrade.
    void own(const Path& record, double count);
    void addWares(const std::vector<Ware>& wares);
    /// Buys the affordable item that adds most power, again and again.
    void shop();
    /// Whether more money would buy something better.
    bool isSaving() const { return !m_wishes || !m_wishes->empty(); }
    /// Until the incomes alone pay for something better.
    Ticks timeToNext() const;
    const std::vector<RecordId>& waresBought() const { return m_bought; }

private:
    const GearVerdict& verdictOn(const FoundItem& found);
    void equip(const FoundItem& found, const GearVerdict& verdict);
    void sell(const GearVerdict& verdict, double count);
    void change(Build build);

    Builds& m_builds;
    const EconomyPlan& m_economy;
    Wallet& m_wallet;
    std::function<void(const QString&)> m_announce;
    Build m_build;
    std::int64_t m_version = 0;
    std::vector<Ware> m_wares;
    std::vector<FoundItem> m_kept;
    std::vector<std::pair<FoundItem, GearVerdict>> m_verdicts; ///< For the build as it is.
    std::optional<std::vector<Bill>> m_wishes; ///< The prices of the wares that add power, once the shop has been seen.
    std::vector<RecordId> m_bought;
};

} // namespace steelyard

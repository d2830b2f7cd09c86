#pragma once

#include "model/journeys/builds.h"
#include "model/journeys/wallet.h"

namespace steelyard {

class Appraiser;

/// Fights that are played one by one, each with the wear, ammo and stock that the last one left to the player.
class Campaign {
public:
    Campaign(Builds& builds, const EconomyPlan& economy, Wallet& wallet, std::int64_t player)
        : m_builds(builds), m_economy(economy), m_wallet(wallet), m_player(player) {}

    /// The result of one run. Throws Failure, and Cancelled.
    FightResult play(const std::shared_ptr<const CampaignFight>& next);
    /// Repairs, buys supplies and reloads, as far as the money goes, for the fight that was last played.
    void recover(const Build& build);
    /// False unless it is one of the journey's supplies.
    bool store(const RecordId& item, double count);
    /// Of the fight that was last played, as the player began it.
    double winChance() const;
    bool hasVaried() const { return m_hasVaried; }

private:
    struct Carried {
        ContainerState state;
        bool isGone = false;
    };

    QString keyOf(const PlannedItem& planned) const;
    void carryIn();
    // An item that is both a material and a fight's stock lives in the wallet, and is only lent to the fight.
    void borrowStocks();
    void returnStocks();
    void repair(std::size_t item, Gauge& durability);

    Builds& m_builds;
    const EconomyPlan& m_economy;
    Wallet& m_wallet;
    std::int64_t m_player;
    std::int64_t m_fights = 0;
    bool m_hasVaried = false;
    std::shared_ptr<const CampaignFight> m_fight;
    FightPlan m_plan;                       ///< That fight's, with the player as it is now.
    std::shared_ptr<Appraiser> m_appraiser; ///< For that plan, so that each fight need not try every action anew.
    QHash<QString, Carried> m_carried;
    QHash<RecordId, double> m_stocks;
    QHash<RecordId, double> m_pities; ///< How the guarantees of each loot table stand.
};

} // namespace steelyard

#include "model/fights/engine/targets.h"

#include "model/fights/engine/health.h"

#include <numeric>

namespace steelyard {
namespace {

/// The standing enemies or allies of one fighter. The allies are one stretch of those who stand, and the enemies are
/// the rest.
class Candidates {
public:
    Candidates(const Fight& fight, int chooser, bool areEnemies)
        : m_standing(fight.state().standing),
          m_areEnemies(areEnemies),
          m_firstAlly(std::accumulate(fight.state().standingBySide.begin(),
                                      fight.state().standingBySide.begin() + fight.sideOf(chooser), 0)),
          m_allies(fight.state().standingBySide[fight.sideOf(chooser)]) {}

    int size() const { return m_areEnemies ? static_cast<int>(m_standing.size()) - m_allies : m_allies; }
    int operator[](int index) const {
        if (!m_areEnemies)
            return m_standing[m_firstAlly + index];
        return m_standing[index < m_firstAlly ? index : index + m_allies];
    }

private:
    const std::vector<int>& m_standing;
    bool m_areEnemies;
    int m_firstAlly;
    int m_allies;
};

bool someEnemyTaunts(const Fight& fight, const Candidates& enemies) {
    for (int index = 0; fight.state().taunters > 0 && index < enemies.size(); ++index) {
        if (fight.stateOf(enemies[index]).taunts > 0)
            return true;
    }
    return false;
}

int anyOf(Fight& fight, int chooser, int count) {
    return count == 1 ? 0 : static_cast<int>(fight.chanceOf(chooser).dice(rolls::target, 1, count)) - 1;
}

int bestOf(Fight& fight, int chooser, Targeting targeting, std::span<const int> fighters) {
    switch (targeting) {
    case Targeting::Self:
    case Targeting::FirstEnemy:
        return fighters.front();
    case Targeting::LastEnemy:
        return fighters.back();
    case Targeting::RandomEnemy:
        return fighters[anyOf(fight, chooser, static_cast<int>(fighters.size()))];
    case Targeting::WeakestEnemy:
        return std::ranges::min(fighters, {}, [&fight](int fighter) { return health(fight, fighter); });
    case Targeting::StrongestEnemy:
        return std::ranges::min(fighters, {}, [&fight](int fighter) { return -health(fight, fighter); });
    case Targeting::WeakestAlly:
    case Targeting::OtherAlly:
        break;
    }
    return std::ranges::min(fighters, {}, [&fight](int fighter) { return healthShare(fight, fighter); });
}

} // namespace

int foeOf(const Fight& fight, int fighter) {
    if (const int target = fight.stateOf(fighter).target; target != none && fight.isStanding(target))
        return target;
    if (const Candidates enemies(fight, fighter, true); enemies.size() > 0)
        return enemies[0];
    int foe = fight.fighterCount() - 1;
    while (!fight.areEnemies(fighter, foe))
        --foe;
    return foe;
}

int pickFighterWhere(Fight& fight, int chooser, Targeting targeting, const std::function<bool(int)>& accepts) {
    if (targeting == Targeting::Self)
        return !accepts || accepts(chooser) ? chooser : none;
    const Candidates candidates(fight, chooser, aimsAtEnemy(targeting));
    const bool isTaunted = aimsAtEnemy(targeting) && someEnemyTaunts(fight, candidates);
    int count = 0;
    for (int index = 0; index < candidates.size(); ++index) {
        const int fighter = candidates[index];
        if ((isTaunted && fight.stateOf(fighter).taunts == 0) ||
            (targeting == Targeting::OtherAlly && fighter == chooser) || (accepts && !accepts(fighter)))
            continue;
        if (targeting == Targeting::FirstEnemy)
            return fighter;
        fight.spareFighters[count++] = fighter;
    }
    return count == 0 ? none : bestOf(fight, chooser, targeting, std::span(fight.spareFighters).first(count));
}

int pickFighter(Fight& fight, int chooser, Targeting targeting) {
    // These three go by position, so a large fight need not look at everyone.
    const Candidates enemies(fight, chooser, true);
    if (aimsAtEnemy(targeting) && enemies.size() > 0 && !someEnemyTaunts(fight, enemies)) {
        if (targeting == Targeting::FirstEnemy)
            return enemies[0];
        if (targeting == Targeting::LastEnemy)
            return enemies[enemies.size() - 1];
        if (targeting == Targeting::RandomEnemy)
            return enemies[anyOf(fight, chooser, enemies.size())];
    }
    return pickFighterWhere(fight, chooser, targeting, {});
}

} // namespace steelyard

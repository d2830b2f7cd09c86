#include "model/fights/engine/targets.h"

#include "model/fights/engine/health.h"
#include "model/fights/engine/rules.h"

namespace steelyard {
namespace {

/// The standing enemies or allies of one fighter. The allies are one stretch of those who stand, and the enemies are
/// the rest.
class Candidates {
public:
    Candidates(const Fight& fight, int chooser, bool areEnemies)
        : m_standing(fight.state().standing),
          m_areEnemies(areEnemies),
          m_allies(fight.state().sides[fight.sideOf(chooser)].standing) {
        for (int side = 0; side < fight.sideOf(chooser); ++side)
            m_firstAlly += fight.state().sides[side].standing;
    }

    int size() const { return m_areEnemies ? static_cast<int>(m_standing.size()) - m_allies : m_allies; }
    int operator[](int index) const {
        if (!m_areEnemies)
            return m_standing[m_firstAlly + index];
        return m_standing[index < m_firstAlly ? index : index + m_allies];
    }

private:
    const std::vector<int>& m_standing;
    bool m_areEnemies;
    int m_firstAlly = 0;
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
    const auto roll = [count](auto& luck) { return static_cast<int>(luck.dice(rolls::target, 1, count)); };
    return count == 1 ? 0 : fight.chanceOf(chooser).inlined(roll) - 1;
}

int drawOne(Fight& fight, int chooser, std::span<const int> fighters) {
    if (fight.typeOf(chooser).threat && fighters.size() > 1) {
        std::vector<double>& weights = fight.spareNumbers;
        weights.clear();
        for (const int fighter : fighters)
            weights.push_back(std::max(0.0, evaluate(fight, *fight.typeOf(fighter).threat, fighter)));
        if (const int drawn = pickByWeight(fight, chooser, rolls::target, weights); drawn != none)
            return fighters[drawn];
    }
    return fighters[anyOf(fight, chooser, static_cast<int>(fighters.size()))];
}

int bestOf(Fight& fight, int chooser, Targeting targeting, std::span<const int> fighters) {
    switch (targeting) {
    case Targeting::Self:
    case Targeting::FirstEnemy:
    case Targeting::BestEnemy:
    case Targeting::BestAlly:
    case Targeting::FallenAlly:
    case Targeting::Suited:
    case Targeting::SuitedAtRandom:
        return fighters.front();
    case Targeting::LastEnemy:
        return fighters.back();
    case Targeting::RandomEnemy:
    case Targeting::RandomAlly:
        return drawOne(fight, chooser, fighters);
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

bool isFallenMember(const Fight& fight, int fighter) {
    return fight.stateOf(fighter).presence == Presence::Fallen && !fight.plan().fighters[fighter].isSummoned;
}

std::span<const int> possibleTargets(Fight& fight, int chooser, Targeting targeting,
                                     const std::function<bool(int)>& accepts) {
    std::size_t count = 0;
    const auto offer = [&](int fighter) {
        if (!accepts || accepts(fighter))
            fight.spareFighters[count++] = fighter;
    };
    if (targeting == Targeting::Self) {
        offer(chooser);
    } else if (targeting == Targeting::FallenAlly) {
        const PlannedSide& side = fight.plan().sides[fight.sideOf(chooser)];
        for (int fighter = side.first; fighter < side.end; ++fighter) {
            if (isFallenMember(fight, fighter))
                offer(fighter);
        }
    } else {
        const Candidates candidates(fight, chooser, aimsAtEnemy(targeting));
        const bool isTaunted = aimsAtEnemy(targeting) && someEnemyTaunts(fight, candidates);
        for (int index = 0; index < candidates.size() && (count == 0 || targeting != Targeting::FirstEnemy); ++index) {
            const int fighter = candidates[index];
            if ((!isTaunted || fight.stateOf(fighter).taunts > 0) &&
                (targeting != Targeting::OtherAlly || fighter != chooser))
                offer(fighter);
        }
    }
    return std::span(fight.spareFighters).first(count);
}

int pickFighterWhere(Fight& fight, int chooser, Targeting targeting, const std::function<bool(int)>& accepts) {
    const std::span<const int> fighters = possibleTargets(fight, chooser, targeting, accepts);
    return fighters.empty() ? none : bestOf(fight, chooser, targeting, fighters);
}

bool isStillTarget(const Fight& fight, int chooser, Targeting targeting, int target) {
    if (targeting == Targeting::FallenAlly)
        return isFallenMember(fight, target);
    return fight.isStanding(target) && (!aimsAtEnemy(targeting) || fight.stateOf(target).taunts > 0 ||
                                        !someEnemyTaunts(fight, {fight, chooser, true}));
}

int pickFighter(Fight& fight, int chooser, Targeting targeting) {
    // These three go by position, so a large fight need not look at everyone.
    const Candidates enemies(fight, chooser, true);
    if (aimsAtEnemy(targeting) && enemies.size() > 0 && !someEnemyTaunts(fight, enemies)) {
        if (targeting == Targeting::FirstEnemy)
            return enemies[0];
        if (targeting == Targeting::LastEnemy)
            return enemies[enemies.size() - 1];
        if (targeting == Targeting::RandomEnemy && !fight.typeOf(chooser).threat)
            return enemies[anyOf(fight, chooser, enemies.size())];
    }
    return pickFighterWhere(fight, chooser, targeting, {});
}

} // namespace steelyard

#include "model/fights/engine/targets.h"

#include "model/fights/engine/health.h"
#include "model/fights/engine/presence.h"
#include "model/fights/engine/rules.h"

namespace steelyard {
namespace {

/// One of a fighter's standing enemies in a crowded fight. Its allies are one stretch of those who stand, and the
/// enemies are the rest.
template <typename F>
Whole<F> standingEnemy(const F& fight, Who<F> chooser, const Whole<F>& index) {
    Var<F, int> firstAlly = 0;
    for (int side = 0; side < fight.sideOf(chooser); ++side)
        firstAlly += fight.sideState(side).standing;
    return fight.standing()[either(index < firstAlly, index, index + fight.sideState(fight.sideOf(chooser)).standing)];
}

template <typename F>
Flag<F> someEnemyTaunts(const F& fight, Who<F> chooser) {
    Var<F, bool> taunts = false;
    when(fight.state().taunters > 0 && fight.plan().hasTaunts, [&] {
        forEachFighter(fight, enemiesOf(fight, chooser), [&](Who<F> enemy) {
            taunts = taunts || (fight.isStanding(enemy) && fight.stateOf(enemy).taunts > 0);
        });
    });
    return taunts;
}

/// Of those who may be picked. For the first enemy, that is only the first.
template <typename F, typename Visit>
void forEachTarget(F& fight, Who<F> chooser, Targeting targeting, const Accepts<F>& accepts, const Visit& visit) {
    Var<F, bool> looksOn = true;
    const auto offer = [&](Who<F> fighter) {
        when(accepts ? accepts(fighter) : true, [&] {
            visit(fighter);
            looksOn = targeting != Targeting::FirstEnemy;
        });
    };
    if (targeting == Targeting::Self) {
        offer(chooser);
    } else if (aimsAtEnemy(targeting)) {
        const Flag<F> isTaunted = someEnemyTaunts(fight, chooser);
        fight.forEachWhile(
            enemiesOf(fight, chooser), [&] { return Flag<F>(looksOn); },
            [&](Who<F> enemy) {
                when(fight.isStanding(enemy) && (!isTaunted || fight.stateOf(enemy).taunts > 0), [&] { offer(enemy); });
            });
    } else {
        forEachFighter(fight, alliesOf(fight, chooser), [&](Who<F> ally) {
            const Flag<F> fits =
                targeting == Targeting::FallenAlly ? isFallenMember(fight, ally) : fight.isStanding(ally);
            when(fits && (ally != chooser || targeting != Targeting::OtherAlly), [&] { offer(ally); });
        });
    }
}

template <typename F>
Whole<F> anyPlace(F& fight, Who<F> chooser, const Whole<F>& count) {
    return chosenBy(count == 1, 0, [&] { return fight.anyBelow(chooser, rolls::target, count); });
}

template <typename F>
Whole<F> drawOne(F& fight, Who<F> chooser, Targeting targeting, const Accepts<F>& accepts) {
    ShortList<F, int> fighters;
    fighters.makeRoom(fight.fighterCount());
    Var<F, int> drawn = none;
    forEachTarget(fight, chooser, targeting, accepts, [&](Who<F> fighter) {
        fighters.add(fighter);
        drawn = fighter;
    });
    when(fighters.size() > 1, [&] {
        Var<F, int> place = none;
        if (fight.typeOf(chooser).threat) {
            ShortList<F, double> weights;
            weights.makeRoom(fight.fighterCount());
            const auto isOnSide = [&](int it) { return alliesOf(fight, chooser)(it) != aimsAtEnemy(targeting); };
            countUp<F>(0, fighters.size(), [&](const Whole<F>& index) {
                weights.add(askOf(fight, fighters[index], isOnSide, [&](Who<F> it) {
                    return greater(0.0, evaluate(fight, *fight.typeOf(it).threat, it));
                }));
            });
            place = pickByWeight(fight, chooser, rolls::target, weights);
        }
        when(place == none, [&] { place = anyPlace(fight, chooser, fighters.size()); });
        drawn = fighters[place];
    });
    return drawn;
}

/// The lowest is picked, and of equals the first.
template <typename F>
Number<F> rankOf(const F& fight, Who<F> fighter, Targeting targeting) {
    switch (targeting) {
    case Targeting::LastEnemy:
        return -convert<double>(fighter);
    case Targeting::WeakestEnemy:
        return health(fight, fighter);
    case Targeting::StrongestEnemy:
        return -health(fight, fighter);
    case Targeting::WeakestAlly:
    case Targeting::OtherAlly:
        return healthShare(fight, fighter);
    case Targeting::Self:
    case Targeting::FirstEnemy:
    case Targeting::RandomEnemy:
    case Targeting::RandomAlly:
    case Targeting::BestEnemy:
    case Targeting::BestAlly:
    case Targeting::FallenAlly:
    case Targeting::Suited:
    case Targeting::SuitedAtRandom:
        break;
    }
    return 0;
}

template <typename F>
Whole<F> pickByLooking(F& fight, Who<F> chooser, Targeting targeting, const Accepts<F>& accepts) {
    if (aimsAtRandom(targeting))
        return drawOne(fight, chooser, targeting, accepts);
    Var<F, int> picked = none;
    Var<F, double> lowest = 0;
    forEachTarget(fight, chooser, targeting, accepts, [&](Who<F> fighter) {
        const Number<F> rank = rankOf(fight, fighter, targeting);
        when(picked == none || rank < lowest, [&] {
            picked = fighter;
            lowest = rank;
        });
    });
    return picked;
}

} // namespace

template <typename F>
Whole<F> foeOf(const F& fight, Who<F> fighter) {
    const auto isEnemy = enemiesOf(fight, fighter);
    const Whole<F> target = fight.stateOf(fighter).target;
    const auto stands = [&] { return askOf(fight, target, isEnemy, [&](Who<F> it) { return fight.isStanding(it); }); };
    return chosenBy(allOf(target != none, stands), target, [&] {
        int last = fight.fighterCount() - 1;
        while (!isEnemy(last))
            --last;
        Var<F, int> foe = last;
        Var<F, bool> looksOn = true;
        fight.forEachWhile(
            isEnemy, [&] { return Flag<F>(looksOn); },
            [&](Who<F> enemy) {
                when(fight.isStanding(enemy), [&] {
                    foe = enemy;
                    looksOn = false;
                });
            });
        return Whole<F>(foe);
    });
}

template <typename F>
void listTargets(F& fight, Who<F> chooser, Targeting targeting, const Accepts<F>& accepts, ShortList<F, int>& targets) {
    forEachTarget(fight, chooser, targeting, accepts, [&](Who<F> fighter) { targets.add(fighter); });
}

template <typename F>
Flag<F> isStillTarget(const F& fight, Who<F> chooser, Targeting targeting, Who<F> target) {
    if (targeting == Targeting::FallenAlly)
        return isFallenMember(fight, target);
    return allOf(fight.isStanding(target), [&] {
        return aimsAtEnemy(targeting) ? !someEnemyTaunts(fight, chooser) || fight.stateOf(target).taunts > 0 : true;
    });
}

template <typename F>
Whole<F> pickFighter(F& fight, Who<F> chooser, Targeting targeting, const Accepts<F>& accepts) {
    const auto byLooking = [&] { return pickByLooking(fight, chooser, targeting, accepts); };
    // These three go by position, so a large fight need not look at everyone.
    const bool isEven = targeting == Targeting::RandomEnemy && !fight.typeOf(chooser).threat;
    if (!fight.plan().isCrowded() || accepts ||
        (!isEven && targeting != Targeting::FirstEnemy && targeting != Targeting::LastEnemy))
        return byLooking();
    const Whole<F> count = standingInAll(fight) - fight.sideState(fight.sideOf(chooser)).standing;
    const auto byPosition = [&] {
        if (isEven)
            return standingEnemy(fight, chooser, anyPlace(fight, chooser, count));
        return standingEnemy(fight, chooser, targeting == Targeting::FirstEnemy ? 0 : count - 1);
    };
    return chosenBy(count == 0, none, [&] { return chosenBy(someEnemyTaunts(fight, chooser), byLooking, byPosition); });
}

FOR_BOTH_FIGHTS(foeOf);
FOR_BOTH_FIGHTS(listTargets);
FOR_BOTH_FIGHTS(isStillTarget);
FOR_BOTH_FIGHTS(pickFighter);

} // namespace steelyard

#include "model/fights/solve/static_fight.h"

#include "model/fights/engine/items.h"
#include "model/fights/plan/damage_rules.h"

namespace steelyard {
namespace {

bool onlyStrikes(const FighterType& type) {
    return type.isUnguarded && !type.hasShields && type.statuses.empty() && !type.actions.empty() &&
           type.actions.front().bareAttack && type.actions.front().endsTurn &&
           type.actions.front().targeting == Targeting::FirstEnemy &&
           std::ranges::all_of(type.triggers, &std::vector<PlannedTrigger>::empty);
}

bool hasMoreThanTurns(const FightPlan& plan) {
    return plan.endStep != std::ssize(plan.fighters) || plan.hasReserves || !plan.surprises.empty() ||
           !plan.questions.empty() || std::ranges::any_of(plan.fighters, &Fighter::isSummoned);
}

} // namespace

std::optional<StaticFight> StaticFight::compile(const FightPlan& plan, const Fight& fresh) {
    const auto mostSteps = plan.timeLimit / oneBeat * std::ssize(plan.fighters) * 2;
    if (plan.clock != Clock::Turns || plan.order != TurnOrder::Listed || mostSteps > maxFightSteps ||
        hasMoreThanTurns(plan) || fresh.rollsSetUp() || std::ranges::count(plan.unfailing, true) > 0 ||
        !std::ranges::all_of(plan.fighterTypes, onlyStrikes))
        return std::nullopt;
    StaticFight fight(plan);
    for (int index = 0; index < std::ssize(plan.fighters); ++index) {
        const Fighter& fighter = plan.fighters[index];
        const FighterType& type = plan.fighterTypes[fighter.type];
        const PlannedAction& attack = type.actions.front();
        const double* frame = fresh.frameOf(index);
        const int pool = type.vitalPools.front();
        Striker& striker = fight.m_strikers.emplace_back(
            Striker{fighter.side, fighter.group, attack.credit, frame[inFighter::pool(pool)],
                    frame[inFighter::poolMax(pool)], std::vector<const OutcomeTable*>(plan.fighterTypes.size())});
        if (striker.start <= 0 || fresh.state().fighters[index].timer != never ||
            !holdsWeapon(fresh, index, attack.weapons.front()))
            return std::nullopt;
        striker.isLastOfSide = index + 1 == plan.sides[fighter.side].end;
        std::optional<std::size_t> stream;
        for (const Fighter& enemy : plan.fighters) {
            if (enemy.side == fighter.side)
                continue;
            const OutcomeTable* table = striker.tables[enemy.type] = plan.blowsOf(attack, enemy.type);
            if (!table)
                return std::nullopt;
            // Each fighter keeps one stream, so its tables must all draw from that.
            const std::size_t own = table->rolls() ? RunLuck::streamNumber(index, table->kind()) : 0;
            if (table->rolls() && std::exchange(stream, own).value_or(own) != own)
                return std::nullopt;
        }
        striker.stream = stream.value_or(0);
    }
    return fight;
}

bool StaticFight::aim(Striker& striker) {
    const auto enemy = std::ranges::find_if(
        m_strikers, [&striker](const Striker& it) { return it.side != striker.side && it.health > 0; });
    if (enemy == m_strikers.end())
        return false;
    striker.target = &*enemy;
    striker.table = striker.tables[m_plan->fighters[enemy - m_strikers.begin()].type];
    return true;
}

FightOutcome StaticFight::play(const RunLuck& luck, Tally& tally) {
    for (Striker& striker : m_strikers) {
        striker.health = striker.start;
        striker.hitsTaken = 0;
        striker.luck = luck.stream(striker.stream);
        striker.tally = &tally.groups[striker.group];
    }
    for (Striker& striker : m_strikers)
        aim(striker);
    const std::int64_t rounds = m_plan->timeLimit / oneBeat;
    m_steps = 0;
    for (std::int64_t round = 1; round <= rounds; ++round) {
        for (Striker& striker : m_strikers) {
            if (!striker.target)
                continue;

            Striker& victim = *striker.target;
            const OutcomeTable& blows = *striker.table;
            const BareBlow blow = BareBlow::of(blows, blows.rolls() ? blows.pick(striker.luck.next()) : 0);
            m_steps += 2;
            blow.land(*striker.tally, striker.credit, {*victim.tally, victim.hitsTaken, victim.health, victim.full});
            if (victim.health > 0)
                continue;
            ++striker.tally->kills;
            striker.tally->hitsToKill += victim.hitsTaken;
            victim.tallyTurns(&victim < &striker ? round : round - 1);
            victim.target = nullptr;
            if (!aim(striker))
                return conclude(&striker, round, tally);
            for (Striker& other : m_strikers) {
                if (other.target == &victim)
                    aim(other);
            }
        }
    }
    return conclude(nullptr, rounds, tally);
}

/// `last` struck the last blow. It is null if time ran out.
FightOutcome StaticFight::conclude(const Striker* last, std::int64_t rounds, Tally& tally) {
    bool isUnhurt = true;
    bool hasCasualty = false;
    for (const Striker& striker : m_strikers) {
        isUnhurt &= striker.health >= striker.full;
        hasCasualty |= !striker.target;
        if (striker.target) {
            striker.tally->healthLeft += striker.health / striker.full;
            ++striker.tally->survivors;
            striker.tallyTurns(!last || &striker <= last ? rounds : rounds - 1);
        }
        if (striker.isLastOfSide) {
            tally.sides[striker.side].unhurt += static_cast<double>(std::exchange(isUnhurt, true));
            tally.sides[striker.side].casualties += static_cast<double>(std::exchange(hasCasualty, false));
        }
    }
    ++tally.runs;
    tally.duration += static_cast<double>(rounds);
    return {last ? FightEnding::Victory : FightEnding::TimeLimit, last ? std::optional(last->side) : std::nullopt,
            rounds * oneBeat};
}

} // namespace steelyard

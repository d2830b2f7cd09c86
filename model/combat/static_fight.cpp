#include "model/combat/static_fight.h"

#include "model/combat/damage_rules.h"

namespace steelyard {
namespace {

bool onlyStrikes(const Make& make) {
    return make.isUnguarded && !make.hasShields && make.statuses.empty() && !make.actions.empty() &&
           make.actions.front().isBare && make.actions.front().endsTurn &&
           make.actions.front().targeting == Targeting::FirstEnemy &&
           std::ranges::all_of(make.triggers, &std::vector<PlannedTrigger>::empty);
}

} // namespace

std::optional<StaticFight> StaticFight::compile(const FightPlan& plan, const Fight& fresh) {
    const auto mostSteps = plan.timeLimit / oneBeat * std::ssize(plan.fighters) * 2;
    if (plan.clock != Clock::Turns || plan.order != TurnOrder::Listed || mostSteps > maxFightSteps ||
        std::ranges::count(plan.unfailing, true) > 0 || !std::ranges::all_of(plan.makes, onlyStrikes))
        return std::nullopt;
    StaticFight fight(plan);
    for (int index = 0; index < std::ssize(plan.fighters); ++index) {
        const Fighter& fighter = plan.fighters[index];
        const Make& make = plan.makes[fighter.make];
        const PlannedAction& attack = make.actions.front();
        const double* frame = fresh.frameOf(index);
        const int pool = make.vitalPools.front();
        Seat& seat = fight.m_seats.emplace_back(
            Seat{fighter.side, fighter.group, static_cast<std::size_t>(attack.credit), frame[inFighter::pool(pool)],
                 frame[inFighter::poolMax(pool)], std::vector<const OutcomeTable*>(plan.makes.size())});
        if (seat.start <= 0 || fresh.state().fighters[index].timer != never ||
            !fresh.holdsWeapon(index, attack.weapons.front()))
            return std::nullopt;
        std::optional<std::size_t> stream;
        for (const Fighter& enemy : plan.fighters) {
            if (enemy.side == fighter.side)
                continue;
            const OutcomeTable* table = seat.tables[enemy.make] = plan.blowsOf(attack, enemy.make);
            if (!table)
                return std::nullopt;
            // Each fighter keeps one stream, so its tables must all draw from that.
            const std::size_t own = table->rolls() ? RunLuck::streamNumber(index, table->kind()) : 0;
            if (table->rolls() && std::exchange(stream, own).value_or(own) != own)
                return std::nullopt;
        }
        seat.stream = stream.value_or(0);
    }
    return fight;
}

bool StaticFight::aim(Seat& seat) {
    const auto enemy =
        std::ranges::find_if(m_seats, [&seat](const Seat& it) { return it.side != seat.side && it.health > 0; });
    if (enemy == m_seats.end())
        return false;
    seat.target = &*enemy;
    seat.table = seat.tables[m_plan->fighters[enemy - m_seats.begin()].make];
    return true;
}

FightOutcome StaticFight::play(const RunLuck& luck, Tally& tally) {
    for (Seat& seat : m_seats) {
        seat.health = seat.start;
        seat.hitsTaken = 0;
        seat.luck = luck.stream(seat.stream);
        seat.tally = &tally.groups[seat.group];
    }
    for (Seat& seat : m_seats)
        aim(seat);
    const std::int64_t rounds = m_plan->timeLimit / oneBeat;
    m_steps = 0;
    for (std::int64_t round = 1; round <= rounds; ++round) {
        for (Seat& seat : m_seats) {
            if (!seat.target)
                continue;
            // A miss adds zeros, which costs less than a branch that cannot be foreseen.
            Seat& victim = *seat.target;
            const OutcomeTable& blows = *seat.table;
            const BareBlow blow = BareBlow::of(blows, blows.rolls() ? blows.pick(seat.luck.next()) : 0);
            m_steps += 2;
            victim.tally->taken += blow.damage;
            seat.tally->dealt += blow.damage;
            seat.tally->damageBy[seat.credit] += blow.damage;
            victim.hitsTaken += blow.hits;
            victim.health = afterDamage(victim.health, blow.damage, victim.full);
            if (victim.health > 0)
                continue;
            ++seat.tally->kills;
            seat.tally->hitsToKill += victim.hitsTaken;
            victim.tally->timeStanding += static_cast<double>(&victim < &seat ? round : round - 1);
            victim.target = nullptr;
            if (!aim(seat))
                return conclude(&seat, round, tally);
            for (Seat& other : m_seats) {
                if (other.target == &victim)
                    aim(other);
            }
        }
    }
    return conclude(nullptr, rounds, tally);
}

/// `last` struck the last blow. It is null if time ran out.
FightOutcome StaticFight::conclude(const Seat* last, std::int64_t rounds, Tally& tally) {
    for (const Seat& seat : m_seats) {
        if (!seat.target)
            continue;
        seat.tally->healthLeft += seat.health / seat.full;
        ++seat.tally->survivors;
        seat.tally->timeStanding += static_cast<double>(!last || &seat <= last ? rounds : rounds - 1);
    }
    ++tally.runs;
    tally.duration += static_cast<double>(rounds);
    return {last ? FightEnding::Victory : FightEnding::TimeLimit, last ? std::optional(last->side) : std::nullopt,
            rounds * oneBeat};
}

} // namespace steelyard

#include "model/fights/engine/appraiser.h"

#include "model/fights/engine/decisions.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/presence.h"
#include "model/fights/engine/targets.h"

namespace steelyard {
namespace {

/// What a fighter is worth besides its health, for as long as it stands.
constexpr double standingWorth = 0.5;
constexpr double lastStandWorth = 1;
constexpr double leastKept = 0.1;
constexpr int mostBystandersOfSide = 8;

/// The lower an ally's health, the more each point of it matters.
double comfortOf(double share) {
    return 1 - (1 - share) * (1 - share);
}

} // namespace

/// One action on one target.
class Appraiser::Appraisal {
public:
    Appraisal(Appraiser& appraiser, const Fight& fight, int user, const ChosenAction<Fight>& chosen)
        : m_appraiser(appraiser), m_forecasts(*appraiser.m_forecasts), m_fight(fight), m_user(user), m_chosen(chosen) {}

    double worth(double actionPoints) {
        const Forecast& forecast = findForecast();
        m_time = forecast.time;
        double sum = 0;
        for (int role = 0; role < m_fighters.size(); ++role)
            sum += worthOfHealth(forecast, role) + worthOfLesser(m_fighters[role], forecast.lesser[role]);
        double forfeited = 0;
        for (const Forecast::LastingChange& change : forecast.changes) {
            const double worth = change.odds * worthOfChange(change);
            const bool freesEnemy = worth < 0 && change.role != none && isEnemy(m_fighters[change.role]);
            (freesEnemy ? forfeited : sum) += worth;
        }
        // A sleeping enemy is worth nothing to one who never strikes, so a blow that wakes it keeps a little worth.
        return std::max(sum + forfeited, sum > 0 ? leastKept * sum : -HUGE_VAL) / expenseOf(actionPoints);
    }

private:
    int roleOf(int fighter) {
        const int known = positionOf(m_fighters, fighter);
        if (known == none)
            m_fighters.push_back(fighter);
        return known == none ? static_cast<int>(m_fighters.size()) - 1 : known;
    }

    int weakestAlly() const {
        int weakest = m_user;
        for (int fighter = 0; fighter < m_fight.fighterCount(); ++fighter) {
            if (m_fight.isStanding(fighter) && !m_fight.areEnemies(m_user, fighter) &&
                healthShare(m_fight, fighter) < healthShare(m_fight, weakest))
                weakest = fighter;
        }
        return weakest;
    }

    /// They are tried as their sort usually is, or hardly two trials would be alike.
    void addBystanders(Lineup& lineup) {
        const PlannedAction& action = *m_chosen.action;
        for (const PlannedSide& side : m_fight.plan().sides) {
            int added = 0;
            for (int fighter = side.first; fighter < side.end && added < mostBystandersOfSide; ++fighter) {
                const bool isFallen =
                    action.reachesFallen && isFallenMember(m_fight, fighter) && !m_fight.areEnemies(m_user, fighter);
                if ((!isFallen && !m_fight.isStanding(fighter)) || roleOf(fighter) < lineup.size())
                    continue;
                lineup.push_back(isFallen ? rough(fighter) : m_forecasts.usualSketch(m_fight.groupOf(fighter)));
                ++added;
            }
        }
    }

    const Forecast& findForecast() {
        const PlannedAction& action = *m_chosen.action;
        roleOf(m_user);
        const ChosenAction<Fight> byRole{&action, roleOf(m_chosen.target), m_chosen.weapon};
        if (action.reachesWeakest)
            roleOf(weakestAlly());
        Lineup lineup;
        for (const int fighter : m_fighters)
            lineup.push_back(rough(fighter));
        const qsizetype principals = lineup.size();
        if (action.reachesOthers)
            addBystanders(lineup);
        const Forecast* forecast = &m_forecasts.of(byRole, lineup, oneBeat);
        if (forecast->needsDetail) {
            for (qsizetype role = 0; role < principals; ++role)
                lineup[role] = m_forecasts.sketches.of(m_fight, m_fighters[role], Detail::Close);
            const Ticks passed = m_fight.state().epoch + m_fight.state().time;
            forecast = &m_forecasts.of(
                byRole, lineup, m_fight.plan().readsClock ? std::chrono::floor<std::chrono::seconds>(passed) : oneBeat);
        }
        if (forecast->fault)
            throw Failure(*forecast->fault);
        return *forecast;
    }

    double expenseOf(double actionPoints) const {
        const int pool = m_fight.plan().actionPool;
        if (pool == none)
            return std::max(m_time, toSeconds(glanceInterval));
        const std::span<const double> values = m_fight.frameOf(m_user);
        const double spent = m_chosen.action->endsTurn ? values[inFighter::pool(pool)] : actionPoints;
        return std::max(spent / std::max(values[inFighter::poolMax(pool)], 1.0), 0.01);
    }

    SketchId rough(int fighter) const { return m_appraiser.roughSketch(m_fight, fighter); }
    bool isEnemy(int fighter) const { return m_fight.areEnemies(m_user, fighter); }
    double weightOf(int fighter) const { return 1.0 / m_fight.plan().sides[m_fight.sideOf(fighter)].members; }

    /// Whom a fighter's strength is measured against. `none` if no enemy stands.
    int opponentOf(int fighter) const {
        if (isEnemy(fighter))
            return m_user;
        const int foe = isEnemy(m_chosen.target) ? m_chosen.target : foeOf(m_fight, m_user);
        return m_fight.isStanding(foe) ? foe : none;
    }

    double worthOfFall(int fighter) const {
        const SideState<Fight>& side = m_fight.sideState(m_fight.sideOf(fighter));
        return side.standing + side.inReserve == 1 ? lastStandWorth : standingWorth * weightOf(fighter);
    }

    /// A heal that would partly go to waste waits until its target is in danger, or it might never stop.
    bool canWaitForHeal(int fighter) const {
        const int opponent = opponentOf(fighter);
        if (opponent == none)
            return false;
        const auto enemies =
            static_cast<double>(standingInAll(m_fight) - m_fight.sideState(m_fight.sideOf(fighter)).standing);
        const double danger = m_forecasts.threat(rough(opponent), rough(fighter)) * enemies * std::max(1.0, m_time);
        return healthShare(m_fight, fighter) > 1.5 * danger;
    }

    double worthOfHealth(const Forecast& forecast, int role) const {
        const int fighter = m_fighters[role];
        const double before = healthShare(m_fight, fighter);
        const bool isHostile = isEnemy(fighter);
        std::optional<bool> canWait;
        double gained = 0;
        double fallOdds = 0;
        for (const auto& [changed, share, odds] : forecast.health) {
            if (changed != role)
                continue;
            if (!isHostile && before + share > 1 + 1e-9 && before > 0) {
                canWait = canWait ? *canWait : canWaitForHeal(fighter);
                if (*canWait)
                    continue;
            }
            const double after = before + share < 1e-9 ? 0 : std::min(1.0, before + share);
            gained += odds * (isHostile ? after - before : comfortOf(after) - comfortOf(before));
            if (before == 0)
                gained += after > 0 ? odds * standingWorth : 0;
            else
                fallOdds += after == 0 ? odds : 0;
        }
        const double own = gained * weightOf(fighter) - fallOdds * worthOfFall(fighter);
        return isHostile ? -own : own;
    }

    double worthOfLesser(int fighter, const Forecast::Lesser& lesser) const {
        double own = -std::min(1.0, lesser.drained) * weightOf(fighter);
        if (const int opponent = lesser.extraActions > 0 ? opponentOf(fighter) : none; opponent != none)
            own += lesser.extraActions * m_forecasts.threat(rough(fighter), rough(opponent)) * weightOf(opponent);
        return isEnemy(fighter) ? -own : own;
    }

    double lifeOf(int fighter, double lossRate) const {
        return lossRate > 0 ? healthShare(m_fight, fighter) / lossRate : HUGE_VAL;
    }

    double worthOfSummons(const Forecast::LastingChange& change) const {
        const int opponent = opponentOf(m_user);
        if (opponent == none ||
            m_fight.plan().groups[m_forecasts.sketches[change.after].group].side != m_fight.sideOf(m_user))
            return 0;
        const double dealt = m_forecasts.threat(change.after, rough(opponent));
        const double together = dealt + m_forecasts.threat(rough(m_user), rough(opponent));
        return dealt * weightOf(opponent) * std::min(lifeOf(opponent, together), horizonOf(m_fight.plan()));
    }

    /// By how it changes the damage that goes each way, for as long as it and both parties last.
    double worthOfChange(const Forecast::LastingChange& change) const {
        if (change.role == none)
            return worthOfSummons(change);
        const int fighter = m_fighters[change.role];
        const int opponent = opponentOf(fighter);
        // A bystander who is not as its sort usually is may have it already.
        if (opponent == none || rough(fighter) != change.before)
            return 0;
        const SketchId other = rough(opponent);
        const double dealt = m_forecasts.threat(change.after, other);
        const double taken = m_forecasts.threat(other, change.after);
        const double gain = (dealt - m_forecasts.threat(change.before, other)) * weightOf(opponent) +
                            (m_forecasts.threat(other, change.before) - taken) * weightOf(fighter);
        // The user has spent this turn, so only what lasts beyond it helps, unless an ally can use it meanwhile.
        const bool isAlone = fighter == m_user || m_fight.sideState(m_fight.sideOf(m_user)).standing == 1;
        const double lasts = change.lasts / change.odds - (isAlone ? m_time : 0);
        const double ownLife = lifeOf(fighter, taken) - (isEnemy(fighter) ? 0 : m_time);
        const double otherLife = lifeOf(opponent, dealt) - (isEnemy(fighter) ? m_time : 0);
        return (isEnemy(fighter) ? -gain : gain) * std::max(0.0, std::min({lasts, ownLife, otherLife}));
    }

    Appraiser& m_appraiser;
    Forecasts& m_forecasts;
    const Fight& m_fight;
    int m_user;
    ChosenAction<Fight> m_chosen;
    QVarLengthArray<int, 4> m_fighters; ///< By role.
    double m_time = 1;
};

void Appraiser::beginDecision() {
    constexpr std::size_t mostRemembered = 100'000;
    if (!m_forecasts || m_forecasts->size() > mostRemembered)
        m_forecasts = std::make_unique<Forecasts>(m_plan);
    m_rough.clear();
}

SketchId Appraiser::roughSketch(const Fight& fight, int fighter) {
    const auto known = std::ranges::find(m_rough, fighter, &std::pair<int, SketchId>::first);
    if (known != m_rough.end())
        return known->second;
    return m_rough.emplace_back(fighter, m_forecasts->sketches.of(fight, fighter, Detail::Rough)).second;
}

double Appraiser::worthOf(const Fight& fight, int fighter, const ChosenAction<Fight>& chosen, double actionPoints) {
    if (m_forecasts->stop != fight.stop())
        m_forecasts->stop = fight.stop();
    return Appraisal(*this, fight, fighter, chosen).worth(actionPoints);
}

} // namespace steelyard

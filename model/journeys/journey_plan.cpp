#include "model/journeys/journey_plan.h"

#include "model/base/scoped_value.h"
#include "model/game/character.h"
#include "model/journeys/activity_planner.h"

namespace steelyard {
namespace {

double secondsIn(TimeUnit unit) {
    switch (unit) {
    case TimeUnit::Days:
        return 24 * 3600;
    case TimeUnit::Hours:
        return 3600;
    case TimeUnit::Minutes:
        return 60;
    case TimeUnit::Seconds:
        break;
    }
    return 1;
}

class JourneyPlanner {
public:
    JourneyPlanner(Environment& environment, const RecordId& journey, PlanRecorder& recorder, const StopToken& stop,
                   RecordId player)
        : m_environment(environment),
          m_journey(environment.record<JourneyFields>(journey)),
          m_stop(stop),
          m_rules(environment, m_plan, recorder, stop) {
        m_rules.player = std::move(player);
    }

    JourneyPlan plan() {
        addLevels();
        for (const StoredReference& track : m_journey[&JourneyFields::tracks].entries())
            addTrack(track);
        EconomyPlanner economy(m_environment, m_journey, m_plan.economy, m_stop);
        m_plan.rewardsWaiting = m_plan.economy.rewardsWaiting();
        const bool hasEconomy = m_plan.economy.resourceIds.size() > 1 || !m_plan.economy.wishes.empty() ||
                                !m_journey[&JourneyFields::lasts].isEmpty();
        const auto activities = m_journey[&JourneyFields::activities].entries();
        if (m_plan.tracks.empty() && !hasEconomy && !hasRoute())
            m_journey[&JourneyFields::tracks].fail(Tr::tr("a journey needs at least one track, or a currency"));
        if (activities.empty() && !m_plan.rewardsWaiting && m_plan.economy.wishes.empty())
            m_journey[&JourneyFields::activities].fail(Tr::tr("a journey needs at least one activity"));
        const RecordId reward = m_journey[&JourneyFields::reward].optionalId();
        m_plan.reward = reward.isEmpty() ? m_journey[&JourneyFields::activities].path()
                                         : Path{tables::formulas, reward, fields::text};

        const JourneyPlanning planning{m_environment, m_journey, m_plan, m_rules, economy};
        for (const auto& activity : activities)
            addMaterials(planning, activity);
        m_rules.addValues(m_journey[&JourneyFields::values], {}, traitsFrame, m_plan.traits, m_rules.traits);
        m_plan.hoursPerDay = m_rules.addNumber(m_journey[&JourneyFields::hoursPerDay], {});
        for (const auto& limit : m_journey[&JourneyFields::limits].entries())
            addLimit(limit);
        for (const auto& activity : activities)
            planActivity(planning, activity);
        if (reward.isEmpty() && !m_plan.tracks.empty() && !hasEconomy && !givesXp())
            m_journey[&JourneyFields::reward].fail(
                Tr::tr("choose a reward rule, or give an activity or its encounters some XP"));
        economy.addRules([this](const StoredFormula& formula, bool isCondition) {
            return isCondition ? m_rules.addCondition(formula, m_rules.playing())
                               : *m_rules.addNumber(formula, m_rules.playing());
        });
        addEnd();
        for (const auto& unlock : m_journey[&JourneyFields::unlocks].entries())
            addUnlock(unlock);
        m_plan.sessionsPerDay = m_journey[&JourneyFields::sessionsPerDay].number();
        m_plan.mixesInRotation = m_journey[&JourneyFields::mixing] == Mixing::Rotation;
        m_plan.players = static_cast<std::int64_t>(m_journey[&JourneyFields::players].number());
        return std::move(m_plan);
    }

private:
    bool hasRoute() const {
        return std::ranges::any_of(m_journey[&JourneyFields::activities].entries(),
                                   [](const auto& it) { return it[&ActivityFields::route].hasEntries(); });
    }

    bool givesXp() const {
        const auto hasOwn = [](const auto& it) {
            return !it[&ActivityFields::xp].isEmpty() || !it[&ActivityFields::values]["xp"].isEmpty();
        };
        return std::ranges::any_of(m_journey[&JourneyFields::activities].entries(), hasOwn) ||
               std::ranges::any_of(m_plan.activities,
                                   [](const PlannedActivity& it) { return !it.opponents.area.isEmpty(); });
    }

    void addLevels() {
        const StoredReference own = m_journey[&JourneyFields::character];
        if (m_rules.player.isEmpty() && !own.isEmpty())
            m_rules.player = own.id();
        for (const RecordId& track : m_environment.members(tables::tracks)) {
            const double first = m_environment.record<TrackFields>(track)[&TrackFields::startLevel].number();
            double level = own.isEmpty() ? first : Character(m_environment, own.id()).level(track);
            if (const StoredNumber chosen = m_journey[&JourneyFields::startLevels][track]; !chosen.isEmpty()) {
                level = m_plan.ownLevels[track] = chosen.number();
                if (level < first || level > highestLevel(m_environment, track).value_or(maxTrackLevel) ||
                    level != std::floor(level))
                    chosen.fail(Tr::tr("the track has no level %1").arg(numberText(level)));
            }
            m_plan.levelSlots.insert(track, static_cast<int>(m_plan.startLevels.size()));
            m_plan.startLevels.push_back(level);
        }
    }

    void addTrack(const StoredReference& entry) {
        const RecordId& id = entry.id();
        if (std::ranges::count(m_plan.tracks, id, &PlannedTrack::id) > 0)
            entry.fail(Tr::tr("this track is listed twice"));
        PlannedTrack track{
            id, m_environment.title(tables::tracks, id), m_plan.levelSlots[id], highestLevel(m_environment, id),
            {}, singleLevels(m_environment, id)};
        const StoredFormula curve = m_environment.record<TrackFields>(id)[&TrackFields::curve];
        if (curve.isEmpty() && !track.singleLevels.empty()) {
            curvePoints(m_environment, id, static_cast<int>(maxTrackLevel)); // Finds a gap in the table.
        } else {
            track.curve = m_rules.add(curve, {}, [&](Compiler& compiler, auto&) {
                const ScopedValue lending(m_environment.context, {{"level", compiler.load(levelsFrame, track.slot)}});
                return curve.numberTerm(compiler);
            });
        }
        m_plan.tracks.push_back(track);
    }

    void addLimit(const StoredGroup<RewardLimitFields>& limit) {
        const auto amount = [this](const StoredFormula& stored) {
            const double value = stored.fixedNumber(m_stop);
            if (value < 0)
                stored.fail(Tr::tr("it cannot be negative"));
            return value;
        };
        const StoredFormula lock = limit[&RewardLimitFields::lock].isEmpty() ? limit[&RewardLimitFields::window]
                                                                             : limit[&RewardLimitFields::lock];
        m_plan.limits.push_back({static_cast<std::size_t>(std::min(amount(limit[&RewardLimitFields::kills]), 1e9)),
                                 ticksFromSeconds(amount(limit[&RewardLimitFields::window])),
                                 ticksFromSeconds(amount(lock))});
        const QString name = limit[&RewardLimitFields::name];
        m_plan.caps.push_back({limit.path(), name.isEmpty() ? limit.path().text() : name});
    }

    void addEnd() {
        constexpr double longestSeconds = 1e11;
        const StoredFormula until = m_journey[&JourneyFields::until];
        m_plan.until = m_rules.add(until, m_rules.playing(), [&](Compiler& c, auto&) {
            return until.isEmpty() ? false : until.conditionTerm(c);
        });
        const StoredFormula lasts = m_journey[&JourneyFields::lasts];
        m_plan.hasLength = !lasts.isEmpty();
        const double seconds = m_plan.hasLength
                                   ? fixedNumberOr(lasts, 0) * secondsIn(m_journey[&JourneyFields::lastsUnit])
                                   : m_journey[&JourneyFields::maxHours].number() * 3600;
        if (seconds > longestSeconds)
            lasts.fail(Tr::tr("a journey lasts at most 3,000 years"));
        m_plan.timeLimit = ticksFromSeconds(seconds);
        m_plan.waitsOnClock = m_plan.hasLength || (m_plan.tracks.empty() && !m_plan.route) ||
                              std::ranges::any_of(m_plan.rules, &JourneyRule::readsClock);
    }

    void addUnlock(const StoredGroup<UnlockFields>& unlock) {
        using enum PlannedCount::Kind;
        const double amount = fixedNumberOr(unlock[&UnlockFields::amount], 1);
        QString name = unlock[&UnlockFields::name];
        const RuleId rule =
            m_rules.add(unlock[&UnlockFields::condition], m_rules.playing(), [&](Compiler& compiler, auto&) {
                Term holds = unlock[&UnlockFields::condition].conditionTerm(compiler);
                for (const auto& [field, kind] :
                     {std::pair(&UnlockFields::earned, Earned), std::pair(&UnlockFields::owns, Owned),
                      std::pair(&UnlockFields::found, Found)}) {
                    if (unlock[field].isEmpty())
                        continue;
                    const Path record{unlock[field].def().table, unlock[field].id()};
                    holds = compiler.apply(Op::Min, holds,
                                           compiler.apply(Op::GreaterOrEqual, m_rules.count(compiler, kind, record),
                                                          amount * (1 - 1e-12)));
                    name = name.isEmpty() ? amountsText(m_environment, {Amount{record, amount}}) : name;
                }
                return holds;
            });
        m_plan.unlocks.emplace_back(name, rule);
    }

    Environment& m_environment;
    StoredRecord<JourneyFields> m_journey;
    const StopToken& m_stop;
    JourneyPlan m_plan;
    RuleBook m_rules;
};

} // namespace

std::shared_ptr<const Plan> JourneyPlan::withCode(PlanCode changed) const {
    auto copy = std::make_shared<JourneyPlan>(*this);
    copy->code = std::move(changed);
    return copy;
}

std::shared_ptr<const JourneyPlan> planJourney(Environment& environment, const RecordId& journey, const StopToken& stop,
                                               const RecordId& player) {
    const auto make = [&](Environment& traced, PlanRecorder& recorder) {
        return std::make_shared<JourneyPlan>(JourneyPlanner(traced, journey, recorder, stop, player).plan());
    };
    return std::static_pointer_cast<const JourneyPlan>(
        keptPlan(environment, Path{tables::journeys, journey} / player, make));
}

double toHours(Ticks ticks) {
    return static_cast<double>(ticks.count()) / 3.6e9;
}

} // namespace steelyard

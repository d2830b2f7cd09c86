#include "model/progression/journey_plan.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/rules/content_objects.h"
#include "model/rules/program_builder.h"

namespace steelyard {
namespace {

class JourneyPlanner {
public:
    JourneyPlanner(Environment& environment, const RecordId& journey, const std::stop_token& stop)
        : m_environment(environment), m_journey(journey), m_stop(stop) {}

    JourneyPlan plan() {
        for (const RecordId& track : m_environment.members(tables::tracks)) {
            m_plan.levelSlots.insert(track, static_cast<int>(m_plan.startLevels.size()));
            m_plan.startLevels.push_back(m_environment.field(tables::tracks, track, "start_level").number());
        }
        for (const Stored& track : field("tracks").entries())
            addTrack(track);
        if (m_plan.tracks.empty())
            field("tracks").fail(Tr::tr("a journey needs at least one track"));
        for (const Stored& limit : field("limits").entries())
            addLimit(limit);
        for (const Stored& activity : field("activities").entries())
            addActivity(activity);
        if (m_plan.activities.empty())
            field("activities").fail(Tr::tr("a journey needs at least one activity"));

        const Stored until = field("until");
        m_plan.until =
            add(until, playing(), [&](Compiler& c) { return until.isEmpty() ? false : until.conditionTerm(c); });
        m_plan.timeLimit = ticksFromSeconds(field("max_hours").number() * 3600);
        m_plan.players = static_cast<std::int64_t>(field("players").number());
        return std::move(m_plan);
    }

private:
    Stored field(const char* name) { return m_environment.field(tables::journeys, m_journey, name); }

    Compiler::Bindings playing() const {
        const auto level = [this](Compiler& compiler, const QString& track) -> std::optional<Term> {
            const int slot = m_plan.levelSlots.value(RecordId(track), -1);
            return slot < 0 ? std::nullopt : std::optional(compiler.load(levelsFrame, slot));
        };
        const auto clock = [](Compiler& compiler, const QString& name) -> std::optional<Term> {
            const int offset = static_cast<int>(QStringList{"hours", "kills"}.indexOf(name));
            return offset < 0 ? std::nullopt : std::optional(compiler.load(clockFrame, offset));
        };
        return {{"player", makeObject<LentObject>("player", level)},
                {"journey", makeObject<LentObject>("journey", clock)}};
    }

    RuleId add(const Stored& source, Compiler::Bindings context, const std::function<Term(Compiler&)>& rule) {
        Program program = compileRule(m_environment, std::move(context), m_stop,
                                      [&](Compiler& compiler, Compiler::Bindings&) { return rule(compiler); });
        const bool varies =
            program.rolls() || program.reads(clockFrame) || (m_activityVaries && program.reads(activityFrame));
        m_plan.rules.push_back({std::move(program), source.path().text(), varies});
        return static_cast<RuleId>(m_plan.rules.size() - 1);
    }

    void addTrack(const Stored& entry) {
        const RecordId id = entry.reference();
        if (std::ranges::count(m_plan.tracks, id, &PlannedTrack::id) > 0)
            entry.fail(Tr::tr("this track is listed twice"));
        PlannedTrack track{id, m_environment.title(tables::tracks, id), m_plan.levelSlots[id]};
        if (const Stored max = m_environment.field(tables::tracks, id, "max_level"); !max.isEmpty())
            track.maxLevel = max.number();
        const Stored curve = m_environment.field(tables::tracks, id, "curve");
        track.curve = add(curve, {}, [&](Compiler& compiler) {
            const ScopedValue lending(m_environment.context, {{"level", compiler.load(levelsFrame, track.slot)}});
            return curve.numberTerm(compiler);
        });
        m_plan.tracks.push_back(track);
    }

    void addLimit(const Stored& limit) {
        const auto amount = [this](const Stored& stored) {
            const double value = fixedNumber(stored, m_stop);
            if (value < 0)
                stored.fail(Tr::tr("it cannot be negative"));
            return value;
        };
        const Stored lock = limit[limit["lock"].isEmpty() ? "window" : "lock"];
        m_plan.limits.push_back({static_cast<std::size_t>(std::min(amount(limit["kills"]), 1e9)),
                                 ticksFromSeconds(amount(limit["window"])), ticksFromSeconds(amount(lock))});
    }

    /// A fixed value is folded into the rules that read it. Any other is worked out once for each kill.
    Term addValues(const Stored& values, PlannedActivity& activity) {
        QHash<QString, std::function<Term(Compiler&)>> readers;
        for (const Stored& value : values.entries()) {
            const RuleId id = add(value, playing(), [&](Compiler& compiler) { return value.term(compiler); });
            JourneyRule& rule = m_plan.rules.back();
            const Term result = std::exchange(rule.program.result, {});
            if (result.known()) {
                readers.insert(value.key(), [result](Compiler&) -> const Term& { return result; });
                continue;
            }
            m_activityVaries = m_activityVaries || rule.varies;
            rule.program.resultPlace = result.live()->place;
            readers.insert(value.key(),
                           [result, offset = static_cast<int>(activity.values.size())](Compiler& compiler) {
                               Live live = *result.live();
                               live.place = compiler.load(activityFrame, offset).live()->place;
                               return Term(live);
                           });
            activity.values.push_back(id);
        }
        return makeObject<LentObject>("activity", [readers](Compiler& compiler, const QString& name) {
            return readers.contains(name) ? readers[name](compiler) : Term();
        });
    }

    void addActivity(const Stored& stored) {
        m_activityVaries = false;
        PlannedActivity activity;
        const Stored condition = stored["condition"];
        activity.condition = add(condition, playing(), [&](Compiler& c) { return condition.conditionTerm(c); });
        Compiler::Bindings killing = playing();
        killing.push_back({"activity", addValues(stored["values"], activity)});
        const Stored killTime = stored["kill_time"];
        activity.killTime = add(killTime, killing, [&](Compiler& c) { return killTime.numberTerm(c); });
        for (const Stored& limit : field("limits").entries())
            activity.limitApplies.push_back(
                add(limit, killing, [&](Compiler& c) { return limit["condition"].conditionTerm(c); }));

        const Stored reward = field("reward");
        const QString origin = reward.path().text();
        for (const PlannedTrack& track : m_plan.tracks) {
            Compiler::Bindings context = killing;
            context.push_back({"track", makeObject<RecordObject>(m_environment, tables::tracks, track.id)});
            activity.rewards.push_back(add(reward, std::move(context), [&](Compiler& compiler) {
                const Term xp = ruleTerm(compiler, m_environment, reward);
                const ScopedValue at(compiler.place, {&origin});
                return compiler.toNumber(xp, Tr::tr("the result"));
            }));
        }
        m_plan.activities.push_back(std::move(activity));
    }

    Environment& m_environment;
    const RecordId& m_journey;
    const std::stop_token& m_stop;
    JourneyPlan m_plan;
    bool m_activityVaries = false;
};

} // namespace

JourneyPlan planJourney(Environment& environment, const RecordId& journey, const std::stop_token& stop) {
    return JourneyPlanner(environment, journey, stop).plan();
}

double toHours(Ticks ticks) {
    return static_cast<double>(ticks.count()) / 3.6e9;
}

} // namespace steelyard

#include "model/progression/journey_plan.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"
#include "model/rules/character.h"
#include "model/rules/content_objects.h"
#include "model/rules/program_builder.h"
#include "model/rules/record_scope.h"

namespace steelyard {
namespace {

using ValueReaders = QHash<QString, std::function<Term(Compiler&)>>;

class JourneyPlanner {
public:
    JourneyPlanner(Environment& environment, const RecordId& journey, const std::stop_token& stop, RecordId player)
        : m_environment(environment), m_journey(journey), m_stop(stop), m_player(std::move(player)) {}

    JourneyPlan plan() {
        addLevels();
        for (const Stored& track : field("tracks").entries())
            addTrack(track);
        if (m_plan.tracks.empty())
            field("tracks").fail(Tr::tr("a journey needs at least one track"));
        m_plan.reward = {tables::formulas, field("reward").reference(), fields::text};
        addValues(field("values"), {}, traitsFrame, m_plan.traits, m_traits);
        m_plan.hoursPerDay = addNumber(field("hours_per_day"), {});
        for (const Stored& limit : field("limits").entries())
            addLimit(limit);
        for (const Stored& activity : field("activities").entries())
            addActivity(activity);
        if (m_plan.activities.empty())
            field("activities").fail(Tr::tr("a journey needs at least one activity"));

        const Stored until = field("until");
        m_plan.until =
            add(until, playing(), [&](Compiler& c, auto&) { return until.isEmpty() ? false : until.conditionTerm(c); });
        m_plan.waitsOnClock =
            std::ranges::any_of(m_plan.rules, [](const JourneyRule& rule) { return rule.program.reads(clockFrame); });
        for (const Stored& unlock : field("unlocks").entries())
            m_plan.unlocks.emplace_back(unlock["name"].text(), addCondition(unlock["condition"], playing()));
        m_plan.sessionsPerDay = field("sessions_per_day").number();
        m_plan.mixesInRotation = field("mixing").text() == u"rotation";
        m_plan.timeLimit = ticksFromSeconds(field("max_hours").number() * 3600);
        m_plan.players = static_cast<std::int64_t>(field("players").number());
        return std::move(m_plan);
    }

private:
    using Build = std::function<Term(Compiler&, Compiler::Bindings&)>;

    Stored field(const char* name) { return m_environment.field(tables::journeys, m_journey, name); }

    void addLevels() {
        const Stored own = field("character");
        if (m_player.isEmpty() && !own.isEmpty())
            m_player = own.reference();
        for (const RecordId& track : m_environment.members(tables::tracks)) {
            m_plan.levelSlots.insert(track, static_cast<int>(m_plan.startLevels.size()));
            m_plan.startLevels.push_back(own.isEmpty()
                                             ? m_environment.field(tables::tracks, track, "start_level").number()
                                             : Character(m_environment, own.reference()).level(track));
        }
    }

    Compiler::Bindings playing() const {
        const auto level = [this](Compiler& compiler, const QString& track) -> std::optional<Term> {
            const int slot = m_plan.levelSlots.value(RecordId(track), -1);
            return slot < 0 ? std::nullopt : std::optional(compiler.load(levelsFrame, slot));
        };
        const auto journey = [this](Compiler& compiler, const QString& name) {
            if (m_traits.contains(name))
                return m_traits[name](compiler);
            return clockNames.contains(name) ? compiler.load(clockFrame, static_cast<int>(clockNames.indexOf(name)))
                                             : Term();
        };
        return {{"player", makeObject<LentObject>("player", level)},
                {"journey", makeObject<LentObject>("journey", journey)},
                {"owner", m_player.isEmpty() ? Term() : makeObject<Character>(m_environment, m_player)}};
    }

    RuleId add(const Stored& source, Compiler::Bindings context, const Build& rule) {
        Program program = compileRule(m_environment, std::move(context), m_stop, rule);
        const bool varies = program.rolls() || program.reads(clockFrame) || program.reads(outcomeFrame) ||
                            (m_activityVaries && program.reads(activityFrame));
        m_plan.rules.push_back({std::move(program), source.path().text(), varies});
        return static_cast<RuleId>(m_plan.rules.size() - 1);
    }

    std::optional<RuleId> addNumber(const Stored& formula, const Compiler::Bindings& context) {
        if (formula.isEmpty())
            return std::nullopt;
        return add(formula, context, [&](Compiler& compiler, auto&) { return formula.numberTerm(compiler); });
    }

    RuleId addCondition(const Stored& condition, const Compiler::Bindings& context) {
        return add(condition, context, [&](Compiler& compiler, auto&) { return condition.conditionTerm(compiler); });
    }

    void addTrack(const Stored& entry) {
        const RecordId id = entry.reference();
        if (std::ranges::count(m_plan.tracks, id, &PlannedTrack::id) > 0)
            entry.fail(Tr::tr("this track is listed twice"));
        PlannedTrack track{
            id, m_environment.title(tables::tracks, id), m_plan.levelSlots[id], highestLevel(m_environment, id),
            {}, singleLevels(m_environment, id)};
        const Stored curve = m_environment.field(tables::tracks, id, "curve");
        if (curve.isEmpty() && !track.singleLevels.empty()) {
            curvePoints(m_environment, id, static_cast<int>(maxTrackLevel)); // Finds a gap in the table.
        } else {
            track.curve = add(curve, {}, [&](Compiler& compiler, auto&) {
                const ScopedValue lending(m_environment.context, {{"level", compiler.load(levelsFrame, track.slot)}});
                return curve.numberTerm(compiler);
            });
        }
        m_plan.tracks.push_back(track);
    }

    static NamedRecord named(const Stored& entry) {
        const QString name = entry["name"].text();
        return {entry.path(), name.isEmpty() ? entry.path().text() : name};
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
        m_plan.caps.push_back(named(limit));
    }

    /// A fixed value is folded into the rules that read it. Any other gets a place in a frame.
    void addValues(const Stored& values, const Compiler::Bindings& context, Frame frame, std::vector<RuleId>& rules,
                   ValueReaders& readers) {
        for (const Stored& value : values.entries()) {
            const RuleId id = add(value, context, [&](Compiler& compiler, auto&) { return value.term(compiler); });
            JourneyRule& rule = m_plan.rules.back();
            const Term result = std::exchange(rule.program.result, {});
            if (result.known()) {
                readers.insert(value.key(), [result](Compiler&) -> const Term& { return result; });
                continue;
            }
            m_activityVaries = m_activityVaries || rule.varies;
            rule.program.resultPlace = result.live()->place;
            readers.insert(value.key(), [result, frame, offset = static_cast<int>(rules.size())](Compiler& compiler) {
                Live live = *result.live();
                live.place = compiler.load(frame, offset).live()->place;
                return Term(live);
            });
            rules.push_back(id);
        }
    }

    Term outcomeOf(PlannedActivity& activity) const {
        if (activity.fight.isEmpty())
            return {};
        return lendOutcome([&activity](Compiler& compiler, const OutcomeFigure& figure) {
            if (std::ranges::count(activity.figures, figure) == 0)
                activity.figures.push_back(figure);
            return compiler.load(
                outcomeFrame, static_cast<int>(std::ranges::find(activity.figures, figure) - activity.figures.begin()));
        });
    }

    void addFight(const Stored& stored, const Compiler::Bindings& context, PlannedActivity& activity) {
        if (m_player.isEmpty())
            field("character").fail(Tr::tr("an activity with a fight needs a player"));
        activity.fight = stored["fight"].reference();
        for (const Stored& change : stored["changes"].entries()) {
            const Result<Path> path = parseNumberPath(m_environment.snapshot(), valueText(change["vary"].data()));
            if (!path)
                change["vary"].fail(path.error().text());
            const Stored value = change["value"];
            activity.changes.emplace_back(*path,
                                          add(value, context, [&](Compiler& c, auto&) { return value.numberTerm(c); }));
        }
    }

    void addActivity(const Stored& stored) {
        m_activityVaries = false;
        PlannedActivity activity{named(stored), addCondition(stored["condition"], playing())};
        activity.weight = addNumber(stored["weight"], playing());
        ValueReaders values;
        Compiler::Bindings killing = playing();
        killing.push_back(
            {"activity", makeObject<LentObject>("activity", [&values](Compiler& compiler, const QString& name) {
                 return values.contains(name) ? values[name](compiler) : Term();
             })});
        // Values and changes shape the fight, so they cannot read its outcome.
        killing.push_back({"outcome", {}});
        addValues(stored["values"], killing, activityFrame, activity.values, values);
        if (!stored["fight"].isEmpty())
            addFight(stored, killing, activity);
        else if (stored["kill_time"].isEmpty())
            stored["kill_time"].fail(Tr::tr("give it a time per kill, or a fight"));
        killing.back().term = outcomeOf(activity);

        for (const auto& [rule, name] :
             {std::pair(&activity.killTime, "kill_time"), std::pair(&activity.deathChance, "death_chance"),
              std::pair(&activity.deathTime, "death_time"), std::pair(&activity.deathCost, "death_cost"),
              std::pair(&activity.income, "income"), std::pair(&activity.cost, "cost"),
              std::pair(&activity.lootChance, "loot_chance")})
            *rule = addNumber(stored[name], killing);
        if (const Stored loot = stored["loot"]; !loot.isEmpty()) {
            Compiler compiler(m_stop);
            activity.loot = planLoot(compiler, m_environment, loot.reference());
        }
        for (const Stored& value : stored["loot_values"].entries()) {
            if (!m_environment.fieldDef(tables::items, FieldId(value.key())))
                value.fail(unknownMemberCause(tables::items.text(), value.key()));
            activity.lootValues.emplace_back(FieldId(value.key()), *addNumber(value, killing));
        }
        for (const Stored& limit : field("limits").entries())
            activity.limitApplies.push_back(addCondition(limit["condition"], killing));
        for (const PlannedTrack& track : m_plan.tracks)
            activity.rewards.push_back(addReward(killing, track.id));
        m_plan.activities.push_back(std::move(activity));
    }

    RuleId addReward(Compiler::Bindings context, const RecordId& track) {
        const Stored reward = field("reward");
        const QString origin = m_plan.reward.text();
        context.push_back({"track", makeObject<RecordObject>(m_environment, tables::tracks, track)});
        return add(reward, std::move(context), [&](Compiler& compiler, Compiler::Bindings& steps) {
            const Term xp = ruleTerm(compiler, m_environment, reward, &steps);
            const ScopedValue at(compiler.place, {&origin});
            m_plan.caps.resize(m_plan.limits.size());
            for (const NamedTerm& step : steps) {
                if (!step.name.startsWith(u"lost_"))
                    continue;
                compiler.addOutput(compiler.toNumber(step.term, step.name));
                QString name = step.name.mid(step.name.startsWith(u"lost_to_") ? 8 : 5).replace(u'_', u' ');
                m_plan.caps.push_back({m_plan.reward, name.replace(0, 1, name.left(1).toUpper())});
            }
            return compiler.toNumber(xp, Tr::tr("the result"));
        });
    }

    Environment& m_environment;
    const RecordId& m_journey;
    const std::stop_token& m_stop;
    RecordId m_player;
    JourneyPlan m_plan;
    ValueReaders m_traits;
    bool m_activityVaries = false;
};

} // namespace

JourneyPlan planJourney(Environment& environment, const RecordId& journey, const std::stop_token& stop,
                        RecordId player) {
    return JourneyPlanner(environment, journey, stop, std::move(player)).plan();
}

double toHours(Ticks ticks) {
    return static_cast<double>(ticks.count()) / 3.6e9;
}

} // namespace steelyard

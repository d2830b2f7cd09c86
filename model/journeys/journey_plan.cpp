#include "model/journeys/journey_plan.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/game/character.h"
#include "model/game/content_objects.h"
#include "model/game/program_builder.h"
#include "model/game/record_scope.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"

namespace steelyard {
namespace {

using ValueReaders = QHash<QString, std::function<Term(Compiler&)>>;

class JourneyPlanner {
public:
    JourneyPlanner(Environment& environment, const RecordId& journey, PlanRecorder& recorder,
                   const std::stop_token& stop, RecordId player)
        : m_environment(environment),
          m_journey(environment.record<JourneyFields>(journey)),
          m_recorder(recorder),
          m_stop(stop),
          m_player(std::move(player)) {}

    JourneyPlan plan() {
        addLevels();
        for (const StoredReference& track : m_journey[&JourneyFields::tracks].entries())
            addTrack(track);
        if (m_plan.tracks.empty())
            m_journey[&JourneyFields::tracks].fail(Tr::tr("a journey needs at least one track"));
        m_plan.reward = {tables::formulas, m_journey[&JourneyFields::reward].id(), fields::text};
        addValues(m_journey[&JourneyFields::values], {}, traitsFrame, m_plan.traits, m_traits);
        m_plan.hoursPerDay = addNumber(m_journey[&JourneyFields::hoursPerDay], {});
        for (const auto& limit : m_journey[&JourneyFields::limits].entries())
            addLimit(limit);
        for (const auto& activity : m_journey[&JourneyFields::activities].entries()) {
            if (activity[&ActivityFields::route].hasEntries())
                addRoute(activity);
            else
                addActivity(activity, named(activity), activity[&ActivityFields::fight].optionalId());
        }
        if (m_plan.activities.empty())
            m_journey[&JourneyFields::activities].fail(Tr::tr("a journey needs at least one activity"));

        const StoredFormula until = m_journey[&JourneyFields::until];
        m_plan.until =
            add(until, playing(), [&](Compiler& c, auto&) { return until.isEmpty() ? false : until.conditionTerm(c); });
        m_plan.waitsOnClock = std::ranges::any_of(m_recorder.code().programs,
                                                  [](const auto& program) { return program->reads(clockFrame); });
        for (const auto& unlock : m_journey[&JourneyFields::unlocks].entries())
            m_plan.unlocks.emplace_back(unlock[&UnlockFields::name],
                                        addCondition(unlock[&UnlockFields::condition], playing()));
        m_plan.sessionsPerDay = m_journey[&JourneyFields::sessionsPerDay].number();
        m_plan.mixesInRotation = m_journey[&JourneyFields::mixing] == Mixing::Rotation;
        m_plan.timeLimit = ticksFromSeconds(m_journey[&JourneyFields::maxHours].number() * 3600);
        m_plan.players = static_cast<std::int64_t>(m_journey[&JourneyFields::players].number());

        return std::move(m_plan);
    }

private:
    using Activity = StoredGroup<ActivityFields>;

    void addLevels() {
        const StoredReference own = m_journey[&JourneyFields::character];
        if (m_player.isEmpty() && !own.isEmpty())
            m_player = own.id();
        for (const RecordId& track : m_environment.members(tables::tracks)) {
            m_plan.levelSlots.insert(track, static_cast<int>(m_plan.startLevels.size()));
            m_plan.startLevels.push_back(
                own.isEmpty() ? m_environment.record<TrackFields>(track)[&TrackFields::startLevel].number()
                              : Character(m_environment, own.id()).level(track));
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

    RuleId add(const Path& source, Program compiled) {
        const int place = m_recorder.addProgram(std::move(compiled));
        const Program& program = *m_recorder.code().programs[place];
        const bool varies = program.rolls() || program.reads(clockFrame) || program.reads(outcomeFrame) ||
                            (m_activityVaries && program.reads(activityFrame));
        m_plan.rules.push_back({source.text(), varies});
        return static_cast<RuleId>(place);
    }

    RuleId add(const TypedValue& source, Compiler::Bindings context, const BuildRule& rule) {
        return add(source.path(), compileRule(m_environment, std::move(context), m_stop, rule));
    }

    std::optional<RuleId> addNumber(const StoredFormula& formula, const Compiler::Bindings& context) {
        if (formula.isEmpty())
            return std::nullopt;
        return add(formula, context, [&](Compiler& compiler, auto&) { return formula.numberTerm(compiler); });
    }

    RuleId addCondition(const StoredFormula& condition, const Compiler::Bindings& context) {
        return add(condition, context, [&](Compiler& compiler, auto&) { return condition.conditionTerm(compiler); });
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
            track.curve = add(curve, {}, [&](Compiler& compiler, auto&) {
                const ScopedValue lending(m_environment.context, {{"level", compiler.load(levelsFrame, track.slot)}});
                return curve.numberTerm(compiler);
            });
        }
        m_plan.tracks.push_back(track);
    }

    template <typename Fields>
    static NamedRecord named(const StoredGroup<Fields>& entry) {
        const QString name = entry[&Fields::name];
        return {entry.path(), name.isEmpty() ? entry.path().text() : name};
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
        m_plan.caps.push_back(named(limit));
    }

    /// A fixed value is folded into the rules that read it. Any other gets a place in a frame.
    void addValues(const StoredMap<StoredFormula>& values, const Compiler::Bindings& context, Frame frame,
                   std::vector<RuleId>& rules, ValueReaders& readers) {
        for (const StoredFormula& value : values.entries()) {
            Program program = compileRule(m_environment, context, m_stop,
                                          [&](Compiler& compiler, auto&) { return value.term(compiler); });
            const Term result = program.result;
            if (result.known()) {
                readers.insert(value.key(), [result](Compiler&) -> const Term& { return result; });
                continue;
            }
            program.resultPlace = result.live()->place;
            const RuleId id = add(value.path(), std::move(program));
            m_activityVaries = m_activityVaries || m_plan.rules.back().varies;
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

    void addFight(const Activity& stored, const Compiler::Bindings& context, PlannedActivity& activity) {
        if (m_player.isEmpty())
            m_journey[&JourneyFields::character].fail(Tr::tr("an activity with a fight needs a player"));
        activity.drops = dropsOf(m_environment, activity.fight);
        for (const auto& change : stored[&ActivityFields::changes].entries()) {
            const Path path = numberNamedBy(m_environment, change[&FightChangeFields::vary]);
            const StoredFormula value = change[&FightChangeFields::value];
            activity.changes.emplace_back(path,
                                          add(value, context, [&](Compiler& c, auto&) { return value.numberTerm(c); }));
        }
    }

    /// Each of its encounters is an activity, with the rules of the one that has the route.
    void addRoute(const Activity& stored) {
        if (m_plan.route || !stored[&ActivityFields::fight].isEmpty())
            stored[&ActivityFields::route].fail(Tr::tr("a journey has one route, in an activity with no fight"));
        PlannedRoute route = planRoute(m_environment, stored);
        for (PlannedStage& stage : route.stages) {
            for (PlannedEncounter& encounter : stage.encounters) {
                encounter.activity = m_plan.activities.size();
                addActivity(
                    stored,
                    {Path{tables::fights, encounter.fight}, m_environment.title(tables::fights, encounter.fight)},
                    encounter.fight, stage.isArea() ? stage.source.path.record : RecordId());
                m_plan.activities.back().isOnRoute = true;
            }
        }
        m_plan.route = std::move(route);
    }

    void addActivity(const Activity& stored, NamedRecord source, const RecordId& fight, const RecordId& area = {}) {
        m_activityVaries = false;
        PlannedActivity activity{std::move(source), addCondition(stored[&ActivityFields::condition], playing())};
        activity.fight = fight;
        activity.weight = addNumber(stored[&ActivityFields::weight], playing());
        ValueReaders values;
        Compiler::Bindings killing = playing();
        killing.push_back({"activity", makeObject<LentObject>("activity", [&](Compiler& compiler, const QString& name) {
                               if (values.contains(name))
                                   return values[name](compiler);
                               if (name == u"fight" && !fight.isEmpty())
                                   return makeObject<RecordObject>(m_environment, tables::fights, fight);
                               return name == u"area" && !area.isEmpty()
                                          ? makeObject<RecordObject>(m_environment, tables::areas, area)
                                          : Term();
                           })});
        // Values and changes shape the fight, so they cannot read its outcome.
        killing.push_back({"outcome", {}});
        addValues(stored[&ActivityFields::values], killing, activityFrame, activity.values, values);
        if (!fight.isEmpty())
            addFight(stored, killing, activity);
        else if (stored[&ActivityFields::killTime].isEmpty())
            stored[&ActivityFields::killTime].fail(Tr::tr("give it a time per kill, or a fight"));
        killing.back().term = outcomeOf(activity);

        activity.killTime = addNumber(stored[&ActivityFields::killTime], killing);
        activity.deathChance = addNumber(stored[&ActivityFields::deathChance], killing);
        activity.deathTime = addNumber(stored[&ActivityFields::deathTime], killing);
        activity.deathCost = addNumber(stored[&ActivityFields::deathCost], killing);
        activity.income = addNumber(stored[&ActivityFields::income], killing);
        activity.cost = addNumber(stored[&ActivityFields::cost], killing);
        activity.lootChance = addNumber(stored[&ActivityFields::lootChance], killing);

        if (const StoredReference loot = stored[&ActivityFields::loot]; !loot.isEmpty()) {
            Compiler compiler(m_stop);
            activity.loot = planLoot(compiler, m_environment, loot.id());
        }
        for (const StoredFormula& value : stored[&ActivityFields::lootValues].entries()) {
            if (!m_environment.fieldDef(tables::items, FieldId(value.key())))
                value.fail(unknownMemberCause(tables::items.text(), value.key()));
            activity.lootValues.emplace_back(FieldId(value.key()), *addNumber(value, killing));
        }
        for (const auto& limit : m_journey[&JourneyFields::limits].entries())
            activity.limitApplies.push_back(addCondition(limit[&RewardLimitFields::condition], killing));
        for (const PlannedTrack& track : m_plan.tracks)
            activity.rewards.push_back(addReward(killing, track.id));
        m_plan.activities.push_back(std::move(activity));
    }

    RuleId addReward(Compiler::Bindings context, const RecordId& track) {
        const StoredReference reward = m_journey[&JourneyFields::reward];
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
    StoredRecord<JourneyFields> m_journey;
    PlanRecorder& m_recorder;
    const std::stop_token& m_stop;
    RecordId m_player;
    JourneyPlan m_plan;
    ValueReaders m_traits;
    bool m_activityVaries = false;
};

} // namespace

std::shared_ptr<const Plan> JourneyPlan::withCode(PlanCode changed) const {
    auto copy = std::make_shared<JourneyPlan>(*this);
    copy->code = std::move(changed);
    return copy;
}

std::shared_ptr<const JourneyPlan> planJourney(Environment& environment, const RecordId& journey,
                                               const std::stop_token& stop, const RecordId& player) {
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

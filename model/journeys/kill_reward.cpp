#include "model/journeys/kill_reward.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/character.h"
#include "model/game/content_objects.h"
#include "model/journeys/activity_planner.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"

namespace steelyard {
namespace {

class KillCalculator {
public:
    KillCalculator(Evaluator& evaluator, Snapshot project, const KillQuestion& question)
        : m_evaluator(evaluator),
          m_question(question),
          m_journey{tables::journeys, question.journey},
          m_activity((m_journey / &JourneyFields::activities).entry(question.activity)),
          m_project(std::move(project)),
          m_chance(evaluator.sampling().seed, 1) {}

    KillReward calculate() {
        takeChoices();
        Environment original(m_project, m_evaluator.reads);
        const std::shared_ptr<const JourneyPlan> plan =
            planJourney(original, m_question.journey, m_evaluator.execution().stop);
        if (m_question.activity >= plan->choices.size())
            throw Failure{ErrorKind::BadValue, Tr::tr("the journey has no such activity"), m_journey.text()};
        // Of a route or an area, the first encounter.
        const PlannedActivity& planned = plan->activities[plan->choices[m_question.activity]];
        Builds builds(original, m_question.journey, m_evaluator.sampling(), m_evaluator.execution().stop);
        if (builds.habits().character.isEmpty() && !m_question.ranks.empty())
            original.record<JourneyFields>(m_journey.record)[&JourneyFields::character].fail(
                Tr::tr("perks, gear and power need a player"));
        const Build build{m_question.levels, m_question.ranks};
        std::optional<FightVariant> variant;
        if (!builds.habits().character.isEmpty())
            variant = builds.variantWith(build, m_evaluator.reads);
        const RecordId player = variant ? variant->lead(0).record : RecordId();
        Environment environment(variant ? variant->project() : m_project, m_evaluator.reads);
        const auto levelOf = [&](const RecordId& track) {
            const auto chosen = m_question.levels.find(track);
            return m_reward.levels[track] =
                       chosen == m_question.levels.end() ? plan->startLevels[plan->levelSlots[track]] : chosen->second;
        };
        const auto journey = environment.record<JourneyFields>(m_journey.record);
        const StoredGroup<ActivityFields> activity = journey[&JourneyFields::activities].entries()[m_question.activity];
        const auto journeyMember = [&](Compiler&, const QString& name) -> Term {
            if (m_traits.contains(name))
                return m_traits[name];
            return clockNames.contains(name) ? 0.0 : lendCounts(environment, name, [](auto&&...) { return Term(0.0); });
        };
        const auto activityMember = [&](Compiler& compiler, const QString& name) -> Term {
            if (m_values.contains(name))
                return m_values[name];
            return name == u"xp" ? plainXp(compiler, environment, activity, planned.opponents)
                                 : encounterMember(environment, planned.opponents, name);
        };
        if (planned.opponents.levels)
            m_values.insert("level", 1.0 * planned.opponents.levels->first);
        environment.context = {
            {"player", lendByRecord(environment, "player", tables::tracks,
                                    [&](Compiler&, const RecordId& track) { return levelOf(track); })},
            {"owner", variant ? makeObject<Character>(environment, player) : Term()},
            {"journey", makeObject<LentObject>("journey", journeyMember)},
            {"activity", makeObject<LentObject>("activity", activityMember)},
            {"outcome", {}}};
        workOut(journey[&JourneyFields::values], m_traits);
        workOut(activity[&ActivityFields::values], m_values);
        if (planned.opponents.exist()) {
            FightChanges changes;
            for (const auto& change : activity[&ActivityFields::changes].entries())
                changes.push_back(
                    rolled([&](Compiler& c) { return change[&FightChangeFields::value].numberTerm(c); }).number());
            if (planned.opponents.levels)
                changes.push_back(planned.opponents.levels->first);
            environment.context.back().term = lendOutcome([&, changes](Compiler&, const OutcomeFigure& figure) {
                return outcomeFigure(*builds.fight(build, planned, changes), figure, builds.habits().roundTime).value;
            });
        }
        environment.context.push_back({"track", {}});
        for (const PlannedTrack& track : plan->tracks) {
            environment.context.back().term = makeObject<RecordObject>(environment, tables::tracks, track.id);
            KillReward::Award award{track.id, track.name, levelOf(track.id)};
            award.steps.label = track.name;
            award.xp = rolled([&](Compiler& c) { return rewardTerm(c, environment, journey[&JourneyFields::reward]); },
                              &award.steps)
                           .number();
            award.steps.value = Value(award.xp).displayText();
            const double gained =
                award.level - environment.record<TrackFields>(track.id)[&TrackFields::startLevel].number();
            if (const auto curve =
                    curvePoints(environment, track.id, static_cast<int>(std::clamp(gained, 0.0, 10'000.0)) + 1);
                !curve.empty() && curve.back().level == award.level)
                award.needed = curve.back().xp;
            m_reward.awards.push_back(std::move(award));
        }
        return std::move(m_reward);
    }

private:
    void takeChoices() {
        for (const auto& [name, formula] : m_question.values) {
            const Path ofActivity = m_activity / &ActivityFields::values / name;
            const Path place =
                m_project.value(ofActivity).isEmpty() ? m_journey / &JourneyFields::values / name : ofActivity;
            const Result<Snapshot> changed = m_project.value(place).isEmpty()
                                                 ? Failure{unknownMemberCause(m_activity.text(), name)}
                                                 : setValue(m_project, place, formula);
            if (!changed)
                throw Failure{ErrorKind::BadValue, changed.error().text()};
            m_project = *changed;
        }
        for (const auto& [table, chosen] :
             {std::pair(tables::tracks, &m_question.levels), std::pair(tables::perks, &m_question.ranks)}) {
            for (const auto& entry : *chosen) {
                if (!m_project.record(table, entry.first))
                    throw Failure{ErrorKind::BadValue, noSuchRecord(table, entry.first).text()};
            }
        }
    }

    Value rolled(const std::function<Term(Compiler&)>& compile, Explanation* explanation = nullptr) {
        Compiler compiler(m_evaluator.execution().stop, explanation);
        compiler.mayRoll = true;
        const Term term = compile(compiler);
        const Program program = compiler.finish(term);
        Machine machine(program);
        machine.run({}, m_chance);
        return machine.valueOf(term);
    }

    void workOut(const StoredMap<StoredFormula>& formulas, QHash<QString, Value>& values) {
        for (const StoredFormula& formula : formulas.entries()) {
            const Value value = values[formula.key()] =
                rolled([&](Compiler& compiler) { return formula.term(compiler); });
            const Result<Path> path = parsePath(value.object() ? value.object()->path() : QString());
            const bool isRecord = value.object() && path && !path->record.isEmpty() && path->field.isEmpty();
            m_reward.inputs.push_back(
                {formula.key(), value.object() ? Value(value.text()) : value, isRecord ? *path : Path()});
        }
    }

    Evaluator& m_evaluator;
    const KillQuestion& m_question;
    Path m_journey;
    Path m_activity;
    Snapshot m_project;
    SampledChance m_chance;
    QHash<QString, Value> m_traits;
    QHash<QString, Value> m_values;
    KillReward m_reward;
};

} // namespace

QString awardText(const KillReward::Award& award) {
    QString text = Tr::tr("%1 %2: %3 XP").arg(award.name, numberText(award.level), roundedText(award.xp));
    if (!award.needed || award.xp <= 0)
        return text;
    return text + Tr::tr("; kills for a level: %1").arg(numberText(std::ceil(*award.needed / award.xp)));
}

Result<KillReward> killReward(Evaluator& evaluator, const Snapshot& snapshot, const KillQuestion& question) {
    return catching([&] { return KillCalculator(evaluator, snapshot, question).calculate(); });
}

} // namespace steelyard

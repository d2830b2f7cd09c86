#include "model/balance/tuning.h"

#include "model/balance/balance_fields.h"
#include "model/balance/fit.h"
#include "model/balance/tuner.h"
#include "model/base/tr.h"
#include "model/game/number_range.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/project/value_text.h"

namespace steelyard {

bool Proposal::meetsGoals() const {
    return std::ranges::all_of(after, [](const GoalResult& result) { return result.verdict() == Verdict::Pass; });
}

std::vector<std::pair<Path, Data>> Proposal::changes() const {
    std::vector<std::pair<Path, Data>> changed;
    for (std::size_t i = 0; i < knobs.size(); ++i) {
        if (values[i] != knobs[i].now || knobs[i].isUnset)
            changed.emplace_back(knobs[i].number, Data::fromNumber(values[i]));
    }
    return changed;
}

QString Proposal::conclusion() const {
    QStringList missed;
    QStringList caveats;
    bool isExact = true;
    for (const GoalResult& result : after) {
        caveats += result.caveats;
        if (result.verdict() != Verdict::Pass)
            missed << result.goal.title + " (" + result.summary() + u')';
        for (const CheckResult& check : result.checks)
            isExact = isExact && check.value && check.value->isExact();
    }
    caveats.removeDuplicates();
    if (!fitRemark.isEmpty())
        return fitRemark;
    if (!missed.isEmpty())
        return Tr::tr("No values were found that meet every goal. The nearest still misses: %1. Widen the ranges, or "
                      "add numbers.")
            .arg(missed.join("; "));
    const QString met = isExact ? Tr::tr("This meets every goal. The results are exact.")
                                : Tr::tr("This meets every goal, confirmed on fresh random numbers with each whole "
                                         "interval inside its goal.");
    return ((changes().empty() ? Tr::tr("The goals are met as it is.") : met) + u' ' + caveatSentence(caveats))
        .trimmed();
}

Result<std::vector<Goal>> readGoals(const Snapshot& snapshot, std::vector<RecordId> ids) {
    if (ids.empty())
        ids = activeGoals(snapshot);
    std::vector<Goal> goals;
    for (const RecordId& id : ids) {
        const Result<Goal> goal = readGoal(snapshot, id);
        if (!goal)
            return Failure{goal.error().text()};
        goals.push_back(*goal);
    }
    return goals;
}

Result<Tuning> readTuning(const Snapshot& snapshot, const RecordId& id) {
    const Path record{tables::tunings, id};
    if (!snapshot.builtIn(record.table) || !snapshot.record(record.table, id))
        return noSuchRecord(record.table, id);
    Tuning tuning;
    for (std::size_t i = 0; i < snapshot.value(record / &TuningFields::knobs).list().size(); ++i) {
        const Path entry = (record / &TuningFields::knobs).entry(i);
        const Result<Knob> knob = makeKnob(
            snapshot, valueText(snapshot.value(entry / &KnobFields::target)), snapshot.value(entry / &KnobFields::min),
            snapshot.value(entry / &KnobFields::max), snapshot.value(entry / &KnobFields::step));
        if (!knob)
            return Failure{entry.text() + ": " + knob.error().text()};
        tuning.knobs.push_back(*knob);
    }
    for (const Data observed = snapshot.value(record / &TuningFields::observations); const Data& each : observed.list())
        tuning.observations.emplace_back(each.text());
    if (!tuning.observations.empty())
        return tuning;
    std::vector<RecordId> ids;
    const Data listed = snapshot.value(record / &TuningFields::goals);
    for (const Data& goal : listed.list())
        ids.emplace_back(goal.text());
    Result<std::vector<Goal>> goals = readGoals(snapshot, ids);
    if (!goals)
        return goals.error();
    tuning.goals = std::move(*goals);
    return tuning;
}

Result<Snapshot> addKnob(const Snapshot& snapshot, const RecordId& tuning, const Path& number) {
    const Path list = Path{tables::tunings, tuning} / &TuningFields::knobs;
    Result<Snapshot> ready = snapshot.record(list.table, tuning) ? snapshot : addRecord(snapshot, list.table, tuning);
    Data::List knobs = ready ? ready->value(list).list() : Data::List();
    if (!ready || std::ranges::any_of(knobs, [&](const Data& knob) {
            return knob[fieldKey(&KnobFields::target)].text() == number.text();
        }))
        return ready;
    const NumberRange range = rangeAround(snapshot, number, 20);
    knobs.emplace_back(
        Data::Map{{fieldKey(&KnobFields::target), number.text()},
                  {fieldKey(&KnobFields::min), Data::fromNumber(range.min == 0 ? range.step : range.min)},
                  {fieldKey(&KnobFields::max), Data::fromNumber(range.max)}});
    return setValue(*ready, list, knobs);
}

Result<Proposal> tune(Evaluator& evaluator, const Snapshot& snapshot, const Tuning& tuning) {
    if (tuning.goals.empty() && tuning.observations.empty())
        return Failure{Tr::tr("there is no goal to tune for; add one first")};
    if (tuning.knobs.empty() || tuning.knobs.size() > maxKnobs)
        return Failure{Tr::tr("choose from 1 to %1 numbers to tune").arg(maxKnobs)};
    for (const Knob& knob : tuning.knobs) {
        if (std::ranges::count(tuning.knobs, knob.number, &Knob::number) > 1)
            return Failure{Tr::tr("%1 is listed twice").arg(knob.number.text())};
    }
    if (!tuning.observations.empty())
        return fitToObservations(evaluator, snapshot, tuning);
    for (const Goal& goal : tuning.goals) {
        for (const GoalCheck& check : goal.checks) {
            const Result<Answer> answer = evaluator.evaluate(snapshot, check.question);
            if (!answer && answer.error().kind == ErrorKind::Mistake)
                return Failure{goal.title + ": " + answer.error().text()};
        }
    }
    return searchForProposal(evaluator, snapshot, tuning);
}

} // namespace steelyard

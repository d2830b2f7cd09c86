#include "model/balance/goals.h"

#include "model/balance/balance_fields.h"
#include "model/base/tr.h"
#include "model/fights/study/fight_figures.h"
#include "model/game/content_objects.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/project/drafts.h"
#include "model/project/value_text.h"

namespace steelyard {
namespace {

constexpr std::size_t maxGoalChecks = 2'000;
constexpr double closerLook = 0.002;

/// A record that a goal is about. Only its place is kept, since a record's object belongs to one evaluation.
struct GoalMember {
    Path record;
    Value value;
    QString title;
};

std::vector<GoalMember> goalMembers(Environment& environment, const RecordId& id) {
    const StoredFormula over = environment.record<GoalFields>(id)[&GoalFields::over];
    const StoredFormula where = environment.record<GoalFields>(id)[&GoalFields::where];
    Compiler compiler;
    const Term list = over.term(compiler);
    if (!list.object() || !list.object()->elements(compiler))
        over.fail(Tr::tr("a table or a list is needed here"));
    std::vector<GoalMember> members;
    for (const Term& member : compiler.elements(list)) {
        const Result<Path> path = parsePath(member.object() ? member.object()->path() : QString());
        const bool isRecord = path && path->field.isEmpty() && !path->record.isEmpty();
        if ((isRecord && environment.isDraft(path->table, path->record)) ||
            (!where.isEmpty() && where.numberTerm(compiler, {{"a", member}}).known()->number() == 0))
            continue;
        if (isRecord)
            members.push_back({*path, {}, environment.title(path->table, path->record)});
        else
            members.push_back(
                {{}, member.object() ? Value(member.known()->text()) : *member.known(), member.known()->displayText()});
    }
    return members;
}

Question about(Question question, const QString& name, const GoalMember& member) {
    if (member.record.table.isEmpty())
        question.variables.push_back({name, member.value});
    else
        question.records.emplace_back(name, member.record);
    return question;
}

Goal goalFrom(Environment& environment, const RecordId& id) {
    const auto record = environment.record<GoalFields>(id);
    const StoredFormula value = record[&GoalFields::value];
    if (value.isEmpty())
        value.fail(Tr::tr("a value is needed here"));
    Goal goal{Path{tables::goals, id},
              environment.title(tables::goals, id),
              {record[&GoalFields::min].optional(), record[&GoalFields::max].optional()},
              record[&GoalFields::percent]};
    if (goal.range.min && goal.range.max && *goal.range.min > *goal.range.max)
        record[&GoalFields::min].fail(Tr::tr("the lower limit is above the upper one"));
    const Question question{.formula = value.source(), .site = value.path(), .mayRoll = false};
    const GoalScope applies = record[&GoalFields::applies];
    if (applies == GoalScope::Once) {
        goal.checks = {{{}, question}};
        return goal;
    }
    const std::vector<GoalMember> members = goalMembers(environment, id);
    for (auto a = members.begin(); a != members.end(); ++a) {
        if (applies == GoalScope::Each)
            goal.checks.push_back({a->title, about(question, "a", *a)});
        for (auto b = a + 1; applies == GoalScope::Pairs && b != members.end(); ++b)
            goal.checks.push_back(
                {Tr::tr("%1 against %2").arg(a->title, b->title), about(about(question, "a", *a), "b", *b)});
        if (goal.checks.size() > maxGoalChecks)
            record[&GoalFields::over].fail(Tr::tr("a goal may ask about up to %1 cases").arg(maxGoalChecks));
    }
    if (goal.checks.empty())
        record[&GoalFields::over].fail(Tr::tr("there is nothing here for the goal to ask about"));
    return goal;
}

CheckResult measureCheck(Evaluator& evaluator, const Snapshot& snapshot, const GoalRange& range,
                         const GoalCheck& check) {
    const Result<Answer> answer = evaluator.evaluate(snapshot, check.question);
    if (!answer || !answer->value.isNumeric())
        return {check.label, {}, answer ? Tr::tr("a number is needed here") : answer.error().text()};
    if (range.isCondition() && !answer->value.isBoolean())
        return {check.label, {}, Tr::tr("give the goal a lowest or a highest value")};
    const Estimate estimate = answer->estimate();
    return {check.label, estimate, {}, range.judge(estimate)};
}

} // namespace

Verdict GoalRange::judge(const Estimate& estimate) const {
    if (isCondition() && estimate.margin > 0)
        return Verdict::TooClose;
    if (isCondition())
        return estimate.value != 0 ? Verdict::Pass : Verdict::Fail;
    // Sums of probabilities are a few last digits off.
    const double slack = 1e-11 * std::abs(estimate.value);
    const double low = min.value_or(-HUGE_VAL) - slack;
    const double high = max.value_or(HUGE_VAL) + slack;
    if (estimate.value - estimate.margin >= low && estimate.value + estimate.margin <= high)
        return Verdict::Pass;
    return estimate.value + estimate.margin < low || estimate.value - estimate.margin > high ? Verdict::Fail
                                                                                             : Verdict::TooClose;
}

Verdict GoalResult::verdict() const {
    return std::ranges::max(checks, {}, &CheckResult::verdict).verdict;
}

QString GoalResult::valueText(const CheckResult& check) const {
    if (!check.value)
        return check.fault;
    if (!goal.range.isCondition())
        return estimateText(check.value, goal.isShare);
    const QString truth = Value(check.value->value != 0).displayText();
    return check.value->margin > 0 ? Tr::tr("%1 in this sample, but within the margin").arg(truth) : truth;
}

QString GoalResult::rangeText() const {
    const auto text = [this](double end) { return goal.isShare ? roundedText(end * 100) + u'%' : roundedText(end); };
    const auto& [min, max] = goal.range;
    if (min && max)
        return min == max ? text(*min) : Tr::tr("%1 to %2").arg(text(*min), text(*max));
    if (min)
        return Tr::tr("%1 or more").arg(text(*min));
    return max ? Tr::tr("%1 or less").arg(text(*max)) : Value(true).displayText();
}

QString GoalResult::describe(const CheckResult& check) const {
    return (check.label.isEmpty() ? QString() : check.label + ": ") +
           (check.value ? Tr::tr("%1, wanted %2").arg(valueText(check), rangeText()) : check.fault);
}

QString GoalResult::summary() const {
    const auto badness = [this](const CheckResult& check) {
        const double value = check.value.value_or(Estimate()).value;
        return std::tuple(
            check.verdict, !check.value,
            std::max(goal.range.min.value_or(-HUGE_VAL) - value, value - goal.range.max.value_or(HUGE_VAL)));
    };
    const QString worst = describe(std::ranges::max(checks, {}, badness));
    return caveats.isEmpty() ? worst : worst + ". " + caveatSentence(caveats);
}

std::vector<RecordId> activeGoals(const Snapshot& snapshot) {
    return finishedRecords(snapshot.builtIn(tables::goals));
}

Result<Goal> readGoal(const Snapshot& snapshot, const RecordId& id, ReadSet* reads) {
    Environment environment(snapshot, reads);
    return catching([&] { return goalFrom(environment, id); });
}

Result<Goal> parseGoal(const Snapshot& snapshot, const QString& text) {
    const qsizetype sign = text.lastIndexOf(u'=');
    const QStringList ends = text.mid(sign + 1).split("..");
    const std::optional<Data> min = parseNumber(ends.front());
    const std::optional<Data> max = parseNumber(ends.back());
    if (sign <= 0 || ends.size() > 2 || (!min && !max) || (!min && !ends.front().trimmed().isEmpty()) ||
        (!max && !ends.back().trimmed().isEmpty()))
        return Failure{Tr::tr("\"%1\" is not a goal; write FORMULA=LOW..HIGH").arg(text)};
    if (min && max && min->number() > max->number())
        return Failure{text + ": " + Tr::tr("the lower limit is above the upper one")};
    const QString formula = text.left(sign).trimmed();
    return Goal{
        Path{},
        formula,
        GoalRange{min ? std::optional(min->number()) : std::nullopt, max ? std::optional(max->number()) : std::nullopt},
        isShareFormula(snapshot, formula) || text.endsWith(u'%'),
        {{{}, {.formula = formula, .mayRoll = false}}}};
}

GoalResult measureGoal(Evaluator& evaluator, const Snapshot& snapshot, const Goal& goal) {
    GoalResult result{goal};
    result.caveats = evaluator.caveatsDuring([&] {
        for (const GoalCheck& check : goal.checks)
            result.checks.push_back(measureCheck(evaluator, snapshot, goal.range, check));
    });
    // A share cannot leave 0 to 1, so an end that lies there is never too close.
    for (CheckResult& check : result.checks) {
        const GoalRange open{goal.range.min == 0 ? std::nullopt : goal.range.min,
                             goal.range.max == 1 ? std::nullopt : goal.range.max};
        if (goal.isShare && !goal.range.isCondition() && check.verdict == Verdict::TooClose &&
            check.value->value >= 0 && check.value->value <= 1)
            check.verdict = open.isCondition() ? Verdict::Pass : open.judge(*check.value);
    }
    return result;
}

GoalResult judgeGoal(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& id) {
    const Result<Goal> goal = readGoal(snapshot, id, evaluator.reads);
    if (!goal) {
        const Record* record = snapshot.record(tables::goals, id);
        return {Goal{Path{tables::goals, id}, record ? snapshot.table(tables::goals)->titleOf(*record) : id.text()},
                {{.fault = goal.error().text()}}};
    }
    GoalResult result = measureGoal(evaluator, snapshot, *goal);
    Sampling closer = evaluator.sampling();
    if (result.verdict() != Verdict::TooClose || closer.runs || closer.effort == Effort::Glance)
        return result;
    closer.precision = closerLook;
    Evaluator careful = evaluator.variant(closer);
    for (std::size_t i = 0; i < result.checks.size(); ++i) {
        Goal one = *goal;
        one.checks = {goal->checks[i]};
        if (result.checks[i].verdict == Verdict::TooClose)
            result.checks[i] = measureGoal(careful, snapshot, one).checks.front();
    }
    return result;
}

std::vector<GoalResult> judgeGoals(Evaluator& evaluator, const Snapshot& snapshot) {
    const std::vector<RecordId> ids = activeGoals(snapshot);
    if (evaluator.reads) {
        evaluator.reads->add(Read::Kind::Members, tables::goals);
        for (const RecordPtr& goal : snapshot.table(tables::goals)->records())
            evaluator.reads->add(Read::Kind::Field, tables::goals, goal->id, fields::draft);
    }
    std::vector<GoalResult> results;
    for (const RecordId& id : ids) {
        evaluator.reportProgress(static_cast<double>(results.size()) / static_cast<double>(ids.size()));
        results.push_back(judgeGoal(evaluator, snapshot, id));
    }
    return results;
}

QString verdictId(Verdict verdict) {
    switch (verdict) {
    case Verdict::Pass:
        return "pass";
    case Verdict::TooClose:
        return "too_close";
    case Verdict::Fail:
        break;
    }
    return "fail";
}

QString verdictText(Verdict verdict) {
    switch (verdict) {
    case Verdict::Pass:
        return Tr::tr("passes");
    case Verdict::TooClose:
        return Tr::tr("too close to call");
    case Verdict::Fail:
        break;
    }
    return Tr::tr("fails");
}

} // namespace steelyard

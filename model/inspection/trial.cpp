#include "model/inspection/trial.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/derived.h"
#include "model/game/labels.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"

namespace steelyard {
namespace {

/// Says which stand-ins a result rests on. Empty if it needs none.
QString standInText(const Snapshot& snapshot, const Path& site, const QString& formula, const QString& missing) {
    Environment environment(snapshot);
    StandIns standIns(environment, site);
    const auto first = [&](const TableId& table, std::size_t index = 0) {
        const std::vector<RecordId> ids = standIns.candidates(table);
        return ids.empty() ? QString() : environment.title(table, ids[index % ids.size()]);
    };
    if (missing == u"strike" || missing == u"damage" || missing == u"resist" || missing == u"stopped")
        return Tr::tr("for a plain hit of %1").arg(trialDamage);
    if (missing == u"owner" || missing == u"status")
        return Tr::tr("for %1").arg(first(tables::characters));
    if (formula.contains(u"ability.") && (formula.contains(u"attacker.") || formula.contains(u"defender.")))
        return Tr::tr("%1 with %2 against %3")
            .arg(first(tables::characters), first(tables::abilities), first(tables::characters, 1));
    if (missing == u"ability")
        return Tr::tr("for %1").arg(first(tables::abilities));
    if (missing == u"item" || missing == u"slot")
        return Tr::tr("for %1").arg(first(tables::items));
    if (missing == u"level" || missing == u"player" || missing == u"journey")
        return Tr::tr("at level %1").arg(trialLevel);
    if (missing == u"track" || missing == u"activity")
        return Tr::tr("for %1 at level %2").arg(first(tables::tracks), numberText(trialLevel));
    return Tr::tr("%1 with %2 against %3")
        .arg(first(tables::characters), first(tables::items), first(tables::characters, 1));
}

Result<Compiler::Bindings> trialArguments(Evaluator& evaluator, const Snapshot& snapshot, const QStringList& names,
                                          const QString& arguments) {
    Compiler::Bindings variables;
    const QStringList texts = arguments.split(u',');
    for (const QString& name : names) {
        const QString text = texts.value(std::ssize(variables)).trimmed();
        const Result<Answer> value = evaluator.evaluate(snapshot, {text.isEmpty() ? "1" : text});
        if (!value)
            return Failure{ErrorKind::MissingContext, name + ": " + value.error().cause};
        variables.push_back({name, value->value});
    }
    return variables;
}

QString describeRolls(Evaluator& evaluator, const Snapshot& snapshot, const Question& question, const Answer& sample) {
    const Result<std::vector<Outcome>> outcomes = evaluator.outcomes(snapshot, question);
    if (!outcomes)
        return Tr::tr("for example %1").arg(sample.value.displayText());
    double mean = 0;
    for (const Outcome& outcome : *outcomes)
        mean += outcome.value * outcome.probability;
    if (outcomes->size() == 1)
        return sample.value.displayText();
    if (sample.value.isBoolean())
        return Tr::tr("yes, %1 of the time").arg(percentText(mean));
    return Tr::tr("%1 on average, from %2 to %3")
        .arg(roundedText(mean, 4), roundedText(outcomes->front().value), roundedText(outcomes->back().value));
}

} // namespace

Trial tryFormula(Evaluator& evaluator, const Snapshot& snapshot, const Path& site, const QString& formula,
                 const QString& arguments, Explanation* explanation) {
    const Result<Cell> cell = snapshot.cell(site);
    if (cell && !cell->def.parameterList.isEmpty() &&
        !snapshot.value(site.recordPath() / cell->def.parameterList).isEmpty())
        return {};
    const QStringList parameters = parametersOf(snapshot, {site, cell ? &cell->def : nullptr});
    const Result<Compiler::Bindings> variables = trialArguments(evaluator, snapshot, parameters, arguments);
    if (!variables)
        return {variables.error().cause};

    Question question{formula, *variables, site};
    if (cell && holdsCellFormula(cell->def, cell->value) &&
        bindFormula(snapshot, {site, &cellFormulaSite()}, formula).errors.empty())
        question = {.formula = formula, .mayRoll = false, .subject = site.recordPath()};
    Result<Answer> answer = evaluator.evaluate(snapshot, question, explanation);
    QString triedOn;
    if (!answer && answer.error().kind == ErrorKind::MissingContext) {
        const Failure lacking = answer.error();
        triedOn = " (" +
                  standInText(snapshot, site, formula, lacking.source.mid(lacking.span.start, lacking.span.length)) +
                  u')';
        question.context = [site](Environment& environment) { return StandIns(environment, site).lend(); };
        if (explanation)
            *explanation = {explanation->label};
        answer = evaluator.evaluate(snapshot, question, explanation);
        // What fails for a stand-in may be right for the real thing.
        if (!answer)
            return {answer.error().cause + (answer.error().kind == ErrorKind::MissingContext ? QString() : triedOn)};
    }
    if (!answer)
        return {{}, answer.error()};
    if (answer->rolled)
        return {describeRolls(evaluator, snapshot, question, *answer) + triedOn};
    const bool isAmount = answer->value.isNumeric() && !answer->value.isBoolean();
    if (isAmount && answer->margin != 0)
        return {marginText(answer->value.number(), answer->margin) + triedOn};
    const QString margin = answer->margin != 0 ? ", " + Tr::tr("too close to call") : QString();
    return {(answer->value.isEmpty() ? Tr::tr("empty") : answer->value.displayText()) + margin + triedOn};
}

std::vector<StepTrial> trySteps(Evaluator& evaluator, const Snapshot& snapshot, const Path& site,
                                const QString& formula, const TrialCast& cast, const QString& arguments) {
    const ParsedFormula parsed = snapshot.parse(formula);
    const Result<Cell> cell = snapshot.cell(site);
    const Result<Compiler::Bindings> variables =
        trialArguments(evaluator, snapshot, parametersOf(snapshot, {site, cell ? &cell->def : nullptr}), arguments);
    const auto lineAt = [&formula](qsizetype position) {
        return static_cast<int>(QStringView(formula).left(position).count(u'\n'));
    };
    if (!parsed || !variables) {
        const Failure& error = parsed ? variables.error() : parsed.error();
        return {{{}, parsed ? 0 : lineAt(error.span.start), error.cause, true}};
    }
    const std::vector<Step>& steps = (*parsed)->steps;
    const auto startOf = [&formula](const Step& step) {
        const qsizetype sign =
            step.name.isEmpty() ? step.value.span.start : formula.lastIndexOf(u'=', step.value.span.start);
        return formula.lastIndexOf(u'\n', sign) + 1;
    };
    std::vector<StepTrial> trials;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        Question question{i + 1 < steps.size() ? formula.left(startOf(steps[i + 1])) : formula, *variables, site};
        question.context = [site, cast](Environment& environment) { return StandIns(environment, site, cast).lend(); };
        const Result<Answer> answer = evaluator.evaluate(snapshot, question);
        StepTrial& trial = trials.emplace_back(steps[i].name, lineAt(startOf(steps[i])));
        if (!answer) {
            trial.text = answer.error().source == question.formula ? answer.error().cause : answer.error().text();
            trial.isFault = true;
            break;
        }
        if (answer->rolled)
            trial.text = describeRolls(evaluator, snapshot, question, *answer);
        else
            trial.text = answer->value.isEmpty() ? Tr::tr("empty") : answer->value.displayText();
    }
    return trials;
}

TrialCast usualCast(const Snapshot& snapshot, const RecordId& rule, TrialCast cast) {
    const auto firstIn = [&snapshot](const TableId& table, const std::function<bool(const RecordId&)>& suits) {
        const std::vector<RecordPtr>& records = snapshot.table(table)->records();
        const auto found = std::ranges::find_if(records, suits, &Record::id);
        return records.empty() ? RecordId() : (found == records.end() ? records.front() : *found)->id;
    };
    const auto knows = [&snapshot](const RecordId& character, const RecordId& ability) {
        return std::ranges::count(
                   snapshot.value(Path{tables::characters, character} / &CharacterFields::abilities).list(),
                   Data(ability.text())) > 0;
    };
    if (!snapshot.record(tables::abilities, cast.ability))
        cast.ability = firstIn(tables::abilities, [&](const RecordId& id) {
            return snapshot.value(Path{tables::abilities, id} / &AbilityFields::rule).text() == rule.text();
        });
    if (!snapshot.record(tables::characters, cast.attacker))
        cast.attacker = firstIn(tables::characters, [&](const RecordId& id) { return knows(id, cast.ability); });
    if (!snapshot.record(tables::characters, cast.defender))
        cast.defender = firstIn(tables::characters, [&](const RecordId& id) { return id != cast.attacker; });
    return cast;
}

Explanation explainPath(Evaluator& evaluator, const Snapshot& snapshot, const Path& path) {
    Explanation explanation{describePath(snapshot, path)};
    const bool isStat =
        path.table == tables::characters && path.field == idOf(&CharacterFields::stats) && path.keys.size() == 1;
    const Result<Cell> cell = snapshot.cell(path);
    if (!isStat && cell && cell->def.type == FieldType::Formula && cell->value.isText()) {
        const Trial trial = tryFormula(evaluator, snapshot, path, cell->value.text(), {}, &explanation);
        explanation.value = trial.error ? trial.error->text() : trial.text;
        return explanation;
    }
    const Path shown = isStat ? Path{path.table, path.record, derived::sheet, path.keys} : path;
    if (const Result<Answer> answer = evaluator.valueAt(snapshot, shown, &explanation); !answer)
        explanation.value = answer.error().text();
    if (cell && !isStat && cell->def.type != FieldType::Computed && !cell->value.isEmpty()) {
        Explanation source{Tr::tr("the field's default"), explanation.value};
        for (const Record* record : cell->table->lineage(*cell->record)) {
            Path place = path;
            place.record = record->id;
            if (snapshot.cell(place) && snapshot.cell(place)->isOwn) {
                source = {record == cell->record ? Tr::tr("typed here")
                                                 : Tr::tr("inherited from %1").arg(record->id.text()),
                          explanation.value, place.text()};
                break;
            }
        }
        explanation.parts.push_back(source);
    }
    return explanation;
}

} // namespace steelyard

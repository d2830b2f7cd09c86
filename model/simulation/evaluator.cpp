#include "model/simulation/evaluator.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/game/content_objects.h"
#include "model/game/record_scope.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/simulation/formula_margin.h"
#include "model/simulation/study.h"

#include <QScopeGuard>

namespace steelyard {

std::shared_ptr<const void> Evaluator::cached(const Snapshot& snapshot, const Path& study,
                                              const std::function<ResultCache::Entry(Environment&)>& simulate) {
    ResultCache& cache = m_cache->results;
    Sampling settled = m_sampling;
    settled.effort = Effort::Settled;
    const auto claim = cache.claim(snapshot, study, m_sampling, m_execution.stop);
    auto entry = cache.find(snapshot, study, settled);
    if (!entry && m_sampling != settled)
        entry = cache.find(snapshot, study, m_sampling);
    if (!entry) {
        ReadSet ownReads;
        // A failure depends on what was read too, so that mending it is noticed.
        auto report = qScopeGuard([&] {
            if (reads)
                reads->add(ownReads);
        });
        Environment environment(snapshot, &ownReads);
        ResultCache::Entry made = simulate(environment);
        report.dismiss();
        ++m_cache->simulationsRun;
        made.study = study;
        made.sampling = made.isFinal ? settled : m_sampling;
        made.dependencies = std::make_shared<const Dependencies>(snapshot, std::move(ownReads));
        entry = cache.insert(std::move(made));
    }
    if (reads)
        reads->add(entry->dependencies);
    m_glanced = m_glanced || !entry->isFinal;
    noteMethod(entry->method);
    m_caveats->add(entry->caveats);
    return entry->result;
}

void Evaluator::MetCaveats::add(const QStringList& more) {
    if (more.isEmpty())
        return;
    const std::scoped_lock lock(mutex);
    names += more;
    names.removeDuplicates();
}

QStringList Evaluator::caveats() const {
    const std::scoped_lock lock(m_caveats->mutex);
    return m_caveats->names;
}

QStringList Evaluator::caveatsDuring(const std::function<void()>& work) {
    const std::shared_ptr<MetCaveats> outer = m_caveats;
    const ScopedValue apart(m_caveats, std::make_shared<MetCaveats>());
    work();
    QStringList met = caveats();
    outer->add(met);
    return met;
}

void Evaluator::reportProgress(double share) {
    if (m_execution.progress)
        m_overallProgress = std::exchange(m_execution.progress, {});
    if (m_overallProgress)
        m_overallProgress(share);
}

Evaluator Evaluator::variant(const Sampling& sampling) const {
    Evaluator other(m_cache, sampling, {m_execution.threads, m_execution.stop, {}, m_execution.engine});
    other.reads = reads;
    other.m_caveats = m_caveats;
    return other;
}

void Evaluator::forEach(std::size_t count, const std::function<void(Evaluator&, std::size_t)>& work,
                        const std::function<double(double)>& overall) {
    const std::size_t workers = std::min<std::size_t>(workerCount(m_execution), count);
    std::vector<ReadSet> readsByWorker(workers);
    std::vector<Evaluator> evaluators(workers, variant(m_sampling));
    for (std::size_t worker = 0; worker < workers; ++worker) {
        evaluators[worker].m_execution.threads = workers > 1 ? 1 : m_execution.threads;
        evaluators[worker].reads = reads ? &readsByWorker[worker] : nullptr;
    }
    const Execution together{m_execution.threads, m_execution.stop,
                             [&](double share) { reportProgress(overall(share)); }};
    forEachInParallel(static_cast<std::int64_t>(count), together,
                      [&](int worker, std::int64_t index) { work(evaluators[worker], index); });
    for (std::size_t worker = 0; worker < workers; ++worker) {
        m_glanced = m_glanced || evaluators[worker].m_glanced;
        m_method = std::max(m_method, evaluators[worker].m_method);
        if (reads)
            reads->add(readsByWorker[worker]);
    }
}

Term Evaluator::result(Compiler& compiler, Environment& environment, const Path& path) {
    return environment.snapshot().table(path.table)->schema().study->figure(*this, compiler, environment, path);
}

Term Evaluator::sampled(const std::shared_ptr<const void>& source, const QString& name, const Estimate& estimate) {
    if (estimate.isExact())
        return estimate.value;
    if (m_inputs.moved) {
        const auto known = m_inputs.positions.find({source, name});
        return known == m_inputs.positions.end() ? estimate.value : (*m_inputs.moved)[known->second];
    }
    if (m_inputs.positions.try_emplace({source, name}, m_inputs.estimates.size()).second)
        m_inputs.estimates.push_back(estimate);
    return estimate.value;
}

Program Evaluator::compile(Environment& environment, const Question& question, Explanation* explanation) {
    const ParsedFormula parsed = environment.snapshot().parse(question.formula);
    const QString origin = question.site.text();
    if (!parsed) {
        Failure error = parsed.error();
        error.origin = origin;
        throw Failure(error);
    }
    const Result<Cell> cell = question.site.field.isEmpty() ? Failure{} : environment.snapshot().cell(question.site);
    const FieldDef* def = cell ? &cell->def : nullptr;
    const Path subject =
        question.subject.table.isEmpty() ? subjectOf(environment.snapshot(), {question.site, def}) : question.subject;
    const ScopedValue reading(environment.reader, &subject);
    const RecordScope scope(environment, subject, def);
    if (question.context)
        environment.context = question.context(environment);
    Compiler compiler(m_execution.stop, explanation);
    compiler.gaps = m_inputs.moved ? &m_inputs.gaps : nullptr;
    compiler.mayRoll = question.mayRoll && (!cell || cell->def.mayRoll);
    Compiler::Bindings variables = question.variables;
    for (const auto& [name, record] : question.records)
        variables.push_back({name, makeObject<RecordObject>(environment, record.table, record.record)});
    const Term term = compiler.inlineFormula(**parsed, origin, scope, variables);
    return compiler.finish(term);
}

Answer Evaluator::answer(const Snapshot& snapshot, const Question& question, Explanation* explanation) {
    Environment environment(snapshot, reads, this);
    const Program program = compile(environment, question, explanation);
    Machine machine(program);
    if (!program.code.empty()) {
        SampledChance chance(m_sampling.seed, 1);
        chance.beginRun(question.run);
        machine.run({}, chance);
    }
    const Value value = machine.valueOf(program.result);
    if (explanation)
        explanation->value = value.displayText();
    return {value.object() ? Value(value.text()) : value, 0, program.rolls()};
}

Result<Answer> Evaluator::evaluate(const Snapshot& snapshot, const Question& question, Explanation* explanation) {
    const ScopedValue reading(m_inputs, {});
    Result<Answer> result = catching([&] { return answer(snapshot, question, explanation); });
    if (!result || m_inputs.estimates.empty())
        return result;

    const auto reevaluate = [&](const std::vector<double>& values) -> std::optional<Evaluation> {
        const ScopedValue moving(m_inputs.moved, &values);
        m_inputs.gaps.clear();
        const Result<Answer> moved = catching([&] { return answer(snapshot, question, nullptr); });
        // Like a condition, a text is either the same or not.
        if (moved && !result->value.isNumeric())
            return Evaluation{moved->value.text() == result->value.text() ? 0.0 : 1.0, std::move(m_inputs.gaps)};
        if (!moved || !moved->value.isNumeric())
            return std::nullopt;
        return Evaluation{moved->value.number(), std::move(m_inputs.gaps)};
    };
    const Estimate estimate = estimateOfFormula(m_inputs.estimates, reevaluate);
    result->margin = estimate.margin;
    result->error = estimate.error;
    return result;
}

Result<Answer> Evaluator::valueAt(const Snapshot& snapshot, const Path& path, Explanation* explanation) {
    // Not by way of the path's text, so that a constant that shares its table's name cannot get in the way.
    Environment environment(snapshot, reads, this);
    const ScopedValue reading(m_inputs, {});
    Result<Answer> result = catching([&] {
        Compiler compiler(m_execution.stop, explanation);
        const RecordScope scope(environment);
        Term term = compiler.within(scope, [&] {
            Term reached = makeObject<TableObject>(environment, path.table);
            for (const QString& key : QStringList{path.record.text(), path.field.text()} + path.keys)
                reached = key.isEmpty() ? reached : compiler.member(reached, key);
            return compiler.settle(reached);
        });
        if (!term.known())
            compiler.fail(fixedNumberCause());
        const Value value = *term.known();
        if (explanation)
            explanation->value = value.displayText();
        return Answer{value.object() ? Value(value.text()) : value};
    });
    if (result && m_inputs.estimates.size() == 1) {
        result->margin = m_inputs.estimates.front().margin;
        result->error = m_inputs.estimates.front().error;
    }
    return result;
}

Result<std::vector<Outcome>> Evaluator::outcomes(const Snapshot& snapshot, const Question& question) {
    return catching([&] {
        Environment environment(snapshot, reads, this);
        const Program program = compile(environment, question, nullptr);
        if (!program.result.isNumeric())
            throw Failure{ErrorKind::BadValue, Tr::tr("a number is needed here"), question.site.text()};
        Machine machine(program);
        return exactOutcomes(machine, {0, static_cast<int>(program.code.size()), program.resultPlace}, {});
    });
}

} // namespace steelyard

#pragma once

#include "model/base/scoped_value.h"
#include "model/formula/odds.h"
#include "model/game/environment.h"
#include "model/simulation/caveats.h"
#include "model/simulation/figure.h"
#include "model/simulation/result_cache.h"

#include <atomic>

namespace steelyard {

/// Simulation results that outlive one evaluation. Safe to share between threads.
struct SimulationCache {
    ResultCache results;
    std::atomic<std::int64_t> simulationsRun = 0;
};

/// A formula that is stored nowhere, or is being typed into a field.
struct Question {
    QString formula;
    Compiler::Bindings variables;
    Path site;            ///< The field that it is typed into, which gives it its names and rights.
    std::int64_t run = 0; ///< Which of the seed's runs its own dice come from.
    bool mayRoll = true;
    /// Names that only a simulation would lend, for trying out a rule.
    std::function<Compiler::Bindings(Environment&)> context;
    Path subject; ///< The record whose fields it sees, where that is not the one that `site` implies.
    /// Variables that stand for records. Unlike terms, they hold in every variant of the project.
    std::vector<std::pair<QString, Path>> records;
};

struct Answer {
    Value value;       ///< Never an object: a record comes as its id.
    double margin = 0; ///< The half-width of the 95% interval. For a condition or a text, 1 if it is too close to call.
    bool rolled = false;
    std::shared_ptr<const SampleError> error; ///< Null unless it rests on sampling.

    /// Only for a numeric value.
    Estimate estimate() const { return {value.number(), margin, error}; }
};

/// The one way to ask a project a question: cells, charts and commands all come here. Overrides are a changed
/// snapshot. One thread uses it at a time. Its functions throw Cancelled and nothing else.
class Evaluator final : private StudyReader {
public:
    explicit Evaluator(std::shared_ptr<SimulationCache> cache = std::make_shared<SimulationCache>(),
                       Sampling sampling = {}, Execution execution = {})
        : m_cache(std::move(cache)), m_sampling(sampling), m_execution(std::move(execution)) {}

    /// If set, gathers everything that later evaluations read.
    ReadSet* reads = nullptr;

    Result<Answer> evaluate(const Snapshot& snapshot, const Question& question, Explanation* explanation = nullptr);
    /// A field, stored or computed, or a derived value such as a final stat.
    Result<Answer> valueAt(const Snapshot& snapshot, const Path& path, Explanation* explanation = nullptr);
    /// Every value that a formula with dice can take.
    Result<std::vector<Outcome>> outcomes(const Snapshot& snapshot, const Question& question);

    /// Simulates one record of a study, unless its result is in the cache. One of many, as in a heat map, may make do
    /// with a coarser `precision` than the usual one.
    template <typename StudyType>
    Result<std::shared_ptr<const typename StudyType::Output>> run(const Snapshot& snapshot, const RecordId& id,
                                                                  std::optional<double> precision = {}) {
        using Output = StudyType::Output;
        const ScopedValue wanted(m_sampling.precision, precision.value_or(m_sampling.precision));
        const auto simulate = [&](Environment& environment) {
            const auto output = std::make_shared<Output>(StudyType::simulate(environment, id, m_sampling, m_execution));
            output->caveats = caveatsOn(environment);
            return ResultCache::Entry{
                .result = output, .isFinal = output->isFinal, .method = output->method(), .caveats = output->caveats};
        };
        return catching([&] {
            return std::static_pointer_cast<const Output>(cached(snapshot, {StudyType::tableId, id}, simulate));
        });
    }
    /// What a study reads a result's estimates through, so that the formula being evaluated gets its margin.
    SampleReader readerOf(const std::shared_ptr<const void>& result) {
        return std::bind_front(&Evaluator::sampled, this, result);
    }

    /// Another evaluator with this one's cache, reads and way of stopping. It reports no progress.
    Evaluator variant(const Sampling& sampling) const;
    /// Calls `work` for each index below `count`, side by side, each with an evaluator for one thread. `overall` turns
    /// the share of this call that is done into the share of the whole job.
    void forEach(std::size_t count, const std::function<void(Evaluator&, std::size_t)>& work,
                 const std::function<double(double)>& overall = std::identity());
    void noteGlance() { m_glanced = true; }

    /// For work made of many evaluations. From then on single simulations do not report their own progress.
    void reportProgress(double share);
    /// Whether some result so far was only a first estimate.
    bool hasGlanced() const { return m_glanced; }
    void noteMethod(Method method) { m_method = std::max(m_method, method); }
    /// The least sure method since the last call.
    Method takeMethod() { return std::exchange(m_method, Method::None); }
    /// Those on the results that it, its copies and its variants have given.
    QStringList caveats() const;
    /// Runs `work`, and gives those on the results that it has asked for.
    QStringList caveatsDuring(const std::function<void()>& work);
    const Sampling& sampling() const { return m_sampling; }
    const Execution& execution() const { return m_execution; }

private:
    Term result(Compiler& compiler, Environment& environment, const Path& path) override;

    Term sampled(const std::shared_ptr<const void>& source, const QString& name, const Estimate& estimate);
    Answer answer(const Snapshot& snapshot, const Question& question, Explanation* explanation);
    Program compile(Environment& environment, const Question& question, Explanation* explanation);

    std::shared_ptr<const void> cached(const Snapshot& snapshot, const Path& study,
                                       const std::function<ResultCache::Entry(Environment&)>& simulate);

    std::shared_ptr<SimulationCache> m_cache;
    Sampling m_sampling;
    Execution m_execution;
    std::function<void(double)> m_overallProgress;
    struct MetCaveats {
        void add(const QStringList& more);

        std::mutex mutex;
        QStringList names;
    };
    std::shared_ptr<MetCaveats> m_caveats = std::make_shared<MetCaveats>();
    bool m_glanced = false;
    Method m_method = Method::None;

    /// The sampled numbers that the current formula has read.
    struct Inputs {
        std::map<std::pair<std::shared_ptr<const void>, QString>, std::size_t> positions;
        std::vector<Estimate> estimates;
        const std::vector<double>* moved = nullptr; ///< Read in their place, to measure their effect.
        std::vector<double> gaps;
    };
    Inputs m_inputs;
};

} // namespace steelyard

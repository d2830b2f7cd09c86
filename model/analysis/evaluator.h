#pragma once

#include "model/analysis/result_cache.h"
#include "model/combat/fight_log.h"
#include "model/combat/fight_result.h"
#include "model/combat/health_curve.h"
#include "model/formula/odds.h"
#include "model/progression/journey_result.h"

#include <atomic>

namespace steelyard {

/// Simulation results that outlive one evaluation. Safe to share between threads.
struct SimulationCache {
    ResultCache<FightResult> fights;
    ResultCache<JourneyResult> journeys;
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

/// How the fights behind a result were worked out, from the surest to the least sure.
enum class Method { None, Exact, Sampled };

/// The one way to ask a project a question: cells, charts and commands all come here. Overrides are a changed
/// snapshot. One thread uses it at a time. Its functions throw Cancelled and nothing else.
class Evaluator final : private Studies {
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

    /// One of many fights, as in a heat map, may make do with a coarser `precision` than the usual one.
    Result<std::shared_ptr<const FightResult>> fight(const Snapshot& snapshot, const RecordId& id,
                                                     std::optional<double> precision = {});
    Result<HealthCurve> health(const Snapshot& snapshot, const RecordId& id, std::int64_t runs);
    /// One run of a fight, counted from 0.
    Result<FightLog> replay(const Snapshot& snapshot, const RecordId& id, std::int64_t run);
    Result<std::shared_ptr<const JourneyResult>> journey(const Snapshot& snapshot, const RecordId& id);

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
    /// The least sure method since the last call.
    Method takeMethod() { return std::exchange(m_method, Method::None); }
    const Sampling& sampling() const { return m_sampling; }
    const Execution& execution() const { return m_execution; }

private:
    Term result(Compiler& compiler, Environment& environment, const Path& path) override;
    Term fightResults(const Snapshot& snapshot, const RecordId& id, const Path& path);
    Term sampled(const std::shared_ptr<const void>& source, const QString& name, const Estimate& estimate);
    Answer answer(const Snapshot& snapshot, const Question& question, Explanation* explanation);
    Program compile(Environment& environment, const Question& question, Explanation* explanation);

    template <typename T, typename Simulate>
    std::shared_ptr<const T> cached(ResultCache<T>& cache, const Snapshot& snapshot, const RecordId& id,
                                    Simulate simulate);
    std::shared_ptr<const FightResult> fightResult(const Snapshot& snapshot, const RecordId& id);
    std::shared_ptr<const JourneyResult> journeyResult(const Snapshot& snapshot, const RecordId& id);

    std::shared_ptr<SimulationCache> m_cache;
    Sampling m_sampling;
    Execution m_execution;
    std::function<void(double)> m_overallProgress;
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

// Plays the matchups of a tier list.

#include "model/base/cancel.h"
#include "model/fights/planner/fight_planner.h"
#include "model/fights/solve/exact_odds.h"
#include "model/fights/solve/fight_sampling.h"
#include "model/fights/study/fight_variant.h"
#include "model/fights/tiers/best_mix.h"
#include "model/fights/tiers/kept_matchups.h"
#include "model/fights/tiers/tier_list.h"
#include "model/fights/tiers/tier_list_fields.h"
#include "model/game/record_scope.h"

#include <QScopeGuard>

#include <numeric>

namespace steelyard {
namespace {

/// What all the matchups together may spend on exact odds.
constexpr double transitionsOfAll = 12'000'000;
constexpr double fewestTransitions = 2'000;
constexpr std::size_t glanceMatchups = 2'000;
constexpr std::int64_t fewestRuns = 32;
constexpr std::int64_t glanceRuns = 16;
/// Beyond this many, the errors of single matchups are not kept apart by batch.
constexpr std::size_t mostWithBatches = 4'000;

struct Contender {
    RecordId id;
    std::array<RecordId, 2> leads; ///< The character that stands for it on each side.
};

/// One contender at the head of the first side, and another at that of the second.
struct Matchup {
    std::size_t second = 0;
    WinRates winRates;
};

/// The mean of estimates whose runs have nothing to do with one another.
class MeanOfEstimates {
public:
    void add(const Estimate& estimate) {
        ++m_count;
        m_sum += estimate.value;
        m_squares += estimate.value * estimate.value;
        m_marginSquares += estimate.margin * estimate.margin;
        m_isExact = m_isExact && estimate.isExact();
        if (estimate.error)
            std::ranges::transform(m_error.byBatch, estimate.error->byBatch, m_error.byBatch.begin(), std::plus());
    }

    /// `population` is how many there are in all, of which those added are a sample.
    Estimate result(double population) const {
        const double mean = m_sum / m_count;
        const double unmet = 1 - m_count / population;
        if (m_isExact && unmet == 0)
            return {mean};
        // The spread of a sample holds the runs' own noise too. One more win and one more loss keep it above 0.
        const double spread = (m_squares + 1 - (m_sum + 1) * (m_sum + 1) / (m_count + 2)) / (m_count + 1);
        const double ofSample = std::pow(studentT(std::max(1.0, m_count - 1)), 2) * spread / m_count;
        const double ofRuns = (1 - unmet) * m_marginSquares / (m_count * m_count);
        SampleError error =
            m_error.size() > 0 ? m_error.resized(std::sqrt(ofRuns)) : SampleError{.alone = std::sqrt(ofRuns)};
        error.alone = std::sqrt(error.alone * error.alone + unmet * ofSample);
        error.lowest = 0;
        error.highest = 1;
        return sampledEstimate(mean, std::sqrt(ofRuns + unmet * ofSample), error);
    }

private:
    double m_count = 0;
    double m_sum = 0;
    double m_squares = 0;
    double m_marginSquares = 0;
    bool m_isExact = true;
    SampleError m_error;
};

Estimate meanOfBoth(const Estimate& asFirst, const Estimate& asSecond) {
    MeanOfEstimates mean;
    mean.add(asFirst);
    mean.add(asSecond);
    return mean.result(2);
}

class Tournament {
public:
    Tournament(Environment& environment, const RecordId& tierList, const Sampling& sampling, const Execution& execution)
        : m_environment(environment),
          m_stored(environment.record<TierListFields>(tierList)),
          m_sampling(sampling),
          m_execution(execution),
          m_fight(m_stored[&TierListFields::fight].id()),
          m_variant(environment.snapshot(), environment.reads(), m_fight, "ranked"),
          m_list{TableId(m_stored[&TierListFields::of].id())} {}

    TierList play() {
        enrol();
        const std::size_t count = m_contenders.size();
        auto most = static_cast<std::size_t>(m_stored[&TierListFields::mostFights].number());
        m_list.isFinal = m_sampling.effort == Effort::Settled || m_sampling.runs;
        if (!m_list.isFinal)
            most = std::min(most, glanceMatchups);
        const std::size_t each = std::clamp<std::size_t>(most / count, std::min<std::size_t>(2, count - 1), count - 1);
        m_list.playsAllPairs = each == count - 1;
        m_list.opponents = 2 * each;

        std::vector<std::size_t> order = shuffledPlaces();
        playRing(order, each);
        const std::vector<Estimate> rates = overallRates();
        std::ranges::sort(order, {}, [&rates](std::size_t it) { return std::pair(-rates[it].value, it); });
        for (const std::size_t index : order) {
            const RecordId& id = m_contenders[index].id;
            m_list.records.push_back({id, m_environment.title(m_list.table, id), rates[index]});
        }
        if (!m_list.playsAllPairs) {
            order.resize(std::min<std::size_t>(count, mostInHeatMap));
            playRing(order, order.size() - 1);
        }
        comparePairs(order);
        return std::move(m_list);
    }

private:
    void enrol() {
        for (const RecordId& id : contendersOf(m_environment, m_stored.id(), m_execution.stop)) {
            throwIfCancelled(m_execution.stop);
            try {
                const Path record{m_list.table, id};
                m_contenders.push_back({id, {m_variant.leadWith(0, record), m_variant.leadWith(1, record)}});
            } catch (const Failure& error) {
                if (error.kind != ErrorKind::NeverReached)
                    throw;
                m_list.leftOut << m_environment.title(m_list.table, id) + " (" + error.cause + u')';
            }
        }
        if (m_contenders.size() < 2)
            m_stored[&TierListFields::of].fail(
                (QStringList(Tr::tr("it takes at least two to rank")) + m_list.leftOut.mid(0, 1)).join("; "));
    }

    std::vector<std::size_t> shuffledPlaces() const {
        std::vector<std::size_t> places(m_contenders.size());
        std::iota(places.begin(), places.end(), 0);
        RandomStream random(static_cast<std::uint64_t>(m_sampling.seed));
        for (std::size_t place = 1; place < places.size(); ++place)
            std::swap(places[place], places[random.next() % (place + 1)]);
        return places;
    }

    ProbeEffort effortFor(std::size_t matchups, std::size_t each) const {
        if (m_sampling.runs || !m_list.isFinal)
            return {m_sampling.runs.value_or(glanceRuns), 0, m_list.isFinal ? Effort::Settled : Effort::Glance};
        // So many runs in all give a record's rate the wanted margin. A sample of opponents is far less sure anyway.
        const double wanted = std::pow(z95 / 2 / m_sampling.precision, 2) / static_cast<double>(2 * each);
        const bool isComplete = matchups == each * (each + 1);
        const double transitions = std::min(exactTransitionBudget, transitionsOfAll / static_cast<double>(matchups));
        return {isComplete ? std::max(fewestRuns, static_cast<std::int64_t>(wanted) + 1) : fewestRuns,
                transitions < fewestTransitions ? 0 : transitions};
    }

    Matchup playMatchup(Environment& environment, std::size_t first, std::size_t second, ProbeEffort effort,
                        bool isKept) const {
        const Contender& one = m_contenders[first];
        const Contender& other = m_contenders[second];
        // Luck of its own, or the errors of a record's matchups would not average out.
        const Seed seed{RandomStream::mix(static_cast<std::uint64_t>(m_sampling.seed) +
                                          (first * maxRanked + second + 1) * RandomStream::golden)};
        const KeptMatchups::Key key{m_fight, std::array{one.leads[0], other.leads[1]}, seed, effort};
        const auto play = [&](Environment& own) {
            const FightPlan plan = planWithLeads(own, m_fight, key.leads, m_execution.stop);
            const FightResult result = probeFight(plan, seed, effort, m_execution.stop);
            return WinRates{result.winRate(0), result.winRate(1)};
        };
        const Snapshot& project = environment.snapshot();
        try {
            return {second, isKept ? KeptMatchups::of(project).ratesOf(project, key, *environment.reads(), play)
                                   : play(environment)};
        } catch (Failure& error) {
            error.cause = Tr::tr("%1 against %2")
                              .arg(environment.title(m_list.table, one.id), environment.title(m_list.table, other.id)) +
                          ": " + error.cause;
            throw;
        }
    }

    /// Each leads the first side against the next `each` in the ring, and so the second side against as many.
    void playRing(const std::vector<std::size_t>& ring, std::size_t each) {
        const ProbeEffort effort = effortFor(ring.size() * each, each);
        const bool isKept = ring.size() * each <= KeptMatchups::mostOfOneList;
        m_matchups.assign(m_contenders.size(), {});
        std::vector<ReadSet> reads(workerCount(m_execution));
        // A failure depends on what was read too, so that mending it is noticed.
        const auto report = qScopeGuard([&] {
            for (const ReadSet& own : m_environment.reads() ? std::span(reads) : std::span<ReadSet>())
                m_environment.reads()->add(own);
        });
        forEachInParallel(std::ssize(ring), m_execution, [&](int worker, std::int64_t index) {
            Environment environment(m_variant.project(), &reads[worker]);
            const std::size_t first = ring[index];
            for (std::size_t offset = 1; offset <= each; ++offset) {
                Matchup matchup = playMatchup(environment, first, ring[(index + offset) % ring.size()], effort, isKept);
                for (Estimate& rate : matchup.winRates)
                    rate.error = ring.size() * each > mostWithBatches ? nullptr : rate.error;
                m_matchups[first].push_back(std::move(matchup));
            }
        });
    }

    std::vector<Estimate> overallRates() const {
        std::vector<std::array<MeanOfEstimates, 2>> bySide(m_contenders.size());
        for (std::size_t first = 0; first < m_matchups.size(); ++first) {
            for (const Matchup& matchup : m_matchups[first]) {
                bySide[first][0].add(matchup.winRates[0]);
                bySide[matchup.second][1].add(matchup.winRates[1]);
            }
        }
        const auto others = static_cast<double>(m_contenders.size() - 1);
        std::vector<Estimate> rates;
        for (const auto& [asFirst, asSecond] : bySide)
            rates.push_back(meanOfBoth(asFirst.result(others), asSecond.result(others)));
        return rates;
    }

    /// `order` gives the best, who have all met, in the order of the list.
    void comparePairs(const std::vector<std::size_t>& order) {
        const auto matchupOf = [this](std::size_t first, std::size_t second) -> const Matchup& {
            return *std::ranges::find(m_matchups[first], second, &Matchup::second);
        };
        m_list.pairs.assign(order.size(), std::vector<Estimate>(order.size()));
        for (std::size_t a = 0; a < order.size(); ++a) {
            for (std::size_t b = 0; b < order.size(); ++b) {
                if (a == b)
                    continue;
                Estimate& rate = m_list.pairs[a][b] =
                    meanOfBoth(matchupOf(order[a], order[b]).winRates[0], matchupOf(order[b], order[a]).winRates[1]);
                rate.error = nullptr;
            }
        }
        std::vector<std::vector<double>> edge(order.size());
        for (std::size_t a = 0; a < order.size(); ++a) {
            for (std::size_t b = 0; b < order.size(); ++b)
                edge[a].push_back(m_list.pairs[a][b].value - m_list.pairs[b][a].value);
        }
        const std::vector<double> mix = bestMix(edge);
        for (std::size_t place = 0; place < mix.size(); ++place)
            m_list.records[place].pickRate = mix[place];
    }

    Environment& m_environment;
    StoredRecord<TierListFields> m_stored;
    const Sampling& m_sampling;
    const Execution& m_execution;
    RecordId m_fight;
    FightVariant m_variant; ///< Holds the characters that stand for other records.
    TierList m_list;
    std::vector<Contender> m_contenders;
    std::vector<std::vector<Matchup>> m_matchups; ///< By who leads the first side.
};

bool meetsCondition(Environment& environment, const StoredFormula& condition, const Path& record,
                    const StopToken& stop) {
    Compiler compiler(stop);
    const RecordScope scope(environment, record, &condition.def());
    const ParsedFormula parsed = environment.snapshot().parse(condition.source());
    if (!parsed)
        condition.fail(parsed.error().cause);
    const Value holds = *compiler.settle(compiler.inlineFormula(**parsed, condition.path().text(), scope)).known();
    return holds.isNumeric() ? holds.number() != 0 : !holds.isEmpty();
}

} // namespace

std::vector<RecordId> contendersOf(Environment& environment, const RecordId& tierList, const StopToken& stop) {
    const auto stored = environment.record<TierListFields>(tierList);
    const TableId table(stored[&TierListFields::of].id());
    if (!canBePutInFight(table))
        stored[&TierListFields::of].fail(cannotBePutInFightCause());
    std::vector<RecordId> listed = environment.field(tables::tierLists, tierList, FieldId(table.text())).references();
    if (listed.empty())
        listed = environment.finishedMembers(table);
    const StoredFormula condition = stored[&TierListFields::where];
    std::vector<RecordId> ids;
    for (const RecordId& id : listed) {
        if (std::ranges::count(ids, id) == 0 &&
            (condition.isEmpty() || meetsCondition(environment, condition, {table, id}, stop)))
            ids.push_back(id);
        if (ids.size() > maxRanked)
            condition.fail(Tr::tr("a tier list ranks at most %1 records; pick them with a condition").arg(maxRanked));
    }
    if (ids.size() < 2)
        stored[&TierListFields::of].fail(Tr::tr("it takes at least two to rank"));
    return ids;
}

TierList rankRecords(Environment& environment, const RecordId& tierList, const Sampling& sampling,
                     const Execution& execution) {
    return Tournament(environment, tierList, sampling, execution).play();
}

} // namespace steelyard

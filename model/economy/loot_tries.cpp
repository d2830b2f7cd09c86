#include "model/economy/loot_tries.h"

#include "model/base/cancel.h"

#include <numeric>

namespace steelyard {
namespace {

/// About how many entries an opening looks at.
double workOfOpening(const LootPlan& plan) {
    constexpr double overhead = 30;
    return std::accumulate(plan.tables.begin(), plan.tables.end(), 0.0, [](double sum, const LootPlan::Table& table) {
        return sum + (static_cast<double>(table.entries.size()) + overhead) * table.draws;
    });
}

template <typename Work>
auto unlessTooLarge(const Work& work) -> std::optional<decltype(work())> {
    auto result = catching(work);
    if (!result && result.error().kind != ErrorKind::Limit)
        throw Failure(result.error());
    return result ? std::optional(std::move(*result)) : std::nullopt;
}

} // namespace

LootTries::LootTries(const LootPlan& plan, const std::vector<Path>& prizes, const Sampling& sampling,
                     const StopToken& stop) {
    m_exact = unlessTooLarge([&] {
        return prizes.size() == 1 ? LootOdds(plan, prizes.front()).tries(stop) : triesForSet(plan, prizes, stop);
    });
    if (m_exact)
        return;
    constexpr double mostWork = 2e9;
    const bool isGlance = sampling.effort == Effort::Glance;
    const double enoughWork = isGlance ? 0 : mostWork / 10;
    const auto wanted = static_cast<std::size_t>(sampling.runs.value_or(20'000));
    const LootPlan narrow = plan.narrowedTo(prizes);
    const double each = workOfOpening(narrow);
    SampledChance chance(sampling.seed, 1);
    for (double work = 0; m_players.size() < batchCount || (m_players.size() < wanted && work < enoughWork);) {
        chance.beginRun(std::ssize(m_players));
        LootState state = narrow.freshState();
        Observation player{.batch = m_players.size() % batchCount};
        for (QSet<Path> had; had.size() < std::ssize(prizes); ++player.value) {
            throwIfCancelled(stop);
            for (const LootDrop& drop : narrow.open(state, chance, {}))
                had.insert(drop.prize);
            work += each;
            if (work > mostWork)
                throw Failure{ErrorKind::Limit, Tr::tr("it takes too many openings to simulate")};
        }
        m_players.push_back(player);
    }
}

std::optional<Estimate> LootTries::mean() const {
    if (m_exact)
        return m_exact->ends() ? std::optional(Estimate{m_exact->mean}) : std::nullopt;
    return sampledMean(m_players);
}

std::optional<Estimate> LootTries::quantile(double share) const {
    if (!m_exact)
        return sampledPercentile(m_players, share);
    const double tries = m_exact->quantile(share);
    return std::isfinite(tries) ? std::optional(Estimate{tries}) : std::nullopt;
}

double LootTries::within(double tries) const {
    if (m_exact)
        return m_exact->within(tries);
    const auto done = std::ranges::count_if(m_players, [tries](const Observation& it) { return it.value <= tries; });
    return static_cast<double>(done) / static_cast<double>(m_players.size());
}

Estimate lootShare(const LootPlan& plan, const Path& prize, Seed seed) {
    if (const std::optional<double> exact = unlessTooLarge([&] { return LootOdds(plan, prize).share(); }))
        return {*exact};
    // Each batch is one stretch of a long run, so that the batches hardly depend on one another.
    constexpr int openingsInBatch = 5000;
    const LootPlan narrow = plan.narrowedTo({prize});
    SampledChance chance(seed, 1);
    LootState state = narrow.freshState();
    std::vector<Ratio> batches(batchCount, {0, openingsInBatch});
    for (Ratio& batch : batches) {
        for (int opened = 0; opened < openingsInBatch; ++opened)
            batch.above += narrow.open(state, chance, {}).empty() ? 0 : 1;
    }
    return asShare(*sampledRatio(batches), 1.0 * openingsInBatch * batchCount);
}

} // namespace steelyard

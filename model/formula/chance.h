#pragma once

#include "model/formula/outcome_table.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <vector>

namespace steelyard {

enum class Seed : std::uint64_t {};

/// Tells apart the rolls of one actor, such as to hit and for damage. A formula's steps take one each.
enum class RollKind : std::uint8_t {};

constexpr RollKind nthRollKind(RollKind first, int step) {
    return static_cast<RollKind>(static_cast<int>(first) + step % 8);
}

class SampledChance;

/// All chance passes through here, so that it can be sampled, logged or enumerated.
class Chance {
public:
    virtual ~Chance() = default;

    /// Says who makes the rolls that follow.
    void setActor(std::size_t actor) { m_actor = actor; }
    std::size_t actor() const { return m_actor; }

    /// The sum of `count` dice.
    virtual double dice(RollKind kind, int count, int sides) = 0;
    virtual double pool(RollKind kind, const DicePool& pool) = 0;
    virtual bool happens(RollKind kind, double probability) = 0;
    virtual double uniform(RollKind kind, double low, double high) = 0;
    /// The position of one of the weights. The last is above 0.
    virtual int among(RollKind kind, std::span<const double> weights) = 0;
    /// An entry of a table that rolls.
    virtual int draw(const OutcomeTable& table) = 0;

    /// Calls `roll` with this. Nearly all rolls are sampled, and this lets the compiler inline those.
    template <typename Roll>
    auto inlined(const Roll& roll);

private:
    friend class SampledChance;

    bool m_isSampled = false;
    std::size_t m_actor = 0;
};

/// One stretch of a SplitMix64 sequence.
class RandomStream {
public:
    static constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
    /// A shift and a factor for each round of mix().
    static constexpr std::array<std::pair<int, std::uint64_t>, 3> mixing{
        {{30, 0xbf58476d1ce4e5b9}, {27, 0x94d049bb133111eb}, {31, 1}}};
    static constexpr int spareBits = 11;

    RandomStream() = default;
    explicit RandomStream(std::uint64_t position) : m_position(position) {}

    std::uint64_t next() { return mix(m_position += golden); }

    static std::uint64_t mix(std::uint64_t z) {
        z = (z ^ (z >> mixing[0].first)) * mixing[0].second;
        z = (z ^ (z >> mixing[1].first)) * mixing[1].second;
        return z ^ (z >> mixing[2].first);
    }
    /// In [0, 1).
    static double unitOf(std::uint64_t bits) {
        return static_cast<double>(static_cast<std::int64_t>(bits >> spareBits)) * 0x1p-53;
    }

private:
    std::uint64_t m_position = 0;
};

/// A run's streams are keyed by seed, run, actor and kind of roll. So a run does not depend on which thread makes it,
/// and a variant with other damage dice still meets the same rolls to hit.
class SampledChance final : public Chance {
public:
    static constexpr std::size_t kindsPerActor = 32;
    /// Each stream is its own stretch of 2^40 draws from the run's sequence.
    static constexpr std::uint64_t streamLength = RandomStream::golden << 40;

    /// The run's key, and then how far each stream has advanced.
    static constexpr std::size_t cellsFor(std::size_t actors) { return 1 + actors * kindsPerActor; }

    SampledChance(Seed seed, std::size_t actors) : m_ownCells(cellsFor(actors)), m_cells(m_ownCells) { start(seed); }
    /// Compiled code can then draw from the same streams.
    SampledChance(Seed seed, std::span<std::uint64_t> cells) : m_cells(cells) { start(seed); }
    SampledChance(const SampledChance&) = delete;
    SampledChance(SampledChance&&) = default;
    SampledChance& operator=(const SampledChance&) = delete;
    ~SampledChance() override = default;

    void beginRun(std::int64_t run) {
        std::memset(m_cells.data(), 0, m_cells.size_bytes());
        m_cells.front() = RandomStream::mix(m_mixedSeed + static_cast<std::uint64_t>(run) * RandomStream::golden);
    }

    double dice(RollKind kind, int count, int sides) override {
        m_hasVaried = m_hasVaried || (count > 0 && sides > 1);
        std::int64_t total = count;
        for (int i = 0; i < count; ++i)
            total += static_cast<std::int64_t>(unit(kind) * sides);
        return static_cast<double>(total);
    }

    double pool(RollKind kind, const DicePool& pool) override {
        return pool.roll([&] { return static_cast<int>(dice(kind, 1, pool.sides)); });
    }

    bool happens(RollKind kind, double probability) override {
        m_hasVaried = m_hasVaried || (probability > 0 && probability < 1);
        return unit(kind) < probability;
    }

    double uniform(RollKind kind, double low, double high) override {
        m_hasVaried = m_hasVaried || low < high;
        return low + unit(kind) * (high - low);
    }

    int among(RollKind kind, std::span<const double> weights) override {
        double left = uniform(kind, 0, std::accumulate(weights.begin(), weights.end(), 0.0));
        int chosen = 0;
        while (chosen + 1 < std::ssize(weights) && (left -= weights[chosen]) >= 0)
            ++chosen;
        return chosen;
    }

    int draw(const OutcomeTable& table) override {
        m_hasVaried = m_hasVaried || table.size() > 1;
        return table.pick(bits(table.kind()));
    }

    /// Whether some draw so far could have come out otherwise.
    bool hasVaried() const { return m_hasVaried; }

private:
    void start(Seed seed) {
        m_isSampled = true;
        m_mixedSeed = RandomStream(static_cast<std::uint64_t>(seed)).next();
        beginRun(0);
    }

    std::uint64_t bits(RollKind kind) {
        const std::size_t stream = actor() * kindsPerActor + static_cast<std::size_t>(kind) % kindsPerActor;
        return RandomStream::mix(m_cells.front() + stream * streamLength +
                                 (m_cells[1 + stream] += RandomStream::golden));
    }

    double unit(RollKind kind) { return RandomStream::unitOf(bits(kind)); }

    std::vector<std::uint64_t> m_ownCells;
    std::span<std::uint64_t> m_cells;
    std::uint64_t m_mixedSeed = 0;
    bool m_hasVaried = false;
};

template <typename Roll>
Q_ALWAYS_INLINE auto Chance::inlined(const Roll& roll) {
    if (m_isSampled) [[likely]]
        return roll(static_cast<SampledChance&>(*this));
    return roll(*this);
}

} // namespace steelyard

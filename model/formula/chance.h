#pragma once

#include "model/formula/outcome_table.h"

#include <algorithm>
#include <cstdint>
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

    RandomStream() = default;
    explicit RandomStream(std::uint64_t position) : m_position(position) {}

    std::uint64_t next() { return mix(m_position += golden); }

    static std::uint64_t mix(std::uint64_t z) {
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

private:
    std::uint64_t m_position = 0;
};

/// The streams of one run, keyed by seed, run, actor and kind of roll. So a run does not depend on which thread makes
/// it, and a variant with other damage dice still meets the same rolls to hit.
class RunLuck {
public:
    static constexpr std::size_t kindsPerActor = 32;

    RunLuck(Seed seed, std::int64_t run)
        : m_key(RandomStream::mix(RandomStream(static_cast<std::uint64_t>(seed)).next() +
                                  static_cast<std::uint64_t>(run) * RandomStream::golden)) {}

    static std::size_t streamNumber(std::size_t actor, RollKind kind) {
        return actor * kindsPerActor + static_cast<std::size_t>(kind) % kindsPerActor;
    }
    /// Each stream is its own stretch of 2^40 draws from the run's sequence.
    RandomStream stream(std::uint64_t number, std::uint64_t drawn = 0) const {
        return RandomStream(m_key + ((number << 40) + drawn) * RandomStream::golden);
    }

private:
    std::uint64_t m_key;
};

class SampledChance final : public Chance {
public:
    SampledChance(Seed seed, std::size_t actors)
        : m_seed(seed), m_luck(seed, 0), m_draws(actors * RunLuck::kindsPerActor) {
        m_isSampled = true;
    }

    void beginRun(std::int64_t run) {
        m_luck = {m_seed, run};
        std::ranges::fill(m_draws, 0);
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
    std::uint64_t bits(RollKind kind) {
        const std::size_t stream = RunLuck::streamNumber(actor(), kind);
        return m_luck.stream(stream, m_draws[stream]++).next();
    }

    /// In [0, 1).
    double unit(RollKind kind) { return static_cast<double>(static_cast<std::int64_t>(bits(kind) >> 11)) * 0x1p-53; }

    Seed m_seed;
    RunLuck m_luck;
    std::vector<std::uint32_t> m_draws;
    bool m_hasVaried = false;
};

template <typename Roll>
Q_ALWAYS_INLINE auto Chance::inlined(const Roll& roll) {
    if (m_isSampled) [[likely]]
        return roll(static_cast<SampledChance&>(*this));
    return roll(*this);
}

} // namespace steelyard

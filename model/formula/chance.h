#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace steelyard {

enum class Seed : std::uint64_t {};

/// Tells apart the rolls of one actor, such as to hit and for damage. A formula's steps take one each.
enum class RollKind : std::uint8_t {};

constexpr RollKind nthRollKind(RollKind first, int step) {
    return static_cast<RollKind>(static_cast<int>(first) + step % 8);
}

/// All chance passes through here, so that it can be sampled, logged or enumerated.
class Chance {
public:
    virtual ~Chance() = default;

    /// Says who makes the rolls that follow.
    virtual void setActor(std::size_t actor) = 0;
    /// The sum of `count` dice.
    virtual double dice(RollKind kind, int count, int sides) = 0;
    virtual bool happens(RollKind kind, double probability) = 0;
    virtual double uniform(RollKind kind, double low, double high) = 0;
};

/// Draws from SplitMix64 streams keyed by seed, run, actor and kind of roll. So a run does not depend on which
/// thread makes it, and a variant with other damage dice still meets the same rolls to hit.
class SampledChance final : public Chance {
public:
    SampledChance(Seed seed, std::size_t actors)
        : m_seedKey(mix(static_cast<std::uint64_t>(seed) + golden)), m_draws(actors * kindsPerActor) {
        beginRun(0);
    }

    void beginRun(std::int64_t run) {
        m_runKey = mix(m_seedKey + static_cast<std::uint64_t>(run) * golden);
        std::ranges::fill(m_draws, 0);
    }

    void setActor(std::size_t actor) override { m_firstStream = actor * kindsPerActor; }

    double dice(RollKind kind, int count, int sides) override {
        m_hasVaried = m_hasVaried || (count > 0 && sides > 1);
        std::int64_t total = count;
        for (int i = 0; i < count; ++i)
            total += static_cast<std::int64_t>(unit(kind) * sides);
        return static_cast<double>(total);
    }

    bool happens(RollKind kind, double probability) override {
        m_hasVaried = m_hasVaried || (probability > 0 && probability < 1);
        return unit(kind) < probability;
    }

    double uniform(RollKind kind, double low, double high) override {
        m_hasVaried = m_hasVaried || low < high;
        return low + unit(kind) * (high - low);
    }

    /// Whether some draw so far could have come out otherwise.
    bool hasVaried() const { return m_hasVaried; }

private:
    static constexpr std::size_t kindsPerActor = 32;
    static constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;

    static std::uint64_t mix(std::uint64_t z) {
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    /// In [0, 1). Each stream is its own stretch of 2^40 draws from the run's sequence.
    double unit(RollKind kind) {
        const std::uint64_t stream = m_firstStream + static_cast<std::size_t>(kind) % kindsPerActor;
        const std::uint64_t bits = mix(m_runKey + ((stream << 40) + ++m_draws[stream]) * golden);
        return static_cast<double>(static_cast<std::int64_t>(bits >> 11)) * 0x1p-53;
    }

    std::uint64_t m_seedKey;
    std::uint64_t m_runKey = 0;
    std::size_t m_firstStream = 0;
    std::vector<std::uint32_t> m_draws;
    bool m_hasVaried = false;
};

} // namespace steelyard

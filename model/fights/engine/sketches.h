#pragma once

#include "model/fights/engine/fight.h"

#include <QHashFunctions>
#include <unordered_map>

namespace steelyard {

enum class SketchId : std::int32_t { None = -1 };

/// How much a sketch keeps of what runs down: pools, body parts, gauges and stock.
enum class Detail {
    Rough, ///< Only whether each is empty.
    Close, ///< Each to a twentieth.
};

/// A fighter as it is at some moment, with so little detail that many moments look alike.
struct Sketch {
    int group = 0;
    bool hasFallen = false;
    std::vector<double> frame;

    bool operator==(const Sketch&) const = default;
};

template <typename Number>
std::size_t hashOfNumbers(std::span<const Number> numbers) {
    return qHashBits(numbers.data(), numbers.size_bytes());
}

/// Gives equal sketches one id.
class Sketches {
public:
    SketchId of(const Fight& fight, int fighter, Detail detail);
    const Sketch& operator[](SketchId id) const { return *m_sketches[static_cast<std::size_t>(id)]; }
    std::size_t size() const { return m_sketches.size(); }

private:
    struct Hash {
        std::size_t operator()(const Sketch& sketch) const {
            return hashOfNumbers<double>(sketch.frame) + static_cast<std::size_t>(sketch.group);
        }
    };

    std::unordered_map<Sketch, SketchId, Hash> m_ids;
    std::vector<const Sketch*> m_sketches;
    Sketch m_draft;
};

/// By program: whether it reads the clock, or anything that a rough sketch leaves out.
std::vector<bool> programsThatReadDetail(const FightPlan& plan);

} // namespace steelyard

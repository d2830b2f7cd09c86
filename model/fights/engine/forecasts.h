#pragma once

#include "model/fights/engine/sandbox.h"

namespace steelyard {

/// What the sandbox has found, kept so that it is asked each thing once. References last as long as it does.
class Forecasts {
public:
    explicit Forecasts(const FightPlan& plan)
        : m_plan(plan), m_sandbox(plan, sketches), m_usual(plan.groups.size(), SketchId::None) {}

    Sketches sketches;
    StopToken stop;

    /// The action's target is a role.
    const Forecast& of(const ChosenAction<Fight>& chosen, const Lineup& lineup, Ticks time);
    /// The share of the victim's health that it loses in a round or a second, to the attacker's best and to its own
    /// statuses.
    double threat(SketchId attacker, SketchId victim);
    SketchId usualSketch(int group);
    std::size_t size() const { return sketches.size() + m_forecasts.size() + m_threats.size(); }

private:
    struct Key {
        const PlannedAction* action = nullptr;
        int target = 0;
        int weapon = none;
        Ticks time{};
        Lineup lineup;

        bool operator==(const Key&) const = default;
    };
    struct Hash {
        std::size_t operator()(const Key& key) const {
            std::uint64_t sum =
                std::bit_cast<std::uintptr_t>(key.action) + static_cast<std::uint64_t>(key.time.count());
            for (const SketchId id : key.lineup)
                sum = sum * RandomStream::golden + static_cast<std::uint64_t>(id);
            return RandomStream::mix(sum);
        }
    };

    double findThreat(const Lineup& pair);

    const FightPlan& m_plan;
    Sandbox m_sandbox;
    std::vector<SketchId> m_usual; ///< By group.
    std::unordered_map<Key, Forecast, Hash> m_forecasts;
    std::unordered_map<std::uint64_t, double> m_threats;
};

} // namespace steelyard

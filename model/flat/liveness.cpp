#include "model/flat/liveness.h"

#include <unordered_map>

namespace steelyard::flat {

void Liveness::add(Place place) {
    if (place == Place::None || !m_code[place].isLocal() || isLive(place))
        return;
    m_positions[static_cast<std::size_t>(place)] = static_cast<int>(m_live.size());
    m_live.push_back(place);
}

void Liveness::remove(Place place) {
    if (place == Place::None || !isLive(place))
        return;
    int& position = m_positions[static_cast<std::size_t>(place)];
    m_live[position] = m_live.back();
    m_positions[static_cast<std::size_t>(m_live.back())] = position;
    m_live.pop_back();
    position = -1;
}

bool Liveness::isUnread(const Step& step) const {
    return step.target != Place::None && step.op != Opcode::RequireFinite && m_code[step.target].isLocal() &&
           !isLive(step.target);
}

template <typename Visit>
bool Liveness::walk(const Routine& routine, const Visit& visit) {
    bool isSettled = true;
    std::vector<bool> isJumpedBackTo(routine.labels);
    for (auto position = static_cast<int>(routine.steps.size()); position-- > 0;) {
        const Step& step = routine.steps[position];
        while (!step.goesOn() && !m_live.empty())
            remove(m_live.back());
        if (step.goesToLabel()) {
            isJumpedBackTo[step.argument] = true;
            for (const Place place : m_atLabels[step.argument])
                add(place);
        }
        visit(position, step);
        if (step.op == Opcode::Label && m_live.size() != m_atLabels[step.argument].size()) {
            isSettled = isSettled && !isJumpedBackTo[step.argument];
            m_atLabels[step.argument] = m_live;
        }
        if (isUnread(step))
            continue;
        remove(step.target);
        for (const Place place : {step.a, step.b, step.c})
            add(place);
    }
    return isSettled;
}

void Liveness::settle(const Routine& routine) {
    m_atLabels.assign(routine.labels, {});
    while (!walk(routine, [](int /*position*/, const Step& /*step*/) {})) {
    }
}

void Liveness::dropUnread(Routine& routine) {
    settle(routine);
    std::vector<Step> kept;
    bool isLastMove = false; // The step that was kept last is a move, after which its source is not read.
    walk(routine, [&](int /*position*/, Step step) {
        if (isUnread(step) || (step.op == Opcode::Move && step.a == step.target))
            return;
        const bool isOnlyMoved = isLastMove && step.target == kept.back().a;
        isLastMove = step.op == Opcode::Move && m_code[step.a].isLocal() && !isLive(step.a);
        if (isOnlyMoved) {
            step.target = kept.back().target;
            kept.pop_back();
        }
        kept.push_back(step);
    });
    routine.steps.assign(kept.rbegin(), kept.rend());
}

void Liveness::findLifetimes(Routine& routine) {
    settle(routine);
    std::unordered_map<Place, Lifetime> lifetimes;
    const auto reach = [&](Place place, int position) {
        if (place != Place::None && m_code[place].isLocal())
            lifetimes.try_emplace(place, Lifetime{place, position, position}).first->second.first = position;
    };
    walk(routine, [&](int position, const Step& step) {
        if (step.op == Opcode::Label || step.goesToLabel() || position == 0) {
            for (const Place place : m_live)
                reach(place, position);
        }
        for (const Place place : {step.op == Opcode::RequireFinite ? Place::None : step.target, step.a, step.b, step.c})
            reach(place, position);
        if (step.calls())
            std::erase(routine.keptOverCall[position] = m_live, step.target);
    });
    for (const auto& [place, lifetime] : lifetimes)
        routine.lifetimes.push_back(lifetime);
    std::ranges::sort(routine.lifetimes, {}, [](const Lifetime& it) { return std::pair(it.first, it.place); });
}

} // namespace steelyard::flat

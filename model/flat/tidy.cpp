#include "model/flat/tidy.h"

#include "model/flat/liveness.h"
#include "model/flat/propagation.h"

#include <numeric>
#include <queue>

namespace steelyard::flat {
namespace {

/// Sends each jump to the last of the labels that stand together there, and on if a jump stands there.
void shortenJumps(Routine& routine) {
    std::vector<int> same(routine.labels);
    std::iota(same.begin(), same.end(), 0);
    for (std::size_t position = routine.steps.size() - 1; position-- > 0;) {
        const Step& step = routine.steps[position];
        const Step& next = routine.steps[position + 1];
        if (step.op == Opcode::Label && (next.op == Opcode::Label || next.op == Opcode::Jump))
            same[step.argument] = same[next.argument];
    }
    for (Step& step : routine.steps) {
        if (step.goesToLabel())
            step.argument = same[step.argument];
    }
}

/// Those to the next step, and labels that nothing goes to. A branch over a jump becomes one branch.
void dropIdleJumps(Routine& routine) {
    shortenJumps(routine);
    std::vector<int> uses(routine.labels);
    for (const Step& step : routine.steps) {
        if (step.goesToLabel())
            ++uses[step.argument];
    }
    std::vector<Step> kept;
    const auto goesTo = [&kept](std::size_t fromEnd, int label) {
        return kept.size() >= fromEnd && kept[kept.size() - fromEnd].goesToLabel() &&
               kept[kept.size() - fromEnd].argument == label;
    };
    for (const Step& step : routine.steps) {
        while (step.op == Opcode::Label && goesTo(1, step.argument)) {
            kept.pop_back();
            --uses[step.argument];
        }
        if (step.op == Opcode::Label && goesTo(2, step.argument) && kept[kept.size() - 2].op == Opcode::Branch &&
            (kept.back().op == Opcode::Jump || kept.back().op == Opcode::GiveUp)) {
            const int label = kept.back().op == Opcode::Jump ? kept.back().argument : givingUp;
            kept.pop_back();
            kept.back() = negated(kept.back());
            kept.back().argument = label;
            --uses[step.argument];
        }
        const bool isReached =
            step.op == Opcode::Label ? uses[step.argument] > 0 : kept.empty() || kept.back().goesOn();
        if (isReached)
            kept.push_back(step);
        else if (step.goesToLabel())
            --uses[step.argument];
    }
    routine.steps = std::move(kept);
}

void giveCells(Code& code, const Routine& routine) {
    using Held = std::pair<int, int>; // Until which step, and the cell.
    std::priority_queue<Held, std::vector<Held>, std::greater<>> held;
    for (const Lifetime& lifetime : routine.lifetimes) {
        int& cell = code.places[static_cast<std::size_t>(lifetime.place)].cell;
        if (held.empty() || held.top().first >= lifetime.first) {
            cell = code.cells++;
        } else {
            cell = held.top().second;
            held.pop();
        }
        held.emplace(lifetime.last, cell);
    }
}

} // namespace

void tidy(Code& code) {
    constexpr int passes = 2;
    Liveness liveness(code);
    for (Routine& routine : code.routines) {
        liveness.dropUnread(routine);
        for (int pass = 0; pass < passes; ++pass) {
            propagate(code, routine, liveness.atLabels());
            dropIdleJumps(routine);
            liveness.dropUnread(routine);
        }
        for (std::size_t size = 0; std::exchange(size, routine.steps.size()) != routine.steps.size();)
            dropIdleJumps(routine);
        liveness.dropUnread(routine);
        liveness.findLifetimes(routine);
        giveCells(code, routine);
        for (const Step& step : routine.steps) {
            if (step.op == Opcode::Load || step.op == Opcode::Store)
                code.farthestOffset = std::max(code.farthestOffset, step.argument);
        }
    }
}

} // namespace steelyard::flat

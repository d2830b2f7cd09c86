#include "model/flat/tidy.h"

#include "model/flat/liveness.h"
#include "model/flat/propagation.h"

#include <queue>

namespace steelyard::flat {
namespace {

/// Those to the next step, and labels that nothing goes to. A branch over a jump becomes one branch.
void dropIdleJumps(Routine& routine) {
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
        if (step.op != Opcode::Label || uses[step.argument] > 0)
            kept.push_back(step);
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
        dropIdleJumps(routine);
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

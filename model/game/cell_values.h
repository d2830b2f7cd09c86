#pragma once

#include "model/base/cancel.h"
#include "model/game/stored.h"

namespace steelyard {

/// Works out the computed fields and the cells' formulas of one Environment. Each is worked out apart from what reads
/// it, and kept if that was slow, so a chain of any length takes time in proportion to it and little stack.
class CellValues {
public:
    explicit CellValues(Environment& environment) : m_environment(environment) {}

    /// `reader` is the compiler that asks, if one does. Throws Failure.
    Value valueOf(Stored::Node& cell, const Compiler* reader);

private:
    /// The stack is too deep for this cell, so it is to be worked out first.
    struct PutOff {
        Stored::Node* cell = nullptr;
    };

    bool isCurrent(const Stored::Node& cell) const;
    bool takeKept(Stored::Node& cell) const;
    void workOutFromTop(Stored::Node& cell, const Compiler& outer);
    void workOut(Stored::Node& cell, const Compiler& outer, bool mustKeep);
    void keep(Stored::Node& cell, const Compiler& outer, bool isWorkedOut);
    Result<Value> evaluated(Stored::Node& cell, const Compiler& outer, bool isExplained);
    [[noreturn]] void failCycle(Stored::Node& cell) const;

    Environment& m_environment;
    std::vector<Stored::Node*> m_underWay;
    const Compiler* m_innermost = nullptr;
    std::int64_t m_work = 0; ///< Since the cells that were last kept.
    int m_explainedDepth = 0;
    int m_explained = 0;
};

} // namespace steelyard

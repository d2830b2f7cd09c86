#pragma once

#include "model/formula/value.h"
#include "model/project/reads.h"

namespace steelyard {

/// The project's numbers that a plan has read, and what was done with them.
class PlanInputs {
public:
    /// A number that the plan may calculate with. It must not outlive this.
    Value add(const Path& place, double number);
    /// Says that the plan holds only while no number in this field changes.
    void fixField(const Path& place) { m_fixed.add(Read::Kind::Field, place.table, place.record, place.field); }

    const NumberTrace::Values& values() const { return m_trace.values(); }
    /// The traced values for another snapshot, given what the plan has read. Nothing if the plan does not fit it: if
    /// anything but a number differs, or a number that a decision rests on.
    std::optional<NumberTrace::Values> valuesFor(const Snapshot& snapshot, const Dependencies& dependencies) const;

private:
    bool takeNumbers(const Path& place, const FieldDef& def, const Data& before, const Data& now,
                     NumberTrace::Values& values) const;

    NumberTrace m_trace;
    QHash<Path, TraceStep> m_steps;
    ReadSet m_fixed;
};

} // namespace steelyard

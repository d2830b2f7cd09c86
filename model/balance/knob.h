#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

/// A number that may be moved, and the values that it may take.
struct Knob {
    Path number;
    double min = 0;
    double max = 1;
    double step = 1;
    bool hasOwnStep = false;
    double now = 0;
    bool isUnset = false; ///< The place is empty, and `now` is the middle of the range.

    /// Its values are counted from 0, at `min`.
    int lastNotch() const { return static_cast<int>(std::floor((max - min) / step + 1e-9)); }
    double valueAt(int notch) const;
};

/// With no step, whole numbers stay whole: in an integer field, or where the number and both ends are whole and at
/// least four apart. Fails if the path holds no number, or the range does not fit its field.
Result<Knob> makeKnob(const Snapshot& snapshot, const QString& path, const Data& min, const Data& max,
                      const Data& step);
/// `PATH=LOW..HIGH`, perhaps with `:STEP`.
Result<Knob> parseKnob(const Snapshot& snapshot, const QString& text);

} // namespace steelyard

#pragma once

#include "model/flat/code.h"

namespace steelyard::flat {

/// Finds where each local place holds something that will be read, by going through a routine from its end.
class Liveness {
public:
    explicit Liveness(const Code& code) : m_code(code), m_positions(code.places.size(), -1) {}

    /// Drops the steps whose results are never read. A result that is only moved on is written where it goes.
    void dropUnread(Routine& routine);
    void findLifetimes(Routine& routine);
    /// Of the routine that it has last gone through.
    const std::vector<std::vector<Place>>& atLabels() const { return m_atLabels; }

private:
    /// Calls `visit` with each step, while `m_live` is what is read after it. False if a loop needs another pass.
    template <typename Visit>
    bool walk(const Routine& routine, const Visit& visit);
    void settle(const Routine& routine);
    bool isLive(Place place) const { return m_positions[static_cast<std::size_t>(place)] >= 0; }
    bool isUnread(const Step& step) const;
    void add(Place place);
    void remove(Place place);

    const Code& m_code;
    std::vector<Place> m_live;
    std::vector<int> m_positions; ///< By place, in `m_live`.
    std::vector<std::vector<Place>> m_atLabels;
};

} // namespace steelyard::flat

#pragma once

#include "model/fights/compile/roster.h"

namespace steelyard {

/// Adds to a roster what effects can bring into a fight. Adding something twice does nothing. Its functions throw
/// Failure, and Cancelled.
class RosterBuilder {
public:
    RosterBuilder(Roster& roster, Environment& environment, QStringList& remarks, const StopToken& stop)
        : m_roster(roster), m_environment(environment), m_remarks(remarks), m_stop(stop) {}

    Roster& roster() const { return m_roster; }
    Environment& environment() const { return m_environment; }
    const StopToken& stop() const { return m_stop; }
    /// Whether something that may have effects of its own has been added since the last call.
    bool takeGrowth() { return std::exchange(m_hasGrown, false); }

    void addStock(const RecordId& item);
    void addStatus(int type, const RecordId& status, const FighterTypes& appliers);
    void addStatusValues(const RecordId& status, const StoredMap<StoredFormula>& values);
    void addItem(int type, const Equipped& equipped, ItemPlace start = ItemPlace::Gone);
    /// Into the given slot, or else the first that takes it. If none does, that is a remark.
    void addWearable(int type, const Gear& gear, const StoredReference& chosenSlot);
    /// Items that abilities are used with.
    void addArms(int type, const std::vector<int>& items, bool attacksWithThem);
    /// An ability that it uses without choosing to. Whom that suits is worked out later.
    void addReaction(int type, const RecordId& ability);
    void addSummons(int summoner, const StoredReference& character, int most);
    /// For confusion and reflection, which make rules about enemies meet allies.
    void letAttacksGoAstray() { m_hasGrown |= !std::exchange(m_roster.attacksGoAstray, true); }

private:
    Roster& m_roster;
    Environment& m_environment;
    QStringList& m_remarks;
    const StopToken& m_stop;
    bool m_hasGrown = false;
};

} // namespace steelyard

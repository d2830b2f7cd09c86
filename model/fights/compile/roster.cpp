#include "model/fights/compile/roster.h"

#include "model/fights/plan/fight_plan.h"

namespace steelyard {

std::vector<FighterSource> RosterEntry::sources() const {
    std::vector<FighterSource> all = innate;
    for (int item = 0; item < std::ssize(items); ++item) {
        for (const auto& [record, times] : items[item].gear.weighedParts())
            all.push_back({.record = record, .times = times, .item = item});
    }
    for (int status = 0; status < std::ssize(statuses); ++status)
        all.push_back({.record = {tables::statuses, statuses[status].id}, .status = status});
    return all;
}

int RosterEntry::gateOf(const FighterSource& source) const {
    if (source.status != none)
        return statuses[source.status].at;
    if (source.item != none)
        return items[source.item].isFixed ? none : items[source.item].at + inItem::works;
    const int part =
        source.record.table == tables::slotKinds ? positionOf(parts, source.record.record, &RosterPart::slot) : none;
    return part == none ? none : parts[part].at + inPart::works;
}

std::vector<int> RosterEntry::itemsIn(const RecordId& slot) const {
    std::vector<int> found;
    for (int item = 0; item < std::ssize(items); ++item) {
        if (items[item].slot == slot)
            found.push_back(item);
    }
    return found;
}

int Roster::typeOf(const RecordId& character, Play play) const {
    return positionOf(entries, true,
                      [&](const RosterEntry& it) { return it.character == character && it.play == play; });
}

int Roster::addType(const RecordId& character, Play play, const TypedValue& mention) {
    if (const int known = typeOf(character, play); known != none)
        return known;
    if (entries.size() == maxFighterTypes)
        mention.fail(Tr::tr("a fight holds at most %1 different characters").arg(maxFighterTypes));
    entries.push_back({character, mention.untyped(), play});
    return static_cast<int>(entries.size()) - 1;
}

void Roster::relateTypes() {
    for (RosterEntry& entry : entries) {
        for (int other = 0; other < std::ssize(entries); ++other) {
            for (const int side : entry.sides) {
                for (const int otherSide : entries[other].sides)
                    (side == otherSide ? entry.allies : entry.enemies).insert(other);
            }
        }
        entry.foes = entry.enemies;
        if (attacksGoAstray)
            entry.foes.insert(entry.allies.begin(), entry.allies.end());
    }
}

} // namespace steelyard

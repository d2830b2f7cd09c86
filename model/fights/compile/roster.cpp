#include "model/fights/compile/roster.h"

namespace steelyard {

std::vector<FighterSource> RosterEntry::sources() const {
    std::vector<FighterSource> all = innate;
    for (int item = 0; item < std::ssize(items); ++item) {
        for (const Path& record : items[item].gear.parts())
            all.push_back({.record = record, .item = item});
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

} // namespace steelyard

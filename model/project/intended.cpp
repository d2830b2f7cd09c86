#include "model/project/intended.h"

#include "model/project/editing.h"

namespace steelyard {
namespace {

const FieldId intendedField{"intended"};

Data intendedOf(const Snapshot& snapshot, const Path& record) {
    return snapshot.about()[intendedField.text()][record.text()];
}

Snapshot withIntendedOf(const Snapshot& snapshot, const Path& record, const Data& own) {
    const auto unlessEmpty = [](const Data& map) { return map.map().empty() ? Data() : map; };
    const Data all = snapshot.about()[intendedField.text()].with(record.text(), unlessEmpty(own));
    return setAbout(snapshot, intendedField, unlessEmpty(all));
}

} // namespace

bool isIntended(const Snapshot& snapshot, const Path& record, const QString& what) {
    return intendedOf(snapshot, record)[what].isTrue();
}

Snapshot withIntended(const Snapshot& snapshot, const Path& record, const QString& what, bool isAccepted) {
    return withIntendedOf(snapshot, record, intendedOf(snapshot, record).with(what, isAccepted ? Data(true) : Data()));
}

Snapshot withIntendedMoved(const Snapshot& snapshot, const Path& record, const RecordId& to) {
    const Data own = intendedOf(snapshot, record);
    if (own.isEmpty())
        return snapshot;
    const Snapshot without = withIntendedOf(snapshot, record, {});
    return to.isEmpty() ? without : withIntendedOf(without, {record.table, to}, own);
}

} // namespace steelyard

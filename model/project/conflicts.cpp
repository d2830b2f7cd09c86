#include "model/project/conflicts.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"

namespace steelyard {

Path Conflict::place() const {
    if (keys.size() < 2)
        return {table, {}, FieldId(keys.value(0))};
    if (keys.front() != u"records")
        return {table, {}, FieldId(keys[1]), keys.mid(2)};
    return {table, RecordId(keys[1]), FieldId(keys.value(2)), keys.mid(3)};
}

std::vector<Conflict> conflictsIn(const TableId& table, const Data& file) {
    std::vector<Conflict> conflicts;
    for (const Data& entry : file[u"conflicts"].list()) {
        Conflict& conflict = conflicts.emplace_back(
            Conflict{table, {}, entry[u"base"], entry[u"ours"], entry[u"theirs"], entry[u"list"]});
        for (const Data& key : entry[u"place"].list())
            conflict.keys << key.text();
    }
    return conflicts;
}

std::vector<Conflict> conflictsIn(const Snapshot& snapshot) {
    std::vector<Conflict> conflicts = conflictsIn(tables::project, snapshot.about());
    for (const RecordPtr& definition : snapshot.table(tables::definitions)->records())
        std::ranges::move(conflictsIn(TableId(definition->id.text()), definition->fields),
                          std::back_inserter(conflicts));
    return conflicts;
}

std::vector<Problem> conflictProblems(const Snapshot& snapshot) {
    std::vector<Problem> problems;
    for (const Conflict& conflict : conflictsIn(snapshot))
        problems.push_back({Severity::Error, conflict.place(),
                            Tr::tr("a merge left a conflict: ours is %1, theirs is %2")
                                .arg(conflictSideText(conflict.ours), conflictSideText(conflict.theirs))});
    return problems;
}

QString conflictSideText(const Data& value) {
    return value.isEmpty() ? Tr::tr("(not there)") : valueText(value).simplified();
}

} // namespace steelyard

#include "model/project/rename.h"

#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/project/intended.h"
#include "model/project/references.h"

#include <map>

namespace steelyard {
namespace {

Data withKeyRenamed(const Data& map, const QString& from, const QString& to) {
    Data::Map entries = map.map();
    for (auto& entry : entries) {
        if (entry.first == from)
            entry.first = to;
    }
    return entries;
}

/// Rewrites the mentions of one target, a record at a time.
class MentionRewriter {
public:
    MentionRewriter(const Snapshot& snapshot, const Path& target, const QString& newId)
        : m_snapshot(snapshot), m_target(target), m_newId(newId) {}

    Snapshot rewrite(std::vector<Mention> mentions) {
        // From right to left, so that the spans still to come stay valid. Map keys go last, deepest first, because
        // other mentions are addressed through them.
        std::ranges::stable_sort(mentions, std::greater(), [](const Mention& it) {
            const bool isKey = it.form == MentionForm::MapKey;
            return std::pair(!isKey, isKey ? it.where.keys.size() : it.span.start);
        });
        for (const Mention& mention : mentions)
            apply(mention);
        ChangeSet changes;
        for (const auto& [key, fields] : m_records)
            changes.push_back(putRecord(*m_snapshot.table(key.first), key.second, fields));
        return m_snapshot.with(changes);
    }

private:
    void apply(const Mention& mention) {
        const Path& where = mention.where;
        Data& fields =
            m_records.try_emplace({where.table, where.record}, m_snapshot.record(where.table, where.record)->fields)
                .first->second;
        QStringList keys = QStringList{where.field.text()} + where.keys;
        const QString mapKey = mention.form == MentionForm::MapKey ? keys.takeLast() : QString();
        Data old = fields;
        for (const QString& key : keys)
            old = Data(old[key]);
        if (mention.form == MentionForm::MapKey)
            fields = replacedAt(fields, keys, withKeyRenamed(old, mapKey, m_newId));
        else
            fields =
                replacedAt(fields, keys, mention.form == MentionForm::Value ? m_newId : inFormula(old.text(), mention));
    }

    QString inFormula(QString source, const Mention& mention) const {
        const Span span = mention.span;
        if (mention.form == MentionForm::Quoted)
            return source.replace(span.start, span.length, quotedText(m_newId));
        if (mention.form == MentionForm::Member && !isPlainName(m_newId)) {
            const qsizetype dot = source.lastIndexOf(u'.', span.start);
            return source.replace(dot, span.end() - dot, memberText(m_newId));
        }
        if (mention.form == MentionForm::Member || isBareName(m_newId))
            return source.replace(span.start, span.length, m_newId);
        const bool isOfOwnRow = !m_target.field.isEmpty() || m_target.table == tables::stats;
        QString qualified = (isOfOwnRow ? "this" : m_target.table.text()) + memberText(m_newId);
        if (m_target.field.isEmpty() && m_target.table == tables::formulas &&
            !source.mid(span.end()).trimmed().startsWith(u'('))
            qualified += "()";
        return source.replace(span.start, span.length, qualified);
    }

    const Snapshot& m_snapshot;
    const Path& m_target;
    const QString& m_newId;
    std::map<std::pair<TableId, RecordId>, Data> m_records;
};

ChangeSet moveRecord(const Table& table, const RecordId& from, const RecordId& to) {
    const RecordPtr old = table.share(from);
    return {{table.id(), old, nullptr}, {table.id(), nullptr, makeRecord(to, old->order, old->fields)}};
}

ChangeSet moveField(const Snapshot& snapshot, const Table& table, const FieldId& from, const QString& to) {
    const Path definition = definitionPath(snapshot, table.id(), from);
    const Data renamed = replacedAt(snapshot.definition(table.id()), {"fields", definition.keys.front(), "id"}, to);
    ChangeSet changes{putRecord(*snapshot.table(tables::definitions), definition.record, renamed)};
    for (const RecordPtr& record : table.records()) {
        if (!(*record)[from].isEmpty())
            changes.push_back(putRecord(table, record->id, withKeyRenamed(record->fields, from.text(), to)));
    }
    return changes;
}

ChangeSet moveTable(const Snapshot& snapshot, const Table& table, const QString& to) {
    ChangeSet changes = moveRecord(*snapshot.table(tables::definitions), RecordId(table.id().text()), RecordId(to));
    for (const RecordPtr& record : table.records())
        changes.insert(changes.end(), {{table.id(), record, nullptr}, {TableId(to), nullptr, record}});
    return changes;
}

/// A merge's open conflicts name their records and fields.
ChangeSet moveConflicts(const Snapshot& snapshot, const Path& target, const QString& newId) {
    const Data definition = snapshot.definition(target.table);
    Data::List conflicts = definition[u"conflicts"].list();
    for (Data& conflict : conflicts) {
        const bool isInRecord = conflict[u"place"][u"1"].text() == u"records";
        const QString position = isInRecord && !target.field.isEmpty() ? "3" : "2";
        const QString old = target.field.isEmpty() ? target.record.text() : target.field.text();
        if ((isInRecord || !target.field.isEmpty()) && !old.isEmpty() && conflict[u"place"][position].text() == old)
            conflict = replacedAt(conflict, {"place", position}, newId);
    }
    if (conflicts.empty())
        return {};
    return {putRecord(*snapshot.table(tables::definitions), RecordId(target.table.text()),
                      definition.with("conflicts", conflicts))};
}

ChangeSet moveTarget(const Snapshot& snapshot, const Table& table, const Path& target, const QString& newId) {
    if (!target.field.isEmpty())
        return moveField(snapshot, table, target.field, newId);
    return target.record.isEmpty() ? moveTable(snapshot, table, newId)
                                   : moveRecord(table, target.record, RecordId(newId));
}

Snapshot moved(const Snapshot& snapshot, const Path& target, const QString& newId) {
    const Table& table = *snapshot.table(target.table);
    Snapshot result = snapshot.with(moveTarget(snapshot, table, target, newId));
    if (const QString format = table.schema().formats.value(target.field.text()); !format.isEmpty())
        result = withFormats(result, target.table, {{target.field.text(), {}}, {newId, format}});
    if (target.field.isEmpty() && !target.record.isEmpty())
        result = withIntendedMoved(result, target, RecordId(newId));
    return result.with(moveConflicts(result, target, newId));
}

Result<void> checkRename(const Snapshot& snapshot, const Path& target, const QString& newId) {
    if (!target.field.isEmpty()) {
        if (Result<void> own = checkOwnField(snapshot, target.table, target.field); !own)
            return own;
        for (const RecordPtr& record : snapshot.table(target.table)->records()) {
            if (!record->fields[newId].isEmpty())
                return Failure{Tr::tr("there is already a field \"%1\"").arg(newId)};
        }
        return checkNewFieldId(*snapshot.table(target.table), FieldId(newId));
    }
    if (target.record.isEmpty()) {
        const Result<void> own = checkOwnTable(snapshot, target.table);
        return own ? checkNewTableId(snapshot, TableId(newId)) : own;
    }
    if (snapshot.table(target.table) && !snapshot.record(target.table, target.record))
        return noSuchRecord(target.table, target.record);
    return checkNewRecordId(snapshot, target.table, RecordId(newId));
}

} // namespace

Path renamedTarget(Path target, const QString& newId) {
    if (!target.field.isEmpty())
        target.field = FieldId(newId);
    else if (!target.record.isEmpty())
        target.record = RecordId(newId);
    else
        target.table = TableId(newId);
    return target;
}

bool exists(const Snapshot& snapshot, const Path& target) {
    const Table* table = snapshot.table(target.table);
    if (!table)
        return false;
    return target.field.isEmpty() ? target.record.isEmpty() || table->find(target.record)
                                  : table->schema().field(target.field) != nullptr;
}

Result<Snapshot> renameLeftUses(const Snapshot& snapshot, const Path& gone, const QString& newId) {
    const QString oldId = gone.lastId();
    const Path present = renamedTarget(gone, newId);
    if (const Result<void> status = checkRename(snapshot, present, oldId); !status)
        return status.error();
    // A map that has both keys was given the old one by the later edit.
    const auto isPresent = [&present](const Path& it) { return it == present; };
    Snapshot once = snapshot;
    for (const Mention& mention : allMentions(snapshot, isPresent)) {
        const Path& where = mention.where;
        if (mention.form != MentionForm::MapKey || storedAt(once, where.parent() / oldId).isEmpty())
            continue;
        const Data fields = replacedAt(once.record(where.table, where.record)->fields,
                                       QStringList{where.field.text()} + where.keys, {});
        once = once.with({putRecord(*once.table(where.table), where.record, fields)});
    }
    // Under the old id the thing has the uses of both, which an ordinary rename then carries along.
    const Snapshot back =
        moved(MentionRewriter(once, present, oldId).rewrite(allMentions(once, isPresent)), present, oldId);
    return rename(back, gone, newId);
}

Result<Snapshot> rename(const Snapshot& snapshot, const Path& target, const QString& newId) {
    const Path renamed = renamedTarget(target, newId);
    if (const Result<void> status = checkRename(snapshot, target, newId); !status)
        return status.error();

    const std::vector<Mention> mentions = allMentions(snapshot, [&](const Path& it) { return it == target; });
    const Snapshot result = moved(MentionRewriter(snapshot, target, newId).rewrite(mentions), target, newId);

    // The new name may be hidden by a step or a field, or may hide another name. Either shows as a different count.
    if (allMentions(result, [&](const Path& it) { return it == renamed; }).size() != mentions.size()) {
        return Failure{Tr::tr("\"%1\" already means something else where this is used, so the name would change what "
                              "formulas do; choose another")
                           .arg(newId)};
    }
    return result;
}

} // namespace steelyard

#include "model/game/labels.h"

#include "model/base/tr.h"
#include "model/game/character_fields.h"
#include "model/game/derived.h"
#include "model/project/builtin_ids.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

const FieldDef* topField(const Snapshot& snapshot, const Path& path) {
    const Table* table = snapshot.table(path.table);
    const FieldDef* def = table ? table->schema().field(path.field) : nullptr;
    return def || !table ? def : table->schema().derivedField(path.field);
}

} // namespace

QString unitAt(const Snapshot& snapshot, const Path& path) {
    const FieldDef* def = topField(snapshot, path);
    if (def && def->keyTable == tables::stats && path.keys.size() == 1)
        return snapshot.value({tables::stats, RecordId(path.keys.front()), fields::unit}).text();
    const Result<Cell> cell = snapshot.cell(path);
    return cell ? cell->def.unit : QString();
}

namespace {

/// The record's name, and then a word for each step into it. In a sentence the window's own labels have no capital.
QStringList wordsOf(const Snapshot& snapshot, const Path& path, bool isInSentence) {
    const auto cased = [isInSentence](const FieldDef& def) {
        const QString title = def.title();
        return isInSentence && def.builtIn && !title.mid(1, 1).isUpper() ? title.left(1).toLower() + title.mid(1)
                                                                         : title;
    };
    const auto titleOf = [&snapshot](const TableId& table, const RecordId& id) {
        const Record* record = snapshot.record(table, id);
        return record ? snapshot.table(table)->titleOf(*record) : id.text();
    };
    const Table* table = snapshot.table(path.table);
    if (!table)
        return {path.text()};
    QStringList words{path.record.isEmpty() ? table->schema().title() : titleOf(path.table, path.record)};
    const FieldDef* def = topField(snapshot, path);
    const bool goesWithoutSaying =
        (path.table == tables::constants && path.field == fields::value) ||
        ((path.field == idOf(&CharacterFields::stats) || path.field == derived::sheet) && !path.keys.isEmpty());
    if (!path.field.isEmpty() && !goesWithoutSaying)
        words << (def ? cased(*def) : path.field.text());
    for (const QString& key : path.keys) {
        const FieldDef* inner = def ? def->inside(key) : nullptr;
        if (!inner)
            words << key;
        else if (def->type == FieldType::List)
            words.back() = (isInSentence && !inner->label.isEmpty() ? cased(*inner) : words.back()) + u' ' + key;
        else if (def->type == FieldType::SubRecord)
            words << cased(*inner);
        else
            words << titleOf(def->keyTable, RecordId(key));
        def = inner;
    }
    return words;
}

} // namespace

QString describePath(const Snapshot& snapshot, const Path& path) {
    const QString unit = unitAt(snapshot, path);
    return wordsOf(snapshot, path, false).join(" · ") + (unit.isEmpty() ? QString() : " (" + unit + u')');
}

QString placeInWords(const Snapshot& snapshot, const Path& path) {
    return wordsOf(snapshot, path, true).join(", ");
}

QString inWindowWords(const Snapshot& snapshot, const QString& message) {
    // A path that advice spells out, to be typed, is followed by neither a colon nor a comma.
    static const QRegularExpression origin(
        R"((?:^|(?<=: |; |\(|\. ))\w+(?:\.\w+|\[(?:\d+|"(?:[^"\\]|\\.)*")\])+(?=: |, ))",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption);
    QString words;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : origin.globalMatch(message)) {
        const Result<Path> path = parsePath(match.captured());
        if (!path || !snapshot.record(path->table, path->record))
            continue;
        words += message.mid(copied, match.capturedStart() - copied) + placeInWords(snapshot, *path);
        copied = match.capturedEnd();
    }
    return words + message.mid(copied);
}

QString firstOf(const QStringList& names, qsizetype most, const QString& separator) {
    const QString more = names.size() > most ? u' ' + Tr::tr("… and %1 more").arg(names.size() - most) : QString();
    return names.mid(0, most).join(separator) + more;
}

} // namespace steelyard

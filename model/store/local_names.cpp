#include "model/store/local_names.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

using NameList = QHash<QString, Data>;

NameList readNameList() {
    //: The two-letter code of this translation's language.
    const Result<Data> list = readJsonFile(":/names/" + Tr::tr("en") + ".json");
    return list ? NameList(list->map().begin(), list->map().end()) : NameList();
}

QStringList wordKeysOf(const TableId& table) {
    QStringList keys{"name", "label", "notes", "description", "help", "x_title", "y_title", "reason", "title"};
    // An export's section is a key in the game's file.
    if (table != tables::exports)
        keys << "section" << "unit";
    return table == tables::definitions ? keys << "group" : keys;
}

Data inLocalWords(const Data& value, const NameList& names, const QStringList& wordKeys) {
    Data::List entries = value.list();
    for (Data& entry : entries)
        entry = inLocalWords(entry, names, wordKeys);
    Data::Map fields = value.map();
    for (auto& [key, field] : fields)
        field = field.isText() && wordKeys.contains(key) ? names.value(field.text(), field)
                                                         : inLocalWords(field, names, wordKeys);
    if (value.isList())
        return entries;
    return value.isMap() ? Data(fields) : value;
}

} // namespace

QString localName(const QString& english) {
    return readNameList().value(english, english).text();
}

Data inLocalWords(const Data& value) {
    return inLocalWords(value, readNameList(), wordKeysOf({}));
}

Snapshot withLocalNames(const Snapshot& project) {
    const NameList names = readNameList();
    ChangeSet changes;
    for (const auto& table : project.tables()) {
        for (const RecordPtr& record : table->records())
            changes.push_back(
                {table->id(), record,
                 makeRecord(record->id, record->order, inLocalWords(record->fields, names, wordKeysOf(table->id())))});
    }
    return project.with(changes);
}

} // namespace steelyard

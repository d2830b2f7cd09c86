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

Data inLocalWords(const Data& value, const NameList& names) {
    static const QStringList wordKeys{"name",    "label",   "notes",  "description", "help",
                                      "x_title", "y_title", "reason", "section",     "title"};
    Data::List entries = value.list();
    for (Data& entry : entries)
        entry = inLocalWords(entry, names);
    Data::Map fields = value.map();
    for (auto& [key, field] : fields)
        field =
            field.isText() && wordKeys.contains(key) ? names.value(field.text(), field) : inLocalWords(field, names);
    if (value.isList())
        return entries;
    return value.isMap() ? Data(fields) : value;
}

bool knowsMostNames(const NameList& names, const Snapshot& project) {
    int balance = 0;
    for (const auto& table : project.tables()) {
        for (const RecordPtr& record : table->records()) {
            if (const Data& name = (*record)[fields::name]; name.isText())
                balance += names.contains(name.text()) ? 1 : -1;
        }
    }
    return balance > 0;
}

} // namespace

QString localName(const QString& english) {
    return readNameList().value(english, english).text();
}

Data inLocalWords(const Data& value) {
    return inLocalWords(value, readNameList());
}

Snapshot withLocalNames(const Snapshot& project) {
    const NameList names = readNameList();
    const bool translatesRecords = knowsMostNames(names, project);
    ChangeSet changes;
    for (const auto& table : project.tables()) {
        if (!translatesRecords && table->id() != tables::project)
            continue;
        for (const RecordPtr& record : table->records())
            changes.push_back(
                {table->id(), record, makeRecord(record->id, record->order, inLocalWords(record->fields, names))});
    }
    return project.with(changes);
}

} // namespace steelyard

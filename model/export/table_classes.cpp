#include "model/export/table_classes.h"

#include "model/code/languages/csharp_names.h"
#include "model/code/languages/source_writer.h"
#include "model/export/file_planner.h"
#include "model/export/game_data.h"
#include "model/formula/lexer.h"

namespace steelyard {
namespace {

void addWholeFields(const std::vector<FieldDef>& fields, QSet<QString>& whole, QSet<QString>& others) {
    for (const FieldDef& def : fields) {
        const bool isWhole = (def.type == FieldType::List ? def.element() : def).type == FieldType::Integer;
        (isWhole ? whole : others).insert(def.id.text());
        addWholeFields(def.parts, whole, others);
    }
}

/// The keys that can only hold whole numbers. Any other number is a double, so that a class stays as it is when a
/// designer types a fraction.
QSet<QString> wholeKeysOf(const Table* table) {
    QSet<QString> whole;
    QSet<QString> others;
    if (table)
        addWholeFields(table->schema().fields, whole, others);
    return whole - others;
}

/// Works the classes out from the very values that are exported.
class ClassWriter {
public:
    explicit ClassWriter(const QString& outerClass) : m_names(code::cSharpLibraryNames() + QSet{outerClass}) {}

    QSet<QString> wholeKeys;
    /// More of them, by the key at the top of a file.
    QHash<QString, QSet<QString>> wholeKeysByTable;
    QString text;

    /// Nothing for values that JsonUtility cannot read.
    std::optional<QString> typeOf(Data::List values, const QString& key, const QString& owner) {
        std::erase_if(values, [](const Data& it) { return it.isEmpty(); });
        const auto all = [&values](bool (Data::*is)() const) { return std::ranges::all_of(values, is); };
        const auto any = [&values](bool (Data::*is)() const) { return std::ranges::any_of(values, is); };
        if (values.empty())
            return "string";
        if (all(&Data::isMap))
            return addClass(values, owner + code::capitalised(code::singular(key)));
        if (all(&Data::isList)) {
            Data::List entries;
            for (const Data& list : values)
                entries.insert(entries.end(), list.list().begin(), list.list().end());
            const std::optional<QString> entry =
                std::ranges::any_of(entries, &Data::isList) ? std::nullopt : typeOf(entries, key, owner);
            return entry ? std::optional("List<" + *entry + u'>') : std::nullopt;
        }
        if (any(&Data::isMap) || any(&Data::isList))
            return std::nullopt;
        if (all(&Data::isBoolean))
            return "bool";
        if (!all(&Data::isNumber))
            return "string";
        const auto isSmall = [](const Data& it) { return std::abs(it.number()) <= std::numeric_limits<int>::max(); };
        if (all(&Data::isInteger) && (wholeKeys.contains(key) || !all(&Data::isExactNumber)))
            return std::ranges::all_of(values, isSmall) ? "int" : "long";
        return "double";
    }

    QString addClass(const Data::List& objects, const QString& wanted, const QString& about = {}) {
        std::vector<std::pair<QString, Data::List>> keys;
        QHash<QString, std::size_t> positions;
        for (const Data& object : objects) {
            for (const auto& [key, value] : object.map()) {
                if (value.isEmpty() || (value.isList() && value.list().empty()) ||
                    (value.isMap() && value.map().empty()))
                    continue;
                if (*positions.insert(key, positions.value(key, keys.size())) == keys.size())
                    keys.push_back({key, {}});
                keys[positions[key]].second.push_back(value);
            }
        }
        const QString name = m_names.take(positions.contains(wanted) ? wanted + "Data" : wanted);
        const QString inner = about.isEmpty() ? name : QString();
        const QString later = std::exchange(text, {});
        QString own = u'\n' + commented(about, "    ") + "    [Serializable]\n    public class " + name + " {\n";
        for (const auto& [key, values] : keys) {
            const bool isName = isPlainName(key);
            const QSet<QString> outerKeys = wholeKeys;
            wholeKeys += wholeKeysByTable.value(about.isEmpty() ? QString() : key);
            const std::optional<QString> type = isName ? typeOf(values, key, inner) : std::nullopt;
            wholeKeys = outerKeys;
            own += type ? "        public " + *type + u' ' + code::cSharpName(key) + ";\n"
                        : commented("JsonUtility cannot read \"" + key + "\".", "        ");
        }
        text = later + own + "    }\n" + text;
        return name;
    }

private:
    static QString commented(const QString& words, const QString& indent) {
        QString lines;
        for (const QString& line : code::commentLines(words))
            lines += indent + "// " + line + u'\n';
        return lines;
    }

    code::NamePool m_names;
};

void addWholeTables(ClassWriter& writer, const Snapshot& snapshot, const StopToken& stop) {
    Data::Map tables;
    for (const auto& table : snapshot.tables()) {
        const TableGroup group = table->schema().group;
        if (group == TableGroup::Hidden || group == TableGroup::Studies || table->records().empty())
            continue;
        tables.emplace_back(table->id().text(), orThrow(resolveTable(snapshot, table->id(), stop)).records);
        writer.wholeKeysByTable[table->id().text()] = wholeKeysOf(table.get());
    }
    writer.addClass({tables}, "WholeTables", "The file of Export whole tables, as JSON.");
    writer.wholeKeysByTable.clear();
}

void addProfile(ClassWriter& writer, Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile) {
    ProfileRecords records(evaluator, snapshot, profile.dialect.format);
    std::vector<std::pair<const PlannedFile*, Data::List>> shapes;
    const std::vector<PlannedFile> files = orThrow(planFiles(snapshot, profile, records));
    for (const PlannedFile& file : files) {
        // Records under their ids are a dictionary.
        if (std::ranges::count(file.blocks, Layout::Keyed, &OutputBlock::layout) > 0)
            continue;
        if (!file.isRecordFile || shapes.empty() || shapes.back().first->lastPart != file.lastPart)
            shapes.push_back({&file, {}});
        shapes.back().second.push_back(orThrow(toTree(file.blocks)));
    }
    for (const auto& [file, trees] : shapes) {
        const ProfilePart& part = *file->lastPart;
        writer.wholeKeys = part.keys.empty() ? wholeKeysOf(snapshot.table(part.records.table)) : QSet<QString>();
        for (const KeyRange& range : file->ranges) {
            if (range.isWhole)
                writer.wholeKeys.insert(range.key);
        }
        const QString about = QString("%1, of the profile %2")
                                  .arg(file->isRecordFile ? part.file : file->name, profile.place.record.text());
        const QString name = code::capitalised(file->isRecordFile ? code::singular(part.records.table.text())
                                                                  : file->name.section(u'.', 0, 0));
        if (trees.front().isList())
            writer.addClass(trees.front().list(), name + "Entry",
                            "One entry of " + about + ". JsonUtility cannot read that file whole, since it is a list.");
        else
            writer.addClass(trees, name + "File", about + u'.');
    }
}

} // namespace

QString tableClasses(Evaluator& evaluator, const Snapshot& snapshot, const QString& fileName) {
    const QString outer = code::cSharpClassOf(fileName);
    ClassWriter writer(outer);
    addWholeTables(writer, snapshot, evaluator.execution().stop);
    for (const RecordId& id : activeProfiles(snapshot)) {
        const QString format = snapshot.value(Path{tables::exports, id} / &ExportFields::format).text();
        const bool writesJson = format == jsonExport().traits.id || format == unityExport().traits.id;
        if (writesJson && !snapshot.value(Path{tables::exports, id} / &ExportFields::parts).list().empty())
            addProfile(writer, evaluator, snapshot, orThrow(readProfile(snapshot, id)));
    }
    return "// " + code::writtenMark +
           " Do not edit it: change the project, and export again.\n//\n"
           "// The exported JSON files as classes, for JsonUtility.FromJson<" +
           outer +
           ".WholeTables>(text) and its like.\n"
           "// A field that holds numbers in some records and dice or formulas in others is a string.\n\n"
           "using System;\nusing System.Collections.Generic;\n\npublic static class " +
           outer + " {" + writer.text + "}\n";
}

} // namespace steelyard

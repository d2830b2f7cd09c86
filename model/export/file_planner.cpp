#include "model/export/file_planner.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/export/text_pattern.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

class FilePlanner {
public:
    FilePlanner(const Snapshot& snapshot, const Profile& profile, ProfileRecords& records)
        : m_snapshot(snapshot), m_profile(profile), m_format(profile.dialect.format->traits), m_records(records) {}

    std::vector<PlannedFile> files;

    Result<void> add(const ProfilePart& part) {
        const Result<std::vector<Path>> subjects = m_records.subjects(part.records);
        if (!subjects)
            return subjects.error();
        // A file with no records is still written, so that the game does not load the old ones.
        if (subjects->empty() &&
            namesInPattern(part.file + (m_format.hasSections() ? QString() : part.section)).isEmpty()) {
            if (const Result<OutputBlock*> block = blockFor(part, part.file, part.section, part.records.place); !block)
                return block.error();
        }
        for (const Path& subject : *subjects) {
            if (Result<void> status = addRecord(part, subject); !status)
                return status;
        }
        return {};
    }

private:
    Result<void> addRecord(const ProfilePart& part, const Path& subject) {
        const Result<Data> values = m_records.values(part, subject);
        if (!values)
            return values.error();
        const Path place = subject.record.isEmpty() ? m_profile.place : subject;
        const auto textOf = [&](const QString& name) -> Result<QString> {
            const Table* table = m_snapshot.table(subject.table);
            if (table && (name == fields::id.text() || (name == fields::name.text() && (*values)[name].isEmpty())))
                return name == fields::id.text() ? subject.record.text() : table->titleOf(*table->find(subject.record));
            if ((*values)[name].isEmpty())
                return Failure{
                    Tr::tr("%1 has nothing for {%2}; write {id}, {name} or one of the keys").arg(place.text(), name)};
            return flatText((*values)[name]);
        };
        const Result<QString> file = fillPattern(part.file, [&](const QString& name) {
            const Result<QString> text = textOf(name);
            return text && (text->contains(u'/') || text->contains(u'\\')) ? notAFileName(place, *text) : text;
        });
        const Result<QString> section = file ? fillPattern(part.section, textOf) : file;
        const Result<OutputBlock*> block = section ? blockFor(part, *file, *section, place) : section.error();
        const Result<Data> shaped = block ? inFormatShape(part, subject, *values) : block.error();
        if (!shaped)
            return shaped.error();
        (*block)->records.push_back({place, *section, *shaped});
        return {};
    }

    void nameKeys(const ProfilePart& part, OutputBlock& block) const {
        for (const ProfileKey& key : part.keys)
            (key.formula.isEmpty() ? block.idleKeys : block.keys) << key.name;
        const Table* table = part.keys.empty() ? m_snapshot.table(part.records.table) : nullptr;
        for (std::size_t i = 0; table && i < table->schema().fields.size(); ++i)
            block.keys << table->schema().fields[i].id.text();
    }

    static Failure notAFileName(const Path& place, const QString& name) {
        return Failure{place.text() + ": " +
                       Tr::tr("\"%1\" cannot be the name of a file inside the export's folder").arg(name)};
    }

    Result<OutputBlock*> blockFor(const ProfilePart& part, const QString& name, const QString& section,
                                  const Path& place) {
        const QString portable = QString(name).replace(u'\\', u'/');
        const auto isHidden = [](const QString& it) { return it.startsWith(u'.'); };
        if (!std::ranges::all_of(portable.split(u'/'), isPortableFileName) ||
            std::ranges::any_of(portable.split(u'/'), isHidden))
            return notAFileName(place, name);
        const std::size_t index =
            *m_byName.insert(portable.toCaseFolded(), m_byName.value(portable.toCaseFolded(), files.size()));
        if (index == files.size())
            files.push_back({portable, !namesInPattern(part.file).isEmpty()});
        PlannedFile& file = files[index];
        if (file.name != portable)
            return Failure{place.text() + ": " +
                           Tr::tr("Windows cannot tell the file \"%1\" from \"%2\"").arg(portable, file.name)};
        const QString blockName = m_format.hasSections() ? QString() : section;
        if (file.lastPart != &part || file.blocks.back().name != blockName) {
            const bool isList =
                !m_format.rowKey.isEmpty() || (m_format.hasNoDictionaries && part.layout == Layout::Keyed);
            file.blocks.push_back({blockName, isList ? Layout::List : part.layout, {}, part.templateText});
            nameKeys(part, file.blocks.back());
        }
        for (std::size_t i = 0; file.lastPart != &part && i < part.keys.size(); ++i)
            file.ranges.push_back(
                {keyLevels(part.keys[i].name).back(), part.keys[i].min, part.keys[i].max, part.keys[i].isWhole()});
        file.lastPart = &part;
        return &file.blocks.back();
    }

    Result<Data> inFormatShape(const ProfilePart& part, const Path& subject, const Data& values) const {
        const bool hasRowKey = !m_format.rowKey.isEmpty();
        const bool holdsIdElsewhere =
            hasRowKey || m_format.hasSections() || (m_format.isTree() && part.layout == Layout::Keyed);
        const QString& rowName = m_format.rowKey;
        Data::Map entries = values.map();
        if (part.keys.empty() && holdsIdElsewhere && !entries.empty())
            entries.erase(entries.begin());
        if (hasRowKey && values[rowName].isEmpty()) {
            // Unreal ignores the case of a column's name, so the record's own name must stand apart from the row's.
            for (auto& entry : entries)
                entry.first = part.keys.empty() && entry.first == fields::name.text() ? "display_name" : entry.first;
            entries.emplace(entries.begin(), rowName, subject.record.text());
        }
        Result<Data> shaped = Data(entries);
        if (m_format.isTree() && !part.keys.empty()) {
            shaped = Data(Data::Map{});
            for (const auto& [key, value] : entries)
                shaped = shaped ? withNested(*shaped, keyLevels(key), value) : shaped;
        }
        if (!shaped)
            return Failure{part.records.place.text() + ": " + shaped.error().text()};
        const bool isPair = m_format.hasNoDictionaries && part.layout == Layout::Keyed;
        return isPair ? asKeyValueList(Data::Map{{subject.record.text(), *shaped}}).list().front() : *shaped;
    }

    const Snapshot& m_snapshot;
    const Profile& m_profile;
    const FormatTraits& m_format;
    ProfileRecords& m_records;
    QHash<QString, std::size_t> m_byName;
};

} // namespace

Result<std::vector<PlannedFile>> planFiles(const Snapshot& snapshot, const Profile& profile, ProfileRecords& records) {
    FilePlanner planner(snapshot, profile, records);
    for (const ProfilePart& part : profile.parts) {
        if (const Result<void> status = planner.add(part); !status)
            return status.error();
    }
    return std::move(planner.files);
}

} // namespace steelyard

#include "model/links/link_export.h"

#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/links/file_change.h"
#include "model/links/file_patch.h"
#include "model/links/kit_link.h"
#include "model/links/linked_formulas.h"

#include <QDir>

#include <ranges>

namespace steelyard {
namespace {

/// Carries the project's edits of a block over to the version that is on disk, and lists what that has changed itself.
class EditCarrier {
public:
    EditCarrier(const LinkedBlock& base, const PartMemory& memory, LinkedBlock& disk, PreparedExport& prepared)
        : m_base(base),
          m_memory(memory),
          m_disk(disk),
          m_mapping(*base.mapping),
          m_prepared(prepared),
          m_rows(followRows(base, disk)) {}

    BlockEdits carry(const BlockEdits& edits) {
        m_carried.removedKeys = edits.removedKeys;
        noteColumns();
        for (int row = 0; row < m_base.size(); ++row) {
            const auto changed = edits.changed.find(row);
            if (edits.removed.contains(row))
                carryRemoval(row);
            else if (m_rows[row] < 0)
                noteDeleted(row, changed != edits.changed.end());
            else
                carryValues(m_base.valuesOf(row), m_rows[row],
                            changed == edits.changed.end() ? KeyValues() : changed->second);
        }
        std::vector<bool> isKnown(m_disk.size());
        for (const int row : m_rows | std::views::filter([](int it) { return it >= 0; }))
            isKnown[row] = true;
        QHash<QString, int> fresh;
        for (int row = 0; row < m_disk.size(); ++row) {
            if (!isKnown[row])
                fresh.insert(m_mapping.nameOf(m_disk.table, m_disk.table.rows[row]), row);
        }
        for (const AddedRecord& record : edits.added) {
            const QString name =
                flatText(valueFor(record.values, m_mapping.keyNamed(m_mapping.part.block[u"id_key"].text())));
            const int twin = name.isEmpty() ? -1 : fresh.value(name, -1);
            if (twin < 0) {
                m_carried.added.push_back(
                    {record.id, rowNear(record.after), record.values, record.isFirst && m_disk.size() > 0});
                continue;
            }
            isKnown[twin] = true;
            m_disk.ids[twin] = record.id;
            carryValues({}, twin, record.values);
        }
        for (int row = 0; row < m_disk.size(); ++row) {
            if (!isKnown[row])
                m_prepared.fileChanges << Tr::tr("%1: a record was added to the file").arg(m_disk.placeOf(row, -1));
        }
        return std::move(m_carried);
    }

private:
    bool lostColumn(int key) const {
        return m_disk.table.grid() && m_base.columns[key] >= 0 && m_disk.columns[key] < 0;
    }

    void noteColumns() {
        const QString& file = m_disk.table.layout.file;
        const QSet<QString> known(m_base.table.header.begin(), m_base.table.header.end());
        QStringList added = m_disk.table.header;
        added.removeIf([&](const QString& it) { return known.contains(it) || m_mapping.keyNamed(it) >= 0; });
        if (!added.isEmpty())
            m_prepared.fileChanges << Tr::tr("%1 has new keys: %2").arg(file, added.mid(0, 30).join(", "));
        for (int key = 0; key < std::ssize(m_mapping.keys); ++key) {
            if (lostColumn(key))
                m_prepared.fileChanges
                    << Tr::tr("%1 no longer has the column \"%2\"").arg(file, m_mapping.keys[key].name);
        }
    }

    int rowNear(int baseRow) const {
        if (baseRow == m_base.size() - 1)
            return m_disk.size() - 1;
        while (baseRow >= 0 && m_rows[baseRow] < 0)
            --baseRow;
        return baseRow < 0 ? m_disk.size() - 1 : m_rows[baseRow];
    }

    void carryRemoval(int row) {
        if (m_rows[row] < 0)
            return;
        bool isChanged = false;
        forEachKey(m_base.valuesOf(row), m_disk.valuesOf(m_rows[row]), [&](int key, const Data& was, const Data& now) {
            isChanged = isChanged || (!meansTheSame(was, now) && !m_disk.isSilentOn(m_rows[row], key) &&
                                      !m_base.isSilentOn(row, key));
        });
        if (isChanged)
            m_prepared.conflicts << FileChange{m_disk.placeOf(m_rows[row], -1),
                                               Path{m_mapping.table.id(), m_memory.ids[row]}, Tr::tr("changed"),
                                               Tr::tr("deleted")}
                                        .text();
        m_carried.removed.emplace(m_rows[row], m_memory.ids[row]);
    }

    void noteDeleted(int row, bool isEdited) {
        const RecordId& id = m_base.ids[row];
        const FileChange change{m_base.table.files[m_base.table.rows[row].file].name, Path{m_mapping.table.id(), id},
                                Tr::tr("deleted"), isEdited ? Tr::tr("changed") : Tr::tr("still there")};
        (isEdited ? m_prepared.conflicts : m_prepared.fileChanges) << change.text();
        if (isEdited)
            m_carried.added.push_back(
                {id, rowNear(row), m_mapping.projectValues(*m_mapping.table.find(id), m_base.valuesOf(row))});
    }

    void carryValues(const KeyValues& base, int row, const KeyValues& edits) {
        const RecordId& id = m_disk.ids[row];
        const KeyValues inFile = m_disk.valuesOf(row);
        const auto change = [&](int key, const Data& project) {
            return FileChange{m_disk.placeOf(row, key), m_mapping.pathOf(id, key), shortText(valueFor(inFile, key)),
                              shortText(project)}
                .text();
        };
        for (const auto& [key, ours] : edits) {
            const Data& theirs = m_disk.isSilentOn(row, key) ? valueFor(base, key) : valueFor(inFile, key);
            bool hasConflict = false;
            const Data merged = mergedValue(valueFor(base, key), ours, theirs, hasConflict);
            if (hasConflict || lostColumn(key))
                m_prepared.conflicts << change(key, ours);
            else if (!meansTheSame(merged, ours))
                m_prepared.fileChanges << change(key, ours);
            if (!meansTheSame(merged, valueFor(inFile, key)))
                m_carried.changed[row].emplace_back(key, merged);
        }
        forEachKey(base, inFile, [&](int key, const Data& was, const Data& now) {
            if (meansTheSame(was, now) || m_disk.isSilentOn(row, key) ||
                std::ranges::count(edits, key, &KeyValues::value_type::first) > 0)
                return;
            if (const Data project = valueFor(m_mapping.projectValues(*m_mapping.table.find(id), inFile), key);
                !meansTheSame(project, now))
                m_prepared.fileChanges << change(key, project);
        });
    }

    const LinkedBlock& m_base;
    const PartMemory& m_memory;
    LinkedBlock& m_disk;
    PartMapping& m_mapping;
    PreparedExport& m_prepared;
    std::vector<int> m_rows;
    BlockEdits m_carried;
};

class LinkExporter {
public:
    LinkExporter(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile, const ExportPlace& place)
        : m_snapshot(snapshot),
          m_profile(profile),
          m_place(place),
          m_stop(evaluator.execution().stop),
          m_mappings(mappingsOf(evaluator, snapshot, profile)),
          m_onDisk(linkedFilesIn(profile, place.folder)),
          m_state(linkStateOf(m_mappings, snapshot, profile, place, m_onDisk, m_stop)) {}

    PreparedExport prepare() {
        checkEdits();
        describeEdits();
        const FileSet start = startingFiles();
        std::optional<PatchedFiles> written;
        if (start != m_state.memory.files) {
            LinkedFiles disk = readLinkedFiles(m_mappings, start, m_place.folder, m_stop, &m_state.base.source);
            std::vector<BlockEdits> carried;
            for (std::size_t i = 0; i < m_mappings.size(); ++i)
                carried.push_back(
                    EditCarrier(m_state.base.blocks[i], m_state.memory.parts[i], disk.blocks[i], m_prepared)
                        .carry(m_state.edits[i]));
            LinkMemory memory = m_state.memory;
            written = patchFiles(m_mappings, std::move(disk), carried, memory, m_stop);
            recalculate(written->files, start);
            list(*written);
            // What the file has changed is not exchanged yet, so it stays out of what is remembered.
            if (m_prepared.fileChanges.isEmpty())
                return finish(written->files, memory);
        }
        PatchedFiles patched = patchFiles(m_mappings, std::move(m_state.base), m_state.edits, m_state.memory, m_stop);
        if (!written) {
            recalculate(patched.files, start);
            list(patched);
        }
        return finish(patched.files, m_state.memory);
    }

private:
    void recalculate(LinkedFiles& files, const FileSet& before) {
        QStringList changed;
        for (const auto& [name, bytes] : files.source.bytes) {
            if (!before.contains(name) || before.at(name) != bytes)
                changed << name;
        }
        renewSavedValues(m_snapshot, m_mappings, files, changed, m_prepared.warnings, m_stop);
    }

    void checkEdits() {
        for (std::size_t i = 0; i < m_mappings.size(); ++i) {
            const PartMapping& mapping = m_mappings[i];
            const auto check = [&mapping](const RecordId& id, const KeyValues& values) {
                for (const auto& [key, value] : values)
                    mapping.check(*mapping.table.find(id), key, value);
            };
            for (const auto& [row, values] : m_state.edits[i].changed)
                check(m_state.base.blocks[i].ids[row], values);
            for (const AddedRecord& record : m_state.edits[i].added)
                check(record.id, record.values);
        }
    }

    void describeEdits() {
        constexpr qsizetype mostDescribed = 8;
        QStringList& lines = m_prepared.edits;
        const auto describe = [&lines](const Path& place, const std::function<QString()>& what) {
            if (lines.size() <= mostDescribed)
                lines << (lines.size() == mostDescribed ? "…" : place.text() + ": " + what());
        };
        for (std::size_t i = 0; i < m_mappings.size(); ++i) {
            const LinkedBlock& base = m_state.base.blocks[i];
            const TableId& table = base.mapping->table.id();
            for (const auto& change : m_state.edits[i].changed) {
                for (const auto& edit : change.second)
                    describe(base.mapping->pathOf(base.ids[change.first], edit.first), [&] {
                        return shortText(valueFor(base.valuesOf(change.first), edit.first)) + " → " +
                               shortText(edit.second);
                    });
            }
            for (const AddedRecord& record : m_state.edits[i].added)
                describe({table, record.id}, [] { return Tr::tr("new"); });
            for (const RecordId& id : m_state.edits[i].homeless)
                m_prepared.warnings
                    << Tr::tr("%1 is not written, since %2 holds one record. For a file a record, link the folder")
                           .arg(Path{table, id}.text(), base.table.layout.file);
            for (const auto& row : m_state.edits[i].removed)
                describe({table, row.second}, [] { return Tr::tr("deleted"); });
        }
        QStringList unwritten;
        std::ranges::transform(valuesWithNoColumn(m_state), std::back_inserter(unwritten),
                               [this](const Path& it) { return describePath(m_snapshot, it); });
        unwritten.sort();
        if (!unwritten.isEmpty())
            m_prepared.warnings << Tr::tr("These are not written, since their own sheets have no column for them: %1")
                                       .arg(firstOf(unwritten, 6));
    }

    /// A missing file is written anew, unless it is one record's and someone has deleted it from among the others.
    FileSet startingFiles() const {
        FileSet files = m_onDisk;
        for (const auto& file : m_state.memory.files) {
            const auto isItsOwn = [&file](const ProfilePart& part) { return part.file == file.first; };
            if (m_onDisk.empty() || !m_state.memory.isOfFolder || std::ranges::any_of(m_profile.parts, isItsOwn))
                files.insert(file);
        }
        std::erase_if(files, [this](const auto& file) {
            return !m_onDisk.contains(file.first) && !m_state.base.source.documents.contains(file.first);
        });
        return files;
    }

    QString pathOf(const QString& name) const {
        const QString path = QDir(m_place.folder).filePath(name);
        if (!staysInside(m_place.folder, path))
            throw fileFailure(path, Tr::tr("a link leads from here out of the export's folder"));
        return path;
    }

    void list(const PatchedFiles& patched) {
        const SourceFiles& source = patched.files.source;
        for (const auto& [name, document] : source.documents) {
            m_prepared.files.push_back({pathOf(name), source.bytes.at(name)});
            if (!m_onDisk.contains(name) || m_onDisk.at(name) != source.bytes.at(name))
                warnOfFormulas(name, *document);
        }
        for (const auto& [name, bytes] : m_onDisk) {
            m_prepared.onDisk[pathOf(name)] = bytes;
            if (!source.bytes.contains(name))
                m_prepared.removed << pathOf(name);
        }
        // Unity knows an asset by the .meta file beside it.
        for (const auto& [old, fresh] : patched.renamed) {
            if (const Result<QByteArray> meta =
                    QFileInfo::exists(pathOf(old + ".meta")) ? readFile(pathOf(old + ".meta")) : Failure{}) {
                m_prepared.files.push_back({pathOf(fresh + ".meta"), *meta});
                m_prepared.removed << pathOf(old + ".meta");
                m_prepared.onDisk[m_prepared.removed.back()] = *meta;
            }
        }
    }

    void warnOfFormulas(const QString& name, const FileDocument& document) {
        const auto lacksValue = [](const GridCell& cell) {
            return cell.isFormula && cell.value.type == ValueType::Unknown && cell.value.length == 0;
        };
        std::ptrdiff_t count = 0;
        for (std::size_t sheet = 0; document.grid() && sheet < document.grid()->sheets.size(); ++sheet) {
            for (const std::vector<GridCell>& row : document.grid()->sheets[sheet].rows)
                count += std::ranges::count_if(row, lacksValue);
        }
        if (count > 0)
            m_prepared.warnings << fileFailure(pathOf(name),
                                               Tr::tr("some formulas (%1) have no saved value until the workbook is "
                                                      "opened and saved in a spreadsheet program")
                                                   .arg(count))
                                       .text();
    }

    PreparedExport finish(const LinkedFiles& files, LinkMemory memory) {
        const bool isSame = memory.isOfFolder && files.source.bytes == memory.files &&
                            std::ranges::all_of(m_state.edits, &BlockEdits::isEmpty);
        memory.files = files.source.bytes;
        bool hasNewIds = false;
        for (std::size_t i = 0; i < files.blocks.size(); ++i)
            hasNewIds = hasNewIds || files.blocks[i].ids != memory.parts[i].ids;
        if (isSame && !hasNewIds)
            return std::move(m_prepared);
        for (std::size_t i = 0; i < files.blocks.size(); ++i)
            memory.parts[i] = settledMemory(files.blocks[i]);
        m_prepared.memories.push_back(newLinkMemory(m_profile, m_place.location, m_place.folder, memory));
        return std::move(m_prepared);
    }

    const Snapshot& m_snapshot;
    const Profile& m_profile;
    const ExportPlace& m_place;
    StopToken m_stop;
    Mappings m_mappings;
    FileSet m_onDisk;
    LinkState m_state;
    PreparedExport m_prepared;
};

/// Goes inside a value for as far as its parts have paths.
void addPlaces(const LinkedBlock& block, const SourceRow& row, int column, NodeId node, const FieldDef& def,
               const Data& value, const Path& path, std::vector<LinkedPlace>& places) {
    // A value that comes through an alias has no place of its own.
    const NodeStyle style = node == NodeId::None ? NodeStyle::Usual : block.table.treeOf(row)->node(node).style;
    if (style == NodeStyle::Alias || style == NodeStyle::Inherited)
        return;
    const std::vector<NodeId> inside =
        node != NodeId::None && def.isComposite() ? block.table.treeOf(row)->children(node) : std::vector<NodeId>();
    if (inside.empty() || inside.size() != value.list().size() + value.map().size())
        return places.push_back({block.table.placeOf(row, column, node), path});
    for (std::size_t i = 0; i < inside.size(); ++i) {
        const auto [key, entry] = value.isMap() ? value.map()[i] : std::pair(QString::number(i + 1), value.list()[i]);
        if (def.inside(key) && !holdsNothing(entry))
            addPlaces(block, row, column, inside[i], *def.inside(key), entry, path / key, places);
    }
}

} // namespace

Result<PreparedExport> prepareLinkedFiles(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                          const ExportPlace& place) {
    return catching([&] {
        if (!profile.kit.isEmpty())
            return prepareKitFiles(snapshot, profile, place, evaluator.execution().stop);
        // A linked folder may also be named by the one that holds it.
        ExportPlace chosen = place;
        const QString inner = QDir(place.folder).filePath(QDir(folderOf(profile, place.location)).dirName());
        const bool spansFiles =
            std::ranges::any_of(profile.parts, [](const ProfilePart& it) { return it.file.startsWith(u"*."); });
        if (spansFiles && QFileInfo(inner).isDir() &&
            canonicalFolder(place.folder) != canonicalFolder(folderOf(profile, place.location)))
            chosen.folder = inner;
        PreparedExport prepared = LinkExporter(evaluator, snapshot, profile, chosen).prepare();
        prepared.warnings += orThrow(unexportedWarnings(evaluator, snapshot, profile, place.location));
        return prepared;
    });
}

Result<std::vector<LinkedPlace>> linkedPlaces(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                              const ExportPlace& place) {
    return catching([&] {
        if (!profile.kit.isEmpty())
            return kitPlaces(profile, place, evaluator.execution().stop);
        Mappings mappings = mappingsOf(evaluator, snapshot, profile);
        const LinkState state = linkStateOf(mappings, snapshot, profile, place, {}, evaluator.execution().stop);
        std::vector<LinkedPlace> places;
        for (const LinkedBlock& block : state.base.blocks) {
            for (int index = 0; index < block.size(); ++index) {
                const SourceRow& row = block.table.rows[index];
                const KeyValues values = block.valuesOf(index);
                for (const SourceCell& cell : block.ids[index].isEmpty() ? std::vector<SourceCell>() : row.cells) {
                    const int key = block.keys[cell.column];
                    const GridCell* onSheet = block.table.gridCell(row, cell.column);
                    if (key >= 0 && !block.mapping->keys[key].place.isEmpty() && !holdsNothing(valueFor(values, key)) &&
                        !(onSheet && onSheet->isFormula && onSheet->isMergedCopy) &&
                        (block.mapping->keys[key].kind == LinkedKey::Kind::Stored || (onSheet && onSheet->isFormula)))
                        addPlaces(block, row, cell.column, cell.node, block.mapping->keys[key].def,
                                  valueFor(values, key), block.mapping->pathOf(block.ids[index], key), places);
                }
            }
        }
        return places;
    });
}

} // namespace steelyard

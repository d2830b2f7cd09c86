#include "model/links/file_patch.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/links/block_patch.h"
#include "model/links/removed_texts.h"
#include "model/project/builtin_ids.h"

#include <QFileInfo>

#include <numeric>

namespace steelyard {
namespace {

KeyValues withEdits(const KeyValues& values, const KeyValues& edits) {
    KeyValues both = edits;
    std::ranges::copy_if(values, std::back_inserter(both), [&](const auto& it) {
        return !std::ranges::binary_search(edits, it.first, {}, &KeyValues::value_type::first);
    });
    std::ranges::sort(both, {}, &KeyValues::value_type::first);
    return both;
}

/// Checks that a patched block reads as it should, and gives its rows their records.
class PatchProof {
public:
    PatchProof(const LinkedBlock& old, const BlockEdits& edits, LinkedBlock& patched)
        : m_old(old), m_edits(edits), m_patched(patched) {
        std::multimap<int, const AddedRecord*> added;
        for (const AddedRecord& record : edits.added)
            added.emplace(record.isFirst ? -1 : record.after, &record);
        for (int row = -1; row < old.size(); ++row) {
            if (row >= 0 && !edits.removed.contains(row))
                m_wanted.push_back({row});
            for (auto [record, end] = added.equal_range(row); record != end; ++record)
                m_wanted.push_back({-1, record->second});
        }
    }

    void check() {
        findRows();
        checkNames();
    }

private:
    /// The game knows its records by these, so two that had their own must not come to share one.
    void checkNames() const {
        // A workbook's first column may be one of levels, which are numbers like any other.
        const int key = m_old.mapping->keyNamed(m_old.mapping->part.block[u"id_key"].text());
        const bool areOrdinary = key >= 0 && m_old.table.formulas() &&
                                 m_old.mapping->keys[key].kind != LinkedKey::Kind::Id &&
                                 m_old.mapping->keys[key].place != QStringList{fields::name.text()};
        if ((m_edits.added.empty() && m_edits.changed.empty()) || areOrdinary)
            return;
        const auto repeatedRow = [](const LinkedBlock& block) {
            QSet<QString> names;
            for (int row = 0; row < block.size(); ++row) {
                const QString name = block.mapping->nameOf(block.table, block.table.rows[row]);
                if (!name.isEmpty() && names.contains(name))
                    return row;
                names.insert(name);
            }
            return -1;
        };
        if (const int row = repeatedRow(m_patched); row >= 0 && repeatedRow(m_old) < 0)
            throw Failure{
                Tr::tr("%1 has the name \"%2\", by which the file knows another record; give it one of its own")
                    .arg(Path{m_old.mapping->table.id(), m_patched.ids[row]}.text(),
                         m_old.mapping->nameOf(m_patched.table, m_patched.table.rows[row]))};
    }

    void findRows() {
        std::vector<int> rows(m_wanted.size());
        std::iota(rows.begin(), rows.end(), 0);
        if (m_patched.size() == std::ssize(rows) && faultIn(rows).isEmpty())
            return;
        // A database, a folder and a list by ids each have an order of their own.
        std::ranges::fill(m_patched.ids, RecordId());
        rows = matchRecords(wantedList(), m_patched.asList(), m_old.mapping->keys);
        QString fault = faultIn(rows);
        // Which cells are loose rests on the tables around them.
        if (fault.isEmpty() && m_patched.size() != std::ssize(rows) && !m_old.table.isLoose())
            fault = m_old.mapping->table.id().text();
        if (!fault.isEmpty())
            throw Failure{Tr::tr("%1 cannot be written so that the file reads back the same; make this change in the "
                                 "file, and refresh")
                              .arg(fault)};
    }

    struct Wanted {
        int row = -1;
        const AddedRecord* added = nullptr;
    };

    RecordId idOf(const Wanted& wanted) const { return wanted.added ? wanted.added->id : m_old.ids[wanted.row]; }
    KeyValues valuesOf(const Wanted& wanted) const {
        if (wanted.added)
            return wanted.added->values;
        const auto changed = m_edits.changed.find(wanted.row);
        return changed == m_edits.changed.end() ? m_old.valuesOf(wanted.row)
                                                : withEdits(m_old.valuesOf(wanted.row), changed->second);
    }

    RecordList wantedList() const {
        RecordList list{{}, [this](int index) { return valuesOf(m_wanted[index]); }};
        const int key = m_old.mapping->keyNamed(m_old.mapping->part.block[u"id_key"].text());
        for (const Wanted& wanted : m_wanted) {
            const bool isAsItWas = !wanted.added && (!m_edits.changed.contains(wanted.row) ||
                                                     valueFor(m_edits.changed.at(wanted.row), key).isEmpty());
            list.names << (isAsItWas ? m_old.mapping->nameOf(m_old.table, m_old.table.rows[wanted.row])
                                     : flatText(valueFor(valuesOf(wanted), key)));
        }
        return list;
    }

    /// The path of the first value that is not as it should be; empty if there is none.
    QString faultIn(const std::vector<int>& rows) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const RecordId id = idOf(m_wanted[i]);
            if (rows[i] < 0 && m_old.table.isLoose() && !m_edits.changed.contains(m_wanted[i].row))
                continue;
            if (rows[i] < 0)
                return Path{m_old.mapping->table.id(), id}.text();
            m_patched.ids[rows[i]] = id;
            // One that is back in its own text gets its values afterwards, and need only be in its place.
            if (m_wanted[i].added && !m_wanted[i].added->ownText.isEmpty())
                continue;
            int faulty = -1;
            forEachKey(valuesOf(m_wanted[i]), m_patched.valuesOf(rows[i]),
                       [&](int key, const Data& wanted, const Data& found) {
                           const int column = m_patched.columns[key];
                           const GridCell* cell =
                               column < 0 ? nullptr : m_patched.table.gridCell(m_patched.table.rows[rows[i]], column);
                           // A new record may get values from the file: a column's formula or default, or what only the
                           // engine can take out.
                           if (!meansTheSame(wanted, found) && !(cell && cell->isFormula) &&
                               !(m_wanted[i].added && (wanted.isEmpty() || wanted == workbookFormula())))
                               faulty = key;
                       });
            if (faulty >= 0)
                return m_old.mapping->pathOf(id, faulty).text();
        }
        return {};
    }

    const LinkedBlock& m_old;
    const BlockEdits& m_edits;
    LinkedBlock& m_patched;
    std::vector<Wanted> m_wanted;
};

class FilePatcher {
public:
    FilePatcher(const LinkedFiles& files, LinkMemory& memory, StopToken stop)
        : bytes(files.source.bytes), m_files(files), m_memory(memory), m_stop(std::move(stop)) {}

    FileSet bytes;
    std::map<QString, QString> renamed;

    void patch(const std::vector<BlockEdits>& edits) {
        std::map<QString, GridEdits> grids;
        std::map<QString, TreeEdits> trees;
        for (std::size_t i = 0; i < edits.size(); ++i) {
            const LinkedBlock& block = m_files.blocks[i];
            inFile(block.table.layout.file, [&] {
                if (!edits[i].isEmpty() && block.table.grid())
                    addSheetEdits(block, edits[i], grids[block.table.layout.file]);
                else if (!edits[i].isEmpty())
                    addTreeEdits(block, edits[i], trees);
            });
        }
        for (const auto& entry : grids)
            inFile(entry.first, [&] {
                bytes[entry.first] = orThrow(m_files.source.documents.at(entry.first)->grid()->edited(entry.second));
            });
        for (auto& entry : trees) {
            const Tree& tree = *m_files.source.documents.at(entry.first)->tree();
            tree.detachCopies(entry.second);
            inFile(entry.first, [&] { bytes[entry.first] = orThrow(tree.edited(entry.second)); });
        }
        for (std::size_t i = 0; i < edits.size(); ++i) {
            if (hasRecordFiles(m_files.blocks[i].table.layout))
                changeRecordFiles(m_files.blocks[i], edits[i]);
        }
    }

    void inFile(const QString& name, const std::function<void()>& work) const {
        try {
            work();
        } catch (const Failure& failure) {
            throw fileFailure(m_files.source.pathOf(name), failure.text());
        }
    }

private:
    static const QString& fileOf(const LinkedBlock& block, int row) {
        return block.table.files[block.table.rows[row].file].name;
    }

    DocumentPtr read(const LinkedBlock& block, const QString& name, const QByteArray& content) const {
        return orThrow(readDocument(name, content,
                                    blockFromData(block.mapping->part.file, block.mapping->part.block).second, m_stop));
    }

    /// Beside `neighbour`, and of its kind.
    QString freeName(const QString& neighbour, const LinkedBlock& block, const RecordId& id) const {
        const QString own = id.text() + u'.' + QFileInfo(neighbour).suffix();
        const QString name = neighbour.left(neighbour.lastIndexOf(u'/') + 1) + own;
        const auto isSame = [&name](const auto& it) { return it.first.compare(name, Qt::CaseInsensitive) == 0; };
        if (!isPortableFileName(own) || own.startsWith(u'.') || std::ranges::any_of(bytes, isSame) ||
            !block.table.layout.covers(name))
            throw Failure{Path{block.mapping->table.id(), id}.text() + ": " +
                          Tr::tr("\"%1\" cannot be the name of a file inside the export's folder").arg(name)};
        return name;
    }

    QByteArray underName(const LinkedBlock& block, const QString& name, const QByteArray& content, bool isCopy) const {
        const DocumentPtr document = read(block, name, content);
        return orThrow(
            document->text.spliced(document->tree()->forFileName(QFileInfo(name).completeBaseName(), isCopy)));
    }

    void changeRecordFiles(const LinkedBlock& block, const BlockEdits& edits) {
        for (const auto& [row, former] : edits.removed) {
            const QString& name = fileOf(block, row);
            m_memory.retired.insert(former, {name, bytes[name]});
            bytes.erase(name);
        }
        const int key = block.mapping->keyNamed(block.mapping->part.block[u"id_key"].text());
        for (const auto& [row, values] : edits.changed) {
            const QString& name = fileOf(block, row);
            const bool isNamedAfterId =
                block.table.layout.arrangement == Arrangement::Alone ||
                QFileInfo(name).completeBaseName() == block.mapping->nameOf(block.table, block.table.rows[row]);
            if (valueFor(values, key).isEmpty() || block.mapping->keys[key].kind != LinkedKey::Kind::Id ||
                !block.table.layout.spansFiles() || !isNamedAfterId)
                continue;
            const QByteArray content = bytes.extract(name).mapped();
            const QString& fresh = renamed[name] = freeName(name, block, block.ids[row]);
            inFile(fresh, [&] { bytes[fresh] = underName(block, fresh, content, false); });
        }
        for (const AddedRecord& record : edits.added)
            addRecordFile(block, record);
    }

    /// A copy takes after the record that it has the most in common with, since its references are to that file's
    /// resources.
    static int likestRow(const LinkedBlock& block, const AddedRecord& record) {
        int best = record.after;
        int most = 0;
        for (int row = block.size() - 1; row >= 0; --row) {
            int same = 0;
            forEachKey(block.valuesOf(row), record.values,
                       [&same](int, const Data& a, const Data& b) { same += int{meansTheSame(a, b)}; });
            best = same > most ? row : best;
            most = std::max(most, same);
        }
        return best;
    }

    void addRecordFile(const LinkedBlock& block, const AddedRecord& record) {
        const bool comesBack =
            m_memory.retired.contains(record.id) || (!block.table.layout.spansFiles() && !m_memory.retired.isEmpty());
        const int like = comesBack ? -1 : likestRow(block, record);
        if (like < 0 && m_memory.retired.isEmpty())
            throw Failure{Tr::tr("the files have no record for %1 to take after; add it there, and refresh")
                              .arg(Path{block.mapping->table.id(), record.id}.text())};
        auto [name, content] = like < 0 ? m_memory.retired.value(record.id, *m_memory.retired.begin())
                                        : std::pair(fileOf(block, like), m_files.source.bytes.at(fileOf(block, like)));
        if (!comesBack || bytes.contains(name)) {
            name = freeName(name, block, record.id);
            content = underName(block, name, content, true);
        }
        m_memory.retired.remove(record.id);
        inFile(name, [&, &name = name, &content = content] { bytes[name] = withValues(block, name, content, record); });
    }

    QByteArray withValues(const LinkedBlock& like, const QString& name, const QByteArray& content,
                          const AddedRecord& record) const {
        const SourceFiles source{.documents = {{name, read(like, name, content)}}};
        LinkedBlock own = linkedBlock(*like.mapping, orThrow(tableOf(source, like.table.layout)));
        if (own.size() != 1)
            return content;
        own.ids = {record.id};
        const Tree& tree = *source.documents.at(name)->tree();
        BlockEdits edits;
        forEachKey(own.valuesOf(0), record.values, [&](int key, const Data& old, const Data& wanted) {
            const SourceCell* cell = own.table.cellAt(own.table.rows.front(), own.columns[key]);
            const bool isFixed = cell && cell->node != NodeId::None && tree.node(cell->node).isFixed;
            if (!meansTheSame(old, wanted) && !(isFixed && wanted.isEmpty()))
                edits.changed[0].emplace_back(key, wanted);
        });
        std::map<QString, TreeEdits> trees;
        addTreeEdits(own, edits, trees);
        return orThrow(tree.edited(trees[name]));
    }

    const LinkedFiles& m_files;
    LinkMemory& m_memory;
    StopToken m_stop;
};

PatchedFiles patchedOnce(Mappings& mappings, const LinkedFiles& files, const std::vector<BlockEdits>& edits,
                         LinkMemory& memory, const StopToken& stop) {
    FilePatcher patcher(files, memory, stop);
    patcher.patch(edits);
    PatchedFiles patched{readLinkedFiles(mappings, std::move(patcher.bytes), files.source.path, stop, &files.source),
                         std::move(patcher.renamed)};
    for (std::size_t i = 0; i < edits.size(); ++i)
        patcher.inFile(files.blocks[i].table.layout.file,
                       [&] { PatchProof(files.blocks[i], edits[i], patched.files.blocks[i]).check(); });
    return patched;
}

} // namespace

PatchedFiles patchFiles(Mappings& mappings, LinkedFiles files, const std::vector<BlockEdits>& edits, LinkMemory& memory,
                        const StopToken& stop) {
    if (std::ranges::all_of(edits, &BlockEdits::isEmpty))
        return {std::move(files)};
    std::vector<BlockEdits> restoring = edits;
    if (!exchangeRemovedTexts(files, restoring, memory))
        return patchedOnce(mappings, files, edits, memory, stop);
    // An old text may no longer fit, as when its anchor has gone. Then the record is written like a new one.
    LinkMemory changed = memory;
    Result<PatchedFiles> restored = catching([&] {
        PatchedFiles patched = patchedOnce(mappings, files, restoring, changed, stop);
        patched.files =
            patchFiles(mappings, patched.files, editsOfRestored(patched.files, restoring), changed, stop).files;
        return patched;
    });
    if (!restored)
        return patchedOnce(mappings, files, edits, memory, stop);
    memory = std::move(changed);
    return std::move(*restored);
}

} // namespace steelyard

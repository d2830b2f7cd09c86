#include "model/links/linked_files.h"

#include "model/base/files.h"
#include "model/base/tr.h"

#include <QDir>

namespace steelyard {

KeyValues LinkedBlock::valuesOf(int row) const {
    return mapping->fileValues(table, keys, table.rows[row], mapping->table.find(ids[row]));
}

RecordList LinkedBlock::asList() const {
    RecordList list{{}, [this](int row) { return valuesOf(row); }};
    for (const SourceRow& row : table.rows)
        list.names << mapping->nameOf(table, row);
    return list;
}

bool LinkedBlock::isSilentOn(int row, int key) const {
    const int column = columns[key];
    return table.grid() && (column < 0 || !table.cellAt(table.rows[row], column) ||
                            table.isUnknown(table.rows[row], column) || table.isFormula(table.rows[row], column));
}

QString LinkedBlock::placeOf(int row, int key) const {
    const int column = key < 0 ? -1 : columns[key];
    const QString place = table.placeOf(table.rows[row], std::max(column, 0));
    return table.layout.area.sheet.isEmpty() && !table.isLoose() ? place : table.layout.file + ", " + place;
}

Mappings mappingsOf(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile) {
    Mappings mappings;
    for (const ProfilePart& part : profile.parts)
        mappings.emplace_back(evaluator, snapshot, part);
    return mappings;
}

LinkedBlock linkedBlock(PartMapping& mapping, SourceTable table) {
    LinkedBlock block{&mapping, std::move(table)};
    block.keys = mapping.keysOf(block.table);
    block.columns.resize(mapping.keys.size(), -1);
    for (int column = 0; column < std::ssize(block.keys); ++column) {
        if (block.keys[column] >= 0)
            block.columns[block.keys[column]] = column;
    }
    block.ids.resize(block.table.rows.size());
    return block;
}

LinkedFiles readLinkedFiles(Mappings& mappings, FileSet files, const QString& folder, const StopToken& stop,
                            const SourceFiles* earlier) {
    LinkedFiles linked{SourceFiles{folder, true, std::move(files)}};
    SourceFiles& source = linked.source;
    for (PartMapping& mapping : mappings) {
        const auto [layout, options] = blockFromData(mapping.part.file, mapping.part.block);
        for (const auto& [name, bytes] : source.bytes) {
            if (!layout.covers(name) || source.documents.contains(name))
                continue;
            const bool isKnown = earlier && earlier->documents.contains(name) && earlier->bytes.at(name) == bytes;
            const Result<DocumentPtr> document =
                isKnown ? earlier->documents.at(name) : readDocument(name, bytes, options, stop);
            if (!document)
                throw fileFailure(source.pathOf(name), document.error().text());
            source.documents[name] = *document;
        }
        std::vector<const SourceTable*> others;
        for (const LinkedBlock& block : linked.blocks)
            others.push_back(&block.table);
        Result<SourceTable> table = tableOf(source, layout, others);
        if (!table)
            throw fileFailure(source.pathOf(layout.file), table.error().text());
        linked.blocks.push_back(linkedBlock(mapping, std::move(*table)));
    }
    return linked;
}

FileSet linkedFilesIn(const Profile& profile, const QString& folder) {
    FileSet files;
    for (const ProfilePart& part : profile.parts) {
        const BlockLayout layout = blockFromData(part.file, part.block).first;
        for (const QString& name : layout.spansFiles() ? orThrow(filesInside(folder)) : QStringList{part.file}) {
            const QFileInfo file(QDir(folder).filePath(name));
            if (!layout.covers(name) || files.contains(name) || !file.isFile() ||
                (layout.spansFiles() && file.size() == 0))
                continue;
            if (!staysInside(folder, file.filePath()))
                throw fileFailure(file.filePath(), Tr::tr("a link leads from here out of the export's folder"));
            files[name] = orThrow(readGameFile(file.filePath()));
        }
    }
    return files;
}

std::vector<int> followRows(const LinkedBlock& earlier, LinkedBlock& later) {
    std::vector<int> rows = matchRecords(earlier.asList(), later.asList(), earlier.mapping->keys);
    for (int row = 0; row < earlier.size(); ++row) {
        if (rows[row] >= 0)
            later.ids[rows[row]] = earlier.ids[row];
    }
    return rows;
}

} // namespace steelyard

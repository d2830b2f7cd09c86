#include "model/import/block_layout.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/import/record_ids.h"
#include "model/import/sheet_blocks.h"
#include "model/import/tree_blocks.h"

#include <QFileInfo>
#include <QSet>

namespace steelyard {
namespace {

constexpr std::array<std::pair<Arrangement, const char*>, 5> arrangementWords{{{Arrangement::Rows, "rows"},
                                                                               {Arrangement::Cells, "cells"},
                                                                               {Arrangement::List, "list"},
                                                                               {Arrangement::Keyed, "keyed"},
                                                                               {Arrangement::Alone, "alone"}}};

Result<std::vector<BlockLayout>> blocksOfFile(const SourceFiles& source, const QString& name,
                                              const SheetChoice& choice) {
    const FileDocument& document = *source.documents.at(name);
    Result<std::vector<BlockLayout>> blocks =
        document.grid() ? sheetBlocks(*document.grid(), QFileInfo(name).completeBaseName(), choice)
                        : treeBlocks(*document.tree(), source.isFolder);
    if (!blocks)
        return fileFailure(source.pathOf(name), blocks.error().text());
    for (BlockLayout& block : *blocks)
        block.file = name;
    return blocks;
}

/// Lists that fill their files are one table if they have much the same keys, and other ids.
bool areOneTable(const SourceFiles& source, const std::vector<BlockLayout>& blocks) {
    QSet<QString> keys;
    QSet<QString> ids;
    qsizetype strangers = 0;
    for (const BlockLayout& block : blocks) {
        const Result<SourceTable> table = tableOf(source, block);
        const Result<IdPlan> plan = table ? chooseIds(*table, {}, nullptr) : table.error();
        if (!plan)
            return false;
        const QSet<QString> own(table->header.begin(), table->header.end());
        QSet<QString> ownIds;
        for (const SourceRow& row : plan->column < 0 ? std::vector<SourceRow>() : table->rows)
            ownIds.insert(table->valueAt(row, plan->column).text());
        const bool isAlike = 2 * (own & keys).size() >= std::min(own.size(), keys.size());
        strangers += !isAlike || 2 * (ownIds & ids).size() > ownIds.size() ? 1 : 0;
        keys += own;
        ids += ownIds;
    }
    return 4 * strangers < std::ssize(blocks);
}

/// The same block in several files of a folder becomes one that spans them.
std::vector<BlockLayout> joinedAcrossFiles(const SourceFiles& source, const std::vector<BlockLayout>& blocks) {
    std::vector<std::vector<BlockLayout>> groups;
    QHash<QString, int> blocksInFile;
    for (const BlockLayout& block : blocks) {
        const auto isLike = [&block](const std::vector<BlockLayout>& group) {
            const BlockLayout& other = group.front();
            return block.arrangement != Arrangement::Rows && other.arrangement == block.arrangement &&
                   other.path == block.path && other.prefix == block.prefix &&
                   QFileInfo(other.file).suffix() == QFileInfo(block.file).suffix();
        };
        const auto group = std::ranges::find_if(groups, isLike);
        (group == groups.end() ? groups.emplace_back() : *group).push_back(block);
        ++blocksInFile[block.file];
    }
    std::vector<BlockLayout> joined;
    for (const std::vector<BlockLayout>& group : groups) {
        BlockLayout all = group.front();
        if (all.arrangement != Arrangement::Alone &&
            (group.size() == 1 || (all.name.isEmpty() && !areOneTable(source, group)))) {
            joined.insert(joined.end(), group.begin(), group.end());
            continue;
        }
        all.file = "*." + QFileInfo(all.file).suffix();
        all.name = all.name.isEmpty() ? source.ownName() : all.name;
        QSet<QString> members;
        for (const BlockLayout& block : group)
            members.insert(block.file);
        for (const auto& file : source.documents) {
            if (!members.contains(file.first) && file.first.endsWith(all.file.mid(1)))
                all.otherFiles << file.first;
        }
        const Result<SourceTable> table = tableOf(source, all);
        all.isRecordAFile = table && table->rows.size() == group.size() &&
                            std::ranges::all_of(members, [&](const QString& it) { return blocksInFile[it] == 1; });
        joined.push_back(all);
    }
    return joined;
}

Data listOfTexts(const QStringList& texts) {
    return texts.isEmpty() ? Data() : Data::List(texts.begin(), texts.end());
}

QStringList textsOfList(const Data& list) {
    QStringList texts;
    for (const Data& entry : list.list())
        texts << entry.text();
    return texts;
}

} // namespace

bool BlockLayout::covers(const QString& fileName) const {
    if (!spansFiles())
        return fileName == file;
    return fileName.endsWith(file.mid(1)) && !fileName.endsWith(u".schema.json") && !otherFiles.contains(fileName);
}

Result<CellRange> parseCellRange(const QString& text) {
    const QStringList corners = QString(text).remove(u'$').split(u':');
    const std::optional<CellPlace> a = parseCellPlace(corners.front().trimmed());
    const std::optional<CellPlace> b = parseCellPlace(corners.back().trimmed());
    if (corners.size() != 2 || !a || !b)
        return Failure{Tr::tr("\"%1\" is not a range of cells, such as A1:F20").arg(text)};
    return CellRange{CellPlace{std::min(a->row, b->row), std::min(a->column, b->column)},
                     CellPlace{std::max(a->row, b->row), std::max(a->column, b->column)}};
}

Result<std::vector<BlockLayout>> findBlocks(const SourceFiles& source, const SheetChoice& choice) {
    std::vector<BlockLayout> blocks;
    for (const auto& [name, document] : source.documents) {
        if (document->tree() && (choice.isTransposed || choice.range))
            return fileFailure(source.pathOf(name),
                               Tr::tr("--range and --transpose are for sheets, and this file has none"));
        const Result<std::vector<BlockLayout>> own = blocksOfFile(source, name, choice);
        if (!own)
            return own;
        std::ranges::copy_if(*own, std::back_inserter(blocks),
                             [&](const BlockLayout& it) { return !source.isFolder || !it.isOptional; });
    }
    if (source.isFolder)
        blocks = joinedAcrossFiles(source, blocks);
    for (BlockLayout& block : blocks)
        block.name = block.name.isEmpty() ? QFileInfo(block.file).completeBaseName() : block.name;
    const auto hasFormulas = [](const auto& it) { return it.second->grid() && it.second->grid()->formulas(); };
    if (blocks.empty() && std::ranges::none_of(source.documents, hasFormulas))
        return fileFailure(source.path, Tr::tr("the file holds no records"));
    return blocks;
}

Result<BlockLayout> blockOnSheet(const SourceFiles& source, const QString& file, const QString& sheet,
                                 const SheetChoice& choice) {
    const Result<std::vector<BlockLayout>> blocks = blocksOfFile(source, file, choice);
    if (!blocks)
        return blocks.error();
    const auto found = std::ranges::find(*blocks, sheet, [](const BlockLayout& it) { return it.area.sheet; });
    return found == blocks->end() ? Result<BlockLayout>(Failure{Tr::tr("these cells hold no records")}) : *found;
}

BlockLayout asSettings(const SourceFiles& source, BlockLayout layout) {
    if (layout.holdsSettings)
        return layout;
    const Result<SourceTable> table = tableOf(source, layout);
    if (!table || layout.spansFiles() || table->header.contains("value", Qt::CaseInsensitive))
        return layout;
    if (layout.arrangement != Arrangement::Rows) {
        layout.holdsSettings = table->isKeyed;
    } else if (table->isGrid && table->header.size() <= 3 &&
               (layout.area.headerRows == 0 || !isHeadingWord(table->header.front()))) {
        // What looked like a header is a setting whose value is text.
        layout.holdsSettings = true;
        layout.area.leadRows = layout.area.headerRows == 0 ? layout.area.leadRows : 0;
        layout.area.headerRows = 0;
    }
    return layout;
}

Data blockToData(const BlockLayout& layout, const ReadOptions& options) {
    const auto text = [](const QString& it) { return it.isEmpty() ? Data() : it; };
    const auto flag = [](bool it) { return it ? Data(true) : Data(); };
    const auto mark = [](const RowMark& it) { return it.text.isEmpty() ? Data() : Data::List{it.text, it.earlier}; };
    const auto* const word =
        std::ranges::find(arrangementWords, layout.arrangement, &std::pair<Arrangement, const char*>::first);
    const SheetArea& area = layout.area;
    Data::Map data{{"format", options.format},
                   {"encoding", text(options.encoding)},
                   {"separator", options.separator ? Data(QString(*options.separator)) : Data()},
                   {"repeated", listOfTexts(options.repeated)},
                   {"records", word->second},
                   {"settings", flag(layout.holdsSettings)},
                   {"record_a_file", flag(layout.isRecordAFile)},
                   {"other_files", listOfTexts(layout.otherFiles)},
                   {"path", listOfTexts(layout.path)},
                   {"prefix", text(layout.prefix)},
                   {"other_keys", listOfTexts(layout.otherKeys)}};
    if (layout.arrangement == Arrangement::Rows)
        data.insert(data.end(), {{"sheet", text(area.sheet)},
                                 {"transposed", flag(area.isTransposed)},
                                 {"top", area.top},
                                 {"header_rows", area.headerRows},
                                 {"lead_rows", area.leadRows},
                                 {"left", area.left},
                                 {"right", area.right < 0 ? Data() : area.right},
                                 {"start", mark(area.start)},
                                 {"end", mark(area.end)}});
    return withoutEmptyEntries(data);
}

std::pair<BlockLayout, ReadOptions> blockFromData(const QString& file, const Data& data) {
    const auto number = [](const Data& it) { return static_cast<int>(std::clamp<qint64>(it.integer(), 0, 2'000'000)); };
    const auto mark = [&number](const Data& it) { return RowMark{it[u"1"].text(), number(it[u"2"])}; };
    BlockLayout layout{.name = data[u"sheet"].text(),
                       .file = file,
                       .holdsSettings = data[u"settings"].isTrue(),
                       .isRecordAFile = data[u"record_a_file"].isTrue(),
                       .otherFiles = textsOfList(data[u"other_files"]),
                       .path = textsOfList(data[u"path"]),
                       .prefix = data[u"prefix"].text(),
                       .otherKeys = textsOfList(data[u"other_keys"])};
    for (const auto& [arrangement, word] : arrangementWords)
        layout.arrangement = data[u"records"].text() == word ? arrangement : layout.arrangement;
    layout.area = {data[u"sheet"].text(),
                   data[u"transposed"].isTrue(),
                   number(data[u"top"]),
                   std::min(number(data[u"header_rows"]), 2),
                   number(data[u"lead_rows"]),
                   number(data[u"left"]),
                   data[u"right"].isEmpty() ? -1 : number(data[u"right"]),
                   mark(data[u"start"]),
                   mark(data[u"end"])};
    ReadOptions options{data[u"format"].text(), data[u"encoding"].text(), std::nullopt, textsOfList(data[u"repeated"])};
    if (const QString separator = data[u"separator"].text(); !separator.isEmpty())
        options.separator = separator.front();
    return {layout, options};
}

} // namespace steelyard

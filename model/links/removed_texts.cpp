#include "model/links/removed_texts.h"

#include "model/links/block_patch.h"

namespace steelyard {
namespace {

constexpr std::size_t mostRemembered = 10'000;

/// Empty where it has none that could be put back.
QString textOfRow(const SourceTable& table, const SourceRow& row) {
    if (!table.grid())
        return table.layout.arrangement == Arrangement::Alone ? QString() : table.treeOf(row)->entrySource(row.node);
    if (table.grid()->kind != Grid::Kind::Text || table.layout.area.isTransposed || table.layout.area.right >= 0)
        return {};
    const std::vector<GridCell>& cells = table.grid()->sheets[table.sheet].rows[row.row];
    return table.grid()->text.slice(cells.front().start, cells.back().end).toString();
}

/// A row of a sheet fits only under the header that it had.
QString keyOf(const LinkedBlock& block, const RecordId& id) {
    const QString columns = block.table.grid() ? block.table.header.join(u'\n') : QString();
    return Path{block.mapping->table.id(), id}.text() + u' ' + digestOf((block.table.layout.file + columns).toUtf8());
}

} // namespace

bool exchangeRemovedTexts(const LinkedFiles& files, std::vector<BlockEdits>& edits, LinkMemory& memory) {
    bool restoresAny = false;
    for (std::size_t i = 0; i < edits.size(); ++i) {
        const LinkedBlock& block = files.blocks[i];
        if (hasRecordFiles(block.table.layout))
            continue;
        for (AddedRecord& record : edits[i].added) {
            const auto text = memory.removedTexts.extract(keyOf(block, record.id));
            if (text && edits[i].removedKeys.isEmpty())
                std::tie(record.ownFile, record.ownText) = text.mapped();
            restoresAny = restoresAny || !record.ownText.isEmpty();
        }
        for (const auto& [row, id] : edits[i].removed) {
            if (const QString text = textOfRow(block.table, block.table.rows[row]);
                !text.isEmpty() && memory.removedTexts.size() < mostRemembered)
                memory.removedTexts[keyOf(block, id)] = {block.table.files[block.table.rows[row].file].name, text};
        }
    }
    return restoresAny;
}

std::vector<BlockEdits> editsOfRestored(const LinkedFiles& patched, const std::vector<BlockEdits>& edits) {
    std::vector<BlockEdits> rest(edits.size());
    for (std::size_t i = 0; i < edits.size(); ++i) {
        const LinkedBlock& block = patched.blocks[i];
        QHash<RecordId, const AddedRecord*> restored;
        for (const AddedRecord& record : edits[i].added)
            restored.insert(record.id, record.ownText.isEmpty() ? nullptr : &record);
        for (int row = 0; row < block.size(); ++row) {
            if (const AddedRecord* record = restored.value(block.ids[row]))
                forEachKey(block.valuesOf(row), record->values, [&](int key, const Data& old, const Data& wanted) {
                    if (!meansTheSame(old, wanted) && block.mapping->keys[key].kind != LinkedKey::Kind::Id)
                        rest[i].changed[row].emplace_back(key, wanted);
                });
        }
    }
    return rest;
}

} // namespace steelyard

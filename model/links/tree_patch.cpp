#include "model/base/tr.h"
#include "model/links/block_patch.h"

#include <ranges>

namespace steelyard {
namespace {

class TreePatcher {
public:
    TreePatcher(const LinkedBlock& block, std::map<QString, TreeEdits>& out)
        : m_block(block), m_table(block.table), m_layout(block.table.layout), m_mapping(*block.mapping), m_out(out) {}

    void patch(const BlockEdits& edits) {
        for (const auto& [row, values] : edits.changed) {
            for (const auto& [key, value] : values)
                change(row, key, value);
        }
        for (const QString& key : edits.removedKeys) {
            const qsizetype column = m_table.header.indexOf(key);
            for (int row = 0; row < m_block.size(); ++row) {
                if (const SourceCell* cell = m_table.cellAt(m_table.rows[row], column);
                    cell && !edits.removed.contains(row))
                    removeNode(m_table.rows[row], cell->node);
            }
        }
        if (hasRecordFiles(m_layout))
            return;
        m_isIndexed = isIndexed();
        const int idKey = m_mapping.keyNamed(m_mapping.part.block[u"id_key"].text());
        for (const auto& [row, values] : edits.changed) {
            if (m_isIndexed && !valueFor(values, idKey).isEmpty())
                throw Failure{Tr::tr("%1 cannot get another id, since the game finds each record of this list at the "
                                     "position that is its id; rename it back")
                                  .arg(Path{m_mapping.table.id(), m_block.ids[row]}.text())};
        }
        for (const auto& row : edits.removed)
            remove(m_table.rows[row.first], edits);
        std::vector<AddedRecord> added = edits.added;
        std::ranges::stable_sort(added, {},
                                 [this](const AddedRecord& it) { return m_isIndexed ? it.id.text().toInt() : 0; });
        for (const AddedRecord& record : added)
            add(record);
    }

private:
    TreeEdits& editsOf(int file) { return m_out[m_table.files[file].name]; }

    void removeNode(const SourceRow& row, NodeId id) {
        editsOf(row.file).children[m_table.treeOf(row)->node(id).parent].removed.insert(id);
    }

    /// The nearest value of the key's column, and one in the same file if there is any.
    NodeModel modelFor(int row, int key) const {
        const int column = m_block.columns[key];
        if (column < 0 || row < 0 || m_table.columns[column].filledRows.empty())
            return {};
        const std::vector<int>& filled = m_table.columns[column].filledRows;
        auto nearest = std::ranges::upper_bound(filled, row);
        const auto isNear = [&](int other) { return m_table.rows[other].file == m_table.rows[row].file; };
        if (nearest == filled.end() || (nearest != filled.begin() && (isNear(*(nearest - 1)) || !isNear(*nearest))))
            --nearest;
        const SourceRow& other = m_table.rows[*nearest];
        return {m_table.treeOf(other), m_table.cellAt(other, column)->node};
    }

    /// How the column says that there is no value, where it does not just leave the key out.
    std::optional<NewNode> blankFor(int column) {
        if (const auto known = m_blanks.find(column); known != m_blanks.end())
            return known->second;
        std::optional<NewNode>& blank = m_blanks[column];
        bool isEverywhere = true;
        std::optional<NewNode> byType;
        for (const SourceRow& row : m_table.rows) {
            const SourceCell* cell = m_table.cellAt(row, column);
            isEverywhere = isEverywhere && cell;
            if (!cell)
                continue;
            const Tree& tree = *m_table.treeOf(row);
            const TreeNode& node = tree.node(cell->node);
            const bool isGroup = node.style == NodeStyle::Group || node.style == NodeStyle::Numbered;
            const NewNode emptied{node.shape, {}, Spelling{{}, node.value.type}};
            if (node.shape == NodeShape::Plain ? node.value.length == 0 || node.value.type == ValueType::Null
                                               : node.first == NodeId::None)
                blank = emptied;
            else if ((node.shape == NodeShape::List && !isGroup) ||
                     (node.style == NodeStyle::Quoted && tree.statesTypes))
                byType = emptied;
        }
        if (!isEverywhere)
            blank.reset();
        else if (!blank)
            blank = byType;
        return blank;
    }

    NewNode nodeFor(const Tree& tree, int row, int key, const Data& value, const RecordId& id) {
        checkIdFits(m_block, key, value, id);
        NewNode fresh = m_mapping.writer.build(tree, m_mapping.defOf(key, m_mapping.table.find(id)), value,
                                               modelFor(row, key), m_mapping.keys[key].marks);
        fresh.key = m_mapping.keys[key].name;
        return fresh;
    }

    /// The key of this record that a new one follows, as it does in the record that has it.
    static NodeId placeFor(const Tree& tree, NodeId record, NodeModel model) {
        NodeId after = tree.node(record).last;
        for (const NodeId sibling :
             model.exists() ? model.tree->children(model.tree->node(model.id).parent) : std::vector<NodeId>()) {
            if (sibling == model.id)
                break;
            const NodeId own = tree.child(record, model.tree->keyOf(sibling));
            after = own == NodeId::None ? after : own;
        }
        return after;
    }

    void change(int index, int key, const Data& value) {
        const SourceRow& row = m_table.rows[index];
        const Tree& tree = *m_table.treeOf(row);
        const LinkedKey& linked = m_mapping.keys[key];
        if (linked.name.isEmpty()) {
            if (m_layout.arrangement != Arrangement::Alone || m_layout.holdsSettings)
                editsOf(row.file).renamed[row.node] =
                    (m_layout.holdsSettings ? QString() : m_layout.prefix) + value.text();
            return;
        }
        const SourceCell* cell = m_table.cellAt(row, m_block.columns[key]);
        if (!cell && !holdsNothing(value)) {
            const NodeId after = placeFor(tree, row.node, modelFor(index, key));
            editsOf(row.file).children[row.node].added[after].push_back(
                nodeFor(tree, index, key, value, m_block.ids[index]));
        } else if (cell && value.isEmpty()) {
            clear(row, *cell);
        } else if (cell && tree.valueOf(cell->node).isBlank()) {
            editsOf(row.file).replaced[cell->node] = nodeFor(tree, index, key, value, m_block.ids[index]);
        } else if (cell) {
            checkIdFits(m_block, key, value, m_block.ids[index]);
            const FieldDef def = m_mapping.defOf(key, m_mapping.table.find(m_block.ids[index]));
            m_mapping.writer.patch(tree, cell->node, def,
                                   m_mapping.writer.read(def, tree.valueOf(cell->node), linked.marks), value,
                                   linked.marks, editsOf(row.file));
        }
    }

    void clear(const SourceRow& row, const SourceCell& cell) {
        std::optional<NewNode> blank = blankFor(cell.column);
        if (!blank)
            return removeNode(row, cell.node);
        blank->model = cell.node;
        editsOf(row.file).replaced[cell.node] = *blank;
    }

    /// Whether the game finds each record of the list at the position that is its id, with nulls in the gaps.
    bool isIndexed() const {
        if (m_layout.arrangement != Arrangement::List || m_table.files.size() != 1 || m_table.rows.empty())
            return false;
        const std::vector<NodeId> entries =
            m_table.treeOf(m_table.rows.front())->children(m_table.files.front().holder);
        return entries.size() > m_table.rows.size() && std::ranges::all_of(m_table.rows, [&](const SourceRow& row) {
                   const std::size_t position = m_mapping.nameOf(m_table, row).toUInt();
                   return position < entries.size() && entries[position] == row.node;
               });
    }

    void remove(const SourceRow& row, const BlockEdits& edits) {
        const TreeNode& node = m_table.treeOf(row)->node(row.node);
        if (m_layout.arrangement == Arrangement::Alone && !m_layout.holdsSettings) {
            for (const SourceCell& cell : row.cells | std::views::drop(1))
                removeNode(row, cell.node);
        } else if (m_isIndexed && (node.next != NodeId::None || !edits.added.empty())) {
            editsOf(row.file).replaced[row.node] = {.value = Spelling::of({})};
        } else {
            removeNode(row, row.node);
        }
    }

    NewNode recordNode(const Tree& tree, const AddedRecord& record) {
        if (!record.ownText.isEmpty())
            return {.shape = NodeShape::Map, .ownText = record.ownText};

        const SourceRow* model = record.after < 0 ? nullptr : &m_table.rows[record.after];
        const bool isPlain = m_layout.holdsSettings || (model && tree.node(model->node).shape == NodeShape::Plain);
        if (const int key = m_mapping.keyNamed("value"); isPlain && key >= 0)
            return nodeFor(tree, record.after, key, valueFor(record.values, key), record.id);
        NewNode fresh{.shape = model ? tree.node(model->node).shape : NodeShape::Map,
                      .model = model ? model->node : NodeId::None};
        std::set<int> written{m_mapping.keyNamed({})};
        const auto addKey = [&](int key, NodeId sibling) {
            if (key < 0 || !written.insert(key).second)
                return;
            const Data& value = valueFor(record.values, key);
            std::optional<NewNode> blank =
                holdsNothing(value) && m_block.columns[key] >= 0 ? blankFor(m_block.columns[key]) : std::nullopt;
            if (blank)
                fresh.children.push_back({blank->shape, m_mapping.keys[key].name, blank->value, sibling});
            else if (!holdsNothing(value))
                fresh.children.push_back(nodeFor(tree, record.after, key, value, record.id));
        };
        for (const NodeId sibling : tree.children(fresh.model))
            addKey(m_mapping.keyNamed(tree.keyOf(sibling)), sibling);
        for (const auto& entry : record.values)
            addKey(entry.first, NodeId::None);
        return fresh;
    }

    /// In XML, a list of repeated elements goes away with its last one.
    bool addWithHolder(const AddedRecord& record) {
        if (m_table.files.empty() || m_layout.path.isEmpty() || m_layout.arrangement != Arrangement::List)
            return false;
        const Tree& tree = *m_table.files.front().document->tree();
        NodeId parent = NodeId::Root;
        for (const QString& key : m_layout.path.first(m_layout.path.size() - 1))
            parent = tree.child(parent, key);
        if (parent == NodeId::None)
            return false;
        std::vector<NewNode>& added = editsOf(0).children[parent].added[tree.node(parent).last];
        if (added.empty() || added.back().key != m_layout.path.back())
            added.push_back({NodeShape::List, m_layout.path.back()});
        added.back().children.push_back(recordNode(tree, record));
        return true;
    }

    void add(AddedRecord record) {
        const auto own = std::ranges::find(m_table.files, record.ownFile, &TableFile::name);
        const bool leavesNeighbour =
            own != m_table.files.end() && own->holder != NodeId::None &&
            (record.after < 0 || m_table.rows[record.after].file != own - m_table.files.begin());
        if (leavesNeighbour) {
            record.after = -1;
            record.isFirst = false;
        }
        const auto withHolder = leavesNeighbour ? own : std::ranges::find_if(m_table.files, [](const TableFile& it) {
            return it.holder != NodeId::None;
        });
        if (withHolder == m_table.files.end() && addWithHolder(record))
            return;
        if (withHolder == m_table.files.end())
            throw Failure{Tr::tr("the files have no record for %1 to take after; add it there, and refresh")
                              .arg(Path{m_mapping.table.id(), record.id}.text())};
        const int file =
            record.after < 0 ? static_cast<int>(withHolder - m_table.files.begin()) : m_table.rows[record.after].file;
        const Tree& tree = *m_table.files[file].document->tree();
        NewNode fresh = recordNode(tree, record);
        NodeId after = record.after < 0 ? tree.node(m_table.files[file].holder).last : m_table.rows[record.after].node;
        const NodeId parent = record.after < 0 ? m_table.files[file].holder : tree.node(after).parent;
        if (m_layout.arrangement == Arrangement::Alone && !m_layout.holdsSettings) {
            editsOf(file).children[parent].added[after] = fresh.children;
            return;
        }
        fresh.key =
            (m_layout.holdsSettings ? QString() : m_layout.prefix) + (m_table.isKeyed ? record.id.text() : QString());
        if (m_isIndexed) {
            constexpr std::size_t widestGap = 10'000;
            const std::vector<NodeId> entries = tree.children(parent);
            const std::size_t position = record.id.text().toUInt();
            if (position < entries.size()) {
                editsOf(file).replaced[entries[position]] = std::move(fresh);
                return;
            }
            after = entries.back();
            std::vector<NewNode>& tail = editsOf(file).children[parent].added[after];
            tail.resize(std::max(tail.size(), std::min(position - entries.size(), widestGap)),
                        {.value = Spelling::of({})});
        }
        editsOf(file).children[parent].added[record.isFirst && !m_isIndexed ? NodeId::None : after].push_back(
            std::move(fresh));
    }

    const LinkedBlock& m_block;
    const SourceTable& m_table;
    const BlockLayout& m_layout;
    PartMapping& m_mapping;
    std::map<QString, TreeEdits>& m_out;
    std::map<int, std::optional<NewNode>> m_blanks;
    bool m_isIndexed = false;
};

} // namespace

bool hasRecordFiles(const BlockLayout& layout) {
    return layout.isRecordAFile ||
           (layout.arrangement == Arrangement::Alone && !layout.holdsSettings && layout.otherKeys.isEmpty());
}

void addTreeEdits(const LinkedBlock& block, const BlockEdits& edits, std::map<QString, TreeEdits>& out) {
    TreePatcher(block, out).patch(edits);
}

} // namespace steelyard

#include "model/import/tree_blocks.h"

#include <QRegularExpression>
#include <QSet>

namespace steelyard {
namespace {

constexpr int deepestTable = 6;
constexpr std::size_t mostOffered = 40;

class TreeBlockFinder {
public:
    explicit TreeBlockFinder(const Tree& tree) : m_tree(tree), m_top(tree.children(NodeId::Root)) {}

    std::vector<BlockLayout> ofSections() const {
        static const QRegularExpression qualified(R"(\A[\p{L}_][\p{L}\d_]*\..)");
        QStringList names;
        for (const NodeId section : m_top)
            names << m_tree.keyOf(section);
        const bool namesTables =
            std::ranges::all_of(names, [](const QString& it) { return qualified.match(it).hasMatch(); });
        for (QString& name : names)
            name = namesTables ? name.section(u'.', 0, 0) : name;
        const bool namesKinds = 2 * names.removeDuplicates() >= std::ssize(m_top);
        if (!namesTables && !namesKinds)
            return {{.arrangement = Arrangement::Keyed}};
        std::vector<BlockLayout> blocks;
        for (const QString& name : names)
            blocks.push_back({.name = name,
                              .arrangement = namesTables ? Arrangement::Keyed : Arrangement::List,
                              .prefix = namesTables ? name + u'.' : name});
        return blocks;
    }

    std::vector<BlockLayout> ofValues(bool isInFolder) const {
        if (m_tree.node(NodeId::Root).shape == NodeShape::List)
            return {{.arrangement = Arrangement::List}};
        const bool isFree = m_tree.kind == Tree::Kind::Free;
        const bool isRecordFile = isInFolder && (plainValues(NodeId::Root) > 1 ||
                                                 (m_top.size() > 1 && isRecordMap(NodeId::Root) && !areAlike(m_top)));
        if (isFree && !isRecordFile && holdsTables())
            return ofTables();
        if (isFree && !isRecordFile && isRecordMap(NodeId::Root) && (m_top.size() != 1 || !isWrapper(m_top.front())))
            return {{.arrangement = Arrangement::Keyed}};
        const bool isWrapping = !isRecordFile && (isFree || !isInFolder) && isWrapper(NodeId::Root);
        std::vector<BlockLayout> blocks = tablesInside(NodeId::Root, {}, !isWrapping);
        BlockLayout record{.arrangement = Arrangement::Alone, .isOptional = isWrapping};
        for (const BlockLayout& block : isWrapping ? blocks : std::vector<BlockLayout>())
            record.otherKeys << block.path.front();
        record.otherKeys.removeDuplicates();
        if (record.otherKeys.size() < std::ssize(m_top))
            blocks.insert(isWrapping ? blocks.end() : blocks.begin(), record);
        return blocks;
    }

private:
    NodeShape shapeOf(NodeId id) const { return m_tree.node(id).shape; }
    bool isMap(NodeId id) const { return shapeOf(id) == NodeShape::Map; }
    bool isBlank(NodeId id) const { return shapeOf(id) == NodeShape::Plain && m_tree.node(id).value.length == 0; }

    std::ptrdiff_t plainValues(NodeId map) const {
        return std::ranges::count_if(m_tree.children(map), [this](NodeId id) {
            return shapeOf(id) == NodeShape::Plain && !isCommentKey(m_tree.keyOf(id)) &&
                   !m_tree.keyOf(id).startsWith(u'$');
        });
    }

    std::size_t weightOf(NodeId id) const {
        std::size_t weight = 1;
        for (const NodeId inner : m_tree.children(id))
            weight += weightOf(inner);
        return weight;
    }

    /// Whether a fair share of these maps' keys are in more than half of them.
    bool areAlike(const std::vector<NodeId>& entries) const {
        QHash<int, std::size_t> uses;
        for (const NodeId entry : entries) {
            for (const NodeId inner : m_tree.children(isMap(entry) ? entry : NodeId::None))
                ++uses[m_tree.node(inner).key];
        }
        std::size_t common = 0;
        std::size_t all = 0;
        for (const std::size_t count : std::as_const(uses)) {
            common += 2 * count > entries.size() ? count : 0;
            all += count;
        }
        return 4 * common > all;
    }

    bool isRecordList(NodeId id) const {
        const std::vector<NodeId> entries = m_tree.children(id);
        const auto isRecord = [this](NodeId it) { return isMap(it); };
        return shapeOf(id) == NodeShape::List && std::ranges::any_of(entries, isRecord) &&
               std::ranges::all_of(entries, [this](NodeId it) {
                   return isMap(it) || m_tree.node(it).value.type == ValueType::Null || isBlank(it);
               });
    }

    /// A version or a remark may stand among the records.
    bool isRecordMap(NodeId id) const {
        const std::vector<NodeId> entries = m_tree.children(isMap(id) ? id : NodeId::None);
        const std::ptrdiff_t maps = std::ranges::count_if(entries, [this](NodeId it) { return isMap(it); });
        const bool hasOnlyRemarks = plainValues(id) == 0 && std::ranges::none_of(entries, [this](NodeId it) {
                                        return shapeOf(it) == NodeShape::List;
                                    });
        return maps > 0 && (hasOnlyRemarks || (maps >= 3 && 4 * maps >= 3 * std::ssize(entries) && areAlike(entries)));
    }

    /// The parts of one record, such as its `sounds` and its `costs`, have no keys in common.
    bool isTable(NodeId id) const {
        const std::vector<NodeId> entries = m_tree.children(id);
        return isRecordList(id) || (isRecordMap(id) && ((entries.size() < 3 && m_tree.statesTypes) ||
                                                        (entries.size() > 1 && areAlike(entries))));
    }

    /// The keys of a map's entries, and theirs.
    QStringList outline(NodeId id) const {
        QStringList keys;
        for (const NodeId entry : m_tree.children(id)) {
            for (const NodeId inner : m_tree.children(isMap(entry) ? entry : NodeId::None))
                keys << m_tree.keyOf(entry) + u'.' + m_tree.keyOf(inner);
        }
        keys.sort();
        return keys;
    }

    bool hasPlain(NodeId map, const QString& key) const {
        const NodeId found = m_tree.child(map, key);
        return found != NodeId::None && shapeOf(found) == NodeShape::Plain && !isBlank(found);
    }

    /// {"items": {"sword": {…}}} holds a table, where {"sword": {"cost": {…}, "name": …}} holds a record.
    bool holdsTables() const {
        const auto any = [this](const auto& test) { return std::ranges::any_of(m_top, test); };
        // Tables do not share both their ids and their fields, so {"a": {"cost": {…}}, "b": {"cost": {…}}} holds
        // records.
        const bool entriesAreAlike =
            m_top.size() > 1 && isRecordMap(NodeId::Root) &&
            !any([this, first = outline(m_top.front())](NodeId it) { return outline(it) != first; });
        return !hasPlain(NodeId::Root, "id") && !entriesAreAlike &&
               (any([this](NodeId it) { return isRecordList(it); }) ||
                (any([this](NodeId it) { return isTable(it); }) &&
                 !any([this](NodeId it) { return isMap(it) && !isTable(it) && !m_tree.children(it).empty(); })));
    }

    BlockLayout tableAt(NodeId id, const QStringList& path, bool isOptional) const {
        return {.name = path.back(),
                .arrangement = isMap(id) ? Arrangement::Keyed : Arrangement::List,
                .isOptional = isOptional,
                .path = path};
    }

    void findTables(NodeId id, const QStringList& path, std::vector<std::pair<NodeId, QStringList>>& found) const {
        const std::vector<NodeId> entries = m_tree.children(id);
        if (!path.isEmpty() && entries.size() > 1 && isTable(id) && (!isMap(id) || areAlike(entries)))
            return found.push_back({id, path});
        for (const NodeId inner :
             path.size() < deepestTable && (isMap(id) || entries.size() == 1) ? entries : std::vector<NodeId>())
            findTables(inner, path + QStringList{isMap(id) ? m_tree.keyOf(inner) : "1"}, found);
    }

    std::vector<BlockLayout> tablesInside(NodeId id, const QStringList& path, bool areOptional) const {
        std::vector<std::pair<NodeId, QStringList>> found;
        findTables(id, path, found);
        std::vector<BlockLayout> blocks;
        for (const auto& [table, place] : found) {
            if (!areOptional || blocks.size() < mostOffered)
                blocks.push_back(tableAt(table, place, areOptional));
        }
        return blocks;
    }

    /// Whether what looks like a record is only there to hold tables.
    bool isWrapper(NodeId id) const {
        std::vector<std::pair<NodeId, QStringList>> found;
        findTables(id, {}, found);
        std::size_t held = 0;
        for (const auto& table : found)
            held += weightOf(table.first);
        const bool isNamed = hasPlain(id, "id") || hasPlain(id, "name");
        return !isNamed && plainValues(id) <= 3 && 4 * held > 3 * weightOf(id);
    }

    std::vector<BlockLayout> ofTables() const {
        std::vector<BlockLayout> blocks;
        BlockLayout rest{.arrangement = Arrangement::Alone, .isOptional = true};
        for (const NodeId id : m_top) {
            if (!isTable(id))
                continue;
            const QStringList path{m_tree.keyOf(id)};
            const std::vector<NodeId> records = m_tree.children(id);
            rest.otherKeys += path;
            // In XML, one element around the records looks like a list of one.
            if (!m_tree.statesTypes && records.size() == 1 && isWrapper(records.front()))
                std::ranges::copy(tablesInside(id, path, false), std::back_inserter(blocks));
            else
                blocks.push_back(tableAt(id, path, false));
        }
        if (rest.otherKeys.size() < std::ssize(m_top))
            blocks.push_back(rest);
        return blocks;
    }

    const Tree& m_tree;
    std::vector<NodeId> m_top;
};

} // namespace

std::vector<BlockLayout> treeBlocks(const Tree& tree, bool isInFolder) {
    if (tree.children(NodeId::Root).empty())
        return {};
    const TreeBlockFinder finder(tree);
    return tree.kind == Tree::Kind::Sections ? finder.ofSections() : finder.ofValues(isInFolder);
}

} // namespace steelyard

#include "model/formats/tree.h"

#include "model/base/tr.h"

#include <ranges>

namespace steelyard {

bool isCommentKey(QStringView key) {
    return key.startsWith(u"//") || key == u"#" || key.endsWith(u"_comment") || key == u"$comment";
}

NodeId Tree::add(NodeId parent, const QString& key, TreeNode fresh) {
    if (m_nodes.size() >= m_mostValues)
        throw Failure{Tr::tr("the file has more than %1 values").arg(m_mostValues)};
    if (!key.isEmpty()) {
        int& number = m_keyNumbers[key];
        if (number == 0) {
            number = static_cast<int>(m_keys.size());
            m_keys << key;
        }
        fresh.key = number;
    }
    const auto id = static_cast<NodeId>(m_nodes.size());
    fresh.parent = parent;
    fresh.first = fresh.last = fresh.next = NodeId::None;
    m_nodes.push_back(fresh);
    if (parent != NodeId::None) {
        TreeNode& holder = edit(parent);
        (holder.last == NodeId::None ? holder.first : edit(holder.last).next) = id;
        holder.last = id;
    }
    return id;
}

void Tree::checkDepth(int depth, qsizetype position) const {
    if (depth > m_deepest)
        throw text.faultAt(position, Tr::tr("the file nests more than %1 levels deep").arg(m_deepest));
}

std::vector<NodeId> Tree::allChildren(NodeId parent) const {
    std::vector<NodeId> found;
    for (NodeId id = parent == NodeId::None ? parent : node(parent).first; id != NodeId::None; id = node(id).next)
        found.push_back(id);
    return found;
}

std::vector<NodeId> Tree::children(NodeId parent) const {
    std::vector<NodeId> found = allChildren(parent);
    std::erase_if(found, [this](NodeId id) { return node(id).isHidden; });
    return found;
}

NodeId Tree::child(NodeId parent, const QString& key) const {
    if (parent == NodeId::None)
        return parent;
    int position = node(parent).shape == NodeShape::List ? key.toInt() : -1;
    for (NodeId id = node(parent).first; id != NodeId::None; id = node(id).next) {
        if (!node(id).isHidden && (position < 0 ? keyOf(id) == key : --position == 0))
            return id;
    }
    return NodeId::None;
}

FileValue Tree::valueOf(NodeId id) const {
    if (node(id).shape == NodeShape::Plain)
        return FileValue::of(spellingOf(node(id).value));
    const std::vector<NodeId> inside = children(id);
    if (node(id).shape == NodeShape::List) {
        Data::List typed(inside.size());
        Data::List written(statesTypes && inside.size() > 10'000 ? 0 : inside.size());
        for (std::size_t i = 0; i < inside.size(); ++i) {
            FileValue entry = valueOf(inside[i]);
            typed[i] = std::move(entry.typed);
            if (!written.empty())
                written[i] = std::move(entry.written);
        }
        // The spellings of a very long list would take several times the memory of its numbers.
        return {std::move(typed), written.empty() ? Data() : Data(std::move(written))};
    }
    Data::Map typed;
    Data::Map written;
    for (const NodeId entry : inside) {
        FileValue value = valueOf(entry);
        typed.emplace_back(keyOf(entry), std::move(value.typed));
        written.emplace_back(keyOf(entry), std::move(value.written));
    }
    return {std::move(typed), std::move(written)};
}

NewNode Tree::copyOf(NodeId id) const {
    return copyWith(id, {});
}

NewNode Tree::copyWith(NodeId parent, const ChildEdits& edits) const {
    NewNode copy{node(parent).shape, keyOf(parent), spellingOf(node(parent).value), parent};
    const auto addAfter = [&](NodeId previous) {
        if (const auto added = edits.added.find(previous); added != edits.added.end())
            copy.children.insert(copy.children.end(), added->second.begin(), added->second.end());
    };
    addAfter(NodeId::None);
    for (const NodeId id : allChildren(parent)) {
        if (!edits.removed.contains(id))
            copy.children.push_back(copyOf(id));
        addAfter(id);
    }
    return copy;
}

bool Tree::keepsAChild(NodeId parent, const ChildEdits& edits) const {
    return allChildren(parent).size() > edits.removed.size();
}

Splice Tree::removalOfLines(qsizetype from, qsizetype to) const {
    return {text.lineStart(from), text.nextLine(to), {}};
}

ChildEdits Tree::followingSurvivors(NodeId parent, const ChildEdits& edits) const {
    ChildEdits settled{edits.removed, {}};
    std::vector<NodeId> order = allChildren(parent);
    order.insert(order.begin(), NodeId::None);
    NodeId survivor = NodeId::None;
    for (const NodeId id : order) {
        survivor = edits.removed.contains(id) ? survivor : id;
        if (const auto added = edits.added.find(id); added != edits.added.end())
            std::ranges::copy(added->second, std::back_inserter(settled.added[survivor]));
    }
    return settled;
}

Result<QByteArray> Tree::edited(const TreeEdits& edits) const {
    const auto checkAlone = [this](NodeId id) {
        if (node(id).isShared)
            throw text.faultAt(node(id).entryStart,
                               Tr::tr("other values share this one through an anchor, so it cannot change alone"));
    };
    Splices splices;
    try {
        for (const auto& [id, value] : edits.replaced) {
            checkAlone(id);
            replace(id, value, splices);
        }
        for (const auto& [id, key] : edits.renamed)
            rename(id, key, splices);
        // What is added to the end of a record must come before a record that is added after it.
        for (const auto& [parent, changes] : edits.children | std::views::reverse) {
            checkAlone(parent);
            std::ranges::for_each(changes.removed, checkAlone);
            changeChildren(parent, followingSurvivors(parent, changes), splices);
        }
    } catch (const Failure& failure) {
        return failure;
    }
    return text.spliced(std::move(splices));
}

} // namespace steelyard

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

void Tree::noteCopy(NodeId original, NodeId copy) {
    m_copies.emplace(original, copy);
    m_originals.emplace(copy, m_originals.contains(original) ? m_originals.at(original) : original);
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
        if (node(id).isHidden)
            continue;
        if (position < 0 ? keyOf(id) == key : position == 1)
            return id;
        position -= int{position > 0};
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

bool Tree::isCopy(NodeId id) const {
    return id != NodeId::None && (node(id).style == NodeStyle::Alias || node(id).style == NodeStyle::Inherited);
}

bool Tree::isRewritten(NodeId id, const TreeEdits& edits) const {
    for (; id != NodeId::None; id = node(id).parent) {
        const auto siblings = edits.children.find(node(id).parent);
        if (edits.replaced.contains(id) || (siblings != edits.children.end() && siblings->second.removed.contains(id)))
            return true;
    }
    return false;
}

bool Tree::isShared(NodeId id, const TreeEdits& edits) const {
    const auto [first, end] = m_copies.equal_range(id);
    return std::any_of(first, end, [&](const auto& copy) { return !isRewritten(copy.second, edits); });
}

void Tree::detachCopies(TreeEdits& edits) const {
    std::vector<NodeId> changed;
    for (const auto& entry : edits.replaced)
        changed.push_back(entry.first);
    for (const auto& [parent, changes] : edits.children) {
        changed.push_back(parent);
        changed.insert(changed.end(), changes.removed.begin(), changes.removed.end());
    }
    for (std::size_t i = 0; i < changed.size(); ++i) {
        for (auto [copy, end] = m_copies.equal_range(changed[i]); copy != end; ++copy) {
            NodeId outermost = copy->second;
            while (isCopy(node(outermost).parent))
                outermost = node(outermost).parent;
            if (isRewritten(outermost, edits))
                continue;
            edits.replaced[outermost] = copyOf(m_originals.at(outermost));
            changed.push_back(outermost);
        }
    }
}

Result<QByteArray> Tree::edited(const TreeEdits& edits) const {
    const auto checkAlone = [&](NodeId id) {
        if (node(id).isMerged || isShared(id, edits))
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

#include "model/export/value_writer.h"

#include "model/export/json_dialects.h"
#include "model/project/completed_value.h"

namespace steelyard {
namespace {

const FieldDef& defInside(const FieldDef& def, const QString& key) {
    const FieldDef* inner = def.inside(key);
    return inner ? *inner : ValueWriter::anything();
}

bool mapsMeanTheSame(const Data::Map& a, const Data::Map& b) {
    const auto isSameEntry = [](const auto& x, const auto& y) {
        return x.first == y.first && meansTheSame(x.second, y.second);
    };
    if (std::ranges::equal(a, b, {}, &Data::Map::value_type::first, &Data::Map::value_type::first))
        return std::ranges::equal(a, b, isSameEntry);
    QHash<QString, Data> others(b.begin(), b.end());
    return std::ranges::all_of(
               a, [&](const auto& entry) { return meansTheSame(entry.second, others.take(entry.first)); }) &&
           std::ranges::all_of(others, holdsNothing);
}

/// For each wanted entry the old one that it is a form of, or -1. An entry is known by its first value; between those
/// that are known, entries pair up in order.
std::vector<int> alignEntries(const Data::List& old, const Data::List& wanted) {
    const auto nameOf = [](const Data& entry) {
        return flatText(entry.map().empty() ? entry : entry.map().front().second);
    };
    std::vector<int> sources(wanted.size(), -1);
    const int common = static_cast<int>(std::min(old.size(), wanted.size()));
    int head = 0;
    int tail = 0;
    while (head < common && meansTheSame(old[head], wanted[head]))
        ++head;
    while (head + tail < common && meansTheSame(old[old.size() - 1 - tail], wanted[wanted.size() - 1 - tail]))
        ++tail;
    const int oldEnd = static_cast<int>(old.size()) - tail;
    const int wantedEnd = static_cast<int>(wanted.size()) - tail;
    QHash<QString, int> byName;
    for (int i = oldEnd - 1; i >= head && old.size() != wanted.size(); --i)
        byName.insert(nameOf(old[i]), i);
    int nextOld = 0;
    int nextWanted = 0;
    for (int i = 0; i <= std::ssize(wanted); ++i) {
        int source = i < head ? i : oldEnd + (i - wantedEnd);
        if (i >= head && i < wantedEnd)
            source = byName.isEmpty() ? -1 : byName.value(nameOf(wanted[i]), -1);
        if (source < nextOld)
            continue;
        while (nextWanted < i && nextOld < source)
            sources[nextWanted++] = nextOld++;
        if (i < std::ssize(wanted))
            sources[i] = source;
        nextWanted = i + 1;
        nextOld = source + 1;
    }
    return sources;
}

} // namespace

bool holdsNothing(const Data& value) {
    if (value.isMap())
        return std::ranges::all_of(value.map(), holdsNothing, &Data::Map::value_type::second);
    return value.isEmpty() || (value.isText() && value.text().isEmpty()) || (value.isList() && value.list().empty());
}

bool meansTheSame(const Data& a, const Data& b) {
    if (a.isNumber() && b.isNumber())
        return a.isInteger() && b.isInteger() ? a == b : a.number() == b.number();
    if (a.isList() && b.isList())
        return std::ranges::equal(a.list(), b.list(), meansTheSame);
    if (a.isMap() && b.isMap())
        return mapsMeanTheSame(a.map(), b.map());
    return a == b || (holdsNothing(a) && holdsNothing(b));
}

const FieldDef& ValueWriter::anything() {
    static const FieldDef def{.type = FieldType::Any};
    return def;
}

Data ValueWriter::read(const FieldDef& def, const FileValue& value, DecimalMarks marks) {
    const Result<Data> found = readCell(def, value, marks);
    if (!found)
        return value.text();
    if (def.type == FieldType::Formula)
        return completed(m_snapshot, def, *found);
    return holdsLinks(def) ? m_links.linked(def, *found) : *found;
}

NewNode ValueWriter::build(const Tree& tree, const FieldDef& def, const Data& value, NodeModel model,
                           DecimalMarks marks) {
    const TreeNode like = model.exists() ? model.tree->node(model.id) : TreeNode{.value = {.type = ValueType::Null}};
    const Spelling spelling =
        like.shape == NodeShape::Plain && model.exists() ? model.tree->spellingOf(like.value) : Spelling();
    NewNode fresh{.model = model.tree == &tree ? model.id : NodeId::None};
    // A file may keep a list in one text, as `a, b`.
    const bool staysText = !spelling.isBlank() && def.isComposite();
    if ((!value.isList() && !value.isMap()) || staysText) {
        fresh.value = spell(def, value, spelling, marks, tree.statesTypes);
        return fresh;
    }
    if (def.type == FieldType::Map && like.shape == NodeShape::List && value.isMap())
        return build(tree, anything(), asKeyValueList(value), model, marks);
    fresh.shape = value.isList() ? NodeShape::List : NodeShape::Map;
    const std::vector<NodeId> models =
        like.shape == fresh.shape ? model.tree->children(model.id) : std::vector<NodeId>();
    for (const Data& entry : value.list()) {
        const NodeId inner = models.empty() ? NodeId::None : models[std::min(fresh.children.size(), models.size() - 1)];
        fresh.children.push_back(build(tree, defInside(def, "1"), entry, {model.tree, inner}, marks));
    }
    for (const auto& [key, entry] : value.map()) {
        NodeId inner = models.empty() ? NodeId::None : model.tree->child(model.id, key);
        inner = inner == NodeId::None && def.type == FieldType::Map && !models.empty() ? models.back() : inner;
        if (entry.isEmpty() && (inner == NodeId::None || model.tree->node(inner).value.type != ValueType::Null))
            continue;
        fresh.children.push_back(build(tree, defInside(def, key), entry, {model.tree, inner}, marks));
        fresh.children.back().key = key;
    }
    return fresh;
}

void ValueWriter::patch(const Tree& tree, NodeId id, const FieldDef& def, const Data& old, const Data& wanted,
                        DecimalMarks marks, TreeEdits& edits) {
    if (meansTheSame(old, wanted))
        return;
    const TreeNode& node = tree.node(id);
    const bool hasOwnText = node.style != NodeStyle::Alias && node.style != NodeStyle::Inherited;
    const std::size_t size = tree.children(id).size();
    if (hasOwnText && node.shape == NodeShape::List && old.isMap() && wanted.isMap())
        patch(tree, id, anything(), tree.valueOf(id).guessed(), asKeyValueList(wanted), marks, edits);
    else if (hasOwnText && node.shape == NodeShape::Map && wanted.isMap() && old.map().size() == size)
        patchMap(tree, id, def, old, wanted, marks, edits);
    else if (hasOwnText && node.shape == NodeShape::List && wanted.isList() && old.list().size() == size)
        patchList(tree, id, def, old, wanted, marks, edits);
    else
        edits.replaced[id] = build(tree, def, wanted, {&tree, id}, marks);
}

void ValueWriter::patchMap(const Tree& tree, NodeId id, const FieldDef& def, const Data& old, const Data& wanted,
                           DecimalMarks marks, TreeEdits& edits) {
    const std::vector<NodeId> nodes = tree.children(id);
    QHash<QString, Data> added(wanted.map().begin(), wanted.map().end());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const auto& [key, entry] = old.map()[i];
        const Data now = added.take(key);
        if (now.isEmpty() && !holdsNothing(entry))
            edits.children[id].removed.insert(nodes[i]);
        else
            patch(tree, nodes[i], defInside(def, key), entry, now, marks, edits);
    }
    const NodeId last = tree.node(id).last;
    for (const auto& [key, entry] : wanted.map()) {
        if (entry.isEmpty() || !added.contains(key))
            continue;
        const bool areAlike = def.type == FieldType::Map && !nodes.empty();
        NewNode fresh = build(tree, defInside(def, key), entry, {&tree, areAlike ? nodes.back() : NodeId::None}, marks);
        fresh.key = key;
        edits.children[id].added[last].push_back(std::move(fresh));
    }
}

void ValueWriter::patchList(const Tree& tree, NodeId id, const FieldDef& def, const Data& old, const Data& wanted,
                            DecimalMarks marks, TreeEdits& edits) {
    const std::vector<NodeId> nodes = tree.children(id);
    const std::vector<int> sources = alignEntries(old.list(), wanted.list());
    const FieldDef& element = defInside(def, "1");
    std::set<NodeId> removed(nodes.begin(), nodes.end());
    NodeId previous = NodeId::None;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (sources[i] >= 0) {
            previous = nodes[sources[i]];
            removed.erase(previous);
            patch(tree, previous, element, old.list()[sources[i]], wanted.list()[i], marks, edits);
        } else {
            const NodeId model = previous == NodeId::None && !nodes.empty() ? nodes.front() : previous;
            edits.children[id].added[previous].push_back(build(tree, element, wanted.list()[i], {&tree, model}, marks));
        }
    }
    if (!removed.empty())
        edits.children[id].removed = std::move(removed);
}

} // namespace steelyard

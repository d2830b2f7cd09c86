#include "model/kits/json_patch.h"

#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/formats/format.h"
#include "model/formats/tree.h"

namespace steelyard {
namespace {

NewNode compactNode(const Data& value, const QString& key = {}) {
    const QByteArray label = key.isEmpty() ? QByteArray() : toJson(key, JsonLayout::Compact) + ':';
    return {.ownText = QString::fromUtf8(label + toJson(value, JsonLayout::Compact))};
}

void collectEdits(const Tree& tree, NodeId node, const Data& before, const Data& after, TreeEdits& edits) {
    if (isSameJson(before, after))
        return;
    const std::vector<NodeId> children = tree.children(node);
    const bool hasChildren = !children.empty() && children.size() == before.list().size() + before.map().size();
    if (hasChildren && before.isMap() && after.isMap()) {
        for (const auto& [key, value] : after.map()) {
            if (const NodeId child = tree.child(node, key); child != NodeId::None)
                collectEdits(tree, child, before[key], value, edits);
            else
                edits.children[node].added[children.back()].push_back(compactNode(value, key));
        }
    } else if (hasChildren && before.isList() && !after.list().empty()) {
        for (std::size_t index = 0; index < std::max(children.size(), after.list().size()); ++index) {
            if (index >= children.size())
                edits.children[node].added[children.back()].push_back(compactNode(after.list()[index]));
            else if (index >= after.list().size())
                edits.children[node].removed.insert(children[index]);
            else
                collectEdits(tree, children[index], before.list()[index], after.list()[index], edits);
        }
    } else if (after.isText()) {
        edits.replaced[node] = {.value = Spelling::of(after), .model = node};
    } else {
        edits.replaced[node] = compactNode(after);
    }
}

} // namespace

bool isSameJson(const Data& a, const Data& b) {
    if (a.isNumber() && b.isNumber())
        return a.number() == b.number();
    if (a.isList() && b.isList())
        return &a.list() == &b.list() || std::ranges::equal(a.list(), b.list(), isSameJson);
    if (!a.isMap() || !b.isMap())
        return a == b;
    const auto isInOther = [&b](const auto& entry) { return isSameJson(entry.second, b[entry.first]); };
    return &a.map() == &b.map() || (a.map().size() == b.map().size() && std::ranges::all_of(a.map(), isInOther));
}

Data withChangesBetween(const Data& original, const Data& before, const Data& after) {
    if (isSameJson(before, after))
        return original;
    if (original.isMap() && before.isMap() && after.isMap()) {
        Data changed = original;
        for (const auto& [key, value] : after.map()) {
            if (!isSameJson(before[key], value))
                changed = changed.with(key, withChangesBetween(original[key], before[key], value));
        }
        return changed;
    }
    const std::size_t size = original.list().size();
    if (size == 0 || before.list().size() != size || after.list().size() != size)
        return after;
    Data::List entries;
    for (std::size_t index = 0; index < size; ++index)
        entries.push_back(withChangesBetween(original.list()[index], before.list()[index], after.list()[index]));
    return entries;
}

Result<QByteArray> patchedJson(const QByteArray& bytes, const Data& before, const Data& after) {
    const Result<DocumentPtr> document = readDocument({}, bytes, {.format = "json"});
    if (!document)
        return document.error();
    const Tree& tree = *(*document)->tree();
    TreeEdits edits;
    collectEdits(tree, NodeId::Root, before, after, edits);
    Result<QByteArray> patched = tree.edited(edits);
    const Result<Data> check = patched ? parseJson(*patched) : patched.error();
    if (!check)
        return check.error();
    return isSameJson(*check, after) ? patched : Failure{Tr::tr("the edits cannot be written into this file")};
}

} // namespace steelyard

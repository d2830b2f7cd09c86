#include "model/formats/section_tree.h"

#include "model/base/tr.h"

namespace steelyard {
namespace {

void checkSectionName(const QString& name) {
    const auto isRefused = [](QChar c) { return c == u'[' || c == u']' || c.unicode() < 0x20; };
    if (name.isEmpty() || name.trimmed() != name || std::ranges::any_of(name, isRefused))
        throw Failure{Tr::tr("INI cannot hold the name %1").arg(jsonString(name))};
}

} // namespace

bool SectionTree::hasLinesInside(NodeId id) const {
    return node(id).style == NodeStyle::Group || node(id).style == NodeStyle::Numbered;
}

QString SectionTree::entryLine(const QString& key, const QString& value, NodeId model) const {
    while (model != NodeId::None && hasLinesInside(model))
        model = node(model).first;
    if (model == NodeId::None || node(model).style == NodeStyle::Section ||
        node(model).keyEnd == node(model).entryStart)
        return key + u'=' + value + text.lineBreak();
    const TreeNode& like = node(model);
    return text.indentAt(like.entryStart) + key + text.slice(like.keyEnd, like.start).toString() + value +
           text.lineBreak();
}

/// Where the empty lines above this one start.
qsizetype SectionTree::blankLinesBefore(qsizetype position) const {
    qsizetype start = text.lineStart(position);
    while (start > 0 && text.isLineEnd(text.pastSpaces(text.lineStart(start - 1))))
        start = text.lineStart(start - 1);
    return start;
}

QString SectionTree::entrySource(NodeId id) const {
    const bool isNamedSection = node(id).style == NodeStyle::Section && node(id).keyEnd > node(id).entryStart;
    return isNamedSection ? text.slice(text.lineStart(node(id).entryStart), text.nextLine(node(id).end)).toString()
                          : QString();
}

QString SectionTree::sectionLines(const NewNode& section) const {
    if (!section.ownText.isEmpty())
        return section.ownText;

    checkSectionName(section.key);
    const NodeId sibling = section.model == NodeId::None ? NodeId::None : node(section.model).first;
    QString lines = u'[' + section.key + u']' + text.lineBreak();
    if (sibling != NodeId::None)
        lines += text.slice(blankLinesBefore(node(sibling).entryStart), text.lineStart(node(sibling).entryStart));
    for (const NewNode& entry : section.children)
        lines += entryLines(entry, sibling);
    return lines;
}

void SectionTree::changeSections(const ChildEdits& edits, Splices& out) const {
    const NodeId first = node(NodeId::Root).first;
    const NodeId second = first == NodeId::None ? first : node(first).next;
    const bool touches =
        second != NodeId::None && text.nextLine(node(first).end) == text.lineStart(node(second).entryStart);
    const QString gap = touches ? QString() : text.lineBreak();
    for (const NodeId id : edits.removed) {
        Splice lines = removalOfLines(node(id).entryStart, node(id).end);
        // One of the two gaps around it goes with it.
        const qsizetype before = blankLinesBefore(lines.from);
        while (before == lines.from && lines.to < text.size() && text.isLineEnd(text.pastSpaces(lines.to)))
            lines.to = text.nextLine(lines.to);
        out.push_back({before, lines.to, {}});
    }
    for (const auto& [after, added] : edits.added) {
        // Keys above the first section must stay out of a new one.
        const bool isFront = after == NodeId::None && first != NodeId::None && !entrySource(first).isEmpty() &&
                             !edits.removed.contains(first);
        qsizetype line = after == NodeId::None ? text.size() : text.nextLine(node(after).end);
        line = isFront ? text.lineStart(node(first).entryStart) : line;
        for (const NewNode& section : added)
            out.push_back({line, line, isFront ? sectionLines(section) + gap : gap + sectionLines(section)});
    }
}

void SectionTree::removeEntry(NodeId id, Splices& out) const {
    if (!hasLinesInside(id))
        return out.push_back(removalOfLines(node(id).entryStart, node(id).end));
    for (const NodeId inner : allChildren(id))
        removeEntry(inner, out);
}

void SectionTree::changeEntries(NodeId section, const ChildEdits& edits, Splices& out) const {
    for (const NodeId id : edits.removed)
        removeEntry(id, out);
    for (const auto& [after, added] : edits.added) {
        const bool isFront = after == NodeId::None || node(after).isFixed;
        const bool hasHeading = node(section).keyEnd > node(section).entryStart;
        const qsizetype top = hasHeading ? text.nextLine(node(section).keyEnd) : text.lineStart(node(section).start);
        const qsizetype line = isFront ? top : text.nextLine(node(after).end);
        for (const NewNode& entry : added)
            out.push_back({line, line, entryLines(entry, isFront ? node(section).last : after)});
    }
}

void SectionTree::renameSection(NodeId id, const QString& name, Splices& out) const {
    checkSectionName(name);
    if (node(id).keyEnd > node(id).entryStart)
        out.push_back({node(id).start, node(id).keyEnd, name});
}

} // namespace steelyard

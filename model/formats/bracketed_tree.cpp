#include "model/formats/bracketed_tree.h"

#include "model/base/json.h"

namespace steelyard {
namespace {

QString closerOf(QStringView opener) {
    if (opener.endsWith(u"([") || opener.endsWith(u"({"))
        return opener.endsWith(u'[') ? "])" : "})";
    if (opener.endsWith(u'('))
        return ")";
    return opener.endsWith(u'[') ? "]" : "}";
}

bool startsComment(const SourceText& text, qsizetype position) {
    return text.has(position, u"//") || text.at(position) == u'#';
}

} // namespace

QString jsonString(const QString& text) {
    return QString::fromUtf8(toJson(text, JsonLayout::Compact));
}

QString BracketedTree::plainText(const Spelling& value, NodeId model) const {
    if (value.type == ValueType::Null)
        return "null";
    if (value.type != ValueType::Text && value.type != ValueType::Untyped)
        return value.text;
    QString quoted = jsonString(value.text);
    const QStringView old = model == NodeId::None ? QStringView() : text.slice(node(model).start, node(model).end);
    // A file that spells letters as escapes may have a reader that knows only ASCII.
    if (old.contains(u"\\u") && std::ranges::all_of(old, [](QChar c) { return c.unicode() < 0x80; })) {
        QString escaped;
        for (const QChar c : std::as_const(quoted))
            escaped += c.unicode() < 0x80 ? QString(c) : QString::asprintf("\\u%04x", c.unicode());
        quoted = escaped;
    }
    const bool keepsApostrophes = old.startsWith(u'\'') && !value.text.contains(u'\'') && !value.text.contains(u'"');
    return keepsApostrophes ? quoted.replace(u'"', u'\'') : quoted;
}

QString BracketedTree::keyText(const QString& key, NodeId model) const {
    const auto isWord = [](QChar c) { return c.isLetterOrNumber() || c == u'_'; };
    const bool isBare = model != NodeId::None && isWord(text.at(node(model).entryStart));
    // A bare key among numbers must be a number too.
    const bool fits = isBare && !key.isEmpty() && std::ranges::all_of(key, isWord) &&
                      programNumber(key).has_value() == programNumber(keyOf(model)).has_value();
    return fits ? key : jsonString(key);
}

QString BracketedTree::entryText(const NewNode& entry, NodeShape parent, NodeId sibling) const {
    if (!entry.ownText.isEmpty())
        return entry.ownText;
    if (parent == NodeShape::List)
        return inlineText(entry);
    const bool hasOwnModel = entry.model != NodeId::None && node(entry.model).keyEnd > node(entry.model).entryStart &&
                             node(node(entry.model).parent).style == NodeStyle::Bracketed;
    const NodeId model = hasOwnModel ? entry.model : sibling;
    const QStringView colon = model == NodeId::None ? u"" : text.slice(node(model).keyEnd, node(model).start);
    const bool isPlainColon = colon.trimmed() == u":" && (hasOwnModel || colon.size() <= 3) && colon != u":\n";
    return keyText(entry.key, model) + (isPlainColon ? colon.toString() : ": ") + inlineText(entry);
}

QString BracketedTree::gapIn(NodeId parent) const {
    const NodeId first = node(parent).first;
    if (const NodeId second = node(first).next; second != NodeId::None)
        return u',' + text.spaceBefore(node(second).entryStart);
    const bool isTight = node(parent).shape == NodeShape::Map && node(first).start == node(first).keyEnd + 1;
    const QString space = text.spaceBefore(node(first).entryStart);
    return u',' + (space.isEmpty() && !isTight ? " " : space);
}

QString BracketedTree::inlineText(const NewNode& value) const {
    if (!value.ownText.isEmpty())
        return value.ownText;

    if (value.shape == NodeShape::Plain)
        return plainText(value.value, value.model);
    const bool hasModel = value.model != NodeId::None && node(value.model).shape == value.shape &&
                          node(value.model).style == NodeStyle::Bracketed;
    const QString usualOpener = value.shape == NodeShape::List ? "[" : "{";
    const QString opener = hasModel ? textOf(node(value.model).value).toString() : usualOpener;
    const QString closer = closerOf(opener);
    const NodeId sibling = hasModel ? node(value.model).first : NodeId::None;
    QStringList entries;
    for (const NewNode& entry : value.children)
        entries << entryText(entry, value.shape, sibling);
    if (sibling == NodeId::None || entries.isEmpty())
        return opener + entries.join(", ") + closer;
    return opener + text.spaceBefore(node(sibling).entryStart) + entries.join(gapIn(value.model)) +
           (commaAfter(node(value.model).last) < 0 ? "" : ",") +
           text.spaceBefore(node(value.model).end - closer.size()) + closer;
}

qsizetype BracketedTree::commaAfter(NodeId id) const {
    qsizetype position = node(id).end;
    while (position < text.size()) {
        if (text.at(position).isSpace())
            ++position;
        else if (startsComment(text, position))
            position = text.lineEnd(position);
        else if (text.has(position, u"/*") && text.all().indexOf(u"*/", position + 2) > 0)
            position = text.all().indexOf(u"*/", position + 2) + 2;
        else
            break;
    }
    return text.at(position) == u',' ? position : -1;
}

/// Whether only its comma and a comment follow it on its line.
bool BracketedTree::endsLine(NodeId id) const {
    const qsizetype comma = commaAfter(id);
    if (comma >= 0 && comma != text.pastSpaces(node(id).end))
        return false;
    const qsizetype rest = text.pastSpaces(comma < 0 ? node(id).end : comma + 1);
    return text.isLineEnd(rest) || startsComment(text, rest);
}

void BracketedTree::changeBracketed(NodeId parent, const ChildEdits& edits, Splices& out) const {
    if (!keepsAChild(parent, edits)) {
        out.push_back({node(parent).start, node(parent).end, inlineText(copyWith(parent, edits))});
        return;
    }
    std::vector<NodeId> kept = allChildren(parent);
    std::erase_if(kept, [&edits](NodeId id) { return edits.removed.contains(id); });
    const bool endsWithComma = commaAfter(node(parent).last) >= 0;
    const auto hasOwnLines = [this](NodeId id) { return text.startsLine(node(id).entryStart) && endsLine(id); };
    for (const NodeId id : edits.removed) {
        const qsizetype comma = commaAfter(id);
        out.push_back(hasOwnLines(id)
                          ? removalOfLines(node(id).entryStart, node(id).end)
                          : Splice{node(id).entryStart, comma < 0 ? node(id).end : text.pastSpaces(comma + 1), {}});
    }
    const QString gap = gapIn(parent);
    bool needsLastComma = endsWithComma;
    for (const auto& [after, added] : edits.added) {
        QStringList entries;
        for (const NewNode& entry : added)
            entries << entryText(entry, node(parent).shape, kept.front());
        if (after == NodeId::None) {
            out.push_back({node(kept.front()).entryStart, node(kept.front()).entryStart, entries.join(gap) + gap});
        } else if (!hasOwnLines(after)) {
            out.push_back({node(after).end, node(after).end, gap + entries.join(gap)});
        } else {
            // On lines of their own, so that a comment stays with the entry that it follows.
            const QString indent = text.indentAt(node(after).entryStart);
            const bool isLast = after == kept.back();
            const qsizetype line = text.nextLine(node(after).end);
            if (commaAfter(after) < 0)
                out.push_back({node(after).end, node(after).end, ","});
            out.push_back({line, line,
                           indent + entries.join(u',' + text.lineBreak() + indent) +
                               (isLast && !endsWithComma ? "" : ",") + text.lineBreak()});
            needsLastComma = needsLastComma || isLast;
        }
    }
    if (const qsizetype comma = commaAfter(kept.back()); comma >= 0 && !needsLastComma)
        out.push_back({comma, endsLine(kept.back()) ? comma + 1 : text.pastSpaces(comma + 1), {}});
}

} // namespace steelyard

#include "model/formats/yaml.h"

#include "model/base/tr.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

constexpr int maxYamlDepth = 100;
// An alias stands for all that its anchor holds, so a small file can unfold into a huge one.
constexpr std::size_t maxYamlValues = 2'000'000;

QString inDoubleQuotes(const QString& json) {
    QString quoted;
    for (const QChar c : json) {
        // YAML takes some of these for line breaks, and forbids the others.
        const char16_t code = c.unicode();
        const bool needsEscape =
            (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029 || code == 0xfeff || code >= 0xfffe;
        quoted += needsEscape ? QString::asprintf("\\u%04x", code) : QString(c);
    }
    return quoted;
}

/// YAML 1.1 takes 1e+21 for text.
QString yamlNumber(QString digits) {
    return digits.contains(u'.') || digits.contains(u'x') ? digits : digits.replace(u'e', ".0e");
}

std::unique_ptr<FileDocument> readYaml(const FileInput& input) {
    auto tree = std::make_unique<YamlTree>();
    tree->text = input.text;
    tree->options = input.options;
    // Text that was copied from a chat may still be inside its code fence.
    static const QRegularExpression fence(R"(\A\s*```.*|^```\s*\z)", QRegularExpression::MultilineOption);
    QString source = input.text.all();
    if (QStringView(source).trimmed().startsWith(u"```")) {
        for (const QRegularExpressionMatch& match : fence.globalMatch(input.text.all()))
            source.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u' '));
    }
    readYamlInto(*tree, source, input.stop);
    return tree;
}

bool looksLikeYaml(const SourceText& text) {
    static const QRegularExpression start(R"(\A(\s*#.*\n)*\s*(%YAML|---\s*\n|(- )?\w+:\s*\n\s+(- )?\w+:\s|- \w+: ))");
    return start.match(text.all().left(4000)).hasMatch();
}

} // namespace

QString yamlText(const QString& text) {
    static const QRegularExpression safe(R"(\A[\p{L}_][\p{L}\p{N}_./()+ -]*(?<! )\z)");
    static const QRegularExpression reserved(R"(\A(y|n|yes|no|on|off|true|false|null)\z)",
                                             QRegularExpression::CaseInsensitiveOption);
    return safe.match(text).hasMatch() && !reserved.match(text).hasMatch() ? text : inDoubleQuotes(jsonString(text));
}

QString toYaml(const Data& data, int indent) {
    const QString margin(indent, u' ');
    const auto takesLines = [](const Data& it) { return !it.list().empty() || !it.map().empty(); };
    if (data.isText())
        return margin + yamlText(data.text()) + u'\n';
    if (data.isNumber())
        return margin + yamlNumber(flatText(data)) + u'\n';
    if (!takesLines(data))
        return margin + (data.isEmpty() ? "null" : flatText(data)) + u'\n';
    QString text;
    for (const Data& entry : data.list())
        text += margin + "- " + toYaml(entry, indent + 2).mid(indent + 2);
    for (const auto& [key, value] : data.map()) {
        text += margin + yamlText(key) + u':';
        text += takesLines(value) ? u'\n' + toYaml(value, indent + 2) : u' ' + toYaml(value);
    }
    return text;
}

YamlTree::YamlTree(Dialect yamlDialect) : BracketedTree(maxYamlValues, maxYamlDepth), dialect(yamlDialect) {}

QString YamlTree::plainText(const Spelling& value, NodeId model) const {
    const bool isUnity = dialect == Dialect::Unity;
    if (value.type == ValueType::Null)
        return isUnity ? "" : "null";
    if (isUnity && (value.type == ValueType::True || value.type == ValueType::False))
        return value.type == ValueType::True ? "1" : "0";
    if (value.type != ValueType::Text && value.type != ValueType::Untyped)
        return value.type == ValueType::Number ? yamlNumber(value.text) : value.text;
    const bool wasQuoted = model != NodeId::None && node(model).style == NodeStyle::Quoted;
    if (wasQuoted && text.at(node(model).start) == u'\'' &&
        std::ranges::all_of(value.text, [](QChar c) { return c.isPrint(); }))
        return u'\'' + QString(value.text).replace(u'\'', "''") + u'\'';
    if (wasQuoted && std::ranges::none_of(value.text, [](QChar c) { return c.isSurrogate(); }))
        return inDoubleQuotes(
            BracketedTree::plainText(value, text.at(node(model).start) == u'"' ? model : NodeId::None));
    // Unity writes its lists of numbers as bare hexadecimal digits.
    static const QRegularExpression hexadecimal(R"(\A[0-9a-f]*\z)");
    return isUnity && hexadecimal.match(value.text).hasMatch() ? value.text : yamlText(value.text);
}

QString YamlTree::keyText(const QString& key, NodeId model) const {
    const QChar old = model == NodeId::None ? QChar() : text.at(node(model).entryStart);
    if (old == u'"')
        return inDoubleQuotes(jsonString(key));
    const bool staysNumber = old.isDigit() && key == QString::number(key.toLongLong());
    return staysNumber ? key : yamlText(key);
}

int YamlTree::columnOf(NodeId id) const {
    return static_cast<int>(node(id).entryStart - text.lineStart(node(id).entryStart));
}

bool YamlTree::isBlock(NodeId id) const {
    return id != NodeId::None && node(id).shape != NodeShape::Plain && node(id).style == NodeStyle::Usual;
}

bool YamlTree::isInBrackets(NodeId id) const {
    return node(id).parent != NodeId::None && node(node(id).parent).style == NodeStyle::Bracketed;
}

bool YamlTree::takesLines(const NewNode& value) const {
    const bool followsBrackets = value.model != NodeId::None && node(value.model).style == NodeStyle::Bracketed &&
                                 node(value.model).first != NodeId::None;
    return !value.children.empty() && !followsBrackets;
}

qsizetype YamlTree::pastLead(NodeId id) const {
    const NodeId parent = node(id).parent;
    if (parent == NodeId::None || node(parent).style == NodeStyle::Group)
        return node(id).start;
    qsizetype end =
        node(parent).shape == NodeShape::List ? node(id).entryStart + 1 : text.pastSpaces(node(id).keyEnd) + 1;
    for (qsizetype next = text.pastSpaces(end); text.at(next) == u'&' || text.at(next) == u'!';
         next = text.pastSpaces(end)) {
        for (end = next; !text.at(end).isSpace();)
            ++end;
    }
    return std::min<qsizetype>(end, node(id).end);
}

QString YamlTree::tagOf(NodeId id) const {
    static const QRegularExpression tag(R"([-:]\s(?:.*\s)?(![^\s!]\S*))");
    const bool hasLead = id != NodeId::None && node(id).style != NodeStyle::Inherited && !isInBrackets(id);
    const QString found =
        hasLead ? tag.match(text.slice(std::max(node(id).keyEnd - 1, node(id).entryStart), pastLead(id)).toString())
                      .captured(1)
                : QString();
    return found.isEmpty() ? found : u' ' + found;
}

/// Empty if the text cannot stay a block of lines.
QString YamlTree::literalText(const QString& value, NodeId old) const {
    const QString body = value.endsWith(u'\n') ? value.chopped(1) : value;
    const auto isPlain = [](QChar c) { return c.isPrint() || c == u'\n'; };
    const qsizetype firstLine = text.nextLine(node(old).start);
    if (body.isEmpty() || body.trimmed() != body || !std::ranges::all_of(body, isPlain) || firstLine >= node(old).end ||
        text.indentAt(firstLine).size() <= columnOf(old) || !text.isLineEnd(node(old).end))
        return {};
    const QString lineStart = text.lineBreak() + text.indentAt(firstLine);
    return (value.endsWith(u'\n') ? "|" : "|-") + lineStart + QString(body).replace(u'\n', lineStart);
}

QString YamlTree::textAfterLead(const NewNode& value, NodeShape parent, int column) const {
    if (!takesLines(value))
        return u' ' + inlineText(value);
    const bool followsModel =
        isBlock(value.model) && node(value.model).shape == value.shape && value.model != NodeId::Root;
    const bool isFlush = dialect == Dialect::Unity && value.shape == NodeShape::List && parent == NodeShape::Map;
    const int least = value.shape == NodeShape::List && parent == NodeShape::Map ? 0 : 2;
    const int usual = isFlush ? 0 : 2;
    const int step = followsModel ? std::max(columnOf(node(value.model).first) - columnOf(value.model), least) : usual;
    const QString lineStart = text.lineBreak() + QString(column + step, u' ');
    QStringList entries;
    for (const NewNode& entry : value.children)
        entries << entryText(entry, value.shape, column + step);
    const bool staysOnDash = parent == NodeShape::List && tagOf(value.model).isEmpty();
    return (staysOnDash ? QString(step - 1, u' ') : lineStart) + entries.join(lineStart);
}

QString YamlTree::entryText(const NewNode& entry, NodeShape parent, int column) const {
    if (!entry.ownText.isEmpty())
        return entry.ownText;
    const QString lead = parent == NodeShape::List ? "-" : keyText(entry.key, entry.model) + u':';
    return lead + (entry.shape == NodeShape::Plain ? QString() : tagOf(entry.model)) +
           textAfterLead(entry, parent, column);
}

void YamlTree::replace(NodeId id, const NewNode& value, Splices& out) const {
    const TreeNode& old = node(id);
    if (old.style == NodeStyle::Inherited) {
        NewNode own = value;
        own.key = keyOf(id);
        return changeChildren(old.parent, {{}, {{id, {own}}}}, out);
    }
    const bool isDocument = old.parent == NodeId::None || node(old.parent).style == NodeStyle::Group;
    if (isDocument && takesLines(value)) {
        QStringList entries;
        for (const NewNode& entry : value.children)
            entries << entryText(entry, value.shape, 0);
        return out.push_back(
            {old.start, old.end, entries.join(text.lineBreak()) + (old.start == text.size() ? text.lineBreak() : "")});
    }
    const QString literal = old.style == NodeStyle::Literal && value.value.type == ValueType::Text
                                ? literalText(value.value.text, id)
                                : QString();
    const bool staysInPlace = !takesLines(value) && !isBlock(id) && old.start < old.end;
    if (isDocument || isInBrackets(id) || staysInPlace) {
        const QString gap = old.start == old.end && isInBrackets(id) ? " " : "";
        return out.push_back({old.start, old.end, literal.isEmpty() ? gap + inlineText(value) : literal});
    }
    const qsizetype lead = pastLead(id);
    const QString lines = textAfterLead(value, node(old.parent).shape, columnOf(id));
    // A comment on the key's own line stays there.
    const qsizetype rest = text.pastSpaces(old.end <= text.lineEnd(lead) ? old.end : lead);
    const QString comment = text.at(rest) == u'#' ? u' ' + text.slice(rest, text.lineEnd(rest)).toString() : QString();
    const qsizetype firstBreak = lines.contains(text.lineBreak()) ? lines.indexOf(text.lineBreak()) : lines.size();
    out.push_back({lead, text.lineEnd(old.end), lines.left(firstBreak) + comment + lines.mid(firstBreak)});
}

QString YamlTree::entrySource(NodeId id) const {
    if (node(node(id).parent).style == NodeStyle::Group)
        return {};
    return text.slice(node(id).entryStart, isInBrackets(id) ? node(id).end : text.lineEnd(node(id).end)).toString();
}

void YamlTree::rename(NodeId id, const QString& key, Splices& out) const {
    out.push_back({node(id).entryStart, node(id).keyEnd, keyText(key, id)});
}

void YamlTree::changeDocuments(const ChildEdits& edits, Splices& out) const {
    if (node(NodeId::Root).isFixed)
        throw Failure{Tr::tr("the objects inside an asset can be added and removed only in Unity")};
    for (const NodeId id : edits.removed)
        out.push_back(removalOfLines(node(id).entryStart, node(id).end));
    for (const auto& [after, added] : edits.added) {
        const qsizetype line = after == NodeId::None ? text.size() : text.nextLine(node(after).end);
        for (const NewNode& document : added) {
            QString lines = "---" + text.lineBreak();
            for (const NewNode& entry : document.children)
                lines += entryText(entry, document.shape, 0) + text.lineBreak();
            out.push_back({line, line, lines});
        }
    }
}

void YamlTree::changeChildren(NodeId parent, const ChildEdits& edits, Splices& out) const {
    for (const NodeId id : edits.removed) {
        if (node(id).style == NodeStyle::Inherited)
            throw text.faultAt(node(id).entryStart,
                               Tr::tr("\"%1\" comes from an anchor, so it cannot be removed here").arg(keyOf(id)));
    }
    if (node(parent).style == NodeStyle::Group)
        return changeDocuments(edits, out);
    const bool staysInBrackets = node(parent).first != NodeId::None || isInBrackets(parent);
    if (node(parent).style == NodeStyle::Bracketed && staysInBrackets)
        return changeBracketed(parent, edits, out);
    if (!keepsAChild(parent, edits))
        return replace(parent, copyWith(parent, edits), out);
    std::vector<NodeId> kept = allChildren(parent);
    std::erase_if(kept, [&edits](NodeId id) { return edits.removed.contains(id); });
    // Inherited keys stand where their anchor is named, whatever their place among the children.
    const qsizetype front =
        node(std::ranges::min(kept, {}, [this](NodeId id) { return node(id).entryStart; })).entryStart;
    const bool sharesDash = !text.startsLine(node(parent).start);
    for (const NodeId id : edits.removed) {
        // The first key of a list's entry shares its line with the dash, to which the next key moves up.
        out.push_back(sharesDash && node(id).entryStart < front ? Splice{node(id).entryStart, front, {}}
                                                                : removalOfLines(node(id).entryStart, node(id).end));
    }
    const int column = columnOf(kept.front());
    const QString margin(column, u' ');
    for (const auto& [after, added] : edits.added) {
        for (const NewNode& entry : added) {
            const QString lines = entryText(entry, node(parent).shape, column) + text.lineBreak();
            const qsizetype at = after == NodeId::None ? front : text.nextLine(node(after).end);
            out.push_back({at, at, after == NodeId::None ? lines + margin : margin + lines});
        }
    }
}

Format yamlFormat() {
    return {"yaml", {"yml", "yaml", "rul"}, {}, looksLikeYaml, readYaml};
}

} // namespace steelyard

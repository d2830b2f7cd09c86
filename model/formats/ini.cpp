#include "model/formats/ini.h"

#include "model/base/cancel.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/formats/format.h"
#include "model/formats/section_tree.h"

#include <QRegularExpression>
#include <QSet>

#include <span>

namespace steelyard {
namespace {

constexpr std::size_t maxIniLines = 2'000'000;
constexpr int maxKeyDepth = 30;

/// Past the quote or bracket that closes the one at `start`; -1 if none does.
qsizetype pastClosing(QStringView text, qsizetype start) {
    int depth = 0;
    bool isQuoted = false;
    for (qsizetype i = start; i < text.size(); ++i) {
        const QChar c = text[i];
        if (isQuoted && c == u'\\')
            ++i;
        else if (c == u'"')
            isQuoted = !isQuoted;
        else if (!isQuoted && c == u'=' && text[start] != u'"')
            return -1;
        else if (!isQuoted)
            depth += int{c == u'[' || c == u'{'} - int{c == u']' || c == u'}'};
        if (!isQuoted && depth == 0)
            return i + 1;
    }
    return -1;
}

/// The text between double quotes, if its escapes are JSON's. It may hold line breaks as they are.
std::optional<QString> unescaped(QStringView quoted) {
    QString json;
    for (const QChar c : withPlainLineBreaks(quoted.toString()))
        json += c.unicode() < 0x20 ? QString::asprintf("\\u%04x", c.unicode()) : QString(c);
    const Result<Data> parsed = parseJson(json.toUtf8());
    return parsed && parsed->isText() ? std::optional(parsed->text()) : std::nullopt;
}

/// A value goes on over lines only where it is one whole literal, or where the next lines are indented text.
qsizetype endOfValue(const SourceText& text, qsizetype start, qsizetype indent, bool literalsSpanLines) {
    constexpr qsizetype longestLiteral = 200'000;
    qsizetype end = text.lineEnd(start);
    if (literalsSpanLines && QStringView(u"\"[{").contains(text.at(start)) &&
        pastClosing(text.slice(0, end), start) < 0) {
        const qsizetype close = pastClosing(text.slice(0, start + longestLiteral), start);
        const bool swallowsEntry = text.at(start) == u'"' && text.slice(start, close - 1).trimmed().endsWith(u'=');
        if (close > 0 && !swallowsEntry && text.isLineEnd(text.pastSpaces(close)))
            return close;
    }
    for (qsizetype next = text.nextLine(end); next < text.size(); next = text.nextLine(end)) {
        const QStringView content = text.slice(text.pastSpaces(next), text.lineEnd(next));
        if (content.isEmpty() || text.pastSpaces(next) - next <= indent || content.contains(u'=') ||
            content.contains(u':') || QStringView(u";#[/").contains(content.front()))
            break;
        end = text.lineEnd(next);
    }
    while (end > start && text.at(end - 1).isSpace())
        --end;
    return end;
}

void scanEntry(const SourceText& text, QStringView content, bool literalsSpanLines, IniLine& line) {
    const qsizetype keyEnd = content.startsWith(u'"') ? std::max<qsizetype>(pastClosing(content, 0), 0) : 0;
    const qsizetype equals = content.indexOf(u'=', keyEnd);
    const qsizetype colon = content.indexOf(u':', keyEnd);
    // In `key: if a = b` the colon is the sign, and in `scope:key = 5` it is not.
    const bool isColon = equals < 0 || (colon >= 0 && colon < equals && content.mid(colon + 1).startsWith(u' '));
    const qsizetype sign = isColon ? colon : equals;
    if (sign <= 0)
        return;
    const QStringView key = content.left(sign).trimmed();
    line.kind = IniLine::Kind::Entry;
    line.name = keyEnd > 0 ? unescaped(key).value_or(key.toString()) : key.toString();
    line.nameEnd = line.nameStart + key.size();
    line.valueStart = text.pastSpaces(line.nameStart + sign + 1);
    line.valueEnd = endOfValue(text, line.valueStart, line.nameStart - line.start, literalsSpanLines);
}

class IniTree final : public SectionTree {
public:
    IniTree() : SectionTree(2 * maxIniLines, maxKeyDepth) {}

private:
    QString plainText(const Spelling& value, NodeId model) const override {
        const bool wasQuoted = model != NodeId::None && node(model).style == NodeStyle::Quoted;
        if (wasQuoted) {
            const QChar quote = text.at(node(model).start);
            const QString bare = quote + value.text + quote;
            const bool fits = !value.text.contains(u'\n') && !value.text.contains(quote) &&
                              (quote != u'"' || unescaped(bare).value_or(value.text) == value.text);
            return fits ? bare : jsonString(value.text);
        }
        const bool wasLiteral = model != NodeId::None && node(model).style == NodeStyle::Literal;
        if (wasLiteral)
            return text.withOwnLineBreaks(value.text);
        if (value.text.contains(u'\n') || value.text.contains(u'\r') || value.text.trimmed() != value.text)
            throw Failure{Tr::tr("this kind of INI cannot hold the line break or outer space in %1")
                              .arg(jsonString(value.text.left(60)))};
        return value.text;
    }

    QString linesUnder(const QString& key, const NewNode& value, NodeId sibling) const {
        static const QRegularExpression refused(R"(^[\s;#\[]|\s\z|[=\x00-\x1f]|\A\z)");
        if (refused.match(key).hasMatch())
            throw Failure{Tr::tr("INI cannot hold the name %1").arg(jsonString(key))};
        if (value.shape == NodeShape::Plain)
            return entryLine(key, plainText(value.value, value.model),
                             value.model == NodeId::None ? sibling : value.model);
        const bool repeats = options.repeated.contains(key, Qt::CaseInsensitive);
        QString lines;
        for (std::size_t i = 0; i < value.children.size(); ++i) {
            const NewNode& entry = value.children[i];
            const QString inner = value.shape == NodeShape::List ? QString::number(i + 1) : entry.key;
            lines += linesUnder(repeats ? key : key + u'.' + inner, entry, sibling);
        }
        return lines;
    }

    QString entryLines(const NewNode& entry, NodeId sibling) const override {
        return linesUnder(entry.key, entry, sibling);
    }

    QString dottedKey(NodeId id) const {
        const NodeId parent = node(id).parent;
        if (!hasLinesInside(parent))
            return keyOf(id);
        return node(parent).shape == NodeShape::List && node(parent).style == NodeStyle::Group
                   ? dottedKey(parent)
                   : dottedKey(parent) + u'.' + keyOf(id);
    }

    void replace(NodeId id, const NewNode& value, Splices& out) const override {
        if (node(id).shape == NodeShape::Plain && value.shape == NodeShape::Plain) {
            // A comment that follows an empty value needs its space.
            const bool touches = node(id).start == node(id).end && !text.isLineEnd(node(id).end);
            return out.push_back({node(id).start, node(id).end, plainText(value.value, id) + (touches ? " " : "")});
        }
        const qsizetype line = text.lineStart(node(id).entryStart);
        out.push_back({line, line, linesUnder(dottedKey(id), value, id)});
        removeEntry(id, out);
    }

    void rename(NodeId id, const QString& key, Splices& out) const override {
        if (node(id).style == NodeStyle::Section)
            return renameSection(id, key, out);
        const qsizetype line = text.lineStart(node(id).entryStart);
        if (hasLinesInside(id) || hasLinesInside(node(id).parent))
            throw text.faultAt(line, Tr::tr("this cannot be renamed from here"));
        out.push_back({node(id).entryStart, node(id).keyEnd, key});
    }

    void changeChildren(NodeId parent, const ChildEdits& edits, Splices& out) const override {
        if (parent == NodeId::Root)
            return changeSections(edits, out);
        if (node(parent).style == NodeStyle::Section)
            return changeEntries(parent, edits, out);
        const bool onlyAppends =
            edits.removed.empty() && edits.added.size() == 1 && edits.added.contains(node(parent).last);
        if (node(parent).style == NodeStyle::Numbered && !onlyAppends)
            return renumber(parent, edits, out);
        for (const NodeId id : edits.removed)
            removeEntry(id, out);
        std::size_t number = allChildren(parent).size();
        const bool repeats = node(parent).shape == NodeShape::List && node(parent).style == NodeStyle::Group;
        for (const auto& [after, added] : edits.added) {
            const qsizetype line =
                after == NodeId::None ? text.lineStart(node(parent).entryStart) : text.nextLine(node(after).end);
            for (const NewNode& entry : added) {
                const QString inner = node(parent).shape == NodeShape::List ? QString::number(++number) : entry.key;
                out.push_back(
                    {line, line, linesUnder(dottedKey(parent) + (repeats ? "" : u'.' + inner), entry, parent)});
            }
        }
    }

    /// Gives each key inside `id` another start.
    void rekey(NodeId id, const QString& from, const QString& to, Splices& out) const {
        if (!hasLinesInside(id))
            return out.push_back({node(id).entryStart, node(id).entryStart + from.size(), to});
        for (const NodeId inner : allChildren(id))
            rekey(inner, from, to, out);
    }

    void renumber(NodeId list, const ChildEdits& edits, Splices& out) const {
        int number = 0;
        const auto nextKey = [&] { return dottedKey(list) + u'.' + QString::number(++number); };
        const auto addAfter = [&](NodeId after, qsizetype line) {
            for (const NewNode& entry : edits.added.contains(after) ? edits.added.at(after) : std::vector<NewNode>())
                out.push_back({line, line, linesUnder(nextKey(), entry, list)});
        };
        addAfter(NodeId::None, text.lineStart(node(list).entryStart));
        for (const NodeId id : allChildren(list)) {
            if (edits.removed.contains(id))
                removeEntry(id, out);
            else if (const QString key = nextKey(); key != dottedKey(id))
                rekey(id, dottedKey(id), key, out);
            addAfter(id, text.nextLine(node(id).end));
        }
    }
};

class IniReader {
public:
    IniReader(IniTree& tree, const std::vector<IniLine>& lines) : m_tree(tree), m_text(tree.text) {
        for (const IniLine& line : lines) {
            if (line.kind == IniLine::Kind::Section || (line.kind == IniLine::Kind::Entry && m_sections.empty()))
                m_sections.push_back({&line});
            if (line.kind == IniLine::Kind::Entry)
                m_sections.back().entries.push_back({line.name, &line});
        }
    }

    void read(const StopToken& stop) {
        m_tree.add(NodeId::None, {}, {.shape = NodeShape::Map});
        unifySpellings();
        findLists();
        for (const Section& section : m_sections) {
            throwIfCancelled(stop);
            const IniLine& head = *section.head;
            const bool isNamed = head.kind == IniLine::Kind::Section;
            const qsizetype end = section.entries.empty() ? head.nameEnd : section.entries.back().line->valueEnd;
            addEntries(m_tree.add(NodeId::Root, isNamed ? head.name : QString(),
                                  {.shape = NodeShape::Map,
                                   .style = NodeStyle::Section,
                                   .entryStart = static_cast<int>(head.start),
                                   .keyEnd = static_cast<int>(isNamed ? head.nameEnd : head.start),
                                   .start = static_cast<int>(head.nameStart),
                                   .end = static_cast<int>(end)}),
                       section.entries, 0);
        }
        if (!m_overridden.isEmpty())
            m_tree.notes << Tr::tr("Where a key is repeated in its section, the last one counts. These lines are left "
                                   "as they are: %1")
                                .arg(m_overridden.mid(0, 30).join(", "));
    }

private:
    struct Entry {
        QString key; ///< What is left of it.
        const IniLine* line = nullptr;
    };
    struct Section {
        const IniLine* head = nullptr;
        std::vector<Entry> entries;
    };

    /// Keys ignore letter case, so each is spelt as where it first stands, unless its section has both spellings.
    void unifySpellings() {
        QHash<QString, QString> spellings;
        for (Section& section : m_sections) {
            QSet<QString> own;
            for (const Entry& entry : section.entries)
                own.insert(entry.key);
            for (Entry& entry : section.entries) {
                QString& first = spellings[entry.key.toCaseFolded()];
                first = first.isEmpty() ? entry.key : first;
                entry.key = own.contains(first) ? entry.key : first;
            }
        }
    }

    /// A key that is repeated as a rule makes a list. One that is repeated now and then is a slip.
    void findLists() {
        struct Use {
            int sections = 0;
            int repeating = 0;
            int most = 0;
        };
        std::map<QString, Use> uses;
        for (const Section& section : m_sections) {
            QHash<QString, int> counts;
            for (const Entry& entry : section.entries)
                ++counts[entry.key];
            for (auto count = counts.begin(); count != counts.end(); ++count) {
                Use& use = uses[count.key()];
                use = {use.sections + 1, use.repeating + int{*count > 1}, std::max(use.most, *count)};
            }
        }
        m_lists = {m_tree.options.repeated.begin(), m_tree.options.repeated.end()};
        for (const auto& [key, use] : uses) {
            const bool isRule = use.most > 2 || (use.repeating > 1 && 4 * use.repeating >= use.sections);
            if ((isRule || (key.startsWith(u'+') && use.most > 1)) && !m_lists.contains(key)) {
                m_lists.insert(key);
                m_tree.options.repeated << key;
            }
        }
    }

    NodeId addValue(NodeId parent, const QString& key, const IniLine& line) {
        const QStringView raw = withoutIniComment(m_text.slice(line.valueStart, line.valueEnd));
        TreeNode node{.entryStart = static_cast<int>(line.nameStart),
                      .keyEnd = static_cast<int>(line.nameEnd),
                      .start = static_cast<int>(line.valueStart),
                      .end = static_cast<int>(line.valueStart + raw.size())};
        if (raw.size() > 1 && raw.front() == raw.back() && QStringView(u"\"'").contains(raw.front())) {
            node.style = NodeStyle::Quoted;
            node.value = m_tree.store(unescaped(raw).value_or(raw.sliced(1).chopped(1).toString()), ValueType::Text);
        } else if (raw.contains(u'\n') && QStringView(u"[{").contains(raw.front())) {
            node.style = NodeStyle::Literal;
            node.value = m_tree.store(withPlainLineBreaks(raw.toString()), ValueType::Untyped);
        } else {
            static const QRegularExpression continuation(R"(\s*\n\s*)");
            node.value = m_tree.store(raw.contains(u'\n') ? raw.toString().replace(continuation, "\n") : raw.toString(),
                                      ValueType::Untyped);
        }
        return m_tree.add(parent, key, node);
    }

    NodeId addGroup(NodeId parent, const QString& key, NodeShape shape, std::span<const Entry> entries) {
        const int start = static_cast<int>(entries.front().line->nameStart);
        return m_tree.add(parent, key,
                          {.shape = shape,
                           .style = NodeStyle::Group,
                           .entryStart = start,
                           .keyEnd = start,
                           .start = start,
                           .end = static_cast<int>(entries.back().line->valueEnd)});
    }

    /// `stats.health=5` and `tags.1=a` as the map and the list that they stand for.
    void addEntries(NodeId parent, const std::vector<Entry>& entries, int depth) {
        QSet<QString> whole;
        for (const Entry& entry : entries)
            whole.insert(entry.key);
        QStringList heads;
        QHash<QString, std::vector<Entry>> groups;
        for (const auto& [key, line] : entries) {
            const qsizetype dot = key.indexOf(u'.');
            const bool splits = dot > 0 && dot + 1 < key.size() && depth < maxKeyDepth &&
                                !whole.contains(key.left(dot)) && !m_lists.contains(key) &&
                                m_text.at(line->nameStart) != u'"';
            const QString head = splits ? key.left(dot) : key;
            if (!groups.contains(head))
                heads << head;
            groups[head].push_back({splits ? key.mid(dot + 1) : QString(), line});
        }
        bool isNumbered = depth > 0;
        for (qsizetype i = 0; i < heads.size(); ++i) {
            const std::vector<Entry>& group = groups[heads[i]];
            isNumbered = isNumbered && heads[i] == QString::number(i + 1);
            if (!whole.contains(heads[i]))
                addEntries(addGroup(parent, heads[i], NodeShape::Map, group), group, depth + 1);
            else
                addRepeats(parent, heads[i], group, depth == 0 && m_lists.contains(heads[i]));
        }
        if (isNumbered) {
            m_tree.edit(parent).shape = NodeShape::List;
            m_tree.edit(parent).style = NodeStyle::Numbered;
        }
    }

    void addRepeats(NodeId parent, const QString& key, const std::vector<Entry>& repeats, bool isList) {
        const NodeId holder = isList ? addGroup(parent, key, NodeShape::List, repeats) : parent;
        for (const Entry& entry : repeats) {
            const NodeId id = addValue(holder, key, *entry.line);
            if (!isList && &entry != &repeats.back()) {
                m_tree.edit(id).isHidden = true;
                m_overridden << QString::number(m_tree.lineOf(id));
            }
        }
    }

    IniTree& m_tree;
    const SourceText& m_text;
    std::vector<Section> m_sections;
    QSet<QString> m_lists;
    QStringList m_overridden;
};

std::unique_ptr<FileDocument> readIni(const FileInput& input) {
    auto tree = std::make_unique<IniTree>();
    tree->text = input.text;
    tree->options = input.options;
    tree->kind = Tree::Kind::Sections;
    tree->statesTypes = false;
    tree->ignoresKeyCase = true;
    const Result<std::vector<IniLine>> lines = scanIni(tree->text, input.options.iniLiteralsSpanLines);
    if (!lines)
        throw Failure(lines.error());
    IniReader(*tree, *lines).read(input.stop);
    QStringList strays;
    for (const IniLine& line : *lines) {
        const QChar first = tree->text.at(line.nameStart);
        if (line.kind == IniLine::Kind::Other && (first.isLetterOrNumber() || first == u'[' || first == u'='))
            strays << QString::number(tree->text.lineNumber(line.start));
    }
    if (!strays.isEmpty())
        tree->notes << Tr::tr("These lines are not a [section], a key=value or a comment, and are left out: %1")
                           .arg(strays.mid(0, 30).join(", "));
    return tree;
}

bool looksLikeIni(const SourceText& text) {
    static const QRegularExpression start(R"(\A(\s*[;#].*\n)*\s*\[[^\[\],"\n]+\]\s*\n)");
    return start.match(text.all().left(4000)).hasMatch();
}

} // namespace

QStringView withoutIniComment(QStringView value) {
    static const QRegularExpression commented(
        R"(\A("(?:[^"\\]|\\.)*"|[-+]?[\d.,]+(?:e[-+]?\d+)?%?|\d*d\d+(?:[-+]\d+)?|true|false|yes|no|on|off))"
        R"((?:\s+(?:[;#]|//)|;\s*(?:\z|[a-z][^;]*\s)))",
        QRegularExpression::CaseInsensitiveOption);
    if (!value.contains(u';') && !value.contains(u'#') && !value.contains(u"//"))
        return value;
    const QRegularExpressionMatch match = commented.match(value.toString());
    return match.hasMatch() ? value.left(match.capturedLength(1)) : value;
}

Result<std::vector<IniLine>> scanIni(const SourceText& text, bool literalsSpanLines) {
    std::vector<IniLine> lines;
    for (qsizetype start = 0; start < text.size(); start = lines.back().end) {
        if (lines.size() == maxIniLines)
            return Failure{Tr::tr("the file has more than %1 lines").arg(maxIniLines)};
        IniLine& line = lines.emplace_back(IniLine{.start = start, .nameStart = text.pastSpaces(start)});
        const QStringView content = text.slice(line.nameStart, text.lineEnd(start));
        const bool isComment = content.isEmpty() || QStringView(u";#").contains(content.front()) ||
                               content.startsWith(u"//") || content.startsWith(u"```");
        if (content.startsWith(u'[') && content.contains(u']')) {
            line.kind = IniLine::Kind::Section;
            line.name = content.mid(1, content.indexOf(u']') - 1).trimmed().toString();
            line.nameStart = text.pastSpaces(line.nameStart + 1);
            line.nameEnd = line.nameStart + line.name.size();
        } else if (!isComment) {
            scanEntry(text, content, literalsSpanLines, line);
        }
        line.end = text.nextLine(std::max(start, line.valueEnd));
    }
    return lines;
}

Format iniFormat() {
    return {"ini", {"ini", "cfg"}, {}, looksLikeIni, readIni};
}

} // namespace steelyard

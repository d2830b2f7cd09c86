#include "model/base/tr.h"
#include "model/formats/format.h"
#include "model/formats/tree.h"
#include "model/formats/xml_elements.h"

#include <QRegularExpression>
#include <QSet>

namespace steelyard {
namespace {

constexpr std::size_t maxXmlValues = 1'000'000;
constexpr int deepestXmlNode = 200;
const QString contentKey = QStringLiteral("#text");

/// An element is a map of its attributes and elements, a list if it holds only repeats, or else its text. An element's
/// `start` and `end` enclose its content, and its `keyEnd` is past its last attribute.
class XmlTree final : public Tree {
public:
    XmlTree() : Tree(2 * maxXmlValues, deepestXmlNode) {}

    QHash<NodeId, int> elementEnds;

private:
    bool isElement(NodeId id) const { return elementEnds.contains(id); }
    bool closesItself(NodeId id) const { return text.has(node(id).end, u"/>"); }
    bool isGroup(NodeId id) const { return id != NodeId::None && node(id).style == NodeStyle::Group; }
    qsizetype entryEnd(NodeId id) const {
        return isGroup(id) ? entryEnd(node(id).last) : elementEnds.value(id, node(id).end + 1);
    }

    QString nameOf(NodeId id) const {
        const qsizetype start = node(id).entryStart + (node(id).style == NodeStyle::Attribute ? 0 : 1);
        qsizetype end = start;
        while (!text.at(end).isSpace() && !QStringView(u"/>=").contains(text.at(end)))
            ++end;
        return text.slice(start, end).toString();
    }

    static QString checkedName(const QString& key) {
        static const QRegularExpression name(R"(\A[\p{L}_][\p{L}\p{N}_.:-]*\z)");
        const QString bare = key.startsWith(u'@') ? key.mid(1) : key;
        if (!name.match(bare).hasMatch())
            throw Failure{Tr::tr("XML cannot hold the name \"%1\"").arg(key)};
        return bare;
    }

    QString escaped(const Spelling& value, QChar quote = {}) const {
        if (!std::ranges::all_of(value.text, isXmlCharacter))
            throw Failure{
                Tr::tr("XML cannot hold a control character, as in \"%1\"").arg(value.text.left(60).simplified())};
        QString plain = text.withOwnLineBreaks(xmlEscaped(value.text, quote));
        // The game goes by the encoding that the file declares.
        static const QRegularExpression declared(R"(\A\s*<\?xml[^>]*encoding=.(?!utf))",
                                                 QRegularExpression::CaseInsensitiveOption);
        if (!isUnicode(text.form().encoding) || !declared.match(text.all().left(200)).hasMatch())
            return plain;
        QString ascii;
        for (const uint code : plain.toUcs4())
            ascii += code < 0x80 ? QString(QChar(code)) : QString("&#%1;").arg(code);
        return ascii;
    }

    /// A new key takes after its own model, or else after the first of its neighbours.
    bool goesInTag(const NewNode& entry, NodeId parent) const {
        if (entry.shape != NodeShape::Plain || entry.key == contentKey || !entry.ownText.isEmpty())
            return false;
        const NodeId like = entry.model != NodeId::None || parent == NodeId::None ? entry.model : node(parent).last;
        return entry.key.startsWith(u'@') || (like != NodeId::None && node(like).style == NodeStyle::Attribute);
    }

    QString attributeText(const NewNode& entry) const {
        const QChar quote =
            entry.model == NodeId::None || isElement(entry.model) ? u'"' : text.at(node(entry.model).end);
        return u' ' + checkedName(entry.key) + u'=' + quote + escaped(entry.value, quote) + quote;
    }

    NodeId firstElementIn(NodeId parent) const {
        for (const NodeId id : allChildren(parent)) {
            if (isGroup(id) || isElement(id))
                return isGroup(id) ? node(id).first : id;
        }
        return NodeId::None;
    }

    /// What stands before each element inside one that `lead` stands before.
    QString innerLead(NodeId model, const QString& lead) const {
        if (const NodeId first = firstElementIn(model); first != NodeId::None)
            return text.spaceBefore(node(first).entryStart);
        const NodeId top = firstElementIn(NodeId::Root);
        const QString step = top == NodeId::None ? "  " : text.indentAt(node(top).entryStart);
        return lead.contains(text.lineBreak()) ? lead + step : QString();
    }

    /// With `lead` before each element.
    QString elementsText(const QString& name, const NewNode& value, const QString& lead) const {
        if (!value.ownText.isEmpty())
            return lead + value.ownText;
        const bool isWrapped =
            value.model != NodeId::None && !isGroup(value.model) && node(value.model).shape == NodeShape::List;
        QString attributes;
        QString content = escaped(value.shape == NodeShape::Plain ? value.value : Spelling());
        const QString inner = innerLead(value.model, lead);
        bool hasElements = false;
        for (const NewNode& entry : value.children) {
            if (value.shape == NodeShape::List) {
                content += isWrapped ? elementsText(nameOf(node(value.model).first), entry, inner)
                                     : elementsText(name, entry, lead);
                hasElements = true;
            } else if (entry.key == contentKey) {
                content += escaped(entry.value);
            } else if (goesInTag(entry, value.model)) {
                attributes += attributeText(entry);
            } else {
                content += elementsText(entry.key, entry, inner);
                hasElements = true;
            }
        }
        if (value.shape == NodeShape::List && !isWrapped)
            return content;
        const QString opening = lead + u'<' + checkedName(name) + attributes;
        const bool isSpaced = value.model != NodeId::None && text.has(node(value.model).end - 1, u" />");
        if (content.isEmpty())
            return opening + (isSpaced ? " />" : "/>");
        return opening + u'>' + content + (hasElements && inner.contains(text.lineBreak()) ? lead : "") + "</" + name +
               u'>';
    }

    QString entrySource(NodeId id) const override {
        return isElement(id) ? text.slice(node(id).entryStart, entryEnd(id)).toString() : QString();
    }

    void remove(NodeId id, Splices& out) const {
        for (const NodeId inner : isGroup(id) ? allChildren(id) : std::vector<NodeId>())
            remove(inner, out);
        if (isGroup(id))
            return;
        const qsizetype start = node(id).entryStart;
        if (node(id).style == NodeStyle::Content)
            out.push_back({node(id).start, node(id).end, {}});
        else if (isElement(id) && text.startsLine(start) && text.isLineEnd(text.pastSpaces(entryEnd(id))))
            out.push_back(removalOfLines(start, entryEnd(id)));
        else
            out.push_back({start - (isElement(id) ? 0 : text.spaceBefore(start).size()), entryEnd(id), {}});
    }

    void replace(NodeId id, const NewNode& value, Splices& out) const override {
        const TreeNode& old = node(id);
        const bool staysPlain = old.shape == NodeShape::Plain && value.shape == NodeShape::Plain;
        if (staysPlain && text.has(old.start, u"<![CDATA[") && !value.value.text.contains(u"]]>") &&
            std::ranges::all_of(value.value.text, isXmlCharacter))
            return out.push_back({old.start, old.end, "<![CDATA[" + text.withOwnLineBreaks(value.value.text) + "]]>"});
        if (staysPlain && !isElement(id))
            return out.push_back(
                {old.start, old.end,
                 escaped(value.value, old.style == NodeStyle::Attribute ? text.at(old.end) : QChar())});
        if (staysPlain && closesItself(id))
            return out.push_back({old.keyEnd, entryEnd(id), u'>' + escaped(value.value) + "</" + nameOf(id) + u'>'});
        if (staysPlain)
            return out.push_back({old.start, old.end, escaped(value.value)});
        if (!isElement(id) && !isGroup(id))
            throw text.faultAt(old.start, Tr::tr("an attribute cannot hold a list or a group"));
        const NodeId first = isGroup(id) ? old.first : id;
        const QString lead = text.spaceBefore(node(first).entryStart);
        out.push_back(
            {node(first).entryStart, entryEnd(first), elementsText(nameOf(first), value, lead).mid(lead.size())});
        for (const NodeId inner : isGroup(id) ? allChildren(id) : std::vector<NodeId>()) {
            if (inner != first)
                remove(inner, out);
        }
    }

    void rename(NodeId id, const QString& key, Splices& out) const override {
        if (isGroup(id))
            throw text.faultAt(node(id).entryStart, Tr::tr("this cannot be renamed from here"));
        const qsizetype length = nameOf(id).size();
        const qsizetype start = node(id).entryStart + (isElement(id) ? 1 : 0);
        out.push_back({start, start + length, checkedName(key)});
        if (const qsizetype close = text.all().lastIndexOf(u"</", entryEnd(id) - 1) + 2;
            isElement(id) && !closesItself(id))
            out.push_back({close, close + length, key});
    }

    /// Next to an element, on a line of its own if that has one.
    void addBeside(NodeId neighbour, bool isBefore, const QString& name, const NewNode& entry, Splices& out) const {
        const qsizetype start = node(isGroup(neighbour) ? node(neighbour).last : neighbour).entryStart;
        const QString lead = text.spaceBefore(start);
        const QString added = elementsText(name, entry, lead);
        const qsizetype rest = text.pastSpaces(entryEnd(neighbour));
        const bool hasComment =
            text.has(rest, u"<!--") && text.slice(rest, text.lineEnd(rest)).trimmed().endsWith(u"-->");
        if (text.startsLine(start) && (isBefore || text.isLineEnd(rest) || hasComment) && !added.isEmpty()) {
            const qsizetype line = isBefore ? text.lineStart(start) : text.nextLine(rest);
            out.push_back({line, line, added.mid(text.lineBreak().size()) + text.lineBreak()});
        } else {
            const qsizetype at = isBefore ? start : entryEnd(neighbour);
            out.push_back({at, at, isBefore ? added.mid(lead.size()) + lead : added});
        }
    }

    void changeChildren(NodeId parent, const ChildEdits& edits, Splices& out) const override {
        for (const NodeId id : edits.removed)
            remove(id, out);
        const NodeId first = firstElementIn(parent);
        const bool isList = node(parent).shape == NodeShape::List;
        const QString lead = text.spaceBefore(node(parent).entryStart);
        QString content;
        for (const auto& [after, added] : edits.added) {
            for (const NewNode& entry : added) {
                const QString name = isList ? nameOf(first) : entry.key;
                const bool followsAttribute = after != NodeId::None && node(after).style == NodeStyle::Attribute;
                const qsizetype inTag = followsAttribute ? entryEnd(after) : node(parent).keyEnd;
                if (!isList && goesInTag(entry, parent))
                    out.push_back({inTag, inTag, attributeText(entry)});
                else if (entry.key == contentKey)
                    content += escaped(entry.value);
                else if (isElement(after) || isGroup(after))
                    addBeside(after, false, name, entry, out);
                else if (first != NodeId::None)
                    addBeside(first, true, name, entry, out);
                else
                    content += elementsText(name, entry, innerLead(parent, lead));
            }
        }
        const bool takesLines = content.startsWith(text.lineBreak());
        if (!content.isEmpty() && closesItself(parent))
            out.push_back({node(parent).keyEnd, entryEnd(parent),
                           u'>' + content + (takesLines ? lead : "") + "</" + nameOf(parent) + u'>'});
        else if (!content.isEmpty())
            out.push_back({node(parent).start, node(parent).start, content});
    }
};

class XmlReader {
public:
    explicit XmlReader(XmlTree& tree) : m_tree(tree), m_text(tree.text) {}

    void read(const StopToken& stop) {
        std::size_t values = 0;
        std::vector<Element> closed;
        m_lists = {m_tree.options.repeated.begin(), m_tree.options.repeated.end()};
        const auto collect = [&](XmlElement tag) {
            if (values += 1 + tag.attributes.size(); values > maxXmlValues)
                throw Failure{Tr::tr("the file has more than %1 values").arg(maxXmlValues)};
            tag.text = tag.text.trimmed();
            const auto firstChild = std::find_if(closed.rbegin(), closed.rend(), [&tag](const Element& it) {
                                        return it.tag.depth <= tag.depth;
                                    }).base();
            Element element{std::move(tag),
                            {std::make_move_iterator(firstChild), std::make_move_iterator(closed.end())}};
            closed.erase(firstChild, closed.end());
            findLists(element);
            closed.push_back(std::move(element));
        };
        if (const Result<void> scanned = scanXml(m_text.all(), collect, stop); !scanned)
            throw Failure(scanned.error());
        add(NodeId::None, {}, closed.front());
        m_tree.options.repeated = m_lists.values();
        m_tree.options.repeated.sort();
    }

private:
    struct Element {
        XmlElement tag;
        std::vector<Element> children;
    };

    static QString pairOf(const Element& parent, const Element& child) {
        return parent.tag.name + u'/' + child.tag.name;
    }
    static bool isPlain(const Element& element) { return element.children.empty() && element.tag.attributes.empty(); }

    /// An element that is repeated anywhere is a list everywhere under a parent of that name.
    void findLists(const Element& parent) {
        QSet<QString> seen;
        for (const Element& child : parent.children) {
            if (seen.contains(child.tag.name) || child.tag.name == u"li")
                m_lists.insert(pairOf(parent, child));
            seen.insert(child.tag.name);
        }
        // A root that holds nothing but records may hold just one of a kind.
        const bool holdsRecords = parent.tag.depth == 0 && std::ranges::none_of(parent.children, isPlain) &&
                                  (parent.children.size() == 1 || seen.size() < std::ssize(parent.children));
        for (const Element& child : parent.children) {
            if (holdsRecords && (seen.size() < std::ssize(parent.children) ||
                                 std::ranges::any_of(child.children, isPlain) || child.children.empty()))
                m_lists.insert(pairOf(parent, child));
        }
    }

    /// The stretch of the text without the white space around it.
    void placeText(const XmlElement& tag, TreeNode& node) const {
        node.start = tag.contentStart;
        node.end = tag.contentEnd;
        while (!tag.text.isEmpty() && m_text.at(node.start).isSpace())
            ++node.start;
        while (!tag.text.isEmpty() && m_text.at(node.end - 1).isSpace())
            --node.end;
        node.value = m_tree.store(tag.text, ValueType::Untyped);
    }

    void add(NodeId parent, const QString& key, const Element& element) {
        const XmlElement& tag = element.tag;
        const auto isRepeat = [&](const Element& child) {
            return child.tag.name == element.children.front().tag.name && m_lists.contains(pairOf(element, child));
        };
        TreeNode node{.shape = NodeShape::Map,
                      .entryStart = tag.start,
                      .keyEnd = tag.attributes.empty() ? tag.start + 1 + static_cast<int>(tag.name.size())
                                                       : tag.attributes.back().valueEnd + 1,
                      .start = tag.contentStart,
                      .end = tag.contentEnd};
        if (isPlain(element) && parent != NodeId::None) {
            node.shape = NodeShape::Plain;
            placeText(tag, node);
        } else if (parent != NodeId::None && tag.attributes.empty() &&
                   std::ranges::all_of(element.children, isRepeat)) {
            node.shape = NodeShape::List;
        }
        const NodeId id = m_tree.add(parent, key, node);
        m_tree.elementEnds.insert(id, tag.end);
        if (node.shape == NodeShape::Map)
            addAttributes(id, element);
        QHash<QString, NodeId> groups;
        for (const Element& child : element.children) {
            NodeId holder = id;
            if (node.shape == NodeShape::Map && m_lists.contains(pairOf(element, child))) {
                if (!groups.contains(child.tag.name))
                    groups.insert(child.tag.name, m_tree.add(id, child.tag.name,
                                                             {.shape = NodeShape::List,
                                                              .style = NodeStyle::Group,
                                                              .entryStart = child.tag.start}));
                holder = groups[child.tag.name];
            }
            add(holder, child.tag.name, child);
        }
    }

    void addAttributes(NodeId id, const Element& element) {
        for (const XmlAttribute& attribute : element.tag.attributes) {
            const bool clashes =
                std::ranges::any_of(element.children, [&](const Element& it) { return it.tag.name == attribute.name; });
            m_tree.add(id, clashes ? u'@' + attribute.name : attribute.name,
                       {.style = NodeStyle::Attribute,
                        .isHidden = attribute.name.startsWith(u"xmlns") || attribute.name.endsWith(u"chemaLocation"),
                        .value = m_tree.store(attribute.value, ValueType::Untyped),
                        .entryStart = attribute.start,
                        .start = attribute.valueStart,
                        .end = attribute.valueEnd});
        }
        if (element.children.empty() && !element.tag.text.isEmpty()) {
            TreeNode content{.style = NodeStyle::Content, .entryStart = element.tag.contentStart};
            placeText(element.tag, content);
            m_tree.add(id, contentKey, content);
        }
    }

    XmlTree& m_tree;
    const SourceText& m_text;
    QSet<QString> m_lists;
};

std::unique_ptr<FileDocument> readXml(const FileInput& input) {
    auto tree = std::make_unique<XmlTree>();
    tree->text = input.text;
    tree->options = input.options;
    tree->statesTypes = false;
    XmlReader(*tree).read(input.stop);
    return tree;
}

bool looksLikeXml(const SourceText& text) {
    return text.slice(0, 200).trimmed().startsWith(u"<?xml");
}

} // namespace

Format xmlFormat() {
    return {"xml", {"xml"}, {}, looksLikeXml, readXml};
}

} // namespace steelyard

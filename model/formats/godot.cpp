#include "model/base/tr.h"
#include "model/formats/format.h"
#include "model/formats/section_tree.h"

#include <QRegularExpression>
#include <QSet>

namespace steelyard {
namespace {

constexpr std::size_t maxGodotValues = 2'000'000;
constexpr int deepestGodotValue = 100;

/// Godot's `.cfg` is sections of records. A `.tres` is one record, with the resources that it holds in a key of their
/// own.
class GodotTree final : public SectionTree {
public:
    GodotTree() : SectionTree(maxGodotValues, deepestGodotValue) {}

    /// Godot would take a copy with the same uid for the same resource.
    Splices forFileName(const QString& /*baseName*/, bool isCopy) const override {
        static const QRegularExpression uid(R"(\A\s*\[gd_resource[^\]]*?( uid="[^"]*"))");
        const QRegularExpressionMatch match = uid.match(text.all());
        return isCopy && match.hasMatch() ? Splices{{match.capturedStart(1), match.capturedEnd(1), {}}} : Splices();
    }

private:
    void checkResources(const QString& literal) const {
        static const QRegularExpression use(R"re((Ext|Sub)Resource\(\s*"?([^")\s]*))re");
        for (const QRegularExpressionMatch& match : use.globalMatch(literal)) {
            const QRegularExpression declared("\\[" + match.captured(1).toLower() + R"(_resource [^\n]*\bid="?)" +
                                              QRegularExpression::escape(match.captured(2)) + R"("?[\] ])");
            if (!text.all().contains(declared))
                throw Failure{Tr::tr("%1 is not a resource of this file; set it in Godot").arg(literal)};
        }
    }

    QString plainText(const Spelling& value, NodeId model) const override {
        static const QRegularExpression constructor(R"(\A[A-Z]\w*\((?:[^"()\n]|"[^"\\\n]*")*\)\z)");
        const bool wasQuoted = model != NodeId::None && node(model).style == NodeStyle::Quoted;
        if (value.type == ValueType::Text && !wasQuoted && constructor.match(value.text).hasMatch()) {
            checkResources(value.text);
            return value.text;
        }
        const bool wasConstructor = model != NodeId::None && !wasQuoted && node(model).value.type == ValueType::Text &&
                                    node(model).shape == NodeShape::Plain;
        if (value.type == ValueType::Text && wasConstructor)
            throw Failure{Tr::tr("Godot needs a value such as %1 here").arg(textOf(node(model).value))};
        const QChar sigil = wasQuoted ? text.at(node(model).start) : u'"';
        const bool keepsSigil = value.type == ValueType::Text && (sigil == u'&' || sigil == u'^');
        return (keepsSigil ? QString(sigil) : QString()) + SectionTree::plainText(value, model);
    }

    QString keyText(const QString& key, NodeId model) const override {
        const bool hasSigil = model != NodeId::None && text.at(node(model).entryStart) == u'&';
        return (hasSigil ? "&" : "") + SectionTree::keyText(key, model);
    }

    static QString propertyName(const QString& key) {
        static const QRegularExpression bare(R"(\A[A-Za-z0-9_./-]+\z)");
        return bare.match(key).hasMatch() ? key : jsonString(key);
    }

    QString entryLines(const NewNode& entry, NodeId sibling) const override {
        const bool hasNoLine = sibling == NodeId::None || node(sibling).isFixed;
        if (kind == Kind::OneRecord && hasNoLine)
            return propertyName(entry.key) + " = " + inlineText(entry) + text.lineBreak();
        return entryLine(propertyName(entry.key), inlineText(entry), sibling);
    }

    void checkFree(NodeId id) const {
        if (node(id).isFixed)
            throw Failure{Tr::tr("a resource inside a resource can be added, renamed and removed only in Godot")};
    }

    void replace(NodeId id, const NewNode& value, Splices& out) const override {
        checkFree(id);
        out.push_back({node(id).start, node(id).end, inlineText(value)});
    }

    void rename(NodeId id, const QString& key, Splices& out) const override {
        checkFree(id);
        if (node(id).style == NodeStyle::Section)
            return renameSection(id, key, out);
        const bool isProperty = node(node(id).parent).style == NodeStyle::Section;
        out.push_back({node(id).entryStart, node(id).keyEnd, isProperty ? propertyName(key) : keyText(key, id)});
    }

    void changeChildren(NodeId parent, const ChildEdits& edits, Splices& out) const override {
        for (const NodeId id : edits.removed)
            checkFree(id);
        if (node(parent).style == NodeStyle::Section)
            return changeEntries(parent, edits, out);
        checkFree(parent);
        if (parent == NodeId::Root)
            return changeSections(edits, out);
        changeBracketed(parent, edits, out);
    }
};

class GodotReader {
public:
    GodotReader(GodotTree& tree, const StopToken& stop)
        : m_tree(tree), m_text(tree.text), m_reader(tree, BracketReader::Dialect::Godot, stop) {}

    void read() {
        const bool isResource = m_reader.skipSpace() && m_text.has(m_reader.position, u"[gd_resource");
        m_tree.kind = isResource ? Tree::Kind::OneRecord : Tree::Kind::Sections;
        m_tree.add(NodeId::None, {}, {.shape = NodeShape::Map});
        NodeId section = NodeId::None;
        while (m_reader.skipSpace()) {
            if (m_text.at(m_reader.position) == u'[') {
                section = readHeading();
                m_keys.clear();
                continue;
            }
            if (section == NodeId::None && isResource)
                m_reader.fail("[resource]");
            if (section == NodeId::None)
                section = m_tree.add(NodeId::Root, {}, sectionAt(m_reader.position, m_reader.position));
            readProperty(section);
        }
        if (isResource && m_tree.node(NodeId::Root).style != NodeStyle::Section)
            m_reader.fail("[resource]");
        hideResourcesWithoutNumbers();
    }

private:
    static TreeNode sectionAt(qsizetype bracket, qsizetype nameEnd) {
        return {.shape = NodeShape::Map,
                .style = NodeStyle::Section,
                .entryStart = static_cast<int>(bracket),
                .keyEnd = static_cast<int>(nameEnd),
                .start = static_cast<int>(std::min(bracket + 1, nameEnd)),
                .end = static_cast<int>(nameEnd)};
    }

    NodeId readHeading() {
        const qsizetype bracket = m_reader.position++;
        while (m_text.at(m_reader.position) != u']') {
            if (m_text.isLineEnd(m_reader.position))
                m_reader.fail("]");
            if (m_text.at(m_reader.position) == u'"' && m_tree.kind == Tree::Kind::OneRecord)
                m_reader.readString();
            else
                ++m_reader.position;
        }
        const QString heading = m_text.slice(bracket + 1, m_reader.position).toString();
        TreeNode section = sectionAt(bracket, m_reader.position++);
        if (m_tree.kind == Tree::Kind::Sections)
            return m_tree.add(NodeId::Root, heading, section);
        if (heading == u"resource") {
            section.first = m_tree.node(NodeId::Root).first;
            section.last = m_tree.node(NodeId::Root).last;
            m_tree.edit(NodeId::Root) = section;
            return NodeId::Root;
        }
        static const QRegularExpression inner(R"re(\Asub_resource .*\bid="?([^" ]+))re");
        const QRegularExpressionMatch match = inner.match(heading);
        if (!match.hasMatch())
            return NodeId::None;
        section.isFixed = true;
        if (m_resources == NodeId::None)
            m_resources = m_tree.add(NodeId::Root, "sub_resources", {.shape = NodeShape::Map, .isFixed = true});
        return m_tree.add(m_resources, match.captured(1), section);
    }

    void readProperty(NodeId section) {
        const qsizetype start = m_reader.position;
        const bool isQuoted = m_text.at(start) == u'"';
        QString key = isQuoted ? m_reader.readString() : QString();
        while (!isQuoted && m_text.at(m_reader.position) != u'=' && !m_text.at(m_reader.position).isSpace())
            key += m_text.at(m_reader.position++);
        const TreeNode entry{.entryStart = static_cast<int>(start), .keyEnd = static_cast<int>(m_reader.position)};
        m_reader.position = m_text.pastSpaces(m_reader.position);
        if (m_text.at(m_reader.position) != u'=' || key.isEmpty())
            m_reader.fail("=");
        m_reader.position = m_text.pastSpaces(m_reader.position + 1);
        if (m_text.isLineEnd(m_reader.position))
            m_reader.fail(Tr::tr("a value"));
        const NodeId id = m_reader.readValue(section, key, entry);
        const qsizetype rest = m_text.pastSpaces(m_reader.position);
        if (!m_text.isLineEnd(rest) && m_text.at(rest) != u';')
            m_reader.fail(Tr::tr("the end of the line"));
        m_tree.edit(section).end = m_tree.node(id).end;
        m_tree.edit(id).isHidden =
            m_tree.kind == Tree::Kind::OneRecord && (key == u"script" || key.startsWith(u"metadata/_"));
        // As in Godot, the last of a repeated key counts.
        if (const NodeId earlier = m_keys.value(key, NodeId::None); earlier != NodeId::None)
            m_tree.edit(earlier).isHidden = true;
        m_keys.insert(key, id);
    }

    /// Textures and the like are nothing to balance.
    void hideResourcesWithoutNumbers() {
        for (const NodeId resource : m_tree.children(m_resources)) {
            m_tree.edit(resource).isHidden = std::ranges::none_of(m_tree.children(resource), [this](NodeId id) {
                return m_tree.node(id).value.type == ValueType::Number;
            });
        }
        if (m_resources != NodeId::None)
            m_tree.edit(m_resources).isHidden = m_tree.children(m_resources).empty();
    }

    GodotTree& m_tree;
    const SourceText& m_text;
    BracketReader m_reader;
    NodeId m_resources = NodeId::None;
    QHash<QString, NodeId> m_keys;
};

std::unique_ptr<FileDocument> readGodot(const FileInput& input) {
    auto tree = std::make_unique<GodotTree>();
    tree->text = input.text;
    tree->options = input.options;
    GodotReader(*tree, input.stop).read();
    return tree;
}

/// An INI file of bare numbers would parse too, so it must show something that only Godot writes.
bool looksLikeGodot(const SourceText& text) {
    static const QRegularExpression own(
        R"(\A\s*\[gd_resource|^[\w/]+ ?= ?["\[{]|^[\w/]+ ?= ?[A-Z]\w+\(|^\[.*\]\r?\n\r?\n)",
        QRegularExpression::MultilineOption);
    try {
        return text.all().contains(own) && readGodot({.text = text}) != nullptr;
    } catch (const Failure&) {
        return false;
    }
}

} // namespace

Format godotFormat() {
    return {"godot", {"tres", "cfg"}, {}, looksLikeGodot, readGodot};
}

} // namespace steelyard

#include "model/base/cancel.h"
#include "model/base/tr.h"
#include "model/formats/yaml.h"

#include <QRegularExpression>
#include <QSet>

#include <yaml.h>

namespace steelyard {
namespace {

constexpr qsizetype maxYamlLength = 10'000'000;

/// What libyaml reports, with its places counted as a QString counts.
struct YamlEvent {
    yaml_event_type_t type = YAML_NO_EVENT;
    int start = 0;
    int end = 0;
    QString value;
    QString anchor;
    bool isFlow = false;
    bool isText = false; ///< By its tag.
    yaml_scalar_style_t style = YAML_PLAIN_SCALAR_STYLE;
};

class YamlEvents {
public:
    YamlEvents(const SourceText& text, const QString& source) : m_text(text), m_bytes(source.toUtf8()) {
        for (qsizetype i = 0; i < source.size(); ++i) {
            if (source[i].isHighSurrogate())
                m_wide.push_back(static_cast<std::size_t>(i) - m_wide.size());
        }
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_encoding(&m_parser, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const unsigned char*>(m_bytes.constData()),
                                     static_cast<std::size_t>(m_bytes.size()));
    }
    ~YamlEvents() { yaml_parser_delete(&m_parser); }
    YamlEvents(const YamlEvents&) = delete;
    YamlEvents& operator=(const YamlEvents&) = delete;

    YamlEvent next() {
        yaml_event_t raw;
        if (yaml_parser_parse(&m_parser, &raw) == 0) {
            const qsizetype position =
                m_parser.error == YAML_READER_ERROR
                    ? QString::fromUtf8(m_bytes.left(static_cast<qsizetype>(m_parser.problem_offset))).size()
                    : positionOf(m_parser.problem_mark);
            throw m_text.faultAt(position,
                                 Tr::tr("this is not valid YAML: %1").arg(QString::fromUtf8(m_parser.problem)));
        }
        YamlEvent event{raw.type, positionOf(raw.start_mark), positionOf(raw.end_mark)};
        if (raw.type == YAML_SCALAR_EVENT) {
            event.value = textOf(raw.data.scalar.value, static_cast<qsizetype>(raw.data.scalar.length));
            event.anchor = textOf(raw.data.scalar.anchor);
            event.isText = textOf(raw.data.scalar.tag).endsWith(u":str");
            event.style = raw.data.scalar.style;
        } else if (raw.type == YAML_ALIAS_EVENT) {
            event.value = textOf(raw.data.alias.anchor);
        } else if (raw.type == YAML_SEQUENCE_START_EVENT) {
            event.anchor = textOf(raw.data.sequence_start.anchor);
            event.isFlow = raw.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        } else if (raw.type == YAML_MAPPING_START_EVENT) {
            event.anchor = textOf(raw.data.mapping_start.anchor);
            event.isFlow = raw.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
        }
        yaml_event_delete(&raw);
        return event;
    }

private:
    static QString textOf(const yaml_char_t* bytes, qsizetype length = -1) {
        return QString::fromUtf8(reinterpret_cast<const char*>(bytes), length);
    }
    /// libyaml counts characters, of which some take two places in a QString.
    int positionOf(const yaml_mark_t& mark) const {
        return static_cast<int>(mark.index) +
               static_cast<int>(std::ranges::lower_bound(m_wide, mark.index) - m_wide.begin());
    }

    const SourceText& m_text;
    QByteArray m_bytes;
    std::vector<std::size_t> m_wide;
    yaml_parser_t m_parser{};
};

class YamlReader {
public:
    YamlReader(YamlTree& tree, const QString& source, StopToken stop)
        : m_tree(tree), m_text(tree.text), m_source(source), m_stop(std::move(stop)) {}

    void read() {
        const bool hasSeveral = countDocuments() > 1 || !m_tree.options.repeated.isEmpty();
        NodeId root = NodeId::None;
        if (hasSeveral) {
            root = m_tree.add(root, {}, {.shape = NodeShape::List, .style = NodeStyle::Group});
            m_tree.options.repeated = {"---"};
        }
        m_events.emplace(m_text, m_source);
        bool hasRoot = hasSeveral;
        for (YamlEvent event = m_events->next(); event.type != YAML_STREAM_END_EVENT; event = m_events->next()) {
            if (event.type != YAML_DOCUMENT_START_EVENT)
                continue;
            const YamlEvent first = m_events->next();
            m_cursor = event.end;
            if (isNothing(first))
                continue;
            readNode(first, root, {}, {.entryStart = event.start, .keyEnd = event.start}, 0);
            hasRoot = true;
        }
        const int end = static_cast<int>(m_text.size());
        if (!hasRoot)
            m_tree.add(NodeId::None, {}, {.value = {.type = ValueType::Null}, .start = end, .end = end});
    }

private:
    static bool isNothing(const YamlEvent& event) {
        return event.type == YAML_SCALAR_EVENT && event.start == event.end;
    }

    /// Those that hold something. Only a line that starts with dashes can begin a second one.
    int countDocuments() const {
        if (!m_source.contains(u"\n---") && !m_source.contains(u"\r---"))
            return 1;
        YamlEvents events(m_text, m_source);
        int count = 0;
        int depth = 0;
        for (YamlEvent event = events.next(); event.type != YAML_STREAM_END_EVENT && count < 2;) {
            const bool startsDocument = event.type == YAML_DOCUMENT_START_EVENT;
            event = events.next();
            count += int{startsDocument && !isNothing(event)};
            depth += int{event.type == YAML_SEQUENCE_START_EVENT || event.type == YAML_MAPPING_START_EVENT} -
                     int{event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT};
            m_tree.checkDepth(depth - 1, event.start);
        }
        return count;
    }

    ValueType typeOf(const QString& text) const {
        static const QRegularExpression number(
            R"(\A[-+]?(((0|[1-9][\d_]*)(\.\d*)?|\.\d+)([eE][-+]?\d+)?|0x[\da-fA-F_]+|0o[0-7]+)\z)");
        if (!text.isEmpty() && !text.front().isLetter() && number.match(text).hasMatch() && programNumber(text))
            return ValueType::Number;
        if (m_tree.dialect == YamlTree::Dialect::Unity || text.size() > 5)
            return ValueType::Text;
        static const QStringList yes{"true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON"};
        static const QStringList no{"false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF"};
        static const QStringList nothing{"", "~", "null", "Null", "NULL"};
        if (yes.contains(text) || no.contains(text))
            return yes.contains(text) ? ValueType::True : ValueType::False;
        return nothing.contains(text) ? ValueType::Null : ValueType::Text;
    }

    /// Past white space, comments, anchors and tags, and past `also`.
    int pastProperties(int position, int limit, QChar also = {}) const {
        while (position < limit) {
            const QChar c = m_source[position];
            if (c == u'#')
                position = static_cast<int>(m_text.lineEnd(position));
            else if (c.isSpace() || c == also)
                ++position;
            else if (c != u'&' && c != u'!')
                break;
            while ((c == u'&' || c == u'!') && position < limit && !m_source[position].isSpace())
                ++position;
        }
        return std::min(position, limit);
    }

    NodeId readNode(const YamlEvent& event, NodeId parent, const QString& key, TreeNode entry, int depth) {
        throwIfCancelled(m_stop);
        m_tree.checkDepth(depth, event.start);
        entry.start = pastProperties(event.start, event.end);
        entry.end = event.end;
        if (event.type == YAML_ALIAS_EVENT) {
            m_cursor = event.end;
            return copy(anchored(event), parent, key, entry, NodeStyle::Alias, depth);
        }
        if (event.type == YAML_SCALAR_EVENT)
            describeScalar(event, entry);
        else
            entry.shape = event.type == YAML_SEQUENCE_START_EVENT ? NodeShape::List : NodeShape::Map;
        if (event.isFlow) {
            entry.style = NodeStyle::Bracketed;
            entry.value = m_tree.store(entry.shape == NodeShape::List ? u"[" : u"{", ValueType::Untyped);
        }
        const NodeId id = m_tree.add(parent, key, entry);
        if (entry.shape == NodeShape::Plain)
            m_cursor = entry.end;
        else
            readEntries(id, event.isFlow, depth);
        if (!event.anchor.isEmpty())
            m_anchors.insert(event.anchor, id);
        return id;
    }

    void describeScalar(const YamlEvent& event, TreeNode& entry) const {
        const bool isPlain = event.style == YAML_PLAIN_SCALAR_STYLE;
        const bool isBlock = event.style == YAML_LITERAL_SCALAR_STYLE || event.style == YAML_FOLDED_SCALAR_STYLE;
        if (!isPlain)
            entry.style = isBlock ? NodeStyle::Literal : NodeStyle::Quoted;
        while (isBlock && entry.end > entry.start && m_source[entry.end - 1].isSpace())
            --entry.end;
        entry.value = m_tree.store(event.value, isPlain && !event.isText ? typeOf(event.value) : ValueType::Text);
    }

    NodeId anchored(const YamlEvent& alias) const {
        const NodeId source = m_anchors.value(alias.value, NodeId::None);
        if (source == NodeId::None)
            throw m_text.faultAt(alias.start, Tr::tr("there is no anchor \"%1\"").arg(alias.value));
        return source;
    }

    /// `place` says where the copy stands in the text.
    NodeId copy(NodeId source, NodeId parent, const QString& key, TreeNode place, NodeStyle style, int depth) {
        m_tree.checkDepth(depth, place.entryStart);
        place.shape = m_tree.node(source).shape;
        place.value = m_tree.node(source).value;
        place.style = style;
        const NodeId id = m_tree.add(parent, key, place);
        m_tree.noteCopy(source, id);
        for (const NodeId inner : m_tree.children(source))
            copy(inner, id, QString(m_tree.keyOf(inner)), place, NodeStyle::Inherited, depth + 1);
        return id;
    }

    void readEntries(NodeId parent, bool isFlow, int depth) {
        QSet<QString> keys;
        std::vector<std::pair<NodeId, TreeNode>> merged;
        int start = -1;
        YamlEvent event = m_events->next();
        for (; event.type != YAML_SEQUENCE_END_EVENT && event.type != YAML_MAPPING_END_EVENT;
             event = m_events->next()) {
            TreeNode entry{.entryStart = event.start, .keyEnd = event.end};
            if (m_tree.node(parent).shape == NodeShape::List) {
                entry.entryStart = entry.keyEnd = isFlow ? event.start : pastProperties(m_cursor, event.end, u':');
                m_cursor = entry.entryStart + 1;
                readNode(event, parent, {}, entry, depth + 1);
            } else if (event.value == u"<<" && event.style == YAML_PLAIN_SCALAR_STYLE) {
                readMerge(parent, entry, merged, depth);
            } else {
                const QString key = keyFrom(event, keys);
                m_cursor = event.end;
                readNode(m_events->next(), parent, key, entry, depth + 1);
            }
            start = start < 0 ? entry.entryStart : start;
        }
        m_cursor = isFlow ? event.end : m_cursor;
        m_tree.edit(parent).end = m_cursor;
        if (!isFlow)
            m_tree.edit(parent).start = start;
        for (const auto& [source, place] : merged) {
            m_tree.edit(source).isMerged = true;
            for (const NodeId inner : m_tree.children(source)) {
                if (const QString key = m_tree.keyOf(inner); !keys.contains(key))
                    copy(inner, parent, *keys.insert(key), place, NodeStyle::Inherited, depth + 1);
            }
        }
    }

    QString keyFrom(const YamlEvent& event, QSet<QString>& keys) const {
        const bool isAlias = event.type == YAML_ALIAS_EVENT && m_tree.node(anchored(event)).shape == NodeShape::Plain;
        if (event.type != YAML_SCALAR_EVENT && !isAlias)
            throw m_text.faultAt(event.start, Tr::tr("a key must be plain text"));
        const QString key = isAlias ? m_tree.textOf(m_tree.node(anchored(event)).value).toString() : event.value;
        if (keys.contains(key))
            throw m_text.faultAt(event.start, Tr::tr("the key \"%1\" appears twice").arg(key));
        return *keys.insert(key);
    }

    /// After `<<`: an alias or a list of them. The entry itself stays as a hidden child.
    void readMerge(NodeId parent, TreeNode entry, std::vector<std::pair<NodeId, TreeNode>>& merged, int depth) {
        std::vector<NodeId> sources;
        YamlEvent event = m_events->next();
        entry.isHidden = true;
        entry.start = event.start;
        m_cursor = entry.keyEnd;
        const bool isList = event.type == YAML_SEQUENCE_START_EVENT;
        const bool isFlow = event.isFlow;
        for (event = isList ? m_events->next() : event; event.type != YAML_SEQUENCE_END_EVENT;
             event = m_events->next()) {
            sources.push_back(event.type == YAML_ALIAS_EVENT ? anchored(event)
                                                             : readNode(event, parent, "<<", entry, depth + 1));
            m_cursor = std::max(m_cursor, event.end);
            if (!isList)
                break;
        }
        entry.end = m_cursor = isList && isFlow ? event.end : m_cursor;
        m_tree.add(parent, "<<", entry);
        entry.isHidden = false;
        for (const NodeId source : sources) {
            if (m_tree.node(source).shape == NodeShape::Map)
                merged.emplace_back(source, entry);
        }
    }

    YamlTree& m_tree;
    const SourceText& m_text;
    const QString& m_source;
    StopToken m_stop;
    std::optional<YamlEvents> m_events;
    QHash<QString, NodeId> m_anchors;
    int m_cursor = 0; ///< Past all that has been read.
};

} // namespace

void readYamlInto(YamlTree& tree, const QString& source, const StopToken& stop) {
    if (source.size() > maxYamlLength)
        throw Failure{Tr::tr("a YAML file may have up to %1 characters").arg(maxYamlLength)};
    YamlReader(tree, source, stop).read();
}

} // namespace steelyard

#include "model/export/text_template.h"

#include "model/base/tr.h"
#include "model/formats/source_text.h"
#include "model/project/value_text.h"

#include <QSet>

namespace steelyard {
namespace {

constexpr std::size_t maxSectionDepth = 6;
constexpr qsizetype maxFilledLength = 100'000'000;
constexpr std::size_t maxTemplateSteps = 20'000'000;

struct TemplatePiece {
    enum class Kind { Text, Value, Section, Inverted };

    Kind kind = Kind::Text;
    QString text; ///< Or the name.
    std::vector<TemplatePiece> inside;
};

Failure invalidTemplate(const QString& cause) {
    return Failure{Tr::tr("the template is not valid: %1").arg(cause)};
}

/// Mustache without partials and lambdas. Throws Failure.
class TemplateParser {
public:
    explicit TemplateParser(const QString& source) : m_source(source), m_lines({source}) {}

    std::vector<TemplatePiece> parse() {
        qsizetype copied = 0;
        for (qsizetype start = m_source.indexOf(m_opener); start >= 0; start = m_source.indexOf(m_opener, copied)) {
            const qsizetype inner = start + m_opener.size();
            const QChar sigil = m_lines.at(inner);
            const QString closer = sigil == u'{' ? u'}' + m_closer : m_closer;
            const qsizetype close = m_source.indexOf(closer, inner);
            if (close < 0)
                throw invalidTemplate(Tr::tr("%1 is missing").arg(closer));
            const qsizetype end = close + closer.size();
            // A tag that prints nothing takes its line with it, if it has one to itself.
            const bool standsAlone = QStringView(u"#^/!=").contains(sigil) && m_lines.startsLine(start) &&
                                     m_lines.isLineEnd(m_lines.pastSpaces(end));
            m_open.back().inside.push_back(
                {.text = m_lines.slice(copied, standsAlone ? m_lines.lineStart(start) : start).toString()});
            copied = standsAlone ? m_lines.nextLine(end) : end;
            const bool hasSigil = QStringView(u"#^/!=>&{").contains(sigil);
            addTag(hasSigil ? sigil : u'&', m_lines.slice(inner + int{hasSigil}, close).trimmed().toString());
        }
        if (m_open.size() > 1)
            throw invalidTemplate(Tr::tr("%1 is missing").arg("{{/" + m_open.back().text + "}}"));
        m_open.back().inside.push_back({.text = m_source.mid(copied)});
        return std::move(m_open.back().inside);
    }

private:
    void addTag(QChar sigil, const QString& name) {
        if (sigil == u'#' || sigil == u'^') {
            if (m_open.size() > maxSectionDepth)
                throw Failure{Tr::tr("the template nests more than %1 sections deep").arg(maxSectionDepth)};
            m_open.push_back({sigil == u'#' ? TemplatePiece::Kind::Section : TemplatePiece::Kind::Inverted, name});
        } else if (sigil == u'/') {
            if (m_open.size() == 1 || m_open.back().text != name)
                throw invalidTemplate(
                    Tr::tr("%1 is missing")
                        .arg(m_open.size() == 1 ? "{{#" + name + "}}" : "{{/" + m_open.back().text + "}}"));
            TemplatePiece section = std::move(m_open.back());
            m_open.pop_back();
            m_open.back().inside.push_back(std::move(section));
        } else if (sigil == u'=') {
            const QStringList marks = name.chopped(name.endsWith(u'=') ? 1 : 0).simplified().split(u' ');
            if (marks.size() != 2)
                throw invalidTemplate(Tr::tr("new delimiters are written as {{=<% %>=}}"));
            m_opener = marks.front();
            m_closer = marks.back();
        } else if (sigil == u'>') {
            throw invalidTemplate(Tr::tr("{{>%1}} includes another template, which is not supported").arg(name));
        } else if (sigil != u'!') {
            m_open.back().inside.push_back({TemplatePiece::Kind::Value, name});
        }
    }

    const QString& m_source;
    SourceText m_lines;
    QString m_opener = QStringLiteral("{{");
    QString m_closer = QStringLiteral("}}");
    std::vector<TemplatePiece> m_open{1};
};

/// Throws Failure.
class TemplateFiller {
public:
    TemplateFiller(const OutputBlock& block, bool hasDecimalComma) : m_hasDecimalComma(hasDecimalComma) {
        Data::List records;
        for (const OutputRecord& record : block.records) {
            const bool lacksId = record.values[u"id"].isEmpty() && !record.place.record.isEmpty();
            records.push_back(lacksId ? record.values.with("id", record.place.record.text()) : record.values);
            addNames(records.back());
        }
        for (const QString& key : block.keys + block.idleKeys + QStringList{"records", "id", "@first", "@last", "."})
            m_names.insert(key);
        m_scopes.push_back((records.size() == 1 ? records.front() : Data(Data::Map{})).with("records", records));
    }

    QString text;

    /// Also in the sections that no record enters.
    void checkNames(const std::vector<TemplatePiece>& pieces, bool isInsideValue) const {
        for (const TemplatePiece& piece : pieces) {
            // The keys inside a value are known only from the records that have it.
            const bool isKnown = m_names.contains(piece.text) || m_names.contains(piece.text.section(u'.', 0, 0));
            if (piece.kind != TemplatePiece::Kind::Text && !isKnown && !isInsideValue)
                throw unknownName(piece.text);
            checkNames(piece.inside, isInsideValue || (piece.text != u"records" && !m_filled.contains(piece.text)));
        }
    }

    void fill(const std::vector<TemplatePiece>& pieces) {
        for (const TemplatePiece& piece : pieces) {
            if (++m_steps > maxTemplateSteps || text.size() > maxFilledLength)
                throw Failure{Tr::tr("the template gives too much text")};
            if (piece.kind == TemplatePiece::Kind::Text)
                text += piece.text;
            else if (piece.kind == TemplatePiece::Kind::Value)
                print(piece.text);
            else
                fillSection(piece);
        }
    }

private:
    static Failure unknownName(const QString& name) {
        return Failure{Tr::tr("the template uses {{%1}}, which is not one of the keys here").arg(name)};
    }

    void addNames(const Data& value) {
        for (const Data& entry : value.list())
            addNames(entry);
        for (const auto& [key, entry] : value.map()) {
            m_names.insert(key);
            if (!entry.isEmpty() && (!entry.isList() || !entry.list().empty()))
                m_filled.insert(key);
            addNames(entry);
        }
    }

    static const Data* entryOf(const Data& map, const QString& key) {
        const auto found = std::ranges::find(map.map(), key, &Data::Map::value_type::first);
        return found == map.map().end() ? nullptr : &found->second;
    }

    /// A key may have dots of its own.
    std::optional<Data> lookUp(const QString& name) const {
        for (auto scope = m_scopes.rbegin(); scope != m_scopes.rend(); ++scope) {
            const Data* found = entryOf(*scope, name);
            const QStringList levels = found ? QStringList() : name.split(u'.');
            for (qsizetype i = 0; i < levels.size() && (i == 0 || found); ++i)
                found = entryOf(i == 0 ? *scope : *found, levels[i]);
            if (found)
                return *found;
        }
        return std::nullopt;
    }

    void print(const QString& name) {
        const std::optional<Data> value = lookUp(name);
        if (!value)
            throw unknownName(name);
        QString printed = valueText(withoutEmptyEntries(*value));
        text += value->isNumber() && m_hasDecimalComma ? printed.replace(u'.', u',') : printed;
    }

    void fillSection(const TemplatePiece& section) {
        const Data value = lookUp(section.text).value_or(Data());
        const bool isFalse =
            value.isEmpty() || (value.isBoolean() && !value.isTrue()) || (value.isList() && value.list().empty());
        if (section.kind == TemplatePiece::Kind::Inverted || isFalse)
            return section.kind == TemplatePiece::Kind::Inverted && isFalse ? fill(section.inside) : void();
        const Data::List entries = value.isList() ? value.list() : Data::List{value};
        for (const Data& entry : entries) {
            Data::Map scope = entry.map();
            if (!value.isBoolean())
                scope.emplace_back(".", entry);
            if (value.isList())
                scope.insert(scope.end(),
                             {{"@first", &entry == &entries.front()}, {"@last", &entry == &entries.back()}});
            m_scopes.emplace_back(std::move(scope));
            ++m_steps;
            fill(section.inside);
            m_scopes.pop_back();
        }
    }

    bool m_hasDecimalComma;
    QSet<QString> m_names;
    QSet<QString> m_filled;
    Data::List m_scopes;
    std::size_t m_steps = 0;
};

} // namespace

Result<QString> fillTemplates(const std::vector<OutputBlock>& blocks, bool hasDecimalComma) {
    QString text;
    try {
        for (const OutputBlock& block : blocks) {
            const std::vector<TemplatePiece> pieces = TemplateParser(block.templateText).parse();
            TemplateFiller filler(block, hasDecimalComma);
            filler.checkNames(pieces, false);
            filler.fill(pieces);
            text += filler.text;
        }
    } catch (const Failure& failure) {
        return failure;
    }
    return text;
}

} // namespace steelyard

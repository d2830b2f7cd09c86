#include "model/export/ini_writer.h"

#include "model/base/tr.h"
#include "model/export/value_writer.h"
#include "model/formats/format.h"
#include "model/formats/ini.h"
#include "model/formula/lexer.h"
#include "model/project/value_text.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

struct IniEntry {
    QString key;
    QString spelling; ///< Of the key.
    Data value;
    QString text;
};

struct IniSection {
    QString name;
    std::vector<IniEntry> entries;
    /// Folded, and each with all that lies inside it. What is not among the entries is removed.
    std::vector<QSet<QString>> ownedKeys;
    bool isObsolete = false;
    bool isWanted = true;
};

Failure cannotHoldName(const Path& place, const QString& name) {
    return Failure{place.text() + ": " + Tr::tr("INI cannot hold the name %1").arg(quotedText(name))};
}

/// Turns records into the sections and lines of one dialect.
class IniSpeller {
public:
    explicit IniSpeller(const IniStyle& style) : m_style(style) {}

    std::vector<IniSection> sections;

    QString folded(const QString& name) const { return isGodot() ? name : name.toCaseFolded(); }

    void addObsolete(const QStringList& place) {
        const bool isNew = !m_sectionsByName.contains(folded(place.front()));
        if (isNew) {
            m_sectionsByName.insert(folded(place.front()), sections.size());
            sections.push_back({.name = place.front(), .isWanted = false});
        }
        IniSection& section = sections[m_sectionsByName[folded(place.front())]];
        section.isObsolete = section.isObsolete || (place.size() == 1 && !section.isWanted);
        if (place.size() > 1)
            section.ownedKeys.push_back({folded(place.back())});
    }

    Result<void> add(const OutputRecord& record, Layout layout, const QSet<QString>& keys) {
        static const QRegularExpression refused(R"(^\s|\s\z|[\[\]\x00-\x1f]|^DEFAULT\z)");
        static const QRegularExpression refusedByGodot(R"(^\s|\s\z|[\[\]\x00-\x1f])");
        if ((isGodot() ? refusedByGodot : refused).match(record.section).hasMatch() ||
            (record.section.isEmpty() && !isGodot()))
            return cannotHoldName(record.place, record.section);
        const auto known = m_sectionsByName.constFind(folded(record.section));
        const bool isNew = known == m_sectionsByName.constEnd();
        if (!isNew && (layout != Layout::Alone || sections[*known].name != record.section))
            return clash(record.place, record.section);
        m_section = isNew ? sections.size() : *known;
        if (isNew) {
            m_sectionsByName.insert(folded(record.section), m_section);
            sections.push_back({record.section});
        }
        m_keys.clear();
        for (const IniEntry& entry : sections[m_section].entries)
            m_keys.insert(folded(entry.key));
        sections[m_section].ownedKeys.push_back(keys);
        for (const auto& [key, value] : record.values.map()) {
            if (Result<void> status = addEntry(record.place / key, key, value); !status)
                return status;
        }
        return {};
    }

private:
    bool isGodot() const { return m_style.dialect == IniDialect::Godot; }

    static Failure clash(const Path& place, const QString& name) {
        const QString cause = Tr::tr("INI ignores letter case, so it cannot tell %1 from an earlier name");
        return Failure{place.text() + ": " + cause.arg(quotedText(name))};
    }

    Result<void> addEntry(const Path& place, const QString& key, const Data& value) {
        if (value.isEmpty())
            return {};
        if (isGodot() || (!value.isList() && !value.isMap()))
            return addLine(place, key, value);
        Data::Map inner = value.map();
        for (const Data& element : value.list())
            inner.emplace_back(QString::number(inner.size() + 1), element);
        for (const auto& [name, element] : inner) {
            if (Result<void> status = addEntry(place / name, key + u'.' + name, element); !status)
                return status;
        }
        return {};
    }

    Result<void> addLine(const Path& place, const QString& key, const Data& value) {
        static const QRegularExpression refused(R"(^[\s;#\[]|\s\z|[=:\x00-\x1f]|\A\z)");
        static const QRegularExpression bare(R"(\A[A-Za-z0-9_./-]+\z)");
        if (!isGodot() && refused.match(key).hasMatch())
            return cannotHoldName(place, key);
        if (m_keys.contains(folded(key)))
            return clash(place, key);
        m_keys.insert(folded(key));
        const std::optional<QString> text = spell(value);
        if (!text) {
            return Failure{place.text() + ": " +
                           Tr::tr("this kind of INI cannot hold the line break or outer space in %1")
                               .arg(quotedText(value.text().left(60)))};
        }
        const QString spelling = isGodot() && !bare.match(key).hasMatch() ? godotLiteral(key) : key;
        sections[m_section].entries.push_back({key, spelling, value, *text});
        return {};
    }

    static QString godotLiteral(const Data& value) { return flatText(Data::List{value}).mid(1).chopped(1); }

    std::optional<QString> spell(const Data& value) const {
        if (isGodot())
            return godotLiteral(value);
        if (value.isBoolean())
            return value.isTrue() ? "1" : "0";
        if (value.isNumber())
            return valueText(value).replace(u'.', m_style.hasDecimalComma ? u',' : u'.');
        // Readers trim spaces and strip quotes, and a line break would end the value.
        static const QRegularExpression needsQuotes(R"(^[\s"']|\s\z|[\r\n])",
                                                    QRegularExpression::UseUnicodePropertiesOption);
        QString text = value.text();
        if (!needsQuotes.match(text).hasMatch())
            return text;
        if (m_style.dialect == IniDialect::Escaped)
            return quotedText(text).replace(u'\r', "\\r");
        if (text.contains(u'\n') || text.contains(u'\r'))
            return std::nullopt;
        if (m_style.dialect == IniDialect::Pascal)
            return u'"' + text + u'"';
        return text.trimmed() == text ? std::optional(text) : std::nullopt;
    }

    IniStyle m_style;
    QHash<QString, std::size_t> m_sectionsByName;
    std::size_t m_section = 0;
    QSet<QString> m_keys;
};

/// Copies an existing file line by line, with the sections' values in place of its own.
class IniUpdater {
public:
    IniUpdater(const QString& old, std::vector<IniSection> sections, const IniStyle& style)
        : m_old(old), m_sections(std::move(sections)), m_style(style), m_isMet(m_sections.size()) {
        for (std::size_t i = 0; i < m_sections.size(); ++i)
            m_byName.insert(folded(m_sections[i].name), i);
    }

    QString run(const std::vector<IniLine>& lines) {
        enter({});
        for (const IniLine& line : lines) {
            if (line.kind == IniLine::Kind::Section) {
                leave();
                const qsizetype heading = m_out.size();
                m_out += slice(line.start, line.end);
                enter(line.name);
                if (isObsolete())
                    m_out.truncate(heading);
            } else if (line.kind == IniLine::Kind::Entry && !isObsolete()) {
                copyEntry(line);
            } else if (!isObsolete() ||
                       (line.kind == IniLine::Kind::Other && !slice(line.start, line.end).trimmed().isEmpty())) {
                m_out += slice(line.start, line.end);
            }
        }
        leave();
        while (isObsolete() && m_out.endsWith(u"\n\n"))
            m_out.chop(1);
        for (std::size_t i = 0; i < m_sections.size(); ++i) {
            if (m_isMet[i] || !m_sections[i].isWanted)
                continue;
            if (!m_out.isEmpty())
                m_out += m_out.endsWith(u'\n') ? "\n" : "\n\n";
            m_out += u'[' + m_sections[i].name + "]\n";
            enter(m_sections[i].name);
            leave();
        }
        return m_out;
    }

private:
    QStringView slice(qsizetype from, qsizetype to) const { return QStringView(m_old).mid(from, to - from); }
    QString folded(const QString& name) const {
        return m_style.dialect == IniDialect::Godot ? name : name.toCaseFolded();
    }

    void enter(const QString& name) {
        const auto found = m_byName.constFind(folded(name));
        m_current = found == m_byName.constEnd() ? nullptr : &m_sections[*found];
        m_written.clear();
        m_entries.clear();
        for (std::size_t i = 0; m_current && i < m_current->entries.size(); ++i)
            m_entries.insert(folded(m_current->entries[i].key), &m_current->entries[i]);
        m_insertAt = m_out.size();
        if (m_current)
            m_isMet[*found] = true;
    }

    void leave() {
        QString added;
        for (const IniEntry& entry : m_current ? m_current->entries : std::vector<IniEntry>()) {
            if (!m_written.contains(entry.key))
                added += entry.spelling + u'=' + entry.text + u'\n';
        }
        if (!added.isEmpty())
            m_out.insert(m_insertAt, m_insertAt > 0 && m_out[m_insertAt - 1] != u'\n' ? u'\n' + added : added);
    }

    bool isObsolete() const { return m_current && m_current->isObsolete; }

    bool isOwned(const QString& key) const {
        for (QString outer = folded(key); !outer.isEmpty();
             outer = outer.left(std::max<qsizetype>(outer.lastIndexOf(u'.'), 0))) {
            if (std::ranges::any_of(m_current->ownedKeys,
                                    [&outer](const QSet<QString>& keys) { return keys.contains(outer); }))
                return true;
        }
        return false;
    }

    /// Godot tells 2.0 from 2, and Vector2(1, 2) from the same in quotes.
    static QString respeltForGodot(QStringView old, const IniEntry& entry) {
        const QString start = "value=";
        const Result<DocumentPtr> document = readDocument({}, (start + old.toString()).toUtf8(), {.format = "godot"});
        if (!document)
            return entry.text;
        static const Snapshot noProject;
        const Tree& tree = *(*document)->tree();
        const NodeId id = tree.node(tree.node(NodeId::Root).first).first;
        TreeEdits edits;
        ValueWriter(noProject).patch(tree, id, ValueWriter::anything(), tree.valueOf(id).typed, entry.value, {}, edits);
        const Result<QByteArray> patched = tree.edited(edits);
        return patched ? QString::fromUtf8(*patched).mid(start.size()) : entry.text;
    }

    /// A value that has not changed keeps its spelling, and a yes or no keeps the file's own words.
    QString respelt(QStringView old, const IniEntry& entry) const {
        if (old == entry.text)
            return entry.text;
        if (m_style.dialect == IniDialect::Godot)
            return respeltForGodot(old, entry);
        const std::optional<Data> number = numberWith(old, m_style.hasDecimalComma ? u',' : u'.');
        if (entry.value.isNumber() && number && valueText(*number) == valueText(entry.value))
            return old.toString();
        if (entry.value.isBoolean() && booleanOf(old) == entry.value.isTrue())
            return old.toString();
        if (const QString word =
                entry.value.isBoolean() ? booleanLike(entry.value.isTrue(), old.toString()) : QString();
            !word.isEmpty())
            return word;
        const bool wasQuoted = old.size() > 1 && old.startsWith(u'"') && old.endsWith(u'"');
        return wasQuoted && !entry.text.contains(u'"') ? u'"' + entry.text + u'"' : entry.text;
    }

    void copyEntry(const IniLine& line) {
        if (const IniEntry* entry = m_entries.value(folded(line.name))) {
            const QStringView whole = slice(line.valueStart, line.valueEnd);
            const QStringView old = whole == entry->text ? whole : withoutIniComment(whole);
            m_out += slice(line.start, line.valueStart);
            m_out += respelt(old, *entry);
            m_out += slice(line.valueStart + old.size(), line.end);
            m_written.insert(entry->key);
        } else if (!m_current || !isOwned(line.name)) {
            m_out += slice(line.start, line.end);
        }
        m_insertAt = m_out.size();
    }

    const QString& m_old;
    std::vector<IniSection> m_sections;
    IniStyle m_style;
    std::vector<bool> m_isMet;
    QHash<QString, std::size_t> m_byName;
    const IniSection* m_current = nullptr;
    QHash<QString, const IniEntry*> m_entries;
    QSet<QString> m_written;
    qsizetype m_insertAt = 0;
    QString m_out;
};

} // namespace

Result<QString> toIni(const std::vector<OutputBlock>& blocks, const IniStyle& style, const QString& existing,
                      const ObsoletePlaces& obsolete) {
    IniSpeller speller(style);
    for (const OutputBlock& block : blocks) {
        QSet<QString> keys;
        for (const QString& key : block.keys)
            keys.insert(speller.folded(key));
        for (const OutputRecord& record : block.records) {
            if (const Result<void> status = speller.add(record, block.layout, keys); !status)
                return status.error();
        }
    }
    for (const QStringList& place : obsolete) {
        if (!place.isEmpty())
            speller.addObsolete(place);
    }
    const Result<std::vector<IniLine>> lines = scanIni(SourceText({existing}), style.dialect == IniDialect::Godot);
    if (!lines)
        return lines.error();
    return IniUpdater(existing, std::move(speller.sections), style).run(*lines);
}

} // namespace steelyard

#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/exchange/cell_reading.h"
#include "model/exchange/ini.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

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
        else if (!isQuoted)
            depth += int{c == u'[' || c == u'{'} - int{c == u']' || c == u'}'};
        if (!isQuoted && depth == 0)
            return i + 1;
    }
    return -1;
}

qsizetype lineEnd(QStringView text, qsizetype from) {
    const qsizetype end = text.indexOf(u'\n', from);
    return end < 0 ? text.size() : end;
}

/// Godot writes line breaks inside quotes as they are.
std::optional<Data> literalOf(QStringView value) {
    QString escaped;
    bool isQuoted = false;
    for (qsizetype i = 0; i < value.size(); ++i) {
        const QChar c = value[i];
        isQuoted = isQuoted != (c == u'"');
        if (isQuoted && c.unicode() < 0x20)
            escaped += c == u'\r' && value.mid(i + 1).startsWith(u'\n') ? QString()
                                                                        : QString::asprintf("\\u%04x", c.unicode());
        else
            escaped += c;
        if (c == u'\\' && i + 1 < value.size())
            escaped += value[++i];
    }
    const Result<Data> parsed = parseJson(escaped.toUtf8());
    return parsed ? std::optional(*parsed) : std::nullopt;
}

/// A value goes on over lines only where it is one whole literal, or where the next lines are indented text.
qsizetype endOfValue(QStringView text, qsizetype start, qsizetype indent, bool literalsSpanLines) {
    constexpr qsizetype longestLiteral = 200'000;
    qsizetype end = lineEnd(text, start);
    if (literalsSpanLines && start < end && QStringView(u"\"[{").contains(text[start]) &&
        pastClosing(text.left(end), start) < 0) {
        const qsizetype close = pastClosing(text.left(start + longestLiteral), start);
        const bool swallowsEntry = close > 0 && text[start] == u'"' && text.left(close - 1).trimmed().endsWith(u'=');
        if (close > 0 && !swallowsEntry && text.mid(close, lineEnd(text, close) - close).trimmed().isEmpty() &&
            literalOf(text.mid(start, close - start)))
            return close;
    }
    while (end < text.size()) {
        const QStringView next = text.mid(end + 1, lineEnd(text, end + 1) - end - 1);
        const QStringView content = next.trimmed();
        if (content.isEmpty() || content.begin() - next.begin() <= indent || content.contains(u'=') ||
            content.contains(u':') || QStringView(u";#[").contains(content.front()))
            break;
        end += next.size() + 1;
    }
    while (end > start && text[end - 1].isSpace())
        --end;
    return end;
}

SourceTree iniValueOf(QStringView raw) {
    const QStringView value = withoutIniComment(raw);
    const bool isQuoted =
        value.size() > 1 && value.front() == value.back() && QStringView(u"\"'").contains(value.front());
    if (isQuoted || value.startsWith(u'[') || value.startsWith(u'{')) {
        if (const std::optional<Data> literal = literalOf(value))
            return {*literal, literal->isText() ? *literal : Data(value.toString())};
    }
    if (isQuoted)
        return {value.sliced(1).chopped(1).toString(), value.sliced(1).chopped(1).toString()};
    static const QRegularExpression continuation(R"(\s*\n\s*)");
    return {{}, value.toString().replace(continuation, "\n")};
}

/// `stats.health=5` and `tags.1=a` as the map and the list that they stand for.
SourceTree nested(const std::vector<std::pair<QString, SourceTree>>& entries, int depth) {
    QStringList heads;
    QHash<QString, std::vector<std::pair<QString, SourceTree>>> groups;
    QSet<QString> whole;
    for (const auto& entry : entries)
        whole.insert(entry.first);
    for (const auto& [key, value] : entries) {
        const qsizetype dot = key.indexOf(u'.');
        const bool splits = dot > 0 && dot + 1 < key.size() && depth < maxKeyDepth && !whole.contains(key.left(dot));
        const QString head = splits ? key.left(dot) : key;
        if (!groups.contains(head))
            heads << head;
        groups[head].emplace_back(splits ? key.mid(dot + 1) : QString(), value);
    }
    Data::Map typed;
    Data::Map written;
    bool isList = depth > 0;
    for (const QString& head : heads) {
        const auto& group = groups[head];
        SourceTree value = whole.contains(head) ? group.front().second : nested(group, depth + 1);
        if (depth > 0 && value.typed.isEmpty())
            value.typed = guessedValue(value.written.text());
        isList = isList && head == QString::number(typed.size() + 1);
        typed.emplace_back(head, value.typed);
        written.emplace_back(head, value.written);
    }
    const auto shaped = [isList](const Data::Map& map) {
        Data::List list;
        for (const auto& entry : map)
            list.push_back(entry.second);
        return isList ? Data(list) : Data(map);
    };
    return {shaped(typed), shaped(written)};
}

} // namespace

QStringView withoutIniComment(QStringView value) {
    static const QRegularExpression commented(
        R"(\A("(?:[^"\\]|\\.)*"|[-+]?[\d.,]+(?:e[-+]?\d+)?%?|\d*d\d+(?:[-+]\d+)?|true|false|yes|no|on|off)\s+[;#])",
        QRegularExpression::CaseInsensitiveOption);
    if (!value.contains(u';') && !value.contains(u'#'))
        return value;
    const QRegularExpressionMatch match = commented.match(value.toString());
    return match.hasMatch() ? value.left(match.capturedLength(1)) : value;
}

Result<std::vector<IniLine>> scanIni(const QString& text, bool literalsSpanLines) {
    std::vector<IniLine> lines;
    int number = 1;
    for (qsizetype start = 0; start < text.size(); start = lines.back().end) {
        if (const Status size = checkTableSize(0, lines.size()); !size)
            return size.error();
        qsizetype end = lineEnd(text, start);
        const QStringView content = QStringView(text).mid(start, end - start).trimmed();
        IniLine& line = lines.emplace_back(IniLine{.number = number, .start = start});
        const bool isComment = content.isEmpty() || QStringView(u";#").contains(content.front()) ||
                               content.startsWith(u"//") || content.startsWith(u"```");
        if (content.startsWith(u'[') && content.contains(u']')) {
            line.kind = IniLine::Kind::Section;
            line.name = content.mid(1, content.indexOf(u']') - 1).trimmed().toString();
        } else if (!isComment) {
            const qsizetype keyEnd = content.startsWith(u'"') ? std::max<qsizetype>(pastClosing(content, 0), 0) : 0;
            const qsizetype sign = content.indexOf(content.mid(keyEnd).contains(u'=') ? u'=' : u':', keyEnd);
            if (sign <= 0)
                return Failure{Tr::tr("line %1 is not a [section], a key=value or a comment").arg(number)};
            const QStringView key = content.left(sign).trimmed();
            const qsizetype indent = content.begin() - (text.constData() + start);
            line.kind = IniLine::Kind::Entry;
            line.name = (keyEnd > 0 ? literalOf(key).value_or(Data(key.toString())).text() : key.toString());
            line.valueStart = start + indent + sign + 1;
            while (line.valueStart < end && (text[line.valueStart] == u' ' || text[line.valueStart] == u'\t'))
                ++line.valueStart;
            line.valueEnd = endOfValue(text, line.valueStart, indent, literalsSpanLines);
            end = lineEnd(text, line.valueEnd);
        }
        line.end = std::min(end + 1, text.size());
        number += static_cast<int>(QStringView(text).mid(start, line.end - start).count(u'\n'));
    }
    return lines;
}

Result<SourceTree> parseIni(const QString& text, bool literalsSpanLines) {
    const Result<std::vector<IniLine>> lines = scanIni(text, literalsSpanLines);
    if (!lines)
        return lines.error();
    Data::Map typed;
    Data::Map written;
    QSet<QString> sectionsSeen;
    for (auto line = lines->begin(); line != lines->end();) {
        const bool isNamed = line->kind == IniLine::Kind::Section;
        const QString section = isNamed ? line->name : QString();
        if (sectionsSeen.contains(section))
            return Failure{
                Tr::tr("line %1: the section [%2] appears twice").arg(QString::number(line->number), section)};
        sectionsSeen.insert(section);
        Data::Map typedEntries;
        Data::Map writtenEntries;
        QSet<QString> keysSeen;
        for (line += isNamed ? 1 : 0; line != lines->end() && line->kind != IniLine::Kind::Section; ++line) {
            if (line->kind != IniLine::Kind::Entry)
                continue;
            if (keysSeen.contains(line->name))
                return Failure{
                    Tr::tr("line %1: the key \"%2\" appears twice").arg(QString::number(line->number), line->name)};
            keysSeen.insert(line->name);
            const SourceTree value =
                iniValueOf(QStringView(text).mid(line->valueStart, line->valueEnd - line->valueStart));
            typedEntries.emplace_back(line->name, value.typed);
            writtenEntries.emplace_back(line->name, value.written);
        }
        if (isNamed || !typedEntries.empty()) {
            typed.emplace_back(section, std::move(typedEntries));
            written.emplace_back(section, std::move(writtenEntries));
        }
    }
    return SourceTree{std::move(typed), std::move(written)};
}

SourceTree nestedIniKeys(const SourceTree& section) {
    return nested(section.entries(), 0);
}

Result<std::vector<SourceTable>> tablesFromIni(const SourceTree& sections, const QString& ownName) {
    static const QRegularExpression qualified(R"(\A[\p{L}_][\p{L}\d_]*\..)");
    const auto entries = sections.entries();
    const bool namesTables =
        std::ranges::all_of(entries, [](const auto& it) { return qualified.match(it.first).hasMatch(); });
    QStringList names;
    QHash<QString, std::pair<Data::Map, Data::Map>> records;
    QHash<QString, QString> spellings;
    for (const auto& [section, content] : entries) {
        const QString table = namesTables ? section.section(u'.', 0, 0) : QString();
        const QString id = namesTables ? section.section(u'.', 1) : section.isEmpty() ? ownName : section;
        auto keys = content.entries();
        // Keys ignore letter case, so each is spelt as where it first stands, unless its section has both spellings.
        for (auto& entry : keys) {
            QString& first = spellings[table + u'\n' + entry.first.toCaseFolded()];
            first = first.isEmpty() ? entry.first : first;
            if (first != entry.first && content.written[first].isEmpty())
                entry.first = first;
        }
        if (!records.contains(table))
            names << table;
        const SourceTree record = nested(keys, 0);
        records[table].first.emplace_back(id, record.typed);
        records[table].second.emplace_back(id, record.written);
    }
    std::vector<SourceTable> tables;
    for (const QString& name : names) {
        Result<SourceTable> table = tableFromRecords({records[name].first, records[name].second});
        if (!table)
            return table.error();
        table->name = name;
        table->ignoresKeyCase = true;
        static const QRegularExpression comment(R"(\s[;#])");
        for (const SourceRow& row : table->rows) {
            for (qsizetype column = 1; column < row.cells.size() && table->notes.isEmpty(); ++column) {
                if (row.typedAt(column).isEmpty() && withoutIniComment(row.cells[column]).toString().contains(comment))
                    table->notes
                        << Tr::tr("What follows ; or # in a text stays part of it, as Pascal and Python read it: %1")
                               .arg(row.cells[column]);
            }
        }
        tables.push_back(std::move(*table));
    }
    return tables;
}

} // namespace steelyard

#include "model/project/path.h"

#include "model/base/tr.h"
#include "model/formula/lexer.h"

namespace steelyard {
namespace {

struct PathPrefix {
    Path path;
    Token next; ///< The first token that is no part of the path.
};

PathPrefix readPathPrefix(const QString& text) {
    const std::vector<Token> tokens = tokenize(text);
    const auto at = [&](std::size_t i) -> const Token& { return tokens[std::min(i, tokens.size() - 1)]; };
    const auto isSymbol = [&](std::size_t i, QStringView symbol) {
        return at(i).kind == TokenKind::Symbol && at(i).text == symbol;
    };
    const auto isWord = [&](std::size_t i) {
        return at(i).kind == TokenKind::Name || at(i).kind == TokenKind::Keyword;
    };
    if (!isWord(0))
        return {{}, at(0)};
    Path path{TableId(at(0).text)};
    for (std::size_t i = 1;;) {
        const Token& key = at(i + 1);
        const bool isKey = key.kind == TokenKind::Number || (key.kind == TokenKind::Text && !key.text.isEmpty());
        if (isSymbol(i, u".") && isWord(i + 1)) {
            path = path / key.text;
            i += 2;
        } else if (isSymbol(i, u"[") && isKey && isSymbol(i + 2, u"]")) {
            path = path / (key.kind == TokenKind::Text ? key.text : text.mid(key.span.start, key.span.length));
            i += 3;
        } else {
            return {path, at(i)};
        }
    }
}

} // namespace

Path Path::operator/(const QString& key) const {
    Path deeper = *this;
    if (record.isEmpty() && field.isEmpty())
        deeper.record = RecordId(key);
    else if (field.isEmpty())
        deeper.field = FieldId(key);
    else
        deeper.keys << key;
    return deeper;
}

Path Path::parent() const {
    if (!keys.isEmpty())
        return {table, record, field, keys.first(keys.size() - 1)};
    return field.isEmpty() ? Path{table} : recordPath();
}

bool Path::contains(const Path& other) const {
    return table == other.table && (record.isEmpty() || record == other.record) &&
           (field.isEmpty() || field == other.field) && other.keys.mid(0, keys.size()) == keys;
}

QString Path::text() const {
    QString result = table.text();
    if (!record.isEmpty())
        result += memberText(record.text());
    if (!field.isEmpty())
        result += memberText(field.text());
    for (const QString& key : keys)
        result += key == QString::number(key.toUInt()) ? u'[' + key + u']' : memberText(key);
    return result;
}

Result<Path> parsePath(const QString& text) {
    const PathPrefix prefix = readPathPrefix(text);
    if (prefix.path.table.isEmpty() || prefix.next.kind != TokenKind::End) {
        return Failure{Tr::tr("%1 is not a path (column %2); write table.id.field, or table[\"any id\"].field")
                           .arg(quotedText(text), QString::number(prefix.next.span.start + 1))};
    }
    return prefix.path;
}

Result<std::pair<Path, QString>> parseAssignment(const QString& text) {
    const PathPrefix prefix = readPathPrefix(text);
    const int sign = prefix.next.span.start;
    if (prefix.path.table.isEmpty() || !QStringView(text).mid(sign).startsWith(u'=')) {
        return Failure{Tr::tr("%1 is not PATH=VALUE (column %2); write table.id.field=5, or table[\"any id\"].field=5")
                           .arg(quotedText(text), QString::number(sign + 1))};
    }
    return std::pair(prefix.path, text.mid(sign + 1));
}

} // namespace steelyard

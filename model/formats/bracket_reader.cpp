#include "model/base/cancel.h"
#include "model/base/tr.h"
#include "model/formats/bracketed_tree.h"

#include <QRegularExpression>
#include <QSet>

namespace steelyard {

void BracketReader::fail(const QString& expected) const {
    const QString found = m_text.slice(position, std::min(m_text.lineEnd(position), position + 20)).toString();
    throw m_text.faultAt(position, found.isEmpty() ? Tr::tr("expected %1").arg(expected)
                                                   : Tr::tr("expected %1 before: %2").arg(expected, found));
}

bool BracketReader::skipSpace() {
    while (position < m_text.size()) {
        const QChar c = m_text.at(position);
        const bool isJson = m_dialect == Dialect::Json;
        if (c.isSpace() || c == QChar::ByteOrderMark) {
            ++position;
        } else if (isJson ? c == u'#' || (c == u'/' && m_text.at(position + 1) == u'/') || c == u'`' : c == u';') {
            position = m_text.lineEnd(position);
        } else if (isJson && c == u'/' && m_text.at(position + 1) == u'*') {
            const qsizetype close = m_text.all().indexOf(u"*/", position + 2);
            position = close < 0 ? m_text.size() : close + 2;
        } else {
            return true;
        }
    }
    return false;
}

QString BracketReader::readEscape() {
    const QChar letter = m_text.at(position++);
    if (letter == u'u' || (letter == u'U' && m_dialect == Dialect::Godot)) {
        const qsizetype digits = letter == u'u' ? 4 : 6;
        bool isNumber = false;
        const char32_t code = m_text.slice(position, position + digits).toUInt(&isNumber, 16);
        if (!isNumber || code > QChar::LastValidCodePoint)
            fail(Tr::tr("a hexadecimal code"));
        position += digits;
        return QStringView(QChar::fromUcs4(code)).toString();
    }
    const qsizetype known = QStringView(u"ntrbf").indexOf(letter);
    if (known >= 0)
        return QStringView(u"\n\t\r\b\f")[known];
    // An escape that means nothing, as in a Windows path, stays as it is written.
    return QStringView(u"\"'\\/").contains(letter) ? QString(letter) : u'\\' + QString(letter);
}

QString BracketReader::readString() {
    const qsizetype opening = position;
    const QChar quote = m_text.at(position++);
    QString value;
    for (qsizetype copied = position;;) {
        if (position >= m_text.size() || (m_dialect == Dialect::Json && m_text.isLineEnd(position)))
            throw m_text.faultAt(opening, Tr::tr("the closing quote is missing"));
        const QChar c = m_text.at(position++);
        if (c != quote && c != u'\\')
            continue;
        value += withPlainLineBreaks(m_text.slice(copied, position - 1).toString());
        if (c == quote)
            break;
        value += readEscape();
        copied = position;
    }
    if (!QStringView(value).isValidUtf16())
        throw m_text.faultAt(opening, Tr::tr("a Unicode escape lacks its second half"));
    return value;
}

QStringView BracketReader::readWord() {
    const qsizetype start = position;
    while (m_text.at(position).isLetterOrNumber() || QStringView(u"+-._$").contains(m_text.at(position)))
        ++position;
    return m_text.slice(start, position);
}

void BracketReader::skipBrackets() {
    int depth = 0;
    do {
        if (!skipSpace())
            fail(")");
        const QChar c = m_text.at(position);
        depth += int{QStringView(u"([{").contains(c)} - int{QStringView(u")]}").contains(c)};
        if (c == u'"')
            readString();
        else
            ++position;
    } while (depth > 0);
}

/// Of `[`, or in Godot also of `Array[int]([` or `PackedInt32Array(`. 0 for a plain value.
qsizetype BracketReader::openerLength() {
    if (m_text.at(position) == u'[' || m_text.at(position) == u'{')
        return 1;
    if (m_dialect != Dialect::Godot || !m_text.at(position).isUpper())
        return 0;
    static const QRegularExpression opener(
        R"(\A(?:Array\[.*?\]\(\[|Dictionary\[.*?\]\(\{|(?:Packed|Pool)(?:Int|Float|Real|String)\d*Array\())");
    return opener.match(m_text.slice(position, position + 300).toString()).capturedLength();
}

StoredValue BracketReader::readBare() {
    const qsizetype start = position;
    const QStringView word = readWord();
    if (word.isEmpty())
        fail(Tr::tr("a value"));
    if (word == u"true" || word == u"false")
        return m_tree.store(word, word == u"true" ? ValueType::True : ValueType::False);
    if (word == u"null")
        return m_tree.store({}, ValueType::Null);
    if (programNumber(word))
        return m_tree.store(word, ValueType::Number);
    if (m_dialect == Dialect::Godot && m_text.at(position) == u'(') {
        skipBrackets();
        return m_tree.store(withPlainLineBreaks(m_text.slice(start, position).toString()), ValueType::Text);
    }
    static const QRegularExpression unheld(R"(\A[-+]?(\d[\d.]*(e[-+]?\d+)?|NaN|Infinity|nan|inf|inf_neg)\z)");
    if (!unheld.match(word.toString()).hasMatch()) {
        position = start;
        fail(Tr::tr("a value"));
    }
    // A number that a project cannot hold keeps its digits as text.
    return m_tree.store(word, ValueType::Text);
}

QString BracketReader::readKey() {
    const bool isGodot = m_dialect == Dialect::Godot;
    position += isGodot && m_text.has(position, u"&\"") ? 1 : 0;
    if (m_text.at(position) == u'"' || m_text.at(position) == u'\'')
        return readString();
    const qsizetype start = position;
    if (readWord().isEmpty())
        fail(Tr::tr("a key"));
    if (isGodot && m_text.at(position) == u'(')
        skipBrackets();
    return m_text.slice(start, position).toString();
}

void BracketReader::readEntries(NodeId parent, QChar closer, int depth) {
    QSet<int> keys;
    while (skipSpace() && m_text.at(position) != closer) {
        TreeNode entry{.entryStart = static_cast<int>(position), .keyEnd = static_cast<int>(position)};
        const QString key = closer == u'}' ? readKey() : QString();
        if (closer == u'}') {
            entry.keyEnd = static_cast<int>(position);
            if (!skipSpace() || m_text.at(position) != u':')
                fail(":");
            ++position;
        }
        const NodeId id = readValue(parent, key, entry, depth + 1);
        if (const int number = m_tree.node(id).key; closer == u'}' && keys.contains(number)) {
            if (!isCommentKey(key))
                throw m_text.faultAt(entry.entryStart, Tr::tr("the key \"%1\" appears twice").arg(key));
            m_tree.edit(id).isHidden = true;
        } else if (closer == u'}') {
            keys.insert(number);
        }
        if (skipSpace() && m_text.at(position) == u',')
            ++position;
        else if (m_text.at(position) != closer)
            fail(Tr::tr("a comma or %1").arg(closer));
    }
    if (m_text.at(position) != closer)
        fail(closer);
    ++position;
}

NodeId BracketReader::readValue(NodeId parent, const QString& key, TreeNode entry, int depth) {
    throwIfCancelled(m_stop);
    m_tree.checkDepth(depth, position);
    if (!skipSpace())
        fail(Tr::tr("a value"));
    entry.start = static_cast<int>(position);
    const QStringView opener = m_text.slice(position, position + openerLength());
    const bool hasSigil = m_dialect == Dialect::Godot && (m_text.has(position, u"&\"") || m_text.has(position, u"^\""));
    position += hasSigil ? 1 : opener.size();
    if (!opener.isEmpty()) {
        entry.shape = opener.endsWith(u'{') ? NodeShape::Map : NodeShape::List;
        entry.style = NodeStyle::Bracketed;
        entry.value = m_tree.store(opener, ValueType::Untyped);
    } else if (m_text.at(position) == u'"' || m_text.at(position) == u'\'') {
        entry.style = NodeStyle::Quoted;
        entry.value = m_tree.store(readString(), ValueType::Text);
    } else {
        entry.value = readBare();
    }
    const NodeId id = m_tree.add(parent, key, entry);
    if (!opener.isEmpty()) {
        readEntries(id, QStringView(u"]})")[QStringView(u"[{(").indexOf(opener.back())], depth);
        if (opener.size() > 1 && !opener.endsWith(u'(') && m_text.at(position++) != u')')
            fail(")");
    }
    m_tree.edit(id).end = static_cast<int>(position);
    return id;
}

} // namespace steelyard

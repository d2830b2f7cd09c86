// The designer's words as a language's names, texts and comments. None of them can break out of its place.
#pragma once

#include <QSet>
#include <QStringList>

namespace steelyard::code {

/// Letters of any alphabet, digits and `_`, not starting with a digit.
QString wordOf(const QString& wanted);
/// The same in ASCII: without accents, with Cyrillic in Latin letters, and with other letters by their codes.
QString asciiWordOf(const QString& wanted);
/// `damage_types` as `DamageTypes`.
QString capitalised(const QString& word);
/// For the class of one record: `abilities` as `ability`.
QString singular(const QString& word);

/// Its lines, with nothing in them that a compiler or an editor could take for the end of a line.
QStringList commentLines(const QString& text);
/// In double quotes. `escape` spells a character that must not stand as it is.
QString quoted(const QString& text, QString (*escape)(QChar));
/// `\u2028`
QString unicodeEscape(QChar character);

/// Hands out each name once.
class NamePool {
public:
    explicit NamePool(QSet<QString> reserved = {}) : m_reserved(std::move(reserved)) {}

    /// A reserved word gets an underscore, and a repeat a number.
    QString take(const QString& word);
    void reserve(const QString& word) { m_reserved.insert(word); }

private:
    QSet<QString> m_reserved;
    QSet<QString> m_taken;
};

/// The words of a text, as a set.
QSet<QString> wordSet(const char* words);

} // namespace steelyard::code

#include "model/code/languages/names.h"

#include <QRegularExpression>

namespace steelyard::code {
namespace {

bool isUnprintable(QChar c) {
    const QChar::Category category = c.category();
    return category == QChar::Other_Control || category == QChar::Other_Format || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph || c.isNonCharacter();
}

QString inLatinLetters(QChar letter) {
    static const QString cyrillic = QStringLiteral("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґßøæłđ");
    static const QStringList latin =
        QStringLiteral("a,b,v,g,d,e,yo,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya,"
                       "i,yi,ye,g,ss,o,ae,l,d")
            .split(u',');
    if (const qsizetype known = cyrillic.indexOf(letter.toLower()); known >= 0)
        return letter.isUpper() ? latin[known].left(1).toUpper() + latin[known].mid(1) : latin[known];
    const QChar base = QString(letter).normalized(QString::NormalizationForm_D).front();
    return base.unicode() < 128 ? QString(base) : u'u' + QString::number(letter.unicode(), 16);
}

} // namespace

QString wordOf(const QString& wanted) {
    constexpr qsizetype longest = 120;
    QString word;
    bool hasGap = false;
    for (const QChar c : wanted.normalized(QString::NormalizationForm_C).left(longest)) {
        if (!c.isLetter() && !c.isDigit() && c != u'_') {
            hasGap = !word.isEmpty();
            continue;
        }
        word += std::exchange(hasGap, false) ? u'_' + c : QString(c);
    }
    return word.isEmpty() || !word.front().isLetter() ? u'n' + word : word;
}

QString asciiWordOf(const QString& wanted) {
    QString word;
    for (const QChar c : wordOf(wanted))
        word += inLatinLetters(c);
    return wordOf(word);
}

QString capitalised(const QString& word) {
    QString joined;
    for (const QString& part : wordOf(word).split(u'_', Qt::SkipEmptyParts))
        joined += part.front().toUpper() + part.mid(1);
    return joined;
}

QString singular(const QString& word) {
    if (word.endsWith(u"ies"))
        return word.chopped(3) + u'y';
    if (word.endsWith(u"sses") || word.endsWith(u"uses") || word.endsWith(u"xes") || word.endsWith(u"ches"))
        return word.chopped(2);
    return word.size() > 2 && word.endsWith(u's') && !word.endsWith(u"ss") ? word.chopped(1) : word;
}

QStringList commentLines(const QString& text) {
    static const QRegularExpression lineEnd(R"(\R)");
    constexpr qsizetype width = 110;
    QStringList lines;
    for (QString line : text.isEmpty() ? QStringList() : text.split(lineEnd)) {
        std::ranges::replace_if(line, isUnprintable, u' ');
        for (qsizetype cut = 0; line.size() > width && (cut = line.lastIndexOf(u' ', width)) > 0;
             line.remove(0, cut + 1))
            lines << line.left(cut).trimmed();
        lines << line.trimmed();
    }
    return lines;
}

QString quoted(const QString& text, QString (*escape)(QChar)) {
    QString inside;
    for (const QChar c : text) {
        if (c == u'"' || c == u'\\')
            inside += u'\\';
        inside += isUnprintable(c) ? escape(c) : QString(c);
    }
    return u'"' + inside + u'"';
}

QString unicodeEscape(QChar character) {
    return "\\u" + QString::number(character.unicode(), 16).rightJustified(4, u'0');
}

QString NamePool::take(const QString& word) {
    QString name = m_reserved.contains(word) ? word + u'_' : word;
    for (int number = 2; m_taken.contains(name) || m_reserved.contains(name); ++number)
        name = word + u'_' + QString::number(number);
    m_taken.insert(name);
    return name;
}

QSet<QString> wordSet(const char* words) {
    const QStringList all = QString(words).simplified().split(u' ');
    return {all.begin(), all.end()};
}

} // namespace steelyard::code

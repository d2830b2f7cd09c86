#include "model/code/languages/helpers.h"

#include "model/base/files.h"

#include <QRegularExpression>

namespace steelyard::code {

Helpers::Helpers(const QString& file, const QString& commentMark, QString (*spell)(const QString&))
    : m_spell(spell), m_waysMark(u' ' + commentMark + " ways") {
    for (const QString& line : QString::fromUtf8(orThrow(readFile(":/code/" + file))).split(u'\n')) {
        const QString words = line.trimmed();
        if (words.startsWith(commentMark + "= "))
            m_own.insert(words.section(u' ', 1, 1), words.section(u' ', 2));
        else if (words.startsWith(commentMark + "@ "))
            m_order << words.section(u' ', 1);
        else if (!m_order.isEmpty())
            m_parts[m_order.back()] << line;
    }
}

QString Helpers::use(const QString& name) {
    return m_own.contains(name) ? m_own[name] : m_spell(*m_used.insert(name).first);
}

QString Helpers::textOf(const QString& name, bool hasWays) const {
    QString text;
    for (const QString& line : m_parts[name]) {
        if (hasWays || !line.endsWith(m_waysMark))
            text += line.chopped(line.endsWith(m_waysMark) ? m_waysMark.size() : 0) + u'\n';
    }
    while (text.endsWith(u"\n\n"))
        text.chop(1);
    return text;
}

std::set<QString> Helpers::withNeeds() const {
    std::set<QString> all = m_used;
    for (std::size_t before = 0; std::exchange(before, all.size()) != all.size();) {
        QString text;
        for (const QString& name : all)
            text += textOf(name, m_used.contains("all_ways"));
        for (const QString& name : m_order) {
            if (text.contains(QRegularExpression("(?<![\\w.])" + QRegularExpression::escape(m_spell(name)) + "\\(")))
                all.insert(name);
        }
    }
    return all;
}

QStringList Helpers::usedNames() const {
    const std::set<QString> used = withNeeds();
    QStringList names;
    for (const QString& name : m_order) {
        if (used.contains(name))
            names << m_spell(name);
    }
    return names;
}

QString Helpers::usedText() const {
    const std::set<QString> used = withNeeds();
    QString text;
    for (const QString& name : m_order)
        text += used.contains(name) ? u'\n' + textOf(name, used.contains("all_ways")) : QString();
    return text;
}

QStringList Helpers::allNames() const {
    QStringList names;
    std::ranges::transform(m_order, std::back_inserter(names), m_spell);
    return names;
}

QString Helpers::filled(const QString& part, const QHash<QString, QString>& values) const {
    // In one pass, since a value may itself hold braces.
    static const QRegularExpression key(R"(\{\{(\w+)\}\})");
    const QString frame = textOf(part, false);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : key.globalMatch(frame)) {
        text += frame.mid(done, match.capturedStart() - done) + values[match.captured(1)];
        done = match.capturedEnd();
    }
    return text + frame.mid(done);
}

} // namespace steelyard::code

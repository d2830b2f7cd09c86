#pragma once

#include <QHash>
#include <QStringList>

#include <set>

namespace steelyard::code {

/// One language's file in resources/code: the functions that the rules call, and the frame of the self-test.
///
/// A comment `@ NAME` begins a part, and `= NAME TEXT` names a function that the language has itself. A line that ends
/// in the comment `ways` is only for files that work out averages of rolls.
class Helpers {
public:
    /// `spell` gives a helper's name in the language.
    Helpers(const QString& file, const QString& commentMark, QString (*spell)(const QString&));

    QString spelled(const QString& name) const { return m_spell(name); }
    /// What to call, which is then among those used.
    QString use(const QString& name);
    /// The names of those used, with what they use, and their text.
    QStringList usedNames() const;
    QString usedText() const;
    QStringList allNames() const;
    bool isUsed(const QString& name) const { return withNeeds().contains(name); }
    /// A part that is no helper, with each `{{KEY}}` filled in.
    QString filled(const QString& part, const QHash<QString, QString>& values) const;

private:
    std::set<QString> withNeeds() const;
    QString textOf(const QString& name, bool hasWays) const;

    QString (*m_spell)(const QString&);
    QString m_waysMark;
    QStringList m_order;
    QHash<QString, QStringList> m_parts;
    QHash<QString, QString> m_own;
    std::set<QString> m_used;
};

} // namespace steelyard::code

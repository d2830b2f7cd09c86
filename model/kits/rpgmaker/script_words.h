// What damage formulas and ours have in common, for translating both ways.
#pragma once

#include <QStringList>

#include <vector>

namespace steelyard::rpgmaker {

/// How tightly a text holds together, from the loosest.
enum class Grip { Choice, Or, And, Not, Comparison, Sum, Product, Sign, Power, Whole };

/// A piece of a formula, in either language.
struct Phrase {
    QString text;
    Grip grip = Grip::Whole;
    bool isTruth = false;

    /// In brackets, unless it holds at least so tightly.
    QString within(Grip needed) const { return grip >= needed ? text : u'(' + text + u')'; }
};

/// For an operator that groups from the left.
Phrase joined(const Phrase& left, const QString& sign, const Phrase& right, Grip grip);
Phrase called(const QString& function, const std::vector<Phrase>& arguments);
Phrase numberPhrase(double number);

/// What a formula can read of `a` or `b`. In ours, `@` stands for that one.
struct BattlerWord {
    QString script; ///< With `()` if it is called.
    QString ours;
};

/// Where several have one meaning, the first is the one to write.
const std::vector<BattlerWord>& battlerWords();
/// The functions that have one name in `Math` and in ours.
const QStringList& mathFunctions();

} // namespace steelyard::rpgmaker

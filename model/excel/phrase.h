#pragma once

#include "model/base/data.h"

#include <QFlags>
#include <QStringList>

#include <optional>

namespace steelyard {

/// What a cell or a part of a formula may turn out to be. It decides how much care its translation needs.
enum class ValueKind {
    Number = 1,
    Fraction = 2, ///< A number that may not be whole.
    Noisy = 4,    ///< One that may be a hair off what its digits say, as 0.1 + 0.2 is.
    Text = 8,
    NumberAsText = 16,
    Boolean = 32,
    Blank = 64,
    Error = 128,
    Unknown = 256, ///< A name that is typed, and is taken to be of the kind that its place calls for.
};
using ValueKinds = QFlags<ValueKind>;
Q_DECLARE_OPERATORS_FOR_FLAGS(ValueKinds)

constexpr ValueKinds anyNumbers = ValueKind::Number | ValueKind::Fraction | ValueKind::Noisy;
constexpr ValueKinds anyTexts = ValueKind::Text | ValueKind::NumberAsText;

ValueKinds kindsOf(const Data& value);

/// How tightly a phrase holds together, loosest first.
enum class Binds { Or, And, Not, Comparison, Sum, Product, Negation, Power, Whole };

/// A piece of a formula in our language.
struct Phrase {
    QString text;
    ValueKinds kinds;
    Binds binds = Binds::Whole;
    std::optional<Data> fixed; ///< Its value, if it is written out. A blank is empty.

    static Phrase of(const Data& value);
    static Phrase call(const QString& function, const QStringList& arguments, ValueKinds kinds);

    /// In brackets, unless it holds together at least this tightly.
    QString within(Binds needed) const { return binds < needed ? u'(' + text + u')' : text; }
    bool may(ValueKinds some) const { return kinds.testAnyFlags(some); }
    /// Whatever it gives, short of an error, is of these kinds.
    bool isOnly(ValueKinds some) const { return !may(~(some | ValueKind::Error)); }
    /// Its value, if it names nothing.
    std::optional<Data> constant() const;
};

/// `text + 3`, `text - 3` or just the text.
QString plus(const QString& text, int number);

} // namespace steelyard

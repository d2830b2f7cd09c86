#pragma once

#include "model/project/shape.h"

#include <span>

namespace steelyard {

enum class MentionForm {
    BareName, ///< A constant, formula, table or own field, standing alone.
    Member,   ///< After a dot.
    Quoted,   ///< Text in quotes, or a number in square brackets.
    Value,    ///< The whole of a stored value, such as a reference.
    MapKey,   ///< The last key of `where`.
};

/// One use of a table, a record or a field. A field's target has no record.
struct Mention {
    Path target;
    Path where; ///< Where it is stored. For a computed field that is inside the hidden table of definitions.
    MentionForm form = MentionForm::Value;
    Span span;
};

/// Where a formula stands, which decides what its names mean.
struct FormulaSite {
    Path path;                     ///< Its table gives the own fields. Empty for a formula that stands nowhere.
    const FieldDef* def = nullptr; ///< Null for a free formula, which may roll and read results.
    Path storage;                  ///< Where its text is kept, if that is not `path`.
};

/// A name that means nothing where it stands.
struct UnknownName {
    enum class Kind { Alone, Member, Quoted, Function };

    Kind kind = Kind::Alone;
    QString text;
    Span span;
    Shape owner;        ///< Unless it stands alone.
    QStringList locals; ///< The steps and parameters that it could have meant.
};

struct Binding {
    std::vector<Mention> mentions;
    std::vector<Failure> errors;
    std::vector<UnknownName> unknown; ///< Each is among the errors too.
};

/// Works out what each name in a formula means, without evaluating anything. Follows calls, so it also finds the
/// fields that a named formula reads from its arguments.
Binding bindFormula(const Snapshot& snapshot, const FormulaSite& site, const QString& source);

/// The names that can follow `owner` and a dot in a formula, or with no owner, that can stand alone.
QStringList namesAfter(const Snapshot& snapshot, const FormulaSite& site, const QString& owner);

/// Whether a formula at `site` can use one of its record's fields by its bare name. A designer's field always can.
/// A built-in one gives way where it would only hide something: to a context or a table of the same name, in its own
/// formula, and in a named formula.
bool isOwnFieldInScope(const Snapshot& snapshot, const Path& site, const FieldDef& field,
                       std::span<const Context> contexts);

/// Whether a formula in this field sees its row's stats and level by their bare names. A rule has `owner` for that,
/// whose values follow the fight.
inline bool seesRowNames(const FieldDef* def) {
    return !def || !def->builtIn || def->contexts.empty();
}

/// Whether a table has this name, and a field or a simulation's name that holds a single value would hide it. Where a
/// formula needs a table, the table is meant.
bool isHiddenTable(const Snapshot& snapshot, const Path& site, const QString& name, std::span<const Context> contexts);

/// Whether the figures that a formula gives are declared as shares, which are shown as percentages.
bool isShareFormula(const Snapshot& snapshot, const QString& source);

/// Whose fields a formula sees by their bare names: its own record's, or if it is worked out for the records of another
/// table, the first of those.
Path subjectOf(const Snapshot& snapshot, const FormulaSite& site);

/// The names that the formula in a field takes as parameters.
QStringList parametersOf(const Snapshot& snapshot, const FormulaSite& site);

} // namespace steelyard

#pragma once

#include "model/formula/compiler.h"

namespace steelyard {

using Arguments = std::span<const Node>;

/// Which special forms a function takes, and what its text arguments name. Renaming relies on it.
enum class BuiltinFamily {
    Plain,
    Roll,      ///< Draws on chance.
    Odds,      ///< Its argument may roll anywhere.
    Choice,    ///< Gives one of its arguments.
    Aggregate, ///< Takes `X for r in LIST`.
    LookUp,    ///< (table, "key field", key, "result field")
    Tag,       ///< The second argument names a tag.
    Status,    ///< The second argument names a status.
    Variant,   ///< Takes `PATH = VALUE`.
};

struct Builtin {
    QString name;
    QString parameters; ///< As shown in help.
    int fewest = 1;
    int most = 1;
    BuiltinFamily family = BuiltinFamily::Plain;
    std::function<Term(Compiler&, Arguments)> compile;

    QString signature() const { return name + u'(' + parameters + u')'; }
};

std::span<const Builtin> builtins();
/// In any letter case, as in a spreadsheet. Null if there is none.
const Builtin* findBuiltin(const QString& name);
std::optional<bool> builtinConstant(const QString& name);

/// What is wrong with calling `builtin`, which may be null, with these arguments.
std::optional<QString> builtinMisuse(const Builtin* builtin, const QString& name, Arguments arguments);
/// For an Each or Assign node that stands where a value is needed.
QString misplacedArgumentCause(const Node& node);

} // namespace steelyard

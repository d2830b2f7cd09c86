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
    FindRow,   ///< (table, "key field", key), and gives a record of that table.
    Row,       ///< (table, number), and gives a record of that table.
    Rows,      ///< Takes records, and gives those between them.
    Table,     ///< Takes the id of a table.
    Tag,       ///< The second argument names a tag.
    Status,    ///< The second argument names a status.
    Variant,   ///< Takes `PATH = VALUE`.
    Parties,   ///< The third argument reads the first two as attacker and target.
};

constexpr int anyNumber = 1'000'000;

struct Builtin {
    QString name;
    QString parameters; ///< As shown in help.
    int fewest = 1;
    int most = 1;
    BuiltinFamily family = BuiltinFamily::Plain;
    std::function<Term(Compiler&, Arguments)> compile;

    QString signature() const { return name + u'(' + parameters + u')'; }
};

// Each family of functions lists its own.
std::vector<Builtin> numberFunctions();
std::vector<Builtin> textFunctions();
std::vector<Builtin> logicFunctions();
std::vector<Builtin> listFunctions();
std::vector<Builtin> diceFunctions();
std::vector<Builtin> rowFunctions();

std::span<const Builtin> builtins();
/// In any letter case, as in a spreadsheet. Null if there is none.
const Builtin* findBuiltin(const QString& name);
std::optional<Value> builtinConstant(const QString& name);
QStringList builtinConstantNames();

/// What is wrong with calling `builtin`, which may be null, with these arguments.
std::optional<QString> builtinMisuse(const Builtin* builtin, const QString& name, Arguments arguments);
/// For an Each or Assign node that stands where a value is needed.
QString misplacedArgumentCause(const Node& node);

} // namespace steelyard

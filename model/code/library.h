#pragma once

#include "model/code/builder.h"
#include "model/code/columns.h"
#include "model/code/structures.h"

#include <list>

namespace steelyard::code {

class Translator;

/// The functions and constants of one file. Each is made when it is first asked for. Throws Failure, and Cancelled.
class Library {
public:
    using Write = std::function<Expr(Translator&)>;

    Library(Environment& environment, const Abilities& abilities, StopToken stop)
        : m_environment(environment), m_structures(environment), m_abilities(abilities), m_stop(std::move(stop)) {}

    Environment& environment() const { return m_environment; }
    Structures& structures() { return m_structures; }
    const Abilities& abilities() const { return m_abilities; }
    const StopToken& stop() const { return m_stop; }

    /// A named formula for arguments of these types. Formulas have no types, so one may give several functions.
    Function& formula(const RecordId& id, const std::vector<Type>& arguments);
    /// Those that have been made of a formula, the first to be asked for first.
    std::vector<Function*> versionsOf(const RecordId& id) const;
    /// All the steps of an attack rule as a structure. Null for any other formula.
    Function* stepsOf(const RecordId& id);
    /// A constant that rolls.
    Function& constantFormula(const RecordId& id);
    /// A field that is dice or a formula in some records.
    Function& ruledField(const Member& member);
    const Column& column(const TableId& table, const FieldDef& def);
    Function& function(const Column& column);
    /// Null unless it has a function. One that is left out is then read from the record, like a typed one.
    const Column* workedColumn(const TableId& table, const FieldDef& def);
    /// One of ours. Its parameters are numbers, but for the first `lists`, which are lists of them.
    Function& helperFormula(const QString& name, const QStringList& parameters, const QString& text, int lists = 0);
    Function& add(Function head, const Write& write);

    const Constant& constant(const Constant& wanted);
    const std::deque<Constant>& constants() const { return m_constants; }
    const std::list<Function>& functions() const { return m_functions; }

private:
    struct Version {
        std::vector<Type> parameters;
        Result<Function*> function;
        bool isUsed = false;
    };

    /// Also a chain that is too long.
    void refuseCycle(const QString& key) const;
    Function& once(const QString& key, const std::function<Function&()>& make);
    Version& version(const RecordId& id, const std::vector<Type>& parameters);
    Function& translate(const RecordId& id, const std::vector<Type>& parameters);
    Function headOf(const RecordId& formula) const;

    Environment& m_environment;
    Structures m_structures;
    Abilities m_abilities;
    StopToken m_stop;
    std::list<Function> m_functions;
    std::deque<Constant> m_constants;
    QMultiHash<QString, const Constant*> m_constantsByName;
    std::map<RecordId, std::deque<Version>> m_versions;
    std::map<QString, Result<Function*>> m_others;
    std::map<const FieldDef*, Column> m_columns;
    std::vector<QString> m_underWay;
};

Path textOfFormula(const RecordId& id);
Stored storedAt(Environment& environment, const Path& path);
/// A record's name and notes, for a comment.
QString aboutRecord(Environment& environment, const Path& record);

} // namespace steelyard::code

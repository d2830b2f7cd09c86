// A project's rules as typed functions, in no particular language.
#pragma once

#include "model/formula/compiler.h"
#include "model/project/path.h"
#include "model/project/schema.h"

#include <deque>
#include <map>
#include <set>

namespace steelyard::code {

struct Function;
struct Structure;

enum class Kind {
    Nothing, ///< Of `empty`, and of what fails. It fits any other.
    Number,
    Flag,
    MaybeFlag, ///< Yes, no or empty.
    Text,
    Id, ///< A record, by the text of its id.
    Structure,
    List,
};

struct Type {
    Kind kind = Kind::Nothing;
    TableId table; ///< Of an id, and of a list that is a whole table.
    Structure* structure = nullptr;
    std::shared_ptr<const Type> element;
    bool emptyIsBlank = false; ///< As a spreadsheet's cell: 0 in arithmetic, and nothing in a sum.

    static Type of(Structure* structure) { return {.kind = Kind::Structure, .structure = structure}; }
    static Type idOf(const TableId& table) { return {Kind::Id, table}; }
    static Type listOf(const Type& element) { return {.kind = Kind::List, .element = std::make_shared<Type>(element)}; }
    static Type wholeTable(const TableId& table);

    bool isFlag() const { return kind == Kind::Flag || kind == Kind::MaybeFlag; }
    bool isNumeric() const { return kind == Kind::Number || isFlag(); }
    bool isText() const { return kind == Kind::Text || kind == Kind::Id; }
    bool isScalar() const { return kind != Kind::Structure && kind != Kind::List; }
    /// Whose record it is, by id or as a structure. Empty for anything else.
    TableId recordTable() const;
    bool operator==(const Type& other) const;
};

inline const Type numberType{Kind::Number};
inline const Type flagType{Kind::Flag};
inline const Type textType{Kind::Text};

/// The narrowest type that holds both. Nothing if there is none.
std::optional<Type> joined(const Type& a, const Type& b);

struct Member {
    /// The code needs some things as members that formulas reach in other ways.
    enum class Role { Plain, PoolMax, Keys, Changes };

    Structure* owner = nullptr;
    QString name; ///< Empty for the entries of a map.
    Type type;
    Role role = Role::Plain;
    const Member* of = nullptr; ///< The pool, the map or the field that it goes with.
    bool isPool = false;
    std::optional<double> fallback; ///< What it is if the game leaves it out.
    /// Those records in which it is dice, or a formula that reads a fight. Their ids choose the code.
    std::vector<RecordId> ruledRecords;
};

/// What the game passes, or what a table holds: a fighter, a record, a group of fields or a map.
struct Structure {
    enum class Sort { Context, Fighter, Record, Group, Map, Lent, Made };

    Sort sort = Sort::Group;
    QString name;
    TableId table; ///< Of a fighter or a record; of a map, that of its keys.
    const FieldDef* def = nullptr;
    /// Real ones from the project, which tell its members' types and fill the self-test.
    std::vector<Term> examples;
    std::deque<Member> members;
};

struct Variable {
    QString name;
    Type type;
    bool mayBeEmpty = false;
    bool isTemporary = false; ///< Its name is ours, and gives way to the designer's.
};

/// A value of the project that the code names.
struct Constant {
    QString name;
    QString about;
    Type type;
    Data value;
};

struct Expr {
    enum class Form {
        Literal,
        Variable,
        Constant,
        Member,      ///< parts: the owner.
        MemberByKey, ///< parts: the owner, and the name of one of `members`.
        Entry,       ///< parts: a map, and a key.
        Rows,        ///< The records of `type.table`, by id.
        Ids,         ///< Those of `type.table`, in order and without drafts.
        List,        ///< parts: its entries.
        Made,        ///< A new structure. parts: a value for each of `members`.
        Operator,    ///< Arithmetic or a comparison that every language has a sign for.
        And,
        Or,
        Choice, ///< parts: the condition, then the two values.
        IsEmpty,
        IsTrue, ///< Of a flag that may be missing.
        Call,
        Helper,  ///< One of the functions that each language's helpers have.
        Missing, ///< Known to the project, but not to be had in code. `name` says why.
    };

    Form form = Form::Literal;
    Type type;
    std::vector<Expr> parts;
    Data literal;
    QString name; ///< Of a helper.
    Op op = Op::Add;
    Variable* variable = nullptr;
    const Constant* constant = nullptr;
    const Function* function = nullptr;
    std::vector<const Member*> members;
    bool mayBeEmpty = false;
    bool rolls = false;
    /// Its value, if that is the same at every call, and how a formula names it.
    std::optional<Term> known;
    QString path;

    std::optional<double> knownNumber() const;
    /// Whether it may be written twice, or worked out before it is needed.
    bool isSimple() const { return form == Form::Literal || form == Form::Variable || form == Form::Constant; }
};

struct Statement;
using Block = std::vector<Statement>;

struct Statement {
    enum class Form {
        Comment,
        Declare, ///< Perhaps with a value.
        Assign,
        If,      ///< A body for each value, and perhaps one more for all other cases.
        ForEach, ///< The variable takes each entry of the value.
        Repeat,  ///< For as long as the value holds.
        Break,
        Do,
        Fail,
        Return,
    };

    Form form = Form::Do;
    Variable* variable = nullptr;
    std::vector<Expr> values;
    std::vector<Block> bodies;
    QString text; ///< Of a comment or a failure.
};

/// Steelyard's own result for a function, with the context's names lent. It also gives the named steps.
using Oracle = std::function<Term(Compiler&, std::span<const Term> arguments, Compiler::Bindings& steps)>;

/// What code needs, with all that it calls.
struct Needs {
    std::set<const Member*> members;
    std::map<const Member*, QStringList> keys; ///< Of maps, as far as they are named outright.
    std::set<const Member*> anyKeys;           ///< The maps that are read by other keys too.
    std::set<const Constant*> constants;
    std::set<const Function*> functions;
    std::set<TableId> rows;
    std::set<TableId> ids;
    std::set<QString> helpers;
    std::set<QString> texts;

    void add(const Needs& more);
};

struct Function {
    enum class Group { Formulas, Columns, Curves, Stats, Fights, Fields, Helpers };

    Group group = Group::Formulas;
    QString name;
    QString about; ///< The designer's name and notes.
    Path origin;
    Oracle oracle;
    std::deque<Variable> variables;
    std::vector<Variable*> parameters;
    Variable* context = nullptr; ///< Its last parameter, if it has any use for one.
    Block body;
    Type result;
    bool mayBeEmpty = false;
    bool emptyIsText = false; ///< Where it gives nothing, the project has a text such as "-".
    bool rolls = false;
    double ways = 1; ///< At most so many ways for its rolls to fall.
    Needs needs;
};

/// Visits each expression before its parts.
void visit(const Expr& expr, const std::function<void(const Expr&)>& use);
void visit(const Block& block, const std::function<void(const Expr&)>& use);

} // namespace steelyard::code

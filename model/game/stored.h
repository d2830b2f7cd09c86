#pragma once

#include "model/formula/compiler.h"
#include "model/project/reads.h"

namespace steelyard {

class Environment;

/// A stored value as the engines read it: inherited, with defaults, and checked. Reaching a value that does not fit
/// its field throws a Failure that names it, so a bad value spoils only what reads it.
/// Each is decoded once for an Environment, which owns it, so this is cheap to copy.
class Stored {
public:
    struct Node;

    explicit Stored(Node& node) : m_node(&node) {}

    const Path& path() const;
    const FieldDef& def() const;
    bool isEmpty() const;
    /// Of an entry of a map.
    const QString& key() const;
    /// Undecoded. A plan that looks at this is made again when any number in the field changes.
    const Data& data() const;

    /// A field of a sub-record, or an entry of a map or list. Empty if it is not set.
    Stored operator[](const QString& key) const;
    bool has(const QString& key) const;
    bool hasEntries() const;
    /// Of a list or a map.
    const std::vector<Stored>& entries() const;

    QString text() const;
    bool isTrue() const;
    bool isNumber() const;
    /// Fails if it is empty.
    double number() const { return tracedNumber().number(); }
    /// The same, but a plan that only calculates with it is kept when it changes.
    Value tracedNumber() const;
    /// The id of a record that exists. Fails if it is empty.
    const RecordId& reference() const;
    /// Of a list of references.
    std::vector<RecordId> references() const;

    /// As formulas see it. A formula that is stored here is compiled in, with these parameters.
    Term term(Compiler& compiler, Compiler::Bindings parameters = {}, Compiler::Bindings* namedSteps = nullptr) const;
    /// Fails unless it is numeric.
    Term numberTerm(Compiler& compiler, Compiler::Bindings parameters = {},
                    Compiler::Bindings* namedSteps = nullptr) const;
    /// Fails unless it gives the same number every time.
    double fixedNumber(Compiler& compiler) const;
    /// Empty means always.
    Term conditionTerm(Compiler& compiler) const;

    [[noreturn]] void fail(const QString& cause) const;

private:
    friend class CellValues;

    /// What is stored, or what the cell's formula gives.
    const Data& held() const;
    const Data& workedOut() const;
    const Formula& parsed(const QString& source) const;
    Stored inside(const QString& key, const Data& value) const;
    const QString& pathText() const;
    Term formulaTerm(Compiler& compiler, const QString& source, Compiler::Bindings parameters,
                     Compiler::Bindings* namedSteps) const;
    void requireValue() const;

    Node* m_node;
};

/// The members after `key` are filled in when they are first needed.
struct Stored::Node {
    Environment* environment = nullptr;
    const FieldDef* def = nullptr;
    Data data;
    Node* parent = nullptr;
    QString key;

    std::optional<Path> path; ///< A whole field has it from the start.
    QString pathText;
    const FieldDef* variant = nullptr;          ///< The field of which `def` is one case.
    std::unique_ptr<const FieldDef> variantDef; ///< Owns `def`, if the record has changed that case.
    std::shared_ptr<const Formula> formula;
    RecordId reference;
    Value number;
    std::vector<Stored> parts;
    std::vector<Stored> entries;
    /// The Environment's recording in which a whole field was last noted.
    std::int64_t notedIn = -1;

    // Of a computed field, or of a cell that holds a formula.
    bool isFormula = false;
    bool isUnderWay = false;
    std::optional<Result<Value>> value;
    Data valueAsData;
    DependenciesPtr dependencies; ///< If it has none, the value holds only for the recording that it was worked out in.
    std::int64_t workedOutIn = -1;
};

inline const FieldDef& Stored::def() const {
    return *m_node->def;
}

inline const Data& Stored::held() const {
    return m_node->isFormula ? workedOut() : m_node->data;
}

inline bool Stored::isEmpty() const {
    return held().isEmpty();
}

inline const QString& Stored::key() const {
    return m_node->key;
}

} // namespace steelyard

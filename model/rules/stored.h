#pragma once

#include "model/formula/compiler.h"
#include "model/project/snapshot.h"

namespace steelyard {

class Environment;

/// A stored value as the engines read it: inherited, with defaults, and checked. Reaching a value that does not fit
/// its field throws a Failure that names it, so a bad value spoils only what reads it.
class Stored {
public:
    Stored(Environment& environment, Path path, std::shared_ptr<const FieldDef> def, Data data);

    const Path& path() const { return m_path; }
    const FieldDef& def() const { return *m_def; }
    const Data& data() const { return m_data; }
    bool isEmpty() const { return m_data.isEmpty(); }

    /// A field of a sub-record, or an entry of a map or list. Empty if it is not set.
    Stored operator[](const QString& key) const;
    /// Of a list or a map.
    std::vector<Stored> entries() const;
    /// Of an entry of a map.
    const QString& key() const { return m_path.keys.back(); }

    QString text() const { return m_data.text(); }
    /// Fails if it is empty.
    double number() const;
    /// The id of a record that exists. Fails if it is empty.
    RecordId reference() const;

    /// As formulas see it. A formula that is stored here is compiled in, with these parameters.
    Term term(Compiler& compiler, Compiler::Bindings parameters = {}, Compiler::Bindings* namedSteps = nullptr) const;
    /// Fails unless it is numeric.
    Term numberTerm(Compiler& compiler, Compiler::Bindings parameters = {}) const;
    /// Fails unless it gives the same number every time.
    double fixedNumber(Compiler& compiler) const;
    /// Of a list of references.
    std::vector<RecordId> references() const;
    /// Empty means always.
    Term conditionTerm(Compiler& compiler) const;

    [[noreturn]] void fail(const QString& cause) const;

private:
    Term formulaTerm(Compiler& compiler, const QString& source, Compiler::Bindings parameters,
                     Compiler::Bindings* namedSteps) const;
    void requireValue() const;

    Environment* m_environment;
    Path m_path;
    std::shared_ptr<const FieldDef> m_def;
    Data m_data;
};

/// The position of a choice among its field's options.
template <typename Enum>
Enum choiceOf(const Stored& choice) {
    const std::vector<Option>& options = choice.def().options;
    const auto found = std::ranges::find(options, choice.text(), &Option::id);
    return static_cast<Enum>(found == options.end() ? 0 : found - options.begin());
}

} // namespace steelyard

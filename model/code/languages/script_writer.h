#pragma once

#include "model/code/languages/source_writer.h"

namespace steelyard::code {

/// What Lua and GDScript share: neither declares types, and both pass structures as tables of keys.
class ScriptWriter : public SourceWriter {
public:
    using SourceWriter::SourceWriter;

    static QString helperName(const QString& name) { return u'_' + name; }

protected:
    /// `owner.key`, or `owner["key"]`.
    QString keyed(const QString& owner, const QString& key) const;
    bool isPlainKey(const QString& key) const { return word(key) == key && !m_spelling.reserved.contains(key); }
    /// One entry of a structure or a map, as it is written out.
    virtual QString pair(const QString& key, const QString& value) const = 0;
    virtual QString list(const QString& entries) const = 0;
    /// A key that may be missing.
    virtual QString optionalKey(const QString& owner, const QString& key) const { return keyed(owner, key); }
    virtual QString callee(const Function& function) const { return nameOf(function); }

    QString composite(const Data& value, const Type& type, bool isFloat) final;
    /// Of all forms but Choice.
    Code special(const Expr& expr) override;
    using SourceWriter::special;

    /// With the types of its parameters, which the language does not show.
    void writeAbout(const Function& function);
    void writeStructures();
    /// `declaration` has `%1` for the name.
    void writeData(const QString& declaration);
    /// So that a game may pass 1 and 0 for them.
    void writeFlagParameters(const Function& function);
    /// The arguments of a case. `random` has `%1` for its rolls.
    QString argumentsOf(const Function& function, const Case& each, const QString& random);
};

} // namespace steelyard::code

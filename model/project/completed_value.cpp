#include "model/project/completed_value.h"

#include "model/base/number_text.h"
#include "model/formula/compiler.h"
#include "model/project/builtin_ids.h"

namespace steelyard {

namespace {

/// Has the built-in functions and nothing else.
class ArithmeticScope final : public Scope {
public:
    explicit ArithmeticScope(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    std::optional<Term> lookUp(Compiler& /*compiler*/, const QString& /*name*/) const override { return std::nullopt; }
    std::optional<Term> lookUpFunction(const QString& name) const override {
        if (m_snapshot.record(tables::formulas, RecordId(name)))
            throw Failure();
        return std::nullopt;
    }
    bool mayReadResults() const override { return false; }
    Term vary(Compiler& /*compiler*/, const std::vector<Variation>& /*variations*/,
              const std::function<Term()>& /*body*/) const override {
        throw Failure();
    }

private:
    const Snapshot& m_snapshot;
};

/// The number that a formula with no names or dice comes to.
std::optional<Data> arithmeticValue(const Snapshot& snapshot, const QString& source) {
    if (std::optional<Data> number = parseNumber(source))
        return number;
    const ParsedFormula parsed = snapshot.parse(source);
    if (!parsed)
        return std::nullopt;
    try {
        Compiler compiler;
        const Term term = compiler.inlineFormula(**parsed, {}, ArithmeticScope(snapshot));
        // 100 * 1.1 is a hair above 110, which a game that wants a whole number would refuse.
        if (term.known() && term.isNumeric() && !term.isBoolean())
            return Data::fromNumber(withoutNoise(term.known()->number()));
    } catch (const Failure&) {
        return std::nullopt;
    }
    return std::nullopt;
}

} // namespace

Data::Map completedFields(const std::vector<FieldDef>& defs, const Data& stored,
                          const std::function<Data(const FieldDef&)>& valueOf) {
    Data::Map entries;
    for (const FieldDef& def : defs) {
        if (Data value = valueOf(def); !value.isEmpty())
            entries.emplace_back(def.id.text(), std::move(value));
    }
    const std::size_t known = entries.size();
    for (const auto& entry : stored.map()) {
        const bool isThere = std::any_of(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(known),
                                         [&](const auto& it) { return it.first == entry.first; });
        if (!isThere && std::ranges::count(defs, FieldId(entry.first), &FieldDef::id) == 0)
            entries.push_back(entry);
    }
    return entries;
}

Data completed(const Snapshot& snapshot, const FieldDef& def, const Data& value) {
    if (def.type == FieldType::Formula && value.isText())
        return arithmeticValue(snapshot, value.text()).value_or(value);
    if (def.type == FieldType::Integer && value.isNumber() && !value.isInteger())
        return Data::fromNumber(value.number());
    if (def.type == FieldType::List && (value.isList() || value.isEmpty())) {
        Data::List entries;
        for (const Data& entry : value.list())
            entries.push_back(completed(snapshot, def.element(), entry));
        return entries;
    }
    if (!value.isMap() || !def.isComposite())
        return value;
    if (def.type == FieldType::SubRecord) {
        return completedFields(def.parts, value, [&](const FieldDef& part) {
            const Data& own = value[part.id.text()];
            if (own.isEmpty() && part.exportedOnceSet)
                return Data();
            return completed(snapshot, part, own.isEmpty() ? part.defaultValue : own);
        });
    }
    Data::Map entries = value.map();
    for (auto& entry : entries)
        entry.second = completed(snapshot, def.element(), entry.second);
    return entries;
}

} // namespace steelyard

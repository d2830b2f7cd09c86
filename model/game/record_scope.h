#pragma once

#include "model/game/typed_values.h"

namespace steelyard {

/// Resolves a formula's names in this order: own field, context, constant or formula, table.
class RecordScope final : public Scope {
public:
    /// `site` is where the formula is stored. A free formula has no site and no `def`, and may read results.
    explicit RecordScope(Environment& environment, Path site = {}, const FieldDef* def = nullptr)
        : m_environment(environment), m_site(std::move(site)), m_def(def) {}

    std::optional<Term> lookUp(Compiler& compiler, const QString& name) const override;
    std::optional<Term> lookUpHiddenTable(const QString& name) const override;
    std::optional<Term> lookUpTable(const QString& name) const override;
    std::optional<Term> lookUpFunction(const QString& name) const override;
    bool mayReadResults() const override { return !m_def || m_def->readsResults; }
    Term vary(Compiler& compiler, const std::vector<Variation>& variations,
              const std::function<Term()>& body) const override;
    std::optional<Term> between(Compiler& compiler, const std::array<Term, 2>& parties, const Term& level,
                                const std::function<Term()>& body) const override;

private:
    std::optional<Term> lookUpOwn(Compiler& compiler, const QString& name) const;
    std::span<const Context> contexts() const { return m_def ? m_def->contexts : std::span<const Context>(); }

    Environment& m_environment;
    Path m_site;
    const FieldDef* m_def;
};

/// The field that a path typed as a formula stands for: a constant's bare name or record means its value.
Result<Path> parseNumberPath(const Snapshot& snapshot, const QString& text);

/// The same for a field that holds such a path. Throws Failure.
Path numberNamedBy(Environment& environment, const StoredFormula& path);

} // namespace steelyard

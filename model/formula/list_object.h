#pragma once

#include "model/formula/value.h"

namespace steelyard {

/// Values that a formula or the rules have gathered, such as all of a character's tags.
class ListObject final : public Object {
public:
    ListObject(QString path, std::vector<Term> entries) : m_path(std::move(path)), m_entries(std::move(entries)) {}

    QString path() const override { return m_path; }
    QString text() const override;
    bool standsAlone() const override;
    std::optional<Term> member(Compiler& compiler, const QString& name) const override;
    std::optional<std::vector<Term>> elements(Compiler& /*compiler*/) const override { return m_entries; }

private:
    QString m_path;
    std::vector<Term> m_entries;
};

} // namespace steelyard

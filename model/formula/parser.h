#pragma once

#include "model/base/result.h"
#include "model/formula/syntax.h"

#include <QHash>

#include <memory>
#include <mutex>

namespace steelyard {

constexpr int maxFormulaLength = 100'000;
constexpr int maxFormulaDepth = 250;

using ParsedFormula = Result<std::shared_ptr<const Formula>>;

ParsedFormula parseFormula(const QString& source);

/// Parses each text once. Safe to share between threads.
class ParseCache {
public:
    ParsedFormula parse(const QString& source);

private:
    std::mutex m_mutex;
    QHash<QString, std::shared_ptr<const Formula>> m_formulas;
};

} // namespace steelyard

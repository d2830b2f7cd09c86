#pragma once

#include "model/game/environment.h"
#include "model/project/validation.h"
#include "model/simulation/figure.h"

namespace steelyard {

class Evaluator;

/// A built-in table whose records are simulated, such as the fights. Each is listed in model/catalogue.
/// For Evaluator::run() a study also has a static `tableId`, a type `Output`, and a static
/// `Output simulate(Environment&, const RecordId&, const Sampling&, const Execution&)`. An Output has `isFinal`, which
/// is false for a first estimate, `method()`, which says whether it is exact or sampled, and `caveats`, which run()
/// fills in.
class Study {
public:
    virtual ~Study() = default;

    virtual TableSchema table() const = 0;

    /// What formulas can read from a record besides its fields.
    virtual std::vector<FieldDef> figureFields() const = 0;
    /// What a formula gets for the figure that the path ends in. Throws Failure, and Cancelled.
    virtual Term figure(Evaluator& evaluator, Compiler& compiler, Environment& environment, const Path& path) const = 0;
    /// Sets a record up without simulating it, and gives its warnings. Throws Failure, and Cancelled.
    virtual std::vector<Problem> check(Environment& environment, const RecordId& id, const StopToken& stop) const = 0;
    /// The figures by which two versions of a project are compared.
    virtual std::vector<Figure> keyFigures() const = 0;
};

} // namespace steelyard

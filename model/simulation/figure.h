#pragma once

#include "model/formula/value.h"
#include "model/project/schema.h"
#include "model/simulation/estimate.h"

namespace steelyard {

enum class Unit { Plain, Share };

/// A result of a study, as formulas, charts and goals name it. Each study lists its own, with how to measure them.
struct Figure {
    FieldId id;
    const char* untranslatedLabel = "";
    Unit unit = Unit::Plain;
    std::vector<FieldDef> parameters; ///< Of a figure that is called, such as the hours to reach a level.
    /// For a figure that is a form of another: a pattern for its label, such as "%1, at least".
    const char* untranslatedForm = nullptr;

    QString label() const;
    bool isShare() const { return unit == Unit::Share; }
    FieldDef def() const;
};

/// Null if the list has none with this id.
template <typename Figures>
const Figures::value_type* findFigure(const Figures& figures, const FieldId& id) {
    const auto found = std::ranges::find_if(figures, [&id](const auto& it) { return it.figure.id == id; });
    return found == figures.end() ? nullptr : &*found;
}

/// Those of a study's figures that are one number, for a drop-down.
std::vector<Option> plainFigures(const std::vector<FieldDef>& figures);

/// Turns an estimate into the number that a formula gets. The text tells the estimates of one result apart.
using SampleReader = std::function<Term(const QString&, const Estimate&)>;

QString estimateText(const std::optional<Estimate>& estimate, bool isShare);
/// In the unit that suits it: "45 s", "3.5 min", "2.1 h", "12 days".
QString durationText(double seconds, double margin = 0);
/// A difference, with its sign: "+1.4 ± 0.2". That of shares is in points.
QString changeText(const Estimate& change, bool isShare);

} // namespace steelyard

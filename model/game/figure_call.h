#pragma once

#include "model/game/environment.h"
#include "model/project/field_builder.h"

namespace steelyard {

/// The arguments of a figure that is called, as in `loot.ID.within(items.ID, 10)`. Its functions throw Failure.
class FigureCall {
public:
    using Answer = std::function<Term(const FigureCall&)>;

    /// What a formula gets for such a figure. Its `parameters` are links or numbers, and may be left out if `rare`.
    static Term function(Environment& environment, const Path& figure, std::vector<FieldDef> parameters, Answer answer);

    Compiler& compiler;
    Environment& environment;
    const Path& figure;
    const std::vector<FieldDef>& parameters;
    std::span<const Term> arguments;

    bool has(std::size_t index) const { return index < arguments.size(); }
    double number(std::size_t index) const;
    /// From 0 to 1.
    double share(std::size_t index, double otherwise = 0.5) const;
    /// Of any table. An id that is given as text is one of the parameter's table.
    Path record(std::size_t index) const;
    /// Tells this call from the other calls of a result's figures.
    QString key() const;
    [[noreturn]] void failUsage() const;
};

Field shareParameter();

} // namespace steelyard

// Damage formulas, between their JavaScript and our words. A script is never run.
#pragma once

#include "model/kits/rpgmaker/reader.h"
#include "model/kits/rpgmaker/writer.h"

namespace steelyard::rpgmaker {

struct Translation {
    QString formula; ///< 0 if there is no value to be had.
    QString gap;     ///< What is left out, and why. Empty if nothing is.
};

/// The variables, switches and states that it reads are linked to.
Translation translateScript(Reader& reader, const QString& script);
/// The formula at a place, as JavaScript. What needs no fight, such as a constant, is written as its value.
QString scriptAt(const Writer& writer, const QString& place);

} // namespace steelyard::rpgmaker

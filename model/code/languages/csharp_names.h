#pragma once

#include "model/code/languages/names.h"

namespace steelyard::code {

const QSet<QString>& cSharpKeywords();
/// A keyword gets an `@`, which is no part of the name.
QString cSharpName(const QString& word);
/// The class that a file of this name holds.
QString cSharpClassOf(const QString& fileName);
/// What no class or method of ours may be called, since the code names these, or every object has them.
const QSet<QString>& cSharpLibraryNames();

} // namespace steelyard::code

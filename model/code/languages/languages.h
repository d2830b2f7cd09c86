#pragma once

#include "model/code/languages/source_writer.h"

namespace steelyard::code {

/// A language that the rules can be written in. Each is a file `write_NAME.cpp`, with its helpers in resources/code.
struct Language {
    QString suffix; ///< With its dot.
    Abilities abilities;
    /// What the names of the files beside the rules end in, before their suffixes.
    QString selfTestEnding;
    QString casesEnding;
    std::function<std::unique_ptr<SourceWriter>(RuleBook& book, const QString& fileName)> writer;
};

const Language& cSharp();
const Language& gdScript();
const Language& lua();

} // namespace steelyard::code

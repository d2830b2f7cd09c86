#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

// A new game is a small project, resources/presets/game, with the rules that the designer's answers put into it.

struct PresetAnswer {
    QString id;
    QString label;
    QString help;
    Data values; ///< By path. One that names a record adds it.
    /// A sample to start from in place of the small project. The later questions then do not apply.
    QString sample;
    Data kept; ///< The ids that stay in some of that sample's tables. Its other tables stay whole.
};

struct PresetQuestion {
    QString id;
    QString label;
    std::vector<PresetAnswer> answers; ///< The first is the default.
};

/// In the program's language.
std::vector<PresetQuestion> presetQuestions();
/// `answers` holds the ids of answers by those of their questions.
Result<Snapshot> gameFromAnswers(const QString& name, const QHash<QString, QString>& answers);

} // namespace steelyard

// What the columns of a file of fights or level times mean.
#pragma once

#include "model/import/source_table.h"
#include "model/observed/observed_fields.h"
#include "model/project/snapshot.h"

namespace steelyard {

enum class ObservedColumn { Outcome, Wins, Losses, Draws, Count, Time, Level, Study, Track };

struct ObservedColumnKind {
    ObservedColumn column = ObservedColumn::Outcome;
    QString id;
    QString label;
};

/// Those that a file for a fight, or for a journey, may have.
std::vector<ObservedColumnKind> observedColumnKinds(const TableId& studies);

/// What the designer has said. The rest is guessed.
struct ObservedChoices {
    static constexpr int everyBlock = 0;

    std::map<ObservedColumn, QString> headings; ///< An empty one says that there is no such column.
    std::optional<double> secondsPerUnit;
    std::optional<LevelTiming> timing;
    std::optional<QChar> decimalMark;
    std::optional<int> block; ///< From 1, among those that hold observations.
    RecordId track;
};

/// The same for one block of a file, with the guesses.
struct ObservedReading {
    std::map<ObservedColumn, qsizetype> columns;
    /// Of the times, where they are plain numbers. Nothing for a fight's own clock, or if a journey's is not known.
    std::optional<double> secondsPerUnit;
    std::optional<LevelTiming> timing; ///< Nothing if no one has said.
    QStringList rivals;                ///< Headings that would do equally well, such as one for each tester.

    /// Whether it has the least that can be compared.
    bool isUsable(const TableId& studies) const;
};

/// By the headings, in English or Russian.
ObservedReading guessObservedReading(const Snapshot& snapshot, const Path& study, const SourceTable& block,
                                     const ObservedChoices& choices = {});
/// Those that have the columns which are needed.
std::vector<const SourceTable*> observedBlocks(const Snapshot& snapshot, const Path& study,
                                               const std::vector<SourceTable>& file,
                                               const ObservedChoices& choices = {});

/// Whether one of the words of a heading or a cell, such as `timeToLevel_min`, is among these.
bool hasWordOf(const QString& text, const char* words);
/// Whether all of it is one of these, in any letter case.
bool isWordOf(const QString& text, const char* words);
std::optional<double> secondsPerUnitOf(const QString& word);
bool isFightInSeconds(const Snapshot& snapshot, const Path& study);

} // namespace steelyard

#include "model/import/observed_file.h"

#include "model/base/number_text.h"
#include "model/import/observed_rows.h"
#include "model/observed/comparison.h"
#include "model/project/editing.h"

#include <QFileInfo>

namespace steelyard {
namespace {

std::vector<const SourceTable*> chosenBlocks(const Snapshot& snapshot, const Path& study,
                                             const std::vector<SourceTable>& file, const ObservedChoices& choices) {
    std::vector<const SourceTable*> usable = observedBlocks(snapshot, study, file, choices);
    if (usable.empty()) {
        const QString needed =
            study.table == tables::fights
                ? Tr::tr("no column seems to hold the outcomes or the lengths of fights; choose one (--column) of: %1")
                : Tr::tr("a column of levels and one of times are needed; choose them (--column) of: %1");
        throw Failure(needed.arg(largestOf(file).header.join(", ")));
    }
    if (usable.size() == 1 || choices.block == ObservedChoices::everyBlock)
        return usable;
    if (choices.block && *choices.block <= std::ssize(usable))
        return {usable[*choices.block - 1]};
    // One may sum up another, or be of another fight.
    QStringList places;
    for (const SourceTable* block : usable)
        places << QString("%1 (%2)").arg(QString::number(places.size() + 1), placeOfBlock(*block));
    throw Failure(Tr::tr("it has several blocks of observations: %1. Choose one, or all together (--block)")
                      .arg(places.join(", ")));
}

/// Where nobody has said, times are those played on reaching a level, which cannot fall.
LevelTiming timingOf(const ObservedTally& tally, const std::set<std::optional<LevelTiming>>& said) {
    constexpr double clearFall = 0.8;
    if (said.size() > 1 && said.contains(LevelTiming::Spent))
        throw Failure(Tr::tr("its blocks differ in what a level's time is; choose that (--times)"));
    std::map<double, std::vector<std::pair<double, double>>> byLevel;
    for (const auto& [key, count] : tally.counts)
        byLevel[*std::get<0>(key)].emplace_back(*std::get<2>(key), count);
    double highest = 0;
    for (const auto& [level, times] : *said.rbegin() ? decltype(byLevel)() : byLevel) {
        const double mean = SampleShape::of(times).mean;
        if (mean < clearFall * std::exchange(highest, std::max(highest, mean)))
            throw Failure(Tr::tr("level %1 has less time than one before it. Say whether these are the times spent "
                                 "at each level, or those played on reaching it (--times).")
                              .arg(numberText(level)));
    }
    return said.rbegin()->value_or(LevelTiming::Reached);
}

Data::List storedRows(const ObservedTally& tally) {
    const auto orNone = [](const std::optional<double>& number) { return number ? Data::fromNumber(*number) : Data(); };
    Data::List all;
    for (const auto& [key, count] : tally.counts) {
        const auto& [level, result, length] = key;
        all.push_back(
            Data()
                .with(fieldKey(&ObservedRowFields::level), orNone(level))
                .with(fieldKey(&ObservedRowFields::outcome),
                      result == ObservedOutcome::Unknown ? Data() : optionId(&ObservedRowFields::outcome, result))
                .with(fieldKey(&ObservedRowFields::time), orNone(length))
                .with(fieldKey(&ObservedRowFields::count), count == 1 ? Data() : Data::fromNumber(count)));
    }
    return all;
}

ObservedFile readObservations(const Snapshot& snapshot, const Path& study, const std::vector<SourceTable>& file,
                              const ObservedChoices& choices) {
    const std::vector<const SourceTable*> blocks = chosenBlocks(snapshot, study, file, choices);
    ObservedTally tally{.track = choices.track};
    std::set<std::optional<LevelTiming>> timings;
    for (const SourceTable* block : blocks) {
        addObservedRows(tally, snapshot, study, *block, choices);
        timings.insert(guessObservedReading(snapshot, study, *block, choices).timing);
    }
    if (tally.counts.empty())
        throw Failure(Tr::tr("it has no observations"));
    for (const SourceTable& other : file) {
        if (std::ranges::count(blocks, &other) == 0 && !other.rows.empty() && !other.layout.isOptional)
            tally.notes << Tr::tr("A block is not used: %1.").arg(placeOfBlock(other));
    }
    const bool isFight = study.table == tables::fights;
    QString read = Tr::tr("Fights read: %1.");
    Data fields = Data().with(isFight ? fieldKey(&ObservationFields::fight) : fieldKey(&ObservationFields::journey),
                              study.record.text());
    if (!tally.track.isEmpty())
        fields = fields.with(fieldKey(&ObservationFields::track), tally.track.text());
    if (!isFight) {
        const LevelTiming timing = timingOf(tally, timings);
        fields = fields.with(fieldKey(&ObservationFields::timing), optionId(&ObservationFields::timing, timing));
        read = timing == LevelTiming::Reached ? Tr::tr("Times read: %1, each as the time played on reaching its level.")
                                              : Tr::tr("Times read: %1, each as the time spent at its level.");
    }
    if (tally.step < HUGE_VAL)
        fields = fields.with(fieldKey(&ObservationFields::step), Data::fromNumber(toObservedDigits(tally.step)));
    const QString name = blocks.front()->files.front().name;
    tally.notes.prepend(read.arg(numberText(tally.total)));
    tally.notes.removeDuplicates();
    return {fields.with(fields::name.text(), QFileInfo(name).completeBaseName())
                .with(fieldKey(&ObservationFields::rows), storedRows(tally)),
            tally.notes.join(u' ')};
}

} // namespace

QString placeOfBlock(const SourceTable& block) {
    return block.placeOf(block.rows.front(), 0) + ": " + block.header.mid(0, 4).join(", ");
}

Result<ObservedFile> readObservedFile(const Snapshot& snapshot, const Path& study, const std::vector<SourceTable>& file,
                                      const ObservedChoices& choices) {
    return catching([&] { return readObservations(snapshot, study, file, choices); });
}

QString replacementNote(const Snapshot& snapshot, const RecordId& id) {
    const Record* known = snapshot.builtIn(tables::observations) ? snapshot.record(tables::observations, id) : nullptr;
    return known ? Tr::tr("It replaces the observations \"%1\".")
                       .arg(snapshot.table(tables::observations)->titleOf(*known))
                 : QString();
}

Result<Snapshot> withObservation(const Snapshot& snapshot, const RecordId& id, const ObservedFile& file) {
    if (!snapshot.builtIn(tables::observations))
        return Failure{Tr::tr("a table of your own has the id \"%1\"; rename it to use the built-in one")
                           .arg(tables::observations.text())};
    const Record* known = snapshot.record(tables::observations, id);
    if (!known)
        return addRecord(snapshot, tables::observations, id, file.fields);
    Data fields = file.fields;
    for (const FieldId& own : {fields::name, fields::notes}) {
        if (!(*known)[own].isEmpty())
            fields = fields.with(own.text(), (*known)[own]);
    }
    return snapshot.with({putRecord(*snapshot.table(tables::observations), id, fields)});
}

RecordId idForObservation(const Snapshot& snapshot, const Path& study, const QString& fileName) {
    const QString name = idFromName(QFileInfo(fileName).completeBaseName());
    const QString first = name.isEmpty() ? "observed" : name;
    for (const QString& wanted : {first, first + u'_' + idFromName(study.record.text())}) {
        if (!snapshot.record(tables::observations, RecordId(wanted)) ||
            studyOfObservation(snapshot, RecordId(wanted)) == study)
            return RecordId(wanted);
    }
    return unusedId(*snapshot.table(tables::observations), first);
}

} // namespace steelyard

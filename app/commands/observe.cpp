#include "app/commands/balance_output.h"
#include "app/commands/commands.h"
#include "app/commands/file_options.h"
#include "app/commands/project_access.h"
#include "model/base/files.h"
#include "model/import/observed_file.h"
#include "model/observed/comparison.h"

namespace steelyard {
namespace {

/// The options that say what a file's columns mean.
class ObservedOptions {
public:
    explicit ObservedOptions(Invocation& call) {
        call.options("--column", "MEANING=HEADING",
                     Tr::tr("What a column holds, if the guess is wrong: outcome, length, level, time, count… With no "
                            "heading, there is none."),
                     m_columns);
        call.option("--unit", "hours|minutes|seconds", Tr::tr("The unit of the file's times"), m_unit);
        call.option("--times", "reached|spent",
                    Tr::tr("Whether a level's time is that played on reaching it, or that spent at it"), m_timing);
        call.option("--track", "ID", Tr::tr("The track that the levels are of; by default the journey's first"),
                    m_track);
        call.option("--decimal", "point|comma", Tr::tr("The decimal mark, where the file does not show it"), m_decimal);
        call.option("--block", "N|all", Tr::tr("Which to read, if the file has several blocks of observations"),
                    m_block);
    }

    ObservedChoices choices(const Path& study, const std::vector<SourceTable>& file) const {
        std::vector<std::pair<QString, ObservedColumn>> meanings;
        for (const ObservedColumnKind& kind : observedColumnKinds(study.table))
            meanings.emplace_back(kind.id, kind.column);
        QStringList headings;
        for (const SourceTable& block : file)
            headings << block.header;
        headings.removeDuplicates();
        ObservedChoices chosen{.track = RecordId(m_track)};
        for (const QString& text : m_columns) {
            const QString heading = text.section(u'=', 1);
            if (!heading.isEmpty() && !headings.contains(heading))
                refuseChoice("--column", heading, headings);
            chosen.headings[choiceNamed("--column", text.section(u'=', 0, 0), meanings)] = heading;
        }
        if (!m_unit.isEmpty())
            chosen.secondsPerUnit =
                choiceNamed<double>("--unit", m_unit, {{"hours", 3600}, {"minutes", 60}, {"seconds", 1}});
        if (!m_timing.isEmpty())
            chosen.timing = choiceNamed<LevelTiming>(
                "--times", m_timing, {{"reached", LevelTiming::Reached}, {"spent", LevelTiming::Spent}});
        if (!m_decimal.isEmpty())
            chosen.decimalMark = choiceNamed<QChar>("--decimal", m_decimal, {{"point", u'.'}, {"comma", u','}});
        if (!m_block.isEmpty())
            chosen.block = m_block == u"all" ? ObservedChoices::everyBlock
                                             : static_cast<int>(wholeNumber("--block", m_block, 1, std::ssize(file)));
        return chosen;
    }

private:
    QStringList m_columns;
    QString m_unit;
    QString m_timing;
    QString m_track;
    QString m_decimal;
    QString m_block;
};

Data comparisonJson(const Comparison& comparison) {
    Data::List figures;
    for (const ComparedFigure& figure : comparison.figures) {
        const std::optional<Interval>& range = figure.plausible;
        figures.emplace_back(
            Data::Map{{"figure", QStringList{"win_rate", "mean_duration", "hours"}[static_cast<int>(figure.kind)]},
                      {"level", numberOrNull(figure.level)},
                      {"count", Data::fromNumber(figure.count)},
                      {"observed", Data::fromNumber(figure.observed)},
                      {"low", range ? Data::fromNumber(range->low) : Data()},
                      {"high", range ? Data::fromNumber(range->high) : Data()},
                      {"simulated", estimateJson(figure.simulated)},
                      {"verdict", figure.isJudged ? Data(agreementId(figure.agreement)) : Data()}});
    }
    return Data::Map{{"id", comparison.record.record.text()},
                     {"verdict", agreementId(comparison.agreement())},
                     {"figures", figures}};
}

void printComparison(const Comparison& comparison) {
    std::vector<QStringList> table{
        {Tr::tr("Figure"), Tr::tr("Observed"), Tr::tr("Which allows"), Tr::tr("Simulated"), Tr::tr("Verdict")}};
    for (const ComparedFigure& figure : comparison.figures) {
        table.push_back({figure.label, figure.observedText(), figure.plausibleText(), figure.simulatedText(),
                         figure.verdictText()});
    }
    printTable(table);
    printLine(comparison.verdict());
}

} // namespace

void runObserve(Invocation& call) {
    Reading reading(call);
    QString studyText;
    QString path;
    bool keeps = false;
    call.positional("STUDY", Tr::tr("A fight or a journey, as fights.ID or journeys.ID"), studyText);
    call.positional("FILE", Tr::tr("What was seen in the real game; by default what the project keeps"), path,
                    Need::Optional);
    call.flag("--keep", Tr::tr("Store the file's observations in the project, for its charts and for tune"), keeps);
    const ObservedOptions meanings(call);
    const FileOptions options(call);
    call.parse();
    if (keeps && path.isEmpty())
        refuse(Tr::tr("--keep needs a file"));

    Snapshot snapshot = reading.snapshot();
    const Path study = reading.require(parsePath(studyText));
    if ((study.table != tables::fights && study.table != tables::journeys) || !study.field.isEmpty() ||
        !snapshot.builtIn(study.table))
        refuse(Tr::tr("\"%1\" is no fight or journey; write fights.ID or journeys.ID").arg(studyText));
    if (!snapshot.record(study.table, study.record))
        reading.fail(noSuchRecord(study.table, study.record).text());
    std::vector<RecordId> ids = observationsOf(snapshot, study);
    std::optional<ObservedFile> file;
    QString replaced;
    if (!path.isEmpty()) {
        const std::vector<SourceTable> blocks = options.blocks(path);
        const Result<ObservedFile> read = readObservedFile(snapshot, study, blocks, meanings.choices(study, blocks));
        file = require<ObservedFile>(read ? read : fileFailure(path, read.error().text()));
        ids = {idForObservation(snapshot, study, path)};
        replaced = replacementNote(snapshot, ids.front());
        snapshot = reading.require(withObservation(snapshot, ids.front(), *file));
        printError(file->account);
    }
    if (ids.empty())
        reading.fail(Tr::tr("it keeps no observations of %1; give a file").arg(study.text()));
    Evaluator evaluator = reading.evaluator();
    std::vector<Comparison> comparisons;
    for (const RecordId& id : ids)
        comparisons.push_back(reading.require(compareObserved(evaluator, snapshot, id)));
    if (keeps) {
        const Path record{tables::observations, ids.front()};
        require(require(Document::open(reading.location()))
                    ->apply(Tr::tr("Add %1").arg(record.text()),
                            [&](const Snapshot& now) { return withObservation(now, record.record, *file); }));
        printError((Tr::tr("Kept as %1.").arg(record.text()) + u' ' + replaced).trimmed());
    }
    Data::List all;
    for (const Comparison& comparison : comparisons)
        reading.wantsJson() ? all.push_back(comparisonJson(comparison)) : printComparison(comparison);
    if (reading.wantsJson())
        printJson(Data().with("observations", all));
    if (std::ranges::count(comparisons, Agreement::Contradicts, &Comparison::agreement) > 0)
        throw CommandExit{ExitStatus::CheckFailed, {}};
}

} // namespace steelyard

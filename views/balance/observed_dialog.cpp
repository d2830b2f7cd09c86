#include "views/balance/observed_dialog.h"

#include "model/base/files.h"
#include "model/export/export_fields.h"
#include "model/game/labels.h"
#include "model/import/observed_file.h"
#include "model/journeys/journey_fields.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>

namespace steelyard {
namespace {

class ObservedDialog : public FormDialog {
public:
    ObservedDialog(QWidget* parent, const Snapshot& snapshot, const Path& study, const QString& path)
        : FormDialog(parent, Tr::tr("Observations of %1").arg(describePath(snapshot, study)), Tr::tr("Compare")),
          m_snapshot(snapshot),
          m_study(study),
          m_path(path),
          m_account(hintLabel()) {
        m_block = addChoice("block", Tr::tr("Block"), {});
        form()->addRow(hintLabel(Tr::tr("Which column holds what?")));
        for (const ObservedColumnKind& kind : observedColumnKinds(study.table)) {
            QComboBox* choice = m_columns[kind.column] = addChoice(kind.id, kind.label, {});
            connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, column = kind.column](int index) {
                m_headings[column] = index > 0 ? choice->currentText() : QString();
            });
        }
        m_unit = addChoice("unit", Tr::tr("Times are in"),
                           {Tr::tr("as the heading says"), Tr::tr("hours"), Tr::tr("minutes"), Tr::tr("seconds")});
        m_timing = addChoice(
            "timing", Tr::tr("A level's time is"),
            {Tr::tr("as the heading says"), Tr::tr("the time played on reaching it"), Tr::tr("the time spent at it")});
        m_track = addChoice("ofTrack", Tr::tr("Track"), {Tr::tr("the journey's first track")});
        for (const Data listed = snapshot.value(study / &JourneyFields::tracks); const Data& track : listed.list())
            m_track->addItem(describePath(snapshot, {tables::tracks, RecordId(track.text())}), track.text());
        m_decimal = addChoice("decimal", Tr::tr("Decimal mark"), {Tr::tr("guess"), Tr::tr("point"), Tr::tr("comma")});
        m_encoding = addChoice("encoding", Tr::tr("Encoding"), commonEncodings());
        form()->setRowVisible(m_unit, study.table == tables::journeys || isFightInSeconds(snapshot, study));
        form()->setRowVisible(m_timing, study.table == tables::journeys);
        form()->setRowVisible(m_track, m_track->count() > 2);
        m_account->setObjectName("account");
        m_account->setMinimumHeight(5 * fontMetrics().height());
        m_account->setAlignment(Qt::AlignTop);
        form()->addRow(m_account);
        connect(m_encoding, &QComboBox::currentIndexChanged, this, [this] { load(); });
        for (QComboBox* choice : findChildren<QComboBox*>())
            connect(choice, &QComboBox::currentIndexChanged, this, [this] { showReading(); });
        load();
        showReading();
        resize(560, 0);
    }

    Result<ObservedFile> read() const {
        if (!m_file)
            return m_file.error();
        const Result<ObservedFile> file = readObservedFile(m_snapshot, m_study, *m_file, choices());
        return file ? file : fileFailure(QFileInfo(m_path).fileName(), file.error().text());
    }

private:
    QComboBox* addChoice(const QString& name, const QString& label, const QStringList& options) {
        auto* choice = new QComboBox;
        choice->setObjectName(name);
        choice->addItems(options);
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form()->addRow(label, choice);
        return choice;
    }

    void load() {
        m_headings.clear();
        m_file = readBlocks(
            m_path, {.encoding = m_encoding->currentIndex() > 0 ? m_encoding->currentText().toLower() : QString()});
    }

    ObservedChoices choices() const {
        ObservedChoices chosen{.headings = m_headings, .track = RecordId(m_track->currentData().toString())};
        if (m_unit->currentIndex() > 0)
            chosen.secondsPerUnit = std::array{3600, 60, 1}[m_unit->currentIndex() - 1];
        if (m_timing->currentIndex() > 0)
            chosen.timing = static_cast<LevelTiming>(m_timing->currentIndex() - 1);
        if (m_decimal->currentIndex() > 0)
            chosen.decimalMark = m_decimal->currentIndex() == 1 ? u'.' : u',';
        if (m_block->currentIndex() > 0)
            chosen.block = m_block->currentIndex() - 1;
        return chosen;
    }

    static void refill(QComboBox* choice, const QStringList& options, qsizetype current) {
        const QSignalBlocker quiet(choice);
        choice->clear();
        choice->addItems(options);
        choice->setCurrentIndex(current < options.size() ? static_cast<int>(current) : 0);
    }

    void showReading() {
        const SourceTable none;
        const auto blocks = m_file ? observedBlocks(m_snapshot, m_study, *m_file, choices()) : std::vector{&none};
        QStringList places{"—", Tr::tr("all together")};
        for (const SourceTable* block : blocks.size() > 1 ? blocks : decltype(blocks)())
            places << placeOfBlock(*block);
        refill(m_block, places, std::max(m_block->currentIndex(), 0));
        form()->setRowVisible(m_block, blocks.size() > 1);
        const SourceTable& shown =
            blocks.empty() ? largestOf(*m_file) : *blocks[std::max(m_block->currentIndex() - 2, 0)];
        const ObservedReading reading = guessObservedReading(m_snapshot, m_study, shown, choices());
        for (const auto& [column, choice] : m_columns)
            refill(choice, QStringList{"—"} + shown.header,
                   reading.columns.contains(column) &&
                           !reading.rivals.contains(shown.header[reading.columns.at(column)])
                       ? reading.columns.at(column) + 1
                       : 0);

        static const QRegularExpression option(R"( \(--[^)]+\))");
        const Result<ObservedFile> file = read();
        const QString replaced = replacementNote(m_snapshot, idForObservation(m_snapshot, m_study, m_path));
        m_account->setText(file ? (file->account + u' ' + replaced).trimmed() : file.error().text().remove(option));
        setTextColour(m_account, file ? mutedColour() : errorColour());
    }

    const Snapshot& m_snapshot;
    const Path& m_study;
    QString m_path;
    Result<std::vector<SourceTable>> m_file = Failure();
    std::map<ObservedColumn, QString> m_headings; ///< Those that the designer has chosen.
    std::map<ObservedColumn, QComboBox*> m_columns;
    QComboBox* m_block = nullptr;
    QComboBox* m_unit = nullptr;
    QComboBox* m_timing = nullptr;
    QComboBox* m_track = nullptr;
    QComboBox* m_decimal = nullptr;
    QComboBox* m_encoding = nullptr;
    QLabel* m_account;
};

} // namespace

bool holdsObservations(const Snapshot& snapshot, const Path& study, const QString& path) {
    const bool isStudy =
        (study.table == tables::fights || study.table == tables::journeys) && snapshot.builtIn(study.table);
    const Result<std::vector<SourceTable>> file =
        isStudy && snapshot.record(study.table, study.record) ? readBlocks(path) : Failure();
    return file && !observedBlocks(snapshot, study, *file).empty();
}

void promptObservations(QWidget* parent, Workspace& workspace, const Path& study, const QString& path) {
    const Snapshot project = workspace.snapshot();
    const RecordId id = idForObservation(project, study, path);
    ObservedDialog dialog(parent, project, study, path);
    const bool isAdded = dialog.run([&]() -> Result<void> {
        const Result<ObservedFile> read = dialog.read();
        if (!read)
            return Failure{Tr::tr("The file cannot be read in this way.")};
        return workspace.document().apply(Tr::tr("Import %1").arg(QFileInfo(path).fileName()),
                                          [&](const Snapshot& now) { return withObservation(now, id, *read); });
    });
    if (isAdded)
        emit workspace.observed(id);
}

} // namespace steelyard

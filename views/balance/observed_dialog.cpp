#include "views/balance/observed_dialog.h"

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
    ObservedDialog(QWidget* parent, const Snapshot& snapshot, const Path& study, const SourceTable& file)
        : FormDialog(parent, Tr::tr("Observations of %1").arg(describePath(snapshot, study)), Tr::tr("Compare")),
          m_snapshot(snapshot),
          m_study(study),
          m_file(file),
          m_account(hintLabel()) {
        const ObservedReading guess = guessObservedReading(snapshot, study, file);
        form()->addRow(hintLabel(Tr::tr("Which column holds what?")));
        for (const ObservedColumnKind& kind : observedColumnKinds(study.table)) {
            QComboBox* column = m_columns[kind.column] = addChoice(kind.label, QStringList{"—"} + file.header);
            column->setObjectName(kind.id);
            column->setCurrentIndex(
                guess.columns.contains(kind.column) ? static_cast<int>(guess.columns.at(kind.column)) + 1 : 0);
        }
        m_unit = addChoice(Tr::tr("Times are in"),
                           {Tr::tr("as the heading says"), Tr::tr("hours"), Tr::tr("minutes"), Tr::tr("seconds")});
        m_unit->setObjectName("unit");
        m_timing = addChoice(
            Tr::tr("A level's time is"),
            {Tr::tr("as the heading says"), Tr::tr("the time played on reaching it"), Tr::tr("the time spent at it")});
        m_track = addChoice(Tr::tr("Track"), {Tr::tr("the journey's first track")});
        for (const Data listed = snapshot.value(study / &JourneyFields::tracks); const Data& track : listed.list())
            m_track->addItem(describePath(snapshot, {tables::tracks, RecordId(track.text())}), track.text());
        form()->setRowVisible(m_timing, study.table == tables::journeys);
        form()->setRowVisible(m_track, m_track->count() > 2);
        m_account->setObjectName("account");
        m_account->setMinimumHeight(4 * fontMetrics().height());
        m_account->setAlignment(Qt::AlignTop);
        form()->addRow(m_account);
        for (QComboBox* choice : findChildren<QComboBox*>())
            connect(choice, &QComboBox::currentIndexChanged, this, [this] { showAccount(); });
        showAccount();
        resize(520, 0);
    }

    Result<ObservedFile> read() const {
        std::map<ObservedColumn, qsizetype> chosen;
        for (const auto& [column, choice] : m_columns)
            chosen[column] = choice->currentIndex() - 1;
        ObservedReading reading = guessObservedReading(m_snapshot, m_study, m_file, chosen);
        if (m_unit->currentIndex() > 0)
            reading.secondsPerUnit = std::array{3600, 60, 1}[m_unit->currentIndex() - 1];
        if (m_timing->currentIndex() > 0)
            reading.timing = static_cast<LevelTiming>(m_timing->currentIndex() - 1);
        reading.track = RecordId(m_track->currentData().toString());
        return readObservedFile(m_snapshot, m_study, m_file, reading);
    }

private:
    QComboBox* addChoice(const QString& label, const QStringList& options) {
        auto* choice = new QComboBox;
        choice->addItems(options);
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form()->addRow(label, choice);
        return choice;
    }

    void showAccount() {
        static const QRegularExpression option(R"( \(--\w+\))");
        const Result<ObservedFile> file = read();
        m_account->setText(file ? file->account : file.error().text().remove(option));
        setTextColour(m_account, file ? mutedColour() : errorColour());
    }

    const Snapshot& m_snapshot;
    const Path& m_study;
    const SourceTable& m_file;
    std::map<ObservedColumn, QComboBox*> m_columns;
    QComboBox* m_unit = nullptr;
    QComboBox* m_timing = nullptr;
    QComboBox* m_track = nullptr;
    QLabel* m_account;
};

} // namespace

bool holdsObservations(const Snapshot& snapshot, const Path& study, const QString& path) {
    const bool isStudy =
        (study.table == tables::fights || study.table == tables::journeys) && snapshot.builtIn(study.table);
    const Result<SourceTable> file =
        isStudy && snapshot.record(study.table, study.record) ? readTable(path) : Failure();
    return file && guessObservedReading(snapshot, study, *file).isUsable(study.table);
}

void promptObservations(QWidget* parent, Workspace& workspace, const Path& study, const QString& path) {
    const Result<SourceTable> file = readTable(path);
    if (!workspace.report(file ? Result<void>() : file.error()))
        return;
    const Snapshot project = workspace.snapshot();
    const RecordId id = idForObservation(project, study, path);
    ObservedDialog dialog(parent, project, study, *file);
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

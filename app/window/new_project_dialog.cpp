#include "app/window/new_project_dialog.h"

#include "app/window/project_files.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/store/location.h"
#include "model/store/presets.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace steelyard {
namespace {

RecordCombo* addQuestion(QFormLayout* form, const PresetQuestion& question) {
    auto* choice = new RecordCombo;
    choice->setObjectName(question.id);
    QLabel* help = hintLabel();
    help->setFixedHeight(2 * help->fontMetrics().lineSpacing() + 2);
    help->setAlignment(Qt::AlignTop);
    QObject::connect(choice, &QComboBox::currentIndexChanged, help, [help, question](int index) {
        help->setText(index < 0 ? QString() : question.answers[index].help);
    });
    std::vector<Option> options;
    options.reserve(question.answers.size());
    for (const PresetAnswer& answer : question.answers)
        options.push_back({answer.id, answer.label});
    choice->offer(options);
    help->setText(question.answers.front().help);
    form->addRow(question.label, choice);
    form->addRow(QString(), help);
    return choice;
}

} // namespace

QString promptNewProject(QWidget* parent) {
    FormDialog dialog(parent, Tr::tr("New project"), Tr::tr("Create"));
    dialog.setMinimumWidth(680);
    dialog.form()->addRow(
        hintLabel(Tr::tr("You get a small working game with these rules: a fight, a journey, charts and goals. Choose "
                         "what is nearest to yours. All of it can be changed later.")));
    QLineEdit* name = dialog.addLine(Tr::tr("Name"), Tr::tr("My game"));
    name->setObjectName("name");
    std::vector<RecordCombo*> choices;
    const std::vector<PresetQuestion> questions = presetQuestions();
    for (const PresetQuestion& question : questions)
        choices.push_back(addQuestion(dialog.form(), question));
    const auto hasOwnRules = [&] {
        return !questions.front().answers[choices.front()->currentIndex()].sample.isEmpty();
    };
    QObject::connect(choices.front(), &QComboBox::currentIndexChanged, &dialog, [&] {
        for (RecordCombo* later : std::span(choices).subspan(1)) {
            int row = 0;
            QFormLayout::ItemRole role{};
            dialog.form()->getWidgetPosition(later, &row, &role);
            dialog.form()->setRowVisible(row, !hasOwnRules());
            dialog.form()->setRowVisible(row + 1, !hasOwnRules());
        }
        dialog.adjustSize();
    });

    QString chosenPath;
    const auto fileName = [name] {
        return isPortableFileName(name->text().trimmed()) ? name->text().trimmed() : Tr::tr("My game");
    };
    const auto path = [&] { return chosenPath.isEmpty() ? freeProjectPath(fileName(), projectsFolder()) : chosenPath; };
    auto* place = new QLineEdit(QDir::toNativeSeparators(path()));
    place->setReadOnly(true);
    place->setAccessibleName(Tr::tr("Saved as"));
    auto* change = new QPushButton(Tr::tr("Change…"));
    change->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(place, 1);
    row->addWidget(change);
    dialog.form()->addRow(Tr::tr("Saved as"), row);
    QObject::connect(name, &QLineEdit::textChanged, place, [&] { place->setText(QDir::toNativeSeparators(path())); });
    QObject::connect(change, &QPushButton::clicked, place, [&] {
        if (const QString asked = askNewProjectPath(&dialog, dialog.windowTitle(), fileName()); !asked.isEmpty())
            chosenPath = asked;
        place->setText(QDir::toNativeSeparators(path()));
    });

    QString created;
    const auto create = [&]() -> Result<void> {
        QHash<QString, QString> answers;
        for (const RecordCombo* choice : std::span(choices).first(hasOwnRules() ? 1 : choices.size()))
            answers.insert(choice->objectName(), choice->currentId());
        const Result<Snapshot> game = gameFromAnswers(name->text().trimmed(), answers);
        created = path();
        return game ? createProject(created, *game) : game.error();
    };
    return dialog.run(create) ? created : QString();
}

} // namespace steelyard

#include "views/records/formula_bar.h"

#include "model/game/labels.h"
#include "model/import/link_finder.h"
#include "model/inspection/grid_columns.h"
#include "model/project/cell_formula.h"
#include "model/project/name_advice.h"
#include "model/project/typed_formula.h"
#include "model/project/value_text.h"
#include "views/editors/formula_edit.h"
#include "views/kit/form_parts.h"
#include "views/records/table_columns.h"

#include <QComboBox>
#include <QKeyEvent>

namespace steelyard {
namespace {

/// Whether its text says all of it, so that it can be typed over.
bool fitsBar(const FieldDef& def) {
    const bool isPlainList = def.type == FieldType::List && !def.element().isComposite();
    return (!def.isComposite() || isPlainList) && def.type != FieldType::Choice && def.fieldsOf.isEmpty();
}

QString textBehind(const Snapshot& snapshot, const Path& place, const Cell& cell) {
    if (const QString formula = formulaBehind(cell.def, cell.value); !formula.isEmpty())
        return formula;
    const bool isWorded = cell.def.isComposite() || cell.def.type == FieldType::Reference || !fitsBar(cell.def);
    return isWorded ? displayText(snapshot, cell.def, cell.value) : valueText(editedValue(snapshot, place, cell.value));
}

} // namespace

FormulaBar::FormulaBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_edit(new FormulaEdit(
          [this](const QString& owner) {
              const Result<Cell> cell = m_workspace.snapshot().cell(m_place);
              const bool isFormula =
                  m_edit->toPlainText().startsWith(u'=') || !cell || !formulaBehind(cell->def, cell->value).isEmpty();
              if (cell && cell->def.type == FieldType::Formula)
                  return namesAfter(m_workspace.snapshot(), {m_place, &cell->def}, owner);
              return isFormula ? namesAfter(m_workspace.snapshot(), {m_place, &cellFormulaSite()}, owner)
                               : QStringList();
          },
          false)),
      m_reach(new QComboBox),
      m_note(plainLabel()) {
    m_edit->setObjectName("formulaBar");
    m_edit->setAccessibleName(Tr::tr("Formula bar"));
    m_edit->installEventFilter(this);
    m_reach->setObjectName("reach");
    m_reach->setAccessibleName(Tr::tr("What a change is for"));
    m_reach->addItems({Tr::tr("Whole column"), Tr::tr("Only this cell")});
    m_reach->setFocusPolicy(Qt::NoFocus);
    m_reach->hide();
    m_note->setObjectName("selectionSummary");
    m_note->setMaximumWidth(420);
    QLabel* sign = plainLabel("ƒx");
    setTextColour(sign, mutedColour());
    auto* line = tightLayout<QHBoxLayout>(this);
    line->setContentsMargins(6, 0, 4, 0);
    line->addWidget(sign);
    line->addWidget(m_edit, 1);
    line->addWidget(m_reach, 0, Qt::AlignTop);
    line->addWidget(m_note);
    fitHeight();
    connect(m_edit, &FormulaEdit::finished, this, &FormulaBar::commit);
    connect(m_edit, &QPlainTextEdit::textChanged, this, &FormulaBar::check);
    connect(&workspace, &Workspace::edited, this, &FormulaBar::refresh);
}

bool FormulaBar::isModified() const {
    return m_edit->document()->isModified();
}

void FormulaBar::showCell(const Path& place, const TableColumn& column) {
    if (isModified() && m_edit->hasFocus())
        return;
    m_place = place;
    m_addedFormula = column.isWorkedOut() ? column.added.formula : QString();
    m_edit->document()->setModified(false);
    m_reach->setCurrentIndex(static_cast<int>(Reach::Column));
    refresh();
}

void FormulaBar::refresh() {
    if (isModified())
        return;
    const Snapshot& snapshot = m_workspace.snapshot();
    const Result<Cell> cell = m_place.field.isEmpty() ? Failure{} : snapshot.cell(m_place);
    if (cell)
        m_shown = textBehind(snapshot, m_place, *cell);
    else
        m_shown = m_addedFormula.isEmpty() ? m_place.record.text() : m_addedFormula;
    const bool isFormula =
        !m_addedFormula.isEmpty() ||
        (cell && (cell->def.type == FieldType::Formula || !formulaBehind(cell->def, cell->value).isEmpty()));
    m_edit->setReadOnly(!cell || !fitsBar(cell->def));
    m_edit->setColoured(isFormula);
    if (m_edit->toPlainText() != m_shown)
        m_edit->setPlainText(m_shown);
    m_reach->setVisible(cell && hasColumnsFormula(snapshot, m_place));
    check();
}

Result<Snapshot> FormulaBar::withTyped(const Snapshot& snapshot) const {
    const Result<Cell> before = snapshot.cell(m_place);
    if (!before)
        return before.error();
    if (!m_reach->isHidden() && m_reach->currentIndex() == static_cast<int>(Reach::Column))
        return setColumnFormula(snapshot, m_place, m_edit->toPlainText());
    const Snapshot opened = withCellsOpened(snapshot, m_place);
    const FieldDef def = opened.cell(m_place)->def;
    const Result<Data> value = parseTypedAt(opened, m_place, def, m_edit->toPlainText());
    return value ? setValue(opened, m_place, LinkFinder(opened).linked(def, *value)) : value.error();
}

/// Says what is wrong with a formula as it is typed.
void FormulaBar::check() {
    const Result<Snapshot> tried = isModified() ? withTyped(m_workspace.snapshot()) : m_workspace.snapshot();
    const Result<Cell> cell = tried && isModified() ? tried->cell(m_place) : Failure{};
    QString fault = tried ? QString() : tried.error().cause;
    const bool isRule = cell && cell->def.type == FieldType::Formula && cell->value.isText();
    if (const QString formula = cell ? formulaBehind(cell->def, cell->value) : QString();
        isRule || !formula.isEmpty()) {
        const std::vector<Failure> errors = formulaErrors(*tried, {m_place, isRule ? &cell->def : &cellFormulaSite()},
                                                          isRule ? cell->value.text() : formula);
        fault = errors.empty() ? fault : errors.front().cause;
    }
    const QString note = fault.isEmpty() ? m_summary : fault;
    m_note->setText(fontMetrics().elidedText(note, Qt::ElideMiddle, m_note->maximumWidth()));
    m_note->setToolTip(plainToolTip(note));
    m_note->setVisible(!note.isEmpty());
    setTextColour(m_note, fault.isEmpty() ? palette().color(QPalette::Text) : errorColour());
}

void FormulaBar::commit() {
    const bool isByEnter = m_edit->hasFocus();
    if (isModified() && m_edit->toPlainText() != m_shown) {
        // What cannot be read stays in the bar, to be mended.
        if (!withTyped(m_workspace.snapshot()))
            return;
        m_edit->document()->setModified(false);
        m_workspace.apply(Tr::tr("Change %1").arg(describePath(m_workspace.snapshot(), m_place)),
                          [this](const Snapshot& now) { return withTyped(now); });
    }
    m_edit->document()->setModified(false);
    refresh();
    if (isByEnter)
        emit left();
}

/// It grows only for the designer who is in it, so that the grid stays still.
void FormulaBar::fitHeight() {
    m_edit->setMaximumHeight(m_edit->heightForLines(m_edit->hasFocus() ? 6 : 1));
    m_edit->setMinimumHeight(m_edit->hasFocus() ? std::min(m_edit->sizeHint().height(), m_edit->maximumHeight())
                                                : m_edit->maximumHeight());
}

bool FormulaBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        QTimer::singleShot(0, this, &FormulaBar::fitHeight);
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape ||
        m_edit->isCompleting())
        return false;
    m_edit->document()->setModified(false);
    refresh();
    emit left();
    return true;
}

void FormulaBar::showSelected(const std::vector<Data>& values, const QString& format) {
    double sum = 0;
    for (const Data& value : values)
        sum += value.isNumber() ? value.number() : 0;
    const auto numbers = std::ranges::count_if(values, &Data::isNumber);
    const auto filled = std::ssize(values) - std::ranges::count_if(values, &Data::isEmpty);
    m_summary = Tr::tr("Count %1").arg(filled);
    if (numbers > 0)
        m_summary.prepend(Tr::tr("Sum %1    Mean %2")
                              .arg(answerText({withoutNoise(sum)}, format),
                                   answerText({sum / static_cast<double>(numbers)}, format)) +
                          "    ");
    if (values.size() < 2)
        m_summary.clear();
    check();
}

} // namespace steelyard

#include "views/balance/changes_panel.h"

#include "model/base/tr.h"
#include "model/export/export.h"
#include "views/balance/patch_page.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <ranges>

namespace steelyard {

ChangesPanel::ChangesPanel(Workspace& workspace, Extent extent, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_extent(extent),
      m_baselines(new QComboBox),
      m_lines(new PlaceTable(
          workspace, {Tr::tr("Changes"), QString()},
          extent == Extent::Brief
              ? Tr::tr("Nothing yet. Your edits will be listed here, with what they do to the results.")
              : Tr::tr("Nothing has changed. Edit something, or choose another version to compare with."))),
      m_comparison(workspace.background()),
      m_report(workspace.background()) {
    m_lines->setObjectName("changes");
    m_lines->setHeaderHidden(true);
    m_lines->setIndentation(12);
    m_lines->header()->setSectionResizeMode(QHeaderView::Interactive);
    m_lines->header()->setStretchLastSection(true);
    m_baselines->setAccessibleName(Tr::tr("Since"));
    m_baselines->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* controls = new QWidget;
    auto* top = new QHBoxLayout(controls);
    top->setContentsMargins({});
    top->addWidget(plainLabel(Tr::tr("Since")));
    top->addWidget(m_baselines);
    addToolButton(top, "open", Tr::tr("Compare with another project…"), ButtonLook::Labelled,
                  [this] { emit otherProjectRequested(); });
    addToolButton(top, "export", Tr::tr("Save as a web page…"), ButtonLook::Labelled, [this] { saveReport(); });
    top->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 0, 0);
    column->setSpacing(2);
    column->addWidget(controls);
    if (extent == Extent::Brief) {
        controls->hide();
        column->setContentsMargins({});
        m_lines->setObjectName("briefChanges");
        m_lines->setColumnHidden(1, true);
        m_lines->wrapRows();
    }
    column->addWidget(m_lines, 1);

    connect(m_baselines, &QComboBox::textActivated, this, &ChangesPanel::chooseBaseline);
    connect(&workspace, &Workspace::edited, this, &ChangesPanel::compare);
    connect(&workspace, &Workspace::baselineChanged, this, &ChangesPanel::compare);
}

void ChangesPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    compare();
}

void ChangesPanel::listBaselines() {
    const QString current =
        m_workspace.baselineName().isEmpty() ? Tr::tr("the project was opened") : m_workspace.baselineName();
    m_baselines->clear();
    const Result<std::vector<BaselineInfo>> named = m_workspace.document().baselines();
    for (const BaselineInfo& baseline : named ? *named : std::vector<BaselineInfo>())
        m_baselines->insertItem(0, baseline.name);
    if (m_baselines->findText(current) < 0)
        m_baselines->insertItem(0, current);
    m_baselines->setCurrentText(current);
}

void ChangesPanel::chooseBaseline(const QString& name) {
    if (const Result<Snapshot> baseline = m_workspace.document().baseline(name))
        m_workspace.setBaseline(*baseline, name);
}

void ChangesPanel::compare() {
    if (!isVisible())
        return;
    listBaselines();
    m_comparison.start([this, evaluators = m_workspace.evaluators(), before = m_workspace.baseline(),
                        after = m_workspace.snapshot()](const Execution& execution, const LiveTask::Deliver& deliver) {
        Evaluator evaluator = evaluators(execution, Effort::Settled);
        for (const PatchDepth depth : {PatchDepth::Fields, PatchDepth::Outcomes})
            deliver([this, depth, patch = comparePatch(evaluator, before, after, depth)] {
                showPatch(patch, depth == PatchDepth::Outcomes);
            });
    });
}

void ChangesPanel::showPatch(const Patch& patch, bool isWhole) {
    constexpr qsizetype longestBriefLine = 110;
    const bool isBrief = m_extent == Extent::Brief;
    m_lines->clearRows();
    if (!isWhole && !patch.fields.empty())
        m_lines->addRow(nullptr, {Tr::tr("Working it out…")}, {})->setForeground(0, mutedColour());
    QFont bold = font();
    bold.setBold(true);
    std::vector<PatchSection> sections = patch.sections();
    // In brief, the edits come first, and what comes of them is cut short.
    if (isBrief && !patch.fields.empty())
        std::ranges::rotate(sections, sections.end() - 1);
    const std::size_t mostLinesListed = isBrief ? 5 : 1000;
    for (const PatchSection& section : sections) {
        QTreeWidgetItem* heading =
            m_lines->addRow(nullptr, {section.title + " (" + QString::number(section.lines.size()) + u')'}, {});
        heading->setFont(0, bold);
        for (PatchSection::Line line : section.lines | std::views::take(mostLinesListed)) {
            if (isBrief && line.subject.size() > longestBriefLine)
                line.subject = line.subject.left(longestBriefLine) + u'…';
            m_lines
                ->addRow(heading,
                         {isBrief && !line.change.isEmpty() ? line.subject + u'\n' + line.change : line.subject,
                          line.change},
                         line.place)
                ->setFirstColumnSpanned(line.change.isEmpty());
        }
        if (section.lines.size() > mostLinesListed)
            m_lines
                ->addRow(heading,
                         {(isBrief ? Tr::tr("… and %1 more; F7 lists them")
                                   : Tr::tr("… and %1 more, which the web page lists"))
                              .arg(section.lines.size() - mostLinesListed)},
                         {})
                ->setFirstColumnSpanned(true);
        heading->setExpanded(true);
    }
    if (isBrief)
        return;
    m_lines->resizeColumnToContents(0);
    m_lines->setColumnWidth(0, std::min(m_lines->columnWidth(0) + 16, width() * 11 / 20));
}

void ChangesPanel::saveReport() {
    const QDir folder = QFileInfo(m_workspace.document().location()).dir();
    QString path = QFileDialog::getSaveFileName(this, Tr::tr("Save the changes"), folder.filePath("changes.html"),
                                                "HTML (*.html)");
    if (path.isEmpty())
        return;
    if (QFileInfo(path).suffix().isEmpty())
        path += ".html";
    m_report.start([this, path, evaluators = m_workspace.evaluators(), name = m_workspace.baselineName(),
                    before = m_workspace.baseline(),
                    after = m_workspace.snapshot()](const Execution& execution, const LiveTask::Deliver& deliver) {
        Evaluator evaluator = evaluators(execution, Effort::Settled);
        deliver([this, path, name, after, patch = comparePatch(evaluator, before, after, PatchDepth::Charts)] {
            if (m_workspace.report(writeOutput({{path, patchPage(patch, after, name)}})))
                emit m_workspace.noticed(Tr::tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
        });
    });
}

} // namespace steelyard

#include "views/plots/chart_tile.h"

#include "model/base/tr.h"
#include "model/export/export.h"
#include "model/formats/csv.h"
#include "views/kit/look.h"
#include "views/plots/chart_file.h"
#include "views/plots/chart_plot.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace steelyard {
namespace {

void saveChartAs(QWidget* parent, Workspace& workspace, const ChartData& chart,
                 const std::optional<ChartData>& baseline) {
    const QDir folder = QFileInfo(workspace.document().location()).dir();
    QString filter;
    QString path =
        QFileDialog::getSaveFileName(parent, Tr::tr("Save the chart"), folder.filePath(idFromName(chart.title)),
                                     "PNG (*.png);;SVG (*.svg);;CSV (*.csv)", &filter);
    if (path.isEmpty())
        return;
    if (QFileInfo(path).suffix().isEmpty())
        path += u'.' + filter.left(3).toLower();
    const Result<FileContent> file = chartFile(path, chart, baseline);
    workspace.report(file ? writeOutput({*file}) : file.error());
}

} // namespace

ChartTile::ChartTile(Workspace& workspace, QWidget* parent)
    : Card(parent),
      m_workspace(workspace),
      m_plot(new ChartPlot),
      m_headline(hintLabel()),
      m_menuButton(iconButton("more", Tr::tr("Chart menu"))),
      m_title(plainLabel()),
      m_faults(hintLabel()),
      m_remark(hintLabel()),
      m_method(hintLabel()) {
    setBold(m_title);
    m_title->setWordWrap(true);
    m_title->setMinimumWidth(40);
    setTextColour(m_headline, palette().color(QPalette::Text));
    setTextColour(m_faults, errorColour());
    m_headline->setObjectName("headline");
    m_headline->hide();
    m_faults->hide();
    m_method->setObjectName("method");
    m_method->setWordWrap(false);
    m_remark->hide();
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_plot->setAccessibleName(Tr::tr("Working it out…"));
    m_plot->showMessage(m_plot->accessibleName(), false);
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_method);
    top->addWidget(m_menuButton);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(pageGap, 4, 4, 4);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_headline);
    column->addWidget(m_plot, 1);
    column->addWidget(m_remark);
    column->addWidget(m_faults);

    auto* menu = new QMenu(this);
    m_menuButton->setMenu(menu);
    m_menuButton->setPopupMode(QToolButton::InstantPopup);
    m_menuButton->setStyleSheet("::menu-indicator { image: none; }");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        fillMenu(*menu);
    });
    m_plot->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_plot, &QWidget::customContextMenuRequested, menu, [this, menu] {
        if (!m_menuButton->isHidden())
            menu->popup(QCursor::pos());
    });
}

void ChartTile::setTitle(const QString& title, const QString& help) {
    m_title->setText(title);
    m_title->setToolTip(plainToolTip(title + u'\n' + help));
    m_plot->setAccessibleName(title);
}

void ChartTile::setStale(bool stale) {
    m_plot->setStale(stale);
}

void ChartTile::draw(const Result<ChartData>& chart, const std::optional<ChartData>& baseline) {
    m_chart = chart ? std::optional(*chart) : std::nullopt;
    m_baseline = baseline;
    if (chart)
        m_plot->draw(*chart, baseline);
    else
        m_plot->showMessage(m_workspace.inWords(chart.error().text()),
                            chart.error().isPlaced() || chart.error().kind != ErrorKind::NeverReached);
    m_headline->setText(chart ? headlineText(*chart, baseline) : QString());
    m_headline->setVisible(!m_headline->text().isEmpty());
    m_method->setText(chart ? methodText(chart->method) : QString());
    m_method->setToolTip(chart && chart->method == Method::Exact
                             ? Tr::tr("Exact: every way that the rolls can fall is counted.")
                             : Tr::tr("From many random runs. A band or ± gives the 95% interval."));
    m_remark->setText(chart ? m_workspace.inWords(chart->remark) : QString());
    m_remark->setToolTip(plainToolTip(m_remark->text()));
    m_remark->setVisible(!m_remark->text().isEmpty());
    m_faults->setText(chart ? m_workspace.inWords(chart->faults.value(0)) : QString());
    m_faults->setVisible(!m_faults->text().isEmpty());
}

void ChartTile::fillMenu(QMenu& menu) {
    menu.addAction(Tr::tr("Zoom out"), m_plot, &ChartPlot::resetZoom)->setEnabled(m_plot->isZoomed());
    menu.addSeparator();
    addChartOutputs(menu, m_workspace, m_chart, m_baseline);
}

void addChartOutputs(QMenu& menu, Workspace& workspace, const std::optional<ChartData>& chart,
                     const std::optional<ChartData>& baseline) {
    // Copies, because the chart may be redrawn or removed while the menu or the file dialog is open.
    QWidget* parent = menu.parentWidget()->window();
    for (QAction* output :
         {menu.addAction(Tr::tr("Copy as a picture"), &workspace,
                         [chart, baseline] { QApplication::clipboard()->setImage(chartPicture(*chart, baseline)); }),
          menu.addAction(Tr::tr("Copy as data"), &workspace,
                         [chart] { QApplication::clipboard()->setText(toCsv(chartTable(*chart), u'\t')); }),
          menu.addAction(
              Tr::tr("Save as…"), &workspace,
              [parent, &workspace, chart, baseline] { saveChartAs(parent, workspace, *chart, baseline); },
              Qt::QueuedConnection)})
        output->setEnabled(chart.has_value());
}

} // namespace steelyard

#include "views/plots/chart_file.h"

#include "model/base/tr.h"
#include "model/formats/csv.h"
#include "model/formats/xml_elements.h"
#include "views/plots/chart_plot.h"

#include <QBuffer>
#include <QFileInfo>
#include <QSvgGenerator>

namespace steelyard {
namespace {

constexpr QSize pictureSize(900, 520);

void paintChart(QPaintDevice& device, const ChartData& chart, const std::optional<ChartData>& baseline) {
    ChartPlot plot;
    plot.setAttribute(Qt::WA_DontShowOnScreen);
    plot.resize(pictureSize);
    plot.show();
    const QString headline = headlineText(chart, baseline).toHtmlEscaped();
    constexpr qsizetype longestRemark = 300;
    QString remarks;
    for (const QString& line : chart.remark.split(u'\n', Qt::SkipEmptyParts))
        remarks += "<br><small>" +
                   (line.size() > longestRemark ? line.left(longestRemark) + "…" : line).toHtmlEscaped() + "</small>";
    plot.chart()->setTitle("<center><b>" + chart.title.toHtmlEscaped() + "</b>" +
                           (chart.method == Method::None ? "" : " (" + methodText(chart.method) + u')') +
                           (headline.isEmpty() ? "" : "<br>" + headline) + remarks + "</center>");
    plot.chart()->setMargins({12, 10, 20, 10});
    plot.draw(chart, baseline);
    plot.layOut();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    plot.render(&painter, QRectF(QPointF(), pictureSize));
}

} // namespace

QImage chartPicture(const ChartData& chart, const std::optional<ChartData>& baseline) {
    QImage image(pictureSize * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(Qt::white);
    paintChart(image, chart, baseline);
    return image;
}

Result<FileContent> chartFile(const QString& path, const ChartData& chart, const std::optional<ChartData>& baseline) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == u"csv") {
        buffer.write(toCsv(chartTable(chart)).toUtf8());
    } else if (suffix == u"png") {
        chartPicture(chart, baseline).save(&buffer, "PNG");
    } else if (suffix == u"svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(pictureSize);
        svg.setViewBox(QRect(QPoint(), pictureSize));
        svg.setResolution(96);
        paintChart(svg, chart, baseline);
        // Qt passes on the control characters of a name, which no XML reader takes.
        return FileContent{path, QString::fromUtf8(buffer.data()).removeIf(std::not_fn(isXmlCharacter)).toUtf8()};
    } else {
        return fileFailure(path, Tr::tr("a chart is saved as .png, .svg or .csv"));
    }
    return FileContent{path, buffer.data()};
}

} // namespace steelyard

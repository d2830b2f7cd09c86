#include "views/balance/patch_page.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/plots/chart_file.h"

#include <QBuffer>
#include <QImage>

namespace steelyard {
namespace {

constexpr auto pageStyle =
    "body{font:16px/1.5 system-ui,sans-serif;color:#1c1c1c;background:#fff;max-width:900px;margin:2em auto;padding:0 "
    "1em}"
    "table{border-collapse:collapse;width:100%}td{border-top:1px solid #ddd;padding:.3em "
    ".6em;vertical-align:top;overflow-wrap:anywhere}"
    "td+td{width:45%}img{width:100%;border:1px solid #ddd;margin-bottom:1em}small{color:#666}";

QString element(const QString& tag, const QString& text) {
    return u'<' + tag + u'>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

QString sectionHtml(const PatchSection& section) {
    QString html = element("h2", section.title) + "<table>\n";
    for (const PatchSection::Line& line : section.lines) {
        html += "<tr>" + element("td", line.subject) +
                (line.change.isEmpty() ? QString() : element("td", line.change)) + "</tr>\n";
    }
    return html + "</table>\n";
}

QString chartHtml(const ChartChange& chart) {
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    chartPicture(chart.after, chart.before).save(&png, "PNG");
    return "<img alt=\"" + chart.after.title.toHtmlEscaped() + "\" src=\"data:image/png;base64," +
           QString::fromLatin1(png.data().toBase64()) + "\">\n";
}

} // namespace

QByteArray patchPage(const Patch& patch, const Snapshot& project, const QString& earlierName) {
    const QString name = project.about()[fields::name.text()].text();
    const QString changes =
        earlierName.isEmpty() ? Tr::tr("What has changed") : Tr::tr("What has changed since %1").arg(earlierName);
    const QString title = name.isEmpty() ? changes : name + ": " + changes;
    QString html = "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n" + element("title", title) + "<style>" +
                   pageStyle + "</style>\n</head>\n<body>\n" + element("h1", title);
    html += element("small", patch.fields.empty() ? Tr::tr("Nothing has changed.")
                                                  : Tr::tr("Both versions met the same random numbers. A result is "
                                                           "listed only if it moved by more than chance explains."));
    for (const PatchSection& section : patch.sections())
        html += sectionHtml(section);
    if (!patch.charts.empty())
        html += element("h2", Tr::tr("Charts"));
    for (const ChartChange& chart : patch.charts)
        html += chartHtml(chart);
    return (html + "</body>\n</html>\n").toUtf8();
}

} // namespace steelyard

#pragma once

#include "model/excel/cell_place.h"
#include "tests/app/program.h"

#include <quazip/quazipfile.h>

#include <QBuffer>

namespace steelyard::test {

/// A formula is written `=A1*2→14`, with the value that is saved for it, if any.
inline QString cellXml(CellPlace place, const QString& cell) {
    const bool isFormula = cell.startsWith(u'=');
    const QString value = isFormula ? cell.section(u'→', 1) : cell;
    const QString formula = isFormula ? "<f>" + cell.section(u'→', 0, 0).mid(1).toHtmlEscaped() + "</f>" : QString();
    bool isNumber = false;
    value.toDouble(&isNumber);
    const QString start = "<c r=\"" + place.name() + u'"';
    if (isNumber || value.isEmpty())
        return start + u'>' + formula + (isNumber ? "<v>" + value + "</v>" : QString()) + "</c>";
    return isFormula ? start + " t=\"str\">" + formula + "<v>" + value.toHtmlEscaped() + "</v></c>"
                     : start + " t=\"inlineStr\"><is><t>" + value.toHtmlEscaped() + "</t></is></c>";
}

/// Each sheet is its name and then its rows, whose cells stand between bars.
inline QByteArray workbook(const std::vector<QStringList>& sheets) {
    const QString office = "http://schemas.openxmlformats.org/";
    const QString links = office + "officeDocument/2006/relationships";
    const QString ofSheets = " xmlns=\"" + office + "spreadsheetml/2006/main\"";
    const QString kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
    const auto relations = [&](const QString& entries) {
        return "<Relationships xmlns=\"" + office + "package/2006/relationships\">" + entries + "</Relationships>";
    };
    std::map<QString, QString> parts;
    QString names;
    QString targets;
    for (const QStringList& sheet : sheets) {
        const QString id = QString::number(parts.size() + 1);
        QString rows;
        for (int row = 0; row + 1 < sheet.size(); ++row) {
            rows += "<row r=\"" + QString::number(row + 1) + "\">";
            const QStringList cells = sheet[row + 1].split(u'|');
            for (int column = 0; column < cells.size(); ++column)
                rows += cells[column].isEmpty() ? QString() : cellXml({row, column}, cells[column]);
            rows += "</row>";
        }
        parts["xl/worksheets/sheet" + id + ".xml"] =
            "<worksheet" + ofSheets + "><sheetData>" + rows + "</sheetData></worksheet>";
        names += QString(R"(<sheet name="%1" sheetId="%2" r:id="r%2"/>)").arg(sheet.front(), id);
        targets +=
            QString(R"(<Relationship Id="r%1" Type="%2/worksheet" Target="worksheets/sheet%1.xml"/>)").arg(id, links);
    }
    parts["xl/workbook.xml"] =
        "<workbook" + ofSheets + " xmlns:r=\"" + links + "\"><sheets>" + names + "</sheets></workbook>";
    parts["xl/_rels/workbook.xml.rels"] = relations(targets);
    parts["_rels/.rels"] =
        relations(R"(<Relationship Id="r1" Target="xl/workbook.xml" Type=")" + links + "/officeDocument\"/>");
    parts["[Content_Types].xml"] =
        "<Types xmlns=\"" + office +
        R"(package/2006/content-types"><Override PartName="/xl/workbook.xml" ContentType=")" + kind +
        "sheet.main+xml\"/></Types>";
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.open(QuaZip::mdCreate);
    for (const auto& [name, text] : parts) {
        QuaZipFile part(&zip);
        part.open(QIODevice::WriteOnly, QuaZipNewInfo(name));
        part.write(text.toUtf8());
    }
    zip.close();
    return buffer.data();
}

/// What openpyxl finds saved in each cell, by `Sheet!B4`.
inline Data savedValues(const QString& path) {
    const Finished run = runProgram("/usr/bin/python3", {sourcePath("tests/readers/tables.py"), "saved", path});
    EXPECT_EQ(run.status, 0) << run.err.toStdString();
    return json(run.out);
}

} // namespace steelyard::test

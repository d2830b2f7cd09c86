#include "model/base/tr.h"
#include "model/formats/workbook_archive.h"
#include "model/formats/xlsx.h"
#include "model/formats/xml_elements.h"

namespace steelyard {
namespace {

QString cellWithValue(const QString& text, const XmlElement& cell, const QString& formula, const Data& value) {
    const QString prefix = cell.name.chopped(1);
    QString attributes;
    for (const XmlAttribute& attribute : cell.attributes) {
        if (attribute.name != u"t")
            attributes += u' ' + text.mid(attribute.start, attribute.valueEnd + 1 - attribute.start);
    }
    QString written = flatText(value);
    if (value.isBoolean()) {
        attributes += " t=\"b\"";
        written = value.isTrue() ? "1" : "0";
    } else if (!value.isNumber()) {
        attributes += isSpreadsheetError(written) ? " t=\"e\"" : " t=\"str\"";
        written = xmlEscaped(withXlsxEscapes(written));
    }
    return u'<' + cell.name + attributes + u'>' + formula + u'<' + prefix + "v>" + written + "</" + prefix + "v></" +
           cell.name + u'>';
}

QString sheetWithValues(const QString& text, int sheet, const std::map<SheetCell, Data>& values) {
    Splices splices;
    QString formula;
    const Result<void> status = scanXml(text, [&](const XmlElement& element) {
        if (element.localName() == u"f")
            formula = text.mid(element.start, element.end - element.start);
        if (element.localName() != u"c")
            return;
        const std::optional<CellPlace> place = parseCellPlace(element.valueOf(u"r"));
        if (const auto value = place ? values.find({sheet, *place}) : values.end(); value != values.end())
            splices.push_back({element.start, element.end, cellWithValue(text, element, formula, value->second)});
        formula.clear();
    });
    if (!status)
        throw Failure{Tr::tr("the file is damaged")};
    return withSplices(text, std::move(splices));
}

} // namespace

Result<QByteArray> Workbook::withSavedValues(const std::map<SheetCell, Data>& values) const {
    return catching([&] {
        WorkbookArchive archive(bytes);
        std::map<QString, QString> parts;
        for (int sheet = 0; sheet < std::ssize(sheets); ++sheet) {
            if (const auto first = values.lower_bound({sheet, {}});
                first != values.end() && first->first.sheet == sheet)
                parts[sheetParts[sheet].part] = sheetWithValues(archive.textOf(sheetParts[sheet].part), sheet, values);
        }
        return archive.withParts(parts);
    });
}

} // namespace steelyard

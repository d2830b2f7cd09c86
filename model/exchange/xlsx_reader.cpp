#include "model/base/cancel.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/exchange/xlsx.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <quazip.h>
#include <quazipfile.h>

namespace steelyard {
namespace {

constexpr qint64 maxUnpackedBytes = 200'000'000;
constexpr int maxSheetColumns = 16'384;

struct CellPlace {
    int row = 0;    ///< From 1.
    int column = 0; ///< From 0.
};

std::optional<CellPlace> parseCellPlace(QStringView name) {
    int column = 0;
    qsizetype letters = 0;
    for (; letters < std::min<qsizetype>(name.size(), 3) && name[letters] >= u'A' && name[letters] <= u'Z'; ++letters)
        column = column * 26 + (name[letters].unicode() - u'A' + 1);
    const int row = name.mid(letters).toInt();
    return letters > 0 && row > 0 && column <= maxSheetColumns ? std::optional(CellPlace{row, column - 1})
                                                               : std::nullopt;
}

/// The format spells what XML cannot hold as _x000D_.
QString withoutXlsxEscapes(const QString& text) {
    if (!text.contains(u"_x"))
        return text;
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.mid(copied, match.capturedStart() - copied) + QChar(match.captured(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return plain + text.mid(copied);
}

/// The runs of a string, without their phonetic guides.
QString readRichText(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return withoutXlsxEscapes(text);
}

/// Throws Failure, which readXlsx() returns.
class WorkbookReader {
public:
    WorkbookReader(const QByteArray& bytes, const std::stop_token& stop) : m_zip(&m_buffer), m_stop(stop) {
        m_buffer.setData(bytes);
    }

    std::vector<SourceTable> read(int headerLine) {
        if (!m_zip.open(QuaZip::mdUnzip))
            throw Failure{Tr::tr("the file is damaged")};
        if (!m_zip.setCurrentFile("xl/workbook.xml", QuaZip::csInsensitive))
            throw Failure{Tr::tr("this is not an Excel workbook; save it as .xlsx or .csv")};
        QHash<QString, QString> targets;
        eachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString target = xml.attributes().value("Target").toString();
            targets.insert(xml.attributes().value("Id").toString(),
                           target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath("xl/" + target));
        });
        std::vector<std::pair<QString, QString>> sheets;
        eachElement("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const QStringView is1904 = attributes.value("date1904");
            m_countsFrom1904 = m_countsFrom1904 || is1904 == u"1" || is1904 == u"true";
            for (const QXmlStreamAttribute& attribute : attributes) {
                // An old macro module is listed with an empty id, and has no cells.
                if (xml.name() == u"sheet" && attribute.name() == u"id" && !attribute.value().isEmpty())
                    sheets.emplace_back(attributes.value("name").toString(),
                                        targets.value(attribute.value().toString()));
            }
        });
        eachElement("xl/sharedStrings.xml", [this](QXmlStreamReader& xml) {
            if (xml.name() == u"si")
                m_strings << readRichText(xml);
            if (const Status size = checkTableSize(0, m_strings.size()); !size)
                throw Failure(size.error());
        });
        readNumberFormats();
        std::vector<SourceTable> tables;
        for (const auto& [name, part] : sheets) {
            if (part.isEmpty() || !m_zip.setCurrentFile(part, QuaZip::csInsensitive))
                throw Failure{Tr::tr("the file is damaged: the sheet \"%1\" is missing").arg(name)};
            if (std::optional<SourceTable> table = readSheet(name, part, headerLine))
                tables.push_back(std::move(*table));
        }
        return tables;
    }

private:
    /// A part that is missing has no elements.
    void eachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) {
        QuaZipFile file(&m_zip);
        if (!m_zip.setCurrentFile(part, QuaZip::csInsensitive))
            return;
        if (!file.open(QIODevice::ReadOnly))
            throw Failure{Tr::tr("the file is damaged")};
        // The unpacker gives no more than the size that the archive declares.
        if (file.usize() < 0 || file.usize() > maxUnpackedBytes - m_unpacked)
            throw Failure{Tr::tr("the workbook unpacks to more than %1 MB").arg(maxUnpackedBytes / 1'000'000)};
        m_unpacked += file.usize();
        QXmlStreamReader xml(&file);
        while (!xml.atEnd()) {
            throwIfCancelled(m_stop);
            if (xml.readNext() == QXmlStreamReader::DTD)
                xml.raiseError();
            else if (xml.isStartElement())
                visit(xml);
        }
        file.close();
        if (xml.hasError() || file.getZipError() != UNZ_OK)
            throw Failure{Tr::tr("the file is damaged") + " (" + part + u')'};
    }

    void readNumberFormats() {
        static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|\\.|General)",
                                                QRegularExpression::CaseInsensitiveOption);
        QHash<int, QString> codes{{49, "@"}};
        for (const int date : {14, 15, 16, 17, 22})
            codes.insert(date, "d");
        for (const int time : {18, 19, 20, 21, 45, 46, 47})
            codes.insert(time, "h");
        bool isInCellFormats = false;
        eachElement("xl/styles.xml", [&](QXmlStreamReader& xml) {
            const int id = xml.attributes().value("numFmtId").toInt();
            if (xml.name() == u"numFmt" && m_formats.isEmpty())
                codes.insert(id, xml.attributes().value("formatCode").toString().remove(literal).toLower());
            else if (xml.name().endsWith(u"Xfs"))
                isInCellFormats = xml.name() == u"cellXfs";
            else if (xml.name() == u"xf" && isInCellFormats)
                m_formats << codes.value(id);
        });
    }

    std::optional<SourceTable> readSheet(const QString& name, const QString& part, int headerLine) {
        m_rows.clear();
        m_faults.clear();
        m_formulas = 0;
        eachElement(part, [this](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                const int given = xml.attributes().value("r").toInt();
                const int last = m_rows.empty() ? 0 : m_rows.back().line;
                m_rows.push_back({std::max(given, last == INT_MAX ? last : last + 1)});
                m_nextColumn = 0;
                count(0);
            } else if (xml.name() == u"c" && !m_rows.empty()) {
                readCell(xml);
            } else if (xml.name() == u"mergeCell") {
                spreadMergedCell(xml.attributes().value("ref").toString());
            }
        });
        if (std::ranges::all_of(m_rows, [](const SourceRow& row) { return row.cells.isEmpty(); }))
            return std::nullopt;
        Result<SourceTable> table = tableFromRows(std::move(m_rows), headerLine);
        // One sheet of loose notes must not keep the others out, so its fault stays with it.
        if (!table)
            return SourceTable{.name = name, .faults = {{.cause = table.error().message}}};
        table->name = name;
        table->faults = m_faults;
        if (m_formulas > 0)
            table->notes
                << Tr::tr("Cells that hold a spreadsheet formula come in as their values (%1).").arg(m_formulas);
        return std::move(*table);
    }

    void count(std::size_t newCells) {
        m_cells += newCells;
        if (const Status size = checkTableSize(m_rows.size(), m_cells); !size)
            throw Failure(size.error());
    }

    void put(SourceRow& row, int column, const QString& text, const Data& typed) {
        if (column >= row.cells.size()) {
            count(column + 1 - row.cells.size());
            row.cells.resize(column + 1);
            row.typed.resize(column + 1);
        }
        row.cells[column] = text;
        row.typed[column] = typed;
    }

    void readCell(QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QStringView type = attributes.value("t");
        const int column = parseCellPlace(attributes.value("r")).value_or(CellPlace{0, m_nextColumn}).column;
        m_nextColumn = std::min(column + 1, maxSheetColumns);
        QString text;
        bool hasFormula = false;
        while (xml.readNextStartElement()) {
            hasFormula = hasFormula || xml.name() == u"f";
            if (xml.name() == u"v")
                text = xml.readElementText();
            else if (xml.name() == u"is")
                text = readRichText(xml);
            else
                xml.skipCurrentElement();
        }
        SourceRow& row = m_rows.back();
        m_formulas += hasFormula ? 1 : 0;
        const QString place = attributes.value("r").toString();
        if (type == u"e") {
            m_faults.push_back({row.line, place, Tr::tr("the spreadsheet shows the error %1").arg(text)});
        } else if (hasFormula && text.isEmpty() && type != u"str") {
            m_faults.push_back({row.line, place,
                                Tr::tr("the formula was saved without its value; open the workbook in a spreadsheet "
                                       "program and save it again")});
        } else if (type == u"b") {
            put(row, column, text == u"1" ? "true" : "false", text == u"1");
        } else if (const std::optional<Data> number =
                       type.isEmpty() || type == u"n" ? readNumber(text) : std::nullopt) {
            putNumber(row, column, *number, m_formats.value(attributes.value("s").toInt()));
        } else if (text = type == u"s" ? m_strings.value(text.toInt()) : text; !text.trimmed().isEmpty()) {
            // A cell that is formatted as text was meant as text, outer spaces and all.
            const bool isMarked = m_formats.value(attributes.value("s").toInt()) == u"@";
            put(row, column, isMarked ? text : text.trimmed(), {});
        }
    }

    static std::optional<Data> readNumber(const QString& text) {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        return isNumber && std::isfinite(number) ? std::optional(Data::fromNumber(number)) : std::nullopt;
    }

    void putNumber(SourceRow& row, int column, const Data& number, const QString& format) {
        const bool showsDate = format.contains(u'd') || format.contains(u'y');
        const bool showsTime = format.contains(u'h') || format.contains(u's');
        if ((showsDate || showsTime) && std::abs(number.number()) < 3e6) {
            const QDateTime start(m_countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30), QTime(0, 0), Qt::UTC);
            const QDateTime time = start.addSecs(std::llround(number.number() * 86'400));
            const QString text = time.toString(!showsDate           ? "hh:mm:ss"
                                               : number.isInteger() ? "yyyy-MM-dd"
                                                                    : "yyyy-MM-dd hh:mm:ss");
            put(row, column, text, text);
        } else if (format.size() > 1 && format.count(u'0') == format.size() && number.isInteger() &&
                   number.integer() >= 0) {
            put(row, column, QString::number(number.integer()).rightJustified(format.size(), u'0'), {});
        } else {
            put(row, column, numberText(number.number()), number);
        }
    }

    /// A cell that is merged downwards stands for each of its rows.
    void spreadMergedCell(const QString& range) {
        const std::optional<CellPlace> first = parseCellPlace(range.section(u':', 0, 0));
        const std::optional<CellPlace> last = parseCellPlace(range.section(u':', 1));
        const auto top = first ? std::ranges::lower_bound(m_rows, first->row, {}, &SourceRow::line) : m_rows.end();
        if (!last || top == m_rows.end() || top->line != first->row || first->column != last->column ||
            first->column >= top->cells.size())
            return;
        for (auto row = top + 1; row != m_rows.end() && row->line <= last->row; ++row) {
            count(1);
            put(*row, first->column, top->cells[first->column], top->typed[first->column]);
        }
    }

    QBuffer m_buffer;
    QuaZip m_zip;
    const std::stop_token& m_stop;
    qint64 m_unpacked = 0;
    bool m_countsFrom1904 = false;
    QStringList m_strings;
    QStringList m_formats; ///< By style, in lower case and without their literal parts.
    std::vector<SourceRow> m_rows;
    std::vector<BadCell> m_faults;
    std::size_t m_cells = 0;
    int m_nextColumn = 0;
    int m_formulas = 0;
};

} // namespace

Result<std::vector<SourceTable>> readXlsx(const QByteArray& bytes, const ReadOptions& options,
                                          const std::stop_token& stop) {
    try {
        return WorkbookReader(bytes, stop).read(options.headerLine);
    } catch (const Failure& failure) {
        return failure;
    }
}

} // namespace steelyard

#include "model/formats/xlsx.h"

#include "model/base/number_format.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/formats/cell_references.h"
#include "model/formats/format.h"
#include "model/formats/workbook_archive.h"
#include "model/formats/xml_elements.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>

namespace steelyard {
namespace {

constexpr qint64 millisecondsADay = 86'400'000;

QString withoutXlsxEscapes(const QString& text) {
    if (!text.contains(u"_x"))
        return text;
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    Splices splices;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text))
        splices.push_back({match.capturedStart(), match.capturedEnd(), QChar(match.captured(1).toUShort(nullptr, 16))});
    return withSplices(text, std::move(splices));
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

Workbook::Style styleOf(QString code) {
    using enum Workbook::NumberLook;
    static const QRegularExpression elapsed(R"(\[(h+|m+|s+)\])", QRegularExpression::CaseInsensitiveOption);
    // After _ and * comes a character that only pads.
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|[\\_*].|General)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (code.contains(elapsed))
        return {Elapsed};
    code = code.remove(literal).toLower();
    if (code.contains(u'd') || code.contains(u'y'))
        return {Date};
    if (code.contains(u'h') || code.contains(u's'))
        return {Time};
    if (code.size() > 1 && code.count(u'0') == code.size())
        return {Padded, static_cast<int>(code.size())};
    return {code == u"@" ? Text : Plain};
}

/// Of `A1:C4`, or of one cell.
std::optional<std::pair<CellPlace, CellPlace>> cornersOf(const QString& range) {
    const std::optional<CellPlace> first = parseCellPlace(range.section(u':', 0, 0));
    const std::optional<CellPlace> last = parseCellPlace(range.section(u':', -1));
    if (!first || !last || last->row < first->row || last->column < first->column)
        return std::nullopt;
    return std::pair(*first, *last);
}

class WorkbookReader {
public:
    WorkbookReader(Workbook& book, const StopToken& stop) : m_book(book), m_archive(book.bytes, stop), m_stop(stop) {}

    void read() {
        m_book.mainPart = partOfType(m_archive.relationsOf({}), u"officeDocument", "xl/workbook.xml");
        if (!m_archive.has(m_book.mainPart) || !m_book.mainPart.endsWith(u".xml"))
            throw Failure{Tr::tr("this is not an Excel workbook; save it as .xlsx or .csv")};
        const std::vector<PartRelation> relations = m_archive.relationsOf(m_book.mainPart);
        m_archive.eachElement(m_book.mainPart, [&](QXmlStreamReader& xml) { readMainElement(xml, relations); });
        m_archive.eachElement(partOfType(relations, u"sharedStrings", "xl/sharedStrings.xml"),
                              [this](QXmlStreamReader& xml) {
                                  if (xml.name() == u"si")
                                      m_strings.push_back(m_book.store(readRichText(xml), ValueType::Untyped));
                                  if (m_strings.size() > maxTableCells)
                                      throw tableTooLarge();
                              });
        readStyles(partOfType(relations, u"styles", "xl/styles.xml"));
        for (m_index = 0; m_index < m_book.sheets.size(); ++m_index)
            readSheet();
        if (std::ranges::all_of(m_book.sheetParts, [](const auto& it) { return it.formulas.empty(); }))
            return;
        m_book.parsedFormulas = std::make_unique<const WorkbookFormulas>(m_book, m_stop);
        m_book.parsedFormulas->forEachRead([this](SheetCell cell, bool isAlone) { markAsRead(cell, isAlone); });
    }

private:
    static QString partOfType(const std::vector<PartRelation>& relations, QStringView type, const QString& usual) {
        const auto found = std::ranges::find_if(relations, [type](const PartRelation& it) { return it.type == type; });
        return found == relations.end() ? usual.toLower() : found->part;
    }

    GridSheet& sheet() { return m_book.sheets[m_index]; }

    void readMainElement(QXmlStreamReader& xml, const std::vector<PartRelation>& relations) {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QString name = attributes.value("name").toString();
        const QStringView is1904 = attributes.value("date1904");
        m_book.countsFrom1904 = m_book.countsFrom1904 || is1904 == u"1" || is1904 == u"true";
        if (xml.name() == u"definedName")
            m_book.names.push_back(
                {name, attributes.hasAttribute("localSheetId") ? attributes.value("localSheetId").toInt() : -1,
                 xml.readElementText(QXmlStreamReader::SkipChildElements)});
        for (const QXmlStreamAttribute& attribute : attributes) {
            // An old macro module is listed with an empty id, and has no cells.
            if (xml.name() != u"sheet" || attribute.name() != u"id" || attribute.value().isEmpty())
                continue;
            const auto relation = std::ranges::find(relations, attribute.value().toString(), &PartRelation::id);
            if (relation == relations.end() || !m_archive.has(relation->part))
                throw Failure{Tr::tr("the file is damaged: the sheet \"%1\" is missing").arg(name)};
            m_book.sheets.push_back({name});
            m_book.sheetParts.push_back({relation->part});
        }
    }

    void readStyles(const QString& part) {
        QHash<int, QString> codes{{1, "0"},          {2, "0.00"},      {3, "#,##0"},     {4, "#,##0.00"},
                                  {9, "0%"},         {10, "0.00%"},    {11, "0.00E+00"}, {37, "#,##0"},
                                  {38, "#,##0"},     {39, "#,##0.00"}, {40, "#,##0.00"}, {45, "mm:ss"},
                                  {46, "[h]:mm:ss"}, {47, "mm:ss"},    {49, "@"}};
        for (const int date : {14, 15, 16, 17, 22})
            codes.insert(date, "yyyy-mm-dd");
        for (const int time : {18, 19, 20, 21})
            codes.insert(time, "h:mm:ss");
        bool isInCellFormats = false;
        m_archive.eachElement(part, [&](QXmlStreamReader& xml) {
            const int id = xml.attributes().value("numFmtId").toInt();
            if (xml.name() == u"numFmt" && m_book.styles.empty())
                codes.insert(id, xml.attributes().value("formatCode").toString());
            else if (xml.name().endsWith(u"Xfs"))
                isInCellFormats = xml.name() == u"cellXfs";
            else if (xml.name() == u"xf" && isInCellFormats)
                m_book.styles.emplace_back(styleOf(codes.value(id))).format =
                    isNumberFormat(codes.value(id)) ? codes.value(id) : QString();
        });
    }

    void readSheet() {
        m_shared.clear();
        m_place = {-1, -1};
        m_archive.eachElement(m_book.sheetParts[m_index].part, [this](QXmlStreamReader& xml) {
            if (xml.name() == u"row")
                m_place = {std::max(std::min(xml.attributes().value("r").toInt(), 2'000'000) - 1, m_place.row + 1), -1};
            else if (xml.name() == u"c" && m_place.row >= 0)
                readCell(xml);
            else if (xml.name() == u"mergeCell")
                spreadMergedCell(xml.attributes().value("ref").toString());
        });
        for (const auto& [first, last] : m_book.sheetParts[m_index].arrays)
            markArray(first, last);
        for (const PartRelation& relation : m_archive.relationsOf(m_book.sheetParts[m_index].part)) {
            if (relation.type == u"table")
                readTable(relation.part);
        }
    }

    void readTable(const QString& part) {
        std::optional<NamedTable> table;
        m_archive.eachElement(part, [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const auto corners = cornersOf(attributes.value("ref").toString());
            if (xml.name() == u"table" && corners)
                table = {attributes.value("displayName").toString(),
                         CellArea{static_cast<int>(m_index), corners->first, corners->second},
                         {},
                         attributes.value("headerRowCount") != u"0",
                         attributes.value("totalsRowCount").toInt() > 0};
            else if (xml.name() == u"tableColumn" && table)
                table->columns << withoutXlsxEscapes(attributes.value("name").toString());
        });
        if (table)
            m_book.tables.push_back(*table);
    }

    /// Only the first cell of an array formula says that it has one.
    void markArray(CellPlace first, CellPlace last) {
        for (int row = first.row; row <= last.row; ++row) {
            for (int column = first.column; column <= last.column; ++column) {
                const GridCell* found = sheet().cell({row, column});
                GridCell cell = found ? *found : GridCell{column, m_book.store({}, ValueType::Unknown)};
                cell.isFormula = true;
                makeExact({static_cast<int>(m_index), CellPlace{row, column}}, cell);
                put(row, cell);
            }
        }
    }

    void makeExact(SheetCell place, GridCell& cell) const {
        if (const auto exact = m_exact.find(place); exact != m_exact.end())
            cell.value = exact->second;
        if (cell.value.type == ValueType::Untyped)
            cell.value.type = ValueType::Text;
    }

    void markAsRead(SheetCell place, bool isAlone) {
        std::vector<GridCell>& row = m_book.sheets[place.sheet].rows[place.place.row];
        GridCell& cell = *std::ranges::lower_bound(row, place.place.column, {}, &GridCell::column);
        cell.isRead = true;
        cell.isReadAlone = cell.isReadAlone || isAlone;
        makeExact(place, cell);
    }

    void put(int row, const GridCell& cell) {
        // Empty rows count too, since each takes a place.
        m_book.count(row, 1 + std::max<qsizetype>(row - std::ssize(sheet().rows), 0));
        sheet().rows.resize(std::max<std::size_t>(sheet().rows.size(), row + 1));
        std::vector<GridCell>& cells = sheet().rows[row];
        const auto next = std::ranges::lower_bound(cells, cell.column, {}, &GridCell::column);
        if (next != cells.end() && next->column == cell.column)
            *next = cell;
        else
            cells.insert(next, cell);
        sheet().width = std::max(sheet().width, cell.column + 1);
    }

    void readFormula(QXmlStreamReader& xml) {
        const bool isShared = xml.attributes().value("t") == u"shared";
        const int group = xml.attributes().value("si").toInt();
        const auto corners = isShared || !xml.attributes().hasAttribute("t")
                                 ? std::nullopt
                                 : cornersOf(xml.attributes().value("ref").toString());
        if (corners && corners->first == m_place)
            m_book.sheetParts[m_index].arrays.insert(*corners);
        QString formula = xml.readElementText();
        if (isShared && !formula.isEmpty()) {
            m_shared[group] = {m_place, formula};
        } else if (isShared && m_shared.contains(group)) {
            const auto& [origin, text] = m_shared[group];
            formula = copiedFormula(text, m_place.row - origin.row, m_place.column - origin.column);
        }
        if (m_formulaLength += formula.size(); m_formulaLength > 50'000'000)
            throw tableTooLarge();
        m_book.sheetParts[m_index].formulas[m_place] = formula;
    }

    void readCell(QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        m_place.column = parseCellPlace(attributes.value("r")).value_or(CellPlace{0, m_place.column + 1}).column;
        if (m_place.column >= maxTableColumns)
            throw tableTooLarge();
        QString text;
        GridCell cell{m_place.column};
        while (xml.readNextStartElement()) {
            cell.isFormula = cell.isFormula || xml.name() == u"f";
            if (xml.name() == u"v")
                text = withoutXlsxEscapes(xml.readElementText());
            else if (xml.name() == u"is")
                text = readRichText(xml);
            else if (xml.name() == u"f")
                readFormula(xml);
            else
                xml.skipCurrentElement();
        }
        const QStringView type = attributes.value("t");
        const bool lacksValue = cell.isFormula && text.isEmpty() && type != u"str";
        cell.style = attributes.value("s").toUShort();
        cell.value = type == u"e" || lacksValue ? m_book.store(text, ValueType::Unknown) : exactValueOf(text, type);
        if (const StoredValue exact = cell.value; cell.isFormula) {
            cell.value.type = exact.type == ValueType::Untyped ? ValueType::Text : exact.type;
        } else if (const std::optional<StoredValue> shown = shownValueOf(exact, m_book.styleAt(cell.style))) {
            m_exact.emplace(SheetCell{static_cast<int>(m_index), m_place}, exact);
            cell.value = *shown;
        }
        if (!text.isEmpty() || cell.isFormula)
            put(m_place.row, cell);
    }

    StoredValue exactValueOf(const QString& text, QStringView type) {
        if (type == u"b")
            return text == u"1" ? m_book.store(u"true", ValueType::True) : m_book.store(u"false", ValueType::False);
        bool isNumber = false;
        const double number = type.isEmpty() || type == u"n" ? text.toDouble(&isNumber) : 0;
        if (isNumber && std::isfinite(number))
            return m_book.store(flatText(Data::fromNumber(number)), ValueType::Number);
        const std::size_t index = text.toUInt();
        const bool isShared = type == u"s" && !text.isEmpty() && index < m_strings.size();
        return isShared ? m_strings[index] : m_book.store(type == u"s" ? QString() : text, ValueType::Untyped);
    }

    /// What a person takes the cell for, where that is not just what it holds.
    std::optional<StoredValue> shownValueOf(StoredValue exact, const Workbook::Style& style) {
        const QStringView whole = m_book.textOf(exact);
        if (exact.type == ValueType::Number && style.look != Workbook::NumberLook::Plain) {
            const double number = whole.toDouble();
            if (const std::optional<QString> time = m_book.timeText(number, style.look))
                return m_book.store(*time, ValueType::Text);
            if (style.look == Workbook::NumberLook::Padded && Data::fromNumber(number).isInteger() && number >= 0)
                return m_book.store(whole.toString().rightJustified(style.digits, u'0'), ValueType::Untyped);
        }
        // A cell that is formatted as text was meant as text, outer spaces and all.
        const QStringView bare = whole.trimmed();
        if (bare.size() == whole.size() || (style.look == Workbook::NumberLook::Text && !bare.isEmpty()))
            return std::nullopt;
        return StoredValue{exact.offset + static_cast<int>(bare.isEmpty() ? 0 : bare.begin() - whole.begin()),
                           static_cast<int>(bare.size())};
    }

    /// A merged cell stands for each of the cells that it covers.
    void spreadMergedCell(const QString& range) {
        const auto corners = cornersOf(range);
        const GridCell* origin = corners ? sheet().cell(corners->first) : nullptr;
        if (!origin)
            return;
        const auto [first, last] = *corners;
        GridCell copy = *origin;
        copy.isMergedCopy = true;
        const int right = std::min(last.column, sheet().width - 1);
        for (int row = first.row; row <= last.row && row < std::ssize(sheet().rows); ++row) {
            for (copy.column = first.column + int{row == first.row}; copy.column <= right; ++copy.column)
                put(row, copy);
        }
    }

    Workbook& m_book;
    WorkbookArchive m_archive;
    StopToken m_stop;
    std::map<SheetCell, StoredValue> m_exact; ///< Of the cells that are shown otherwise.
    std::vector<StoredValue> m_strings;
    std::map<int, std::pair<CellPlace, QString>> m_shared;
    std::size_t m_index = 0;
    qsizetype m_formulaLength = 0;
    CellPlace m_place;
};

std::unique_ptr<FileDocument> readXlsx(const FileInput& input) {
    auto book = std::make_unique<Workbook>();
    book->bytes = input.bytes;
    book->options = input.options;
    WorkbookReader(*book, input.stop).read();
    return book;
}

QDateTime dayZero(bool countsFrom1904) {
    return {countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30), QTime(0, 0), Qt::UTC};
}

} // namespace

std::optional<QString> Workbook::timeText(double days, NumberLook look) const {
    if ((look != NumberLook::Date && look != NumberLook::Time && look != NumberLook::Elapsed) || days < 0 ||
        days >= 3e6)
        return std::nullopt;
    const qint64 total = std::llround(days * millisecondsADay);
    const QDateTime time = dayZero(countsFrom1904).addMSecs(total);
    const QString rest = time.toString(":mm:ss") + numberText(static_cast<double>(total % 1000) / 1000).mid(1);
    if (look != NumberLook::Date)
        return QString::number(total / 3'600'000).rightJustified(2, u'0') + rest;
    return total % millisecondsADay == 0 ? time.toString("yyyy-MM-dd") : time.toString("yyyy-MM-dd hh") + rest;
}

std::optional<double> Workbook::daysIn(const QString& time) const {
    static const QRegularExpression form(R"(\A(\d{4}-\d\d-\d\d)? ?(?:(\d{1,7}):([0-5]\d):([0-5]\d(?:\.\d+)?))?\z)");
    const QRegularExpressionMatch match = form.match(time);
    const QDate date = QDate::fromString(match.captured(1), Qt::ISODate);
    if (!match.hasMatch() || time.isEmpty() || (match.capturedLength(1) > 0 && !date.isValid()))
        return std::nullopt;
    const double seconds =
        match.captured(2).toDouble() * 3600 + match.captured(3).toDouble() * 60 + match.captured(4).toDouble();
    return static_cast<double>(dayZero(countsFrom1904).date().daysTo(date)) + seconds / 86'400;
}

QString withXlsxEscapes(const QString& text) {
    static const QRegularExpression likeEscape("_(?=x[0-9A-Fa-f]{4}_)");
    QString escaped;
    const QString guarded = QString(text).replace(likeEscape, "_x005F_");
    for (const QChar c : guarded)
        escaped += isXmlCharacter(c) ? QString(c) : QString::asprintf("_x%04X_", c.unicode());
    return escaped;
}

Format xlsxFormat() {
    return {"xlsx", {"xlsx", "xlsm"}, "PK\x03\x04", nullptr, readXlsx};
}

} // namespace steelyard

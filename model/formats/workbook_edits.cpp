#include "model/base/tr.h"
#include "model/formats/cell_references.h"
#include "model/formats/stale_formulas.h"
#include "model/formats/workbook_archive.h"
#include "model/formats/xml_elements.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

/// A row cannot go, because a merged cell, a comment or the like would go with it.
struct RowIsHeld {
    std::size_t sheet = 0;
};

void scanPart(const QString& text, const std::function<void(XmlElement)>& visit) {
    if (const Result<void> status = scanXml(text, visit); !status)
        throw Failure{Tr::tr("the file is damaged")};
}

/// Moves references along with the rows of all sheets.
class ReferenceMover {
public:
    ReferenceMover(const Workbook& book, const GridEdits& edits) : m_book(book) {
        for (std::size_t sheet = 0; sheet <= book.sheets.size(); ++sheet)
            m_shifts.emplace_back(edits.contains(sheet) ? edits.at(sheet) : SheetEdits());
    }

    const RowShift& of(std::size_t sheet) const { return m_shifts[sheet]; }
    bool movesRows() const { return std::ranges::any_of(m_shifts, &RowShift::movesRows); }

    QString inCell(const QString& formula, std::size_t sheet, CellPlace place) const {
        return withReferences(formula, [&](CellReference& reference) {
            const std::size_t target = sheetNamed(m_book, reference.sheet, sheet);
            // A running sum ends at its own row, and must not take in the next.
            if (!of(target).shift(reference,
                                  target != sheet || place.row != reference.last.place.row || reference.last.fixesRow))
                throw Failure{
                    Tr::tr("the formula in %1 reads a row that would be removed; change it in the workbook first")
                        .arg(m_book.sheets[sheet].name + u'!' + place.name())};
        });
    }

    QString elsewhere(const QString& references, std::size_t sheet, bool grows) const {
        return withReferences(references, [&](CellReference& reference) {
            if (const std::size_t target = sheetNamed(m_book, reference.sheet, sheet);
                !of(target).shift(reference, grows))
                throw RowIsHeld{target};
        });
    }

    /// The ranges and formulas of anything but a cell: rules, merges, tables, names and charts.
    void moveIn(const XmlElement& element, std::size_t sheet, Splices& out) const {
        const QStringView name = element.localName();
        if (name == u"selection" || name == u"pane")
            return;
        for (const XmlAttribute& attribute : element.attributes) {
            if (attribute.name == u"ref" || attribute.name == u"sqref")
                out.push_back({attribute.valueStart, attribute.valueEnd,
                               xmlEscaped(elsewhere(attribute.value, sheet, name != u"mergeCell"), u'"')});
        }
        const bool holdsFormula =
            name == u"f" || name == u"sqref" || name == u"definedName" || name.startsWith(u"formula");
        if (holdsFormula && !element.text.trimmed().isEmpty())
            out.push_back({element.contentStart, element.contentEnd, xmlEscaped(elsewhere(element.text, sheet, true))});
    }

    QString inPart(const QString& text, std::size_t sheet) const {
        Splices splices;
        scanPart(text, [&](const XmlElement& element) { moveIn(element, sheet, splices); });
        return withSplices(text, std::move(splices));
    }

private:
    const Workbook& m_book;
    std::vector<RowShift> m_shifts;
};

/// Rewrites the rows of one sheet that the edits touch, and leaves the rest of its text.
class SheetEditor {
public:
    SheetEditor(const Workbook& book, std::size_t index, QString text, const SheetEdits& edits,
                const ReferenceMover& mover, const std::set<CellPlace>& stale)
        : m_book(book),
          m_index(index),
          m_text(std::move(text)),
          m_edits(edits),
          m_mover(mover),
          m_shift(mover.of(index)),
          m_stale(stale),
          m_formulas(book.sheetParts[index].formulas) {
        for (const auto& [place, edit] : edits.cells) {
            m_touched.insert(place.row);
            m_models.try_emplace(edit.model.row);
        }
        for (const CellPlace& place : edits.removedCells)
            m_touched.insert(place.row);
        for (const NewGridRow& row : edits.addedRows) {
            m_models.try_emplace(row.model);
            m_added[row.after].push_back(&row);
        }
    }

    QString run() {
        // New cells take after rows that may come later, so those are collected first.
        eachRow(
            [this](int number, const Row& row) {
                if (m_models.contains(number))
                    m_models[number] = row;
            },
            {});
        eachRow([this](int number, const Row& row) { editRow(number, row); },
                [this](const XmlElement& element) {
                    if (element.localName() == u"sheetData")
                        addRowsBefore(INT_MAX, element.contentEnd);
                    else if (element.localName() == u"dimension")
                        widen(element);
                    else if (m_mover.movesRows())
                        m_mover.moveIn(element, m_index, m_splices);
                });
        return withSplices(m_text, std::move(m_splices));
    }

private:
    struct CellXml {
        XmlElement tag;
        std::optional<XmlElement> formula;
    };
    struct Row {
        XmlElement tag;
        std::map<int, CellXml> cells;
    };

    void eachRow(const std::function<void(int, const Row&)>& visit,
                 const std::function<void(const XmlElement&)>& other) {
        Row row;
        std::optional<XmlElement> formula;
        int number = -1;
        bool isPastCells = false;
        scanPart(m_text, [&](XmlElement element) {
            const QStringView name = element.localName();
            if (isPastCells || element.depth < 2) {
                isPastCells = isPastCells || name == u"sheetData";
                if (other)
                    other(element);
            } else if (name == u"f") {
                formula = std::move(element);
            } else if (name == u"c") {
                const int next = row.cells.empty() ? 0 : row.cells.rbegin()->first + 1;
                const int column = parseCellPlace(element.valueOf(u"r")).value_or(CellPlace{0, next}).column;
                row.cells[column] = {std::move(element), std::exchange(formula, std::nullopt)};
            } else if (name == u"row") {
                m_prefix = element.name.chopped(3);
                number = std::max(std::min(element.valueOf(u"r").toInt(), 2'000'000) - 1, number + 1);
                row.tag = std::move(element);
                visit(number, std::exchange(row, {}));
            }
        });
    }

    /// Some readers go by the size that the sheet declares.
    void widen(const XmlElement& dimension) {
        const XmlAttribute* range = dimension.attribute(u"ref");
        std::optional<CellPlace> last = range ? parseCellPlace(range->value.section(u':', -1)) : std::nullopt;
        if (!last)
            return;
        for (const auto& cell : m_edits.cells)
            last = CellPlace{std::max(last->row, cell.first.row), std::max(last->column, cell.first.column)};
        last->row = std::max(m_shift.rowFor(last->row + 1) - 1, 0);
        if (last->name() != range->value.section(u':', -1))
            m_splices.push_back(
                {range->valueStart, range->valueEnd, range->value.section(u':', 0, 0) + u':' + last->name()});
    }

    QString element(const QString& name, const QString& attributes, const QString& content) const {
        return u'<' + m_prefix + name + attributes +
               (content.isEmpty() ? "/>" : u'>' + content + "</" + m_prefix + name + u'>');
    }

    QString attributesOf(const XmlElement& tag, const QStringList& without) const {
        QString kept;
        for (const XmlAttribute& attribute : tag.attributes) {
            if (!without.contains(attribute.name))
                kept += u' ' + m_text.mid(attribute.start, attribute.valueEnd + 1 - attribute.start);
        }
        return kept;
    }

    QString valueCell(CellPlace place, const Spelling& value, const XmlElement& like) const {
        const QString style =
            like.attribute(u"s") ? " s=\"" + QString::number(like.valueOf(u"s").toInt()) + u'"' : QString();
        const QString attributes = " r=\"" + place.name() + u'"' + style;
        const Workbook::NumberLook look = m_book.styleAt(like.valueOf(u"s").toInt()).look;
        const bool wasNumber = like.valueOf(u"t").isEmpty() || like.valueOf(u"t") == u"n";
        const bool isDigits = std::ranges::all_of(value.text, [](QChar c) { return c >= u'0' && c <= u'9'; });
        if (value.isBlank())
            return element("c", attributes, {});
        if (value.type == ValueType::True || value.type == ValueType::False)
            return element("c", attributes + " t=\"b\"", element("v", {}, value.type == ValueType::True ? "1" : "0"));
        if (value.type == ValueType::Number || (wasNumber && isDigits && look == Workbook::NumberLook::Padded))
            return element("c", attributes, element("v", {}, flatText(programNumber(value.text).value_or(Data()))));
        if (const std::optional<double> days = m_book.timeText(0, look) ? m_book.daysIn(value.text) : std::nullopt)
            return element("c", attributes, element("v", {}, flatText(Data::fromNumber(*days))));
        return element(
            "c", attributes + " t=\"inlineStr\"",
            element("is", {}, element("t", " xml:space=\"preserve\"", xmlEscaped(withXlsxEscapes(value.text)))));
    }

    /// A shared formula is spelt out, since its cells may no longer be alike.
    QString formulaElement(const XmlElement& old, const QString& formula, CellPlace movedBy) const {
        if (old.valueOf(u"t") == u"shared")
            return element("f", attributesOf(old, {"t", "si", "ref"}), xmlEscaped(formula));
        const QString range =
            copiedFormula(m_mover.elsewhere(old.valueOf(u"ref"), m_index, false), movedBy.row, movedBy.column);
        return element("f",
                       attributesOf(old, {"ref"}) + (range.isEmpty() ? "" : " ref=\"" + xmlEscaped(range, u'"') + u'"'),
                       xmlEscaped(formula));
    }

    QString keptCell(CellPlace place, const CellXml& cell) const {
        const QString address = " r=\"" + CellPlace{m_shift.rowFor(place.row), place.column}.name() + u'"';
        QString content = m_text.mid(cell.tag.contentStart, cell.tag.contentEnd - cell.tag.contentStart);
        if (!cell.formula || !m_formulas.contains(place))
            return m_stale.contains(place) ? element("c", address + attributesOf(cell.tag, {"r", "t"}), {})
                                           : element("c", address + attributesOf(cell.tag, {"r"}), content);
        const QString old = m_text.mid(cell.formula->start, cell.formula->end - cell.formula->start);
        const QString formula =
            spellsOutFormulas()
                ? formulaElement(*cell.formula, m_mover.inCell(m_formulas.at(place), m_index, place), {})
                : old;
        if (m_stale.contains(place))
            return element("c", address + attributesOf(cell.tag, {"r", "t"}), formula);
        return element("c", address + attributesOf(cell.tag, {"r"}), content.replace(old, formula));
    }

    QString copiedCell(CellPlace target, CellPlace origin, const CellXml& cell) const {
        const CellPlace by{target.row - m_shift.rowFor(origin.row), target.column - origin.column};
        const QString formula =
            copiedFormula(m_mover.inCell(m_formulas.at(origin), m_index, origin), by.row, by.column);
        return element("c", " r=\"" + target.name() + u'"' + attributesOf(cell.tag, {"r", "t"}),
                       formulaElement(*cell.formula, formula, by));
    }

    bool spellsOutFormulas() const { return m_mover.movesRows() || !m_edits.removedCells.empty(); }

    QString rowText(int number, const Row& row) const {
        std::map<int, QString> cells;
        for (const auto& [column, cell] : row.cells) {
            const bool isEmptied = m_edits.removedCells.contains({number, column});
            cells[column] = isEmptied ? valueCell({m_shift.rowFor(number), column}, {}, cell.tag)
                                      : keptCell({number, column}, cell);
        }
        for (auto edit = m_edits.cells.lower_bound({number, 0});
             edit != m_edits.cells.end() && edit->first.row == number; ++edit) {
            const auto& [place, change] = *edit;
            const std::map<int, CellXml>& models = m_models.at(change.model.row).cells;
            const XmlElement model =
                models.contains(change.model.column) ? models.at(change.model.column).tag : XmlElement();
            const CellPlace target{m_shift.rowFor(number), place.column};
            if (change.copiesFormula && m_formulas.contains(change.model))
                cells[place.column] = copiedCell(target, change.model, models.at(change.model.column));
            else
                cells[place.column] = valueCell(
                    target, change.value, row.cells.contains(place.column) ? row.cells.at(place.column).tag : model);
        }
        return rowElement(m_shift.rowFor(number), row.tag, cells);
    }

    QString rowElement(int number, const XmlElement& like, const std::map<int, QString>& cells) const {
        QString content;
        for (const auto& cell : cells)
            content += cell.second;
        return element("row", " r=\"" + QString::number(number + 1) + u'"' + attributesOf(like, {"r", "spans"}),
                       content);
    }

    QString newRowText(int number, const NewGridRow& fresh) const {
        const Row& model = m_models.at(fresh.model);
        std::map<int, QString> cells;
        for (const auto& [column, value] : fresh.cells)
            cells[column] = valueCell({number, column}, value,
                                      model.cells.contains(column) ? model.cells.at(column).tag : XmlElement());
        for (const auto& [column, cell] : model.cells) {
            const CellPlace origin{fresh.model, column};
            if (cell.formula && m_formulas.contains(origin)) {
                cells[column] = copiedCell({number, column}, origin, cell);
            } else if (!cells.contains(column) && cell.tag.attribute(u"s")) {
                cells[column] = valueCell({number, column}, {}, cell.tag);
            }
        }
        return rowElement(number, model.tag, cells);
    }

    /// The new rows, and the edited ones that the sheet has no element for, that come before this row.
    void addRowsBefore(int limit, int position) {
        std::map<int, QString> rows;
        for (auto row = m_touched.upper_bound(m_done); row != m_touched.end() && *row < limit; ++row)
            rows[m_shift.rowFor(*row)] = rowText(*row, {});
        for (auto added = m_added.lower_bound(m_done); added != m_added.end() && added->first < limit; ++added) {
            int number = m_shift.rowFor(added->first + 1) - m_shift.addedAfter(added->first);
            for (const NewGridRow* row : added->second) {
                rows[number] = newRowText(number, *row);
                ++number;
            }
        }
        for (const auto& row : rows)
            m_splices.push_back({position, position, row.second});
        m_done = limit;
    }

    void editRow(int number, const Row& row) {
        addRowsBefore(number, row.tag.start);
        const bool hasChangedFormula = std::ranges::any_of(row.cells, [&](const auto& cell) {
            return (cell.second.formula && spellsOutFormulas()) || m_stale.contains({number, cell.first});
        });
        if (m_shift.removes(number))
            m_splices.push_back({row.tag.start, row.tag.end, {}});
        else if (m_touched.contains(number) || m_shift.movesRows() || hasChangedFormula)
            m_splices.push_back({row.tag.start, row.tag.end, rowText(number, row)});
    }

    const Workbook& m_book;
    std::size_t m_index;
    QString m_text;
    const SheetEdits& m_edits;
    const ReferenceMover& m_mover;
    const RowShift& m_shift;
    const std::set<CellPlace>& m_stale;
    const std::map<CellPlace, QString>& m_formulas;
    std::set<int> m_touched;
    std::map<int, Row> m_models;
    std::map<int, std::vector<const NewGridRow*>> m_added; ///< By the row that they follow.
    QString m_prefix;
    int m_done = -1; ///< The last row that has been dealt with.
    Splices m_splices;
};

/// Has a spreadsheet program work the formulas out when it opens the file.
QString withFullCalculation(QString main) {
    static const QRegularExpression flag(R"( fullCalcOnLoad="[^"]*")");
    static const QRegularExpression settings(R"(<(?:\w+:)?calcPr\b)");
    static const QRegularExpression earlier(
        R"(</(\w+:)?(?:sheets|functionGroups|externalReferences|definedNames)>|<(\w+:)?definedNames ?/>)");
    QRegularExpressionMatch match;
    if (main.remove(flag).contains(settings, &match))
        return main.insert(match.capturedEnd(), " fullCalcOnLoad=\"1\"");
    if (main.lastIndexOf(earlier, &match) < 0)
        return main;
    return main.insert(match.capturedEnd(),
                       u'<' + match.captured(1) + match.captured(2) + "calcPr fullCalcOnLoad=\"1\"/>");
}

/// The order of calculation names cells, and Excel makes it again when it is missing.
void dropCalculationChain(WorkbookArchive& archive, const Workbook& book, std::map<QString, QString>& parts) {
    static const QRegularExpression mention(R"(<[\w:]+ [^<>]*calcChain[^<>]*/>)");
    for (const PartRelation& relation : archive.relationsOf(book.mainPart)) {
        if (relation.type != u"calcChain")
            continue;
        parts[relation.part] = {};
        for (const QString& list : {WorkbookArchive::relationsPartOf(book.mainPart), QString("[content_types].xml")})
            parts[list] = archive.textOf(list).remove(mention);
    }
}

QByteArray editedWorkbook(const Workbook& book, const GridEdits& edits) {
    WorkbookArchive archive(book.bytes);
    const ReferenceMover mover(book, edits);
    const std::vector<std::set<CellPlace>> stale = staleFormulas(book, edits);
    std::map<QString, QString> parts;
    const auto change = [&](const QString& part, const std::function<QString(const QString&)>& edit) {
        const QString old = archive.textOf(part);
        if (QString fresh = edit(old); fresh != old)
            parts[part] = std::move(fresh);
    };
    bool dropsFormulas = mover.movesRows();
    for (std::size_t sheet = 0; sheet < book.sheets.size(); ++sheet) {
        const SheetEdits& changes = edits.contains(sheet) ? edits.at(sheet) : SheetEdits();
        dropsFormulas = dropsFormulas || !changes.removedCells.empty();
        if (edits.contains(sheet) || !stale[sheet].empty() || mover.movesRows())
            change(book.sheetParts[sheet].part, [&](const QString& text) {
                return SheetEditor(book, sheet, text, changes, mover, stale[sheet]).run();
            });
        for (const PartRelation& relation : mover.of(sheet).movesRows()
                                                ? archive.relationsOf(book.sheetParts[sheet].part)
                                                : std::vector<PartRelation>()) {
            if (relation.type == u"table" || relation.type == u"comments" || relation.type == u"threadedComment")
                change(relation.part, [&](const QString& text) { return mover.inPart(text, sheet); });
        }
    }
    for (const QString& part : mover.movesRows() ? archive.parts().filter("charts/chart") : QStringList()) {
        if (part.endsWith(u".xml"))
            change(part, [&](const QString& text) { return mover.inPart(text, book.sheets.size()); });
    }
    const bool hasFormulas = std::ranges::any_of(book.sheetParts, [](const auto& it) { return !it.formulas.empty(); });
    change(book.mainPart, [&](const QString& text) {
        const QString moved = mover.movesRows() ? mover.inPart(text, book.sheets.size()) : text;
        return hasFormulas ? withFullCalculation(moved) : moved;
    });
    if (dropsFormulas)
        dropCalculationChain(archive, book, parts);
    return archive.withParts(parts);
}

} // namespace

Result<QByteArray> Workbook::edited(const GridEdits& edits) const {
    try {
        return editedWorkbook(*this, edits);
    } catch (const Failure& failure) {
        return failure;
    } catch (const RowIsHeld& held) {
        if (!edits.contains(held.sheet) || edits.at(held.sheet).removedRows.empty())
            return Failure{Tr::tr("the file is damaged")};
        // The rows stay, and are emptied.
        GridEdits emptying = edits;
        for (const int row : std::exchange(emptying[held.sheet].removedRows, {})) {
            for (const GridCell& cell : sheets[held.sheet].rows[row])
                emptying[held.sheet].removedCells.insert({row, cell.column});
        }
        return edited(emptying);
    }
}

} // namespace steelyard

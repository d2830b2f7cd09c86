#include "model/import/matrix_cells.h"

#include "model/base/number_text.h"
#include "model/formats/format.h"
#include "model/game/rule_fields.h"
#include "model/import/sheet_header.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

bool isTypeName(const QString& cell) {
    return !parseMultiplier(cell) && std::ranges::any_of(cell, [](QChar it) { return it.isLetter(); });
}

bool isBlank(const QString& cell) {
    return cell.trimmed().isEmpty();
}

bool isMultiplier(const QString& cell) {
    return !isBlank(cell) && parseMultiplier(cell);
}

class MatrixPaste {
public:
    MatrixPaste(Snapshot snapshot, std::vector<QStringList> block)
        : m_project(std::move(snapshot)), m_block(std::move(block)) {}

    Snapshot paste(CellPlace corner) {
        const auto isFilled = [](const QStringList& row) { return !std::ranges::all_of(row, isBlank); };
        const auto hasName = [](const QStringList& row) { return std::ranges::any_of(row, isTypeName); };
        if (std::ranges::none_of(m_block, isFilled))
            throw Failure{Tr::tr("there are no cells to take")};
        if (std::ranges::count_if(m_block, hasName) * 2 <= std::ranges::count_if(m_block, isFilled))
            takeBare(corner);
        else if (std::ranges::count_if(m_block, isPair) * 2 > std::ranges::count_if(m_block, isFilled))
            takePairs();
        else
            takeNamed();
        return orThrow(setValues(m_project, m_values));
    }

private:
    static bool isPair(const QStringList& row) {
        return isTypeName(row.value(0)) && isTypeName(row.value(1)) && std::ranges::all_of(row.mid(3), isBlank);
    }

    /// By its id or its name, in any letter case.
    std::optional<RecordId> findType(const QString& cell) const {
        const QString name = cell.trimmed();
        const Table& types = *m_project.table(tables::damageTypes);
        for (const RecordPtr& type : types.records()) {
            if (type->id.text().compare(name, Qt::CaseInsensitive) == 0 ||
                types.titleOf(*type).compare(name, Qt::CaseInsensitive) == 0)
                return type->id;
        }
        return std::nullopt;
    }

    RecordId typeNamed(const QString& cell) {
        if (const std::optional<RecordId> known = findType(cell))
            return *known;
        const QString name = cell.trimmed();
        RecordId id =
            unusedId(*m_project.table(tables::damageTypes), idFromName(name).isEmpty() ? "type" : idFromName(name));
        m_project = orThrow(addRecord(m_project, tables::damageTypes, id, Data::Map{{fields::name.text(), name}}));
        return id;
    }

    void take(const RecordId& attacking, const RecordId& defending, CellPlace place) {
        const QString cell = m_block[place.row].value(place.column);
        const std::optional<double> multiplier = parseMultiplier(cell);
        if (!multiplier)
            throw Failure{place.name() + ": " + Tr::tr("\"%1\" is not a multiplier, such as 2 or 0.5").arg(cell)};
        m_values.push_back(matrixEntry(attacking, defending, *multiplier));
    }

    void takeBare(CellPlace corner) {
        const auto& types = m_project.table(tables::damageTypes)->records();
        for (int row = 0; row < std::ssize(m_block); ++row) {
            for (int column = 0; column < m_block[row].size(); ++column) {
                if (std::max(corner.row + row, corner.column + column) < std::ssize(types))
                    take(types[corner.row + row]->id, types[corner.column + column]->id, {row, column});
                else if (!isBlank(m_block[row][column]))
                    throw Failure{Tr::tr(
                        "the cells run past the last type; copy them with the types' names, or add the types first")};
            }
        }
    }

    void takePairs() {
        for (int row = 0; row < std::ssize(m_block); ++row) {
            const QStringList& cells = m_block[row];
            if (std::ranges::all_of(cells, isBlank) || (m_values.empty() && isTypeName(cells.value(2))))
                continue;
            if (!isPair(cells))
                throw Failure{CellPlace{row, 0}.name() + ": " + Tr::tr("two types and a multiplier are needed here")};
            const RecordId attacking = typeNamed(cells[0]);
            take(attacking, typeNamed(cells[1]), {row, 2});
        }
    }

    std::ptrdiff_t countBelow(int header, int column, bool (*counts)(const QString&)) const {
        return std::ranges::count_if(std::span(m_block).subspan(header + 1),
                                     [=](const QStringList& row) { return counts(row.value(column)); });
    }

    /// Titles above the names, totals, columns of notes, and empty rows and columns are passed over.
    void takeNamed() {
        const auto namesIn = [](const QStringList& row) { return std::ranges::count_if(row, isTypeName); };
        const auto header = static_cast<int>(std::ranges::max_element(m_block, {}, namesIn) - m_block.begin());
        const QStringList& names = m_block[header];
        const auto width = static_cast<int>(std::ranges::max(m_block, {}, &QStringList::size).size());
        int side = 0;
        for (int column = 1; column < width; ++column)
            side = countBelow(header, column, isTypeName) > countBelow(header, side, isTypeName) ? column : side;

        std::vector<std::pair<int, RecordId>> rows;
        for (int row = header + 1; row < std::ssize(m_block); ++row) {
            const QString name = m_block[row].value(side);
            if (std::ranges::all_of(m_block[row], isBlank) || namesTotal(name))
                continue;
            if (!isTypeName(name))
                throw Failure{CellPlace{row, side}.name() + ": " + Tr::tr("a type's name is needed here")};
            rows.emplace_back(row, typeNamed(name));
        }
        for (int column = 0; column < width; ++column) {
            const QString name = names.value(column);
            const bool hasNumbers = countBelow(header, column, isMultiplier) > 0;
            const bool holdsNotes = !hasNumbers && countBelow(header, column, isTypeName) > 0 && !findType(name);
            if (column == side || holdsNotes || namesTotal(name) ||
                (!isTypeName(name) && (!hasNumbers || column < side)))
                continue;
            if (!isTypeName(name))
                throw Failure{CellPlace{header, column}.name() + ": " + Tr::tr("a type's name is needed here")};
            for (const auto& [row, attacking] : rows)
                take(attacking, typeNamed(name), {row, column});
        }
        if (m_values.empty())
            throw Failure{Tr::tr("no cell holds a multiplier; the chart must come from a spreadsheet or a file")};
    }

    Snapshot m_project;
    std::vector<QStringList> m_block;
    std::vector<std::pair<Path, Data>> m_values;
};

} // namespace

std::vector<QStringList> matrixCells(const Snapshot& snapshot) {
    const Table& types = *snapshot.table(tables::damageTypes);
    std::vector<QStringList> rows{{QString()}};
    for (const RecordPtr& attacking : types.records()) {
        rows.front() << types.titleOf(*attacking);
        QStringList& row = rows.emplace_back(types.titleOf(*attacking));
        for (const RecordPtr& defending : types.records()) {
            const Data entry = snapshot.value(matrixEntry(attacking->id, defending->id, 1).first);
            row << (entry.isEmpty() ? "1" : valueText(entry));
        }
    }
    return rows;
}

Result<std::vector<SheetCells>> readSheetCells(const QString& path) {
    const auto bytes = readGameFile(path);
    const Result<DocumentPtr> document = bytes ? readDocument(path, *bytes) : bytes.error();
    if (!document)
        return document.error();
    const Grid* grid = (*document)->grid();
    if (!grid || grid->sheets.empty())
        return Failure{path + ": " + Tr::tr("cells are read from a CSV file or a workbook")};
    std::vector<SheetCells> sheets;
    for (const GridSheet& sheet : grid->sheets) {
        std::vector<QStringList>& rows = sheets.emplace_back(sheet.name).rows;
        for (const std::vector<GridCell>& cells : sheet.rows) {
            QStringList& row = rows.emplace_back(cells.empty() ? 0 : cells.back().column + 1);
            for (const GridCell& cell : cells)
                row[cell.column] = grid->textOf(cell.value).toString();
        }
    }
    return sheets;
}

std::optional<double> parseMultiplier(QString text) {
    static const QRegularExpression times(R"(^[x×*]\s*(?=\S)|(?<=\S)\s*[x×]$)",
                                          QRegularExpression::CaseInsensitiveOption);
    // This turns ½ into 1⁄2.
    text =
        text.normalized(QString::NormalizationForm_KC).trimmed().remove(times).replace(u'⁄', u'/').replace(u',', u'.');
    if (text.isEmpty())
        return 1;
    const std::optional<Data> above = parseNumber(text.section(u'/', 0, 0).trimmed());
    const std::optional<Data> below = text.contains(u'/') ? parseNumber(text.section(u'/', 1).trimmed()) : Data(1);
    if (!above || !below || above->number() < 0 || below->number() <= 0)
        return std::nullopt;
    return above->number() / below->number();
}

std::pair<Path, Data> matrixEntry(const RecordId& attacking, const RecordId& defending, double multiplier) {
    return {Path{tables::damageTypes, attacking} / &DamageTypeFields::against / defending,
            multiplier == 1 ? Data() : Data::fromNumber(multiplier)};
}

Result<Snapshot> pasteMatrix(const Snapshot& snapshot, std::vector<QStringList> block, CellPlace corner) {
    return catching([&] { return MatrixPaste(snapshot, std::move(block)).paste(corner); });
}

} // namespace steelyard

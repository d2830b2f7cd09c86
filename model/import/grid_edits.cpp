#include "model/import/grid_edits.h"

#include "model/base/cancel.h"
#include "model/base/tr.h"
#include "model/formats/csv.h"
#include "model/formats/text_encoding.h"
#include "model/import/cell_reading.h"
#include "model/import/link_finder.h"
#include "model/inspection/column_values.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/typed_formula.h"
#include "model/project/value_check.h"
#include "model/project/value_text.h"
#include "model/simulation/evaluator.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

void repeatToFill(std::vector<QStringList>& block, const PasteTarget& target) {
    const qsizetype height = std::ssize(block);
    for (QStringList& row : block) {
        const QStringList once = row;
        while (target.selectedColumns % once.size() == 0 && row.size() < target.selectedColumns)
            row += once;
    }
    while (target.selectedRows % height == 0 && std::ssize(block) < target.selectedRows)
        block.push_back(block[block.size() - height]);
}

/// The record that each row goes to, and the snapshot with those that are new.
Result<Snapshot> withPastedRecords(const Snapshot& snapshot, const PasteTarget& target,
                                   const std::vector<QStringList>& block, std::vector<RecordId>& ids) {
    const Table& table = *snapshot.table(target.table);
    const bool hasIds = target.columns.front().isEmpty();
    ChangeSet added;
    QSet<RecordId> seen;
    int number = 1;
    for (const QStringList& row : block) {
        const RecordId underCursor = ids.size() < target.rows.size() ? target.rows[ids.size()] : RecordId();
        RecordId id = hasIds ? RecordId(row.front()) : underCursor;
        while (id.isEmpty() || (!hasIds && seen.contains(id))) {
            id = RecordId("new_" + QString::number(number++));
            id = table.find(id) || seen.contains(id) ? RecordId() : id;
        }
        if (seen.contains(id))
            return Failure{Tr::tr("the id \"%1\" is pasted twice").arg(id.text())};
        seen.insert(id);
        ids.push_back(id);
        if (!table.find(id))
            added.push_back({target.table, nullptr, makeRecord(id, table.nextOrder() + std::ssize(added), {})});
    }
    return snapshot.with(added);
}

struct NumberChange {
    QString formula; ///< Of `x`.
    Rounding rounding = Rounding::None;
};

NumberChange parseNumberChange(QString text, Rounding rounding) {
    static const QRegularExpression rounded(R"(,?\s*\bround(?:ed)?\s*(down|up)?\s*\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = rounded.match(text); match.hasMatch()) {
        const QString way = match.captured(1).toLower();
        const Rounding directed = way == u"down" ? Rounding::Down : Rounding::Up;
        rounding = way.isEmpty() ? Rounding::Nearest : directed;
        text.truncate(match.capturedStart());
    }
    text = text.trimmed();
    const QChar sign = text.isEmpty() ? QChar() : text.front();
    const std::optional<Data> operand =
        parseNumber(text.mid(1), hasAmbiguousComma(text.mid(1)) ? DecimalMark::Point : DecimalMark::PointOrComma);
    const QString rest = operand ? valueText(*operand) : u'(' + text.mid(1).trimmed() + u')';
    if (QStringView(u"+-−").contains(sign) && operand && text.endsWith(u'%'))
        return {"x * " + numberText(withoutNoise(1 + (sign == u'+' ? 1 : -1) * operand->number())), rounding};
    if (QStringView(u"*×").contains(sign) ||
        (QStringView(u"xх").contains(sign) && operand && !QStringView(u"+-").contains(text.mid(1).trimmed().front())))
        return {"x * " + rest, rounding};
    if (QStringView(u"/÷+-−").contains(sign))
        return {"x " + QString(sign).replace(u'÷', u'/').replace(u'−', u'-') + u' ' + rest, rounding};
    return {text.isEmpty() ? "x" : text, rounding};
}

double roundedBy(double value, Rounding rounding) {
    if (rounding == Rounding::Down)
        return std::floor(value);
    if (rounding == Rounding::Up)
        return std::ceil(value);
    return rounding == Rounding::Nearest ? std::round(value) : value;
}

Result<Data> changedValue(const Snapshot& snapshot, const Path& path, const Cell& cell, const NumberChange& change) {
    const bool isCellsOwn = holdsCellFormula(cell.def, cell.value);
    if (cell.value == cellFormula(emptyCellFormula))
        return cell.value;
    const QString source =
        cell.def.type == FieldType::Formula && !isCellsOwn ? cell.value.text() : formulaBehind(cell.def, cell.value);
    if (!source.isEmpty() && change.formula.startsWith(u"x ") && !source.contains(u'\n')) {
        static const QRegularExpression simple(R"(\A\w+\z)");
        const bool standsBare = simple.match(source).hasMatch();
        const QString changed = (standsBare ? source : u'(' + source + u')') + change.formula.mid(1);
        const QString function = QStringList{"", "round", "floor", "ceil"}[static_cast<int>(change.rounding)];
        const QString rounded = function.isEmpty() ? changed : function + u'(' + changed + u')';
        return isCellsOwn ? cellFormula(rounded) : rounded;
    }
    if (!cell.value.isNumber())
        return Failure{path.text() + ": " + Tr::tr("\"%1\" is not a number").arg(valueText(cell.value).left(60))};
    const Result<Answer> answer = Evaluator().evaluate(snapshot, {.formula = change.formula,
                                                                  .variables = {{"x", cell.value.number()}},
                                                                  .mayRoll = false,
                                                                  .subject = path.recordPath()});
    if (!answer || !answer->value.isNumeric())
        return Failure{path.text() + ": " + (answer ? Tr::tr("a number is needed here") : answer.error().cause)};
    const bool mustBeWhole = change.rounding == Rounding::None && cell.def.type == FieldType::Integer;
    return Data::fromNumber(
        roundedBy(withoutNoise(answer->value.number()), mustBeWhole ? Rounding::Nearest : change.rounding));
}

QString searchedText(const Data& value) {
    return isCellFormula(value) ? value[cellFormulaKey].text() : valueText(value);
}

bool holdsText(const QString& text, const TextSearch& search) {
    const Qt::CaseSensitivity letters = search.matchesCase ? Qt::CaseSensitive : Qt::CaseInsensitive;
    return search.matchesWholeCell ? text.compare(search.text, letters) == 0 : text.contains(search.text, letters);
}

} // namespace

std::vector<QStringList> parseClipboard(const QString& text) {
    const QString plain = withPlainLineBreaks(text);
    if (Result<std::vector<QStringList>> rows = splitCells(plain, u'\t'))
        return std::move(*rows);
    std::vector<QStringList> block;
    // A lone quote, as in 12" blade, opens nothing.
    for (const QString& line : (plain.endsWith(u'\n') ? plain.chopped(1) : plain).split(u'\n'))
        block.push_back(line.split(u'\t'));
    return block;
}

QString toClipboard(const std::vector<QStringList>& rows) {
    return toCsv(rows, u'\t');
}

Result<Snapshot> pasteCells(const Snapshot& snapshot, const PasteTarget& target, std::vector<QStringList> block) {
    if (block.empty() || target.columns.empty())
        return snapshot;
    repeatToFill(block, target);
    DecimalMarks shown;
    for (const QStringList& row : block) {
        if (row.mid(std::ssize(target.columns)).join(QString()).size() > 0) {
            return Failure{Tr::tr("the pasted block has %1 columns, and there are only %2 from here on; add fields "
                                  "first, or import the file")
                               .arg(row.size())
                               .arg(target.columns.size())};
        }
        for (const QString& cell : row)
            shown.add({{}, cell});
    }
    std::vector<RecordId> ids;
    Result<Snapshot> grown = withPastedRecords(snapshot, target, block, ids);
    if (!grown)
        return grown;
    const DecimalMarks marks = shown.isSettled() ? shown : DecimalMarks::only(target.decimalMark);
    LinkFinder links(*grown);
    std::vector<std::pair<Path, Data>> values;
    for (std::size_t row = 0; row < block.size(); ++row) {
        for (qsizetype column = 0; column < std::min<qsizetype>(block[row].size(), std::ssize(target.columns));
             ++column) {
            const QStringList& place = target.columns[column];
            const Path path{target.table, ids[row], FieldId(place.value(0)), place.mid(1)};
            const Result<Cell> cell = place.isEmpty() ? Failure{} : grown->cell(path);
            if (!cell || cell->def.type == FieldType::Computed)
                continue;
            const QString& text = block[row][column];
            const Result<Data> read = text.startsWith(u'=') ? typedValue(*grown, path, cell->def, text)
                                                            : readCell(cell->def, {{}, text}, marks);
            if (const Data value = read ? links.linked(cell->def, *read) : text; value != cell->value)
                values.emplace_back(path, value);
        }
    }
    return setValues(*grown, values);
}

Result<Snapshot> changeNumbers(const Snapshot& snapshot, const std::vector<Path>& cells, const QString& change,
                               Rounding rounding) {
    NumberChange parsed = parseNumberChange(change, rounding);
    const FieldDef def{.type = FieldType::Computed, .parameters = {"x"}};
    const Result<QString> formula =
        typedFormula(snapshot, {{cells.empty() ? TableId() : cells.front().table}, &def}, parsed.formula);
    if (!formula)
        return formula.error();
    parsed.formula = *formula;
    std::vector<std::pair<Path, Data>> values;
    for (const Path& path : cells) {
        const Result<Cell> cell = snapshot.cell(path);
        if (!cell)
            return cell.error();
        if (cell->value.isEmpty() && cell->def.type != FieldType::Computed)
            continue;
        const Result<Data> value =
            cell->def.type == FieldType::Computed ? Data() : changedValue(snapshot, path, *cell, parsed);
        if (!value)
            return value.error();
        values.emplace_back(path, *value);
    }
    return values.empty() ? Failure{Tr::tr("none of these cells holds a number")} : setValues(snapshot, values);
}

std::vector<Path> findText(const Snapshot& snapshot, const TextSearch& search, const StopToken& stop) {
    std::vector<Path> found;
    for (const auto& table : snapshot.tables()) {
        if (search.text.isEmpty() || table->schema().group == TableGroup::Hidden ||
            (!search.table.isEmpty() && search.table != table->id()))
            continue;
        for (const RecordPtr& record : table->records()) {
            throwIfCancelled(stop);
            if (holdsText(record->id.text(), search))
                found.push_back({table->id(), record->id});
            visitRecord(*table, *record, [&](const Path& path, const FieldDef& def, const Data& value) {
                if ((value.isText() || value.isNumber() || isCellFormula(value)) &&
                    def.presentation != Presentation::Icon && holdsText(searchedText(value), search))
                    found.push_back(path);
            });
        }
    }
    return found;
}

Result<Snapshot> replaceText(const Snapshot& snapshot, const TextSearch& search, const QString& replacement,
                             const std::vector<Path>& places) {
    std::vector<std::pair<Path, Data>> values;
    // From the last, so that an entry which is taken out of a list does not move those still to come.
    for (auto path = places.rbegin(); path != places.rend(); ++path) {
        const Result<Cell> cell = snapshot.cell(*path);
        if (!cell || !holdsText(searchedText(cell->value), search))
            continue;
        const QString text =
            searchedText(cell->value)
                .replace(search.text, replacement, search.matchesCase ? Qt::CaseSensitive : Qt::CaseInsensitive);
        values.emplace_back(*path, isCellFormula(cell->value) ? cellFormula(text) : parseValue(cell->def, text));
    }
    return setValues(snapshot, values);
}

} // namespace steelyard

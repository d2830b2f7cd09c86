#include "model/inspection/grid_columns.h"

#include "model/base/number_format.h"
#include "model/fights/tiers/tier_list_fields.h"
#include "model/formula/lexer.h"
#include "model/game/derived.h"

namespace steelyard {
namespace {

const QString shareFormat = QStringLiteral("0.0%");

void offerValuesOf(const Snapshot& snapshot, const FieldDef& def, const QString& group,
                   std::vector<ColumnOffer>& offers) {
    constexpr std::size_t mostKeys = 40;
    const QString formula = "this" + memberText(def.id.text());
    const Table* keys = def.type == FieldType::Map ? snapshot.table(def.keyTable) : nullptr;
    if (!keys) {
        offers.push_back({group, ExtraColumn{formula, def.title()}});
        return;
    }
    for (std::size_t i = 0; !def.element().isComposite() && i < std::min(keys->records().size(), mostKeys); ++i) {
        const Record& key = *keys->records()[i];
        const QString title = keys->titleOf(key);
        offers.push_back({def.title(), ExtraColumn{formula + memberText(key.id.text()),
                                                   def.id == derived::sheet ? Tr::tr("Final %1").arg(title) : title}});
    }
}

void offerWinRates(const Snapshot& snapshot, const TableId& table, std::vector<ColumnOffer>& offers) {
    const Table* lists = snapshot.builtIn(tables::tierLists);
    for (const RecordPtr& list : lists ? lists->records() : std::vector<RecordPtr>()) {
        const Path path{tables::tierLists, list->id};
        if (snapshot.value(path / &TierListFields::of).text() == table.text())
            offers.push_back(
                {Tr::tr("Win rate"), ExtraColumn{path.text() + ".win_rate(this)",
                                                 Tr::tr("Win rate in %1").arg(lists->titleOf(*list)), shareFormat}});
    }
    const Table* fights = table == tables::characters ? snapshot.builtIn(tables::fights) : nullptr;
    for (const RecordPtr& fight : fights ? fights->records() : std::vector<RecordPtr>()) {
        const Data rival = fights->value(*fight, FieldId("sides"))[u"2"][u"members"][u"1"];
        if (rival.isText())
            offers.push_back({Tr::tr("Win rate"),
                              ExtraColumn{Path{tables::fights, fight->id}.text() + ".versus(this, " +
                                              Path{tables::characters, RecordId(rival.text())}.text() + ").win_rate",
                                          Tr::tr("Win rate in %1").arg(fights->titleOf(*fight)), shareFormat}});
    }
}

} // namespace

std::vector<ColumnOffer> columnOffers(const Snapshot& snapshot, const TableId& table) {
    std::vector<ColumnOffer> offers;
    const TableSchema& schema = snapshot.table(table)->schema();
    for (const FieldDef& def : schema.fields) {
        if (!def.inGrid && def.presentation != Presentation::OnBench && def.presentation != Presentation::Icon)
            offerValuesOf(snapshot, def, Tr::tr("From the form"), offers);
    }
    for (const FieldDef& def : schema.derived) {
        // One that takes arguments has parts, and is no list or map.
        if (def.isComposite() ? !def.readsResults : def.parts.empty()) {
            offerValuesOf(snapshot, def, def.readsResults ? Tr::tr("Results") : Tr::tr("Worked out"), offers);
            if (!def.isComposite() && def.unit == u"%")
                offers.back().column.format = shareFormat;
        }
    }
    offerWinRates(snapshot, table, offers);
    return offers;
}

Result<Snapshot> setColumnFormat(const Snapshot& snapshot, const TableId& table, const QString& column,
                                 const QString& format) {
    if (!snapshot.table(table))
        return noSuchTable(table);
    if (!format.isEmpty() && !isNumberFormat(format))
        return Failure{
            Tr::tr("\"%1\" is not a number format; write it as in a spreadsheet, such as 0.0% or #,##0").arg(format)};
    if (snapshot.table(table)->schema().field(FieldId(column)) ||
        snapshot.table(table)->schema().field(FieldId(column.section(u'.', 0, 0))))
        return withFormats(snapshot, table, {{column, format}});
    for (ExtraColumn extra : extraColumns(snapshot, table)) {
        extra.format = format;
        if (extra.formula == column || extra.title == column)
            return addExtraColumn(snapshot, table, extra);
    }
    return noSuchField(table, FieldId(column));
}

std::vector<Result<Answer>> extraColumnValues(Evaluator& evaluator, const Snapshot& snapshot, const TableId& table,
                                              const ExtraColumn& column) {
    std::vector<Result<Answer>> values;
    for (const RecordPtr& record : snapshot.table(table)->records())
        values.push_back(evaluator.evaluate(
            snapshot, {.formula = column.formula, .mayRoll = false, .subject = {table, record->id}}));
    return values;
}

QString answerText(const Answer& answer, const QString& format) {
    if (!answer.value.isNumeric() || answer.value.isBoolean())
        return answer.value.isEmpty() ? QString() : answer.value.displayText();
    if (format.isEmpty())
        return answer.margin == 0 ? answer.value.displayText() : marginText(answer.value.number(), answer.margin);
    return formattedNumber(answer.value.number(), format) +
           (answer.margin == 0 ? QString() : " ± " + formattedNumber(answer.margin, format));
}

} // namespace steelyard

#include "model/import/list_columns.h"

#include "model/game/gear_fields.h"
#include "model/import/cell_reading.h"
#include "model/journeys/route_fields.h"
#include "model/project/cell_formula.h"
#include "model/project/editing.h"
#include "model/project/typed_formula.h"
#include "model/project/value_check.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

using Counted = std::vector<std::pair<RecordId, Data>>;

/// The id, where the name would lead to another record or to none.
QString nameOfRecord(const Snapshot& snapshot, const TableId& table, const QString& id) {
    const Record* record = snapshot.record(table, RecordId(id));
    const QString title = record ? snapshot.table(table)->titleOf(*record) : id;
    const Result<RecordId> named = recordNamed(snapshot, table, title);
    return named && named->text() == id ? title : id;
}

/// Reads `Wolf`, `2 Rat + Wolf` or `Rat x2, Wolf`.
Result<Counted> countedRecords(const Snapshot& snapshot, const TableId& table, const QString& text) {
    static const QRegularExpression separator(R"(\s*(?:[;+&]|,(?!\d+\s*[x×*]?\s*\z))\s*)");
    Counted all;
    const bool isOneName = static_cast<bool>(recordNamed(snapshot, table, text));
    for (const QString& part : isOneName ? QStringList{text} : text.split(separator, Qt::SkipEmptyParts)) {
        Result<RecordId> id = recordNamed(snapshot, table, part);
        Data count = 1;
        for (const auto& [name, times] : countedNames(part)) {
            if (!id) {
                id = recordNamed(snapshot, table, name);
                count = times;
            }
        }
        if (!id)
            return id.error();
        all.emplace_back(*id, count);
    }
    return all;
}

QString countedText(const Snapshot& snapshot, const TableId& table, const Data::Map& counts) {
    QStringList parts;
    for (const auto& [id, count] : counts)
        parts << (count == Data(1) ? QString() : valueText(count) + u' ') + nameOfRecord(snapshot, table, id);
    return parts.join(", ");
}

Data::Map countsOf(const Counted& counted) {
    Data sums = Data::Map{};
    for (const auto& [id, count] : counted)
        sums = sums.with(id.text(), Data::fromNumber(sums[id.text()].number() + count.number()));
    return sums.map();
}

QString plainCellText(const Snapshot& snapshot, const FieldDef& def, const Data& stored) {
    const Data value = stored.isEmpty() ? def.defaultValue : stored;
    if (const auto option = std::ranges::find(def.options, value.text(), &Option::id); option != def.options.end())
        return option->label;
    if (def.type == FieldType::Reference && value.isText())
        return nameOfRecord(snapshot, def.table, value.text());
    if (def.type == FieldType::Map && value.isMap())
        return countedText(snapshot, def.keyTable, value.map());
    if (def.presentation == Presentation::Share && value.isNumber())
        return numberText(withoutNoise(value.number() * 100)) + u'%';
    return isCellFormula(value) ? formulaBehind(def, value) : valueText(value);
}

Result<Data> choiceNamedBy(const FieldDef& def, const QString& text) {
    static const QHash<QString, QStringList> otherWords{
        {"nothing", QStringList{"keep", "stay", "stays", "maintain", "safe", "nochange"}},
        {"drop", QStringList{"down", "downgrade", "decrease", "dropped"}},
        {"break", QStringList{"destroy", "destroyed", "destroys", "broken", "boom"}}};
    QStringList labels;
    for (const Option& option : def.options) {
        if (looseName(text) == looseName(option.label) || looseName(text) == option.id ||
            looseName(text) == option.id + u's' || otherWords[option.id].contains(looseName(text)))
            return Data(option.id);
        labels << option.label;
    }
    return Failure{Tr::tr("\"%1\" is not one of: %2").arg(text, labels.join(", "))};
}

Result<Data> numberOrFormula(const CellSite& site, const FieldDef& def, const QString& text) {
    if (looksNumeric(text) && !numberBy(text, site.marks))
        return Failure{Tr::tr("\"%1\" could be two numbers; write it with no separator for thousands").arg(text)};
    std::optional<Data> number = numberBy(text, site.marks);
    if (number && def.presentation == Presentation::Share && site.hasBarePercents && !text.endsWith(u'%'))
        number = withoutNoise(number->number() / 100);
    const Result<Data> value = number ? *number : typedValue(site.snapshot, site.entry / def.id, def, text);
    const std::optional<QString> fault = value ? valueFault(def, *value) : std::nullopt;
    return fault ? Failure{*fault} : value;
}

Result<Data> plainCellValue(const CellSite& site, const FieldDef& def, const QString& text) {
    if (text.isEmpty() || isPlaceholder(text))
        return Data();
    if (def.type == FieldType::Choice)
        return choiceNamedBy(def, text);
    if (def.type == FieldType::Reference) {
        const Result<RecordId> id = recordNamed(site.snapshot, def.table, text);
        return id ? Result<Data>(id->text()) : id.error();
    }
    if (def.type != FieldType::Map)
        return numberOrFormula(site, def, text);
    const Result<Counted> counted = countedRecords(site.snapshot, def.keyTable, text);
    return counted ? Result<Data>(countsOf(*counted)) : counted.error();
}

ListColumn plainColumn(const FieldDef& def, QStringList otherTitles = {}) {
    ListColumn column{def.title(), def.help, otherTitles << def.id.text(), def.id,
                      def.presentation == Presentation::Share};
    column.linksTo = def.type == FieldType::Map ? def.keyTable : def.table;
    std::ranges::transform(def.options, std::back_inserter(column.choices), &Option::label);
    column.textOf = [def](const Snapshot& snapshot, const Data& entry) {
        return plainCellText(snapshot, def, entry[def.id.text()]);
    };
    column.withText = [def](const CellSite& site, const Data& entry, const QString& text) -> Result<Data> {
        const Result<Data> value = plainCellValue(site, def, text);
        return value ? entry.with(def.id.text(), *value == def.defaultValue ? Data() : *value) : value;
    };
    return column;
}

QString opponentsText(const Snapshot& snapshot, const Data& entry) {
    Counted enemies;
    for (const Data& id : entry[fieldKey(&EncounterFields::enemies)].list())
        enemies.emplace_back(RecordId(id.text()), 1);
    return enemies.empty() ? nameOfRecord(snapshot, tables::fights, entry[fieldKey(&EncounterFields::fight)].text())
                           : countedText(snapshot, tables::characters, countsOf(enemies));
}

/// A name that both an enemy and a fight have is the enemy's.
Result<Data> withOpponents(const CellSite& site, const Data& entry, const QString& text) {
    constexpr double mostEnemies = 200;
    if (text == opponentsText(site.snapshot, entry))
        return entry;
    const Data bare = entry.with(fieldKey(&EncounterFields::enemies), {}).with(fieldKey(&EncounterFields::fight), {});
    const Result<Counted> counted = countedRecords(site.snapshot, tables::characters, text);
    if (!counted) {
        const Result<RecordId> fight = recordNamed(site.snapshot, tables::fights, text);
        return fight ? Result<Data>(bare.with(fieldKey(&EncounterFields::fight), fight->text())) : counted.error();
    }
    Data::List enemies;
    for (const auto& [id, count] : *counted) {
        if (!count.isInteger() || count.number() > mostEnemies)
            return Failure{Tr::tr("the number must be from 1 to %1").arg(mostEnemies)};
        enemies.insert(enemies.end(), count.integer(), id.text());
    }
    return enemies.empty() ? bare : bare.with(fieldKey(&EncounterFields::enemies), enemies);
}

QString levelsText(const Snapshot& /*snapshot*/, const Data& entry) {
    QStringList ends{valueText(entry[fieldKey(&EncounterFields::level)]),
                     valueText(entry[fieldKey(&EncounterFields::maxLevel)])};
    ends.removeAll(QString());
    ends.removeDuplicates();
    return ends.join(u'–');
}

Result<Data> withLevels(const CellSite& site, const Data& entry, const QString& text) {
    static const QRegularExpression range(
        R"(\A(?:\p{L}+\.?\s*)?(\d{1,6})(?:\s*(?:[-–—~]|\.\.+|to|до)\s*(\d{1,6}))?\z)");
    if (text == levelsText(site.snapshot, entry))
        return entry;
    const QRegularExpressionMatch match = range.match(text);
    const auto end = [&match](int index) {
        return match.capturedLength(index) > 0 ? Data(match.captured(index).toInt()) : Data();
    };
    const bool isRange =
        match.hasMatch() && end(1).number() >= 1 && (end(2).isEmpty() || end(2).number() >= end(1).number());
    if (!isRange && !text.isEmpty() && !isPlaceholder(text))
        return Failure{
            Tr::tr("\"%1\" is not a level or a range such as 3-5. A spreadsheet may have turned it into a date.")
                .arg(text)};
    return entry.with(fieldKey(&EncounterFields::level), end(1)).with(fieldKey(&EncounterFields::maxLevel), end(2));
}

ListColumn hiddenColumn(ListColumn column) {
    column.isShown = false;
    return column;
}

bool isNothing(const Data& amount) {
    return amount.isEmpty() || (amount.isNumber() && amount.number() == 0);
}

/// A column of the chances to fail says nothing that those of success do not.
ListColumn failureColumn(ListColumn column) {
    column.withText = [withChoice = column.withText](const CellSite& site, const Data& entry, const QString& text) {
        return looksNumeric(text) && !text.startsWith(u'-') ? Result<Data>(entry) : withChoice(site, entry, text);
    };
    return column;
}

/// Games give the chance that a try breaks the item, and a level holds the share of its failures that do.
ListColumn breakChanceColumn() {
    const RungFields& rung = declared<RungFields>();
    ListColumn column = plainColumn(rung.defOf(rung.breakShare));
    column.title = Tr::tr("Chance to break");
    column.otherTitles = {"break",          "break chance", "break rate",  "destroy",
                          "destroy chance", "destroy rate", "destruction", "boom"};
    column.withText = [withShare = column.withText](const CellSite& site, const Data& entry,
                                                    const QString& text) -> Result<Data> {
        const QString& key = fieldKey(&RungFields::breakShare);
        Result<Data> read = withShare(site, entry, text);
        if (!read || isNothing((*read)[key]))
            return read ? entry : read;
        const Data& success = entry[fieldKey(&RungFields::chance)];
        const double share = (*read)[key].number() / (1 - success.number());
        if (!success.isNumber() || success.number() >= 1 || !(*read)[key].isNumber() || withoutNoise(share) > 1)
            return Failure{Tr::tr("with the chance of success, it must come to at most 100%")};
        return entry.with(key, withoutNoise(share));
    };
    return hiddenColumn(column);
}

/// For a heading such as `Gems`, `Ore` or `Cost (gold)`.
std::optional<ListColumn> costColumn(const Snapshot& snapshot, const QString& heading) {
    static const QRegularExpression costWord(R"(\b(?:costs?|price|цена|стоимость)\b)",
                                             QRegularExpression::CaseInsensitiveOption |
                                                 QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression ends(R"(\A[\s(,:]+|[\s),:]+\z)");
    const RungFields& rung = declared<RungFields>();
    for (const FieldDef& map : {rung.defOf(rung.costs), rung.defOf(rung.materials)}) {
        for (const QString& name : {heading, QString(heading).remove(costWord).remove(ends)}) {
            const Result<RecordId> id =
                snapshot.builtIn(map.keyTable) ? recordNamed(snapshot, map.keyTable, name) : noSuchTable(map.keyTable);
            if (!id)
                continue;
            ListColumn column{.title = heading, .field = map.id};
            column.withText = [map, key = id->text()](const CellSite& site, const Data& entry,
                                                      const QString& text) -> Result<Data> {
                Result<Data> amount =
                    plainCellValue(site, declared<RungFields>().defOf(declared<RungFields>().price), text);
                if (!amount || isNothing(*amount))
                    return amount ? entry : amount;
                return entry.with(map.id.text(), entry[map.id.text()].with(key, *amount));
            };
            return column;
        }
    }
    return heading.contains(costWord) ? std::optional(plainColumn(rung.defOf(rung.price))) : std::nullopt;
}

} // namespace

Result<RecordId> recordNamed(const Snapshot& snapshot, const TableId& table, const QString& name) {
    const Table& records = *snapshot.table(table);
    if (records.find(RecordId(name)))
        return RecordId(name);
    const QString wanted = name.simplified().normalized(QString::NormalizationForm_C);
    std::vector<RecordId> found;
    for (const RecordPtr& record : records.records()) {
        if (wanted.compare(records.titleOf(*record).simplified(), Qt::CaseInsensitive) == 0 ||
            wanted.compare(record->id.text(), Qt::CaseInsensitive) == 0)
            found.push_back(record->id);
    }
    if (found.size() == 1)
        return found.front();
    return Failure{found.empty() ? ErrorKind::NotFound : ErrorKind::BadValue,
                   (found.empty() ? Tr::tr("%1 has no \"%2\"") : Tr::tr("%1 has several named \"%2\"; write the id"))
                       .arg(records.schema().title(), name)};
}

ListLayout ladderLayout(const RecordId& upgrade) {
    const RungFields rung;
    const auto column = [&rung](const auto& field, const QStringList& otherTitles = {}) {
        return plainColumn(rung.defOf(field), otherTitles);
    };
    return {tables::upgrades,
            idOf(&UpgradeFields::ladder),
            upgrade,
            Tr::tr("Level"),
            QStringList{"level", "lvl", "tier", "rank", "star", "stars", "enhancement", "уровень"},
            std::vector{column(rung.chance, {"success", "success rate", "success chance", "rate"}),
                        failureColumn(column(rung.onFailure, {"on fail", "fail", "failure"})),
                        column(rung.price, {"cost"}), column(rung.currency), column(rung.materials, {"material"}),
                        column(rung.effect, {"bonus"}), column(rung.risesBy), column(rung.guarantee, {"pity"}),
                        column(rung.breakShare), column(rung.adds), column(rung.costs), breakChanceColumn()},
            costColumn};
}

ListLayout encountersLayout() {
    const EncounterFields fields;
    const auto column = [&fields](const auto& field, const QStringList& otherTitles = {}) {
        return plainColumn(fields.defOf(field), otherTitles);
    };
    ListColumn enemies = column(fields.enemies, {"enemy", "group", "enemy or group", "monster", "monsters", "mob",
                                                 "troop", "fight", "encounter", "враг", "группа"});
    enemies.help = Tr::tr("One enemy, a group such as \"2 Rat, Wolf\", or the name of a fight.");
    enemies.isNeeded = true;
    enemies.linksTo = tables::characters;
    enemies.textOf = opponentsText;
    enemies.withText = withOpponents;
    ListColumn levels = column(fields.level, {"levels", "level range", "lvl", "lv", "уровень"});
    levels.title = Tr::tr("Levels");
    levels.help = Tr::tr("One level, or a range such as 3-5. Empty leaves the enemies their own.");
    levels.textOf = levelsText;
    levels.withText = withLevels;
    return {tables::areas,
            idOf(&AreaFields::encounters),
            RecordId(),
            Tr::tr("Area"),
            QStringList{"area", "zone", "location", "map", "region", "зона", "локация"},
            std::vector{enemies, levels, column(fields.weight, {"chance", "rate", "frequency", "вес"}),
                        column(fields.xp, {"exp", "experience"}), column(fields.money, {"gold"}), column(fields.loot),
                        hiddenColumn(column(fields.level, {"min level", "level min", "min lvl", "min", "from"})),
                        hiddenColumn(column(fields.maxLevel, {"level max", "max lvl", "max", "to"}))}};
}

} // namespace steelyard

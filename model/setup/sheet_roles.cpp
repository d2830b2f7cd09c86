#include "model/setup/sheet_roles.h"

#include "model/base/tr.h"
#include "model/import/curve_cells.h"
#include "model/import/import.h"
#include "model/import/matrix_cells.h"
#include "model/import/type_guess.h"
#include "model/project/builtin_ids.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

/// What designers call things, in English and Russian, as looseName() gives it.
namespace words {
const QRegularExpression
    health("^(base|max|макс)?(hp|health|hitpoints|life|hull|здоровье|хп|оз|жизни|жизнь)(max|points)?$");
const QRegularExpression
    fighting("attack|atk|damage|dmg|defen[cs]e|^def$|armou?r|strength|^str$|атака|урон|защита|броня|сила");
const QRegularExpression xp("^(xp|exp)|(xp|exp)$|xpto|experience|опыт");
const QRegularExpression uses("^(pp|uses|charges|заряды)$");
const QRegularExpression
    noStat("^(id|no|num|number|index|total|sum|gen|generation|tier|rank|rarity|count|amount|номер|всего|сумма)$|"
           "price|cost|gold|coins|reward|drop|bounty|цена|стоимость|золото|награда");
const QRegularExpression
    characters("creature|monster|enem|character|hero|unit|mob|npc|boss|fighter|враг|монстр|персонаж|геро|юнит|существ");
const QRegularExpression
    abilities("move|skill|abilit|spell|attacks|technique|cards?$|карты|навык|умени|заклин|способност|приём|прием");
const QRegularExpression
    items("item|weapon|armou?r|gear|equip|relic|trinket|artifact|реликв|артефакт|предмет|оружи|брон|снаряж");
const QRegularExpression healing("^(heal|heals|healing|лечение|исцеление)$");
const QRegularExpression cost("cost|расход|затраты|стоимость");
const QRegularExpression price("price|cost|gold|цена|стоимость");
const QRegularExpression bonus("bonus|бонус");
const QRegularExpression foes("monster|enem|mob|npc|boss|foe|creep|враг|монстр|против");
} // namespace words

QString headingOf(const SheetTable& table, qsizetype column) {
    return looseName(nameAndUnit(table.source->header[column]).first);
}

bool hasNumbersCalled(const SheetTable& table, const QRegularExpression& name) {
    for (qsizetype column = 0; column < std::ssize(table.columns); ++column) {
        if (table.columns[column].isNumeric && headingOf(table, column).contains(name))
            return true;
    }
    return false;
}

SheetColumn described(const SourceTable& source, qsizetype index) {
    constexpr qsizetype mostTexts = 5000;
    const FieldDef def = guessField(source, index).def;
    const bool isFilled = !source.columns[index].filledRows.empty();
    SheetColumn column;
    column.isNumeric = isFilled && (def.isNumeric() || def.type == FieldType::Formula);
    column.isText =
        isFilled && (def.type == FieldType::Text || def.type == FieldType::Choice || def.type == FieldType::List);
    QSet<QString> texts;
    source.allFilled(index, [&](const FileValue& cell) {
        const QStringList parts = isPlaceholder(cell.text()) ? QStringList() : cell.text().split(u',');
        column.holdsLists = column.holdsLists || (column.isText && parts.size() > 1);
        for (const QString& part : column.isText ? parts : QStringList())
            texts.insert(looseName(part));
        return column.isText && texts.size() < mostTexts;
    });
    texts.remove({});
    column.texts = texts.values();
    return column;
}

/// The share of a column's texts that are the names of a table's records.
double shareNaming(const SheetColumn& column, const SheetTable& target) {
    if (target.nameColumn < 0 || column.texts.isEmpty() || target.role == TableRole::Constants)
        return 0;
    const QStringList& list = target.columns[target.nameColumn].texts;
    const QSet<QString> names(list.begin(), list.end());
    return static_cast<double>(
               std::ranges::count_if(column.texts, [&](const QString& it) { return names.contains(it); })) /
           static_cast<double>(column.texts.size());
}

/// The same names above it and beside it, over multipliers.
bool isMatrix(const SheetTable& table) {
    const SourceTable& source = *table.source;
    qsizetype named = 0;
    for (qsizetype column = 1; column < source.header.size(); ++column)
        named +=
            int{table.columns.front().texts.contains(looseName(source.header[column])) &&
                source.allFilled(column, [](const FileValue& it) { return parseMultiplier(it.text()).has_value(); })};
    return named >= 2 && 3 * named >= 2 * (source.header.size() - 1);
}

TableRole roleOf(const SheetTable& table) {
    const QString name = looseName(table.import.block.name);
    const bool hasNames = table.nameColumn >= 0 && table.columns[table.nameColumn].isText;
    if (table.import.table == tables::constants)
        return TableRole::Constants;
    if (isMatrix(table))
        return TableRole::TypeMatrix;
    if (!hasNames)
        return std::ranges::any_of(table.source->header, isLevelHeading) && hasNumbersCalled(table, words::xp)
                   ? TableRole::XpCurve
                   : TableRole::Other;
    const bool hasHealth = hasNumbersCalled(table, words::health);
    if (hasHealth && (name.contains(words::characters) ||
                      (!name.contains(words::items) && looseName(table.import.block.file).contains(words::characters))))
        return TableRole::Characters;
    if (name.contains(words::items) ||
        (!hasHealth && hasNumbersCalled(table, words::bonus) && hasNumbersCalled(table, words::price)))
        return TableRole::Items;
    if (name.contains(words::abilities))
        return TableRole::Abilities;
    return hasHealth && hasNumbersCalled(table, words::fighting) ? TableRole::Characters : TableRole::Other;
}

ColumnRole roleOfNumbers(const SheetTable& table, qsizetype column) {
    const QString heading = headingOf(table, column);
    const auto isTaken = [&table](ColumnRole role) {
        return std::ranges::count(table.columns, role, &SheetColumn::role) > 0;
    };
    const SourceTable& source = *table.source;
    if (table.role == TableRole::Abilities && heading.contains(words::healing))
        return ColumnRole::Healing;
    if (table.role == TableRole::Abilities)
        return heading.contains(words::uses) && !isTaken(ColumnRole::Uses) ? ColumnRole::Uses : ColumnRole::Column;
    if (table.role != TableRole::Characters && table.role != TableRole::XpCurve)
        return ColumnRole::Column;
    if (isLevelHeading(heading) && !isTaken(ColumnRole::Level))
        return ColumnRole::Level;
    if (table.role == TableRole::XpCurve) {
        if (!heading.contains(words::xp) || isTaken(ColumnRole::TotalXp) || isTaken(ColumnRole::XpToNext))
            return ColumnRole::Column;
        const bool startsAtZero = source.valueAt(source.rows.front(), column).text() == u"0";
        const XpMeaning meaning =
            xpMeaningOf(heading).value_or(startsAtZero ? XpMeaning::Total : XpMeaning::ToNextLevel);
        return meaning == XpMeaning::Total ? ColumnRole::TotalXp : ColumnRole::XpToNext;
    }
    if (heading.contains(words::health) && !isTaken(ColumnRole::Health))
        return ColumnRole::Health;
    // A column of formulas is mostly a figure about the row, such as a total.
    const bool isFigure =
        source.columns[column].hasFormulas && (!heading.contains(words::fighting) || heading.size() > 8);
    const bool isStat = !isFigure && !heading.isEmpty() && !source.columns[column].isUnnamed &&
                        !heading.contains(words::noStat) && !heading.contains(words::xp);
    return isStat ? ColumnRole::Stat : ColumnRole::Column;
}

std::vector<Option> columnRoles() {
    using enum ColumnRole;
    return {{Column, "column", Tr::tr("Just a column")},
            {Name, "name", Tr::tr("Name")},
            {Health, "health", Tr::tr("Health: out at 0")},
            {Stat, "stat", Tr::tr("A stat")},
            {Level, "level", Tr::tr("Level")},
            {Types, "types", Tr::tr("One of its types")},
            {Abilities, "abilities", Tr::tr("One of its abilities")},
            {DamageType, "damage_type", Tr::tr("Damage type")},
            {Uses, "uses", Tr::tr("Uses in one fight")},
            {XpToNext, "xp_to_next", Tr::tr("XP to next level")},
            {TotalXp, "total_xp", Tr::tr("XP so far")},
            {Cost, "cost", Tr::tr("Costs its user's %1")},
            {Healing, "healing", Tr::tr("Heals its user")},
            {Bonus, "bonus", Tr::tr("Adds to its wearer's %1")},
            {Link, "link", Tr::tr("A link to %1")}};
}

std::vector<ColumnRole> rolesOnOffer(const SheetTable& table, qsizetype column) {
    using enum ColumnRole;
    const SheetColumn& cells = table.columns[column];
    if (cells.role == Name)
        return {Name};
    const bool isPlainText = cells.isText && !table.source->columns[column].hasFormulas;
    if (table.role == TableRole::Characters && cells.isNumeric)
        return {Column, Health, Stat, Level};
    if (table.role == TableRole::Characters && isPlainText)
        return {Column, Types, Abilities};
    if (table.role == TableRole::Abilities && cells.isNumeric)
        return {Column, Uses, Healing};
    if ((table.role == TableRole::Abilities || table.role == TableRole::Items) && isPlainText)
        return {Column, DamageType};
    if (table.role == TableRole::XpCurve && cells.isNumeric)
        return {Column, Level, XpToNext, TotalXp};
    return {Column};
}

std::vector<std::size_t> linkTargets(const std::vector<SheetTable>& tables, std::size_t table, qsizetype column) {
    const SheetColumn& cells = tables[table].columns[column];
    std::vector<std::size_t> targets;
    if (column == tables[table].nameColumn || cells.holdsLists || tables[table].source->columns[column].hasFormulas ||
        tables[table].role == TableRole::Constants)
        return targets;
    for (std::size_t other = 0; other < tables.size(); ++other) {
        if (shareNaming(cells, tables[other]) > 0)
            targets.push_back(other);
    }
    return targets;
}

/// The headings of the stats that earlier tables of characters have, and this one has not.
QStringList statsOfOthers(const std::vector<SheetTable>& tables, std::size_t table) {
    QStringList headings;
    for (std::size_t other = 0; other < table && tables[table].role == TableRole::Characters; ++other) {
        for (qsizetype column = 0; column < std::ssize(tables[other].columns); ++column) {
            const SheetColumn& stat = tables[other].columns[column];
            const QString& heading = tables[other].source->header[column];
            const auto isSame = [&heading](const QString& it) { return looseName(it) == looseName(heading); };
            if (stat.role == ColumnRole::Stat && stat.sameAs.isEmpty() &&
                std::ranges::none_of(tables[table].source->header, isSame))
                headings << heading;
        }
    }
    headings.removeDuplicates();
    return headings;
}

/// Of all the tables of characters.
QStringList statHeadings(const std::vector<SheetTable>& tables) {
    QStringList headings;
    for (const SheetTable& table : tables) {
        for (qsizetype column = 0; column < std::ssize(table.columns); ++column) {
            const SheetColumn& stat = table.columns[column];
            if (stat.role == ColumnRole::Health || (stat.role == ColumnRole::Stat && stat.sameAs.isEmpty()))
                headings << table.source->header[column];
        }
    }
    headings.removeDuplicates();
    return headings;
}

/// What a number of an ability or an item can do to a stat.
std::optional<ColumnRole> roleTowardsStats(const SheetTable& table, qsizetype column) {
    if (!table.columns[column].isNumeric || (table.role != TableRole::Abilities && table.role != TableRole::Items))
        return std::nullopt;
    return table.role == TableRole::Items ? ColumnRole::Bonus : ColumnRole::Cost;
}

/// "Energy cost" pays Energy, and "Attack bonus" adds to Attack. An item's Damage is its own.
void guessStatLinks(std::vector<SheetTable>& tables, std::size_t index) {
    SheetTable& table = tables[index];
    for (qsizetype column = 0; column < std::ssize(table.columns); ++column) {
        const std::optional<ColumnRole> role = roleTowardsStats(table, column);
        const QString heading = headingOf(table, column);
        const QString bare = QString(heading).remove(role == ColumnRole::Cost ? words::cost : words::bonus);
        const bool isPlain = bare == heading;
        if (!role || table.columns[column].role != ColumnRole::Column || table.source->columns[column].hasFormulas ||
            (isPlain &&
             (role == ColumnRole::Cost ? !bare.contains(QRegularExpression("^(mana|mp|energy|stamina|мана|энергия)$"))
                                       : bare.contains(QRegularExpression("^(damage|dmg|weight|урон|вес)$")))))
            continue;
        for (const QString& stat : statHeadings(tables)) {
            if (looseName(nameAndUnit(stat).first) == bare)
                static_cast<ColumnMeaning&>(table.columns[column]) = {*role, 0, stat};
        }
    }
}

/// Heroes may have ATK where enemies have Damage.
void guessSameStats(std::vector<SheetTable>& tables, std::size_t index) {
    static const std::array kinds{QRegularExpression("^(attack|atk|att|damage|dmg|атака|урон)$"),
                                  QRegularExpression("^(defen[cs]e|def|armou?r|защита|броня)$"),
                                  QRegularExpression("^(speed|spd|spe|скорость)$"),
                                  QRegularExpression("^(strength|str|сила)$"),
                                  QRegularExpression("^(accuracy|acc|hit|точность)$"),
                                  QRegularExpression("^(evasion|eva|dodge|уклонение)$"),
                                  QRegularExpression("^crit(ical)?(chance|rate)?$"),
                                  QRegularExpression("^(mana|mp|мана)$")};
    SheetTable& table = tables[index];
    for (const QRegularExpression& kind : kinds) {
        QStringList others = statsOfOthers(tables, index);
        others.removeIf([&kind](const QString& it) { return !looseName(it).contains(kind); });
        std::vector<SheetColumn*> own;
        for (qsizetype column = 0; column < std::ssize(table.columns); ++column) {
            if (table.columns[column].role == ColumnRole::Stat && headingOf(table, column).contains(kind))
                own.push_back(&table.columns[column]);
        }
        // Where the other table has this heading too, they are two stats there.
        const auto hasNamesake = [&](const SheetTable& other) {
            return &other < &table &&
                   other.source->header.contains(table.source->header[own.front() - table.columns.data()],
                                                 Qt::CaseInsensitive);
        };
        if (others.size() == 1 && own.size() == 1 && std::ranges::none_of(tables, hasNamesake))
            own.front()->sameAs = others.front();
    }
}

/// Formulas read a link as its record's name, so that must be just what the cell holds.
bool spellsNamesOf(const SourceTable& source, qsizetype column, const SheetTable& target) {
    const SourceTable& other = *target.source;
    const Result<IdPlan> ids = chooseIds(other, {}, nullptr);
    QSet<QString> names;
    for (const SourceRow& row : other.rows)
        names.insert(other.valueAt(row, target.nameColumn).text());
    return ids && ids->column == target.nameColumn && !other.columns[target.nameColumn].hasFormulas &&
           names.size() == std::ssize(other.rows) && (ids->isName || !ids->makesIds) &&
           source.allFilled(column, [&names](const FileValue& it) { return names.contains(it.text()); });
}

void guessText(std::vector<SheetTable>& tables, std::size_t index, qsizetype position) {
    SheetTable& table = tables[index];
    SheetColumn& column = table.columns[position];
    const auto namesMostOf = [&](TableRole role) {
        return std::ranges::any_of(
            tables, [&](const SheetTable& it) { return it.role == role && shareNaming(column, it) >= 0.6; });
    };
    const bool isType = namesMostOf(TableRole::TypeMatrix);
    if (table.role == TableRole::Characters && namesMostOf(TableRole::Abilities)) {
        column.role = ColumnRole::Abilities;
    } else if (table.role == TableRole::Characters && isType) {
        column.role = ColumnRole::Types;
    } else if ((table.role == TableRole::Abilities || table.role == TableRole::Items) && isType && !column.holdsLists &&
               std::ranges::count(table.columns, ColumnRole::DamageType, &SheetColumn::role) == 0) {
        column.role = ColumnRole::DamageType;
    } else {
        for (const std::size_t target : linkTargets(tables, index, position)) {
            // One name that both happen to have is no link.
            if (column.role == ColumnRole::Column && column.texts.size() > 1 &&
                shareNaming(column, tables[target]) == 1 &&
                (!table.source->columns[position].isLive || spellsNamesOf(*table.source, position, tables[target])))
                std::tie(column.role, column.linksTo) = std::pair(ColumnRole::Link, target);
        }
    }
}

void guessColumns(std::vector<SheetTable>& tables, std::size_t index, bool onlyTexts) {
    SheetTable& table = tables[index];
    for (SheetColumn& column : table.columns) {
        if (!onlyTexts || column.isText)
            static_cast<ColumnMeaning&>(column) = {};
    }
    for (qsizetype position = 0; position < std::ssize(table.columns); ++position) {
        SheetColumn& column = table.columns[position];
        if (position == table.nameColumn && table.role != TableRole::XpCurve)
            column.role = ColumnRole::Name;
        else if (column.isNumeric && !onlyTexts)
            column.role = roleOfNumbers(table, position);
        else if (column.isText && !table.source->columns[position].hasFormulas && table.role != TableRole::Constants)
            guessText(tables, index, position);
    }
    if (!onlyTexts)
        guessSameStats(tables, index);
}

/// A table whose records the characters name is their abilities, whatever it is called, if those do damage.
void findUnnamedAbilities(std::vector<SheetTable>& tables) {
    static const QRegularExpression power("^(base)?(power|pow|damage|dmg|сила|урон|мощность)$");
    for (SheetTable& table : tables) {
        const auto names = [&table](const SheetTable& owner) {
            return owner.role == TableRole::Characters &&
                   std::ranges::any_of(owner.columns,
                                       [&](const SheetColumn& it) { return shareNaming(it, table) >= 0.6; });
        };
        if (table.role == TableRole::Other && hasNumbersCalled(table, power) && std::ranges::any_of(tables, names))
            table.role = TableRole::Abilities;
    }
}

} // namespace

std::vector<Option> tableRoles() {
    using enum TableRole;
    return {{Characters, "characters", Tr::tr("Characters")},
            {Abilities, "abilities", Tr::tr("Abilities")},
            {Items, "items", Tr::tr("Items")},
            {TypeMatrix, "types", Tr::tr("Type matrix")},
            {XpCurve, "xp", Tr::tr("XP curve")},
            {Other, "other", Tr::tr("Another table")},
            {Constants, "constants", Tr::tr("Constants")}};
}

std::vector<MeaningOffer> meaningsOnOffer(const std::vector<SheetTable>& tables, std::size_t table, qsizetype column) {
    const std::vector<Option> roles = columnRoles();
    std::vector<MeaningOffer> offers;
    for (const ColumnRole role : rolesOnOffer(tables[table], column))
        offers.push_back({ColumnMeaning{role}, roles[static_cast<int>(role)].id, roles[static_cast<int>(role)].label});
    const QString& sameAs = tables[table].columns[column].sameAs;
    const std::optional<ColumnRole> towardsStat = roleTowardsStats(tables[table], column);
    QStringList others = tables[table].columns[column].isNumeric ? statsOfOthers(tables, table) : QStringList();
    if (towardsStat)
        others = statHeadings(tables);
    others += QStringList(sameAs.isEmpty() || others.contains(sameAs) ? 0 : 1, sameAs);
    for (const QString& heading : towardsStat ? std::exchange(others, {}) : QStringList()) {
        const Option& role = roles[static_cast<int>(*towardsStat)];
        offers.push_back({ColumnMeaning{*towardsStat, 0, heading}, role.id + u':' + heading, role.label.arg(heading)});
    }
    for (const QString& heading : others)
        offers.push_back({ColumnMeaning{ColumnRole::Stat, 0, heading}, "stat:" + heading,
                          Tr::tr("The same stat as %1").arg(heading)});
    for (const std::size_t target : linkTargets(tables, table, column)) {
        const QString& name = tables[target].import.block.name;
        offers.push_back({ColumnMeaning{ColumnRole::Link, target}, "link:" + name, roles.back().label.arg(name)});
    }
    return offers;
}

Result<std::vector<SheetTable>> guessRoles(const SourceFiles& source) {
    Result<std::vector<BlockLayout>> blocks = findBlocks(source);
    if (!blocks)
        return blocks.error();
    std::erase_if(*blocks, [](const BlockLayout& it) { return it.isOptional; });
    std::vector<SheetTable> tables;
    for (const TableImport& import : proposeTables({}, source, *blocks)) {
        Result<SourceTable> read = tableOf(source, import.block);
        const Result<IdPlan> ids = read ? chooseIds(*read, {}, nullptr) : read.error();
        if (!ids)
            return ids.error();
        SheetTable& table = tables.emplace_back(import, std::make_shared<const SourceTable>(std::move(*read)));
        table.nameColumn = ids->column;
        for (qsizetype column = 0; column < table.source->header.size(); ++column) {
            table.columns.push_back(described(*table.source, column));
            if (isNameHeading(table.source->header[column]) && table.columns.back().isText)
                table.nameColumn = column;
        }
        table.role = table.columns.empty() || table.source->rows.empty() ? TableRole::Other : roleOf(table);
    }
    findUnnamedAbilities(tables);
    for (std::size_t table = 0; table < tables.size(); ++table)
        guessColumns(tables, table, false);
    for (std::size_t table = 0; table < tables.size(); ++table)
        guessStatLinks(tables, table);
    return tables;
}

void setColumnMeaning(SheetTable& table, qsizetype column, const ColumnMeaning& meaning) {
    using enum ColumnRole;
    const ColumnRole role = meaning.role;
    const auto isXp = [](ColumnRole it) { return it == XpToNext || it == TotalXp; };
    const bool isSingle = role == Health || role == Level || role == DamageType || role == Uses;
    for (SheetColumn& other : table.columns) {
        if ((isSingle && other.role == role) || (isXp(role) && isXp(other.role)) ||
            (!meaning.sameAs.isEmpty() && other.sameAs == meaning.sameAs))
            static_cast<ColumnMeaning&>(other) = {};
    }
    static_cast<ColumnMeaning&>(table.columns[column]) = meaning;
}

void setTableRole(std::vector<SheetTable>& tables, std::size_t table, TableRole role) {
    const auto isNamedByOthers = [](TableRole it) { return it == TableRole::Abilities || it == TableRole::TypeMatrix; };
    const bool mattersToOthers = isNamedByOthers(std::exchange(tables[table].role, role)) || isNamedByOthers(role);
    for (std::size_t other = 0; other < tables.size(); ++other) {
        if (other == table || mattersToOthers)
            guessColumns(tables, other, other != table);
    }
    guessStatLinks(tables, table);
}

bool holdsFoes(const SheetTable& table) {
    return looseName(table.import.block.name).contains(words::foes);
}

} // namespace steelyard

#include "model/findings/gear_shelf.h"

#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/game/amounts.h"
#include "model/game/gear_fields.h"
#include "model/project/cell_formula.h"

#include <numeric>

namespace steelyard {
namespace {

constexpr std::size_t fewestForTrend = 4;
constexpr qsizetype fewestNumbered = 8;
/// Comparing takes about 15 KB for each item.
constexpr std::size_t mostOfAKind = 10'000;

/// Nothing for a field that says nothing of how good an item is.
std::optional<Trait> builtInTrait(const FieldId& field) {
    const std::vector<std::pair<FieldId, Trait>> known{
        {idOf(&ItemFields::damage), Trait{.better = Better::Higher}},
        {idOf(&ItemFields::shieldHp), Trait{.better = Better::Higher}},
        {idOf(&ItemFields::resists), Trait{.better = Better::Higher}},
        {idOf(&ItemFields::statusResists), Trait{.better = Better::Higher}},
        {idOf(&ItemFields::regeneration), Trait{.better = Better::Higher}},
        {idOf(&ItemFields::durability), Trait{.better = Better::Higher, .isMerit = false, .unset = HUGE_VAL}},
        {idOf(&ItemFields::ammo), Trait{.better = Better::Higher, .isMerit = false, .unset = HUGE_VAL}},
        {idOf(&ItemFields::stack), Trait{.better = Better::Higher, .isMerit = false, .unset = 1}},
        {idOf(&ItemFields::wearRate), Trait{.better = Better::Lower, .isMerit = false, .unset = 1}},
        {idOf(&ItemFields::weight), Trait{.better = Better::Lower, .isMerit = false}},
        {idOf(&ItemFields::requirements), Trait{.better = Better::Lower, .isMerit = false}},
        {idOf(&ItemFields::equipCost), Trait{.better = Better::Lower, .isMerit = false}},
        {idOf(&ItemFields::reloadCost), Trait{.better = Better::Lower, .isMerit = false}}};
    const auto found = std::ranges::find(known, field, &std::pair<FieldId, Trait>::first);
    return found == known.end() ? std::nullopt : std::optional(found->second);
}

std::vector<double> ranksOf(const std::vector<double>& values) {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const double value : values) {
        const auto equal = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<double>((equal.begin() - sorted.begin()) + (equal.end() - sorted.end())) / 2);
    }
    return ranks;
}

class ShelfFiller {
public:
    explicit ShelfFiller(Survey& survey) : m_survey(survey), m_table(*survey.snapshot.table(tables::items)) {
        for (const FieldDef& def : m_table.schema().fields) {
            if (matters(def))
                m_fields.push_back(&def);
        }
    }

    Shelf fill(const std::vector<RecordId>& items) {
        m_shelf = {};
        m_positions.clear();
        for (const RecordId& id : items)
            m_survey.attempt({tables::items, id}, [&] { m_shelf.items.push_back(read(id)); });
        for (ShelfItem& item : m_shelf.items)
            pad(item);
        std::ranges::stable_sort(m_shelf.items, {}, &ShelfItem::price);
        const RecordId kind(m_survey.snapshot.value(Path{tables::items, items.front()} / &ItemFields::kind).text());
        m_shelf.kind = m_survey.title(kind.isEmpty() ? Path{tables::items} : Path{tables::itemKinds, kind});
        return std::move(m_shelf);
    }

private:
    bool isRead(const FieldDef& def) const {
        return std::ranges::any_of(m_survey.usesOf({tables::items, {}, def.id}), [](const Mention& it) {
            return it.form != MentionForm::Value && it.where.table != tables::definitions &&
                   it.where.table != tables::items;
        });
    }

    /// A column of whole numbers that never repeat and hardly skip, such as a place in the game's list.
    bool isNumbering(const FieldDef& def) const {
        QSet<qint64> numbers;
        for (const RecordPtr& item : m_table.records()) {
            if ((*item)[def.id].isInteger())
                numbers << (*item)[def.id].integer();
        }
        return numbers.size() >= fewestNumbered && numbers.size() == std::ssize(m_table.records()) &&
               static_cast<double>(std::ranges::max(numbers)) - static_cast<double>(std::ranges::min(numbers)) <
                   1.25 * static_cast<double>(numbers.size());
    }

    bool matters(const FieldDef& def) const {
        const std::array aside{fields::name,
                               fields::notes,
                               fields::draft,
                               fields::basedOn,
                               idOf(&ItemFields::icon),
                               idOf(&ItemFields::description),
                               idOf(&ItemFields::price),
                               idOf(&ItemFields::currency),
                               idOf(&ItemFields::sellPrice),
                               idOf(&ItemFields::notSold),
                               idOf(&ItemFields::gatherTime)};
        if (def.builtIn)
            return def.id == idOf(&ItemFields::rarity) ? isRead(def) : std::ranges::count(aside, def.id) == 0;
        if (def.type == FieldType::Computed)
            return false;
        // A spreadsheet's own sums, and its words, only describe an item.
        const bool isDerived =
            isCellFormula(def.defaultValue) || std::ranges::all_of(m_table.records(), [&def](const RecordPtr& it) {
                return isCellFormula((*it)[def.id]);
            });
        const auto repeats = [&] {
            QSet<QString> texts;
            for (const RecordPtr& item : m_table.records())
                texts << (*item)[def.id].text();
            return 2 * texts.size() <= std::ssize(m_table.records());
        };
        return isRead(def) || (!isDerived && !isNumbering(def) && (def.type != FieldType::Text || repeats()));
    }

    void pad(ShelfItem& item) const {
        while (item.numbers.size() < m_shelf.traits.size())
            item.numbers.push_back(m_shelf.traits[item.numbers.size()].unset);
    }

    double& numberOf(ShelfItem& item, const Trait& trait) {
        if (!m_positions.contains(trait.place)) {
            m_positions.insert(trait.place, m_shelf.traits.size());
            m_shelf.traits.push_back(trait);
        }
        pad(item);
        return item.numbers[m_positions[trait.place]];
    }

    /// Of dice, the mean.
    std::optional<double> plainNumber(const Stored& value) {
        if (value.isNumber())
            return value.number();
        if (value.def().type != FieldType::Formula)
            return std::nullopt;
        const Result<Answer> mean =
            m_survey.evaluator.evaluate(m_survey.snapshot, {"mean(" + value.path().text() + u')'});
        return mean && mean->value.isNumeric() ? std::optional(mean->value.number()) : std::nullopt;
    }

    /// False if it is not simply a number.
    bool readModifier(ShelfItem& item, const StoredGroup<ModifierFields>& modifier) {
        const ModifierOperation operation = modifier[&ModifierFields::operation];
        const bool isFactor = operation == ModifierOperation::Multiply;
        const Stored amount = modifier.at(&ModifierFields::amount);
        if (!modifier[&ModifierFields::condition].isEmpty() || !amount.isNumber() ||
            (operation != ModifierOperation::Add && operation != ModifierOperation::Percent && !isFactor))
            return false;
        const RecordId stat = modifier[&ModifierFields::stat].id();
        const Path place{
            {}, {}, idOf(&ItemFields::modifiers), {stat.text(), optionId(&ModifierFields::operation, operation)}};
        double& sum = numberOf(
            item, {.label = m_survey.title({tables::stats, stat}), .place = place, .unset = isFactor ? 1.0 : 0.0});
        sum = isFactor ? sum * amount.number() : sum + amount.number();
        return true;
    }

    /// Gives what is left of the field that is no number.
    Data readField(ShelfItem& item, const FieldDef& def, const Stored& value) {
        if (def.builtIn && def.id == idOf(&ItemFields::modifiers)) {
            Data::List others;
            for (const Stored& entry : value.entries()) {
                if (!readModifier(item, StoredGroup<ModifierFields>(entry)))
                    others.push_back(entry.data());
            }
            return others.empty() ? Data() : others;
        }
        if (def.builtIn && (def.id == idOf(&ItemFields::abilities) || def.id == idOf(&ItemFields::immunities) ||
                            def.id == idOf(&ItemFields::upgradeSlots))) {
            for (const Data& entry : value.data().list()) {
                QString grant = def.id.text() + u' ' + entry.text();
                while (item.grants.contains(grant))
                    grant += u'+';
                item.grants << grant;
            }
            return {};
        }
        std::optional<Trait> trait = def.builtIn ? builtInTrait(def.id) : Trait();
        if (trait && def.builtIn && def.type == FieldType::Map) {
            for (const Stored& entry : value.entries()) {
                trait->label = def.title() + " (" + m_survey.title({def.keyTable, RecordId(entry.key())}) + u')';
                trait->place = {{}, {}, def.id, {entry.key()}};
                numberOf(item, *trait) = entry.number();
            }
            return {};
        }
        const std::optional<double> number = trait && !def.isComposite() ? plainNumber(value) : std::nullopt;
        if (!number)
            return value.data() == Data(false) ? Data() : value.data();
        trait->label = def.title();
        trait->place = {{}, {}, def.id};
        numberOf(item, *trait) = *number;
        return {};
    }

    ShelfItem read(const RecordId& id) {
        const auto record = m_survey.environment.record<ItemFields>(id);
        ShelfItem item{id, record.title(), record[&ItemFields::price].number()};
        Data rest = Data::Map();
        for (const FieldDef* def : m_fields) {
            if (m_table.value(*m_table.find(id), *def).isEmpty())
                continue;
            if (const Stored value = m_survey.environment.field(tables::items, id, def->id); !value.isEmpty())
                rest = rest.with(def->id.text(), readField(item, *def, value));
        }
        item.rest = toJson(rest, JsonLayout::Compact);
        return item;
    }

    Survey& m_survey;
    const Table& m_table;
    std::vector<const FieldDef*> m_fields;
    Shelf m_shelf;
    QHash<Path, std::size_t> m_positions;
};

} // namespace

/// Spearman's rank correlation.
double Shelf::trendOf(const std::vector<double>& values) const {
    std::vector<double> prices;
    std::ranges::transform(items, std::back_inserter(prices), &ShelfItem::price);
    const std::vector<double> a = ranksOf(prices);
    const std::vector<double> b = ranksOf(values);
    const auto product = [](const auto& x, const auto& y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
    };
    const double spread = std::sqrt(product(a, a) * product(b, b));
    return items.size() >= fewestForTrend && spread > 0 ? product(a, b) / spread : 0;
}

std::vector<double> Shelf::valuesOf(std::size_t trait) const {
    std::vector<double> values;
    for (const ShelfItem& item : items)
        values.push_back(item.numbers[trait]);
    return values;
}

std::vector<std::vector<RecordId>> itemsByKind(const Survey& survey) {
    std::vector<std::vector<RecordId>> kinds;
    QHash<QString, std::size_t> positions;
    for (const RecordId& item : survey.records(tables::items)) {
        const QString kind = survey.snapshot.value(Path{tables::items, item} / &ItemFields::kind).text();
        if (!positions.contains(kind)) {
            positions.insert(kind, kinds.size());
            kinds.emplace_back();
        }
        kinds[positions[kind]].push_back(item);
    }
    return kinds;
}

std::vector<Shelf> shelvesOf(Survey& survey, const std::vector<RecordId>& items) {
    if (items.size() > mostOfAKind) {
        survey.batch.leftOut << Tr::tr("the prices of a kind with over %1 items").arg(mostOfAKind);
        return {};
    }
    std::map<RecordId, std::vector<RecordId>> byCurrency;
    for (const RecordId& id : items) {
        survey.attempt({tables::items, id}, [&] {
            const auto item = survey.environment.record<ItemFields>(id);
            if (item[&ItemFields::price].optional().value_or(0) > 0 && !item[&ItemFields::notSold])
                byCurrency[currencyOrMoney(survey.environment, item[&ItemFields::currency]).record].push_back(id);
        });
    }
    std::vector<Shelf> shelves;
    for (const auto& [currency, sold] : byCurrency) {
        if (sold.size() > 1)
            shelves.push_back(ShelfFiller(survey).fill(sold));
    }
    return shelves;
}

ChartData priceChart(const Shelf& shelf, const QString& title, const std::vector<double>& values,
                     const std::vector<std::size_t>& picked) {
    ChartData chart{.shape = ChartShape::Dots,
                    .title = Tr::tr("%1: %2 for the price").arg(shelf.kind, title),
                    .xTitle = Tr::tr("Price"),
                    .yTitle = title};
    chart.series.push_back({Tr::tr("The others")});
    for (const std::size_t item : picked)
        chart.series.push_back({shelf.items[item].name});
    for (std::size_t item = 0; item < shelf.items.size(); ++item) {
        const auto place = static_cast<std::size_t>(std::ranges::find(picked, item) - picked.begin());
        if (std::isfinite(values[item]))
            chart.series[place == picked.size() ? 0 : place + 1].points.push_back(
                {.x = shelf.items[item].price, .y = values[item], .name = shelf.items[item].name});
    }
    std::erase_if(chart.series, [](const ChartSeries& it) { return it.points.empty(); });
    return chart;
}

} // namespace steelyard

// Gear that is no better in any way than something cheaper, and worse in some.

#include "model/base/cancel.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/findings/finders.h"
#include "model/findings/gear_shelf.h"
#include "model/game/currency_fields.h"
#include "model/game/gear_fields.h"
#include "model/game/labels.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

constexpr double clearTrend = 0.6;
/// One bargain that outclasses more than this is one finding, and not one for each of the others.
constexpr std::size_t mostApart = 2;
/// An item is compared with so many of those that are next below it in price.
constexpr std::size_t mostRivals = 2000;

bool soundsGood(const QString& label) {
    static const QRegularExpression good(
        R"(bonus|attack|damage|armou?r|defen[cs]e|health|heal|power|strength|crit|block|resist|\b(hp|atk|def|dmg)\b|бонус|атака|урон|брон|защит|здоров|лечен|сила)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression bad(
        "taken|cost|req|need|time|delay|interval|cooldown|penalty|self|треб|время|штраф|задерж|получ",
        QRegularExpression::CaseInsensitiveOption);
    return label.contains(good) && !label.contains(bad);
}

class OutclassFinder {
public:
    OutclassFinder(Survey& survey, Shelf shelf)
        : m_survey(survey),
          m_shelf(std::make_shared<const Shelf>(std::move(shelf))),
          m_items(m_shelf->items),
          m_traits(m_shelf->traits),
          m_directions(m_traits.size()) {}

    void find() {
        std::vector<std::size_t> beaten(m_items.size());
        std::vector<std::size_t> losers;
        for (std::size_t dear = 0; dear < m_items.size(); ++dear) {
            const std::vector<std::size_t> betters = bettersOf(dear);
            for (const std::size_t cheap : betters)
                ++beaten[cheap];
            if (!betters.empty())
                losers.push_back(dear);
        }
        std::map<std::size_t, std::vector<std::size_t>> byBargain;
        for (const std::size_t dear : losers) {
            const std::vector<std::size_t> betters = bettersOf(dear);
            // The fault is the dear one's if it loses to more items than any of them beats.
            const std::size_t cheap = std::ranges::max(betters, {}, [&beaten](std::size_t it) { return beaten[it]; });
            if (beaten[cheap] > std::max(mostApart, betters.size()))
                byBargain[cheap].push_back(dear);
            else
                addPair(cheap, dear);
        }
        for (const auto& [cheap, dear] : byBargain) {
            if (dear.size() == 1)
                addPair(cheap, dear.front());
            else
                addBargain(cheap, dear);
        }
    }

private:
    struct Direction {
        Better better = Better::Unknown;
        bool isProven = true; ///< Otherwise only its name, or that prices rise with it, says so.
    };

    std::vector<std::size_t> bettersOf(std::size_t dear) {
        throwIfCancelled(m_survey.evaluator.execution().stop);
        std::vector<std::size_t> betters;
        for (std::size_t cheap = dear - std::min(dear, mostRivals); m_items[cheap].price < m_items[dear].price;
             ++cheap) {
            if (outclasses(m_items[cheap], m_items[dear]))
                betters.push_back(cheap);
        }
        return !betters.empty() && hasOtherUse(m_items[dear].id) ? std::vector<std::size_t>() : betters;
    }

    /// A rule names it, or something is made from it.
    bool hasOtherUse(const RecordId& item) const {
        return std::ranges::any_of(m_survey.usesOf({tables::items, item}), [](const Mention& it) {
            return (it.form != MentionForm::Value && it.form != MentionForm::MapKey) ||
                   (it.where.table == tables::recipes && it.where.field == idOf(&RecipeFields::materials));
        });
    }

    std::optional<Estimate> powerWith(const Trait& trait, const RecordId& item, double value) const {
        const Snapshot& snapshot = m_survey.snapshot;
        const Path field = Path{tables::items, item} / trait.place.field;
        Data stored = Data::fromNumber(value);
        if (!trait.place.keys.isEmpty()) {
            Data::List modifiers = snapshot.value(field).list();
            std::erase_if(modifiers, [&trait](const Data& it) {
                return it[fieldKey(&ModifierFields::stat)].text() == trait.place.keys.front();
            });
            modifiers.emplace_back(Data::Map{{fieldKey(&ModifierFields::stat), trait.place.keys.front()},
                                             {fieldKey(&ModifierFields::operation), trait.place.keys.back()},
                                             {fieldKey(&ModifierFields::amount), stored}});
            stored = modifiers;
        }
        const Result<Snapshot> variant = setValue(snapshot, field, stored);
        return variant ? powerOf(m_survey.evaluator, *variant, **m_trial, item) : std::nullopt;
    }

    Direction findDirection(std::size_t trait) {
        if (m_traits[trait].better != Better::Unknown)
            return {m_traits[trait].better};
        const std::vector<double> values = m_shelf->valuesOf(trait);
        const RecordId& tried = m_items[m_items.size() / 2].id;
        if (!m_trial)
            m_trial = powerTrialFor(m_survey.snapshot, tried);
        if (*m_trial) {
            const std::optional<Estimate> low = powerWith(m_traits[trait], tried, std::ranges::min(values));
            const std::optional<Estimate> high = powerWith(m_traits[trait], tried, std::ranges::max(values));
            if (low && high && differsClearly(*low, *high))
                return {high->value > low->value ? Better::Higher : Better::Lower};
        }
        const bool seemsGood = m_shelf->trendOf(values) >= clearTrend || soundsGood(m_traits[trait].label);
        return {seemsGood ? Better::Higher : Better::Unknown, false};
    }

    const Direction& directionOf(std::size_t trait) {
        if (!m_directions[trait])
            m_directions[trait] = findDirection(trait);
        return *m_directions[trait];
    }

    bool outclasses(const ShelfItem& cheap, const ShelfItem& dear) {
        if (cheap.rest != dear.rest || !cheap.grants.contains(dear.grants))
            return false;
        bool hasMerit = false;
        bool isBetter = false;
        for (std::size_t trait = 0; trait < m_traits.size(); ++trait) {
            hasMerit = hasMerit || (m_traits[trait].isMerit && dear.numbers[trait] != m_traits[trait].unset);
            if (cheap.numbers[trait] == dear.numbers[trait])
                continue;
            if (directionOf(trait).better !=
                (cheap.numbers[trait] > dear.numbers[trait] ? Better::Higher : Better::Lower))
                return false;
            isBetter = isBetter || m_traits[trait].isMerit;
        }
        return hasMerit && isBetter;
    }

    /// The merits first.
    std::vector<std::size_t> differences(std::size_t cheap, std::size_t dear) const {
        std::vector<std::size_t> traits;
        for (std::size_t trait = 0; trait < m_traits.size(); ++trait) {
            if (m_items[cheap].numbers[trait] != m_items[dear].numbers[trait])
                traits.push_back(trait);
        }
        std::ranges::stable_partition(traits, [this](std::size_t it) { return m_traits[it].isMerit; });
        return traits;
    }

    bool isProven(std::size_t cheap, std::size_t dear) {
        return std::ranges::all_of(differences(cheap, dear),
                                   [this](std::size_t it) { return directionOf(it).isProven; });
    }

    QString evidence(std::size_t cheap, std::size_t dear) const {
        QStringList parts;
        for (const std::size_t trait : differences(cheap, dear)) {
            const auto textOf = [&](std::size_t item) {
                const double value = m_items[item].numbers[trait];
                const Path& place = m_traits[trait].place;
                const Data stored = place.keys.isEmpty()
                                        ? m_survey.snapshot.value(Path{tables::items, m_items[item].id} / place.field)
                                        : Data();
                if (stored.isText())
                    return stored.text();
                return std::isfinite(value) ? roundedText(value, 4) : QStringLiteral("∞");
            };
            parts << Tr::tr("%1 %2 against %3").arg(m_traits[trait].label, textOf(cheap), textOf(dear));
        }
        return firstOf(parts, 4);
    }

    void add(std::size_t subject, std::size_t cheap, std::size_t dear, const QString& sentence) {
        const std::size_t trait = differences(cheap, dear).front();
        m_survey.add({FindingKind::OutclassedGear, Path{tables::items, m_items[subject].id} / &ItemFields::price,
                      sentence, [shelf = m_shelf, trait, cheap, dear] {
                          return priceChart(*shelf, shelf->traits[trait].label, shelf->valuesOf(trait), {dear, cheap});
                      }});
    }

    void addPair(std::size_t cheap, std::size_t dear) {
        const QString pattern = isProven(cheap, dear)
                                    ? Tr::tr("%1 costs %2, but %3 is better for %4: %5.")
                                    : Tr::tr("%1 costs %2, but for %4 %3 has as much of everything, or more: %5.");
        add(dear, cheap, dear,
            pattern.arg(m_items[dear].name, roundedText(m_items[dear].price), m_items[cheap].name,
                        roundedText(m_items[cheap].price), evidence(cheap, dear)));
    }

    void addBargain(std::size_t cheap, const std::vector<std::size_t>& dear) {
        QStringList names;
        for (const std::size_t item : dear)
            names << m_items[item].name + " (" + roundedText(m_items[item].price) + u')';
        const bool areProven = std::ranges::all_of(dear, [&](std::size_t it) { return isProven(cheap, it); });
        const QString pattern =
            areProven ? Tr::tr("%1 costs only %2, and is better than the dearer %3.")
                      : Tr::tr("%1 costs only %2, and has as much of everything as the dearer %3, or more.");
        add(cheap, cheap, dear.back(),
            pattern.arg(m_items[cheap].name, roundedText(m_items[cheap].price), firstOf(names, 3)));
    }

    Survey& m_survey;
    std::shared_ptr<const Shelf> m_shelf;
    const std::vector<ShelfItem>& m_items;
    const std::vector<Trait>& m_traits;
    std::vector<std::optional<Direction>> m_directions;
    std::optional<std::optional<PowerTrial>> m_trial; ///< It is looked for only once it is needed.
};

} // namespace

void findOutclassedGear(Survey& survey) {
    for (const std::vector<RecordId>& kind : itemsByKind(survey)) {
        for (Shelf& shelf : shelvesOf(survey, kind))
            OutclassFinder(survey, std::move(shelf)).find();
    }
}

} // namespace steelyard

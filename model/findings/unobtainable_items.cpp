// Items that nothing sells, drops, gives or makes.

#include "model/base/tr.h"
#include "model/findings/finders.h"
#include "model/game/character_fields.h"
#include "model/game/currency_fields.h"
#include "model/game/gear_fields.h"
#include "model/game/loot_fields.h"

namespace steelyard {
namespace {

bool isRecipePart(const Mention& use, MapField<StoredFormula> RecipeFields::* part) {
    return use.where.table == tables::recipes && use.where.field == idOf(part);
}

/// It is used up there.
bool isNeed(const Mention& use) {
    const QString holder = use.where.parent().keys.value(use.where.keys.size() - 2, use.where.field.text());
    return isRecipePart(use, &RecipeFields::materials) ||
           (use.form == MentionForm::MapKey && holder == fieldKey(&RungFields::materials)) ||
           (use.where.table == tables::items &&
            (use.where.field == idOf(&ItemFields::ammoItem) || use.where.field == idOf(&ItemFields::repairItem)));
}

class SourceFinder {
public:
    explicit SourceFinder(Survey& survey) : m_survey(survey), m_items(survey.records(tables::items)) {}

    void find() {
        if (m_survey.hasUnseenSources() || drawsByFormula())
            return;
        for (const RecordId& item : m_items)
            m_survey.attempt({tables::items, item}, [&] { m_sources.insert(item, directSources(item)); });
        while (followRecipes()) {
        }
        // Where many have no source, the project does not say where things come from.
        const bool saysWhere =
            2 * std::ranges::count_if(m_items, [this](const RecordId& it) { return isHandedOut(it); }) >
            m_sources.size();
        for (const RecordId& item : m_items) {
            if (m_sources.value(item, 1) > 0)
                continue;
            const std::vector<Mention>& uses = m_survey.usesOf({tables::items, item});
            const auto maker =
                std::ranges::find_if(uses, [](const Mention& it) { return isRecipePart(it, &RecipeFields::outputs); });
            const auto need = std::ranges::find_if(uses, [this](const Mention& it) {
                return isNeed(it) && (it.where.table != tables::items || m_sources.value(it.where.record) > 0);
            });
            const QString name = m_survey.title({tables::items, item});
            if (!saysWhere && (need == uses.end() || !hasSomeSource()))
                continue;
            if (maker != uses.end())
                add(item, Tr::tr("%1 cannot be had: its recipe needs %2, which cannot be had either.")
                              .arg(name, m_survey.title({tables::items, lackingFor(maker->where.record)})));
            else if (need != uses.end())
                add(item, Tr::tr("%1 is needed for %2, but nothing sells, drops, gives or makes it.")
                              .arg(name, m_survey.title(need->where.recordPath())));
            else
                add(item, Tr::tr("%1 cannot be had: nothing sells, drops, gives or makes it, and nobody carries it.")
                              .arg(name));
        }
    }

private:
    bool drawsByFormula() const {
        return std::ranges::any_of(m_survey.records(tables::loot), [this](const RecordId& id) {
            const auto loot = m_survey.environment.record<LootFields>(id);
            return loot[&LootFields::pool] == tables::items.text();
        });
    }

    /// To the player, and not just carried by someone.
    bool isHandedOut(const RecordId& item) const {
        return m_sources.value(item) > std::ranges::count(m_survey.usesOf({tables::items, item}), tables::containers,
                                                          [](const Mention& it) { return it.where.table; });
    }

    bool hasSomeSource() const {
        return !m_survey.records(tables::loot).empty() ||
               std::ranges::any_of(m_items, [this](const RecordId& it) { return isOnSale(it); });
    }

    bool isOnSale(const RecordId& id) const {
        // The survey's own environment would keep every item in memory.
        Environment environment(m_survey.snapshot);
        const auto item = environment.record<ItemFields>(id);
        return (!item[&ItemFields::price].isEmpty() && !item[&ItemFields::notSold]) ||
               !item[&ItemFields::gatherTime].isEmpty();
    }

    /// Any use that is not known to be something else counts, as being another's base does, so as to raise no false
    /// alarm.
    int directSources(const RecordId& item) const {
        const auto gives = [](const Mention& it) {
            return !isNeed(it) && !isRecipePart(it, &RecipeFields::outputs) &&
                   it.where.field != idOf(&CharacterFields::priorities);
        };
        return static_cast<int>(std::ranges::count_if(m_survey.usesOf({tables::items, item}), gives)) +
               (isOnSale(item) ? 1 : 0);
    }

    /// Empty if all its materials can be had.
    RecordId lackingFor(const RecordId& recipe) const {
        const Data materials = m_survey.snapshot.value(Path{tables::recipes, recipe} / &RecipeFields::materials);
        const auto found = std::ranges::find_if(
            materials.map(), [this](const auto& it) { return m_sources.value(RecordId(it.first), 1) == 0; });
        return found == materials.map().end() ? RecordId() : RecordId(found->first);
    }

    bool followRecipes() {
        bool hasGrown = false;
        for (auto item = m_sources.begin(); item != m_sources.end(); ++item) {
            const auto makesIt = [this](const Mention& it) {
                return isRecipePart(it, &RecipeFields::outputs) && lackingFor(it.where.record).isEmpty();
            };
            if (*item == 0 && std::ranges::any_of(m_survey.usesOf({tables::items, item.key()}), makesIt)) {
                *item = 1;
                hasGrown = true;
            }
        }
        return hasGrown;
    }

    void add(const RecordId& item, const QString& sentence) {
        constexpr std::ptrdiff_t near = 12;
        const std::ptrdiff_t at = std::ranges::find(m_items, item) - m_items.begin();
        std::vector<EvidenceBar> bars;
        for (std::ptrdiff_t each = std::max<std::ptrdiff_t>(0, at - near);
             each < std::min(std::ssize(m_items), at + near); ++each)
            bars.push_back({m_survey.title({tables::items, m_items[each]}),
                            Estimate{static_cast<double>(m_sources.value(m_items[each]))}, each == at});
        m_survey.add({FindingKind::Unobtainable, Path{tables::items, item}, sentence,
                      barEvidence(Tr::tr("Ways to get each item"), bars)});
    }

    Survey& m_survey;
    std::vector<RecordId> m_items;
    QHash<RecordId, int> m_sources;
};

} // namespace

void findUnobtainableItems(Survey& survey) {
    SourceFinder(survey).find();
}

} // namespace steelyard

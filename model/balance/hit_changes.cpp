#include "model/balance/hit_changes.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/fights/study/fight_figures.h"
#include "model/fights/study/fight_study.h"
#include "model/fights/study/fight_variant.h"
#include "model/game/character_fields.h"
#include "model/game/gear_fields.h"
#include "model/game/labels.h"
#include "model/project/builtin_ids.h"
#include "model/project/drafts.h"

namespace steelyard {
namespace {

/// Attackers times enemies grows with the square of a game's size. The first attacker always meets everyone.
constexpr std::size_t mostDuels = 4000;
constexpr double hitsPrecision = 0.03;

struct Attacker {
    RecordId character;
    RecordId fight;
    RecordId item; ///< A changed weapon that nobody holds, which this character tries out.
};

struct Duel {
    std::optional<Estimate> hits; ///< Nothing if the defender is not felled.
    bool hasFailed = false;
};

Duel hitsToKill(Evaluator& evaluator, const Snapshot& snapshot, const Attacker& attacker, const RecordId& defender) {
    try {
        FightVariant variant(snapshot, evaluator.reads, attacker.fight, "patch");
        variant.put(0, {tables::characters, attacker.character});
        variant.put(1, {tables::characters, defender});
        if (!attacker.item.isEmpty())
            variant.put(0, {tables::items, attacker.item});
        variant.reduceToDuel();
        variant.setUnfailing(0);
        const auto played = evaluator.run<FightStudy>(variant.project(), variant.fight(), hitsPrecision);
        return played ? Duel{fightEstimate(**played, figures::hitsToKill)} : Duel{.hasFailed = true};
    } catch (const Failure&) {
        return {.hasFailed = true};
    }
}

double moreHits(const std::optional<Estimate>& before, const std::optional<Estimate>& after) {
    if (before && after)
        return differsClearly(*before, *after) ? std::round(after->value - before->value) : 0;
    if (before)
        return HUGE_VAL;
    return after ? -HUGE_VAL : 0;
}

class HitComparer {
public:
    HitComparer(Evaluator& evaluator, const Snapshot& before, const Snapshot& after)
        : m_evaluator(evaluator),
          m_before(before),
          m_after(after),
          m_characters(finishedInBoth(before, after, tables::characters)) {}

    HitChanges compare(const std::vector<FieldChange>& fields) {
        const std::vector<Attacker> all = m_characters.empty() ? std::vector<Attacker>() : attackers(fields);
        const std::size_t tried =
            std::min(all.size(), std::max<std::size_t>(1, mostDuels / std::max<std::size_t>(1, m_characters.size())));
        for (std::size_t index = 0; index < all.size(); ++index) {
            if (index < tried)
                compareFor(all[index], [=](double share) {
                    return 0.5 + (static_cast<double>(index) + share) / static_cast<double>(4 * tried);
                });
            else
                m_found.leftOut << titleOf(all[index]);
        }
        return std::move(m_found);
    }

private:
    QString titleOf(const Attacker& attacker) const {
        const QString name = describePath(m_after, {tables::characters, attacker.character});
        return attacker.item.isEmpty()
                   ? name
                   : Tr::tr("%1 with %2").arg(name, describePath(m_after, {tables::items, attacker.item}));
    }

    /// The paths of the records that decide how a character attacks.
    QSet<QString> armsOf(const RecordId& id) const {
        const Path character{tables::characters, id};
        const Path characterClass{tables::classes,
                                  RecordId(m_after.value(character / &CharacterFields::characterClass).text())};
        std::vector<Path> records{character, characterClass};
        const Data equipment = m_after.value(character / &CharacterFields::equipment);
        for (const auto& entry : equipment.map()) {
            const Path container{tables::containers, RecordId(entry.second.text())};
            records.insert(
                records.end(),
                {container, {tables::items, RecordId(m_after.value(container / &ContainerFields::item).text())}});
            const Data upgrades = m_after.value(container / &ContainerFields::upgrades);
            for (const Data& upgrade : upgrades.list())
                records.push_back({tables::upgrades, RecordId(upgrade.text())});
        }
        for (const Path& holder : {character, characterClass}) {
            const Data priorities = m_after.value(holder / &SourceFields::priorities);
            for (const Data& entry : priorities.list())
                records.push_back({tables::abilities, RecordId(entry[fieldKey(&PriorityFields::ability)].text())});
        }
        QSet<QString> paths;
        for (const Path& path : records) {
            const Record* record = m_after.record(path.table, path.record);
            for (const Record* source :
                 record ? m_after.table(path.table)->lineage(*record) : std::vector<const Record*>())
                paths << Path{path.table, source->id}.text();
        }
        return paths;
    }

    std::vector<Attacker> attackers(const std::vector<FieldChange>& fields) const {
        std::vector<Attacker> found;
        QSet<RecordId> taken;
        const auto add = [&](const RecordId& character, const RecordId& fight) {
            if (m_before.record(tables::characters, character) && !taken.contains(character))
                found.push_back({character, fight});
            taken << character;
        };
        const std::vector<RecordId> fights = finishedInBoth(m_before, m_after, tables::fights);
        for (const RecordId& fight : fights)
            add(RecordId(
                    m_after
                        .value(((Path{tables::fights, fight} / &FightFields::sides).entry(0) / &SideFields::members)
                                   .entry(0))
                        .text()),
                fight);

        QSet<QString> changed;
        for (const FieldChange& change : fields) {
            if (!change.isWhole())
                changed << change.place.recordPath().text();
        }
        const RecordId usual = fights.empty() ? RecordId() : fights.front();
        QSet<QString> held;
        for (const RecordId& character : m_characters) {
            const QSet<QString> arms = armsOf(character);
            held += arms;
            if (arms.intersects(changed))
                add(character, usual);
        }
        const RecordId tester = found.empty() ? m_characters.front() : found.front().character;
        std::vector<Attacker> trials;
        for (const RecordPtr& item : m_after.table(tables::items)->records()) {
            const Path path{tables::items, item->id};
            if (changed.contains(path.text()) && !held.contains(path.text()) &&
                !m_after.value(path / &ItemFields::damage).isEmpty())
                trials.push_back({tester, usual, item->id});
        }
        found.insert(found.begin(), trials.begin(), trials.end());
        return found;
    }

    void compareFor(const Attacker& attacker, const std::function<double(double)>& progress) {
        std::vector<RecordId> defenders = m_characters;
        std::erase(defenders, attacker.character);
        std::vector<std::array<Duel, 2>> hits(defenders.size());
        m_evaluator.forEach(
            defenders.size(),
            [&](Evaluator& own, std::size_t i) {
                hits[i] = {hitsToKill(own, m_before, attacker, defenders[i]),
                           hitsToKill(own, m_after, attacker, defenders[i])};
            },
            progress);
        const auto valueOf = [](const std::optional<Estimate>& it) {
            return it ? std::optional(it->value) : std::nullopt;
        };
        std::map<double, HitsChange> byDifference;
        for (std::size_t i = 0; i < defenders.size(); ++i) {
            const auto& [before, after] = hits[i];
            if (const double more = moreHits(before.hits, after.hits);
                more != 0 && !before.hasFailed && !after.hasFailed)
                byDifference.try_emplace(more, titleOf(attacker), more)
                    .first->second.enemies.push_back({defenders[i],
                                                      describePath(m_after, {tables::characters, defenders[i]}),
                                                      valueOf(before.hits), valueOf(after.hits)});
        }
        for (const auto& entry : byDifference)
            m_found.changes.push_back(entry.second);
    }

    Evaluator& m_evaluator;
    const Snapshot& m_before;
    const Snapshot& m_after;
    std::vector<RecordId> m_characters;
    HitChanges m_found;
};

} // namespace

QString HitsChange::text() const {
    const auto hitsText = [](const std::optional<double>& hits) {
        return hits ? roundedText(*hits, 3) : QStringLiteral("—");
    };
    QStringList names;
    for (const Enemy& enemy : enemies)
        names << enemy.title + " (" + hitsText(enemy.before) + " → " + hitsText(enemy.after) + u')';
    if (std::isinf(more))
        return (more > 0 ? Tr::tr("%1 no longer fells these: %2") : Tr::tr("%1 now fells these: %2"))
            .arg(attacker, names.join(", "));
    if (std::abs(more) == 1)
        return (more < 0 ? Tr::tr("%1 fells these one hit sooner: %2") : Tr::tr("%1 fells these one hit later: %2"))
            .arg(attacker, names.join(", "));
    return (more < 0 ? Tr::tr("%1 fells these sooner, by %3 hits: %2") : Tr::tr("%1 fells these later, by %3 hits: %2"))
        .arg(attacker, names.join(", "), numberText(std::abs(more)));
}

HitChanges compareHits(Evaluator& evaluator, const Snapshot& before, const Snapshot& after,
                       const std::vector<FieldChange>& fields) {
    return HitComparer(evaluator, before, after).compare(fields);
}

} // namespace steelyard

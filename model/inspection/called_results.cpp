#include "model/inspection/called_results.h"

#include "model/formula/lexer.h"
#include "model/game/gear_fields.h"
#include "model/game/loot_fields.h"
#include "model/journeys/journey_fields.h"

namespace steelyard {
namespace {

class ResultList {
public:
    explicit ResultList(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    std::vector<Option> options;

    void addJourneys() {
        for (const Path& journey : recordsOf(tables::journeys)) {
            for (const Path& currency : recordsOf(tables::currencies))
                addAbout(journey, {"earned", "spent", "left"}, currency);
            for (const Path& purchase : buysOf(journey)) {
                addAbout(journey, {"bought"}, purchase);
                addAbout(journey, {timeFigure(journey, "buy")}, purchase, ", 1");
            }
            for (const Data& unlock : listAt(journey / &JourneyFields::unlocks)) {
                if (const QString name = unlock[fieldKey(&UnlockFields::name)].text(); !name.isEmpty())
                    add(journey, timeFigure(journey, "unlock"), quotedText(name), name);
            }
            for (const Data& activity : listAt(journey / &JourneyFields::activities)) {
                for (const Data& stage : activity[fieldKey(&ActivityFields::route)].list())
                    addAbout(journey, {"hours_to_area", "level_at_area"},
                             {tables::areas, RecordId(stage[fieldKey(&StageFields::area)].text())});
            }
        }
    }

    void addContent() {
        for (const Path& loot : recordsOf(tables::loot)) {
            for (const Data& entry : listAt(loot / &LootFields::entries)) {
                for (const auto field : {&LootEntryFields::item, &LootEntryFields::featured})
                    addAbout(loot, {"odds", "mean_tries"}, {tables::items, RecordId(entry[fieldKey(field)].text())});
            }
        }
        for (const Path& upgrade : recordsOf(tables::upgrades)) {
            for (std::size_t level = listAt(upgrade / &UpgradeFields::ladder).size(); level > 0; --level) {
                for (const char* figure : {"mean_tries", "mean_cost"})
                    add(upgrade, figure, QString::number(level), u'+' + QString::number(level));
            }
        }
        for (const Path& recipe : recordsOf(tables::recipes)) {
            for (const char* figure : {"total_cost", "profit", "time_to_gather"})
                add(recipe, figure, {}, {});
        }
    }

private:
    Data::List listAt(const Path& place) const { return m_snapshot.value(place).list(); }

    std::vector<Path> recordsOf(const TableId& id) const {
        std::vector<Path> records;
        const Table* table = m_snapshot.builtIn(id);
        for (const RecordPtr& record : table ? std::span(table->records()) : std::span<const RecordPtr>())
            records.push_back({id, record->id});
        return records;
    }

    std::vector<Path> buysOf(const Path& journey) const {
        if (m_snapshot.value(journey / &JourneyFields::buyPolicy).text() ==
            optionId(&JourneyFields::buyPolicy, BuyPolicy::None))
            return {};
        std::vector<Path> records;
        for (const Data& wish : listAt(journey / &JourneyFields::buys)) {
            for (const auto field : {&WishFields::purchase, &WishFields::upgrade, &WishFields::recipe}) {
                const WishFields& declaration = declared<WishFields>();
                if (const Data& id = wish[fieldKey(field)]; !id.isEmpty())
                    records.push_back({declaration.defOf(declaration.*field).table, RecordId(id.text())});
            }
        }
        return records.empty() ? recordsOf(tables::purchases) : records;
    }

    /// In the unit that the journey's length is given in.
    QString timeFigure(const Path& journey, const QString& what) const {
        const QString unit = m_snapshot.value(journey / &JourneyFields::lastsUnit).text();
        if (m_snapshot.value(journey / &JourneyFields::lasts).isEmpty() || unit == u"hours")
            return "hours_to_" + what;
        return (unit == u"days" ? "days_to_" : "seconds_to_") + what;
    }

    QString titleOf(const Path& record) const {
        return m_snapshot.table(record.table)->titleOf(*m_snapshot.record(record.table, record.record));
    }

    void add(const Path& record, const QString& figure, const QString& arguments, const QString& about) {
        const QString formula = (record / figure).text() + (arguments.isEmpty() ? QString() : u'(' + arguments + u')');
        const QString label = m_snapshot.table(record.table)->schema().derivedField(FieldId(figure))->title();
        if (!m_seen.contains(formula))
            options.emplace_back(formula,
                                 titleOf(record) + ": " + label + (about.isEmpty() ? QString() : ", " + about));
        m_seen.insert(formula);
    }

    void addAbout(const Path& record, const QStringList& figures, const Path& about, const QString& more = {}) {
        for (const QString& figure : m_snapshot.record(about.table, about.record) ? figures : QStringList())
            add(record, figure, about.text() + more, titleOf(about));
    }

    const Snapshot& m_snapshot;
    QSet<QString> m_seen;
};

} // namespace

std::vector<Option> calledResults(const Snapshot& snapshot) {
    ResultList list(snapshot);
    list.addJourneys();
    list.addContent();
    return std::move(list.options);
}

} // namespace steelyard

#include "model/charts/key_charts.h"

#include "model/base/tr.h"
#include "model/charts/chart_fields.h"
#include "model/fights/tiers/tier_list_fields.h"
#include "model/game/labels.h"
#include "model/journeys/journey_fields.h"
#include "model/project/drafts.h"

namespace steelyard {

Snapshot withKeyCharts(const Snapshot& project) {
    constexpr std::size_t enough = 2;
    const Table* charts = project.builtIn(tables::charts);
    if (!charts || charts->records().size() >= enough)
        return project;
    ChangeSet added;
    const auto add = [&](const Path& study, const QString& what, const Data& chart) {
        const RecordId id("key_" + study.table.text());
        if (charts->find(id))
            return;
        added.push_back({tables::charts, nullptr,
                         makeRecord(id, charts->nextOrder() + std::ssize(added),
                                    chart.with(fields::name.text(), describePath(project, study) + ": " + what))});
    };
    const auto first = [&project](const TableId& table) {
        std::vector<RecordId> ids = finishedRecords(project.builtIn(table));
        std::erase_if(ids,
                      [&](const RecordId& it) { return table == tables::fights && isPatternOfTierList(project, it); });
        return ids.empty() ? std::nullopt : std::optional(Path{table, ids.front()});
    };
    const QString& kind = fieldKey(&ChartFields::kind);
    if (const auto list = first(tables::tierLists))
        add(*list, Tr::tr("each against each"),
            Data::Map{{kind, "tier_list"}, {"tier_list", list->record.text()}, {"tier_view", "heat_map"}});
    if (const auto journey = first(tables::journeys)) {
        const bool hasLevels = !project.value(*journey / &JourneyFields::tracks).list().empty();
        add(*journey, hasLevels ? Tr::tr("the level over the hours") : Tr::tr("a currency's balance"),
            Data::Map{{kind, "journey"},
                      {"journeys", Data::List{journey->record.text()}},
                      {"shows", hasLevels ? "levels" : "balance"}});
    }
    if (const auto fight = first(tables::fights))
        add(*fight, Tr::tr("who wins, and how fast"),
            Data::Map{{kind, "fight_length"}, {fieldKey(&ChartFields::fight), fight->record.text()}});
    return added.empty() ? project : project.with(added);
}

} // namespace steelyard

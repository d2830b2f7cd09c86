#include "app/commands/economy_output.h"

#include "app/commands/balance_output.h"
#include "app/commands/invocation.h"
#include "model/simulation/figure.h"

namespace steelyard {
namespace {

void printUnlessEmpty(const std::vector<QStringList>& table) {
    if (table.size() < 2)
        return;
    printLine({});
    printTable(table);
}

Data resourceJson(const JourneyResult& result, ResourceId id) {
    const PlannedResource& resource = result.plan->economy[id];
    Data::List flows;
    for (const ResourceFlow& flow : flowsOf(result, id))
        flows.emplace_back(Data::Map{{"name", flow.source.name},
                                     {"place", flow.source.path.text()},
                                     {flow.isIn ? "in" : "out", estimateJson(flow.amount)}});
    Data::Map object{{"resource", resource.source.path == Path() ? "money" : resource.source.path.text()},
                     {"start", Data::fromNumber(resource.start)}};
    for (const auto& [name, part] : {std::pair("earned", &Holding::earned), std::pair("spent", &Holding::spent),
                                     std::pair("left", &Holding::left), std::pair("lost_to_cap", &Holding::lostToCap)})
        object.emplace_back(name, estimateJson(result.estimate(holdingFigure(id, part))));
    object.emplace_back("flows", flows);
    return object;
}

} // namespace

void printEconomy(const Journeys& journeys) {
    const JourneyResult& result = *journeys.front();
    for (const EconomyNote& note : economyNotes(result))
        printLine(note.text + " (" + note.place.text() + u')');
    printUnlessEmpty(resourceTable(result));
    std::vector<QStringList> flows{
        QStringList{Tr::tr("Currency or material"), Tr::tr("Sources and sinks"), Tr::tr("Mean")}};
    for (const ResourceId id : resourcesInUse(result)) {
        for (const ResourceFlow& flow : flowsOf(result, id))
            flows.push_back({result.plan->economy[id].source.name, flow.source.name,
                             (flow.isIn ? u'+' : u'−') + amountText(flow.amount)});
    }
    printUnlessEmpty(flows);
    printUnlessEmpty(offerTable(result));
    printUnlessEmpty(milestoneTable(journeys));
}

Data economyJson(const JourneyResult& result) {
    Data::List resources;
    for (const ResourceId id : resourcesInUse(result))
        resources.push_back(resourceJson(result, id));
    Data::Map bought;
    for (const PlannedOffer& offer : result.plan->economy.offers)
        bought.emplace_back(offer.source.path.text(),
                            estimateJson(result.estimate(
                                [index = bought.size()](const PlayerHistory& it) { return it.offers[index].bought; })));
    Data::List milestones;
    for (const Milestone& milestone : milestonesOf(result))
        milestones.emplace_back(Data::Map{
            {"name", milestone.name}, {"seconds", estimateJson(result.estimate(calendarSeconds(milestone.moment)))}});
    Data::List notes;
    for (const EconomyNote& note : economyNotes(result))
        notes.emplace_back(Data::Map{{"text", note.text}, {"place", note.place.text()}});
    return Data::Map{{"resources", resources}, {"bought", bought}, {"milestones", milestones}, {"notes", notes}};
}

} // namespace steelyard

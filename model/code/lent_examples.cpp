#include "model/code/lent_examples.h"

#include "model/base/scoped_value.h"
#include "model/fights/plan/fight_fields.h"
#include "model/game/amounts.h"
#include "model/game/content_objects.h"
#include "model/inspection/stand_ins.h"
#include "model/journeys/journey_fields.h"

namespace steelyard::code {
namespace {

/// The name as it is lent to a formula that is tried at `site`, with the other names that its values may read.
Term lentAt(Environment& environment, const Path& site, const QString& name) {
    const Compiler::Bindings names = StandIns(environment, site).lend();
    const auto found = std::ranges::find(names, name, &NamedTerm::name);
    if (found == names.end() || !found->term.object())
        return {};
    return makeObject<LentObject>(name, [&environment, names, lent = found->term](Compiler& c, const QString& member) {
        const ScopedValue lending(environment.context, names);
        return lent.object()->member(c, member);
    });
}

std::vector<Path> sitesOf(Environment& environment, const QString& name) {
    const bool isOfJourney = name == u"journey" || name == u"activity" || name == u"player";
    const QHash<QString, TableId> tableOf{
        {"fight", tables::fights}, {"status", tables::statuses}, {"strike", tables::abilities}};
    const TableId table = isOfJourney ? tables::journeys : tableOf.value(name);
    std::vector<Path> sites;
    for (const RecordId& id : table.isEmpty() ? std::vector<RecordId>() : builtInMembers(environment, table)) {
        const Path record{table, id};
        const Path activities = record / &JourneyFields::activities;
        for (std::size_t i = 0; name == u"activity" && i < environment.snapshot().value(activities).list().size(); ++i)
            sites.push_back(activities.entry(i) / &ActivityFields::values);
        if (name != u"activity")
            sites.push_back(record);
    }
    return sites;
}

} // namespace

std::vector<Term> lentExamples(Environment& environment, const QString& name) {
    constexpr std::size_t most = 60;
    std::vector<Path> sites = sitesOf(environment, name);
    sites.resize(std::clamp<std::size_t>(sites.size(), 1, most));
    std::vector<Term> examples;
    for (const Path& site : sites) {
        if (const Result<Term> example = catching([&] { return lentAt(environment, site, name); });
            example && !example->isEmpty())
            examples.push_back(*example);
    }
    return examples;
}

} // namespace steelyard::code

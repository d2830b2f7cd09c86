#include "app/commands/balance_output.h"
#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/balance/build_search.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/simulation/figure.h"

namespace steelyard {
namespace {

Data findingsJson(const BuildFindings& findings) {
    Data::List builds;
    for (const RankedBuild& build : findings.strongest) {
        Data::List choices;
        for (const BuildOption& option : build.options)
            choices.emplace_back(Data::Map{{"record", option.record.text()}, {"ranks", option.ranks}});
        builds.emplace_back(Data::Map{{"choices", choices},
                                      {"result", estimateJson(build.score)},
                                      {"money", Data::fromNumber(build.cost.money)},
                                      {"points", Data::fromNumber(build.cost.points)}});
    }
    Data::List options;
    for (const OptionStanding& option : findings.options) {
        options.emplace_back(Data::Map{{"record", option.record.text()},
                                       {"alone", numberOrNull(option.alone)},
                                       {"best_with", numberOrNull(option.bestWith)},
                                       {"best_without", numberOrNull(option.bestWithout)},
                                       {"in_all_strongest", option.isInAllStrongest},
                                       {"among_best", option.isAmongBest},
                                       {"never_worth_taking", option.isNeverWorthTaking}});
    }
    return Data::Map{{"tried", findings.tried},
                     {"complete", findings.isComplete},
                     {"gaps", Data::List(findings.gaps.begin(), findings.gaps.end())},
                     {"bare", numberOrNull(findings.bare)},
                     {"strongest", builds},
                     {"options", options}};
}

void printBuilds(const BuildFindings& findings) {
    std::vector<QStringList> builds{{findings.resultTitle, Tr::tr("Money"), Tr::tr("Points"), Tr::tr("Build")}};
    for (const RankedBuild& build : findings.strongest)
        builds.push_back({estimateText(build.score, findings.isShare), roundedText(build.cost.money),
                          roundedText(build.cost.points), build.title()});
    printTable(builds);
    printLine({});
    std::vector<QStringList> options{
        {Tr::tr("Choice"), Tr::tr("Alone"), Tr::tr("Best with it"), Tr::tr("Best without")}};
    for (const OptionStanding& option : findings.options)
        options.push_back({option.title, findings.scoreText(option.alone), findings.scoreText(option.bestWith),
                           findings.scoreText(option.bestWithout)});
    options.push_back({Tr::tr("Nothing chosen"), findings.scoreText(findings.bare)});
    printTable(options);
    printLine(u'\n' + findings.summary().join(u'\n'));
}

} // namespace

void runBuilds(Invocation& call) {
    Reading reading(call);
    QString id;
    QString top = QString::number(SearchEffort().strongest);
    QString most = QString::number(SearchEffort().mostBuilds);
    call.positional("ID", Tr::tr("The build search's id"), id);
    call.option("--top", "N", Tr::tr("How many of the strongest builds to list (default %1)").arg(top), top);
    call.option("--most", "N", Tr::tr("Try every build if there are no more than this (default %1)").arg(most), most);
    call.parse();

    Evaluator evaluator = reading.evaluator();
    const SearchEffort effort{static_cast<std::size_t>(wholeNumber("--top", top, 1, 100)),
                              static_cast<std::size_t>(wholeNumber("--most", most, 1, 1'000'000))};
    const BuildFindings findings = reading.require(searchBuilds(evaluator, reading.snapshot(), RecordId(id), effort));
    if (reading.wantsJson())
        printJson(findingsJson(findings));
    else
        printBuilds(findings);
}

} // namespace steelyard

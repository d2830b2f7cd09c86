#include "views/balance/builds_bench.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/kit/look.h"

#include "model/simulation/figure.h"
#include <QBoxLayout>

namespace steelyard {

BuildsBench::BuildsBench(Workspace& workspace)
    : SearchBench(workspace, Tr::tr("Builds"), tables::searches, Tr::tr("Search")),
      m_builds(
          new PlaceTable(workspace, {Tr::tr("Strongest builds"), Tr::tr("Result"), Tr::tr("Money"), Tr::tr("Points")},
                         Tr::tr("Choose a fight and what may change in the form on the right, then press Search."))),
      m_options(new PlaceTable(
          workspace,
          {Tr::tr("Choice"), Tr::tr("Alone"), Tr::tr("Best with it"), Tr::tr("Best without"), Tr::tr("Verdict")},
          Tr::tr("After a search, this shows what each choice is worth."))) {
    m_builds->setObjectName("builds");
    m_options->setObjectName("choices");
    auto* lists = new QVBoxLayout;
    lists->addWidget(m_builds, 2);
    lists->addWidget(m_options, 3);
    setFindings(lists, Tr::tr("Every build is legal by the game's rules, and meets the same random numbers."));
}

void BuildsBench::clearFindings() {
    m_builds->clearRows();
    m_options->clearRows();
}

Result<SearchBench::Search> BuildsBench::prepare() {
    return Search([this, project = snapshot(), id = record().record](Evaluator& evaluator) {
        return [this, findings = searchBuilds(evaluator, project, id)] { showFindings(findings); };
    });
}

void BuildsBench::showFindings(const Result<BuildFindings>& findings) {
    say(findings ? findings->summary().join(u' ') : findings.error().text(), !findings);
    if (!findings)
        return;
    m_builds->headerItem()->setText(1, findings->resultTitle);
    for (const RankedBuild& build : findings->strongest)
        m_builds->addRow(nullptr,
                         {build.title(), estimateText(build.score, findings->isShare), roundedText(build.cost.money),
                          roundedText(build.cost.points)},
                         {});
    for (const OptionStanding& option : findings->options) {
        QTreeWidgetItem* row =
            m_options->addRow(nullptr,
                              {option.title, findings->scoreText(option.alone), findings->scoreText(option.bestWith),
                               findings->scoreText(option.bestWithout), option.verdict()},
                              option.record);
        row->setForeground(4, option.isInAllStrongest ? errorColour() : mutedColour());
    }
    m_options->addRow(nullptr, {Tr::tr("Nothing chosen"), findings->scoreText(findings->bare)}, {});
}

} // namespace steelyard

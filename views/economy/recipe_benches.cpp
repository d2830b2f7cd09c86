#include "views/economy/recipe_benches.h"

#include "views/economy/recipe_tree.h"
#include "views/kit/drop_target.h"
#include "views/kit/look.h"
#include "views/kit/note_list.h"
#include "views/kit/record_look.h"
#include "views/kit/record_palette.h"
#include "views/kit/sorting_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>

namespace steelyard {

TreeBench::TreeBench(Workspace& workspace, const QString& title)
    : ResultBench(workspace, title, {tables::recipes}),
      m_aim(new QComboBox),
      m_tree(new RecipeTree),
      m_loops(new NoteList(workspace, "loops", Tr::tr("Loops that make money"))) {
    m_aim->setAccessibleName(Tr::tr("Show"));
    m_aim->addItems({Tr::tr("The cheapest way"), Tr::tr("By gathering")});
    connect(m_aim, &QComboBox::activated, this, [this] { refresh(); });
    connect(m_tree, &RecipeTree::chosen, &workspace, &Workspace::revealRequested);
}

void TreeBench::askAbout(const Path& subject) {
    const WayAim aim = m_aim->currentIndex() == 0 ? WayAim::Cheapest : WayAim::Gathering;
    ask(subject.text() + m_aim->currentText(), [subject, aim](Evaluator& evaluator, const Snapshot& project) {
        return catching([&] {
            RecipeView view{orThrow(recipeReport(evaluator, project))};
            if (project.record(subject.table, subject.record))
                view.tree = orThrow(recipeTree(evaluator, project, subject, aim));
            return view;
        });
    });
}

void TreeBench::present(const Result<RecipeView>& now, const std::optional<RecipeView>& /*baseline*/) {
    std::vector<NoteList::Note> loops;
    for (const MoneyLoop& loop : now ? now->report.loops : std::vector<MoneyLoop>())
        loops.push_back({loop.sentence, loop.place});
    m_loops->showNotes(std::move(loops), warningColour());
    if (now && now->tree)
        m_tree->draw(*now->tree);
    else
        m_tree->showMessage(now ? Tr::tr("Select an item to see what it is made from.")
                                : m_workspace.inWords(now.error().text()),
                            !now);
}

RecipeBench::RecipeBench(Workspace& workspace)
    : TreeBench(workspace, Tr::tr("Tree")), m_palette(new RecordPalette(workspace)), m_role(new QComboBox) {
    m_role->setObjectName("role");
    m_role->setAccessibleName(Tr::tr("Where an item is added"));
    m_role->addItems({Tr::tr("Add to what it makes"), Tr::tr("Add to its materials")});
    auto* top = new QHBoxLayout;
    top->addWidget(m_role);
    top->addStretch();
    top->addWidget(m_aim);
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_palette);
    columns->addWidget(m_tree, 1);
    auto* rows = new QVBoxLayout;
    rows->addLayout(top);
    rows->addLayout(columns, 1);
    rows->addWidget(m_loops);
    setContent(rows, Tr::tr("Double-click an item to add one of it. The form on the right has the counts and the fee. "
                            "Click a box to open its item."));
    connect(m_palette, &RecordPalette::picked, this, &RecipeBench::addItem);
    takeDroppedRecords(this, [this](const Path& item) { addItem(item); });
}

void RecipeBench::refresh() {
    m_palette->offer(finishedRecords(snapshot(), tables::items));
    // What it makes comes first, and materials after that.
    const bool makesNothing = snapshot().value(record() / &RecipeFields::outputs).map().empty();
    if (const std::pair state(record(), makesNothing); std::exchange(m_state, state) != state)
        m_role->setCurrentIndex(makesNothing ? 0 : 1);
    askAbout(record());
}

void RecipeBench::addItem(const Path& item) {
    const Path place =
        record() / (m_role->currentIndex() == 0 ? &RecipeFields::outputs : &RecipeFields::materials) / item.record;
    const Data count = snapshot().value(place);
    if (item.table == tables::items && (count.isEmpty() || count.isNumber()))
        attempt(Tr::tr("Add %1").arg(recordTitle(snapshot(), item)),
                [&](const Snapshot& now) { return setValue(now, place, Data::fromNumber(count.number() + 1)); });
}

CostsBench::CostsBench(Workspace& workspace)
    : TreeBench(workspace, Tr::tr("Costs")), m_items(sortingTable("itemCosts", title(), {})) {
    showWholeTable();
    auto* below = new QWidget;
    auto* line = new QHBoxLayout(below);
    line->setContentsMargins({});
    line->addWidget(m_tree, 1);
    line->addWidget(m_aim, 0, Qt::AlignTop);
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(m_items);
    halves->addWidget(below);
    halves->setSizes({1200, 1000});
    auto* rows = new QVBoxLayout;
    rows->addWidget(m_loops);
    rows->addWidget(halves, 1);
    setContent(
        rows,
        Tr::tr("An item's form has its price, and under More settings what it sells for and the time to gather it."));
    connect(m_items, &QTableWidget::currentCellChanged, this, [this](int row) {
        m_chosen = row < 0 ? Path() : Path{tables::items, m_ids[row]};
        refresh();
    });
}

void CostsBench::refresh() {
    askAbout(m_chosen);
}

void CostsBench::present(const Result<RecipeView>& now, const std::optional<RecipeView>& baseline) {
    TreeBench::present(now, baseline);
    const QSignalBlocker quiet(m_items);
    m_ids.clear();
    if (now)
        std::ranges::transform(now->report.items, std::back_inserter(m_ids), &ItemCost::item);
    showRows(*m_items, now ? now->report.table() : std::vector<QStringList>());
    if (m_chosen == Path() && !m_ids.empty()) {
        m_items->setCurrentCell(0, 0);
        m_chosen = {tables::items, m_ids.front()};
        refresh();
    }
}

} // namespace steelyard

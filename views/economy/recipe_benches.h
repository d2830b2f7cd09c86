#pragma once

#include "model/inspection/recipe_report.h"
#include "views/kit/result_bench.h"

class QComboBox;
class QTableWidget;

namespace steelyard {

class NoteList;
class RecipeTree;
class RecordPalette;

struct RecipeView {
    RecipeReport report;
    std::optional<RecipeNode> tree;
};

/// A bench with a tree, a choice of which way it shows, and the loops that make money.
class TreeBench : public ResultBench<RecipeView> {
protected:
    TreeBench(Workspace& workspace, const QString& title);

    /// With no record, only for the report.
    void askAbout(const Path& subject);
    void present(const Result<RecipeView>& now, const std::optional<RecipeView>& baseline) override;
    void showStale(bool /*stale*/) override {}

    QComboBox* m_aim;
    RecipeTree* m_tree;
    NoteList* m_loops;
};

/// The selected recipe as a tree, beside the items to put into it.
class RecipeBench final : public TreeBench {
public:
    explicit RecipeBench(Workspace& workspace);

private:
    void refresh() override;
    void addItem(const Path& item);

    RecordPalette* m_palette;
    QComboBox* m_role;
    std::pair<Path, bool> m_state; ///< The recipe, and whether it makes nothing yet.
};

/// The cheapest cost of each item that a recipe names, and the tree of the chosen one.
class CostsBench final : public TreeBench {
public:
    explicit CostsBench(Workspace& workspace);

private:
    void refresh() override;
    void present(const Result<RecipeView>& now, const std::optional<RecipeView>& baseline) override;

    QTableWidget* m_items;
    std::vector<RecordId> m_ids;
    Path m_chosen;
};

} // namespace steelyard

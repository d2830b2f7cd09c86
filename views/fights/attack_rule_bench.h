#pragma once

#include "model/fights/study/attack_recipe.h"
#include "views/kit/bench.h"

class QComboBox;
class QPushButton;
class QScrollArea;

namespace steelyard {

/// An attack rule as sentences over the project's own stats and columns: the selected formula, or the selected
/// ability's rule.
class AttackRuleBench final : public Bench {
public:
    explicit AttackRuleBench(Workspace& workspace);

private:
    void refresh() override;
    RecordId shownRule() const;
    void showSentences();
    QWidget* partEditor(RulePart part);
    QComboBox* optionEditor(const std::vector<Option>& options, int current, const std::function<void(int)>& choose);
    /// Stores the recipe, if the rule is one that follows it.
    void change(const AttackRecipe& recipe);
    Result<Snapshot> withRuleFor(const Snapshot& now, const std::vector<RecordId>& abilities) const;
    void writeRule();
    void giveRule();

    QScrollArea* m_sentences;
    QPushButton* m_write;
    QPushButton* m_give;
    AttackRecipe m_recipe;
    bool m_isStored = false; ///< Otherwise the sentences are a proposal.
    std::optional<RecordId> m_rule;
    QStringList m_shown; ///< Differs whenever the sentences need other widgets.
};

} // namespace steelyard

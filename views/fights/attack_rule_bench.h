#pragma once

#include "model/fights/study/attack_recipe.h"
#include "views/kit/bench.h"

class QPushButton;

namespace steelyard {

class RuleSentences;

/// An attack rule as sentences over the project's own stats and columns: the selected formula, or the selected
/// ability's rule.
class AttackRuleBench final : public Bench {
public:
    explicit AttackRuleBench(Workspace& workspace);

    bool edits(const Path& place) const override;

private:
    void refresh() override;
    RecordId shownRule() const;
    /// Stores the recipe, if the rule is one that follows it.
    void change(const AttackRecipe& recipe);
    Result<Snapshot> withRuleFor(const Snapshot& now, const std::vector<RecordId>& abilities) const;
    void writeRule();
    void giveRule();

    RuleSentences* m_sentences;
    QPushButton* m_write;
    QPushButton* m_give;
    AttackRecipe m_recipe;
    bool m_isStored = false; ///< Otherwise the sentences are a proposal.
    std::optional<RecordId> m_rule;
};

} // namespace steelyard

#pragma once

#include "model/fights/study/attack_recipe.h"

#include <QScrollArea>

class QComboBox;

namespace steelyard {

/// An attack rule as sentences over a project's own stats and columns. It stores nothing.
class RuleSentences final : public QScrollArea {
    Q_OBJECT

public:
    explicit RuleSentences(QWidget* parent = nullptr);

    void showRecipe(const Snapshot& snapshot, const AttackRecipe& recipe);

signals:
    void edited(const steelyard::AttackRecipe& recipe);
    void refused(const QString& cause);

private:
    QWidget* partEditor(RulePart part);
    QComboBox* optionEditor(const std::vector<Option>& options, int current, const std::function<void(int)>& choose);

    Snapshot m_snapshot;
    AttackRecipe m_recipe;
    QStringList m_shown; ///< Differs whenever the sentences need other widgets.
};

} // namespace steelyard

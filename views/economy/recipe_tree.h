#pragma once

#include "model/inspection/recipe_report.h"

#include <QScrollArea>

namespace steelyard {

/// Draws what something is made from, left to right. A box is a button that leads to its record.
class RecipeTree : public QScrollArea {
    Q_OBJECT

public:
    RecipeTree();

    void draw(const RecipeNode& root);
    void showMessage(const QString& message, bool isError);

signals:
    void chosen(const steelyard::Path& record);

private:
    void replace(QWidget* content);
};

} // namespace steelyard

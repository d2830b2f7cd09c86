#pragma once

#include "views/kit/workspace.h"

#include <QWidget>

class QFormLayout;

namespace steelyard {

class RecordCombo;

/// One way to start a chart: a few drop-downs that write an ordinary chart record.
class ChartRecipe : public QWidget {
    Q_OBJECT

public:
    ChartRecipe(Workspace& workspace, QString title);

    const QString& title() const { return m_title; }
    /// The record's fields, with a suggested name.
    virtual Data chart() const = 0;
    /// Sets itself up for a place in the project, if it suits it.
    virtual bool startFrom(const Path& /*place*/) { return false; }
    /// Whether the project has what it needs.
    virtual bool isAvailable() const { return true; }

signals:
    void changed();

protected:
    RecordCombo* addCombo(const QString& label);
    const Snapshot& snapshot() const { return m_workspace.snapshot(); }

    Workspace& m_workspace;
    QFormLayout* m_form;

private:
    QString m_title;
};

/// The caller gives them a parent.
std::vector<ChartRecipe*> createChartRecipes(Workspace& workspace);
std::vector<ChartRecipe*> createFightRecipes(Workspace& workspace);

} // namespace steelyard

#pragma once

#include "model/balance/patch.h"
#include "views/kit/place_tree.h"

class QComboBox;

namespace steelyard {

/// What has changed since the baseline, in fields and in outcomes. It is kept current only while it can be seen.
class ChangesPanel : public QWidget {
    Q_OBJECT

public:
    /// A brief one is a narrow list, with no controls.
    enum class Extent { Brief, Full };

    ChangesPanel(Workspace& workspace, Extent extent, QWidget* parent = nullptr);

signals:
    void otherProjectRequested();

private:
    void showEvent(QShowEvent* event) override;
    void listBaselines();
    void chooseBaseline(const QString& name);
    void compare();
    void showPatch(const Patch& patch, bool isWhole);
    void saveReport();

    Workspace& m_workspace;
    Extent m_extent;
    QComboBox* m_baselines;
    PlaceTable* m_lines;
    LiveTask m_comparison;
    LiveTask m_report;
};

} // namespace steelyard

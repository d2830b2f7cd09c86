#pragma once

#include "model/charts/peers.h"
#include "views/kit/live_result.h"

#include <QWidget>

namespace steelyard {

class FigureTiles;
class RecordCombo;

/// A character's damage, survival and win rate in a duel, and how something that is being tried would change them.
class CombatFigures : public QWidget {
public:
    explicit CombatFigures(Workspace& workspace, QWidget* parent = nullptr);

    void follow(const RecordId& character);
    /// With nothing, it goes back to the character as it is.
    void tryOut(const std::optional<Snapshot>& variant);

private:
    void start(LiveResult<PeerComparison>& result, const Snapshot& snapshot, const std::optional<Snapshot>& before);
    void present();

    Workspace& m_workspace;
    PeerTrial m_trial;
    bool m_isTrying = false;
    FigureTiles* m_tiles;
    RecordCombo* m_opponent;
    LiveResult<PeerComparison> m_own;
    LiveResult<PeerComparison> m_tried;
};

} // namespace steelyard

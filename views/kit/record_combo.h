#pragma once

#include "model/project/snapshot.h"

#include <QComboBox>

namespace steelyard {

class OfferModel;

/// The tables that the designer sees.
std::vector<Option> tableOptions(const Snapshot& snapshot);

/// A drop-down of a table's records by name, or of fixed options. It copies nothing, so a large table costs nothing.
class RecordCombo : public QComboBox {
    Q_OBJECT

public:
    explicit RecordCombo(QWidget* parent = nullptr);

    /// With a `noneLabel`, the first entry stands for no id.
    void offer(const Snapshot& snapshot, const TableId& table, const QString& noneLabel = {});
    void offer(std::vector<Option> options, const QString& noneLabel = {});

    QString currentId() const;
    /// An id that is not on offer is shown as the placeholder.
    void setCurrentId(const QString& id);

    void showPopup() override;
    void hidePopup() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// False for a key that is not part of typing a name.
    bool takeKey(const QKeyEvent& key);
    void showMatch();

    OfferModel* m_offers;
    QString m_typed; ///< Since the list opened, however slowly. Nothing is chosen until Enter.
};

} // namespace steelyard

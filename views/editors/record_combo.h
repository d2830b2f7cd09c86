#pragma once

#include "model/content/snapshot.h"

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

private:
    OfferModel* m_offers;
};

} // namespace steelyard

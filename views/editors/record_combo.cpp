#include "views/editors/record_combo.h"

#include "views/look.h"

#include <QAbstractListModel>
#include <QListView>

namespace steelyard {

class OfferModel final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void replace(Snapshot::TablePtr table, std::vector<Option> options, const QString& noneLabel) {
        const auto same = [](const Option& a, const Option& b) { return a.id == b.id && a.label == b.label; };
        if (table == m_table && (table || std::ranges::equal(options, m_options, same)))
            return;
        beginResetModel();
        m_table = std::move(table);
        m_options = std::move(options);
        if (!noneLabel.isEmpty())
            m_options.insert(m_options.begin(), {{}, u'(' + noneLabel + u')'});
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_options.size() + (m_table ? m_table->records().size() : 0));
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Option option = optionAt(index.row());
        if (role == Qt::ToolTipRole)
            return plainToolTip(option.id);
        return role == Qt::DisplayRole || role == Qt::EditRole ? option.label : QVariant();
    }

    Option optionAt(int row) const {
        if (row < 0 || row >= rowCount({}))
            return {};
        if (row < std::ssize(m_options))
            return m_options[row];
        const Record& record = *m_table->records()[row - m_options.size()];
        return {record.id.text(), m_table->titleOf(record)};
    }

    int rowOf(const QString& id) const {
        if (const auto option = std::ranges::find(m_options, id, &Option::id); option != m_options.end())
            return static_cast<int>(option - m_options.begin());
        const int position = m_table ? m_table->positionOf(RecordId(id)) : -1;
        return position < 0 ? -1 : position + static_cast<int>(m_options.size());
    }

private:
    Snapshot::TablePtr m_table;
    std::vector<Option> m_options; ///< They come before the table's records.
};

std::vector<Option> tableOptions(const Snapshot& snapshot) {
    std::vector<Option> options;
    for (const auto& table : snapshot.tables()) {
        if (table->schema().group != TableGroup::Hidden)
            options.push_back({table->id().text(), table->schema().title()});
    }
    return options;
}

RecordCombo::RecordCombo(QWidget* parent) : QComboBox(parent), m_offers(new OfferModel(this)) {
    setModel(m_offers);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMaxVisibleItems(20);
    if (auto* list = qobject_cast<QListView*>(view()))
        list->setUniformItemSizes(true);
    ignoreWheelUnlessFocused(this);
}

void RecordCombo::offer(const Snapshot& snapshot, const TableId& table, const QString& noneLabel) {
    const auto found = std::ranges::find(snapshot.tables(), table, &Table::id);
    m_offers->replace(found == snapshot.tables().end() ? nullptr : *found, {}, noneLabel);
    setCurrentIndex(std::max(currentIndex(), 0));
}

void RecordCombo::offer(std::vector<Option> options, const QString& noneLabel) {
    m_offers->replace(nullptr, std::move(options), noneLabel);
    setCurrentIndex(0);
}

QString RecordCombo::currentId() const {
    return currentIndex() < 0 ? placeholderText() : m_offers->optionAt(currentIndex()).id;
}

void RecordCombo::setCurrentId(const QString& id) {
    const int row = m_offers->rowOf(id);
    setPlaceholderText(row < 0 ? id : QString());
    setCurrentIndex(row);
}

} // namespace steelyard

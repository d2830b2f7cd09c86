#include "views/kit/record_combo.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QAbstractListModel>
#include <QKeyEvent>
#include <QListView>
#include <QToolTip>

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

    /// The entry whose name or id is this, or else begins with it, or else holds it. -1 if there is none.
    int rowLike(const QString& typed) const {
        const auto likeness = [&typed](const QString& text) {
            const qsizetype at = text.indexOf(typed, 0, Qt::CaseInsensitive);
            if (at != 0)
                return at < 0 ? 0 : 1;
            return text.size() > typed.size() ? 2 : 3;
        };
        std::pair best(0, -1);
        for (int row = 0; row < rowCount({}); ++row) {
            const Option option = optionAt(row);
            if (const int found = std::max(2 * likeness(option.label), 2 * likeness(option.id) - 1); found > best.first)
                best = {found, row};
        }
        return best.second;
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
    view()->installEventFilter(this);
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

void RecordCombo::showPopup() {
    if (!view()->isVisible())
        QComboBox::showPopup();
    showMatch();
}

void RecordCombo::hidePopup() {
    m_typed.clear();
    QToolTip::hideText();
    QComboBox::hidePopup();
}

void RecordCombo::keyPressEvent(QKeyEvent* event) {
    if (!takeKey(*event))
        QComboBox::keyPressEvent(event);
}

bool RecordCombo::eventFilter(QObject* watched, QEvent* event) {
    if (watched == view() && event->type() == QEvent::Hide)
        m_typed.clear();
    if (watched != view() || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
        return QComboBox::eventFilter(watched, event);
    const auto& key = static_cast<QKeyEvent&>(*event);
    if (!m_typed.isEmpty() && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Tab)) {
        if (const int row = view()->currentIndex().row(); event->type() == QEvent::KeyPress && row >= 0) {
            hidePopup();
            setCurrentIndex(row);
            emit activated(row);
            emit textActivated(itemText(row));
        }
        return true;
    }
    return event->type() == QEvent::KeyPress && takeKey(key);
}

bool RecordCombo::takeKey(const QKeyEvent& key) {
    const QString text = key.text();
    if (key.key() == Qt::Key_Backspace && !m_typed.isEmpty())
        m_typed.chop(1);
    else if (!text.isEmpty() && text.front().isPrint() && (text != u" " || !m_typed.isEmpty()))
        m_typed += text;
    else
        return false;
    showPopup();
    return true;
}

void RecordCombo::showMatch() {
    if (m_typed.isEmpty()) {
        QToolTip::hideText();
        return;
    }
    const int row = m_offers->rowLike(m_typed);
    view()->selectionModel()->setCurrentIndex(m_offers->index(row), QItemSelectionModel::ClearAndSelect);
    QToolTip::showText(view()->mapToGlobal(QPoint(view()->width(), -fontMetrics().height())),
                       plainToolTip(row < 0 ? Tr::tr("Nothing is called \"%1\"").arg(m_typed) : m_typed), view());
}

} // namespace steelyard

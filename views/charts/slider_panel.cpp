#include "views/charts/slider_panel.h"

#include "model/base/tr.h"
#include "model/charts/chart_fields.h"
#include "model/game/labels.h"
#include "model/game/number_range.h"
#include "model/game/record_scope.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QToolButton>

namespace steelyard {

class SliderRow final : public QWidget {
public:
    SliderRow(Workspace& workspace, const RecordId& id) : m_workspace(workspace), m_record{tables::sliders, id} {
        QToolButton* unpin = iconButton("close", Tr::tr("Unpin"));
        m_label->setWordWrap(true);
        m_label->setMinimumWidth(40);
        m_slider->setObjectName("slider " + id.text());
        m_reset->setObjectName("reset " + id.text());
        m_reset->setText(Tr::tr("Reset"));
        m_reset->setAutoRaise(true);
        m_value->setFixedWidth(70);
        m_value->setAlignment(Qt::AlignRight);
        ignoreWheelUnlessFocused(m_slider);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(0);
        grid->setHorizontalSpacing(4);
        grid->setColumnStretch(0, 1);
        grid->addWidget(m_label, 0, 0);
        grid->addWidget(m_reset, 0, 1, Qt::AlignRight);
        grid->addWidget(unpin, 0, 2);
        grid->addWidget(m_slider, 1, 0);
        grid->addWidget(m_value, 1, 1, 1, 2);

        // Keys and the wheel have no release, so a pause ends their run of steps.
        m_pause.setSingleShot(true);
        m_pause.setInterval(400);
        connect(&m_pause, &QTimer::timeout, this, &SliderRow::storeMove);
        connect(m_slider, &QSlider::valueChanged, this, &SliderRow::move);
        connect(m_slider, &QSlider::sliderReleased, this, &SliderRow::storeMove);
        connect(m_value, &QLineEdit::editingFinished, this, [this] {
            if (m_value->isModified())
                store(parseTyped(m_def, m_value->text()));
        });
        connect(m_reset, &QToolButton::clicked, this, [this] {
            const Result<Cell> old = m_workspace.baseline().cell(m_target);
            store(old && (old->isOwn || m_target.keys.size() > 1) ? old->value : Data());
        });
        connect(unpin, &QToolButton::clicked, this, [this] {
            m_workspace.apply(Tr::tr("Unpin %1").arg(m_label->text()),
                              [this](const Snapshot& now) { return removeTarget(now, m_record); });
        });
        connect(&workspace, &Workspace::baselineChanged, this, &SliderRow::refresh);
    }

    const RecordId& id() const { return m_record.record; }

    void refresh() {
        if (m_moved)
            return;
        const Snapshot& snapshot = m_workspace.snapshot();
        const QString targetText = snapshot.value(m_record / &SliderFields::target).text();
        const Result<Path> target = parseNumberPath(snapshot, targetText);
        m_target = target ? *target : Path();
        m_def = target ? snapshot.cell(*target)->def : FieldDef();
        const Data value = valueInEffect(snapshot, m_target);
        const QString name = snapshot.value(m_record / fields::name).text();
        const QString place = target ? describePath(snapshot, m_target) : targetText;
        m_label->setText(name.isEmpty() ? place : name);
        m_label->setToolTip(plainToolTip(target ? m_label->text() + u'\n' + m_target.text()
                                                : m_workspace.inWords(target.error().text())));
        m_slider->setAccessibleName(m_label->text());
        m_value->setAccessibleName(m_label->text());
        m_value->setText(valueText(value));
        m_value->setEnabled(static_cast<bool>(target));

        m_range = {snapshot.value(m_record / fields::min).number(), snapshot.value(m_record / fields::max).number(),
                   snapshot.value(m_record / "step").number()};
        const bool movable = value.isNumber() && m_range.step > 0 && m_range.max > m_range.min;
        const auto position = [this](double number) {
            return static_cast<int>(std::clamp(std::round((number - m_range.min) / m_range.step), 0.0, 1e9));
        };
        const QSignalBlocker quiet(m_slider);
        m_slider->setEnabled(movable);
        m_slider->setRange(0, movable ? position(m_range.max) : 0);
        m_slider->setPageStep(std::max(1, m_slider->maximum() / 10));
        m_slider->setValue(movable ? position(value.number()) : 0);
        const Result<Cell> old = m_workspace.baseline().cell(m_target);
        m_reset->setEnabled(old && old->value != snapshot.value(m_target));
        m_reset->setToolTip(
            old ? plainToolTip(Tr::tr("Baseline: %1").arg(valueText(valueInEffect(m_workspace.baseline(), m_target))))
                : QString());
    }

private:
    void move(int position) {
        m_moved = Data::fromNumber(withoutNoise(m_range.min + position * m_range.step));
        if (std::abs(m_moved->number()) < m_range.step * 1e-9)
            m_moved = 0;
        m_value->setText(valueText(*m_moved));
        emit m_workspace.sliderMoved(m_target);
        m_workspace.preview(m_target, *m_moved);
        if (!m_slider->isSliderDown())
            m_pause.start();
    }

    void storeMove() {
        if (m_moved && !m_slider->isSliderDown())
            store(Data(*m_moved));
    }

    void store(const Data& value) {
        m_pause.stop();
        m_moved.reset();
        m_value->setModified(false);
        m_workspace.setValue(m_target, value);
        refresh();
    }

    Workspace& m_workspace;
    Path m_record;
    Path m_target;
    FieldDef m_def;
    NumberRange m_range;
    std::optional<Data> m_moved;
    QTimer m_pause;
    QLabel* m_label = plainLabel();
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLineEdit* m_value = new QLineEdit;
    QToolButton* m_reset = new QToolButton;
};

SliderPanel::SliderPanel(Workspace& workspace, QWidget* parent)
    : QScrollArea(parent),
      m_workspace(workspace),
      m_column(new QVBoxLayout),
      m_emptyHint(hintLabel(Tr::tr("Right-click any number and choose Pin as a slider."))) {
    auto* page = new QWidget;
    page->setLayout(m_column);
    m_column->setContentsMargins(8, 2, 4, 4);
    m_column->setSpacing(4);
    m_column->addWidget(m_emptyHint);
    m_column->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    connect(&workspace, &Workspace::edited, this, &SliderPanel::sync);
    sync();
}

void SliderPanel::sync() {
    std::vector<SliderRow*> rows;
    for (const RecordPtr& slider : m_workspace.snapshot().table(tables::sliders)->records()) {
        if (const auto kept = std::ranges::find(m_rows, slider->id, &SliderRow::id); kept != m_rows.end()) {
            rows.push_back(*kept);
            m_rows.erase(kept);
        } else {
            auto* row = rows.emplace_back(new SliderRow(m_workspace, slider->id));
            m_column->insertWidget(static_cast<int>(rows.size()), row);
            if (parentWidget())
                QTimer::singleShot(20, row, [this, row] { ensureWidgetVisible(row); });
            emit sliderAdded();
        }
        rows.back()->refresh();
    }
    for (SliderRow* gone : std::exchange(m_rows, rows)) {
        gone->hide();
        gone->deleteLater();
    }
    m_emptyHint->setVisible(m_rows.empty());
}

} // namespace steelyard

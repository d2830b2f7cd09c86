#pragma once

#include "model/project/schema.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"

#include <QFormLayout>
#include <QLabel>

namespace steelyard {

// The small pieces that a record's form is laid out with.

template <typename Layout>
Layout* tightLayout(QWidget* owner = nullptr) {
    auto* layout = new Layout(owner);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    return layout;
}

/// QFormLayout places its rows by the heights that it last worked out, even if that was for another width.
class WrappingFormLayout final : public QFormLayout {
public:
    using QFormLayout::QFormLayout;

    void setGeometry(const QRect& area) override {
        // Asking about a new width makes it work out the true one again.
        if (hasHeightForWidth())
            heightForWidth(area.width() + 1);
        QFormLayout::setGeometry(area);
    }
};

inline QFormLayout* addForm(QBoxLayout* column) {
    auto* form = tightLayout<WrappingFormLayout>();
    form->setHorizontalSpacing(8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    column->addLayout(form);
    return form;
}

inline QLabel* formHeading(const QString& text, const FieldDef& def) {
    QLabel* label = plainLabel(text);
    label->setToolTip(plainToolTip(fieldHelp(def)));
    return label;
}

inline QLabel* fieldLabel(const QString& text, const QString& help) {
    constexpr int widest = 120;
    QLabel* label = plainLabel(text);
    label->setToolTip(plainToolTip(help));
    if (label->sizeHint().width() > widest) {
        label->setWordWrap(true);
        label->setFixedWidth(widest);
    }
    return label;
}

} // namespace steelyard

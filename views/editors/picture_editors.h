#pragma once

#include "views/editors/value_editor.h"

class QToolButton;

namespace steelyard {

/// Picks a built-in icon or a picture file, and takes a dropped picture.
class IconEditor final : public ValueEditor {
public:
    explicit IconEditor(QWidget* parent = nullptr);

    void showValue(const Data& value, bool isOwn) override;
    Data value() const override { return m_value; }

private:
    void showChoices();
    void takePicture(const Result<QString>& picture);

    QToolButton* m_button;
    Data m_value;
};

class ColourEditor final : public ValueEditor {
public:
    explicit ColourEditor(QWidget* parent = nullptr);

    void showValue(const Data& value, bool isOwn) override;
    Data value() const override { return m_value; }

private:
    QToolButton* m_button;
    Data m_value;
};

} // namespace steelyard

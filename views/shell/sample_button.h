#pragma once

#include <QAbstractButton>

class QSvgRenderer;

namespace steelyard {

/// A sample on the welcome page: its picture, its name, and what it shows.
class SampleButton final : public QAbstractButton {
public:
    explicit SampleButton(const QString& sample, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSvgRenderer* m_picture;
    QString m_name;
    QString m_summary;
};

} // namespace steelyard

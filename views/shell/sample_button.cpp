#include "views/shell/sample_button.h"

#include "model/project/builtin_ids.h"
#include "model/store/local_names.h"
#include "model/store/location.h"
#include "views/kit/look.h"

#include <QPainter>
#include <QSvgRenderer>

namespace steelyard {
namespace {

constexpr int samplePadding = 9;
constexpr int summaryLineCount = 4;

} // namespace

SampleButton::SampleButton(const QString& sample, QWidget* parent)
    : QAbstractButton(parent), m_picture(new QSvgRenderer(":/pictures/" + sample + ".svg", this)) {
    const Data about = readProject(sampleLocation(sample))->about();
    m_name = localName(about[fields::name.text()].text());
    const QString notes = localName(about[fields::notes.text()].text());
    m_summary = notes.section(". ", 0, 0);
    setObjectName(sampleLocation(sample));
    setAccessibleName(m_name);
    setToolTip(plainToolTip(notes));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFixedSize(SampleButton::sizeHint());
}

QSize SampleButton::sizeHint() const {
    const int width = std::max(220, 14 * fontMetrics().height());
    const int words = fontMetrics().height() + summaryLineCount * QFontMetrics(captionFont(font())).lineSpacing();
    return {width, width * 15 / 32 + words + 2 * samplePadding + 2};
}

void SampleButton::paintEvent(QPaintEvent* /*event*/) {
    const QRect picture(0, 0, width(), width() * 15 / 32);
    // Drawn apart, since a clip's edge is not smoothed.
    QPixmap sheet(size() * devicePixelRatioF());
    sheet.setDevicePixelRatio(devicePixelRatioF());
    sheet.fill(palette().base().color());
    QPainter inner(&sheet);
    inner.setClipRect(picture);
    m_picture->render(&inner, picture);
    inner.end();

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isLit = underMouse() || hasFocus();
    painter.setBrush(sheet);
    painter.setPen(isLit ? QPen(accentColour(), 2) : QPen(hairlineColour()));
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 8, 8);
    QRect text = rect().adjusted(samplePadding, picture.height() + samplePadding - 2, -samplePadding, -4);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().text().color());
    painter.drawText(text, Qt::TextSingleLine, m_name);
    text.setTop(text.top() + fontMetrics().height() + 2);
    painter.setFont(captionFont(font()));
    painter.setPen(mutedColour());
    painter.drawText(text, Qt::TextWordWrap, m_summary);
}

} // namespace steelyard

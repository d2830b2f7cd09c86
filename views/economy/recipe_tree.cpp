#include "views/economy/recipe_tree.h"

#include "views/kit/look.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>

namespace steelyard {
namespace {

constexpr int boxPadding = 6;
constexpr int gapAcross = 28;
constexpr int gapDown = 6;

class RecipeBox final : public QAbstractButton {
public:
    RecipeBox(const RecipeNode& node, QWidget* parent)
        : QAbstractButton(parent),
          m_lines{node.title, node.how, node.terms, node.total},
          m_isLacking(node.isLacking),
          m_isMade(!node.parts.empty()) {
        constexpr int widest = 230;
        m_lines.removeAll(QString());
        setAccessibleName(m_lines.join(", "));
        setToolTip(plainToolTip(m_lines.join(u'\n')));
        setCursor(Qt::PointingHandCursor);
        int width = QFontMetrics(boldFont()).horizontalAdvance(node.title);
        for (const QString& line : m_lines)
            width = std::max(width, fontMetrics().horizontalAdvance(line));
        resize(std::min(width + 2, widest) + 2 * boxPadding,
               static_cast<int>(m_lines.size()) * fontMetrics().height() + 2 * boxPadding);
    }

private:
    QFont boldFont() const {
        QFont bold = font();
        bold.setBold(true);
        return bold;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const QColor colour = m_isLacking ? errorColour() : seriesColour(m_isMade ? 0 : 2);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colour, hasFocus() ? 2 : 1));
        painter.setBrush(tinted(colour));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 5, 5);
        QRect line(boxPadding, boxPadding, width() - 2 * boxPadding, fontMetrics().height());
        for (qsizetype index = 0; index < m_lines.size(); ++index) {
            painter.setFont(index == 0 ? boldFont() : font());
            painter.setPen(index > 0 && index + 1 < m_lines.size() ? mutedColour() : palette().color(QPalette::Text));
            painter.drawText(line, Qt::AlignLeft,
                             painter.fontMetrics().elidedText(m_lines[index], Qt::ElideRight, line.width()));
            line.translate(0, line.height());
        }
    }

    QStringList m_lines;
    bool m_isLacking;
    bool m_isMade;
};

class RecipeCanvas final : public QWidget {
public:
    RecipeCanvas(const RecipeNode& root, RecipeTree& tree) : m_tree(tree) {
        place(root, 0);
        std::vector<int> lefts{gapDown};
        for (const int width : m_widths)
            lefts.push_back(lefts.back() + width + gapAcross);
        for (const auto& [box, depth] : m_boxes)
            box->setGeometry(lefts[depth], box->y(), m_widths[depth], box->height());
        setMinimumSize(lefts.back() - gapAcross + gapDown, m_bottom);
    }

private:
    /// Leaves go one below another, and what is made of them stands level with their middle, or near
    /// their top if they are many.
    RecipeBox* place(const RecipeNode& node, std::size_t depth) {
        auto* box = new RecipeBox(node, this);
        connect(box, &QAbstractButton::clicked, &m_tree,
                [&tree = m_tree, record = node.record] { emit tree.chosen(record); });
        m_boxes.emplace_back(box, depth);
        m_widths.resize(std::max(m_widths.size(), depth + 1));
        m_widths[depth] = std::max(m_widths[depth], box->width());
        const int top = m_bottom;
        for (const RecipeNode& part : node.parts)
            m_links.emplace_back(box, place(part, depth + 1));
        m_bottom = std::max(m_bottom, top + box->height() + gapDown);
        box->move(0, std::min((top + m_bottom - gapDown - box->height()) / 2, top + box->height()));
        return box;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(mutedColour());
        for (const auto& [made, part] : m_links) {
            const QPointF from(made->geometry().right(), made->geometry().center().y());
            const QPointF to(part->geometry().left(), part->geometry().center().y());
            QPainterPath curve(from);
            curve.cubicTo(from + QPointF(gapAcross / 2.0, 0), to - QPointF(gapAcross / 2.0, 0), to);
            painter.drawPath(curve);
        }
    }

    RecipeTree& m_tree;
    std::vector<std::pair<RecipeBox*, std::size_t>> m_boxes; ///< With their depths.
    std::vector<std::pair<const QWidget*, const QWidget*>> m_links;
    std::vector<int> m_widths; ///< By depth.
    int m_bottom = gapDown;
};

} // namespace

RecipeTree::RecipeTree() {
    setObjectName("recipeTree");
    setAccessibleName(Tr::tr("Made from"));
    setWidgetResizable(true);
    setBackgroundRole(QPalette::Base);
}

/// A click on a box may lead here, so the old ones must outlive it.
void RecipeTree::replace(QWidget* content) {
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(content);
}

void RecipeTree::draw(const RecipeNode& root) {
    replace(new RecipeCanvas(root, *this));
}

void RecipeTree::showMessage(const QString& message, bool isError) {
    QLabel* label = hintLabel(message);
    label->setAlignment(Qt::AlignCenter);
    if (isError)
        setTextColour(label, errorColour());
    replace(label);
}

} // namespace steelyard

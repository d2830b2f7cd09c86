#include "views/gear/tree_page.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QPainter>
#include <QPainterPath>

namespace steelyard {
namespace {

constexpr int nodeGap = 8;
constexpr int twigLength = 22;
constexpr int trunkRoom = 36;
constexpr int rootHeight = 44;

void paintBadge(QPainter& painter, const QPoint& centre, const QString& text, bool isRoot) {
    QRectF badge = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-9, -3, 9, 3);
    badge.moveCenter(centre);
    painter.setPen(QPen(accentColour(), 1.5));
    painter.setBrush(isRoot ? accentColour() : tinted(accentColour(), 0.12));
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
    painter.setPen(isRoot ? tinted(accentColour(), 0) : accentColour());
    painter.drawText(badge, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace

TreePage::TreePage(QString root, std::vector<Node> nodes)
    : m_root(std::move(root)), m_nodes(std::move(nodes)), m_children(m_nodes.size()) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    for (const Node& node : m_nodes) {
        node.widget->setParent(this);
        m_cell = m_cell.expandedTo(node.widget->sizeHint() + QSize(nodeGap, twigLength));
    }
    std::vector<bool> isHung(m_nodes.size());
    // Those that are left for the second pass need one another in a circle.
    for (const bool takesAny : {false, true}) {
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            if (!isHung[node] && (takesAny || m_nodes[node].needs.empty())) {
                m_branches.push_back(node);
                hang(node, isHung);
            }
        }
    }
    std::ranges::stable_sort(m_branches, {}, [this](std::size_t it) { return m_nodes[it].level; });
    int widest = 1;
    for (const std::size_t branch : m_branches)
        widest = std::max(widest, leavesOf(branch));
    setMinimumWidth(widest * m_cell.width() + 2 * trunkRoom);
    arrange();
}

/// Each hangs from the first that it needs.
void TreePage::hang(std::size_t node, std::vector<bool>& isHung) {
    isHung[node] = true;
    for (std::size_t child = 0; child < m_nodes.size(); ++child) {
        if (!isHung[child] && !m_nodes[child].needs.empty() && m_nodes[child].needs.front() == node) {
            m_children[node].push_back(child);
            hang(child, isHung);
        }
    }
}

int TreePage::leavesOf(std::size_t node) const {
    int leaves = 0;
    for (const std::size_t child : m_children[node])
        leaves += leavesOf(child);
    return std::max(1, leaves);
}

int TreePage::placeBranch(std::size_t node, QPoint corner) {
    m_nodes[node].widget->setGeometry(corner.x() + ((leavesOf(node) - 1) * m_cell.width() + nodeGap) / 2,
                                      corner.y() + twigLength, m_cell.width() - nodeGap, m_cell.height() - twigLength);
    corner.ry() += m_cell.height();
    int below = 0;
    for (const std::size_t child : m_children[node]) {
        below = std::max(below, placeBranch(child, corner));
        corner.rx() += leavesOf(child) * m_cell.width();
    }
    return m_cell.height() + below;
}

/// About half of it on each side of the trunk.
int TreePage::placeBough(const Bough& bough) {
    int leaves = 0;
    for (const std::size_t branch : bough.branches)
        leaves += leavesOf(branch);
    const int mostLeft = std::min(leaves / 2, (m_trunk - trunkRoom / 2) / m_cell.width());
    int left = 0;
    auto split = bough.branches.begin();
    for (; split != bough.branches.end() && left + leavesOf(*split) <= mostLeft; ++split)
        left += leavesOf(*split);
    int x = m_trunk - trunkRoom / 2 - left * m_cell.width();
    int height = 0;
    for (auto branch = bough.branches.begin(); branch != bough.branches.end(); ++branch) {
        x += branch == split ? trunkRoom : 0;
        height = std::max(height, placeBranch(*branch, {x, bough.y}));
        x += leavesOf(*branch) * m_cell.width();
    }
    return height;
}

void TreePage::arrange() {
    if (m_nodes.empty())
        return;
    // A branch that is wider than half the page moves the trunk to the left, and has a bough to itself.
    const int half = (width() - trunkRoom) / 2 / m_cell.width();
    const bool isCentred = std::ranges::all_of(m_branches, [&](std::size_t it) { return leavesOf(it) <= half; });
    m_trunk = isCentred ? width() / 2 : trunkRoom + trunkRoom / 2;
    const int room = isCentred ? 2 * half : (width() - 2 * trunkRoom) / m_cell.width();
    m_boughs.clear();
    int used = 0;
    for (const std::size_t branch : m_branches) {
        // One that would lie across the trunk leaves the rest of the left side empty.
        const int start = isCentred && used < half && used + leavesOf(branch) > half ? half : used;
        if (m_boughs.empty() || m_boughs.back().level != m_nodes[branch].level || start + leavesOf(branch) > room) {
            m_boughs.push_back({m_nodes[branch].level});
            used = leavesOf(branch);
        } else {
            used = start + leavesOf(branch);
        }
        m_boughs.back().branches.push_back(branch);
    }
    int y = rootHeight + 6;
    for (Bough& bough : m_boughs) {
        bough.y = y;
        y += placeBough(bough) + twigLength;
    }
    setMinimumHeight(y);
}

void TreePage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void TreePage::paintEvent(QPaintEvent* /*event*/) {
    if (m_boughs.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto topOf = [this](std::size_t node) {
        return QPointF(QRectF(m_nodes[node].widget->geometry()).center().x(), m_nodes[node].widget->y());
    };
    const auto penFor = [](bool isTaken, Qt::PenStyle style) {
        return QPen(isTaken ? accentColour() : tinted(mutedColour(), 0.45), 2.5, style, Qt::RoundCap);
    };
    // What is taken is drawn last, over the lines that it shares.
    for (const bool isTaken : {false, true}) {
        for (const Bough& bough : m_boughs) {
            for (const std::size_t branch : bough.branches) {
                const QPointF top = topOf(branch);
                QPainterPath line(QPointF(m_trunk, rootHeight / 2.0));
                line.lineTo(m_trunk, bough.y);
                line.lineTo(top.x() + (top.x() < m_trunk ? 14 : -14), bough.y);
                line.quadTo({top.x(), static_cast<double>(bough.y)}, top);
                if (m_nodes[branch].isTaken == isTaken)
                    painter.strokePath(line, penFor(isTaken, Qt::SolidLine));
            }
        }
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            for (const std::size_t need :
                 m_nodes[node].isTaken == isTaken ? m_nodes[node].needs : std::vector<std::size_t>()) {
                const QPointF from = topOf(need) + QPointF(0, m_nodes[need].widget->height());
                QPainterPath line(from);
                line.cubicTo(from + QPointF(0, twigLength), topOf(node) - QPointF(0, twigLength), topOf(node));
                painter.strokePath(line,
                                   penFor(isTaken, need == m_nodes[node].needs.front() ? Qt::SolidLine : Qt::DashLine));
            }
        }
    }
    painter.setFont(captionFont(font()));
    qint64 lastLevel = 1;
    for (const Bough& bough : m_boughs) {
        if (bough.level > std::exchange(lastLevel, bough.level) && bough.level > 1)
            paintBadge(painter, {m_trunk, bough.y}, Tr::tr("Level") + u' ' + QString::number(bough.level), false);
    }
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    paintBadge(painter, {std::max(m_trunk, painter.fontMetrics().horizontalAdvance(m_root) / 2 + 14), rootHeight / 2},
               m_root, true);
}

} // namespace steelyard

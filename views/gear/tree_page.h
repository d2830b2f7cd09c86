#pragma once

#include <QWidget>

namespace steelyard {

/// Lays widgets out as a tree. A trunk runs down from the root through the levels, those that need no other branch off
/// it at their level, and the rest hang from what they need.
class TreePage final : public QWidget {
public:
    struct Node {
        QWidget* widget = nullptr;
        qint64 level = 0;
        std::vector<std::size_t> needs; ///< Places among the nodes.
        bool isTaken = false;
    };

    /// It takes the nodes' widgets as its own.
    TreePage(QString root, std::vector<Node> nodes);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Some branches side by side.
    struct Bough {
        qint64 level = 0;
        int y = 0;
        std::vector<std::size_t> branches;
    };

    void hang(std::size_t node, std::vector<bool>& isHung);
    int leavesOf(std::size_t node) const;
    /// Gives the height that the branch takes.
    int placeBranch(std::size_t node, QPoint corner);
    int placeBough(const Bough& bough);
    void arrange();

    QString m_root;
    std::vector<Node> m_nodes;
    std::vector<std::vector<std::size_t>> m_children;
    std::vector<std::size_t> m_branches;
    std::vector<Bough> m_boughs;
    QSize m_cell;
    int m_trunk = 0;
};

} // namespace steelyard

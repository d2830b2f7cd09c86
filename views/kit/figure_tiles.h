#pragma once

#include "model/simulation/estimate.h"

#include <QWidget>

class QLabel;

namespace steelyard {

/// The few numbers that a page leads with, large, each with its margin and how it has moved.
class FigureTiles : public QWidget {
public:
    enum class Good { Neither, Higher, Lower };

    struct Tile {
        QString label;
        std::optional<Estimate> value;
        bool isShare = false;
        std::optional<Estimate> before;
        Good good = Good::Neither;
        QString absence; ///< In place of a value.
    };

    explicit FigureTiles(QWidget* parent = nullptr);

    void showTiles(const std::vector<Tile>& tiles);

private:
    struct Labels {
        QWidget* card = nullptr;
        QLabel* label = nullptr;
        QLabel* value = nullptr;
        QLabel* note = nullptr;
    };

    void addTile();

    std::vector<Labels> m_tiles;
};

} // namespace steelyard

#include "views/kit/figure_tiles.h"

#include "model/base/number_text.h"
#include "model/simulation/figure.h"
#include "views/kit/card.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QLabel>

namespace steelyard {

FigureTiles::FigureTiles(QWidget* parent) : QWidget(parent) {
    setObjectName("tiles");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void FigureTiles::addTile() {
    const Labels& tile = m_tiles.emplace_back(new Card, hintLabel(), plainLabel(), plainLabel());
    tile.label->setFont(captionFont(font()));
    tile.label->setAlignment(Qt::AlignTop);
    tile.note->setFont(captionFont(font()));
    tile.value->setObjectName("value");
    tile.note->setObjectName("note");
    setBold(tile.value, 1.5);
    auto* line = new QHBoxLayout;
    line->setSpacing(6);
    line->addWidget(tile.value, 0, Qt::AlignBottom);
    line->addWidget(tile.note, 1);
    auto* column = new QVBoxLayout(tile.card);
    column->setContentsMargins(pageGap, 5, 4, 4);
    column->setSpacing(0);
    column->addWidget(tile.label, 1);
    column->addLayout(line);
    static_cast<QBoxLayout*>(layout())->addWidget(tile.card, 1);
}

void FigureTiles::showTiles(const std::vector<Tile>& tiles) {
    while (m_tiles.size() < tiles.size())
        addTile();
    for (std::size_t index = 0; index < m_tiles.size(); ++index) {
        const Labels& shown = m_tiles[index];
        shown.card->setVisible(index < tiles.size());
        if (index >= tiles.size())
            continue;
        const Tile& tile = tiles[index];
        const QString text = tile.value && !tile.isShare ? marginText(tile.value->value, tile.value->margin, 3)
                                                         : estimateText(tile.value, tile.isShare);
        const bool hasMoved = tile.value && tile.before && differsClearly(*tile.before, *tile.value);
        const Estimate change = hasMoved ? difference(*tile.before, *tile.value) : Estimate();
        const QString margin = text.contains(u'±') ? "± " + text.section(u' ', -1) : QString();
        shown.label->setText(tile.label);
        shown.value->setText(text.section(u' ', 0, 0));
        // Under one another, so that a change that comes and goes moves nothing.
        shown.note->setText((hasMoved ? changeText(change, tile.isShare).section(u' ', 0, 0) : QString()) + u'\n' +
                            (tile.value ? margin : tile.absence));
        const QColor verdict = (change.value > 0) == (tile.good == Good::Higher) ? goodColour() : errorColour();
        const QColor moved = tile.good == Good::Neither ? accentColour() : verdict;
        setTextColour(shown.value, hasMoved ? moved : palette().color(QPalette::Text));
        setTextColour(shown.note, hasMoved ? moved : mutedColour());
    }
}

} // namespace steelyard

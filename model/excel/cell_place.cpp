#include "model/excel/cell_place.h"

namespace steelyard {

QString columnLetters(int column) {
    QString letters;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        letters.prepend(QChar(u'A' + (rest - 1) % 26));
    return letters;
}

QString CellPlace::name() const {
    return columnLetters(column) + QString::number(row + 1);
}

std::optional<CellPlace> parseCellPlace(QStringView name) {
    int column = 0;
    qsizetype letters = 0;
    for (; letters < std::min<qsizetype>(name.size(), 3); ++letters) {
        const char16_t letter = name[letters].toUpper().unicode();
        if (letter < u'A' || letter > u'Z')
            break;
        column = column * 26 + (letter - u'A' + 1);
    }
    const int row = name.mid(letters).toInt();
    if (letters == 0 || row <= 0 || column > sheetColumns)
        return std::nullopt;
    return CellPlace{row - 1, column - 1};
}

} // namespace steelyard

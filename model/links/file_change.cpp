#include "model/links/file_change.h"

#include "model/base/tr.h"
#include "model/formats/file_value.h"
#include "model/links/part_mapping.h"
#include "model/project/cell_formula.h"
#include "model/project/value_text.h"

namespace steelyard {

QString FileChange::text() const {
    return Tr::tr("%1: %2 is %3 in the file, and %4 in the project").arg(place, path.text(), inFile, inProject);
}

QString shortText(const Data& value) {
    constexpr qsizetype longest = 80;
    QString whole = value.isEmpty() ? Tr::tr("empty") : valueText(withoutEmptyEntries(value)).simplified();
    if (isCellFormula(value))
        whole = value == workbookFormula() ? Tr::tr("a formula") : value[cellFormulaKey].text();
    return whole.size() > longest ? whole.left(longest) + u'…' : whole;
}

} // namespace steelyard

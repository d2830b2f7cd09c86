#include "model/catalogue/reference.h"

#include "app/commands/commands.h"
#include "model/base/tr.h"

namespace steelyard {

void runReference(Invocation& call) {
    QString page;
    call.positional("PAGE", referencePages().join(", "), page);
    call.parse();
    if (!referencePages().contains(page))
        refuseChoice("PAGE", page, referencePages());
    printLine(referencePage(page).trimmed());
}

} // namespace steelyard

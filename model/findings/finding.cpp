#include "model/findings/finding.h"

#include "model/base/tr.h"
#include "model/project/intended.h"

namespace steelyard {
namespace {

Option namesOf(FindingKind kind) {
    switch (kind) {
    case FindingKind::MoneyLoop:
        return {"money_loop", Tr::tr("A loop that makes money")};
    case FindingKind::CannotBeWon:
        return {"cannot_be_won", Tr::tr("Cannot be won")};
    case FindingKind::Wall:
        return {"wall", Tr::tr("A wall")};
    case FindingKind::Spike:
        return {"spike", Tr::tr("A spike")};
    case FindingKind::AboveTheField:
        return {"above_the_field", Tr::tr("Far above the field")};
    case FindingKind::OutclassedGear:
        return {"outclassed", Tr::tr("Worse than something cheaper")};
    case FindingKind::PriceOutlier:
        return {"price_outlier", Tr::tr("An odd price")};
    case FindingKind::CannotBeLost:
        return {"cannot_be_lost", Tr::tr("Cannot be lost")};
    case FindingKind::Unobtainable:
        return {"unobtainable", Tr::tr("Cannot be had")};
    case FindingKind::UnusedAbility:
        return {"unused_ability", Tr::tr("Never used")};
    case FindingKind::IdleStat:
        return {"idle_stat", Tr::tr("Changes nothing")};
    }
    return {};
}

QString nameOnItsRecord(const Finding& finding) {
    return findingKindId(finding.kind) + (finding.detail.isEmpty() ? QString() : u' ' + finding.detail);
}

} // namespace

QString findingKindId(FindingKind kind) {
    return namesOf(kind).id;
}

QString findingKindTitle(FindingKind kind) {
    return namesOf(kind).label;
}

QString Finding::key() const {
    return place.recordPath().text() + u' ' + nameOnItsRecord(*this);
}

bool Finding::isAcceptedIn(const Snapshot& snapshot) const {
    return isIntended(snapshot, place.recordPath(), nameOnItsRecord(*this));
}

Snapshot Finding::withAccepted(const Snapshot& snapshot, bool isAccepted) const {
    return withIntended(snapshot, place.recordPath(), nameOnItsRecord(*this), isAccepted);
}

} // namespace steelyard

#include "model/fights/engine/strike.h"

#include "model/fights/plan/damage_rules.h"

namespace steelyard {

void Strike::sumUp() const {
    double sum = 0;
    for (int type = 0; type < damageTypeCount(); ++type) {
        const Adjusted& of = adjusted[type];
        const bool isPresent = values[inStrike::hit] != 0 && (of.base > 0 || of.isIncluded || type == mainType);
        const double total = (of.base + of.add) * std::max(0.0, 1 + of.share) * of.factor;
        amount(type) = isPresent && total > 0 ? std::min(total, mostDamage) : 0;
        sum += amount(type);
    }
    values[inStrike::damage] = sum;
}

} // namespace steelyard

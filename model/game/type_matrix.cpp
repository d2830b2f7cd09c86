#include "model/game/type_matrix.h"

namespace steelyard {

Value effectiveness(Environment& environment, const RecordId& damageType, const std::vector<RecordId>& defenderTypes) {
    Value product = 1.0;
    for (const RecordId& type : damageType.isEmpty() ? std::vector<RecordId>() : defenderTypes) {
        const StoredNumber entry = environment.record<DamageTypeFields>(damageType)[&DamageTypeFields::against][type];
        if (!entry.isEmpty())
            product = calculate(Op::Multiply, product, entry.tracedNumber());
    }
    return product;
}

Value ownTypeBonus(Environment& environment, const RecordId& damageType, const std::vector<RecordId>& attackerTypes) {
    if (std::ranges::count(attackerTypes, damageType) == 0)
        return 1.0;
    const StoredNumber bonus = environment.record<DamageTypeFields>(damageType)[&DamageTypeFields::ownBonus];
    return bonus.isEmpty() ? Value(1.0) : bonus.tracedNumber();
}

} // namespace steelyard

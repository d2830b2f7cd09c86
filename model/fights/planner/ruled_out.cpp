#include "model/fights/planner/ruled_out.h"

#include "model/base/scoped_value.h"
#include "model/fights/compile/fighter_view.h"
#include "model/game/content_objects.h"

namespace steelyard {

bool isRuledOut(Environment& environment, const Roster& roster, int type, const StoredFormula& formula,
                const RecordId& ability) {
    if (formula.isEmpty() || formula.isNumber())
        return false;
    const auto view = std::make_shared<const FighterView>(environment, roster, type, ownerFrame);
    Compiler::Bindings context{{"owner", makeObject<Character>(environment, roster.entries[type].character,
                                                               CharacterView{.situation = view})}};
    if (!ability.isEmpty())
        context.push_back({"ability", makeObject<RecordObject>(environment, tables::abilities, ability)});
    const ScopedValue lending(environment.context, std::move(context));
    Compiler compiler;
    compiler.mayRoll = true;
    // If it fails, it reads more than that, or planning will report it.
    const Result<Term> value = catching([&] { return formula.numberTerm(compiler); });
    return value && value->known() && compare(*value->known(), Op::Equal, 0.0);
}

} // namespace steelyard

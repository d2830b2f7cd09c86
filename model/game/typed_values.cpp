#include "model/game/typed_values.h"

namespace steelyard {

int optionValue(const Stored& choice) {
    const std::vector<Option>& options = choice.def().options;
    const auto found = std::ranges::find(options, choice.text(), &Option::id);
    if (found != options.end())
        return found->value;
    return options.empty() ? 0 : options.front().value;
}

double StoredFormula::fixedNumber(const StopToken& stop) const {
    Compiler compiler(stop);
    return fixedNumber(compiler);
}

} // namespace steelyard

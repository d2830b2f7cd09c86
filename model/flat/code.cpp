#include "model/flat/code.h"

namespace steelyard::flat {

Step negated(Step step) {
    using enum Test;
    constexpr std::array<std::pair<Test, Test>, 5> opposites{{{Equal, NotEqual},
                                                              {Less, NotLess},
                                                              {LessOrEqual, NotLessOrEqual},
                                                              {EqualWhole, NotEqualWhole},
                                                              {LessWhole, LessOrEqualWhole}}};
    if (step.test >= LessWhole)
        std::swap(step.a, step.b);
    for (const auto& [one, other] : opposites) {
        if (step.test == one || step.test == other) {
            step.test = step.test == one ? other : one;
            break;
        }
    }
    return step;
}

} // namespace steelyard::flat

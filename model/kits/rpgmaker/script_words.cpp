#include "model/kits/rpgmaker/script_words.h"

#include "model/base/number_text.h"
#include "model/kits/rpgmaker/entry.h"

namespace steelyard::rpgmaker {

Phrase joined(const Phrase& left, const QString& sign, const Phrase& right, Grip grip) {
    const auto tighter = static_cast<Grip>(static_cast<int>(grip) + 1);
    return {left.within(grip == Grip::Comparison ? tighter : grip) + u' ' + sign + u' ' + right.within(tighter), grip,
            grip <= Grip::Comparison};
}

Phrase called(const QString& function, const std::vector<Phrase>& arguments) {
    QStringList texts;
    std::ranges::transform(arguments, std::back_inserter(texts), &Phrase::text);
    return {function + u'(' + texts.join(", ") + u')'};
}

Phrase numberPhrase(double number) {
    return {numberText(number), number < 0 ? Grip::Sign : Grip::Whole};
}

const std::vector<BattlerWord>& battlerWords() {
    static const std::vector<BattlerWord> all = [] {
        std::vector<BattlerWord> words{{"hp", "@.mhp"},
                                       {"mp", "@.mmp"},
                                       {"tp", "@.tp"},
                                       {"mhp", "@.mhp.max"},
                                       {"mmp", "@.mmp.max"},
                                       {"maxTp()", "@.tp.max"},
                                       {"level", "level_of(@)"},
                                       {"hpRate()", "@.health_share"},
                                       {"mpRate()", "mp_share(@)"},
                                       {"tpRate()", "tp_share(@)"},
                                       {"isActor()", "is_actor(@)"},
                                       {"isEnemy()", "is_enemy(@)"},
                                       {"isGuard()", "is_guarding(@)"},
                                       {"_hp", "@.mhp"},
                                       {"_mp", "@.mmp"},
                                       {"_tp", "@.tp"},
                                       {"_level", "level_of(@)"}};
        for (const QString& stat : parameterIds.mid(2) + addedRateIds + multipliedRateIds)
            words.push_back({stat, "@." + stat});
        return words;
    }();
    return all;
}

const QStringList& mathFunctions() {
    static const QStringList all{"abs", "floor", "ceil", "round", "trunc", "sqrt", "sign", "exp",
                                 "log", "log10", "sin",  "cos",   "tan",   "atan", "min",  "max"};
    return all;
}

} // namespace steelyard::rpgmaker

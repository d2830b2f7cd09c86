#include "model/formula/dice_pool.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace steelyard {
namespace {

using Shares = std::vector<long double>;
using Takes = DiceRule::Takes;

constexpr double mostPoolWork = 5e7;
constexpr double mostPoolFaces = 1e6;

/// A die explodes until one more roll would be too rare to change any digit.
int mostRollsOfDie(const DicePool& pool) {
    constexpr double rarestDigits = 20;
    return pool.rule.explodes && pool.sides > 1 ? static_cast<int>(std::ceil(rarestDigits / std::log10(pool.sides)))
                                                : 1;
}

int scoreOfFace(const DiceRule& rule, int face) {
    return rule.takes == Takes::Successes ? static_cast<int>(face >= rule.number) : face;
}

Shares oddsOfOneDie(const DicePool& pool) {
    const int rolls = mostRollsOfDie(pool);
    const auto top = static_cast<std::size_t>(scoreOfFace(pool.rule, pool.sides));
    Shares odds(top * rolls + 1);
    long double share = 1;
    for (int roll = 0; roll < rolls; ++roll) {
        share /= pool.sides;
        for (int face = 1; face <= pool.sides - (roll + 1 < rolls ? 1 : 0); ++face)
            odds[top * roll + scoreOfFace(pool.rule, face)] += share;
    }
    return odds;
}

Shares oddsOfSum(const Shares& die, int count) {
    Shares odds{1};
    for (int rolled = 0; rolled < count; ++rolled) {
        Shares next(odds.size() + die.size() - 1);
        for (std::size_t sum = 0; sum < odds.size(); ++sum) {
            for (std::size_t face = 0; face < die.size(); ++face)
                next[sum + face] += odds[sum] * die[face];
        }
        odds = std::move(next);
    }
    return odds;
}

/// The chances that 0, 1 … of the dice show a face, and last that at least `most` do.
Shares oddsOfShowing(std::size_t dice, long double chance, std::size_t most) {
    Shares odds(most + 1);
    odds.front() = 1;
    for (std::size_t die = 0; die < dice; ++die) {
        odds[most] += odds[most - 1] * chance;
        for (std::size_t shown = most; shown-- > 0;)
            odds[shown] = odds[shown] * (1 - chance) + (shown > 0 ? odds[shown - 1] * chance : 0);
    }
    return odds;
}

/// Goes from the best face to the worst, and asks how many of the dice that are left show it. So the order of the
/// dice never comes into it.
Shares oddsOfKept(const Shares& die, std::size_t count, std::size_t kept, bool keepsHighest) {
    std::vector<std::size_t> faces(die.size());
    std::iota(faces.begin(), faces.end(), 0);
    std::erase_if(faces, [&die](std::size_t face) { return die[face] == 0; });
    if (!keepsHighest)
        std::ranges::reverse(faces);
    Shares thisOrWorse;
    for (const std::size_t face : faces)
        thisOrWorse.push_back(die[face] + (thisOrWorse.empty() ? 0 : thisOrWorse.back()));

    std::vector<Shares> byKept(kept + 1, Shares((die.size() - 1) * kept + 1));
    byKept[0][0] = 1;
    for (std::size_t place = faces.size(); place-- > 0;) {
        for (std::size_t had = kept; had-- > 0;) {
            const Shares showing = oddsOfShowing(count - had, die[faces[place]] / thisOrWorse[place], kept - had);
            for (std::size_t sum = 0; sum <= (die.size() - 1) * had; ++sum) {
                const long double before = std::exchange(byKept[had][sum], 0);
                for (std::size_t more = 0; before > 0 && more < showing.size(); ++more)
                    byKept[had + more][sum + more * faces[place]] += before * showing[more];
            }
        }
    }
    return byKept.back();
}

} // namespace

QString DiceRule::text() const {
    QString written = explodes ? QStringLiteral("!") : QString();
    switch (takes) {
    case Takes::Highest:
        return written + "kh" + QString::number(number);
    case Takes::Lowest:
        return written + "kl" + QString::number(number);
    case Takes::Successes:
        return written + "cs>=" + QString::number(number);
    case Takes::All:
        break;
    }
    return written;
}

DiceSuffix readDiceSuffix(QStringView text, double count) {
    constexpr qsizetype longest = 20;
    // The mark of `1d6!=3` belongs to the comparison.
    static const QRegularExpression suffix(R"(\A(!(?!=[^=]))?(?:(kh|kl|dh|dl|k|cs>=|cs>)(\d{0,8})(?!\w))?)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = suffix.match(text.left(longest).toString());
    DiceSuffix found{DiceRule{.explodes = match.capturedLength(1) > 0}, match.capturedLength()};
    const QString word = match.captured(2).toLower();
    const int number = match.capturedLength(3) > 0 ? match.captured(3).toInt() : 1;
    if (word.startsWith(u'c')) {
        found.rule.takes = Takes::Successes;
        found.rule.number = number + (word.endsWith(u'=') ? 0 : 1);
        found.length -= match.capturedLength(3) > 0 ? 0 : word.size();
    } else if (word.startsWith(u'd')) {
        found.rule.takes = word == u"dl" ? Takes::Highest : Takes::Lowest;
        found.rule.number = static_cast<int>(std::clamp(count - number, 0.0, 1.0 * DiceRule::mostNumber));
    } else if (!word.isEmpty()) {
        found.rule.takes = word == u"kl" ? Takes::Lowest : Takes::Highest;
        found.rule.number = number;
    }
    return found;
}

double DicePool::roll(const std::function<int()>& die) const {
    const int rolls = mostRollsOfDie(*this);
    std::vector<double> scores(count);
    for (double& score : scores) {
        for (int roll = 0, face = sides; roll < rolls && face == sides; ++roll)
            score += scoreOfFace(rule, face = die());
    }
    const bool keeps = rule.takes == Takes::Highest || rule.takes == Takes::Lowest;
    const int kept = keeps ? std::min(rule.number, count) : count;
    if (keeps)
        std::ranges::sort(scores);
    const auto first = rule.takes == Takes::Highest ? scores.end() - kept : scores.begin();
    return std::accumulate(first, first + kept, 0.0);
}

std::optional<std::vector<long double>> DicePool::odds() const {
    if (1.0 * sides * mostRollsOfDie(*this) > mostPoolFaces)
        return std::nullopt;
    const Shares die = oddsOfOneDie(*this);
    const auto faces = static_cast<double>(die.size());
    if (rule.takes == Takes::All || rule.takes == Takes::Successes || rule.number >= count)
        return faces * faces * count * count / 2 > mostPoolWork ? std::nullopt : std::optional(oddsOfSum(die, count));
    const double kept = rule.number;
    if (faces * kept * kept * (faces * (kept - 1) / 6 + count) > mostPoolWork)
        return std::nullopt;
    return oddsOfKept(die, count, rule.number, rule.takes == Takes::Highest);
}

} // namespace steelyard

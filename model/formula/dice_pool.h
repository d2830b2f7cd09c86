// Dice that are not just added up: some are kept, they explode, or their successes are counted.
#pragma once

#include <QString>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace steelyard {

struct DiceRule {
    enum class Takes : std::uint8_t { All, Highest, Lowest, Successes };
    static constexpr int mostNumber = 100'000'000;

    Takes takes = Takes::All;
    bool explodes = false; ///< A die that shows its highest face is rolled again, and adds to itself.
    int number = 0;        ///< How many are kept, or the lowest face that is a success.

    /// As an instruction holds it. Plain dice give 0.
    std::int32_t packed() const { return number * 8 + static_cast<int>(takes) * 2 + (explodes ? 1 : 0); }
    static DiceRule unpacked(std::int32_t bits) { return {static_cast<Takes>(bits / 2 % 4), bits % 2 == 1, bits / 8}; }
    bool isPlain() const { return packed() == 0; }
    /// What follows the dice when they are written: `!kh3`.
    QString text() const;
};

/// What may follow `4d6`: `!`, and then one of `kh3`, `k3`, `kl1`, `dl1`, `dh1`, `cs>=5` and `cs>4`.
struct DiceSuffix {
    DiceRule rule;
    qsizetype length = 0;
};
DiceSuffix readDiceSuffix(QStringView text, double count);

struct DicePool {
    int count = 0;
    int sides = 1;
    DiceRule rule;

    /// `die` gives a face from 1 up.
    double roll(const std::function<int()>& die) const;
    /// The chance of each result from 0 up. Nothing if they are too many to work out.
    std::optional<std::vector<long double>> odds() const;
};

} // namespace steelyard

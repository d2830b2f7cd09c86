// Gear whose price lies far off the line that the prices of its kind follow.

#include "model/base/cancel.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/findings/finders.h"
#include "model/findings/gear_shelf.h"
#include "model/game/gear_fields.h"

namespace steelyard {
namespace {

constexpr std::size_t fewestPrices = 6;
/// Each takes a duel. Further kinds are judged by their own numbers.
constexpr qsizetype mostPowers = 5000;
constexpr double pricedByIt = 0.45;
constexpr double oddFactor = 2.5;
/// Three standard deviations, as a multiple of the median deviation.
constexpr double oddDeviations = 4.45;

/// What the items of a shelf are judged by.
struct Worth {
    QString title;
    std::vector<double> values; ///< Not a number where an item has none.
    std::vector<double> margins;
    double least = 0; ///< What having no item at all is worth.
};

/// A straight line that a few strays do not bend, through the prices and the worth, each on some scale.
struct PriceLine {
    std::function<double(double)> scale;
    double slope = 0;
    double offset = 0;
    double scatter = 0; ///< The median distance from it.

    double logPriceAt(double worth) const { return offset + slope * scale(worth); }
};

std::optional<PriceLine> fitPrices(const Shelf& shelf, const Worth& worth, const std::function<double(double)>& scale) {
    std::vector<std::pair<double, double>> points;
    for (std::size_t item = 0; item < shelf.items.size(); ++item) {
        if (const double x = scale(worth.values[item]); std::isfinite(x))
            points.emplace_back(x, std::log(shelf.items[item].price));
    }
    if (points.size() < fewestPrices)
        return std::nullopt;
    std::ranges::sort(points);
    // Theil and Sen's median slope. Of many items, each is paired with only some.
    const std::size_t stride = points.size() / 50 + 1;
    std::vector<double> numbers;
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = a + stride; b < points.size(); b += stride) {
            if (points[b].first > points[a].first)
                numbers.push_back((points[b].second - points[a].second) / (points[b].first - points[a].first));
        }
    }
    if (numbers.empty())
        return std::nullopt;
    PriceLine line{scale, medianOf(std::exchange(numbers, {}))};
    for (const auto& [x, y] : points)
        numbers.push_back(y - line.slope * x);
    line.offset = medianOf(numbers);
    for (double& number : numbers)
        number = std::abs(number - line.offset);
    line.scatter = medianOf(numbers);
    return line.slope > 0 ? std::optional(line) : std::nullopt;
}

/// Games price by sums, by powers and by what an item adds. An outlier is one under all of these.
std::vector<PriceLine> priceLines(const Shelf& shelf, const Worth& worth) {
    std::vector<double> known = worth.values;
    std::ranges::replace_if(known, [](double it) { return !std::isfinite(it); }, worth.least);
    std::vector<PriceLine> lines;
    if (shelf.trendOf(known) < pricedByIt)
        return lines;
    const std::array<std::function<double(double)>, 2> scales{
        std::identity(), [least = worth.least](double it) { return std::log(it - least); }};
    for (const auto& scale : scales) {
        if (const std::optional<PriceLine> line = fitPrices(shelf, worth, scale))
            lines.push_back(*line);
    }
    std::ranges::stable_sort(lines, {}, &PriceLine::scatter);
    // One that fits far worse is not how this game prices.
    if (lines.size() > 1 && lines.back().scatter > 2 * lines.front().scatter)
        lines.pop_back();
    return lines;
}

/// 1 if the item is clearly too dear for its worth, −1 if too cheap, and else 0.
int verdictOn(const Shelf& shelf, const Worth& worth, const std::vector<PriceLine>& lines, std::size_t item) {
    const auto isOff = [&](int side) {
        return std::ranges::all_of(lines, [&](const PriceLine& line) {
            const double expected = line.logPriceAt(worth.values[item] + side * worth.margins[item]);
            return std::isfinite(expected) && side * (std::log(shelf.items[item].price) - expected) >
                                                  std::max(std::log(oddFactor), oddDeviations * line.scatter);
        });
    };
    return static_cast<int>(isOff(1)) - static_cast<int>(isOff(-1));
}

/// Whether its numbers cannot be all that there is to it: it has something that most of the others lack.
bool isSpecial(const Shelf& shelf, const ShelfItem& item, bool mayBeBurden) {
    const auto isRare = [&shelf](const auto& has) {
        return 2 * std::ranges::count_if(shelf.items, has) < std::ssize(shelf.items);
    };
    for (std::size_t trait = 0; trait < shelf.traits.size(); ++trait) {
        const auto has = [&](const ShelfItem& it) { return it.numbers[trait] != shelf.traits[trait].unset; };
        if (has(item) && shelf.traits[trait].isMerit != mayBeBurden && isRare(has))
            return true;
    }
    return isRare(
        [&](const ShelfItem& it) { return it.rest == item.rest && (mayBeBurden || it.grants.contains(item.grants)); });
}

std::vector<Worth> worthsOf(const Shelf& shelf, const GearPowers& powers) {
    Worth power{Tr::tr("Power", "of an item")};
    for (const ShelfItem& item : shelf.items) {
        const auto found = powers.constFind(item.id);
        power.values.push_back(found == powers.constEnd() ? NAN : found->power.value);
        power.margins.push_back(found == powers.constEnd() ? 0 : found->power.margin);
        power.least = found == powers.constEnd() ? power.least : found->least;
    }
    if (!priceLines(shelf, power).empty())
        return {power};
    std::vector<Worth> merits;
    for (std::size_t trait = 0; trait < shelf.traits.size(); ++trait) {
        if (Worth merit{shelf.traits[trait].label, shelf.valuesOf(trait), std::vector<double>(shelf.items.size()),
                        shelf.traits[trait].unset};
            shelf.traits[trait].isMerit && !priceLines(shelf, merit).empty())
            merits.push_back(std::move(merit));
    }
    std::ranges::stable_sort(merits, {}, [&shelf](const Worth& it) { return priceLines(shelf, it).front().scatter; });
    return merits;
}

void findOddPrices(Survey& survey, const std::shared_ptr<const Shelf>& shelf, const GearPowers& powers) {
    const std::vector<Worth> worths = worthsOf(*shelf, powers);
    if (worths.empty())
        return;
    std::vector<std::vector<PriceLine>> lines;
    for (const Worth& worth : worths)
        lines.push_back(priceLines(*shelf, worth));
    const auto worth = std::make_shared<const Worth>(worths.front());
    for (std::size_t item = 0; item < shelf->items.size(); ++item) {
        int sum = 0;
        for (std::size_t each = 0; each < worths.size(); ++each)
            sum += verdictOn(*shelf, worths[each], lines[each], item);
        const ShelfItem& odd = shelf->items[item];
        const Path price = Path{tables::items, odd.id} / &ItemFields::price;
        throwIfCancelled(survey.evaluator.execution().stop);
        if (std::abs(sum) != std::ssize(worths) || isSpecial(*shelf, odd, sum < 0))
            continue;
        const double usual = std::exp(lines.front().front().logPriceAt(worth->values[item]));
        const double shown = QString::number(usual, 'g', 2).toDouble();
        const Fix fix = settingFix(Tr::tr("Set the price to %1").arg(numberText(shown)), price, shown);
        survey.add(
            {FindingKind::PriceOutlier, price,
             (sum > 0 ? Tr::tr("%1 costs %2, but with %3 at %4 the other prices of its kind suggest only about %5.")
                      : Tr::tr("%1 costs only %2, but with %3 at %4 the other prices of its kind suggest about %5."))
                 .arg(odd.name, roundedText(odd.price), worth->title,
                      estimateText(Estimate{worth->values[item], worth->margins[item]}, false), numberText(shown)),
             [shelf, worth, item] { return priceChart(*shelf, worth->title, worth->values, {item}); },
             survey.snapshot.value(price).isNumber() ? std::optional(fix) : std::nullopt});
    }
}

} // namespace

void findPriceOutliers(Survey& survey) {
    GearPowers& powers = survey.batch.powers.emplace();
    for (const std::vector<RecordId>& kind : itemsByKind(survey)) {
        if (powers.size() + std::ssize(kind) <= mostPowers)
            powers.insert(powersOf(survey.evaluator, survey.snapshot, kind));
        for (Shelf& shelf : shelvesOf(survey, kind))
            findOddPrices(survey, std::make_shared<const Shelf>(std::move(shelf)), powers);
    }
}

} // namespace steelyard

#pragma once

#include "model/findings/survey.h"

namespace steelyard {

enum class Better { Unknown, Higher, Lower };

/// One number by which items can be compared.
struct Trait {
    QString label;
    Path place; ///< Within an item. For a modifier its keys are the stat and the operation.
    Better better = Better::Unknown;
    bool isMerit = true; ///< It is a reason to buy, which a low weight is not.
    double unset = 0;
};

/// An item that can be bought.
struct ShelfItem {
    RecordId id;
    QString name;
    double price = 0;
    std::vector<double> numbers; ///< By trait.
    QSet<QString> grants;        ///< Its abilities, immunities and sockets, of which more is better.
    QByteArray rest;             ///< All else that may matter, which is alike or cannot be compared.
};

/// The items of one kind that are sold for one currency.
struct Shelf {
    QString kind; ///< Its name.
    std::vector<Trait> traits;
    std::vector<ShelfItem> items; ///< The cheapest first.

    /// From −1 to 1: how surely these values, one for each item, rise with the price. 0 if there are too few.
    double trendOf(const std::vector<double>& values) const;
    std::vector<double> valuesOf(std::size_t trait) const;
};

/// The items that are no drafts, by their kinds.
std::vector<std::vector<RecordId>> itemsByKind(const Survey& survey);
/// Of items of one kind.
std::vector<Shelf> shelvesOf(Survey& survey, const std::vector<RecordId>& items);

/// Price against a number, with some items picked out.
ChartData priceChart(const Shelf& shelf, const QString& title, const std::vector<double>& values,
                     const std::vector<std::size_t>& picked);

} // namespace steelyard

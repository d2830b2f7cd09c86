#pragma once

#include <QCoreApplication>

namespace steelyard {

/// The one translation context: all text that users see passes through Tr::tr().
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace steelyard

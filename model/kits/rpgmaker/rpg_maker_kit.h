#pragma once

#include "model/kits/kit.h"

namespace steelyard::rpgmaker {

/// RPG Maker MV and MZ.
class RpgMakerKit final : public Kit {
public:
    QString id() const override { return QStringLiteral("rpgmaker"); }
    QString label() const override { return QStringLiteral("RPG Maker"); }
    QString dataFolderAt(const QString& path) const override;
    QStringList filesIn(const QString& folder) const override;
    KitReading read(const GameFiles& files, const StopToken& stop) const override;
    KitWriting write(const Snapshot& project, const GameFiles& files, const StopToken& stop) const override;
    QString fileOf(const Path& record) const override;
    QHash<Path, int> linesOf(const GameFiles& files) const override;
};

} // namespace steelyard::rpgmaker

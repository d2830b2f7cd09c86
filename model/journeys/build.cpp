#include "model/journeys/build.h"

#include "model/base/number_text.h"

namespace steelyard {
namespace {

/// Ids may hold any text, so their lengths keep them apart.
QString keyPart(const QString& text) {
    return QString::number(text.size()) + u':' + text;
}

} // namespace

QString FoundItem::key() const {
    QString text = keyPart(item.text());
    for (const auto& [field, value] : values)
        text += keyPart(field.text()) + numberText(value) + u',';
    return text;
}

QString Build::key() const {
    QString text;
    for (const auto& [perk, count] : ranks)
        text += keyPart(perk.text()) + numberText(count) + u',';
    for (const auto& [slot, found] : gear)
        text += u'|' + keyPart(slot.text()) + found.key();
    return text;
}

QString Build::levelsKey() const {
    QString text = QStringLiteral("@");
    for (const auto& [track, level] : levels)
        text += numberText(level) + u',';
    return text;
}

Build Build::wearing(const RecordId& slot, const FoundItem& item) const {
    Build changed = *this;
    std::erase_if(changed.gear, [&slot](const auto& worn) { return worn.first == slot; });
    changed.gear.emplace_back(slot, item);
    return changed;
}

} // namespace steelyard

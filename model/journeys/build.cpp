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
    for (const auto& [affix, value] : affixes)
        text += u'+' + keyPart(affix.text()) + numberText(value) + u',';
    return text;
}

QString Build::key() const {
    QString text;
    for (const auto* counts : {&ranks, &purchases, &upgrades}) {
        for (const auto& [id, count] : *counts)
            text += keyPart(id.text()) + numberText(count) + u',';
        text += u';';
    }
    for (const auto& [member, slot, found] : gear)
        text += u'|' + QString::number(member) + u'/' + keyPart(slot.text()) + found.key();
    return text;
}

QString Build::levelsKey() const {
    QString text = QStringLiteral("@");
    for (const auto& [track, level] : levels)
        text += numberText(level) + u',';
    return text;
}

Build Build::wearing(const WornItem& item) const {
    Build changed = *this;
    std::erase_if(changed.gear,
                  [&item](const WornItem& it) { return it.member == item.member && it.slot == item.slot; });
    changed.gear.insert(std::ranges::upper_bound(changed.gear, item.member, {}, &WornItem::member), item);
    return changed;
}

Build Build::ofMember(int member) const {
    Build own = *this;
    std::erase_if(own.gear, [member](const WornItem& it) { return it.member != member; });
    return own;
}

} // namespace steelyard

#include "model/fights/effects/effect_list.h"

#include "model/base/tr.h"

namespace steelyard {

// Each is in the file of its name.
EffectKind attackEffect();
EffectKind damageEffect();
EffectKind tryEffect();
EffectKind restoreEffect();
EffectKind setEffect();
EffectKind applyEffect();
EffectKind removeEffect();
EffectKind adjustEffect();
EffectKind cancelEffect();
EffectKind reloadEffect();
EffectKind equipEffect();
EffectKind grantEffect();
EffectKind destroyEffect();
EffectKind transformEffect();
EffectKind reviveEffect();
EffectKind summonEffect();
EffectKind fleeEffect();
EffectKind driveOffEffect();
EffectKind actAgainEffect();
EffectKind giveActionEffect();
EffectKind counterEffect();
EffectKind coverEffect();
EffectKind reflectEffect();

namespace {

/// In the order shown. The first is the default.
const std::vector<EffectKind>& effectKinds() {
    static const std::vector<EffectKind> all{
        attackEffect(),   damageEffect(),     tryEffect(),     restoreEffect(), setEffect(),    applyEffect(),
        removeEffect(),   adjustEffect(),     cancelEffect(),  reloadEffect(),  equipEffect(),  grantEffect(),
        destroyEffect(),  transformEffect(),  reviveEffect(),  summonEffect(),  fleeEffect(),   driveOffEffect(),
        actAgainEffect(), giveActionEffect(), counterEffect(), coverEffect(),   reflectEffect()};
    return all;
}

} // namespace

const EffectKind& kindOf(const StoredEffect& effect) {
    static const QHash<QString, const EffectKind*> byId = [] {
        QHash<QString, const EffectKind*> kinds;
        for (const EffectKind& kind : effectKinds())
            kinds.insert(kind.describe().option.id, &kind);
        return kinds;
    }();
    const EffectKind* kind = byId.value(effect[&EffectFields::kind].id());
    if (!kind)
        effect[&EffectFields::kind].fail(Tr::tr("a value is needed here"));
    return *kind;
}

std::vector<FieldDef> effectFields() {
    const EffectFields shared;
    std::vector<Kind> kinds;
    QStringList withRecipient;
    for (const EffectKind& kind : effectKinds()) {
        kinds.push_back(kind.describe());
        if (!kind.traits.recipient)
            withRecipient << kinds.back().option.id;
    }
    // What it does and to whom comes first, whatever fields a kind has of its own.
    std::vector<FieldDef> fields{Field(shared.defOf(shared.kind)).options(optionsOf(kinds)),
                                 Field(shared.defOf(shared.to)).selectedBy(shared.kind.id.text(), withRecipient),
                                 shared.defOf(shared.count)};
    const std::vector<FieldDef> rest(shared.defs().begin() + std::ssize(fields), shared.defs().end());
    std::ranges::move(fieldsByKind(shared.kind.id, rest, kinds), std::back_inserter(fields));
    return fields;
}

Data plainAttack() {
    return Data::Map{{fieldKey(&EffectFields::kind), attackEffect().describe().option.id}};
}

} // namespace steelyard

// Where the built-in tables, which are declared beside the code that reads them, and the kits come together.

#include "model/balance/balance_fields.h"
#include "model/charts/chart_fields.h"
#include "model/charts/chart_list.h"
#include "model/economy/loot_study.h"
#include "model/economy/random_gear_study.h"
#include "model/export/export_fields.h"
#include "model/fights/effects/effect_list.h"
#include "model/fights/study/fight_study.h"
#include "model/fights/tiers/tier_list_study.h"
#include "model/game/character_fields.h"
#include "model/game/derived.h"
#include "model/game/gear_fields.h"
#include "model/game/rule_fields.h"
#include "model/journeys/journey_study.h"
#include "model/journeys/route_fields.h"
#include "model/kits/rpgmaker/rpg_maker_kit.h"
#include "model/observed/observed_fields.h"

namespace steelyard {

namespace {

const std::vector<const Study*>& studies() {
    static const FightStudy fights;
    static const TierListStudy tierLists;
    static const JourneyStudy journeys;
    static const std::vector<const Study*> all{&fights, &tierLists, &journeys};
    return all;
}

TableSchema tableOf(const Study& study) {
    TableSchema table = study.table();
    table.derived = study.figureFields();
    table.study = &study;
    return table;
}

/// The game's tables know only the fields that the kinds of effect share.
void completeEffects(std::vector<FieldDef>& defs, const std::vector<FieldDef>& ofEffect) {
    for (FieldDef& def : defs) {
        if (def.presentation == Presentation::Effect && def.part(fieldKey(&EffectFields::kind)))
            def.parts = ofEffect;
        else
            completeEffects(def.parts, ofEffect);
    }
}

} // namespace

const std::vector<const Kit*>& kits() {
    static const rpgmaker::RpgMakerKit rpgMaker;
    static const std::vector<const Kit*> all{&rpgMaker};
    return all;
}

std::vector<TableSchema> builtInTables() {
    std::vector<TableSchema> all;
    const auto add = [&all](std::vector<TableSchema> more) { std::ranges::move(more, std::back_inserter(all)); };
    static const LootStudy loot;
    static const RandomGearStudy randomGear;
    add(gearTables());
    all.push_back(tableOf(loot));
    add(characterTables());
    add({areasTable(), currenciesTable(), purchasesTable(), recipesTable(), affixesTable(), tableOf(randomGear)});
    add(ruleTables());
    all.push_back(caveatsTable());
    addDerivedFields(all);
    const std::vector<FieldDef> ofEffect = effectFields();
    for (TableSchema& table : all)
        completeEffects(table.fields, ofEffect);
    for (const Study* study : studies())
        all.push_back(tableOf(*study));
    all.push_back(observationsTable());
    all.push_back(chartsTable());
    all.push_back(slidersTable());
    add(balanceTables());
    all.push_back(exportsTable());
    return all;
}

} // namespace steelyard

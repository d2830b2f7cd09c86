#include "model/content/builtin_schema.h"

#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/content/field_builder.h"

#include <map>

namespace steelyard {
namespace {

/// A fighter's stats are its other members.
FieldDef fighterContext(const QString& name) {
    return Field(name, FieldType::Record)
        .keyedBy(tables::stats)
        .parts({referenceTo(tables::characters, "record"), Field("tags", FieldType::List).of(referenceTo(tables::tags)),
                Field("statuses", FieldType::Map).keyedBy(tables::statuses).of(Field({}, FieldType::Number))});
}

std::map<Context, std::vector<FieldDef>> listContexts() {
    using enum FieldType;
    const auto numbers = [](std::initializer_list<const char*> names) {
        std::vector<FieldDef> defs;
        for (const char* name : names)
            defs.push_back(Field(name, Number));
        return defs;
    };
    const FieldDef fight = Field("fight", Map).of(Field({}, Number));
    const FieldDef weapon = referenceTo(tables::items, "weapon");
    const FieldDef ability = referenceTo(tables::abilities, "ability");
    return {
        {Context::Attack, {fighterContext("attacker"), fighterContext("defender"), weapon, ability, fight}},
        {Context::Owner, {fighterContext("owner")}},
        {Context::Stacking, numbers({"base", "add", "percent", "compound", "multiply"})},
        {Context::Curve, numbers({"level"})},
        {Context::Journey,
         {Field("player", Map).keyedBy(tables::tracks).of(Field({}, Number)),
          Field("journey", Record).parts(numbers({"hours", "kills"}))}},
        {Context::Reward, {referenceTo(tables::tracks, "track"), Field("activity", Map).of(Field({}, Number))}},
    };
}

} // namespace

TableSchema withCommonFields(TableSchema schema) {
    using enum FieldType;
    const QString about = Tr::tr("About");
    std::vector<FieldDef> fields{Field("name", Text, Tr::tr("Name"), Tr::tr("What designers and players call it."))};
    fields.insert(fields.end(), schema.fields.begin(), schema.fields.end());
    fields.push_back(
        Field("notes", Text, Tr::tr("Notes"), Tr::tr("Anything worth remembering.")).multiline().group(about));
    fields.push_back(referenceTo(schema.id, "based_on", Tr::tr("Based on"),
                                 Tr::tr("Another record, which supplies every field that this one leaves empty."))
                         .notInherited()
                         .group(about));
    fields.push_back(Field("draft", Boolean, Tr::tr("Draft"), Tr::tr("Drafts are kept out of exports."))
                         .notInherited()
                         .group(about));
    schema.fields = std::move(fields);
    return schema;
}

const std::vector<FieldDef>& contextNames(Context context) {
    static const std::map<Context, std::vector<FieldDef>> all = listContexts();
    return all.at(context);
}

const std::vector<Context>& callerContexts() {
    static const std::vector<Context> contexts{Context::Attack, Context::Owner, Context::Journey, Context::Reward};
    return contexts;
}

const FieldDef* findContextName(std::span<const Context> contexts, const QString& name) {
    for (const Context context : contexts) {
        for (const FieldDef& def : contextNames(context)) {
            if (def.id.text() == name)
                return &def;
        }
    }
    return nullptr;
}

} // namespace steelyard

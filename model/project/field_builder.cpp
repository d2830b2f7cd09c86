#include "model/project/field_builder.h"

#include "model/base/tr.h"

namespace steelyard {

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

std::vector<FieldDef> fieldsByKind(const FieldId& selector, const std::vector<FieldDef>& shared,
                                   const std::vector<Kind>& kinds) {
    std::vector<FieldDef> fields = shared;
    const auto isShared = [&shared](const FieldDef& def) {
        return std::ranges::count(shared, def.id, &FieldDef::id) > 0;
    };
    for (const Kind& kind : kinds) {
        std::ptrdiff_t previous = -1;
        for (const FieldDef& def : kind.fields) {
            auto place = std::ranges::find(fields, def.id, &FieldDef::id);
            if (place == fields.end())
                place = fields.insert(std::find_if(fields.begin() + (previous + 1), fields.end(), isShared), def);
            place->selector = selector;
            place->shownFor << kind.option.id;
            previous = place - fields.begin();
        }
    }
    return fields;
}

std::vector<Option> optionsOf(const std::vector<Kind>& kinds) {
    std::vector<Option> options;
    std::ranges::transform(kinds, std::back_inserter(options), &Kind::option);
    return options;
}

} // namespace steelyard

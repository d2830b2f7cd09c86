#include "model/game/gathered.h"

#include "model/game/content_objects.h"

namespace steelyard {
namespace {

/// A record that is in its list only while the source that names it is at work.
class PassingRecord final : public Object {
public:
    PassingRecord(Environment& environment, const Path& record, std::function<Term(Compiler&)> count)
        : m_record(environment, record.table, record.record), m_count(std::move(count)) {}

    QString path() const override { return m_record.path(); }
    QString title() const override { return m_record.title(); }
    std::optional<QString> id() const override { return m_record.id(); }
    std::optional<Term> member(Compiler& compiler, const QString& name) const override {
        return m_record.member(compiler, name);
    }
    std::optional<Term> presence(Compiler& compiler) const override { return compiler.toTruth(m_count(compiler)); }

private:
    RecordObject m_record;
    std::function<Term(Compiler&)> m_count;
};

bool holdsLinks(const FieldDef* def) {
    return def && (def->type == FieldType::Reference ||
                   (def->type == FieldType::List && def->element().type == FieldType::Reference));
}

std::vector<Term> linkedBy(Environment& environment, const Source& source, const FieldId& field) {
    const Stored stored = environment.field(source.record.table, source.record.record, field);
    std::vector<Term> records;
    if (stored.isEmpty())
        return records;
    for (const Stored& link : stored.def().isComposite() ? stored.entries() : std::vector{stored}) {
        const Path record{link.def().table, link.reference()};
        records.push_back(source.timesNow ? makeObject<PassingRecord>(environment, record, source.timesNow)
                                          : makeObject<RecordObject>(environment, record.table, record.record));
    }
    return records;
}

} // namespace

Term lendGathered(Environment& environment, const QString& path, Sources sources) {
    return makeObject<LentObject>(
        path,
        [&environment, path, sources = std::move(sources)](Compiler&, const QString& name) -> std::optional<Term> {
            const FieldId field(name);
            const auto hasField = [&](const TableId& table) { return holdsLinks(environment.fieldDef(table, field)); };
            if (std::ranges::none_of(std::array{tables::characters, tables::classes, tables::items, tables::statuses,
                                                tables::perks, tables::bodies, tables::upgrades},
                                     hasField))
                return std::nullopt;
            std::vector<Term> records;
            for (const Source& source : *sources) {
                if (hasField(source.record.table))
                    std::ranges::move(linkedBy(environment, source, field), std::back_inserter(records));
            }
            return makeObject<ListObject>(path + u'.' + name, std::move(records));
        });
}

} // namespace steelyard

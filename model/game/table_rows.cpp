#include "model/game/table_rows.h"

#include "model/game/content_objects.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

struct RowOrder : Summary {
    std::vector<RecordId> ids;
    QHash<RecordId, int> numbers; ///< A draft has that of the next record.

    int count() const { return static_cast<int>(ids.size()); }
};

std::shared_ptr<const RowOrder> rowOrderOf(Environment& environment, const TableId& table) {
    return std::static_pointer_cast<const RowOrder>(environment.summary(table.text() + "\norder", [&] {
        auto order = std::make_shared<RowOrder>();
        order->ids = environment.finishedMembers(table);
        int next = 0;
        for (const RecordId& id : environment.members(table)) {
            order->numbers.insert(id, next + 1);
            next += int{next < order->count() && order->ids[next] == id};
        }
        order->size = order->ids.size();
        return order;
    }));
}

std::optional<Term> rowsBetween(Environment& environment, const TableId& table, int first, const Object* last);

/// A row that the table does not have, or a group of fields in one.
class BlankRow final : public Object {
public:
    BlankRow(Environment& environment, TableId table, int number, const FieldDef* group = nullptr)
        : number(number), table(std::move(table)), m_environment(environment), m_group(group) {}

    const int number;
    const TableId table;

    QString path() const override { return "row(" + table.text() + ", " + QString::number(number) + u')'; }
    QString text() const override { return {}; }
    std::optional<QString> identity() const override { return m_group ? std::nullopt : std::optional(path()); }
    std::optional<Term> settle(Compiler& /*compiler*/) const override { return Value::blank(); }
    std::optional<Term> rowsThrough(Compiler& /*compiler*/, const Object* last) const override {
        return rowsBetween(m_environment, table, number, last);
    }

    std::optional<Term> member(Compiler& /*compiler*/, const QString& name) const override {
        const FieldId field(name);
        const FieldDef* def = m_group ? m_group->inside(name) : m_environment.fieldDef(table, field);
        if (def && def->isComposite())
            return makeObject<BlankRow>(m_environment, table, number, def);
        if (def || field == fields::id)
            return Value::blank();
        if (!fields::isOfPlace(field))
            return std::nullopt;
        return field == fields::rowNumber ? Term(static_cast<double>(number))
                                          : rowAt(m_environment, table, number + (field == fields::above ? -1 : 1));
    }

private:
    Environment& m_environment;
    const FieldDef* m_group;
};

class RowRange final : public Object {
public:
    RowRange(Environment& environment, const TableId& table, int first, int last)
        : m_environment(environment), m_id(table), m_table(environment, table), m_first(first), m_last(last) {}

    QString path() const override { return m_table.path(); }
    std::optional<QString> identity() const override {
        return path() + u' ' + QString::number(m_first) + u':' + QString::number(m_last);
    }
    bool keepsSummaries() const override { return m_table.keepsSummaries(); }
    SummaryPtr summary(const QString& question, const MakeSummary& make) const override {
        return m_environment.summary(*identity() + u'\n' + question, make);
    }
    std::optional<Term> member(Compiler& compiler, const QString& name) const override {
        return m_table.member(compiler, name);
    }
    std::optional<std::vector<Term>> elements(Compiler& /*compiler*/) const override {
        const std::shared_ptr<const RowOrder> order = rowOrderOf(m_environment, m_id);
        std::vector<Term> rows;
        for (int number = std::max(m_first, 1); number <= std::min(m_last, order->count()); ++number)
            rows.push_back(makeObject<RecordObject>(m_environment, m_id, order->ids[number - 1]));
        return rows;
    }

private:
    Environment& m_environment;
    TableId m_id;
    TableObject m_table;
    int m_first;
    int m_last;
};

std::optional<Term> rowsBetween(Environment& environment, const TableId& table, int first, const Object* last) {
    const auto* record = dynamic_cast<const RecordObject*>(last);
    const auto* blank = dynamic_cast<const BlankRow*>(last);
    int end = std::numeric_limits<int>::max();
    if (record && record->place().table == table)
        end = rowOrderOf(environment, table)->numbers.value(record->place().record) -
              int{environment.isDraft(table, record->place().record)};
    else if (blank && blank->table == table)
        end = blank->number;
    else if (last)
        return std::nullopt;
    return makeObject<RowRange>(environment, table, first, end);
}

} // namespace

Term rowAt(Environment& environment, const TableId& table, int number) {
    const std::shared_ptr<const RowOrder> order = rowOrderOf(environment, table);
    return number >= 1 && number <= order->count()
               ? makeObject<RecordObject>(environment, table, order->ids[number - 1])
               : makeObject<BlankRow>(environment, table, number);
}

Term memberOfPlace(Environment& environment, const Path& record, const FieldId& member) {
    const int number = rowOrderOf(environment, record.table)->numbers.value(record.record);
    if (member == fields::rowNumber)
        return static_cast<double>(number);
    if (member == fields::above)
        return rowAt(environment, record.table, number - 1);
    return rowAt(environment, record.table, number + int{!environment.isDraft(record.table, record.record)});
}

std::optional<Term> rowsFrom(Environment& environment, const Path& first, const Object* last) {
    return rowsBetween(environment, first.table, rowOrderOf(environment, first.table)->numbers.value(first.record),
                       last);
}

} // namespace steelyard

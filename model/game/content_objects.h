#pragma once

#include "model/formula/list_object.h"
#include "model/game/rule_fields.h"

namespace steelyard {

// The project's content as formulas see it. Tables and records hold only ids, so inside with() they show the variant.

/// Going through it passes over drafts, unless the formula that does so is a draft's.
class TableObject final : public Object {
public:
    TableObject(Environment& environment, TableId table)
        : m_environment(environment),
          m_table(std::move(table)),
          m_reader(environment.reader ? environment.reader->recordPath() : Path()) {}

    QString path() const override { return m_table.text(); }
    std::optional<QString> identity() const override;
    bool keepsSummaries() const override;
    SummaryPtr summary(const QString& question, const MakeSummary& make) const override;
    std::optional<Term> member(Compiler& compiler, const QString& name) const override;
    std::optional<std::vector<Term>> elements(Compiler& compiler) const override;
    std::optional<Term> row(Compiler& compiler, int number) const override;
    std::vector<Term> withDrafts() const;

private:
    bool showsDrafts() const { return m_environment.isDraft(m_reader.table, m_reader.record); }
    std::vector<Term> records(std::vector<RecordId> ids) const;

    Environment& m_environment;
    TableId m_table;
    Path m_reader;
};

/// A constant's record stands for its value, and a formula's record can be called.
class RecordObject final : public Object {
public:
    RecordObject(Environment& environment, TableId table, RecordId record)
        : m_environment(environment), m_table(std::move(table)), m_record(std::move(record)) {}

    Path place() const { return {m_table, m_record}; }
    QString path() const override { return place().text(); }
    QString title() const override { return m_environment.title(m_table, m_record); }
    std::optional<QString> id() const override { return m_record.text(); }
    std::optional<QString> identity() const override { return path(); }
    std::optional<Term> member(Compiler& compiler, const QString& name) const override {
        return valueOf(compiler, FieldId(name));
    }
    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override;
    std::optional<Term> settle(Compiler& compiler) const override;
    std::optional<Term> rowsThrough(Compiler& compiler, const Object* last) const override;
    std::optional<Term> memberTitled(Compiler& compiler, const QString& title) const override;

private:
    std::optional<Term> valueOf(Compiler& compiler, const FieldId& field) const;
    Term derived(Compiler& compiler, const FieldDef& def) const;

    Environment& m_environment;
    TableId m_table;
    RecordId m_record;
};

/// A list, a map or a sub-record. Going through a map gives its keys.
class CompositeObject final : public Object {
public:
    CompositeObject(Environment& environment, Stored stored) : m_environment(environment), m_stored(stored) {}

    QString path() const override { return m_stored.path().text(); }
    QString text() const override;
    std::optional<Term> member(Compiler& compiler, const QString& name) const override;
    std::optional<std::vector<Term>> elements(Compiler& compiler) const override;

private:
    Environment& m_environment;
    Stored m_stored;
};

/// An object whose members a function supplies, for what a simulation lends.
class LentObject final : public Object {
public:
    using Members = std::function<std::optional<Term>(Compiler&, const QString&)>;

    LentObject(QString path, Members members) : m_path(std::move(path)), m_members(std::move(members)) {}

    QString path() const override { return m_path; }
    std::optional<Term> member(Compiler& compiler, const QString& name) const override {
        return m_members(compiler, name);
    }

private:
    QString m_path;
    Members m_members;
};

Term recordList(Environment& environment, const QString& path, const TableId& table, const std::vector<RecordId>& ids);
/// An object with a member for each record of a table.
Term lendByRecord(Environment& environment, const QString& path, const TableId& table,
                  std::function<Term(Compiler&, const RecordId&)> valueOf);

/// The entries of a stored map under a name of their own, as a fight's settings are `fight`.
Term lendMap(const QString& name, const StoredMap<StoredFormula>& map);

/// Compiles in the named formula that a reference field points at. It takes no parameters.
Term ruleTerm(Compiler& compiler, Environment& environment, const StoredReference& reference,
              Compiler::Bindings* namedSteps = nullptr);

} // namespace steelyard

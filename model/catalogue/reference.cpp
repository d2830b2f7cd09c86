#include "model/catalogue/reference.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/fights/effects/effect_list.h"
#include "model/formula/builtins.h"
#include "model/formula/function_help.h"
#include "model/project/builtin_ids.h"
#include "model/project/definition.h"
#include "model/project/snapshot.h"
#include "model/project/value_text.h"

#include <QRegularExpression>

#include <ranges>

namespace steelyard {
namespace {

QString asCode(const QString& text) {
    return u'`' + text + u'`';
}

/// Labels and help are plain text.
QString asProse(QString text) {
    return text.replace(QRegularExpression(R"(([*<\[]))"), R"(\\1)");
}

QString markdownTable(std::vector<QStringList> rows) {
    rows.insert(rows.begin() + 1, QStringList(rows.front().size(), "---"));
    QString text;
    for (QStringList& row : rows)
        text += "| " + row.replaceInStrings("|", "\\|").join(" | ") + " |\n";
    return text + u'\n';
}

/// Priorities are shown in the same way, but have fields of their own.
bool isEffect(const FieldDef& def) {
    return def.presentation == Presentation::Effect && def.part(fieldKey(&EffectFields::kind));
}

QString holdingText(const Snapshot& blank, const FieldDef& def) {
    const auto tableTitle = [&blank](const TableId& id) { return blank.table(id)->schema().title(); };
    QStringList options;
    for (const Option& option : def.options)
        options << (option.label.isEmpty() || option.label == option.id
                        ? asCode(option.id)
                        : option.label + " (" + asCode(option.id) + u')');
    switch (def.type) {
    case FieldType::Integer:
    case FieldType::Number:
    case FieldType::Boolean:
    case FieldType::Text:
        return typeLabel(def.type);
    case FieldType::Choice:
        return options.join(", ");
    case FieldType::Reference:
        return def.id == fields::basedOn ? Tr::tr("a record of the same table")
                                         : Tr::tr("one of %1").arg(tableTitle(def.table));
    case FieldType::Formula:
    case FieldType::Computed:
        return Tr::tr("number or formula");
    case FieldType::List:
        return Tr::tr("list: %1").arg(holdingText(blank, def.element()));
    case FieldType::Map:
        return def.keyTable.isEmpty()
                   ? Tr::tr("by name: %1").arg(holdingText(blank, def.element()))
                   : Tr::tr("for each of %1: %2").arg(tableTitle(def.keyTable), holdingText(blank, def.element()));
    case FieldType::SubRecord:
        return isEffect(def) ? u'[' + Tr::tr("Effects") + "](effects.md)" : Tr::tr("group of fields");
    case FieldType::Any:
    case FieldType::Variant:
        break;
    }
    return Tr::tr("any value");
}

QStringList fieldRow(const Snapshot& blank, const FieldDef& def) {
    QStringList about{asProse(def.help)};
    if (!def.defaultValue.isEmpty() && def.type != FieldType::Choice && !def.isComposite())
        about << Tr::tr("By default %1.").arg(asCode(valueText(def.defaultValue)));
    if (def.min && def.max)
        about << Tr::tr("From %1 to %2.").arg(numberText(*def.min), numberText(*def.max));
    else if (def.min || def.max)
        about << (def.min ? Tr::tr("At least %1.") : Tr::tr("At most %1."))
                     .arg(numberText(def.min ? *def.min : *def.max));
    return {asProse(def.title()), asCode(def.id.text()),
            holdingText(blank, def) + (def.unit.isEmpty() ? QString() : ", " + def.unit), about.join(u' ').trimmed()};
}

QString fieldTable(const Snapshot& blank, const std::vector<FieldDef>& defs) {
    std::vector<QStringList> rows{QStringList{Tr::tr("Field"), Tr::tr("Id"), Tr::tr("Holds"), Tr::tr("Notes")}};
    std::ranges::transform(defs, std::back_inserter(rows),
                           [&blank](const FieldDef& it) { return fieldRow(blank, it); });
    return markdownTable(rows);
}

/// A group that several tables have is described where it first comes.
QString groupSections(const Snapshot& blank, const std::vector<FieldDef>& defs, const QString& owner,
                      QSet<QString>& described) {
    QString text;
    for (const FieldDef& def : defs) {
        const FieldDef& group = def.type == FieldType::List || def.type == FieldType::Map ? def.element() : def;
        if (group.type != FieldType::SubRecord || isEffect(group))
            continue;
        if (const QString table = fieldTable(blank, group.parts); !described.contains(table)) {
            described << table;
            const QString title = owner + " › " + def.title();
            text += "### " + title + "\n\n" + table + groupSections(blank, group.parts, title, described);
        }
    }
    return text;
}

QString fieldsPage(const Snapshot& blank) {
    const auto isCommon = [](const FieldDef& def) { return withCommonFields({}).field(def.id) != nullptr; };
    QString text = "# " + Tr::tr("Fields") + "\n\n" +
                   Tr::tr("Each table's fields, by their names in the window and their ids in formulas and files. "
                          "Every record has these:") +
                   "\n\n";
    QSet<QString> described;
    QString sections;
    std::vector<FieldDef> common;
    for (const auto& table : blank.tables()) {
        const TableSchema& schema = table->schema();
        if (schema.group == TableGroup::Hidden)
            continue;
        std::vector<FieldDef> own;
        common.clear();
        for (const FieldDef& def : schema.fields)
            (isCommon(def) ? common : own).push_back(def);
        sections += "## " + schema.title() + "\n\n" + asCode(schema.id.text()) + ". " + asProse(schema.help) + "\n\n" +
                    (own.empty() ? QString() : fieldTable(blank, own)) +
                    groupSections(blank, own, schema.title(), described);
    }
    return text + fieldTable(blank, common) + sections;
}

QString effectsPage(const Snapshot& blank) {
    const std::vector<FieldDef> defs = effectFields();
    const auto shownFor = [&defs](const std::function<bool(const QStringList&)>& holds) {
        std::vector<FieldDef> shown;
        std::ranges::copy_if(defs | std::views::drop(1), std::back_inserter(shown), holds, &FieldDef::shownFor);
        return shown;
    };
    QString text = "# " + Tr::tr("Effects") + "\n\n" +
                   Tr::tr("What an ability, an item, a status or a trigger can do. Every effect has these fields:") +
                   "\n\n" + fieldTable(blank, shownFor(&QStringList::isEmpty));
    for (const Option& kind : defs.front().options) {
        const std::vector<FieldDef> own = shownFor([&kind](const QStringList& it) { return it.contains(kind.id); });
        text += "## " + kind.label.left(1).toUpper() + kind.label.mid(1) + "\n\n" +
                asCode(defs.front().id.text() + ": " + kind.id) + "\n\n" +
                (own.empty() ? QString() : fieldTable(blank, own));
    }
    return text;
}

QString functionsPage(const Snapshot& /*blank*/) {
    QString text = "# " + Tr::tr("Functions") + "\n\n";
    for (const FunctionTopic& topic : functionTopics()) {
        std::vector<QStringList> rows{QStringList{Tr::tr("Function"), Tr::tr("Gives")}};
        for (const FunctionHelp& help : topic.functions) {
            QStringList signatures;
            for (const QString& name : help.names)
                signatures << asCode(findBuiltin(name)->signature());
            rows.push_back({signatures.join(", "), help.text});
        }
        text += "## " + topic.title + "\n\n" + markdownTable(rows);
    }
    return text;
}

QStringList resultRow(const FieldDef& def) {
    QStringList parameters;
    for (const FieldDef& part : def.type == FieldType::Number ? def.parts : std::vector<FieldDef>())
        parameters << part.id.text();
    QString name = def.id.text() + (parameters.isEmpty() ? QString() : u'(' + parameters.join(", ") + u')');
    if (def.isComposite())
        name += ".…";
    return {asProse(def.title()) + (def.unit.isEmpty() ? QString() : ", " + def.unit), asCode(name)};
}

QString resultsPage(const Snapshot& blank) {
    QString text = "# " + Tr::tr("Results") + "\n\n" +
                   Tr::tr("What is worked out for a record. A formula reads one after the record's path, as in "
                          "`fights.duel.win_rate`.") +
                   "\n\n";
    for (const auto& table : blank.tables()) {
        const TableSchema& schema = table->schema();
        std::vector<QStringList> rows{QStringList{Tr::tr("Result"), asCode(schema.id.text() + ".ID.")}};
        std::ranges::transform(schema.derived, std::back_inserter(rows), resultRow);
        if (!schema.derived.empty())
            text += "## " + schema.title() + "\n\n" + markdownTable(rows);
    }
    return text;
}

const std::map<QString, QString (*)(const Snapshot&)>& pageWriters() {
    static const std::map<QString, QString (*)(const Snapshot&)> writers{
        {"effects", effectsPage}, {"fields", fieldsPage}, {"functions", functionsPage}, {"results", resultsPage}};
    return writers;
}

} // namespace

QStringList referencePages() {
    QStringList names;
    for (const auto& [name, writer] : pageWriters())
        names << name;
    return names;
}

QString referencePage(const QString& name) {
    const auto writer = pageWriters().find(name);
    return writer == pageWriters().end() ? QString() : writer->second(Snapshot()).trimmed() + u'\n';
}

} // namespace steelyard

#include "model/project/binder.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/formula/builtins.h"
#include "model/project/builtin_ids.h"
#include "model/project/context_names.h"
#include "model/project/shape.h"

namespace steelyard {
namespace {

constexpr std::size_t maxFollowedCalls = 20;

/// Resolves names in the order that the evaluator does (see RecordScope), but to shapes.
class Binder {
public:
    Binder(const Snapshot& snapshot, const FormulaSite& site) : m_snapshot(snapshot), m_root{site} {
        const Shape listed = site.def && !site.def->parameterList.isEmpty() ? parameterShape(site) : Shape{};
        for (const QString& parameter : parametersOf(snapshot, site))
            m_root.locals.emplace_back(parameter, listed);
        m_mayRoll = !site.def || site.def->mayRoll;
        if (site.path.table == tables::formulas && site.path.field == fields::text)
            m_callers.push_back(site.path.recordPath().text());
        m_root.site.storage = site.storage.table.isEmpty() ? site.path : site.storage;
        m_root.site.path = subjectOf(snapshot, site);
    }

    Binding result;

    Shape bind(const QString& source) {
        const ParsedFormula parsed = m_snapshot.parse(source);
        m_frame->source = source;
        if (!parsed) {
            report(parsed.error().span, parsed.error().cause);
            return {};
        }
        Shape last;
        for (const Step& step : (*parsed)->steps) {
            last = visit(step.value);
            m_frame->locals.emplace_back(step.name, last);
        }
        return last;
    }

private:
    struct Activation {
        FormulaSite site;
        QString source;
        std::vector<std::pair<QString, Shape>> locals;
    };
    struct FollowedCall {
        RecordId formula;
        std::vector<Shape> arguments;
        Shape result;
    };

    Shape parameterShape(const FormulaSite& site) const {
        const Data list = m_snapshot.value(site.path.recordPath() / site.def->parameterList);
        return list.isText() ? Binder(m_snapshot, {site.path.recordPath()}).bind(list.text()).element() : Shape{};
    }

    /// Errors in a called formula are reported when that formula is bound in its own right.
    void report(Span span, const QString& cause) {
        if (m_frame == &m_root)
            result.errors.push_back({ErrorKind::Mistake, cause, m_root.site.path.text(), m_root.source, span});
    }

    void noteUnknown(UnknownName::Kind kind, const QString& text, Span span, const Shape& owner = {}) {
        if (m_frame != &m_root)
            return;
        QStringList& locals = result.unknown.emplace_back(kind, text, span, owner).locals;
        for (const auto& local : m_root.locals)
            locals << local.first;
    }

    void mention(const Path& target, MentionForm form, Span span) {
        const FormulaSite& site = m_frame->site;
        if (!target.table.isEmpty())
            result.mentions.push_back({target, site.storage.table.isEmpty() ? site.path : site.storage, form, span});
    }

    /// Text in quotes that stands for a record, as in has_tag(x, "fire").
    void mentionQuoted(const Node& node, const TableId& table, bool mustExist) {
        if (node.kind != NodeKind::Text || table.isEmpty())
            return;
        if (m_snapshot.record(table, RecordId(node.text)))
            mention({table, RecordId(node.text)}, MentionForm::Quoted, node.focus);
        else if (mustExist)
            report(node.focus, noSuchRecord(table, RecordId(node.text)).text());
    }

    void requireResults(Span span) {
        if (m_root.site.def && !m_root.site.def->readsResults)
            report(span, resultsForbiddenCause());
    }

    void requireChance(Span span) {
        if (!m_mayRoll)
            report(span, fixedNumberCause());
    }

    Shape visit(const Node& node) {
        switch (node.kind) {
        case NodeKind::Name:
            return name(node);
        case NodeKind::Member:
        case NodeKind::Index:
            return member(node).shape;
        case NodeKind::Call:
            return call(node);
        case NodeKind::Each:
            return each(node);
        case NodeKind::Dice:
            requireChance(node.span);
            return {};
        default:
            break;
        }
        const std::vector<Shape> operands = visitAll(node.children);
        if (node.kind == NodeKind::Operator && (node.op == Op::Equal || node.op == Op::NotEqual)) {
            mentionQuoted(node.children[0], operands[1].idTable(), false);
            mentionQuoted(node.children[1], operands[0].idTable(), false);
        }
        const bool isSum =
            node.kind == NodeKind::Operator && (node.op == Op::Add || node.op == Op::Subtract || node.op == Op::Negate);
        return {.isShare = isSum && areShares(node.children, operands)};
    }

    /// A plain number among shares is one too.
    static bool areShares(Arguments nodes, const std::vector<Shape>& shapes) {
        const auto shares = std::ranges::count_if(shapes, &Shape::isShare);
        return shares > 0 && shares + std::ranges::count(nodes, NodeKind::Number, &Node::kind) == std::ssize(nodes);
    }

    /// Where a table, a list or a record is needed.
    Shape visitOwner(const Node& node) {
        const FormulaSite& site = m_frame->site;
        if (node.kind != NodeKind::Name ||
            std::ranges::count(m_frame->locals, node.text, &std::pair<QString, Shape>::first) > 0 ||
            !isHiddenTable(m_snapshot, site.path, node.text, site.def ? site.def->contexts : std::vector<Context>()))
            return visit(node);
        mention({TableId(node.text)}, MentionForm::BareName, node.focus);
        return {Shape::Kind::Table, TableId(node.text)};
    }

    std::vector<Shape> visitAll(Arguments nodes) {
        std::vector<Shape> shapes;
        for (const Node& node : nodes)
            shapes.push_back(visit(node));
        return shapes;
    }

    Shape each(const Node& node) {
        const Shape entry = visitOwner(node.children[1]).element();
        m_frame->locals.emplace_back(node.text, entry);
        if (node.children.size() == 3)
            visit(node.children[2]);
        const Shape body = visit(node.children[0]);
        m_frame->locals.pop_back();
        return {.isShare = body.isShare};
    }

    Shape name(const Node& node) {
        const FormulaSite& site = m_frame->site;
        for (auto local = m_frame->locals.rbegin(); local != m_frame->locals.rend(); ++local) {
            if (local->first == node.text)
                return local->second;
        }
        const Table* table = m_snapshot.table(site.path.table);
        if (const FieldDef* own = table ? table->schema().field(FieldId(node.text)) : nullptr;
            own &&
            isOwnFieldInScope(m_snapshot, site.path, *own, site.def ? site.def->contexts : std::vector<Context>())) {
            mention({table->id(), {}, own->id}, MentionForm::BareName, node.focus);
            return Shape::ofField(*own);
        }
        if (table && node.text == u"this")
            return {Shape::Kind::Record, site.path.table};
        if (const FieldDef* lent = site.def ? findContextName(site.def->contexts, node.text) : nullptr)
            return Shape::ofField(*lent);
        if (m_snapshot.record(tables::constants, RecordId(node.text))) {
            mention({tables::constants, RecordId(node.text)}, MentionForm::BareName, node.focus);
            return {};
        }
        if (m_snapshot.record(tables::formulas, RecordId(node.text))) {
            mention({tables::formulas, RecordId(node.text)}, MentionForm::BareName, node.focus);
            return callFormula(RecordId(node.text), {}, node.focus);
        }
        if (m_snapshot.table(TableId(node.text))) {
            mention({TableId(node.text)}, MentionForm::BareName, node.focus);
            return {Shape::Kind::Table, TableId(node.text)};
        }
        if (table && node.text == fields::id.text())
            return {Shape::Kind::RecordId, site.path.table};
        if (table && fields::isOfPlace(FieldId(node.text)))
            return node.text == fields::rowNumber.text() ? Shape{} : Shape{Shape::Kind::Record, site.path.table};
        const std::optional<MemberShape> ofRow =
            seesRowNames(site.def) ? rowNameShape(m_snapshot, site.path.table, node.text) : std::nullopt;
        if (ofRow && !builtinConstant(node.text))
            mention(ofRow->target, MentionForm::BareName, node.focus);
        if (!ofRow && !builtinConstant(node.text)) {
            report(node.focus, unknownNameCause(node.text));
            noteUnknown(UnknownName::Kind::Alone, node.text, node.focus);
        }
        return {};
    }

    MemberShape member(const Node& node) {
        const Node& ownerNode = node.children[0];
        const Shape owner = visitOwner(ownerNode);
        const Node& key = node.kind == NodeKind::Index ? node.children[1] : node;
        if (&key != &node && key.kind != NodeKind::Text && key.kind != NodeKind::Number) {
            visit(key);
            return {anyMemberShape(owner)};
        }
        const QString text = key.kind == NodeKind::Number ? Value(key.number).text() : key.text;
        const std::optional<MemberShape> found = memberShape(m_snapshot, owner, text);
        if (!found) {
            report(key.focus,
                   unknownMemberCause(m_frame->source.mid(ownerNode.span.start, ownerNode.span.length), text));
            noteUnknown(&key == &node ? UnknownName::Kind::Member : UnknownName::Kind::Quoted, text, key.focus, owner);
            return {};
        }
        mention(found->target, &key == &node ? MentionForm::Member : MentionForm::Quoted, key.focus);
        if (found->def && found->def->readsResults && found->def->type != FieldType::Formula)
            requireResults(key.focus);
        if (const TableId table = lentRecordTable(m_snapshot, owner, text); !table.isEmpty())
            return {{Shape::Kind::Record, table}};
        return *found;
    }

    Shape call(const Node& node) {
        const Node& callee = node.children.front();
        const Arguments arguments = Arguments(node.children).subspan(1);
        if (callee.kind == NodeKind::Name && !m_snapshot.record(tables::formulas, RecordId(callee.text)))
            return callBuiltin(callee, arguments);

        MemberShape function;
        if (callee.kind == NodeKind::Name) {
            function.target = {tables::formulas, RecordId(callee.text)};
            mention(function.target, MentionForm::BareName, callee.focus);
        } else if (callee.kind == NodeKind::Member || callee.kind == NodeKind::Index) {
            function = member(callee);
        } else {
            report(callee.span, notAFunctionCause(m_frame->source.mid(callee.span.start, callee.span.length)));
        }
        for (const Node& argument : arguments) {
            if (argument.kind == NodeKind::Each || argument.kind == NodeKind::Assign)
                report(argument.focus, misplacedArgumentCause(argument));
        }
        const std::vector<Shape> shapes = visitAll(arguments);
        for (std::size_t i = 0; function.def && i < std::min(function.def->parts.size(), arguments.size()); ++i)
            mentionQuoted(arguments[i], function.def->parts[i].table, true);
        const bool isFormula = function.target.table == tables::formulas && !function.target.record.isEmpty();
        if (function.target == Path{tables::fights, {}, FieldId("versus")} ||
            function.target == Path{tables::fights, {}, FieldId("at_level")})
            return {Shape::Kind::Record, tables::fights};
        return isFormula ? callFormula(function.target.record, shapes, callee.focus)
                         : Shape{.isShare = function.shape.isShare};
    }

    Shape callFormula(const RecordId& id, const std::vector<Shape>& arguments, Span span) {
        const Path path{tables::formulas, id, fields::text};
        Activation frame{{path, m_snapshot.table(tables::formulas)->schema().field(fields::text)}};
        const QStringList parameters = parametersOf(m_snapshot, frame.site);
        if (std::ssize(arguments) != parameters.size()) {
            report(span, Tr::tr("write it as %1").arg(id.text() + u'(' + parameters.join(", ") + u')'));
            return {};
        }
        const ScopedValue entry(m_entrySpan, m_frame == &m_root ? span : m_entrySpan);
        if (const auto again = std::ranges::find(m_callers, path.recordPath().text()); again != m_callers.end()) {
            const ScopedValue atRoot(m_frame, &m_root);
            if (*again == m_root.site.path.recordPath().text())
                report(m_entrySpan, cycleCause(m_callers));
            return {};
        }
        for (const FollowedCall& followed : m_followed) {
            if (followed.formula == id && followed.arguments == arguments)
                return followed.result;
        }
        const Data text = m_snapshot.value(path);
        if (!text.isText() || m_callers.size() == maxFollowedCalls)
            return {};
        for (std::size_t i = 0; i < arguments.size(); ++i)
            frame.locals.emplace_back(parameters[static_cast<qsizetype>(i)], arguments[i]);
        // An inherited text is stored in another record, and is bound there.
        const Table& formulas = *m_snapshot.table(tables::formulas);
        for (const Record* source : formulas.lineage(*formulas.find(id))) {
            if (frame.site.storage.table.isEmpty() && !(*source)[fields::text].isEmpty())
                frame.site.storage = {tables::formulas, source->id, fields::text};
        }
        m_callers.push_back(path.recordPath().text());
        const ScopedValue inside(m_frame, &frame);
        Shape shape = bind(text.text());
        m_callers.pop_back();
        m_followed.push_back({id, arguments, shape});
        return shape;
    }

    Shape callBuiltin(const Node& callee, Arguments arguments) {
        const Builtin* builtin = findBuiltin(callee.text);
        if (const std::optional<QString> cause = builtinMisuse(builtin, callee.text, arguments)) {
            report(callee.focus, *cause);
            if (!builtin)
                noteUnknown(UnknownName::Kind::Function, callee.text, callee.focus);
            visitAll(arguments);
            return {};
        }
        const BuiltinFamily family = builtin->family;
        if (family == BuiltinFamily::Parties)
            return betweenParties(arguments);
        if (family == BuiltinFamily::Roll)
            requireChance(callee.focus);
        if (family == BuiltinFamily::Variant)
            requireResults(callee.focus);
        const ScopedValue rolling(m_mayRoll,
                                  m_mayRoll || family == BuiltinFamily::Odds || family == BuiltinFamily::Variant);
        std::vector<Shape> shapes;
        const bool takesTable =
            family == BuiltinFamily::LookUp || family == BuiltinFamily::FindRow || family == BuiltinFamily::Row;
        for (const Node& argument : arguments)
            shapes.push_back(takesTable && shapes.empty() ? visitOwner(argument) : visit(argument));
        if (family == BuiltinFamily::FindRow)
            mentionQuoted(arguments[2], quotedField(shapes[0].element(), arguments[1]).idTable(), false);
        if (family == BuiltinFamily::FindRow || family == BuiltinFamily::Row)
            return shapes[0].element();
        if (family == BuiltinFamily::Rows)
            return shapes[0].kind == Shape::Kind::Record ? Shape{Shape::Kind::Table, shapes[0].table} : Shape{};
        if (family == BuiltinFamily::Table)
            return quotedTable(arguments[0]);
        if (family == BuiltinFamily::Variant)
            return {.isShare = shapes.back().isShare};
        if (QStringList{"min", "max", "average", "abs", "large"}.contains(builtin->name))
            return {.isShare = areShares(arguments, shapes)};
        if (family == BuiltinFamily::Tag || family == BuiltinFamily::Status)
            mentionQuoted(arguments[1], family == BuiltinFamily::Tag ? tables::tags : tables::statuses, true);
        if (family == BuiltinFamily::LookUp) {
            mentionQuoted(arguments[2], quotedField(shapes[0].element(), arguments[1]).idTable(), false);
            return quotedField(shapes[0].element(), arguments[3]);
        }
        const auto known =
            std::ranges::find_if(shapes, [](const Shape& it) { return it.kind != Shape::Kind::Unknown; });
        return family == BuiltinFamily::Choice && known != shapes.end() ? *known : Shape{};
    }

    Shape betweenParties(Arguments arguments) {
        visitAll(arguments.first(2));
        visitAll(arguments.subspan(3));
        const ScopedValue lending(m_frame->locals, m_frame->locals);
        for (const char* name : {"owner", "attacker", "target", "defender"})
            m_frame->locals.emplace_back(name, Shape::ofField(*findContextName(callerContexts(), name)));
        return visit(arguments[2]);
    }

    Shape quotedTable(const Node& node) {
        if (node.kind != NodeKind::Text)
            return {};
        if (!m_snapshot.table(TableId(node.text))) {
            report(node.focus, noSuchTable(TableId(node.text)).text());
            return {};
        }
        mention({TableId(node.text)}, MentionForm::Quoted, node.focus);
        return {Shape::Kind::Table, TableId(node.text)};
    }

    Shape quotedField(const Shape& row, const Node& node) {
        if (node.kind != NodeKind::Text)
            return {};
        const std::optional<MemberShape> found = memberShape(m_snapshot, row, node.text);
        if (!found) {
            report(node.focus,
                   unknownMemberCause(row.table.isEmpty() ? Tr::tr("the row") : row.table.text(), node.text));
            noteUnknown(UnknownName::Kind::Quoted, node.text, node.focus, row);
            return {};
        }
        mention(found->target, MentionForm::Quoted, node.focus);
        return found->shape;
    }

    const Snapshot& m_snapshot;
    Activation m_root;
    Activation* m_frame = &m_root;
    bool m_mayRoll = true;
    Span m_entrySpan;
    std::vector<QString> m_callers;
    std::vector<FollowedCall> m_followed;
};

/// So that a field which a release adds hides none of the designer's names.
bool givesWayWhileUnset(const Snapshot& snapshot, const Path& site, const FieldDef& field) {
    const RecordId name(field.id.text());
    if (field.defaultValue.isNumber() ||
        (!snapshot.record(tables::constants, name) && !snapshot.record(tables::formulas, name) &&
         !snapshot.table(TableId(name.text()))))
        return false;
    const Record* record = snapshot.record(site.table, site.record);
    return record && snapshot.table(site.table)->inheritedValue(*record, field).isEmpty();
}

} // namespace

bool isOwnFieldInScope(const Snapshot& snapshot, const Path& site, const FieldDef& field,
                       std::span<const Context> contexts) {
    const bool isCommon = field.id == fields::notes || field.id == fields::draft || field.id == fields::basedOn;
    if (!field.builtIn)
        return true;
    if (givesWayWhileUnset(snapshot, site, field))
        return false;
    const Table* namesake = snapshot.table(TableId(field.id.text()));
    // Such a map is read through a simulation's names, or by the simulation alone.
    const bool isLooseMap = field.type == FieldType::Map && field.keyTable.isEmpty();
    return site.table != tables::formulas && !isCommon && (!namesake || (!namesake->schema().builtIn && !isLooseMap)) &&
           field.id != site.field && !findContextName(contexts, field.id.text());
}

bool isHiddenTable(const Snapshot& snapshot, const Path& site, const QString& name, std::span<const Context> contexts) {
    if (!snapshot.table(TableId(name)))
        return false;
    const Table* table = snapshot.table(site.table);
    const FieldDef* own = table ? table->schema().field(FieldId(name)) : nullptr;
    const FieldDef* def =
        own && isOwnFieldInScope(snapshot, site, *own, contexts) ? own : findContextName(contexts, name);
    if (!def || def->isComposite() || def->type == FieldType::Reference)
        return false;
    return def->builtIn || (def->type != FieldType::Formula && def->type != FieldType::Computed);
}

bool isShareFormula(const Snapshot& snapshot, const QString& source) {
    return Binder(snapshot, {}).bind(source).isShare;
}

Binding bindFormula(const Snapshot& snapshot, const FormulaSite& site, const QString& source) {
    Binder binder(snapshot, site);
    binder.bind(source);
    return std::move(binder.result);
}

Path subjectOf(const Snapshot& snapshot, const FormulaSite& site) {
    if (!site.def || site.def->recordsFrom.isEmpty())
        return site.path;
    for (Path inner = site.path; !inner.field.isEmpty(); inner = inner.parent()) {
        if (const Table* table = snapshot.table(TableId(snapshot.value(inner.parent() / site.def->recordsFrom).text())))
            return {table->id(), table->records().empty() ? RecordId() : table->records().front()->id};
    }
    return {};
}

QStringList parametersOf(const Snapshot& snapshot, const FormulaSite& site) {
    if (site.def && !site.def->parameters.isEmpty())
        return site.def->parameters;
    const Table* table = snapshot.table(site.path.table);
    const Record* record = table ? table->find(site.path.record) : nullptr;
    if (!record || !site.def || site.def->parametersFrom.isEmpty())
        return {};
    const Data names = table->value(*record, site.def->parametersFrom);
    QStringList parameters;
    for (const Data& name : names.isText() ? Data::List{names} : names.list())
        parameters << name.text();
    return parameters;
}

QStringList namesAfter(const Snapshot& snapshot, const FormulaSite& site, const QString& owner) {
    if (!owner.isEmpty())
        return Binder(snapshot, site).bind(owner).memberNames(snapshot);
    QStringList names = parametersOf(snapshot, site);
    const std::vector<Context> contexts = site.def ? site.def->contexts : std::vector<Context>();
    const Path subject = subjectOf(snapshot, site);
    if (const Table* table = snapshot.table(subject.table)) {
        names << "this" << fields::id.text() << fields::rowNumber.text() << fields::above.text()
              << fields::below.text();
        for (const FieldDef& field : table->schema().fields) {
            if (isOwnFieldInScope(snapshot, subject, field, contexts))
                names << field.id.text();
        }
        if (seesRowNames(site.def))
            names << rowNames(snapshot, table->id());
    }
    for (const Context context : contexts) {
        for (const FieldDef& lent : contextNames(context))
            names << lent.id.text();
    }
    for (const TableId& table : {tables::constants, tables::formulas})
        names << Shape{Shape::Kind::Table, table}.memberNames(snapshot);
    for (const auto& table : snapshot.tables()) {
        if (table->schema().group != TableGroup::Hidden)
            names << table->id().text();
    }
    for (const Builtin& builtin : builtins())
        names << builtin.name;
    names << builtinConstantNames();
    names.removeDuplicates();
    return names;
}

} // namespace steelyard

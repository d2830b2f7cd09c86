#include "model/game/figure_call.h"

#include "model/game/content_objects.h"

namespace steelyard {
namespace {

class FigureFunction final : public Object {
public:
    FigureFunction(Environment& environment, Path figure, std::vector<FieldDef> parameters, FigureCall::Answer answer)
        : m_environment(environment),
          m_figure(std::move(figure)),
          m_parameters(std::move(parameters)),
          m_answer(std::move(answer)) {}

    QString path() const override { return m_figure.text(); }
    std::optional<Term> settle(Compiler& compiler) const override { return call(compiler, {}); }
    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override {
        const FigureCall called{compiler, m_environment, m_figure, m_parameters, arguments};
        if (std::ssize(arguments) < std::ranges::count(m_parameters, false, &FieldDef::rare) ||
            arguments.size() > m_parameters.size() ||
            !std::ranges::all_of(arguments, [](const Term& it) { return it.known(); }))
            called.failUsage();
        return m_answer(called);
    }

private:
    Environment& m_environment;
    Path m_figure;
    std::vector<FieldDef> m_parameters;
    FigureCall::Answer m_answer;
};

} // namespace

Term FigureCall::function(Environment& environment, const Path& figure, std::vector<FieldDef> parameters,
                          Answer answer) {
    return makeObject<FigureFunction>(environment, figure, std::move(parameters), std::move(answer));
}

double FigureCall::number(std::size_t index) const {
    if (!arguments[index].isNumeric())
        failUsage();
    return arguments[index].known()->number();
}

double FigureCall::share(std::size_t index, double otherwise) const {
    const double value = has(index) ? number(index) : otherwise;
    if (value < 0 || value > 1)
        compiler.fail(Tr::tr("the share of players lies between 0 and 100%"), ErrorKind::BadValue);
    return value;
}

Path FigureCall::record(std::size_t index) const {
    if (const auto* given = dynamic_cast<const RecordObject*>(arguments[index].object()))
        return given->place();
    const TableId& table = parameters[index].table;
    const RecordId id(arguments[index].known()->text());
    if (!environment.hasRecord(table, id))
        compiler.fail(noSuchRecord(table, id).text());
    return {table, id};
}

QString FigureCall::key() const {
    QStringList parts{figure.field.text()};
    for (const Term& argument : arguments)
        parts << (argument.object() ? argument.object()->path() : argument.known()->text());
    return parts.join(u'\n');
}

void FigureCall::failUsage() const {
    QStringList examples;
    for (const FieldDef& parameter : parameters) {
        if (parameter.rare && !examples.isEmpty())
            break;
        if (!parameter.table.isEmpty())
            examples << parameter.table.text() + ".ID";
        else if (parameter.type == FieldType::Text)
            examples << "\"…\"";
        else
            examples << (parameter.presentation == Presentation::Share ? "90%" : "10");
    }
    compiler.fail(Tr::tr("write it as %1").arg(figure.field.text() + u'(' + examples.join(", ") + u')'));
}

Field shareParameter() {
    return Field("share", FieldType::Number).shownAs(Presentation::Share);
}

} // namespace steelyard

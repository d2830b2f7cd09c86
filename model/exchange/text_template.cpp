#include "model/exchange/text_template.h"

#include "model/base/tr.h"
#include "model/content/value_text.h"

#include <QRegularExpression>

#include <kainjow/mustache.hpp>

namespace steelyard {
namespace {

namespace mustache = kainjow::mustache;

constexpr int maxSectionDepth = 6;
constexpr std::size_t maxFilledBytes = 100'000'000;
constexpr std::size_t maxLookUps = 20'000'000;

mustache::data templateData(const Data& value, bool hasDecimalComma) {
    if (value.isBoolean())
        return value.isTrue();
    if (value.isMap()) {
        mustache::data object;
        for (const auto& [key, entry] : value.map())
            object.set(key.toStdString(), templateData(entry, hasDecimalComma));
        return object;
    }
    if (value.isList()) {
        mustache::data list{mustache::data::type::list};
        for (const Data& entry : value.list()) {
            const bool isFirst = &entry == &value.list().front();
            const bool isLast = &entry == &value.list().back();
            const Data record = entry.isMap() ? entry : Data::Map{{".", entry}};
            list.push_back(templateData(record.with("@first", isFirst).with("@last", isLast), hasDecimalComma));
        }
        return list;
    }
    QString text = valueText(value);
    return value.isEmpty() ? mustache::data(false)
                           : (value.isNumber() && hasDecimalComma ? text.replace(u'.', u',') : text).toStdString();
}

/// Finds names as Mustache does, and notes the first to be printed that leads nowhere.
class StrictContext final : public mustache::basic_context<std::string> {
public:
    StrictContext(const mustache::data& root, QSet<QString> printed) : m_stack{&root}, m_printed(std::move(printed)) {}

    mutable QString unknown;
    mutable std::size_t lookUps = 0;

    void push(const mustache::data* data) override { m_stack.push_back(data); }
    void pop() override { m_stack.pop_back(); }
    const mustache::data* get_partial(const std::string& /*name*/) const override { return nullptr; }

    const mustache::data* get(const std::string& name) const override {
        if (++lookUps > maxLookUps)
            return nullptr;
        for (auto level = m_stack.rbegin(); level != m_stack.rend(); ++level) {
            const mustache::data* found = (*level)->is_object() ? (*level)->get(name) : nullptr;
            if (found = found ? found : follow(*level, name); found)
                return found;
        }
        if (unknown.isEmpty() && m_printed.contains(QString::fromStdString(name)))
            unknown = QString::fromStdString(name);
        return nullptr;
    }

private:
    static const mustache::data* follow(const mustache::data* data, const std::string& name) {
        for (const std::string& key : name == "." ? std::vector<std::string>() : mustache::split(name, '.'))
            data = data && data->is_object() ? data->get(key) : nullptr;
        return data;
    }

    std::vector<const mustache::data*> m_stack;
    QSet<QString> m_printed;
};

Result<QString> fillTemplate(const OutputBlock& block, bool hasDecimalComma) {
    static const QRegularExpression tag(R"(\{\{([{&#^/!>=]?)\s*([^{}]*?)\s*\}\}\}?)");
    QSet<QString> printed;
    int depth = 0;
    for (const QRegularExpressionMatch& match : tag.globalMatch(block.templateText)) {
        const QString kind = match.captured(1);
        depth += int{kind == u"#" || kind == u"^"} - int{kind == u"/"};
        if (depth > maxSectionDepth)
            return Failure{Tr::tr("the template nests more than %1 sections deep").arg(maxSectionDepth)};
        if (kind.isEmpty() || kind == u"{" || kind == u"&")
            printed.insert(match.captured(2));
    }
    mustache::mustache parsed(block.templateText.toStdString());
    parsed.set_custom_escape([](const std::string& text) { return text; });
    Data::List records;
    for (const OutputRecord& record : block.records) {
        Data::Map values = record.values.map();
        for (auto& [key, value] : values) {
            // The library prints nothing for a yes or no.
            if (printed.contains(key) && value.isBoolean())
                value = valueText(value);
        }
        records.push_back(values);
        if (records.back()[u"id"].isEmpty() && !record.place.record.isEmpty())
            records.back() = records.back().with("id", record.place.record.text());
    }
    const Data alone = records.size() == 1 ? records.front() : Data::Map{};
    const mustache::data root = templateData(alone.with("records", records), hasDecimalComma);
    StrictContext context(root, printed);
    std::ostringstream out;
    parsed.render(context, out);
    if (!parsed.is_valid())
        return Failure{Tr::tr("the template is not valid: %1").arg(QString::fromStdString(parsed.error_message()))};
    if (context.lookUps > maxLookUps || out.view().size() > maxFilledBytes)
        return Failure{Tr::tr("the template gives too much text")};
    if (!context.unknown.isEmpty())
        return Failure{Tr::tr("the template uses {{%1}}, which is not one of the keys here").arg(context.unknown)};
    return QString::fromStdString(out.str());
}

} // namespace

Result<QString> fillTemplates(const std::vector<OutputBlock>& blocks, bool hasDecimalComma) {
    QString text;
    for (const OutputBlock& block : blocks) {
        const Result<QString> filled = fillTemplate(block, hasDecimalComma);
        if (!filled)
            return filled;
        text += *filled;
    }
    return text;
}

} // namespace steelyard

#include "model/base/json.h"
#include "model/base/number_text.h"

#include <algorithm>
#include <string>

namespace steelyard {
namespace {

// Written here because the text form needs its own layout, and the shortest digits for every double.
class JsonWriter {
public:
    explicit JsonWriter(JsonLayout layout) : m_indented(layout == JsonLayout::Indented) {}

    std::string out;

    void write(const Data& data, int depth) {
        if (data.isEmpty())
            out += "null";
        else if (data.isBoolean())
            out += data.isTrue() ? "true" : "false";
        else if (data.isInteger())
            out += std::to_string(data.integer());
        else if (data.isNumber())
            writeReal(data.number());
        else if (data.isText())
            writeText(data.text());
        else if (data.isList())
            writeList(data.list(), depth);
        else
            writeMap(data.map(), depth);
    }

private:
    void writeReal(double value) {
        const std::string digits = numberText(value).toStdString();
        out += digits;
        if (digits.find_first_of(".e") == std::string::npos)
            out += ".0";
    }

    void writeText(const QString& text) {
        out += '"';
        if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; })) {
            for (const QChar c : text)
                writeByte(c.toLatin1());
        } else {
            for (const char c : text.toUtf8())
                writeByte(c);
        }
        out += '"';
    }

    void writeByte(char c) {
        if (c == '"' || c == '\\')
            out += {'\\', c};
        else if (static_cast<unsigned char>(c) >= 0x20)
            out += c;
        else if (c == '\n')
            out += "\\n";
        else if (c == '\t')
            out += "\\t";
        else
            out += "\\u00" + QByteArray(1, c).toHex().toStdString();
    }

    void writeList(const Data::List& list, int depth) {
        const bool nested =
            std::ranges::any_of(list, [](const Data& entry) { return entry.isList() || entry.isMap(); });
        out += '[';
        for (const Data& entry : list) {
            if (&entry != list.data())
                out += m_indented && !nested ? ", " : ",";
            if (nested)
                breakLine(depth + 1);
            write(entry, depth + 1);
        }
        if (nested)
            breakLine(depth);
        out += ']';
    }

    void writeMap(const Data::Map& map, int depth) {
        out += '{';
        for (const auto& entry : map) {
            if (&entry != map.data())
                out += ',';
            breakLine(depth + 1);
            writeText(entry.first);
            out += m_indented ? ": " : ":";
            write(entry.second, depth + 1);
        }
        if (!map.empty())
            breakLine(depth);
        out += '}';
    }

    void breakLine(int depth) {
        if (m_indented)
            out.append("\n").append(std::size_t{2} * depth, ' ');
    }

    bool m_indented;
};

} // namespace

QByteArray toJson(const Data& data, JsonLayout layout) {
    JsonWriter writer(layout);
    writer.write(data, 0);
    if (layout == JsonLayout::Indented)
        writer.out += '\n';
    return QByteArray::fromStdString(writer.out);
}

} // namespace steelyard

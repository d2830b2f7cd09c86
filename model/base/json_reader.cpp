#include "model/base/json.h"
#include "model/base/tr.h"

#include <QSet>
#include <QStringList>

#include <nlohmann/json.hpp>

#include <limits>

namespace steelyard {
namespace {

class DataBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit DataBuilder(std::size_t mostValues) : m_mostValues(mostValues) {}

    Data result;
    QString failure;

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(qint64{value}); }
    bool number_unsigned(number_unsigned_t value) override {
        if (value > static_cast<number_unsigned_t>(std::numeric_limits<qint64>::max()))
            return failTooLarge(std::to_string(value));
        return add(static_cast<qint64>(value));
    }
    bool number_float(number_float_t value, const string_t& text) override {
        return text.find_first_not_of("-0123456789") == string_t::npos ? failTooLarge(text) : add(value);
    }
    bool string(string_t& value) override { return add(QString::fromStdString(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        Level& level = m_levels.back();
        level.key = QString::fromStdString(name);
        // Records repeat their keys, which then share one string.
        if (m_levels.size() > 1)
            level.key = *m_keys.insert(level.key);
        return !level.repeatsKey() || fail(Tr::tr("the key \"%1\" appears twice").arg(level.key));
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const QString account = QString::fromUtf8(error.what());
        failure = Tr::tr("this is not valid JSON: %1").arg(account.mid(account.indexOf(u"] ") + 2));
        return false;
    }

private:
    struct Level {
        bool isMap = false;
        QString key;
        QSet<QString> seen;
        Data::List list;
        Data::Map map;

        /// A set pays only for an object with many keys.
        bool repeatsKey() {
            constexpr std::size_t fewKeys = 32;
            if (map.size() < fewKeys)
                return std::ranges::any_of(map, [this](const auto& entry) { return entry.first == key; });
            while (seen.size() < std::ssize(map))
                seen.insert(map[seen.size()].first);
            return seen.contains(key);
        }
    };

    bool add(Data value) {
        if (++m_values > m_mostValues) {
            failure = Tr::tr("the JSON has more than %1 values").arg(m_mostValues);
            return false;
        }
        if (m_levels.empty())
            result = std::move(value);
        else if (Level& level = m_levels.back(); level.isMap)
            level.map.emplace_back(level.key, std::move(value));
        else
            level.list.push_back(std::move(value));
        return true;
    }

    bool open(bool isMap) {
        if (std::ssize(m_levels) == maxJsonDepth) {
            failure = Tr::tr("the JSON nests more than %1 levels deep").arg(maxJsonDepth);
            return false;
        }
        m_levels.push_back({.isMap = isMap});
        return true;
    }

    bool close() {
        Level level = std::move(m_levels.back());
        m_levels.pop_back();
        return add(level.isMap ? Data(std::move(level.map)) : Data(std::move(level.list)));
    }

    bool failTooLarge(const std::string& digits) {
        return fail(Tr::tr("the whole number %1 does not fit in 64 bits").arg(QString::fromStdString(digits)));
    }

    bool fail(const QString& cause) {
        QStringList place;
        for (const Level& level : m_levels)
            place << (level.isMap ? level.key : QString::number(level.list.size() + 1));
        failure = Tr::tr("at %1: %2").arg(u'/' + place.join(u'/'), cause);
        return false;
    }

    std::size_t m_mostValues;
    std::size_t m_values = 0;
    std::vector<Level> m_levels;
    QSet<QString> m_keys;
};

} // namespace

Result<Data> parseJson(const QByteArray& bytes, std::size_t mostValues) {
    DataBuilder builder(mostValues);
    if (!nlohmann::json::sax_parse(bytes.constBegin(), bytes.constEnd(), &builder))
        return Failure{builder.failure};
    return std::move(builder.result);
}

} // namespace steelyard

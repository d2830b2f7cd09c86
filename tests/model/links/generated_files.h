#pragma once

#include <QStringList>

#include <optional>
#include <ostream>
#include <random>

namespace steelyard::test {

/// A record of a generated file. Its seed decides its layout and spellings, whatever its values are.
struct Creature {
    QString id;
    int health = 0;
    int quarters = 0; ///< Its rate is a quarter of this.
    QString label;
    bool isRare = false;
    std::optional<int> bonus;
    unsigned seed = 0;
};

struct Bestiary {
    std::vector<Creature> creatures;
    unsigned seed = 0;
};

/// Writes a format as people do, and shares no code with the product.
struct FileWriter {
    QString name; ///< Of the test.
    QString fileName;
    QByteArray (*write)(const Bestiary&) = nullptr;
    bool holdsOneRecord = false;
};

inline void PrintTo(const FileWriter& writer, std::ostream* out) {
    *out << writer.name.toStdString();
}

const std::vector<FileWriter>& textFileWriters();

class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    int below(int limit) { return static_cast<int>(m_engine() % limit); }
    bool oneIn(int count) { return below(count) == 0; }
    QString oneOf(const QStringList& choices) { return choices[below(static_cast<int>(choices.size()))]; }
    unsigned seed() { return m_engine(); }

private:
    std::mt19937 m_engine;
};

/// With `isAwkward`, it needs quotes or escapes in most formats.
QString randomLabel(Dice& dice, bool isAwkward);
Creature randomCreature(Dice& dice, const QString& id);
Bestiary randomBestiary(Dice& dice, int size);

} // namespace steelyard::test

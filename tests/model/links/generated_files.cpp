#include "tests/model/links/generated_files.h"

#include <QStringEncoder>

namespace steelyard::test {
namespace {

using Entries = std::vector<std::pair<QString, QString>>;

/// The keys other than the id, in an order of the creature's own. `quoted` spells its label.
Entries entriesOf(const Creature& creature, Dice& dice, const QString& quoted, const QStringList& flags) {
    const QString rate = QString::number(creature.quarters / 4.0, 'f', 3 + dice.below(2));
    Entries entries{{"health", QString::number(creature.health)},
                    {"rate", rate},
                    {"label", quoted},
                    {"rare", flags[creature.isRare ? 0 : 1]}};
    std::rotate(entries.begin(), entries.begin() + dice.below(4), entries.end());
    if (creature.bonus)
        entries.emplace_back("bonus", QString::number(*creature.bonus));
    return entries;
}

QString inQuotes(QString text) {
    return u'"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + u'"';
}

QString remark(Dice& dice, const QString& pattern) {
    const QString text = pattern.arg("remark " + QString::number(dice.below(1'000'000)));
    return dice.oneIn(3) ? text : QString();
}

/// With the line breaks, the BOM and the last line of some editor.
QByteArray saved(QString text, const Bestiary& bestiary, bool mayBeWide = true) {
    Dice dice(bestiary.seed + 1);
    if (dice.oneIn(3) && text.endsWith(u'\n'))
        text.chop(1);
    if (dice.oneIn(2))
        text.replace("\n", "\r\n");
    if (dice.oneIn(8) && mayBeWide)
        return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(text);
    return (dice.oneIn(4) && mayBeWide ? "\xef\xbb\xbf" : "") + text.toUtf8();
}

QByteArray writeCsv(const Bestiary& bestiary) {
    Dice file(bestiary.seed);
    const QString separator = file.oneOf({",", ";", "\t", "|"});
    const QStringList keys{"health", "rate", "label", "rare", "bonus"};
    const QStringList flags = file.oneOf({"true false", "TRUE FALSE", "yes no"}).split(u' ');
    const bool hasCommas = separator == u";" && file.oneIn(2);
    QString text =
        file.oneOf({"", "Creatures\n\n", "# made by hand\n"}) + "id" + separator + keys.join(separator) + "\n";
    if (file.oneIn(3))
        text += QStringList{"string", "int", "float", "string", "bool", "int"}.join(separator) + "\n";
    for (const Creature& creature : bestiary.creatures) {
        Dice dice(creature.seed);
        const QString padding = dice.oneOf({"", "", " "});
        const Entries entries =
            entriesOf(creature, dice, u'"' + QString(creature.label).replace("\"", "\"\"") + u'"', flags);
        QMap<QString, QString> cells(std::map<QString, QString>(entries.begin(), entries.end()));
        // Three decimals could be thousands, which is another test's subject.
        cells["rate"] = QString::number(creature.quarters / 4.0, 'f', 4).replace(u'.', hasCommas ? u',' : u'.');
        text += creature.id;
        for (const QString& key : keys)
            text += separator + (cells.contains(key) ? padding + cells[key] : QString());
        text += "\n" + remark(dice, "# %1\n");
    }
    return saved(text, bestiary);
}

QString jsonRecord(const Creature& creature, const QString& indent, bool hasId) {
    Dice dice(creature.seed);
    const QString colon = dice.oneOf({":", ": ", " : "});
    const QString gap = dice.oneOf({"", " ", "\n" + indent + indent});
    Entries entries = entriesOf(creature, dice, inQuotes(creature.label), {"true", "false"});
    if (hasId)
        entries.insert(entries.begin(), {"id", inQuotes(creature.id)});
    QStringList texts;
    for (const auto& [key, value] : entries)
        texts << gap + inQuotes(key) + colon + value + (key == u"rate" ? remark(dice, " /* %1 */") : QString());
    return u'{' + texts.join(u',') + (gap.startsWith(u'\n') ? "\n" + indent : gap) + u'}';
}

QByteArray writeJson(const Bestiary& bestiary, bool isKeyed) {
    Dice file(bestiary.seed);
    const QString indent = file.oneOf({"\t", "  ", "    "});
    const bool isWrapped = file.oneIn(2);
    const bool endsWithComma = file.oneIn(4);
    QString text = remark(file, "// %1\n") + (isWrapped ? R"({"version": 3, "own": )" : "") + (isKeyed ? "{\n" : "[\n");
    for (const Creature& creature : bestiary.creatures) {
        Dice dice(creature.seed + 1);
        text += remark(dice, indent + "// %1\n") + indent + (isKeyed ? inQuotes(creature.id) + ": " : QString()) +
                jsonRecord(creature, indent, !isKeyed) +
                (&creature != &bestiary.creatures.back() || endsWithComma ? ",\n" : "\n");
    }
    return saved(text + (isKeyed ? "}" : "]") + (isWrapped ? "}\n" : "\n"), bestiary);
}

QByteArray writeSections(const Bestiary& bestiary, bool isGodot) {
    Dice file(bestiary.seed);
    const QStringList flags = (isGodot ? "true false" : file.oneOf({"yes no", "True False", "on off"})).split(u' ');
    QString text = remark(file, "; %1\n");
    for (const Creature& creature : bestiary.creatures) {
        Dice dice(creature.seed);
        const QString sign = dice.oneOf({"=", " = "});
        text += remark(dice, "; %1\n") + u'[' + creature.id + (isGodot ? "]\n\n" : "]\n");
        for (const auto& [key, value] : entriesOf(creature, dice, inQuotes(creature.label), flags))
            text += key + sign + value + remark(dice, "  ; %1") + "\n";
        text += Dice(creature.seed + 1).oneOf({"", "\n", "\n\n"});
    }
    return saved(text, bestiary, !isGodot);
}

QByteArray writeYaml(const Bestiary& bestiary, bool isKeyed) {
    Dice file(bestiary.seed);
    const bool isWrapped = file.oneIn(2);
    const QString margin = isWrapped && (isKeyed || file.oneIn(2)) ? "  " : "";
    const QStringList flags = file.oneOf({"true false", "True False"}).split(u' ');
    QString text = file.oneOf({"", "---\n"}) + remark(file, "# %1\n") + (isWrapped ? "version: 3\nown:\n" : "");
    for (const Creature& creature : bestiary.creatures) {
        Dice dice(creature.seed);
        const QString apostrophed = u'\'' + QString(creature.label).replace("'", "''") + u'\'';
        const Entries entries = entriesOf(creature, dice, dice.oneOf({inQuotes(creature.label), apostrophed}), flags);
        const QString lead = remark(dice, margin + "# %1\n") + margin;
        const bool isInline = dice.oneIn(3);
        const QString step = isKeyed ? dice.oneOf({"  ", "    "}) : "  ";
        QStringList lines = isKeyed ? QStringList() : QStringList{"id: " + creature.id};
        for (const auto& [key, value] : entries)
            lines << key + ": " + value + (isInline ? QString() : remark(dice, "   # %1"));
        if (isInline)
            text += lead + (isKeyed ? creature.id + ": {" : "- {") + lines.join(", ") + "}\n";
        else
            text +=
                lead + (isKeyed ? creature.id + ":\n" + margin + step : "- ") + lines.join("\n" + margin + step) + "\n";
    }
    return saved(text, bestiary);
}

QByteArray writeXml(const Bestiary& bestiary) {
    Dice file(bestiary.seed);
    const QString indent = file.oneOf({"\t", "  "});
    const bool usesAttributes = file.oneIn(2);
    QString text = file.oneOf({"", "<?xml version=\"1.0\"?>\n"}) + remark(file, "<!-- %1 -->\n") + "<creatures>\n";
    for (const Creature& creature : bestiary.creatures) {
        Dice dice(creature.seed);
        const QString quote = dice.oneOf({"\"", "'"});
        const QString gap = dice.oneOf({" ", "\n" + indent + indent});
        const QString escaped = creature.label.toHtmlEscaped().replace("'", "&apos;");
        text += remark(dice, indent + "<!-- %1 -->\n") + indent + "<creature id=" + quote + creature.id + quote +
                (usesAttributes ? "" : ">");
        for (const auto& [key, value] : entriesOf(creature, dice, escaped, {"true", "false"}))
            text += gap +
                    (usesAttributes ? key + u'=' + quote + value + quote : "<" + key + ">" + value + "</" + key + ">");
        text += usesAttributes ? "/>\n" : gap + "</creature>\n";
    }
    return saved(text + "</creatures>\n", bestiary);
}

QByteArray writeUnityAsset(const Bestiary& bestiary) {
    QString text =
        "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n"
        "  m_ObjectHideFlags: 0\n  m_Script: {fileID: 11500000, guid: 0123456789abcdef0123456789abcdef, type: 3}\n"
        "  m_Name: own\n  m_EditorClassIdentifier: \n  own:\n";
    for (const Creature& creature : bestiary.creatures) {
        Dice dice(creature.seed);
        text += "  - id: " + creature.id + "\n";
        for (const auto& [key, value] : entriesOf(creature, dice, inQuotes(creature.label), {"1", "0"}))
            text += "    " + key + ": " + value + "\n";
    }
    return saved(text, bestiary, false);
}

QByteArray writeResource(const Bestiary& bestiary) {
    const Creature& creature = bestiary.creatures.front();
    Dice dice(creature.seed);
    QString text = "[gd_resource type=\"Resource\" load_steps=2 format=3 uid=\"uid://b1\"]\n\n"
                   "[ext_resource type=\"Script\" path=\"res://creature.gd\" id=\"1_a\"]\n\n[resource]\n"
                   "script = ExtResource(\"1_a\")\nsize = Vector2(1, 2.5)\ndrops = {\n1: 10,\n2: 20\n}\n";
    for (const auto& [key, value] : entriesOf(creature, dice, inQuotes(creature.label), {"true", "false"}))
        text += key + " = " + value + remark(dice, " ; %1") + "\n";
    return saved(text, bestiary, false);
}

} // namespace

const std::vector<FileWriter>& textFileWriters() {
    static const std::vector<FileWriter> writers{
        {"Csv", "own.csv", writeCsv},
        {"JsonList", "own.json", [](const Bestiary& it) { return writeJson(it, false); }},
        {"JsonKeyed", "own.json", [](const Bestiary& it) { return writeJson(it, true); }},
        {"Ini", "own.ini", [](const Bestiary& it) { return writeSections(it, false); }},
        {"GodotConfig", "own.cfg", [](const Bestiary& it) { return writeSections(it, true); }},
        {"YamlList", "own.yml", [](const Bestiary& it) { return writeYaml(it, false); }},
        {"YamlKeyed", "own.yml", [](const Bestiary& it) { return writeYaml(it, true); }},
        {"Xml", "own.xml", writeXml},
        {"UnityAsset", "own.asset", writeUnityAsset},
        {"GodotResource", "c0.tres", writeResource, true}};
    return writers;
}

QString randomLabel(Dice& dice, bool isAwkward) {
    if (isAwkward)
        return dice.oneOf({"a, b; c | d", "say \"hi\"", "it's #1: {x}", "<b> & [c]", "back\\slash", "a // b /* c */"});
    return dice.oneOf({"Rat", "Cave bat", "Волк", "毒ねずみ", "Old_One"}) + dice.oneOf({"", " king", " II"});
}

Creature randomCreature(Dice& dice, const QString& id) {
    Creature creature{id, 1 + dice.below(5000), dice.below(400), randomLabel(dice, dice.oneIn(3)), dice.oneIn(2)};
    if (dice.oneIn(2))
        creature.bonus = dice.below(20) - 5;
    creature.seed = dice.seed();
    return creature;
}

Bestiary randomBestiary(Dice& dice, int size) {
    Bestiary bestiary{{}, dice.seed()};
    for (int i = 0; i < size; ++i)
        bestiary.creatures.push_back(randomCreature(dice, "c" + QString::number(i)));
    // So that the file has every key.
    bestiary.creatures.front().bonus = 3;
    return bestiary;
}

} // namespace steelyard::test

#include "model/inspection/sheet.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/derived.h"
#include "model/game/rules_query.h"
#include "model/project/builtin_ids.h"
#include "model/simulation/evaluator.h"

namespace steelyard {
namespace {

class SheetWriter {
public:
    SheetWriter(const Snapshot& snapshot, const RecordId& character)
        : m_snapshot(snapshot),
          m_environment(snapshot),
          m_record{tables::characters, character},
          m_character(std::make_shared<const Character>(m_environment, character)) {}

    Sheet write() {
        addStats();
        add(Tr::tr("Inventory"), Tr::tr("Weight carried"), m_record / derived::totalWeight, 0.0);
        for (const RecordId& track : m_environment.members(tables::tracks))
            add(Tr::tr("Points left"), m_environment.title(tables::tracks, track),
                m_record / derived::pointsLeft / track);
        attempt([this] { addLoadout(); });
        addResists();
        attempt([this] {
            for (const auto& [status, stacks] : m_character->statuses(m_compiler))
                m_sheet.statuses << m_environment.title(tables::statuses, status) +
                                        (stacks == 1 ? "" : " ×" + numberText(stacks));
            for (const RecordId& ability : m_character->abilities(m_compiler))
                m_sheet.abilities << m_environment.title(tables::abilities, ability);
        });
        // Sections keep the order in which they first appear.
        QStringList sections;
        for (const SheetLine& line : m_sheet.lines)
            sections << line.section;
        std::ranges::stable_sort(m_sheet.lines, {},
                                 [&sections](const SheetLine& line) { return sections.indexOf(line.section); });
        return std::move(m_sheet);
    }

private:
    static QString attempt(const std::function<void()>& work) {
        try {
            work();
            return {};
        } catch (const Failure& error) {
            return error.text();
        }
    }

    /// Leaves out what the character does not have, and a value that goes without saying.
    std::optional<double> add(const QString& section, const QString& label, const Path& path,
                              std::optional<double> usual = {}, const QString& unit = {}) {
        const Result<Answer> answer = m_evaluator.valueAt(m_snapshot, path);
        const std::optional<double> value =
            answer && answer->value.isNumeric() ? std::optional(answer->value.number()) : std::nullopt;
        if (!answer || (value && value != usual))
            m_sheet.lines.push_back({section, label, unit, path, value, answer ? QString() : answer.error().text()});
        return value;
    }

    void addStats() {
        for (const RecordId& stat : m_environment.members(tables::stats)) {
            const QString section = m_snapshot.value({tables::stats, stat, idOf(&StatFields::section)}).text();
            add(section.isEmpty() ? Tr::tr("Stats") : section, m_environment.title(tables::stats, stat),
                m_record / derived::sheet / stat, {}, m_snapshot.value({tables::stats, stat, fields::unit}).text());
        }
    }

    void addLoadout() {
        std::vector<RecordId> shown = m_character->bodySlots();
        const Data equipment = m_snapshot.value(m_record / &CharacterFields::equipment);
        for (const auto& entry : equipment.map()) {
            if (std::ranges::count(shown, RecordId(entry.first)) == 0)
                shown.emplace_back(entry.first);
        }
        for (const RecordId& slot : shown) {
            SlotView view{slot, m_environment.title(tables::slotKinds, slot), RecordId(equipment[slot.text()].text())};
            view.itemName = view.container.text();
            if (const QString error = attempt([&] { describeSlot(view); });
                !error.isEmpty() && !view.container.isEmpty())
                view.refusals << error;
            m_sheet.loadout.push_back(std::move(view));
        }
    }

    void describeSlot(SlotView& view) {
        if (view.container.isEmpty()) {
            const std::optional<Equipped> other = twoHandedOver(*m_character, view.slot);
            view.filledBy = other ? other->gear.title() : QString();
            return;
        }
        const Equipped equipped{view.slot, Gear::inContainer(m_environment, view.container)};
        view.item = equipped.gear.item;
        view.itemName = equipped.gear.title();
        view.sockets = socketsOf(m_environment, equipped.gear);
        view.state = ContainerState::read(m_compiler, m_environment, view.container);
        view.inactive = m_character->whyInactive(m_compiler, equipped).value_or(QString());
        view.refusals = equipRefusals(m_compiler, m_environment, m_record.record, equipped);
    }

    void addResists() {
        const std::vector<RecordId> types = m_environment.members(tables::damageTypes);
        QHash<RecordId, std::optional<double>> overall;
        for (const RecordId& type : types)
            overall[type] = add(Tr::tr("Resists"), m_environment.title(tables::damageTypes, type),
                                m_record / derived::totalResists / type, 0.0);
        for (const SlotView& view : m_sheet.loadout) {
            const Data role = m_snapshot.value(Path{tables::slotKinds, view.slot} / &SlotFields::role);
            const bool isPart = role == optionId(&SlotFields::role, SlotRole::Part);
            const bool isShield = role == optionId(&SlotFields::role, SlotRole::Shield);
            if (!isPart && (!isShield || view.container.isEmpty()))
                continue;
            add(view.name, Tr::tr("Health"), m_record / derived::partHealth / view.slot);
            for (const RecordId& type : types) {
                add(view.name, Tr::tr("Resist: %1").arg(m_environment.title(tables::damageTypes, type)),
                    m_record / derived::slotResists / view.slot / type, isPart ? overall[type] : 0.0);
            }
        }
    }

    const Snapshot& m_snapshot;
    Environment m_environment;
    Compiler m_compiler;
    Evaluator m_evaluator;
    Path m_record;
    std::shared_ptr<const Character> m_character;
    Sheet m_sheet;
};

const SheetLine* lineAt(const Sheet& sheet, const Path& path) {
    const auto found = std::ranges::find(sheet.lines, path, &SheetLine::path);
    return found == sheet.lines.end() ? nullptr : &*found;
}

/// A line that a sheet leaves out has its usual value: for a part's resist the body's, and otherwise 0.
std::optional<double> valueOn(const Sheet& sheet, const Path& path) {
    if (const SheetLine* line = lineAt(sheet, path))
        return line->value;
    return path.keys.size() == 2 ? valueOn(sheet, path.recordPath() / derived::totalResists / path.keys.back()) : 0.0;
}

} // namespace

Result<Sheet> characterSheet(const Snapshot& snapshot, const RecordId& character) {
    if (!snapshot.record(tables::characters, character))
        return noSuchRecord(tables::characters, character);
    return SheetWriter(snapshot, character).write();
}

QString Difference::text() const {
    const auto number = [](const std::optional<double>& value) {
        return value ? roundedText(*value, 4) : QStringLiteral("—");
    };
    return label + u' ' + number(before) + " → " + number(after);
}

std::vector<Difference> sheetDifferences(const Sheet& before, const Sheet& after) {
    std::vector<Difference> differences;
    for (const Sheet* sheet : {&after, &before}) {
        for (const SheetLine& line : sheet->lines) {
            const bool isOfPart = line.path.keys.size() == 2;
            const Difference difference{isOfPart ? line.section + " · " + line.label : line.label,
                                        valueOn(before, line.path), valueOn(after, line.path)};
            if (difference.before != difference.after && (sheet == &after || !lineAt(after, line.path)))
                differences.push_back(difference);
        }
    }
    return differences;
}

Result<std::vector<Difference>> upgradeDifferences(const Snapshot& snapshot, const RecordId& item,
                                                   const std::vector<RecordId>& fitted, const RecordId& upgrade,
                                                   std::optional<int> level) {
    return askRules(snapshot, [&](Compiler& compiler, Environment& environment) {
        const Gear before(environment, item, fitted);
        Gear after = before;
        after.upgrades.push_back(upgrade);
        after.upgradeLevels[upgrade] = level.value_or(std::numeric_limits<int>::max());
        std::vector<Difference> differences;
        const auto compare = [&](const QString& label, const std::function<Term(const Gear&)>& read) {
            const auto mean = [&](const Gear& gear) {
                bool isEmpty = false;
                const Term average = compiler.mean([&] {
                    const Term term = read(gear);
                    isEmpty = !term.isNumeric();
                    return isEmpty ? Term(0.0) : term;
                });
                return isEmpty ? std::nullopt : std::optional(average.known()->number());
            };
            if (const Difference difference{label, mean(before), mean(after)}; difference.before != difference.after)
                differences.push_back(difference);
        };
        for (const FieldDef& def : snapshot.table(tables::items)->schema().fields) {
            const Data changes = snapshot.value({tables::upgrades, upgrade, idOf(&UpgradeFields::changes)});
            if (std::ranges::any_of(changes.list(), [&](const Data& change) {
                    return change[fieldKey(&ItemChangeFields::field)].text() == def.id.text();
                }))
                compare(def.title(), [&](const Gear& gear) { return gear.total(compiler, def.id); });
        }
        for (const RecordId& type : environment.members(tables::damageTypes)) {
            compare(Tr::tr("Resist: %1").arg(environment.title(tables::damageTypes, type)),
                    [&](const Gear& gear) { return gear.resist(compiler, type); });
        }
        return differences;
    });
}

} // namespace steelyard

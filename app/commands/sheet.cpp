#include "model/inspection/sheet.h"
#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/derived.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

QString slotText(const Snapshot& snapshot, const SlotView& view) {
    if (view.container.isEmpty())
        return view.filledBy.isEmpty() ? "—" : Tr::tr("%1 takes both hands").arg(view.filledBy);
    QStringList parts{view.itemName};
    for (const auto& [label, gauge] :
         {std::pair(Tr::tr("Durability"), view.state.durability), std::pair(Tr::tr("Ammo"), view.state.ammo),
          std::pair(Tr::tr("Shield HP"), view.state.shield)}) {
        if (gauge.exists())
            parts << label + u' ' + roundedText(gauge.now) + u'/' + roundedText(gauge.max);
    }
    if (view.state.timeLeft > 0)
        parts << Tr::tr("Time left") + u' ' + numberText(view.state.timeLeft);
    for (const Socket& socket : view.sockets) {
        if (!socket.upgrade.isEmpty())
            parts << u'+' + Environment(snapshot).title(tables::upgrades, socket.upgrade);
    }
    if (!view.inactive.isEmpty())
        parts << Tr::tr("gives nothing: %1").arg(view.inactive);
    return (parts + view.refusals).join(", ");
}

void printSheet(const Snapshot& snapshot, const Sheet& sheet) {
    QString section;
    const auto print = [&section](const QString& heading, const QString& label, const QString& value) {
        if (std::exchange(section, heading) != heading)
            printLine(heading);
        printLine(("  " + label).leftJustified(value.isEmpty() ? 0 : 30) + (value.isEmpty() ? "" : u' ' + value));
    };
    for (const SheetLine& line : sheet.lines)
        print(line.section, line.label,
              line.value ? (roundedText(*line.value) + u' ' + line.unit).trimmed() : line.error);
    for (const SlotView& view : sheet.loadout)
        print(Tr::tr("Equipment"), view.name, slotText(snapshot, view));
    for (const QString& status : sheet.statuses)
        print(Tr::tr("Statuses"), status, {});
    for (const QString& ability : sheet.abilities)
        print(Tr::tr("Abilities"), ability, {});
}

Data sheetJson(const QString& id, const Sheet& sheet) {
    const auto texts = [](const QStringList& list) { return Data::List(list.begin(), list.end()); };
    Data object = Data::Map{{"character", id}};
    for (const SheetLine& line : sheet.lines) {
        const QString group = line.path.field == derived::sheet ? "stats" : line.path.field.text();
        object = replacedAt(object, QStringList{group} + line.path.keys, Data::fromNumber(line.value.value_or(0)));
    }
    Data::Map equipment;
    for (const SlotView& view : sheet.loadout) {
        if (!view.container.isEmpty()) {
            equipment.emplace_back(view.slot.text(), Data::Map{{"container", view.container.text()},
                                                               {"item", view.item.text()},
                                                               {"active", view.inactive.isEmpty()},
                                                               {"refusals", texts(view.refusals)}});
        }
    }
    return object.with("equipment", equipment)
        .with("statuses", texts(sheet.statuses))
        .with("abilities", texts(sheet.abilities));
}

} // namespace

void runSheet(Invocation& call) {
    Reading reading(call);
    QString id;
    call.positional("CHARACTER", Tr::tr("The character's id"), id);
    call.parse();
    const Snapshot snapshot = reading.snapshot();
    const Sheet sheet = require(characterSheet(snapshot, RecordId(id)));
    for (const SheetLine& line : sheet.lines) {
        if (!line.value)
            reading.fail(line.error);
    }
    if (reading.wantsJson())
        printJson(sheetJson(id, sheet));
    else
        printSheet(snapshot, sheet);
}

} // namespace steelyard

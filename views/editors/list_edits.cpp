#include "views/editors/list_edits.h"

#include "model/base/tr.h"
#include "model/fights/plan/fight_plan.h"
#include "views/kit/form_dialog.h"

#include <QFormLayout>
#include <QSpinBox>

namespace steelyard {
namespace {

/// The list may have changed while a menu was open.
void editRun(Workspace& workspace, const Path& entry, std::size_t count,
             const std::function<void(Data::List&, Data::List::iterator first, Data::List::iterator end)>& edit) {
    Data::List entries = workspace.snapshot().value(entry.parent()).list();
    const std::size_t index = entry.keys.back().toUInt() - 1;
    if (index + count > entries.size())
        return;
    const auto first = entries.begin() + static_cast<std::ptrdiff_t>(index);
    edit(entries, first, first + static_cast<std::ptrdiff_t>(count));
    workspace.setValue(entry.parent(), entries);
}

} // namespace

void moveEarlier(Workspace& workspace, const Path& entry, std::size_t count) {
    editRun(workspace, entry, count, [](Data::List& entries, auto first, auto end) {
        auto before = first;
        while (before != entries.begin() && *(before - 1) == *(first - 1))
            --before;
        std::rotate(before, first, end);
    });
}

void setRepeats(Workspace& workspace, const Path& entry, std::size_t count, std::size_t wanted) {
    if (count == 1 && wanted == 0) {
        workspace.setValue(entry, {});
        return;
    }
    editRun(workspace, entry, count, [wanted](Data::List& entries, auto first, auto end) {
        const Data::List repeats(wanted, *first);
        entries.insert(entries.erase(first, end), repeats.begin(), repeats.end());
    });
}

void askRepeats(QWidget* parent, Workspace& workspace, const Path& entry, std::size_t count) {
    FormDialog dialog(parent, Tr::tr("Count"), Tr::tr("Change"));
    auto* box = new QSpinBox;
    box->setRange(1, maxFighters);
    box->setValue(static_cast<int>(count));
    box->selectAll();
    dialog.form()->addRow(Tr::tr("Count"), box);
    box->setFocus();
    dialog.run([&] {
        setRepeats(workspace, entry, count, box->value());
        return Result<void>();
    });
}

} // namespace steelyard

#pragma once

#include "model/fights/plan/fight_fields.h"
#include "model/fights/results/fight_result.h"
#include "views/kit/bench.h"
#include "views/kit/live_result.h"

class QBoxLayout;
class QListWidget;

namespace steelyard {

class Inspector;
class RecordPalette;

/// The fight editor: characters are dragged to sides, and the selected one's priority list stands beside them.
class SidesBench final : public Bench {
public:
    explicit SidesBench(Workspace& workspace);

    bool edits(const Path& place) const override {
        return place.field == idOf(&FightFields::sides) && place.keys.isEmpty();
    }

private:
    struct SideBox {
        QWidget* box = nullptr;
        QLabel* title = nullptr;
        QListWidget* members = nullptr;
    };
    struct MemberPlace {
        int side = 0;
        int member = 0;
    };

    void refresh() override;
    void addSideBox();
    void showPriorities();
    void showWinRates();
    Data::List sides() const;
    /// Puts a character at a place on a side. If it was dragged from another, it leaves that one.
    void placeMember(const RecordId& character, MemberPlace to, const std::optional<MemberPlace>& from = {});
    void move(int by, int sideBy);
    void removeMember();
    void store(const QString& label, const Data::List& changed);

    RecordPalette* m_palette;
    QBoxLayout* m_row;
    std::vector<SideBox> m_boxes;
    QLabel* m_whose;
    Inspector* m_priorities;
    MemberPlace m_current;
    std::optional<MemberPlace> m_dragged;
    RecordId m_fight;
    LiveResult<std::shared_ptr<const FightResult>> m_result;
};

} // namespace steelyard

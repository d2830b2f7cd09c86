#pragma once

#include "views/kit/bench.h"

class QLabel;
class QPushButton;
class QScrollArea;
class QSpinBox;

namespace steelyard {

class RecordCombo;

/// The skill tree of a character, or of a class as tried on one of its characters. A click adds a rank.
class SkillBench final : public Bench {
public:
    explicit SkillBench(Workspace& workspace);

private:
    void refresh() override;
    RecordId character() const;
    RecordId characterClass() const;
    void listCharacters();
    std::vector<RecordId> listTracks(const std::vector<RecordId>& perks);
    void showTree(const std::vector<RecordId>& perks);
    QWidget* perkButton(const RecordId& perk);
    void changeRanks(const RecordId& perk, int by);
    void addCharacter();

    RecordCombo* m_characters;
    QPushButton* m_addCharacter;
    RecordCombo* m_tracks;
    QSpinBox* m_level;
    QLabel* m_points;
    QScrollArea* m_tree;
    RecordId m_focused;
    RecordId m_shownFor;
};

} // namespace steelyard

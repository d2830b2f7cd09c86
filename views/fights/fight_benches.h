#pragma once

#include "views/kit/bench.h"

namespace steelyard {

class FightReplay;
class FightReport;

class ResultsBench final : public Bench {
public:
    explicit ResultsBench(Workspace& workspace);

private:
    void refresh() override;

    FightReport* m_report;
};

class ReplayBench final : public Bench {
public:
    explicit ReplayBench(Workspace& workspace);

private:
    void refresh() override;

    FightReplay* m_replay;
};

} // namespace steelyard

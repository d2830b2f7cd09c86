// What native code asks of the system.
#include "model/fights/planner/fight_planner.h"
#include "model/fights/solve/compiled_fight.h"
#include "tests/app/program.h"

#include <fstream>

namespace steelyard::test {
namespace {

const bool hasNativeCode = QSysInfo::buildCpuArchitecture() == "x86_64";

/// The permissions of each stretch of this process's memory that belongs to no file, such as `rw-p`.
std::multiset<std::string> ownMemory() {
    std::multiset<std::string> permissions;
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);) {
        if (line.find_first_of("/[") == std::string::npos)
            permissions.insert(line.substr(line.find(' ') + 1, 4));
    }
    return permissions;
}

TEST(NativeCode, IsNotWritableAndGoesWithItsFight) {
    Environment environment(sample("shooter"));
    const auto plan = planFight(environment, RecordId("equal_gear"));
    const std::multiset<std::string> before = ownMemory();
    auto compiled = CompiledFight::of(*plan, 100'000);
    EXPECT_EQ(ownMemory().count("r-xp"), before.count("r-xp") + (hasNativeCode ? 1 : 0));
    EXPECT_EQ(ownMemory().count("rwxp"), before.count("rwxp"));
    compiled = nullptr;
    EXPECT_EQ(ownMemory().count("r-xp"), before.count("r-xp"));
}

TEST(NativeCode, GivesWayToTheInterpreterWhereItIsRefusedOrTurnedOff) {
    const Scratch scratch;
    const auto fight = [&](const QString& settings) {
        // Qt's regular expressions would ask for executable memory too.
        return runProgram("bash",
                          {"-c", "QT_ENABLE_REGEXP_JIT=0 ASAN_OPTIONS=verify_asan_link_order=0 " + settings +
                                     " steelyard fight sample:shooter equal_gear --runs 3000 --json"},
                          scratch / "");
    };
    const QString refusing = "STEELYARD_FAULT=no-code LD_PRELOAD=" STEELYARD_FAULTS;
    const Finished usual = fight({});
    const Finished refused = fight(refusing);
    const Finished turnedOff = fight(refusing + " STEELYARD_NO_NATIVE_CODE=1");
    EXPECT_TRUE(mentions(usual.out, "win_rate"));
    EXPECT_EQ(refused.out, usual.out);
    EXPECT_EQ(refused.err.count("refused to make code"), hasNativeCode ? 1 : 0);
    EXPECT_EQ(turnedOff.out, usual.out);
    EXPECT_EQ(turnedOff.err, "");
}

} // namespace
} // namespace steelyard::test

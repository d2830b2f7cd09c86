// The fight `equal_gear` of the shooter sample, written by hand from docs/combat.md and the sample's numbers.
// It is the yardstick for the engine: what a programmer gets by simulating this one fight and no other.
//
// Rules that this fight cannot reach are left out: nobody is overloaded, stunned or in the dark, and absorption,
// reflection, toughness and evasion are all 0.

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string_view>

namespace {

using namespace std::chrono_literals;
using Time = std::chrono::microseconds;

constexpr Time never = Time::max();
constexpr Time timeLimit = 180s;

struct Class {
    double health;
    double defence;
    double accuracy; ///< In percent, like the next.
    double crit;
};

constexpr Class gunner{.health = 300, .defence = 300, .accuracy = 50, .crit = 10};
constexpr Class destroyer{.health = 400, .defence = 400, .accuracy = 50, .crit = 10};

constexpr int magazine = 12;
constexpr int powerShotAmmo = 2;
constexpr double critMultiplier = 2;
constexpr Time shotTime = 500ms;
constexpr Time powerCooldown = 4s;
constexpr Time reloadTime = 2s;

constexpr Time consumableTime = 500ms;
constexpr double medkitHealth = 50;
constexpr Time sniperTime = 20s;
constexpr double sniperBonus = 50;

constexpr Time shockTime = 3s;
constexpr Time shockPeriod = 500ms;
constexpr double shockPenalty = 15;
constexpr double shockTickDamage = 1;

/// SplitMix64, as in the engine.
class Random {
public:
    bool chance(double probability) { return unit() < probability; }
    int die(int sides) { return 1 + static_cast<int>(unit() * sides); }

private:
    double unit() {
        std::uint64_t z = m_state += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return static_cast<double>(static_cast<std::int64_t>((z ^ (z >> 31)) >> 11)) * 0x1p-53;
    }

    std::uint64_t m_state = 1;
};

class Fighter {
public:
    explicit Fighter(const Class& of) : m_class(of), m_health(of.health), m_defence(of.defence) {}

    bool hasFallen() const { return m_health <= 0; }
    Time nextEvent() const { return std::min({m_acts, m_shockTicks, m_shockEnds, m_sniperEnds}); }

    /// Ticks come before statuses end, so a shock's last tick happens.
    void runTimers(Time now) {
        if (m_shockTicks == now) {
            m_health -= shockTickDamage;
            m_shockTicks += shockPeriod;
        }
        if (m_shockEnds == now)
            m_shockEnds = m_shockTicks = never;
        if (m_sniperEnds == now)
            m_sniperEnds = never;
    }

    /// Lands a reload that is over, and starts the first action of the priority list that is possible.
    void act(Time now, Fighter& enemy, Random& random) {
        if (m_acts != now)
            return;
        if (m_isReloading) {
            const int rounds = std::min(magazine - m_loaded, m_bullets);
            m_loaded += rounds;
            m_bullets -= rounds;
            m_isReloading = false;
        }
        if (m_medkits > 0 && m_health / m_class.health < 0.5) {
            --m_medkits;
            m_health = std::min(m_class.health, m_health + medkitHealth);
            m_acts = now + consumableTime;
        } else if (m_snipers > 0 && m_sniperEnds == never) {
            --m_snipers;
            m_sniperEnds = now + sniperTime;
            m_acts = now + consumableTime;
        } else if (m_powerReady <= now && m_loaded >= powerShotAmmo) {
            m_loaded -= powerShotAmmo;
            m_powerReady = now + powerCooldown;
            m_acts = now + shotTime;
            if (shoot(enemy, random))
                enemy.shock(now);
        } else if (m_loaded > 0) {
            --m_loaded;
            m_acts = now + shotTime;
            shoot(enemy, random);
        } else if (m_bullets > 0) {
            m_isReloading = true;
            m_acts = now + reloadTime;
        } else {
            m_acts = never;
        }
    }

private:
    /// Says whether it hit.
    bool shoot(Fighter& enemy, Random& random) const {
        const double accuracy = m_class.accuracy - (m_shockEnds == never ? 0 : shockPenalty);
        if (!random.chance(accuracy / 100))
            return false;
        const double factor = random.chance(m_class.crit / 100) ? critMultiplier : 1;
        const double damageDealt = 100 + (m_sniperEnds == never ? 0 : sniperBonus);
        const int pistol = random.die(6) + random.die(6) + 13;
        enemy.takeBullet(pistol * factor * damageDealt / 100);
        return true;
    }

    void takeBullet(double damage) {
        const double drained = std::min(damage, m_defence);
        m_defence -= drained;
        m_health -= damage - drained;
    }

    /// Applied again, its time restarts and its ticks go on.
    void shock(Time now) {
        if (m_shockEnds == never)
            m_shockTicks = now + shockPeriod;
        m_shockEnds = now + shockTime;
    }

    Class m_class;
    double m_health;
    double m_defence;
    int m_loaded = magazine;
    int m_bullets = 160;
    int m_medkits = 1;
    int m_snipers = 2;
    bool m_isReloading = false;
    Time m_acts{};
    Time m_powerReady{};
    Time m_sniperEnds = never;
    Time m_shockEnds = never;
    Time m_shockTicks = never;
};

struct Outcome {
    std::optional<int> winner;
    Time duration;
};

/// At one instant all timers run first, then all actions, each in turn order.
Outcome playDuel(Random& random) {
    std::array fighters{Fighter(gunner), Fighter(destroyer)};
    const int first = random.die(2) - 1;
    const std::array order{first, 1 - first};
    for (;;) {
        const Time now = std::min(fighters[0].nextEvent(), fighters[1].nextEvent());
        if (now > timeLimit)
            return {std::nullopt, timeLimit};
        for (const int who : order) {
            fighters[who].runTimers(now);
            if (fighters[who].hasFallen())
                return {1 - who, now};
        }
        for (const int who : order) {
            fighters[who].act(now, fighters[1 - who], random);
            if (fighters[1 - who].hasFallen())
                return {who, now};
        }
    }
}

std::optional<std::int64_t> parseRuns(std::string_view text) {
    std::int64_t runs = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), runs);
    return error == std::errc() && end == text.data() + text.size() && runs > 0 ? std::optional(runs) : std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
    const std::optional<std::int64_t> runs = argc == 2 ? parseRuns(argv[1]) : std::nullopt;
    if (!runs) {
        std::fputs("usage: shooter_duel RUNS\n", stderr);
        return 2;
    }
    using Seconds = std::chrono::duration<double>;
    Random random;
    std::int64_t wins = 0;
    double sum = 0;
    double squares = 0;
    const auto start = std::chrono::steady_clock::now();
    for (std::int64_t run = 0; run < *runs; ++run) {
        const Outcome outcome = playDuel(random);
        const double seconds = Seconds(outcome.duration).count();
        wins += outcome.winner == 0 ? 1 : 0;
        sum += seconds;
        squares += seconds * seconds;
    }
    const Seconds elapsed = std::chrono::steady_clock::now() - start;

    const auto count = static_cast<double>(*runs);
    const auto margin = [count](double variance) { return 1.96 * std::sqrt(std::max(0.0, variance) / count); };
    const double winRate = static_cast<double>(wins) / count;
    const double mean = sum / count;
    std::printf("win_rate %.5f +- %.5f\n", winRate, margin(winRate * (1 - winRate)));
    std::printf("mean_duration %.4f +- %.4f\n", mean, margin(squares / count - mean * mean));
    std::printf("fights_per_second %.0f\n", count / elapsed.count());
}

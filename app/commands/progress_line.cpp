#include "app/commands/progress_line.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace steelyard {

ProgressLine::~ProgressLine() {
    if (m_shown >= 0)
        std::fputs("\r    \r", stderr);
}

std::function<void(double)> ProgressLine::reporter() const {
    if (isatty(fileno(stderr)) == 0)
        return {};
    return [this](double share) {
        constexpr int quietMs = 500;
        if (const int percent = static_cast<int>(share * 100); percent != m_shown && m_age.elapsed() > quietMs)
            std::fprintf(stderr, "\r%3d%%\r", m_shown = percent);
    };
}

} // namespace steelyard

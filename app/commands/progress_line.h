#pragma once

#include <QElapsedTimer>

#include <functional>

namespace steelyard {

/// Shows how far slow work has come, on standard error and only if that is a terminal. Ctrl+C cancels, as ever.
class ProgressLine {
public:
    ProgressLine() { m_age.start(); }
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Takes the share that is done. It must not outlive this object.
    std::function<void(double)> reporter() const;

private:
    QElapsedTimer m_age;
    mutable int m_shown = -1;
};

} // namespace steelyard

#pragma once

#include "tests/bench/Bench.h"
#include "views/theme/Theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

namespace sluice {

/// The same as `medianMilliseconds`, where a round lasts until so many turns of the event loop have painted it.
inline Value medianUntilPainted(std::size_t rounds, const std::function<void(std::size_t)>& work, int turns = 1)
{
    return medianMilliseconds(rounds, [&](std::size_t round) {
        work(round);
        for (int turn = 0; turn < turns; ++turn)
            QCoreApplication::processEvents();
    });
}

/// Draws off screen unless told otherwise, and keeps away from the user's settings.
inline int runViewBench(int count, char** arguments, const Measurement& measure)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir scratch;
    qputenv("XDG_DATA_HOME", scratch.path().toLocal8Bit());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path());
    const QApplication application(count, arguments);
    Theme::instance().install();
    return runBench(count, arguments, measure);
}

} // namespace sluice

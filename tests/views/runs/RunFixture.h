#pragma once

#include "tests/views/debugger/DebugFixture.h"

namespace sluice::testing {

/// A window with desk.sluice, from beside this file, in a folder and with a store of its own.
class RunFixture : public DebugFixture {
public:
    explicit RunFixture(const std::string& workflow);

    /// Fills in the Run dialog with a file of these records, and accepts it.
    void askToRun(const std::string& csv, const QString& output = {});
    /// The same, for a run that needs no consent, and waits for its end.
    void runOn(const std::string& csv, const QString& output = {});
    void waitForDialog(const QString& title);
    void waitForRun();
    void waitForQueue();
    QString results();

    /// Shows the Queue manager, and picks the process whose row has this text.
    void pick(const QString& row);
    /// Presses a button of the process that was picked, or of the open dialog, and waits for what comes of it.
    void act(const QString& button);
    void chooseMore(const QString& entry);
    QStringList stored();
};

} // namespace sluice::testing

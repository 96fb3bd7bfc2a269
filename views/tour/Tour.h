#pragma once

#include <QObject>
#include <QPointer>

namespace sluice {

class MainWindow;
class ProfileWizard;
class TourStrip;

/// Has a person add a gateway, configure it, step a token and step back, in a small project of its own.
/// It reads the step off the project and the debugger, so any way of doing one counts, and Undo goes back.
class Tour : public QObject {
    Q_OBJECT

public:
    enum class Step { AddGateway, Connect, Configure, StepToken, StepBack, Done };

    /// In `preferred` if that holds nothing that would be missed, and else in a new window.
    static void start(MainWindow& preferred);
    ~Tour() override;

    Step step() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit Tour(MainWindow& window);

    TourStrip* makeStrip();
    void followRun();
    void instruct();
    QString titleOf(Step step) const;
    QString textOf(Step step) const;

    MainWindow& m_window;
    QPointer<TourStrip> m_strip;
    /// The wizard covers the window, so it gets a strip of its own.
    QPointer<ProfileWizard> m_wizard;
    QPointer<TourStrip> m_wizardStrip;
    std::uint64_t m_position = 0;
    bool m_hasPassedGateway = false;
    bool m_hasSteppedBack = false;
};

} // namespace sluice

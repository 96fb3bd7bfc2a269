#pragma once

#include <QScrollArea>

namespace sluice {

/// What a window shows while it has no project: ways to begin, the examples, and recent files.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

Q_SIGNALS:
    void tourRequested();
    void newRequested();
    void browseRequested();
    void openRequested(const QString& path);

protected:
    /// It is filled only now, so that a window that opens on a project pays nothing for it.
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeader();
    QLayout* makeExamples();
    QLayout* makeRecentFiles();
};

} // namespace sluice

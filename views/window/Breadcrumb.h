#pragma once

#include <QWidget>

namespace sluice {

/// The way to the workflow on show: its callers, which can be clicked, then its own name and version.
class Breadcrumb : public QWidget {
    Q_OBJECT

public:
    explicit Breadcrumb(QWidget* parent = nullptr);

    void set(const QStringList& callers, const QString& current, const QString& version);

Q_SIGNALS:
    void callerChosen(int position);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList m_shown;
};

} // namespace sluice

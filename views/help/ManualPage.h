#pragma once

#include <QTextBrowser>

namespace sluice {

/// Shows a page of the manual in the theme's type and colours, and follows its links.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualPage(QWidget* parent = nullptr);

    /// Unlike `source`, it is already the new one while `sourceChanged` is sent.
    const QUrl& address() const { return m_address; }
    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void typeset();

    QUrl m_address;
};

} // namespace sluice

#pragma once

#include <QWidget>

#include <functional>
#include <map>

namespace sluice {

/// Something that a person should know or decide, but that need not stop them working.
struct Notice {
    enum class Severity { Information, Warning, Error };
    struct Choice {
        QString label;
        std::function<void()> act; ///< May be empty: choosing always takes the notice away.
    };

    Severity severity = Severity::Information;
    QString text;
    std::vector<Choice> choices;
};

/// Shows notices, one above the other. It takes no room while there are none.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// Takes the place of an earlier notice on the same topic.
    void post(const QString& topic, const Notice& notice);
    void withdraw(const QString& topic);
    /// Empty if there is no such notice.
    QString textOn(const QString& topic) const;

private:
    std::map<QString, QWidget*> m_rows;
};

} // namespace sluice

#include "views/widgets/Searching.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace sluice {
namespace {

class Steering : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*field*/, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress)
            return false;
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
            return false;
        QCoreApplication::sendEvent(parent(), event);
        return true;
    }
};

} // namespace

std::optional<int> matchRank(const QString& query, const QString& text, const QString& context)
{
    const QStringView wanted = QStringView(query).trimmed();
    if (text.startsWith(wanted, Qt::CaseInsensitive))
        return text.size() == wanted.size() || wanted.isEmpty() ? 0 : 1;
    int rank = 2;
    for (const QStringView word : wanted.tokenize(u' ', Qt::SkipEmptyParts)) {
        if (text.contains(word, Qt::CaseInsensitive))
            continue;
        if (!context.contains(word, Qt::CaseInsensitive))
            return std::nullopt;
        rank = 3;
    }
    return rank;
}

void steerFrom(QLineEdit* field, QAbstractItemView* list)
{
    field->installEventFilter(new Steering(list));
}

} // namespace sluice

#include "views/document/Settled.h"

#include <QTimer>

namespace sluice {

void whenSettled(Document& document, QObject* context, int delayMs, const std::function<void()>& refresh)
{
    auto* timer = new QTimer(context);
    timer->setSingleShot(true);
    timer->setInterval(delayMs);
    QObject::connect(timer, &QTimer::timeout, context, refresh);
    QObject::connect(&document, &Document::wasReset, context, refresh);
    QObject::connect(&document, &Document::changed, context, [&document, timer](const Project& before) {
        if (differsInMeaning(before, document.project()))
            timer->start();
    });
}

bool differsInMeaning(const Project& a, const Project& b)
{
    return !a.workflows.isSharedWith(b.workflows) || a.keys != b.keys;
}

} // namespace sluice

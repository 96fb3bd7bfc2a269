#include "views/document/Waiting.h"

#include "model/base/Error.h"
#include "tests/support/Testing.h"

#include <QApplication>
#include <QDialog>
#include <QSemaphore>
#include <QTimer>

using namespace sluice;

class WaitingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowLivesAndSaysWhatItWaitsFor()
    {
        QWidget window;
        QSemaphore seen;
        QTimer onlooker;
        onlooker.callOnTimeout([&] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                QTest::keyClick(dialog, Qt::Key_Escape);
                seen.release(int(dialog->isVisible()));
            }
        });
        onlooker.start(20);
        bool wasSeen = false;
        waitFor(&window, "Saving…", [&] { wasSeen = seen.tryAcquire(1, 30'000); });
        QVERIFY(wasSeen);
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
    }

    void anErrorReachesTheCaller()
    {
        QVERIFY_THROWS_EXCEPTION(Error, waitFor(nullptr, {}, [] { throw Error(Message::verbatim("Disk full")); }));
    }
};

SLUICE_TEST(WaitingTest)
#include "WaitingTest.moc"

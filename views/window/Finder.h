#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>

class QLineEdit;
class QListView;
class QStandardItemModel;

namespace sluice {

class MainWindow;

/// Finds any command of the menus, and any workflow or node of the project, as a person types.
class Finder : public QFrame {
    Q_OBJECT

public:
    explicit Finder(MainWindow& window);

    /// Opens it so that its field covers `anchor`.
    void popUp(const QWidget& anchor);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Hit {
        int rank = 0;
        QString text;
        QString aside;
        QIcon icon;
        std::function<void()> act;
    };

    void search();
    void findCommands(const QString& query);
    void findElements(const QString& query);
    void choose(const QModelIndex& index);

    MainWindow& m_window;
    QLineEdit* m_field;
    QListView* m_list;
    QStandardItemModel* m_rows;
    QWidget* m_nothing;
    std::vector<Hit> m_hits;
};

} // namespace sluice

#include "views/editors/rules/RulesJson.h"

#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/value/Json.h"
#include "views/editors/Highlighting.h"
#include "views/widgets/Layouts.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace sluice {
namespace {

std::size_t byteAt(std::string_view text, Position position)
{
    std::size_t begin = 0;
    for (std::size_t line = 1; line < position.line; ++line)
        begin = std::min(text.find('\n', begin), text.size() - 1) + 1;
    return begin + characters(text.substr(begin), 0, std::max<std::size_t>(position.column, 1) - 1).size();
}

void saveRules(const std::string& text, QWidget* parent)
{
    auto* dialog = new QFileDialog(parent, RulesImportDialog::tr("Save routing rules"), "rules.json");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [text, parent](const QString& path) {
        try {
            writeFile(path, text);
        } catch (const Error& error) {
            auto* box = new QMessageBox(QMessageBox::Warning, RulesImportDialog::tr("Not saved"),
                                        error.message().translated(), QMessageBox::Ok, parent);
            box->setTextFormat(Qt::PlainText);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        }
    });
    dialog->open();
}

} // namespace

RulesImportDialog::RulesImportDialog(const std::string& text, QWidget* parent)
    : Dialog(tr("Import routing rules"), parent), m_text(new TextArea), m_import(addAcceptButton(tr("Import")))
{
    m_text->setCodeLook();
    m_text->setMostLines(0);
    m_text->setAccessibleName(tr("Routing rules as JSON"));
    body().addWidget(hint(tr("Paste the value of PA GW RoutingRules, pretty or on one line.")));
    body().addWidget(m_text, 1);
    connect(m_text, &TextArea::edited, this, &RulesImportDialog::check);
    connect(addSideButton(tr("Open a file…"), "folder2-open"), &QPushButton::clicked, this, [this] {
        auto* dialog = new QFileDialog(this, tr("Open routing rules"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
            try {
                load(readFile(path));
            } catch (const Error& error) {
                setNote(error.message().translated(), &Colours::error);
            }
        });
        dialog->open();
    });
    load(text);
}

void RulesImportDialog::load(const std::string& text)
{
    m_text->showText(qs(text).remove('\r').toStdString());
    QTextCursor cursor = m_text->textCursor();
    cursor.setPosition(m_text->positionOf(check().value_or(0)));
    m_text->setTextCursor(cursor);
    m_text->setFocus();
}

std::optional<std::size_t> RulesImportDialog::check()
{
    const std::string& text = m_text->text();
    std::optional<TextArea::Span> fault;
    try {
        m_rules = parseRoutingRules(text);
        setNote(tr("Well-formed, with %n rules.", nullptr, int(m_rules.rules.size())));
    } catch (const Error& error) {
        const std::size_t begin = byteAt(text, error.position());
        fault = {begin, std::min(text.find('\n', begin), text.size()), &Colours::error};
        setNote(text.empty() ? QString() : error.message().translated(), &Colours::error);
    }
    m_text->decorate(jsonSpans(text), fault);
    m_import->setEnabled(!fault);
    return fault ? std::optional(fault->begin) : std::nullopt;
}

void importRules(const std::string& text, QWidget* parent, std::function<void(const RoutingRules&)> take)
{
    auto* dialog = new RulesImportDialog(text, parent);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, take = std::move(take)] { take(dialog->rules()); });
    dialog->openSized({820, 600});
}

void offerRulesExport(QToolButton* button, std::function<RoutingRules()> rules)
{
    auto* menu = new QMenu(button);
    const auto text = [rules = std::move(rules)](JsonStyle style) { return toJson(routingRulesValue(rules()), style); };
    menu->addAction(RulesImportDialog::tr("Copy as JSON"), button,
                    [text] { QApplication::clipboard()->setText(qs(text(JsonStyle::Indented))); });
    menu->addAction(RulesImportDialog::tr("Copy as the one-line parameter string"), button,
                    [text] { QApplication::clipboard()->setText(qs(text(JsonStyle::Compact))); });
    menu->addAction(RulesImportDialog::tr("Save as JSON…"), button,
                    [text, button] { saveRules(text(JsonStyle::Indented) + '\n', button); });
    QObject::connect(button, &QToolButton::clicked, menu,
                     [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
}

} // namespace sluice

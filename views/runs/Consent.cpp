#include "views/runs/Consent.h"

#include "model/base/Text.h"
#include "views/editors/Dialog.h"
#include "views/runs/ProjectSettings.h"
#include "views/widgets/Layouts.h"

#include <QFileInfo>
#include <QTextEdit>

namespace sluice {
namespace {

constexpr auto consentSetting = "consent";

QSet<QString> allowedSeals(const QString& projectPath)
{
    const QStringList seals = ProjectSettings(projectPath).value(consentSetting).toStringList();
    return {seals.begin(), seals.end()};
}

QSet<QString> sealsOf(const std::vector<Effect>& effects)
{
    QSet<QString> seals;
    for (const Effect& effect : effects)
        seals << qs(effect.seal);
    return seals;
}

/// Nothing in it may hide a part of itself, by breaking the line or by turning it round.
QString visibleText(const Message& message)
{
    QString text = message.translated().simplified();
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control || letter.category() == QChar::Other_Format)
            letter = QChar::ReplacementCharacter;
    }
    return text;
}

QTextCharFormat inkOf(const QFont& font, Tone tone)
{
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(colours().*tone);
    return format;
}

/// Text that wraps anywhere, so that no command is cut short.
QTextEdit* listOfEffects(const std::vector<Effect>& effects, const QSet<QString>& allowed)
{
    const QStringList headings{Dialog::tr("Programs"), Dialog::tr("Web requests"), Dialog::tr("Mail"),
                               Dialog::tr("Files"),    Dialog::tr("Databases"),    Dialog::tr("Clusters")};
    auto* list = new QTextEdit;
    list->setAccessibleName(Dialog::tr("What would run"));
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    list->document()->setDocumentMargin(12);
    QTextCursor cursor(list->document());
    const auto addLine = [&cursor](int above, const QString& text, const QTextCharFormat& ink) {
        QTextBlockFormat block;
        block.setTopMargin(above);
        if (!cursor.atStart())
            cursor.insertBlock(block);
        cursor.insertText(text, ink);
    };
    cursor.beginEditBlock();
    for (std::optional<Effect::Kind> kind; const Effect& effect : effects) {
        if (std::exchange(kind, effect.kind) != effect.kind)
            addLine(16, headings[int(effect.kind)], inkOf(uiFont(textSize::body, QFont::DemiBold), &Colours::text));
        addLine(8, visibleText(effect.what), inkOf(codeFont(), &Colours::text));
        addLine(1, visibleText(effect.where), inkOf(uiFont(textSize::hint), &Colours::muted));
        if (!allowed.empty() && !allowed.contains(qs(effect.seal)))
            cursor.insertText("  " + Dialog::tr("New or changed"),
                              inkOf(uiFont(textSize::hint, QFont::DemiBold), &Colours::warning));
    }
    cursor.endEditBlock();
    list->moveCursor(QTextCursor::Start);
    return list;
}

} // namespace

void withConsent(const QString& projectPath, const std::vector<Effect>& effects, QWidget* parent,
                 const std::function<void(bool)>& then)
{
    if (isAllowed(projectPath, effects))
        return then(true);

    auto* dialog = new Dialog(Dialog::tr("Allow live jobs"), parent->window());
    dialog->body().addWidget(
        heading(Dialog::tr("Let “%1” act on the world?").arg(QFileInfo(projectPath).fileName()), textSize::title));
    dialog->body().addWidget(hint(Dialog::tr(
        "This is no test: the workflow may do all of this for real, with your rights. Expressions and {{ }} are filled "
        "in as it runs. Allow it only if you trust the project and its records.")));
    dialog->body().addWidget(listOfEffects(effects, allowedSeals(projectPath)), 1);
    dialog->setNote(Dialog::tr("You are asked again if any of this changes."));
    dialog->addAcceptButton(Dialog::tr("Allow"));
    QObject::connect(dialog, &QDialog::finished, parent, [projectPath, wanted = sealsOf(effects), then](int result) {
        if (result == QDialog::Accepted)
            ProjectSettings(projectPath).setValue(consentSetting, (allowedSeals(projectPath) + wanted).values());
        then(result == QDialog::Accepted);
    });
    dialog->openSized({720, 560});
}

bool isAllowed(const QString& projectPath, const std::vector<Effect>& effects)
{
    return allowedSeals(projectPath).contains(sealsOf(effects));
}

void withdrawConsent(const QString& projectPath)
{
    ProjectSettings(projectPath).remove(consentSetting);
}

} // namespace sluice

#include "tests/views/language/Clipping.h"

#include "model/base/Files.h"
#include "model/base/Text.h"
#include "tests/support/Testing.h"

#include <QtWidgets>

namespace sluice::testing {
namespace {

constexpr QSize smallScreen(1366, 768);

/// Keeps the text that is painted on it, which is the only way to see what delegates and custom widgets elide.
class TextRecorder : public QPaintDevice, QPaintEngine {
public:
    explicit TextRecorder(QWidget& window) : QPaintEngine(AllFeatures), m_window(window) { window.render(this); }

    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }

    QStringList texts;

private:
    int metric(PaintDeviceMetric wanted) const override
    {
        switch (wanted) {
        case PdmWidth:
            return m_window.width();
        case PdmHeight:
            return m_window.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return int(devicePixelRatioFScale());
        default:
            return m_window.logicalDpiX();
        }
    }

    void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override { texts << item.text(); }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}

    const QWidget& m_window;
};

QString captionOf(const QWidget& widget)
{
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        return box->currentText();
    const auto* tool = qobject_cast<const QToolButton*>(&widget);
    const bool hasCaption = tool != nullptr ? tool->toolButtonStyle() != Qt::ToolButtonIconOnly || tool->icon().isNull()
                                            : widget.inherits("QLabel") || widget.inherits("QAbstractButton");
    return hasCaption ? widget.property("text").toString() : QString();
}

/// For widgets that cut their text with no ellipsis.
bool isTooSmall(const QWidget& widget)
{
    const QFontMetrics metrics = widget.fontMetrics();
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        const QRect room = label->contentsRect();
        if (!label->wordWrap())
            return !label->inherits("sluice::Label") && label->sizeHint().width() > label->width();
        const QSize needed = metrics.boundingRect(room, Qt::TextWordWrap, label->text()).size();
        return needed.width() > room.width() + 1 || needed.height() > room.height() + 1;
    }
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        QStyleOptionComboBox option;
        option.initFrom(box);
        return metrics.horizontalAdvance(box->currentText()) >
               box->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, box).width();
    }
    constexpr int padding = 8;
    return widget.minimumSizeHint().width() > widget.width() + padding;
}

bool juts(const QWidget& widget)
{
    for (const QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (widget.mapTo(outer, QPoint(widget.width(), 0)).x() > outer->width() + 1)
            return true;
        if (outer->isWindow())
            break;
    }
    return false;
}

} // namespace

ClippingFinder::ClippingFinder(Language language)
{
    const bool isEnglish = language == Language::English;
    const QString code = codeOf(isEnglish ? Language::German : language);
    const QString wanted = isEnglish ? "source" : "translation";
    QXmlStreamReader catalogue(qs(readFile(sourcePath("translations/sluice_" + code + ".ts"))));
    while (catalogue.readNext() != QXmlStreamReader::EndDocument && !catalogue.hasError()) {
        if (catalogue.isStartElement() && catalogue.name() == wanted)
            m_sentences << catalogue.readElementText(QXmlStreamReader::SkipChildElements).remove(u'&');
    }
}

bool ClippingFinder::isOwnTextCutShort(const QString& drawn) const
{
    const QString kept = drawn.section(u'…', 0, 0);
    const auto goesOn = [&](const QString& sentence) { return sentence.startsWith(kept); };
    return drawn.endsWith(u'…') && kept.size() > 2 && !m_sentences.contains(drawn) &&
           std::ranges::any_of(m_sentences, goesOn);
}

QStringList ClippingFinder::faultsIn(QWidget& window) const
{
    QStringList faults;
    if (window.size().expandedTo(window.minimumSizeHint()).expandedTo(smallScreen) != smallScreen)
        faults << "larger than the screen: " + window.windowTitle();
    QStringList texts = TextRecorder(window).texts;
    for (const QScrollArea* area : window.findChildren<QScrollArea*>()) {
        if (area->isVisible() && area->verticalScrollBar()->maximum() > 0)
            texts << TextRecorder(*area->widget()).texts;
    }
    for (const QString& drawn : std::as_const(texts)) {
        if (isOwnTextCutShort(drawn))
            faults << "elided: " + drawn;
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const QString caption = captionOf(*widget);
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        if (widget->inherits("QToolBarExtension") || widget->objectName() == "ScrollRightButton")
            faults << u"overflows: %1"_qs.arg(widget->parentWidget()->metaObject()->className());
        const bool isUsersChoice = widget->inherits("QComboBox") && !m_sentences.contains(caption);
        if (!caption.isEmpty() && !isUsersChoice && (isTooSmall(*widget) || juts(*widget)))
            faults << u"cut off in a %1: %2"_qs.arg(widget->metaObject()->className(), caption);
    }
    return faults;
}

} // namespace sluice::testing

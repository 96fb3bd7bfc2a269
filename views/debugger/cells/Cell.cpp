#include "views/debugger/cells/Cell.h"

#include "engine/explain/Waits.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "views/debugger/Wording.h"
#include "views/editors/Highlighting.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"

#include <QCoreApplication>
#include <QPainter>

namespace sluice {
namespace {

QFont fontOfPhrase(const Phrase& phrase)
{
    using enum Phrase::Type;
    QFont font = phrase.type == Code || phrase.type == StruckCode
                     ? codeFont()
                     : uiFont(phrase.type == Small ? textSize::hint : textSize::body,
                              phrase.type == Strong ? QFont::DemiBold : QFont::Normal);
    font.setStrikeOut(phrase.type == StruckCode);
    return font;
}

const char* iconOfWait(Token::Wait wait)
{
    switch (wait) {
    case Token::Wait::Person:
    case Token::Wait::Worker:
        return "person";
    case Token::Wait::Choice:
        return "signpost-split";
    case Token::Wait::Job:
    case Token::Wait::Work:
        return "gear";
    default:
        return "hourglass-split";
    }
}

} // namespace

Cell Cell::ofRecord(ProcessId process)
{
    return process == none ? Cell() : Cell{.words = {{recordName(process)}}, .process = process};
}

Cell Cell::ofStatus(const Engine& engine, TokenId id)
{
    if (const Incident* incident = incidentOf(engine.state, id))
        return {.words = {{qs(incident->failure.code)}}, .icon = "x-octagon-fill", .iconTone = &Colours::error};
    const Token& token = engine.state.tokens[id];
    return {.words = {{describeStatus(engine, id).translated()}},
            .icon = token.status == Token::Status::Waiting  ? iconOfWait(token.wait)
                    : token.status == Token::Status::Parked ? "inbox"
                    : token.status == Token::Status::Busy   ? "box-arrow-in-right"
                                                            : "play"};
}

Cell Cell::ofStatus(Process::Status status)
{
    static constexpr std::array<std::pair<const char*, Tone>, 7> marks{
        {{"play", &Colours::muted},
         {"slash-circle", &Colours::muted},
         {"x-octagon-fill", &Colours::error},
         {"hourglass-split", &Colours::muted},
         {"exclamation-triangle-fill", &Colours::warning},
         {"trash", &Colours::warning},
         {"check-circle-fill", &Colours::success}}};
    const auto [icon, tone] = marks.at(std::size_t(status));
    return {.words = {{describeStatus(status).translated()}}, .icon = icon, .iconTone = tone};
}

QString Cell::plainText() const
{
    QStringList parts;
    for (const Phrases* line : {&words, &below, &aside}) {
        parts.emplace_back();
        for (const Phrase& phrase : *line)
            parts.back() += phrase.text;
    }
    return parts.join(' ').simplified();
}

Phrases operator+(Phrases first, const Phrases& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Phrases valuePhrases(const Value& value)
{
    constexpr std::size_t mostItems = 12;
    constexpr std::size_t mostBytes = 400;
    if (!value.isList() && !value.isMap()) {
        const bool isText = value.isText() || value.isDate();
        return {{value.isText() ? "'" + qs(characters(value.text(), 0, mostBytes)).replace('\n', u'↵') + "'"
                                : qs(describeValue(value)),
                 isText ? &Colours::codeText : &Colours::codeNumber, Phrase::Type::Code}};
    }
    const bool isShort = value.extent().items <= mostItems && value.extent().textBytes <= mostBytes;
    const QString text =
        isShort          ? sourceOfValue(value)
        : value.isList() ? QCoreApplication::translate("Cell", "[%Ln items]", nullptr, int(value.items().size()))
                         : QCoreApplication::translate("Cell", "{%Ln fields}", nullptr, int(value.members().size()));
    return {{text, &Colours::muted, Phrase::Type::Code}};
}

Phrases sourcePhrases(const QString& source)
{
    const std::string text = source.simplified().toStdString();
    Phrases phrases;
    std::size_t done = 0;
    const auto addUpTo = [&](std::size_t end, Tone tone) {
        if (end > done)
            phrases.push_back({qs(text.substr(done, end - done)), tone, Phrase::Type::Code});
        done = std::max(done, end);
    };
    for (const TextArea::Span& span : expressionSpans(text, false)) {
        addUpTo(span.begin, &Colours::text);
        addUpTo(span.end, span.tone);
    }
    addUpTo(text.size(), &Colours::text);
    return phrases;
}

void paintDisc(QPainter& painter, QPointF centre, ProcessId process, double radius)
{
    const QRectF bounds(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().token(process));
    painter.drawEllipse(bounds);
    const QString number = QString::number(process + 1);
    if (number.size() > 3)
        return;
    painter.setFont(uiFont(int(radius) + 4 - 2 * int(number.size()) + (number.size() > 1 ? 1 : 0), QFont::Bold));
    painter.setPen(colours().onAccent);
    painter.drawText(bounds, Qt::AlignCenter | Qt::TextDontClip, number);
}

int widthOf(const Phrases& phrases)
{
    int width = 0;
    for (const Phrase& phrase : phrases)
        width += QFontMetrics(fontOfPhrase(phrase)).horizontalAdvance(phrase.text) + 1;
    return width;
}

int paintPhrases(QPainter& painter, const QRect& bounds, const Phrases& phrases, Qt::Alignment side)
{
    const int width = std::min(widthOf(phrases), bounds.width());
    QRect rest = bounds.adjusted(side == Qt::AlignRight ? bounds.width() - width : 0, 0, 0, 0);
    for (const Phrase& phrase : phrases) {
        if (rest.width() <= 0)
            break;
        paintText(painter, rest, phrase.text, fontOfPhrase(phrase), colours().*phrase.tone);
        rest.adjust(widthOf({phrase}) - 1, 0, 0, 0);
    }
    return width;
}

void paintCell(QPainter& painter, QRect bounds, const Cell& cell)
{
    painter.save();
    painter.setOpacity(cell.isDim ? 0.5 : 1);
    const double middle = QRectF(bounds).center().y();
    if (cell.process != none) {
        paintDisc(painter, {bounds.left() + 8.0, middle}, cell.process, 8);
        bounds.adjust(22, 0, 0, 0);
    } else if (!cell.icon.isEmpty()) {
        paintIcon(painter, cell.icon, {double(bounds.left()), middle - 6.5, 13, 13}, colours().*cell.iconTone);
        bounds.adjust(20, 0, 0, 0);
    }
    if (!cell.aside.empty()) {
        const int room = std::max(bounds.width() / 2, bounds.width() - widthOf(cell.words) - 8);
        const QRect end = bounds.adjusted(bounds.width() - room, 0, 0, 0);
        bounds.adjust(0, 0, -paintPhrases(painter, end, cell.aside, Qt::AlignRight) - 8, 0);
    }
    if (!cell.below.empty()) {
        bounds = QRect(bounds.left(), int(middle) - 17, bounds.width(), 17);
        paintPhrases(painter, bounds.translated(0, 17), cell.below);
    }
    paintPhrases(painter, bounds, cell.words);
    painter.restore();
}

} // namespace sluice

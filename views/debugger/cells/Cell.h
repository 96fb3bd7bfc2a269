#pragma once

#include "engine/run/Engine.h"
#include "views/theme/Theme.h"

#include <QMetaType>

class QPainter;

namespace sluice {

/// A few words in one type and colour.
struct Phrase {
    enum class Type { Plain, Strong, Small, Code, StruckCode };

    QString text;
    Tone tone = &Colours::text;
    Type type = Type::Plain;
};
using Phrases = std::vector<Phrase>;

/// What a cell of the debugger's tables and lists shows.
struct Cell {
    Phrases words;
    /// At the right end.
    Phrases aside;
    /// A second line.
    Phrases below;
    /// Its numbered disc stands in front.
    ProcessId process = none;
    QString icon;
    Tone iconTone = &Colours::muted;
    /// The last step changed it.
    bool isMarked = false;
    /// It lies in the future.
    bool isDim = false;

    static Cell of(const QString& text, Tone tone = &Colours::text) { return {{{text, tone}}}; }
    static Cell ofRecord(ProcessId process);
    /// An icon, and a few words on what the token is doing.
    static Cell ofStatus(const Engine& engine, TokenId id);
    static Cell ofStatus(Process::Status status);

    /// For screen readers, tooltips and searches.
    QString plainText() const;
};

Phrases operator+(Phrases first, const Phrases& second);
/// In the colours of code. A list or a map is cut short.
Phrases valuePhrases(const Value& value);
Phrases sourcePhrases(const QString& source);

/// Room for a disc and "R9999".
constexpr int recordColumnWidth = 78;
constexpr double discRadius = 9;
/// A token: the process's colour, and its number if that fits.
void paintDisc(QPainter& painter, QPointF centre, ProcessId process, double radius = discRadius);
/// Gives the width that it took.
int paintPhrases(QPainter& painter, const QRect& bounds, const Phrases& phrases, Qt::Alignment side = Qt::AlignLeft);
void paintCell(QPainter& painter, QRect bounds, const Cell& cell);
int widthOf(const Phrases& phrases);

} // namespace sluice

Q_DECLARE_METATYPE(sluice::Cell)

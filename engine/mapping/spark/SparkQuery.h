#pragma once

#include "model/value/Value.h"

#include <QStringList>

#include <map>

// A column of Sluice's may hold a number in one row and text in the next, and Spark's types are fixed. So each value
// travels as text behind a letter for its kind:
//
//   n12.50       a number; n1200^2 has no digits below the hundreds, as after round(x, -2)
//   tabc         text
//   btrue        true or false
//   d86400,0,1   a date: milliseconds, seconds of offset, and whether it has a time
//   j[1,2]       a list or map, as JSON; l if it is the list of texts that split gives
//   e            the row fails, or Spark cannot be exact about it. Sluice then evaluates that row itself.
//
// Null is NULL. Among kinds it is written 0.

namespace sluice::spark {

Value tagged(const Value& value);
Value untagged(const Value& value);

/// SQL that gives a tagged value, and the kinds that it can be.
struct Term {
    QString sql;
    std::string kinds;

    operator QString() const { return sql; }
    bool canBe(std::string_view letters) const { return kinds.find_first_of(letters) != std::string::npos; }
};

/// Fills in %1, %2 and so on. Only SQL goes in here: all values are parameters.
template <typename... Parts>
QString sql(const char* pattern, const Parts&... parts)
{
    return QString::fromLatin1(pattern).arg(QString(parts)...);
}

/// Whether the value is of one of these kinds. Where that is known, it is plain TRUE or FALSE.
QString is(const Term& term, std::string_view kinds);
QString anyIs(const std::vector<Term>& terms, std::string_view kinds);
QString both(const QString& first, const QString& second);

struct Case {
    QString when;
    QString then;
};
/// A CASE, without the branches that cannot be taken.
QString cases(const std::vector<Case>& branches, const QString& otherwise = QStringLiteral("NULL"));

/// A query on the view `source`, in which each part of an expression is a column that is computed once.
class Query {
public:
    static QString inputName(std::size_t index);

    /// Gives the name of a column that holds this. Throws Error if the parts are nested too deeply.
    QString define(const QString& expression);
    /// The same for a tagged value, which may also be null or `e`.
    Term define(const QString& expression, std::string_view kinds);
    /// The marker of a parameter that holds this text.
    QString parameter(std::string_view text);

    QString text(const QStringList& selected) const;
    const Map& parameters() const { return m_parameters; }

private:
    /// Each reads only those before it.
    std::vector<QStringList> m_layers;
    std::map<QString, QString> m_columns;
    std::map<std::string, QString, std::less<>> m_markers;
    Map m_parameters;
};

} // namespace sluice::spark

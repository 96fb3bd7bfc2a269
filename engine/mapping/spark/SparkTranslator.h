#pragma once

#include "engine/mapping/RowMapper.h"
#include "engine/mapping/spark/SparkQuery.h"

namespace sluice::spark {

/// Turns a mapping's filter and columns into Spark SQL that gives what the evaluator would.
class Translator {
public:
    /// `inputKinds` are the kinds that each of `inputs` was found to have; with none, they may be anything.
    /// Throws an Error that names what has no exact translation.
    explicit Translator(RowMapper& mapper, std::vector<std::string> inputKinds = {});

    /// The fields that the query reads, or parts of them, as the columns of the view `source`.
    const std::vector<const Expression*>& inputs() const { return m_inputs; }
    /// It gives `n` as it was, the filter's verdict as `keep`, and in `cells` each column that is not a mere copy.
    QString query() const;
    const Map& parameters() const { return m_query.parameters(); }

private:
    using Terms = std::vector<Term>;
    struct DateParts {
        QString moment;
        QString offset; ///< In milliseconds.
        QString hasTime;
    };

    // SparkTranslator.cpp
    Term translate(const Expression& expression);
    /// Refuses a list that split made.
    Term single(const Expression& expression);
    Terms singles(std::span<const Expression> expressions);
    /// Of a list that is written out, or is the same for all rows; else the value alone.
    Terms itemsOf(const Expression& expression);
    Term input(const Expression& expression);
    Term constant(const Value& value);
    /// Nothing if evaluating it fails. It must not depend on the row.
    std::optional<Value> fixedValue(const Expression& expression);
    Term call(const Expression& call);
    Term choice(const std::vector<std::pair<const Expression*, const Expression*>>& branches, const Term& otherwise);

    // SparkOperators.cpp
    Term operation(const Expression& operation);
    Term truthOf(const Expression& condition);
    Term logic(const Expression& operation);
    Term arithmetic(Operator operation, const Term& left, const Term& right);
    Term comparison(Operator operation, const Term& left, const Term& right);
    QString order(const Term& left, const Term& right);
    Term numberCall(const Expression& call);
    Term fold(const Expression& call);
    Term listContains(const Expression& call);

    // SparkText.cpp
    Term textCall(const Expression& call);
    Term textTest(const Expression& call);
    Term listPart(const Expression& list, const Expression* position);

    // SparkDates.cpp
    Term dateCall(const Expression& call);
    QString dateAdded(const Expression& call, const Terms& arguments);
    QString dateDifference(const Expression& call, const Terms& arguments);
    Duration fixedUnit(const Expression& unit);
    Term asDate(const Term& term);
    DateParts partsOf(const Term& date);
    QString dateText(const Term& date);

    // SparkConversions.cpp. These give NULL for a value that does not fit.
    /// Null if an operand is, and `e` if one is or if `result` is NULL.
    Term strict(const Terms& operands, const QString& result, std::string_view kinds);
    QString textOf(const Term& term);
    QString numberOf(const Term& term);
    QString wholeOf(const Term& term);
    QString trimmedText(const Term& term);
    QString asNumber(const Term& term);
    QString asBoolean(const Term& term);
    /// Spark's own decimals have a fixed point, so driver.py gives it IEEE's, as a function.
    Term decimal(const char* operation, const QString& first, const QString& second = QStringLiteral("'0'"));

    RowMapper& m_mapper;
    std::vector<std::string> m_inputKinds;
    std::vector<const Expression*> m_inputs;
    Query m_query;
    QString m_keep = QStringLiteral("'btrue'");
    QStringList m_cells;
};

/// The value of a row that fails.
inline const QString failed = QStringLiteral("'e'");

/// The regular expression for Java that matches just the texts that this one of RE2's matches whole.
/// Nothing if it uses a feature on which the two differ.
std::optional<std::string> javaPattern(std::string_view pattern);

} // namespace sluice::spark

#include "engine/mapping/spark/SparkQuery.h"

#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"

#include <QRegularExpression>

namespace sluice::spark {
namespace {

/// The power of ten of a number's last digit, from where decimal128 keeps it.
int exponentOf(Decimal number)
{
    constexpr int bias = 6176;
    return int((number.bits()[1] >> 49U) & 0x3FFFU) - bias;
}

} // namespace

Value tagged(const Value& value)
{
    switch (value.type()) {
    case Value::Type::Null:
        return value;
    case Value::Type::Boolean:
        return "b" + toText(value);
    case Value::Type::Number: {
        const int exponent = exponentOf(value.number());
        return "n" + toText(value) + (exponent > 0 ? "^" + std::to_string(exponent) : "");
    }
    case Value::Type::Date: {
        const Date date = value.date();
        return "d" + std::to_string(date.sinceEpoch) + "," + std::to_string(date.offsetSeconds) +
               (date.hasTime ? ",1" : ",0");
    }
    case Value::Type::Text:
        return "t" + value.text();
    default:
        return "j" + toJson(value);
    }
}

Value untagged(const Value& value)
{
    if (value.text().empty())
        return {};
    const std::string_view content = std::string_view(value.text()).substr(1);
    switch (value.text().front()) {
    case 't':
        return content;
    case 'd': {
        const QStringList parts = qs(content).split(u',');
        return Date{parts.value(0).toLongLong(), parts.value(1).toInt(), parts.value(2) == u"1"};
    }
    case 'n':
        return parseJson(content.substr(0, content.find('^')));
    default:
        return parseJson(content);
    }
}

QString is(const Term& term, std::string_view kinds)
{
    QStringList letters;
    for (const char kind : term.kinds) {
        if (kinds.find(kind) != std::string_view::npos)
            letters.append(sql("'%1'", QChar(kind)));
    }
    if (letters.isEmpty() || letters.size() == std::ssize(term.kinds))
        return letters.isEmpty() ? "FALSE" : "TRUE";
    if (kinds == "0" || kinds == "e")
        return sql(kinds == "0" ? "%1 IS NULL" : "%1 <=> 'e'", term);
    return sql("ifnull(substr(%1, 1, 1), '0') IN (%2)", term, letters.join(u", "));
}

QString anyIs(const std::vector<Term>& terms, std::string_view kinds)
{
    QStringList tests;
    for (const Term& term : terms) {
        if (term.canBe(kinds))
            tests.append(is(term, kinds));
    }
    return tests.isEmpty() ? "FALSE" : tests.join(u" OR ");
}

QString both(const QString& first, const QString& second)
{
    return first == u"FALSE" || second == u"FALSE" ? "FALSE" : sql("%1 AND %2", first, second);
}

QString cases(const std::vector<Case>& branches, const QString& otherwise)
{
    QString text;
    QString last = otherwise;
    for (const auto& [when, then] : branches) {
        if (when == u"TRUE") {
            last = then;
            break;
        }
        if (when != u"FALSE")
            text += sql(" WHEN %1 THEN %2", when, then);
    }
    return text.isEmpty() ? last : sql("CASE%1 ELSE %2 END", text, last);
}

QString Query::inputName(std::size_t index)
{
    return QStringLiteral("v0_%1").arg(index);
}

QString Query::define(const QString& expression)
{
    QString& name = m_columns[expression];
    if (!name.isEmpty())
        return name;
    static const QRegularExpression column(QStringLiteral(R"(\bv(\d+)_)"));
    std::size_t layer = 0;
    for (const QRegularExpressionMatch& read : column.globalMatch(expression))
        layer = std::max<std::size_t>(layer, read.captured(1).toUInt());
    constexpr std::size_t mostLayers = 80;
    if (layer == mostLayers)
        throw Error(Message::tr("It is nested too deeply."));
    m_layers.resize(std::max(m_layers.size(), layer + 1));
    name = QStringLiteral("v%1_%2").arg(layer + 1).arg(m_layers[layer].size());
    m_layers[layer].append(sql("%1 AS %2", expression == u"NULL" ? "string(NULL)" : expression, name));
    return name;
}

Term Query::define(const QString& expression, std::string_view kinds)
{
    std::string all = std::string(kinds) + "0e";
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return {define(expression), all};
}

QString Query::parameter(std::string_view text)
{
    const auto [entry, isNew] = m_markers.try_emplace(std::string(text));
    if (isNew) {
        const std::string name = "p" + std::to_string(m_markers.size());
        m_parameters.append(name, text);
        entry->second = u':' + qs(name);
    }
    return entry->second;
}

QString Query::text(const QStringList& selected) const
{
    QString from = QStringLiteral("source");
    for (const QStringList& layer : m_layers)
        from = sql("(SELECT *,\n  %1\nFROM %2)", layer.join(u",\n  "), from);
    return sql("SELECT %1\nFROM %2", selected.join(u", "), from);
}

} // namespace sluice::spark

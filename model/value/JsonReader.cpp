#include "model/base/Limits.h"
#include "model/base/Text.h"
#include "model/value/Json.h"

#include <nlohmann/json.hpp>

namespace sluice {
namespace {

/// With long double, the parser's own range check lets nearly all of decimal128 through.
using Parser = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, long double>;

/// Feeds the parser, and knows where it is, which the parser does not tell its handler.
struct Source {
    std::string_view bytes;
    std::function<std::string_view()> read;
    Position position{1, 0};
    Position tokenStart;
    bool betweenTokens = true;
    bool followsReturn = false;

    bool atEnd()
    {
        if (bytes.empty() && read)
            bytes = read();
        return bytes.empty();
    }

    void advance()
    {
        const char byte = bytes.front();
        bytes.remove_prefix(1);
        const bool endsReturn = std::exchange(followsReturn, byte == '\r') && byte == '\n';
        if (byte == '\n' || byte == '\r')
            position = {position.line + (endsReturn ? 0 : 1), 0};
        else if (startsCharacter(byte))
            ++position.column;
        if (betweenTokens && byte > ' ' && byte != ',' && byte != ':') {
            tokenStart = position;
            betweenTokens = false;
        }
    }
};

struct SourceIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    Source* source;

    char operator*() const { return source->bytes.front(); }
    SourceIterator& operator++()
    {
        source->advance();
        return *this;
    }
    /// It is only ever compared with the end.
    bool operator==(const SourceIterator& /*end*/) const { return source->atEnd(); }
};

/// The library's explanation, without its code and the position that we give ourselves.
std::string causeOf(const std::exception& error)
{
    std::string text = error.what();
    const std::size_t dash = text.find(" - ");
    text.erase(0, dash != std::string::npos ? dash + 3 : text.find("] ") + 2);
    const std::size_t echo = text.find("; last read:");
    if (echo != std::string::npos) {
        const std::size_t expected = text.rfind("; expected ");
        text.erase(echo, expected != std::string::npos && expected > echo ? expected - echo : std::string::npos);
    }
    return text.substr(0, 200);
}

/// Turns the parser's events into values. The method names are the library's.
class ValueBuilder {
public:
    explicit ValueBuilder(Source& source) : m_source(source) {}

    std::function<void(Value, std::size_t)> takeItem;
    std::function<void(const std::string&, Position)> seePath;

    std::optional<Value> run()
    {
        Parser::sax_parse(SourceIterator{&m_source}, SourceIterator{&m_source}, this);
        return std::move(m_result);
    }

    bool null() { return scalar({}); }
    bool boolean(bool flag) { return scalar(flag); }
    bool number_integer(std::int64_t number) { return scalar(number); }
    bool number_unsigned(std::uint64_t number)
    {
        return number <= INT64_MAX ? scalar(number) : number_float(0, std::to_string(number));
    }
    bool number_float(long double /*approximation*/, std::string text)
    {
        std::ranges::replace(text, ',', '.'); // The lexer writes the locale's decimal mark.
        const auto number = Decimal::parse(text);
        if (!number)
            throw Error(Message::tr("The number %1 is out of range.").arg(abbreviated(text)), m_source.tokenStart);
        return scalar(*number);
    }
    bool string(std::string& text) { return scalar(text); }
    bool binary(Parser::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(true); }
    bool start_array(std::size_t /*size*/) { return open(false); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name)
    {
        if (m_open.back().members.contains(name))
            throw Error(Message::tr("The key \"%1\" stands twice.").arg(abbreviated(name)), m_source.tokenStart);
        m_open.back().members.reserve(4);
        m_open.back().key = name;
        m_source.betweenTokens = true;
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& error)
    {
        const std::string cause = causeOf(error);
        const bool isWholeToken = cause.starts_with("unexpected") && !m_source.betweenTokens;
        Position position = isWholeToken ? m_source.tokenStart : m_source.position;
        position.column = std::max<std::size_t>(position.column, 1);
        throw Error(Message::tr("This is not valid JSON: %1.").arg(cause), position);
    }

private:
    struct Open {
        bool isMap = false;
        Map members;
        List items;
        std::string key;
    };

    void begin()
    {
        if (seePath) {
            std::string path;
            for (const Open& open : m_open)
                path += "/" + (open.isMap ? open.key : std::to_string(open.items.size()));
            seePath(path, m_source.tokenStart);
        }
        if (m_open.size() == 1)
            m_itemLine = m_source.tokenStart.line;
        m_source.betweenTokens = true;
    }

    bool scalar(Value value)
    {
        begin();
        return add(std::move(value));
    }

    bool open(bool isMap)
    {
        if (m_open.size() == limits::nesting)
            throw Error(Message::tr("Lists and objects are nested more than %1 deep.").arg(limits::nesting),
                        m_source.position);
        begin();
        m_open.push_back({isMap});
        return true;
    }

    bool close()
    {
        Open done = std::move(m_open.back());
        m_open.pop_back();
        m_source.betweenTokens = true;
        if (takeItem && m_open.empty() && !done.isMap)
            return true;
        return add(done.isMap ? Value(std::move(done.members)) : Value(std::move(done.items)));
    }

    bool add(Value value)
    {
        if (m_open.empty())
            m_result = std::move(value);
        else if (m_open.back().isMap)
            m_open.back().members.append(std::move(m_open.back().key), std::move(value));
        else if (takeItem && m_open.size() == 1)
            takeItem(std::move(value), m_itemLine);
        else
            m_open.back().items.push_back(std::move(value));
        return true;
    }

    Source& m_source;
    std::vector<Open> m_open;
    std::optional<Value> m_result;
    std::size_t m_itemLine = 1;
};

} // namespace

Value parseJson(std::string_view text)
{
    Source source{text};
    return ValueBuilder(source).run().value_or(Value());
}

void streamJson(const std::function<std::string_view()>& read, const std::function<void(Value, std::size_t)>& take)
{
    Source source{{}, read};
    ValueBuilder builder(source);
    builder.takeItem = take;
    if (auto single = builder.run())
        take(std::move(*single), 1);
}

Position locateInJson(std::string_view text, std::string_view path)
{
    const std::string wanted = std::string(path) + "/";
    Position nearest;
    Source source{text};
    ValueBuilder builder(source);
    builder.seePath = [&](const std::string& seen, Position position) {
        if (wanted.starts_with(seen + "/"))
            nearest = position;
    };
    builder.run();
    return nearest;
}

} // namespace sluice

#pragma once

#include <QString>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sluice {

/// A sentence and its arguments, translated only when it is shown.
/// Write `Message::tr("%1 has no end").arg(name)`; Qt Linguist finds it as it does any other `tr`.
class Message {
public:
    Message() = default;

    /// `source` and `meaning`, which tells apart texts that are alike in English, must be string literals.
    /// A `count` stands for "%n" and picks the plural form: `Message::tr("%n records", nullptr, count)`.
    static Message tr(const char* source, const char* meaning = nullptr, std::int64_t count = -1);
    /// Users' own text, which is never translated or searched for placeholders.
    static Message verbatim(std::string_view text);

    template <typename... Arguments>
    [[nodiscard]] Message arg(const Arguments&... arguments) const
    {
        Message result = *this;
        (result.m_arguments.push_back(from(arguments)), ...);
        return result;
    }

    bool isEmpty() const { return m_source == nullptr && m_verbatim.empty(); }
    /// For text that becomes data, and for machine-readable output.
    std::string english() const;
    QString translated() const;

private:
    static Message from(const Message& message) { return message; }
    static Message from(std::string_view text) { return verbatim(text); }
    static Message from(const QString& text) { return verbatim(text.toStdString()); }
    static Message from(const char* text) { return verbatim(text); }
    static Message from(std::integral auto number) { return verbatim(std::to_string(number)); }
    std::string render(bool translate) const;

    const char* m_source = nullptr;
    const char* m_meaning = nullptr;
    std::int64_t m_count = -1;
    std::string m_verbatim;
    std::vector<Message> m_arguments;
};

} // namespace sluice

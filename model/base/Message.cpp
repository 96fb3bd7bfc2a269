#include "model/base/Message.h"

#include "model/base/Text.h"
#include "model/language/Language.h"

namespace sluice {

Message Message::tr(const char* source, const char* meaning, std::int64_t count)
{
    Message message;
    message.m_source = source;
    message.m_meaning = meaning;
    message.m_count = count;
    return message;
}

Message Message::verbatim(std::string_view text)
{
    Message message;
    message.m_verbatim = text;
    return message;
}

std::string Message::english() const
{
    return render(false);
}

QString Message::translated() const
{
    return qs(render(true));
}

std::string Message::render(bool translate) const
{
    if (m_source == nullptr)
        return m_verbatim;
    const std::string pattern =
        sentenceIn(translate ? currentLanguage() : Language::English, m_source, m_meaning, m_count);
    // One pass, so that a "%2" inside an argument stays as it is.
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto number = std::size_t(pattern[at + 1] - '1');
        if (pattern[at] == '%' && number < m_arguments.size()) {
            result += m_arguments[number].render(translate);
            ++at;
        } else if (pattern[at] == '%' && pattern[at + 1] == 'n' && m_count >= 0) {
            result += std::to_string(m_count);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

} // namespace sluice

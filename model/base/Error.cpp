#include "model/base/Error.h"

namespace sluice {

Error::Error(Message cause, Position position, QString file)
    : m_cause(std::move(cause)), m_position(position), m_file(std::move(file)), m_english(message().english())
{
}

Error Error::inFile(const QString& file) const
{
    return Error(m_cause, m_position, m_file.isEmpty() ? file : m_file);
}

Message Error::message() const
{
    Message place;
    if (m_position.line > 0 && m_position.column > 0)
        place = Message::tr("line %1, column %2").arg(m_position.line, m_position.column);
    else if (m_position.line > 0)
        place = Message::tr("line %1").arg(m_position.line);
    else if (m_position.column > 0)
        place = Message::tr("column %1").arg(m_position.column);
    if (!m_file.isEmpty())
        place = place.isEmpty() ? Message::verbatim(m_file.toStdString()) : Message::tr("%1, %2").arg(m_file, place);
    return place.isEmpty() ? m_cause : Message::tr("%1: %2").arg(place, m_cause);
}

} // namespace sluice

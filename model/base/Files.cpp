#include "model/base/Files.h"

#include "model/base/Error.h"
#include "model/base/Limits.h"

#include <QFileInfo>

#include <filesystem>

namespace sluice {

InputFile::InputFile(const QString& path, bool isText) : m_file(path), m_buffer(1U << 16U, '\0'), m_atStart(isText)
{
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Error(Message::tr("It cannot be opened: %1.").arg(m_file.errorString()), {}, path);
}

std::string_view InputFile::readBlock()
{
    const qint64 count = m_file.read(m_buffer.data(), qint64(m_buffer.size()));
    if (count < 0)
        throw Error(Message::tr("It cannot be read: %1.").arg(m_file.errorString()), {}, path());
    return {m_buffer.data(), std::size_t(count)};
}

std::string_view InputFile::read()
{
    std::string_view bytes = readBlock();
    if (std::exchange(m_atStart, false)) {
        const auto encoding = QStringConverter::encodingForData(bytes);
        if (encoding == QStringConverter::Utf8)
            bytes.remove_prefix(3);
        else if (encoding)
            m_decoder = QStringDecoder(*encoding);
    }
    if (!isRecoded())
        return bytes;
    m_recoded = m_encoder(QString(m_decoder(QByteArrayView(bytes))));
    return {m_recoded.constData(), std::size_t(m_recoded.size())};
}

OutputFile::OutputFile(const QString& path) : m_file(path)
{
    // Renaming over a device or a pipe would remove it.
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
        throw Error(Message::tr("It is not a file."), {}, path);
    if (!m_file.open(QIODevice::WriteOnly))
        fail();
}

void OutputFile::write(std::string_view bytes)
{
    if (m_file.write(bytes.data(), qint64(bytes.size())) != qint64(bytes.size()))
        fail();
}

void OutputFile::commit()
{
    // Before Qt 6.8.2, commit() overlooks a failed flush and puts a truncated file in place (QTBUG-132332).
    if (!m_file.flush() || !m_file.commit())
        fail();
}

void OutputFile::fail()
{
    throw Error(Message::tr("It cannot be written: %1.").arg(m_file.errorString()), {}, m_file.fileName());
}

namespace {

std::string readAll(const QString& path, bool isText)
{
    InputFile file(path, isText);
    std::string content;
    for (std::string_view bytes = file.read(); !bytes.empty(); bytes = file.read()) {
        if (std::max(std::size_t(file.size()), content.size()) > limits::fileBytes)
            throw Error(Message::tr("It is larger than the limit of %1 MB.").arg(limits::fileBytes >> 20U), {}, path);
        if (content.empty())
            content.reserve(std::size_t(file.size()));
        content += bytes;
    }
    return content;
}

} // namespace

bool isSameFile(const QString& first, const QString& second)
{
    // QFileInfo takes any two files that do not exist for equal.
    const auto resolved = [](const QString& path) {
        const std::filesystem::path absolute = QFileInfo(path).filesystemAbsoluteFilePath();
        std::error_code error;
        const std::filesystem::path canonical = std::filesystem::weakly_canonical(absolute, error);
        return error ? absolute : canonical;
    };
    return !first.isEmpty() && !second.isEmpty() && resolved(first) == resolved(second);
}

std::string readFile(const QString& path)
{
    return readAll(path, true);
}

std::string readBytes(const QString& path)
{
    return readAll(path, false);
}

void writeFile(const QString& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace sluice

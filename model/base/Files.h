#pragma once

#include <QFile>
#include <QSaveFile>

#include <QStringConverter>
#include <string>
#include <string_view>

// All of these throw an Error that names the file and the cause.

namespace sluice {

/// Reads a file piece by piece, as UTF-8 without a byte-order mark. Only such a mark tells of another encoding.
class InputFile {
public:
    /// With `isText` off, the bytes come just as they are.
    explicit InputFile(const QString& path, bool isText = true);

    /// The next bytes, valid until the next call; empty at the end.
    std::string_view read();
    QString path() const { return m_file.fileName(); }
    qint64 size() const { return m_file.size(); }
    /// Known after the first read.
    bool isRecoded() const { return m_decoder.isValid(); }

private:
    std::string_view readBlock();

    QFile m_file;
    std::string m_buffer;
    bool m_atStart;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    QByteArray m_recoded;
};

/// Takes the place of the file at `path` on commit(). Until then, and after any failure, the old file stays whole.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail();

    QSaveFile m_file;
};

/// Also by way of a link, and also if it is yet to be made.
bool isSameFile(const QString& first, const QString& second);

std::string readFile(const QString& path);
/// For a format that declares its own encoding.
std::string readBytes(const QString& path);
void writeFile(const QString& path, std::string_view bytes);

} // namespace sluice

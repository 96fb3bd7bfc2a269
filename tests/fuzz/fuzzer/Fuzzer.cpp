// Usage: fuzzer --reader=NAME [libFuzzer's own arguments]
// With --seeds=FOLDER it first writes the reader's seeds there.

#include "model/base/Files.h"
#include "tests/fuzz/fuzzer/Mutator.h"
#include "tests/support/Testing.h"

#include <QDir>

namespace {

using namespace sluice;

const fuzz::Reader* reader = nullptr;
std::optional<fuzz::Mutator> mutator;

QString option(std::span<char*> arguments, const QString& prefix)
{
    const auto found = std::ranges::find_if(arguments, [&](const QString& text) { return text.startsWith(prefix); });
    return found == arguments.end() ? QString() : QString(*found).mid(prefix.size());
}

} // namespace

QString sluice::testing::sourcePath(const QString& relative)
{
    return QStringLiteral(SLUICE_SOURCE_DIR "/") + relative;
}

extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    const std::span arguments(*argv, *argc);
    const std::string name = option(arguments, "--reader=").toStdString();
    const auto found = std::ranges::find(fuzz::readers(), name, &fuzz::Reader::name);
    if (found == fuzz::readers().end())
        qFatal("Name a reader with --reader=.");
    reader = &*found;
    if (const QString folder = option(arguments, "--seeds="); !folder.isEmpty()) {
        QDir().mkpath(folder);
        int number = 0;
        for (const std::string& seed : reader->seeds())
            writeFile(folder + "/seed-" + QString::number(++number), seed);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    reader->read({data, size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed)
{
    if (!mutator)
        mutator.emplace(reader->syntax, reader->seeds());
    const auto changed = mutator->mutate({data, size}, seed);
    return changed && changed->size() <= room ? changed->copy(data, room) : LLVMFuzzerMutate(data, size, room);
}

} // extern "C"

#pragma once

#include "model/base/Files.h"
#include "tests/support/CommandLine.h"

#include <QDir>

namespace sluice::testing {

/// The warehouse example and its sources, copied to where a run may write beside them.
class Warehouse : public CommandLine {
public:
    Warehouse()
    {
        for (const QFileInfo& source : QDir(example("")).entryInfoList({"warehouse-*"}))
            file(source.fileName(), readFile(source.filePath()));
    }

    static constexpr const char* projectFile = "warehouse-load.sluice";
    static constexpr const char* allSources = R"({"day": "2027-01-04", "east": true, "west": true, "north": true})";

    /// How many mails in the outbox have this text.
    qsizetype mailsWith(const QString& text) const
    {
        return std::ranges::count_if(QDir(path("outbox")).entryList({"*.eml"}),
                                     [&](const QString& name) { return contentOf("outbox/" + name).contains(text); });
    }
};

} // namespace sluice::testing

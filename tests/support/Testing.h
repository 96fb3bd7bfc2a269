#pragma once

#include "model/value/Json.h"

#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace sluice::testing {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

/// The test classes of this program, by name.
std::map<QString, TestFactory>& registry();

/// A path in the source tree.
QString sourcePath(const QString& relative);
/// One of the programs that were built, such as "sluice".
QString programPath(const QString& name);

} // namespace sluice::testing

namespace sluice {

/// Lets QCOMPARE print values.
inline char* toString(const Value& value)
{
    return QTest::toString(toJson(value).c_str());
}

} // namespace sluice

/// Makes a test class known to its program. It stands after the class, in a file of the same name.
#define SLUICE_TEST(Class)                                                                                             \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        sluice::testing::registry().emplace(#Class, [] { return std::make_unique<Class>(); }).second;

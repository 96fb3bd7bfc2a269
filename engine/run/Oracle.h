#pragma once

#include "engine/program/Settings.h"

#include <QtGlobal>

namespace sluice {

/// Stands in for all data: an engine that has one evaluates nothing, and asks it instead. The checker runs on one.
class Oracle {
public:
    Oracle() = default;
    virtual ~Oracle() = default;
    Q_DISABLE_COPY_MOVE(Oracle)

    virtual bool holds(const Expression& condition) = 0;
    virtual bool passes(NodeIndex gateway, const GenericGatewaySettings::Condition& condition) = 0;
    virtual Value valueOf(const Expression& expression) = 0;
    /// In place of running a node's rows. It may throw Failure, as they can.
    virtual void skipRows(TokenId token, const Rows& rows) = 0;
};

} // namespace sluice

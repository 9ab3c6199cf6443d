#pragma once

#include "core/protocol/blocks.h"

#include <QCoreApplication>

namespace bazilion {

/// The part of `BlockView` that words mail, and replies that the policy keeps from the user.
class MailView {
    Q_DECLARE_TR_FUNCTIONS(MailView)

public:
    static void addReceived(Json& row, const ChatBlock& block);
    /// Rewords the row of a `send_message` call that has its outcome.
    static void addSent(Json& row, const MailActivity& mail);
    /// Of a held or withheld notice.
    static void addKept(Json& row, const ChatBlock& block);

private:
    static Json link(const QString& label, const char* to, const std::string& id = {});
};

} // namespace bazilion

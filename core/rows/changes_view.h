#pragma once

#include "core/base/json.h"
#include "core/protocol/checkpoints.h"

#include <QCoreApplication>

namespace bazilion {

/// A checkpoint in words: the chat's card, and the parts that the diff viewer shares with it.
class ChangesView {
    Q_DECLARE_TR_FUNCTIONS(ChangesView)

public:
    static Json cardOf(const Checkpoint& checkpoint);

    static QString titleOf(const Checkpoint& checkpoint);
    /// "+3" and "−1", or a word.
    static QStringList factsOf(const ChangedFile& file);
    /// What overlapped, and what was left out.
    static QStringList caveatsOf(const Checkpoint& checkpoint);
};

} // namespace bazilion

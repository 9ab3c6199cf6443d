#pragma once

#include "app/desktop/widgets/notice.h"
#include "core/protocol/checkpoints.h"

namespace bazilion {

/// Undo as a short dialogue in a notice: what would be put back, the question, and how it went.
class Undoing {
    Q_DECLARE_TR_FUNCTIONS(Undoing)

public:
    static void ask(Connection& connection, Notice* notice, const CheckpointPart& part);

private:
    static QString questionAbout(const UndoPlan& plan, const CheckpointPart& part);
    static void run(Connection& connection, Notice* notice, const UndoParams& params, bool isRedo);
};

} // namespace bazilion

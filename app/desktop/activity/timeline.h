#pragma once

#include "app/desktop/widgets/row_list.h"
#include "core/protocol/activity.h"
#include "core/protocol/approvals.h"

#include <QCoreApplication>

namespace bazilion {

class Directory;

enum class MarkKind { Turn, Message, Hold, Block };

/// A turn or an attempt, put into words.
struct Mark {
    QString id;
    MarkKind kind = MarkKind::Turn;
    /// An attempt goes from `fromLane` to `lane`.
    int lane = 0;
    int fromLane = 0;
    Timestamp start;
    /// Nothing for a turn that runs, and for a hold that is pending.
    std::optional<Timestamp> end;
    QString icon;
    QString label;
    /// The theme's role: accent, warning or danger. Empty is neutral.
    QString tone;
    /// "lead → coder", or the Agent of a turn.
    QString parties;
    /// A sentence.
    QString detail;
    /// Where a click leads.
    QString route;
    QString transcriptRoute;
    bool isMail = false;

    bool isStop() const { return kind == MarkKind::Hold || kind == MarkKind::Block; }
    bool operator==(const Mark&) const = default;
};

struct Lane {
    /// Its key is the route of an Agent that still exists.
    Row row;
    std::string agentId;

    bool isAgent() const { return !agentId.empty(); }
};

struct Timeline {
    Q_DECLARE_TR_FUNCTIONS(Timeline)

public:
    std::vector<Lane> lanes;
    /// Oldest first.
    std::vector<Mark> marks;

    /// Only the marks of this Agent, and the lanes that they touch.
    Timeline around(const std::string& agentId) const;
    /// A mark in full, for a tooltip or a screen reader.
    static QString describe(const Mark& mark);
    /// "14:29", with the day unless that is today.
    static QString clock(Timestamp time);
    static QString duration(Milliseconds length);
};

/// The user's lane, one for each member and for each former member that has marks, and the outside's.
Timeline buildTimeline(const std::string& teamId, const Activity& activity, const std::vector<Approval>& approvals,
                       const Directory& directory, bool live);

} // namespace bazilion

#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/notice.h"

namespace bazilion {

/// A Team's Pause and Resume button, with the banners that go with it. The page places all three.
class PauseSwitch : public QObject {
    Q_OBJECT

public:
    PauseSwitch(Session& session, std::string teamId, QObject* parent);

    QPushButton* button() const { return m_button; }
    /// Shown while the Team is paused.
    Notice* banner() const { return m_banner; }
    /// Questions, results and errors.
    Notice* notice() const { return m_notice; }

    /// Call it once the widgets have their places.
    void refresh();
    void confirmDiscarding();

private:
    void toggle();

    Session& m_session;
    std::string m_teamId;
    QPushButton* m_button;
    Notice* m_banner;
    Notice* m_notice;
};

/// What lifts the pause of a paused Team: its own, or that of all Teams.
PauseParams liftFor(const Directory& directory, const std::string& teamId);

} // namespace bazilion

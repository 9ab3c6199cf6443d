#include "app/desktop/teams/pause_switch.h"

#include "app/desktop/theme/icons.h"

namespace bazilion {

PauseParams liftFor(const Directory& directory, const std::string& teamId) {
    return {directory.pauses().all ? std::nullopt : std::optional(teamId)};
}

PauseSwitch::PauseSwitch(Session& session, std::string teamId, QObject* parent)
    : QObject(parent), m_session(session), m_teamId(std::move(teamId)),
      m_button(makeButton("pauseTeam", {}, "", "pause")), m_banner(new Notice("pausedBanner")),
      m_notice(new Notice("pauseNotice")) {
    connect(m_button, &QPushButton::clicked, this, &PauseSwitch::toggle);
    connect(&session.directory, &Directory::pausesChanged, this, &PauseSwitch::refresh);
}

void PauseSwitch::refresh() {
    const bool paused = m_session.directory.isPaused(m_teamId);
    const bool all = m_session.directory.pauses().all;
    m_button->setText(all ? tr("Resume all Teams") : paused ? tr("Resume") : tr("Pause"));
    m_button->setIcon(themedIcon(paused ? "play" : "pause"));
    m_button->setToolTip(paused ? QString()
                                : tr("Cancels this Team's running turns, and starts none until you resume."));
    if (paused) {
        m_banner->say(Tone::Neutral, all ? tr("All Teams are paused. Messages and mail wait until you resume.")
                                         : tr("This Team is paused. Messages and mail wait until you resume."));
        m_banner->offer(tr("Discard what waits"), [this] { confirmDiscarding(); });
    } else {
        m_banner->dismiss();
        m_notice->dismiss();
    }
}

void PauseSwitch::toggle() {
    if (m_session.directory.isPaused(m_teamId)) {
        m_notice->request(m_session.connection, rpc::pauseLift, liftFor(m_session.directory, m_teamId),
                          tr("Resuming…"));
    } else {
        m_notice->request(m_session.connection, rpc::pauseSet, {m_teamId}, tr("Pausing…"));
    }
}

void PauseSwitch::confirmDiscarding() {
    m_notice->confirm(tr("Discard every message and mail that waits for this Team's Agents?"), tr("Discard"), [this] {
        m_notice->request(
            m_session.connection, rpc::queueDiscard, {m_teamId}, tr("Discarding…"), [this](const Discarded& discarded) {
                m_notice->say(Tone::Success, discarded.count == 0 ? tr("Nothing was waiting.")
                                                                  : tr("Inputs discarded: %1.").arg(discarded.count));
            });
    });
}

} // namespace bazilion

#include "app/desktop/triggers/trigger_form_page.h"

#include "app/desktop/theme/theme.h"
#include "app/desktop/triggers/schedule_editor.h"
#include "app/desktop/widgets/reloader.h"

namespace bazilion {

TriggerFormPage::TriggerFormPage(Session& session, const std::string& agentId, std::string triggerId)
    : AgentPage(session, Tab::Triggers, agentId), m_triggerId(std::move(triggerId)), m_form(useForm()),
      m_message(makeTextEdit("triggerMessage", 72)), m_schedule(new ScheduleEditor(session.connection)),
      m_telegram(new CheckBox("triggerTelegram", tr("Send its reply to Telegram too"))) {
    const bool isNew = m_triggerId.empty();
    auto* saving = makeButton("save", isNew ? tr("Create trigger") : tr("Save"), "primary");
    auto* cancel = makeButton("cancel", tr("Cancel"), "quiet");
    setSubtitle(isNew ? tr("New trigger") : tr("Edit trigger"));
    m_message->setFont(Theme::uiFont());
    m_message->setPlaceholderText(tr("Summarise yesterday's commits, and tell me what needs a look."));
    m_form->addField(tr("Message"), m_message,
                     tr("Each time starts a new conversation, in a protected turn. A reply of NO_REPLY stays silent."));
    m_form->add(m_telegram);
    m_form->add(m_schedule);
    m_form->submitWith(saving);
    setFooter({saving, cancel, nullptr});
    setFocusProxy(m_message);
    showStored(m_message, "");
    m_message->setPlainText(session.preferences.draft(draftId()));

    connect(m_message, &QPlainTextEdit::textChanged, this, [this] {
        this->session().preferences.setDraft(draftId(), toQString(editedValue(m_message).value_or("")));
    });
    connect(saving, &QPushButton::clicked, this, &TriggerFormPage::submit);
    connect(cancel, &QPushButton::clicked, this, [this] { leave(m_triggerId); });
    if (!isNew) {
        m_form->setEnabled(false);
        new Reloader(this, session.connection, Resource::Triggers, agentId, [this] { load(); });
    }
}

std::string TriggerFormPage::scheduleText() const {
    return toText(toJson(m_schedule->schedule().value_or(Schedule())));
}

void TriggerFormPage::load() {
    session().connection.call(rpc::triggerList, {agentId()}, this, [this](const Result<Items<Trigger>>& reply) {
        if (!reply) {
            notice()->say(Tone::Danger, session().connection.isOpen() ? messageOf(reply.error()) : QString());
            return;
        }
        const auto found = std::ranges::find(reply->items, m_triggerId, &Trigger::id);
        if (found == reply->items.end()) {
            notice()->say(Tone::Danger, tr("There is no such trigger. It may have been deleted."));
            return;
        }
        showStored(m_message, found->message);
        session().preferences.setDraft(draftId(), toQString(editedValue(m_message).value_or("")));
        if (!m_storedSchedule) {
            m_schedule->showSchedule(found->schedule);
            m_storedSchedule = scheduleText();
            m_telegram->setChecked(found->telegram);
            m_form->setEnabled(true);
            m_message->setFocus();
        }
    });
}

void TriggerFormPage::submit() {
    const auto schedule = m_schedule->schedule();
    if (!m_form->isEnabled()) {
        return;
    }
    if (!unlessBlank(m_message->toPlainText()) || !schedule) {
        notice()->say(Tone::Danger,
                      schedule ? tr("Write the message that the Agent gets each time.") : messageOf(schedule.error()));
        return;
    }
    const auto done = [this](const Trigger& saved) { leave(saved.id); };
    if (m_triggerId.empty()) {
        save(rpc::triggerAdd, {agentId(), *schedule, m_message->toPlainText().toStdString(), m_telegram->isChecked()},
             done);
    } else {
        save(rpc::triggerEdit,
             {.id = m_triggerId,
              .schedule = scheduleText() != m_storedSchedule ? std::optional(*schedule) : std::nullopt,
              .message = editedValue(m_message),
              .telegram = m_telegram->isChecked()},
             done);
    }
}

void TriggerFormPage::leave(const std::string& triggerId) {
    markSaved(this);
    session().preferences.setDraft(draftId(), {});
    session().finishAt(triggerRoute(agentId(), triggerId), this);
}

} // namespace bazilion

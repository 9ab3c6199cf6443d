#pragma once

#include "app/desktop/settings/settings_tab.h"
#include "core/protocol/telegram.h"

namespace bazilion {

class QrCode;

/// The bot's health, and the three steps that set it up.
class TelegramPage : public SettingsTab {
    Q_OBJECT

public:
    explicit TelegramPage(Session& session);

private:
    void addPairing(Form* form);
    void load();
    void showHealth();
    void showPairing();
    void showChats();
    void change(const Method<Empty, TelegramStatus>& method);

    TelegramStatus m_status;
    std::optional<TelegramPairing> m_pairing; ///< The service does not show a code twice.
    QTimer m_expiry;

    Notice* m_health;
    Notice* m_sending;
    QLabel* m_owner;
    QPushButton* m_pair;
    QPushButton* m_unpair;
    Notice* m_requests;
    QWidget* m_codeCard = nullptr;
    QrCode* m_qr;
    QLabel* m_code;
    QLabel* m_link;
    QLabel* m_until;
    QVBoxLayout* m_chats;
};

} // namespace bazilion

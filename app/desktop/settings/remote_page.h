#pragma once

#include "app/desktop/settings/settings_tab.h"
#include "core/protocol/remote.h"

namespace bazilion {

class QrCode;

/// The HTTP API: its port and origin, a code that signs a phone in, and the tokens.
class RemotePage : public SettingsTab {
    Q_OBJECT

public:
    explicit RemotePage(Session& session);

private:
    void addPhone(Form* form);
    void addTokens(Form* form);
    void loadStatus();
    void showStatus(const RemoteStatus& status);
    void invite();
    void withdrawCode();
    void loadTokens();
    void showTokens(const std::vector<Token>& tokens);
    QWidget* tokenLine(const Token& token);
    void createToken();

    Notice* m_status;
    QPushButton* m_invite;
    Notice* m_phoneNotice;
    QrCode* m_code;
    QLabel* m_codeHelp;
    QWidget* m_codeBox = nullptr;
    QTimer m_codeExpiry;
    std::string m_invitationId;
    RemoteStatus m_shownStatus;
    QVBoxLayout* m_tokens;
    QLineEdit* m_label;
    Select* m_lifetime;
    Notice* m_tokenNotice;
};

} // namespace bazilion

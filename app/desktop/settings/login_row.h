#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/form.h"
#include "app/desktop/widgets/notice.h"

namespace bazilion {

/// Switches the start at login.
class LoginRow : public QWidget {
    Q_OBJECT

public:
    explicit LoginRow(Session& session);

    static void warnOfWhatIsLeftBehind(const LoginStart& start, Notice* notice);

private:
    void load();
    void showState(const LoginStart& start);

    Session& m_session;
    Select* m_select;
    Notice* m_notice;
};

} // namespace bazilion

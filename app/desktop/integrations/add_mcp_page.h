#pragma once

#include "app/desktop/widgets/page.h"
#include "core/protocol/mcp.h"

namespace bazilion {

/// Adds a server by its command or its address, or several from pasted JSON.
class AddMcpPage : public Page {
    Q_OBJECT

public:
    explicit AddMcpPage(Session& session);

private:
    enum class Way { Command, Address, Paste };

    void showWay(Way way);
    void add(bool replace);
    Result<AddMcpServerParams> typedServer() const;
    void finish(const Result<std::string>& name, bool wasReplacing);

    Way m_way = Way::Command;
    QLineEdit* m_name;
    QLineEdit* m_command;
    QPlainTextEdit* m_variables;
    QLineEdit* m_url;
    QLineEdit* m_token;
    QPlainTextEdit* m_block;
};

} // namespace bazilion

#pragma once

#include <QTextBrowser>

namespace bazilion {

/// Someone else's document, to read and select. It loads nothing that the document names.
class TextView : public QTextBrowser {
    Q_OBJECT

public:
    TextView(const QString& name, const QString& description);

    // The place and the selection survive if the text is the same.
    void showPlain(const std::string& text);
    void showMarkdown(const std::string& text);

private:
    void present(const std::string& text, bool markdown);
    void draw();

    std::string m_text;
    bool m_markdown = false;
};

} // namespace bazilion

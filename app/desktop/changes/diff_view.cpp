#include "app/desktop/changes/diff_view.h"

#include "app/desktop/session/strings.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/controls.h"

#include <QTextBlock>

namespace bazilion {
namespace {

QTextCharFormat inkOf(const char* role) {
    QTextCharFormat format;
    format.setForeground(Theme::color(role));
    return format;
}

/// Writes a line at a time, and counts the lines of both versions.
class HunkWriter {
public:
    explicit HunkWriter(QTextDocument* document) : m_cursor(document) { m_cursor.beginEditBlock(); }
    ~HunkWriter() { m_cursor.endEditBlock(); }

    void addLine(const QString& line) {
        if (line.startsWith('@')) {
            m_before = line.section('-', 1).section(' ', 0, 0).section(',', 0, 0).toInt();
            m_after = line.section('+', 1).section(' ', 0, 0).section(',', 0, 0).toInt();
            addNote(line, "surfaceMuted");
            return;
        }
        const bool isAdded = line.startsWith('+');
        const bool isRemoved = line.startsWith('-');
        const auto number = [](bool shown, int& next) { return shown ? QString::number(next++) : QString(); };
        startLine(isAdded ? "successSubtle" : isRemoved ? "dangerSubtle" : nullptr);
        m_cursor.insertText(QString("%1 %2  ").arg(number(!isAdded, m_before), 5).arg(number(!isRemoved, m_after), 5),
                            inkOf("textMuted"));
        m_cursor.insertText(line.left(1) + ' ', inkOf(isAdded ? "success" : "danger"));
        m_cursor.insertText(line.mid(1), inkOf("text"));
    }

    void addNote(const QString& text, const char* ground) {
        startLine(ground);
        m_cursor.insertText("  " + text, inkOf("textSecondary"));
    }

private:
    void startLine(const char* ground) {
        QTextBlockFormat format;
        format.setLineHeight(4, QTextBlockFormat::LineDistanceHeight);
        if (ground != nullptr) {
            format.setBackground(Theme::color(ground));
        }
        m_cursor.atStart() ? m_cursor.setBlockFormat(format) : m_cursor.insertBlock(format);
    }

    QTextCursor m_cursor;
    int m_before = 0;
    int m_after = 0;
};

} // namespace

DiffView::DiffView() {
    setObjectName("diff");
    setAccessibleName(tr("What changed in the file"));
    setLook(this, "bare");
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setWordWrapMode(QTextOption::WrapAnywhere);
    setMinimumSize(1, 1);
    document()->setDocumentMargin(8);
    connect(&Theme::current(), &Theme::changed, this, &DiffView::draw);
}

void DiffView::showHunks(const std::string& hunks, const QString& remark) {
    if (hunks != m_hunks || remark != m_remark) {
        m_hunks = hunks;
        m_remark = remark;
        draw();
    }
}

void DiffView::draw() {
    clear();
    setFont(Theme::codeFont());
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    {
        HunkWriter writer(document());
        for (const auto& line : toQString(withVisibleControls(m_hunks)).split('\n', Qt::SkipEmptyParts)) {
            writer.addLine(line);
        }
        if (!m_remark.isEmpty()) {
            writer.addNote(m_remark, nullptr);
        }
    }
    moveCursor(QTextCursor::Start);
}

} // namespace bazilion

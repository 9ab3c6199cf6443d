#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/notice.h"

namespace bazilion {

class TextView;

/// One version of a text that the person and Agents both write. With an empty etag, there is none.
struct StoredText {
    std::string content;
    std::string etag;
    std::optional<std::string> author;
};

/// Edits such a text. What is unsaved is a draft that survives a restart. When the stored text changes under a draft,
/// both are shown, and nothing is saved until the person has chosen.
class SharedTextEditor : public QWidget {
    Q_OBJECT

public:
    using Saved = std::function<void(const Result<StoredText>&)>;
    /// Gets the new content with the etag of the version that was edited.
    using Writer = std::function<void(const StoredText&, Saved)>;

    /// `limit` is in bytes; 0 leaves it to the service.
    SharedTextEditor(Session& session, std::size_t limit, Writer write);

    /// Turns to another text, which cannot be edited until `showStored`.
    void open(const std::string& draftId, const QString& name, const QString& placeholder = {});
    void showStored(const StoredText& stored);
    bool hasDraft() const { return m_hasDraft; }

signals:
    /// `hasDraft` has changed.
    void draftChanged();
    /// A save was answered, so the stored text has to be read again.
    void outdated();

private:
    QWidget* makeConflictPanel();
    QString text() const;
    /// As one step that can be undone.
    void replaceText(const QString& text);
    void resolve(const QString& text);
    void keepDraft();
    void showState();
    void save();

    Session& m_session;
    std::size_t m_limit;
    Writer m_write;
    QPlainTextEdit* m_edit;
    TextView* m_theirs;
    ElidedLabel* m_theirName;
    QWidget* m_conflict;
    Notice* m_notice;
    QPushButton* m_save;
    QPushButton* m_discard;
    ElidedLabel* m_count;

    std::string m_draftId;
    /// As the field would hold it. Nothing while it loads.
    std::optional<QString> m_stored;
    std::string m_storedEtag;
    std::string m_editedEtag;
    bool m_hasDraft = false;
    bool m_saving = false;
    bool m_justSaved = false;
};

} // namespace bazilion

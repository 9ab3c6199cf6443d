#pragma once

#include "app/desktop/documents/shared_text_editor.h"
#include "app/desktop/widgets/list_detail.h"

#include <QStackedWidget>

namespace bazilion {

class SegmentBar;

struct ShelfFile {
    QString name;
    std::int64_t bytes = 0;
    Timestamp updatedAt;
    /// In a list, only its author.
    StoredText text;
    /// Of the conversation that wrote it.
    QString route;
    bool removable = true;
};

/// A folder of Markdown files to read, edit, add and delete. A subclass says where they are.
class FileShelf : public ListDetail {
    Q_OBJECT

public:
    void load();

protected:
    template <class Value>
    using Answer = std::function<void(const Result<Value>&)>;

    /// `draftPrefix` sets this folder's drafts apart from any other.
    FileShelf(Session& shared, const QString& description, std::string draftPrefix, std::size_t limit);

    /// `lead` goes beside the button for a new file.
    void setListBar(QWidget* lead);
    void askForName();
    static Summary summaryOf(const ShelfFile& file);

    /// Calls `showFiles` or `showFailure` in the end.
    virtual void list() = 0;
    virtual void read(const std::string& name, Answer<ShelfFile> done) = 0;
    virtual void write(const std::string& name, const StoredText& text, Answer<ShelfFile> done) = 0;
    virtual void remove(const std::string& name, Answer<Empty> done) = 0;
    /// A list that is `filtered` gets no entries for the files that exist only as drafts.
    void showFiles(std::vector<Summary> entries, bool filtered);

    Session& session;

private:
    enum Mode { Read, Edit };

    QWidget* makeDetail();
    void setMode(int mode);
    void addFile();
    void listEntries();
    void openSelected();
    void readSelected();
    void showFile(const ShelfFile& file);
    void confirmRemoval();
    std::string draftId(const QString& name) const { return m_draftPrefix + name.toStdString(); }

    std::string m_draftPrefix;
    QLineEdit* m_name;
    Notice* m_nameNotice;
    QWidget* m_naming;
    ElidedLabel* m_title;
    SegmentBar* m_mode;
    QPushButton* m_remove;
    ElidedLabel* m_origin;
    QPushButton* m_turn;
    Notice* m_notice;
    TextView* m_view;
    SharedTextEditor* m_editor;
    QStackedWidget* m_body;

    std::vector<Summary> m_listed;
    bool m_filtered = false;
    /// A file that has been named and is not saved yet.
    QString m_fresh;
    QString m_turnRoute;
};

} // namespace bazilion

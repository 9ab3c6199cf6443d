#include "app/desktop/chat/attachment_bar.h"

#include "app/desktop/widgets/file_chooser.h"
#include "app/desktop/widgets/scrolling.h"
#include "core/rows/words.h"

#include <QBuffer>
#include <QMimeData>
#include <QMimeDatabase>

namespace bazilion {
namespace {

constexpr int leastChipWidth = 250;

QStringList localPathsIn(const QMimeData& data) {
    QStringList paths;
    for (const auto& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

QByteArray pngIn(const QMimeData& data) {
    auto png = data.data("image/png");
    if (png.isEmpty()) {
        QBuffer buffer(&png);
        qvariant_cast<QImage>(data.imageData()).save(&buffer, "PNG");
    }
    return png;
}

} // namespace

AttachmentBar::AttachmentBar(Session& session, Notice* problems)
    : m_session(session), m_problems(problems), m_grid(new QGridLayout) {
    setObjectName("attachments");
    m_grid->setContentsMargins(8, 8, 8, 0);
    m_grid->setSpacing(6);
    setLayout(makeColumn({new Scroller(widgetOf(m_grid), 120)}));
    hide();
}

bool AttachmentBar::holdsFiles(const QMimeData& data) {
    // A spreadsheet offers its cells as a picture too, and a browser offers a picture's address as text.
    const auto text = data.text().trimmed();
    return !localPathsIn(data).isEmpty() ||
           (data.hasImage() && (text.isEmpty() || (text.contains("://") && !text.contains(' '))));
}

void AttachmentBar::showAgent(const std::string& agentId) {
    m_agentId = agentId;
    m_paths = m_session.draftFiles.of(agentId);
    layChips();
    setHidden(m_paths.isEmpty());
    emit changed();
}

void AttachmentBar::take(const QMimeData& data) {
    if (const auto paths = localPathsIn(data); !paths.isEmpty()) {
        addFiles(paths);
        return;
    }
    const auto added = m_session.draftFiles.addImage(m_agentId, pngIn(data));
    report(added ? QStringList() : QStringList{messageOf(added.error())});
}

void AttachmentBar::chooseFiles() {
    auto* chooser = makeFileChooser(this, tr("Attach files"));
    chooser->setFileMode(QFileDialog::ExistingFiles);
    connect(chooser, &QFileDialog::filesSelected, this, &AttachmentBar::addFiles);
    chooser->open();
}

void AttachmentBar::addFiles(const QStringList& paths) {
    QStringList refusals;
    for (const auto& path : paths) {
        if (const auto added = m_session.draftFiles.add(m_agentId, path); !added) {
            refusals << messageOf(added.error());
        }
    }
    report(refusals);
}

void AttachmentBar::report(QStringList refusals) {
    constexpr qsizetype mostNamed = 3;
    if (const auto others = refusals.size() - mostNamed; others > 0) {
        refusals.resize(mostNamed);
        refusals << tr("Other files that were not attached: %1").arg(others);
    }
    m_problems->report(Tone::Danger, refusals.join('\n'));
    showAgent(m_agentId);
}

QWidget* AttachmentBar::makeChip(const QString& path) {
    const QFileInfo file(path);
    const auto type = QMimeDatabase().mimeTypeForFile(file, QMimeDatabase::MatchExtension).name();
    auto* name = makeElided(file.fileName());
    auto* size = makeElided(file.exists() ? sizeText(file.size()) : tr("Missing"),
                            file.exists() ? "caption" : "dangerCaption", 80);
    auto* removal = makeIconButton("removeAttachment", "x", tr("Remove %1").arg(file.fileName()));
    connect(removal, &QPushButton::clicked, this, [this, path] {
        m_paths.removeAll(path);
        m_session.draftFiles.set(m_agentId, m_paths);
        m_session.draftFiles.release(path);
        showAgent(m_agentId);
        parentWidget()->setFocus();
    });
    auto* chip = widgetOf(
        makeRow({new IconLabel(fileIcon(type.toStdString()), "textSecondary", 14), name, size, nullptr, removal},
                {8, 3, 3, 3}, 6),
        "tile");
    chip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return chip;
}

void AttachmentBar::layChips() {
    clearLayout(m_grid);
    for (int column = 0; column < std::max(m_columns, m_grid->columnCount()); ++column) {
        m_grid->setColumnStretch(column, column < m_columns ? 1 : 0);
    }
    for (int index = 0; index < m_paths.size(); ++index) {
        auto* chip = makeChip(m_paths[index]);
        m_grid->addWidget(chip, index / m_columns, index % m_columns);
        chip->show();
    }
}

void AttachmentBar::resizeEvent(QResizeEvent* /*event*/) {
    if (const int columns = std::clamp(width() / leastChipWidth, 1, 3); std::exchange(m_columns, columns) != columns) {
        layChips();
    }
}

} // namespace bazilion

#include "app/desktop/chat/transcript.h"

#include "app/desktop/chat/web_view.h"
#include "app/desktop/results/download.h"
#include "app/desktop/session/browser_link.h"
#include "app/desktop/session/strings.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/controls.h"
#include "core/rows/block_view.h"
#include "core/schema/codec.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QWebEngineView>

namespace bazilion {

void TranscriptHost::copy(const QString& text) const {
    QGuiApplication::clipboard()->setText(text);
}

void TranscriptHost::openLink(const QString& link) const {
    openInBrowser(QUrl(link));
}

Transcript::Transcript(Connection& connection, Notice* problems) : m_connection(connection) {
    setLayout(makeColumn({}));
    m_frame.setSingleShot(true);
    connect(&m_frame, &QTimer::timeout, this, &Transcript::flush);
    connect(&m_host, &TranscriptHost::pageReady, this, &Transcript::startPage);
    connect(&m_host, &TranscriptHost::imageWanted, this, &Transcript::loadImage);
    connect(&m_host, &TranscriptHost::downloadWanted, this, [this, problems](const QString& id, const QString& name) {
        downloadResult(m_connection, problems, id.toStdString(), name);
    });
    connect(&Theme::current(), &Theme::changed, this, &Transcript::sendTheme);
}

void Transcript::paintEvent(QPaintEvent* /*event*/) {
    // Starting WebEngine takes a moment, for which the rest of the window should not wait.
    QTimer::singleShot(0, this, [this] {
        if (m_view == nullptr) {
            m_view = makeSealedView(&m_host, this);
            m_view->setObjectName("transcript");
            m_view->setAccessibleName(tr("Conversation"));
            layout()->addWidget(m_view);
        }
    });
}

void Transcript::startPage() {
    const bool again = std::exchange(m_ready, true);
    m_changes.emplace(m_changes.begin(), Json{{"type", "strings"}, {"strings", BlockView::pageStrings()}});
    sendTheme();
    if (again) {
        sendStatus();
        emit rowsLost();
    }
}

void Transcript::sendTheme() {
    if (!m_ready) {
        return;
    }
    Json variables;
    for (const auto& [name, value] : Theme::current().variables().asKeyValueRange()) {
        variables[name.toStdString()] = value.toStdString();
    }
    m_view->page()->setBackgroundColor(Theme::color("surface"));
    m_changes.emplace(m_changes.begin(), Json{{"type", "theme"}, {"variables", variables}});
    flush();
}

void Transcript::clear() {
    enqueue(Json{{"type", "clear"}});
}

void Transcript::giveUp() {
    enqueue(Json{{"type", "failed"}});
}

void Transcript::showHistory(const ChatHistory& history) {
    m_source = {history.agentId, history.conversationId};
    enqueue(BlockView::historyChange("history", history));
}

void Transcript::addOlder(const ChatHistory& history) {
    enqueue(BlockView::historyChange("older", history));
}

void Transcript::put(const ChatBlock& block) {
    auto* last = m_changes.empty() ? nullptr : std::get_if<ChatBlock>(&m_changes.back());
    if (last != nullptr && last->id == block.id) {
        *last = block;
    } else {
        enqueue(block);
    }
}

void Transcript::remove(const std::string& id) {
    enqueue(Json{{"type", "remove"}, {"id", id}});
}

void Transcript::setStatus(const TranscriptStatus& status) {
    if (std::exchange(m_status, status) != status) {
        sendStatus();
    }
}

void Transcript::sendStatus() {
    enqueue(Json{{"type", "status"}, {"status", toJson(m_status)}});
}

void Transcript::loadImage(const QString& blockId, int index) {
    const ImageRef image{m_source.agent, m_source.conversation, blockId.toStdString(), index};
    m_connection.call(rpc::chatImage, image, this, [this, image](const Result<ImageData>& reply) {
        if (image.conversation == m_source.conversation) {
            enqueue(Json{{"type", "image"},
                         {"id", image.blockId},
                         {"index", image.index},
                         {"address", reply ? "data:" + reply->mimeType + ";base64," + reply->data : ""},
                         {"problem", reply ? "" : messageOf(reply.error()).toStdString()}});
        }
    });
}

void Transcript::scrollToEnd() {
    enqueue(Json{{"type", "end"}});
}

void Transcript::reveal(const std::string& id) {
    enqueue(Json{{"type", "reveal"}, {"id", id}});
}

void Transcript::enqueue(std::variant<Json, ChatBlock> change) {
    m_changes.push_back(std::move(change));
    if (!m_frame.isActive()) {
        m_frame.start(0);
    }
}

void Transcript::flush() {
    if (!m_ready || m_changes.empty()) {
        return;
    }
    auto batch = Json::array();
    for (auto& change : std::exchange(m_changes, {})) {
        const auto* block = std::get_if<ChatBlock>(&change);
        batch.push_back(block != nullptr ? Json{{"type", "put"}, {"row", BlockView::of(*block)}}
                                         : std::get<Json>(std::move(change)));
    }
    const auto text = toText(batch);
    emit m_host.changes(toQString(text));
    // A long reply is drawn less often.
    m_frame.start(static_cast<int>(std::min<std::size_t>(30 + text.size() / 2000, 500)));
}

} // namespace bazilion

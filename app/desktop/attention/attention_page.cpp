#include "app/desktop/attention/attention_page.h"

#include "app/desktop/attention/approval_detail.h"
#include "app/desktop/attention/attention_wording.h"
#include "app/desktop/attention/item_detail.h"
#include "app/desktop/attention/lesson_detail.h"
#include "app/desktop/attention/question_detail.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/segment_bar.h"
#include "app/desktop/widgets/wrapping_row.h"

#include <QResizeEvent>
#include <QShortcut>

namespace bazilion {

AttentionPage::AttentionPage(Session& session)
    : Page(session), m_filter(new SegmentBar("attentionFilter", {tr("Open"), tr("Decided")})),
      m_list(new SummaryList("attentionList", tr("What needs you"))), m_listPane(makeListPane()),
      m_placeholder(new EmptyState("attentionEmpty")), m_detailPane(makeColumn({m_placeholder})) {
    setTitle(tr("Attention"));
    hideHeader();
    auto* body = makeRow({m_listPane}, {}, 0);
    body->addLayout(m_detailPane, 1);
    setBody(widgetOf(body));
    setFocusProxy(m_list);

    connect(m_list, &SummaryList::picked, this, [this](const QString& key) {
        m_key = key;
        refresh();
        this->session().open(key);
    });
    connect(m_list, &SummaryList::enterPressed, this, [this] {
        if (m_detail != nullptr) {
            m_detail->openSource();
        }
    });
    connect(m_list, &SummaryList::headingActionWanted, this, [this] { save(rpc::attentionAck, {.all = true}, {}); });
    connect(m_filter, &SegmentBar::chosen, this, [this] {
        m_key.clear();
        loadDecided();
        refresh();
        this->session().open(m_key.isEmpty() ? m_route : m_key);
    });
    auto* approving = new QShortcut(this);
    approving->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    approving->setContext(Qt::WidgetWithChildrenShortcut);
    approving->setAutoRepeat(false);
    connect(approving, &QShortcut::activated, this, [this] {
        if (m_detail != nullptr) {
            m_detail->approve();
        }
    });

    connect(&directory(), &Directory::attentionChanged, this, &AttentionPage::refresh);
    connect(&session.connection, &Connection::stateChanged, this, &AttentionPage::showPlaceholder);
    connect(&session.connection, &Connection::synchronise, this, &AttentionPage::loadDecided);
    session.connection.on(event::changed, this, [this](const Change& change) {
        if (change.resource == Resource::Approvals) {
            loadDecided();
        }
    });
    auto* ageing = new QTimer(this);
    connect(ageing, &QTimer::timeout, this, &AttentionPage::refresh);
    ageing->start(std::chrono::minutes(1));
}

QWidget* AttentionPage::makeListPane() {
    auto* title = makeElided(tr("Attention"), "title", 60);
    auto* header = widgetOf(makeRow({title, nullptr, m_filter}, {16, 0, 12, 0}), "header");
    header->setFixedHeight(Theme::pixels("headerHeight"));
    auto* column = makeColumn({header});
    column->addLayout(makeColumn({m_list, notice()}, {8, 0, 8, 4}), 1);
    auto* hints = new WrappingRow({16, 8, 8, 8}, 12);
    hints->addWidget(makeKeyHint("↑ ↓", tr("Move")));
    hints->addWidget(makeKeyHint(tr("Enter"), tr("Open", "a verb")));
    hints->addWidget(makeKeyHint(tr("Ctrl Enter"), tr("Approve")));
    column->addWidget(widgetOf(hints, "footer"));
    return widgetOf(column, "listPane");
}

QWidget* AttentionPage::makeKeyHint(const QString& keys, const QString& effect) {
    return widgetOf(makeRow({new StatusBadge(StatusBadge::Tint::Plain, keys), makeWord(effect)}, {0, 2, 0, 2}, 6));
}

QString AttentionPage::open(const QString& route) {
    if (route == m_route) {
        return route;
    }
    const auto& items = directory().attention();
    const auto id = route.section('/', 2).toStdString();
    const auto* named = route.startsWith(u"/attention") ? directory().attentionItem(id) : nullptr;
    m_route = named != nullptr ? AttentionWording::routeOf(*named) : route;
    if (!id.empty()) {
        m_key = m_route;
    } else if (const auto first = std::ranges::find(items, AttentionKind::Approval, &AttentionItem::kind);
               route == u"/approvals" && first != items.end()) {
        m_key = AttentionWording::routeOf(*first);
    } else {
        m_key.clear();
    }
    m_filter->setCurrent(m_key.startsWith(u"/approvals") && itemAt(m_key) == nullptr ? 1 : 0);
    loadDecided();
    refresh();
    return m_route;
}

void AttentionPage::hideEvent(QHideEvent* /*event*/) {
    // Another page has taken its place, as opposed to the window going out of sight.
    if (isHidden()) {
        m_route.clear();
    }
}

void AttentionPage::resizeEvent(QResizeEvent* event) {
    m_listPane->setFixedWidth(std::clamp(event->size().width() * 2 / 5, 230, 384));
}

bool AttentionPage::showsDecided() const {
    return m_filter->current() == 1;
}

const AttentionItem* AttentionPage::itemAt(const QString& key) const {
    const auto& items = directory().attention();
    const auto found = std::ranges::find(items, key, &AttentionWording::routeOf);
    return found == items.end() ? nullptr : &*found;
}

void AttentionPage::loadDecided() {
    if (!showsDecided()) {
        m_decided.reset();
        return;
    }
    session().connection.call(rpc::approvalList, {.limit = 200}, this, [this](const Result<Items<Approval>>& reply) {
        if (!reply) {
            notice()->say(Tone::Danger, messageOf(reply.error()));
            return;
        }
        notice()->dismiss();
        m_decided = reply->items;
        std::erase_if(*m_decided, [](const Approval& each) { return each.status == ApprovalStatus::Pending; });
        refresh();
    });
}

std::vector<Summary> AttentionPage::entries() const {
    std::vector<Summary> rows;
    if (showsDecided()) {
        if (m_decided && !m_decided->empty()) {
            rows.push_back({.title = tr("Recent approvals"), .age = QString::number(m_decided->size())});
            for (const auto& approval : *m_decided) {
                rows.push_back(AttentionWording::entryOf(approval, directory()));
            }
        }
        return rows;
    }
    const auto& items = directory().attention();
    for (const bool decisions : {true, false}) {
        if (const auto count = std::ranges::count(items, decisions, &AttentionItem::needsDecision); count > 0) {
            rows.push_back({.title = decisions ? tr("To decide") : tr("Notices"),
                            .age = QString::number(count),
                            .action = decisions ? QString() : tr("Acknowledge all")});
        }
        for (const auto& item : items) {
            if (item.needsDecision == decisions) {
                rows.push_back(AttentionWording::entryOf(item, directory()));
            }
        }
    }
    return rows;
}

void AttentionPage::refresh() {
    if (m_route.isEmpty()) {
        return;
    }
    auto rows = entries();
    if (m_key.isEmpty() && !rows.empty()) {
        m_key = rows.at(1).key;
    }
    m_list->setEntries(std::move(rows), m_key);
    showDetail();
}

void AttentionPage::showDetail() {
    const bool isApproval = m_key.startsWith(u"/approvals");
    const auto* item = itemAt(m_key);
    QString version;
    if (isApproval || item != nullptr) {
        version =
            isApproval ? m_key : m_key + QString::number(item->count) + toQString(item->text + item->diff.value_or(""));
    }
    if (std::exchange(m_detailVersion, version) != version) {
        if (m_detail != nullptr) {
            m_detail->hide();
            std::exchange(m_detail, nullptr)->deleteLater();
        }
        if (isApproval) {
            m_detail = new ApprovalDetail(session(), m_key.section('/', 2).toStdString());
        } else if (item != nullptr && item->kind == AttentionKind::Question) {
            m_detail = new QuestionDetail(session(), *item);
        } else if (item != nullptr && item->kind == AttentionKind::Lesson) {
            m_detail = new LessonDetail(session(), item->sourceId);
        } else if (item != nullptr) {
            m_detail = new ItemDetail(session(), *item);
        }
        if (m_detail != nullptr) {
            m_detailPane->addWidget(m_detail);
            connect(m_detail, &AttentionDetail::settled, m_list, qOverload<>(&QWidget::setFocus));
        }
    }
    m_placeholder->setVisible(m_detail == nullptr);
    showPlaceholder();
}

void AttentionPage::showPlaceholder() {
    if (!session().connection.isConnected()) {
        m_placeholder->say("unplug", tr("Not connected"),
                           tr("What needs you is known again once the service is back."));
    } else if (!m_list->entries().empty()) {
        m_placeholder->say("circle-check", tr("That is settled"), tr("Other items are still open."));
        m_placeholder->offer(tr("Show the next"), [this] { session().open(QString(m_list->entries().at(1).key)); });
    } else if (!showsDecided()) {
        m_placeholder->say("circle-check", tr("Nothing needs you"),
                           tr("Held mail, questions, dangerous commands and work that could not go on appear here."));
    } else if (m_decided) {
        m_placeholder->say("history", tr("Nothing has been decided yet"),
                           tr("Approvals stay here once they are delivered, denied, cancelled or expired."));
    } else {
        m_placeholder->say("loader-circle", tr("Loading…"), {});
    }
}

} // namespace bazilion

#include "app/desktop/settings/readiness_view.h"

#include "app/desktop/agents/turn_badge.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

namespace bazilion {
namespace {

/// The two are often one message of the service's, which is translated whole and then parted after its first sentence.
std::pair<QString, QString> summaryAndRemedyOf(const Check& check) {
    static const QRegularExpression sentenceEnd("\\. |。");
    const auto whole = serviceText(check.summary + ' ' + check.remedy.value_or(""));
    const auto end =
        whole.startsWith(toQString(check.summary)) || !check.remedy ? -1 : sentenceEnd.match(whole).capturedEnd();
    return end < 0 ? std::pair(serviceText(check.summary), serviceText(check.remedy.value_or("")))
                   : std::pair(whole.first(end).trimmed(), whole.sliced(end).trimmed());
}

QWidget* checkLine(const Check& check) {
    const auto [summary, remedyText] = summaryAndRemedyOf(check);
    auto* words = makeColumn({makeLabel(summary)}, {}, 4);
    if (check.remedy) {
        auto* remedy = makeLabel(remedyText, "secondary");
        remedy->setTextInteractionFlags(Qt::TextSelectableByMouse);
        remedy->setFocusPolicy(Qt::NoFocus);
        words->addWidget(remedy);
    }
    const auto status = static_cast<std::size_t>(check.status);
    auto* icon = new IconLabel(std::array{"check", "triangle-alert", "x"}.at(status),
                               std::array{"success", "warning", "danger"}.at(status));
    auto* line = makeRow({icon}, {13, 0, 12, 0}, 10);
    line->setAlignment(icon, Qt::AlignTop);
    line->addLayout(words, 1);
    if (check.remedy) {
        auto* copy = makeIconButton("copyRemedy", "copy", ReadinessView::tr("Copy the remedy"));
        QObject::connect(copy, &QPushButton::clicked, copy,
                         [text = remedyText] { QGuiApplication::clipboard()->setText(text); });
        line->addWidget(copy, 0, Qt::AlignTop);
    }
    return widgetOf(line);
}

} // namespace

QString sandboxProblems(const DoctorReport& report) {
    QStringList lines;
    for (const auto& check : report.checks) {
        if (check.group == CheckGroup::Protected && check.status == CheckStatus::Failed) {
            lines << serviceText(check.summary + ' ' + check.remedy.value_or("")).trimmed();
        }
    }
    return lines.isEmpty() ? ReadinessView::tr("The sandbox is not ready.") : lines.join('\n');
}

ReadinessView::ReadinessView() : m_verdict(new Notice("readiness")), m_checks(makeColumn({}, {}, 10)) {
    setObjectName("readinessView");
    auto* column = makeColumn({m_verdict}, {}, 12);
    column->addLayout(m_checks);
    setLayout(column);
}

void ReadinessView::showReport(const std::optional<Result<DoctorReport>>& report) {
    clearLayout(m_checks);
    if (!report) {
        m_verdict->say(Tone::Busy, tr("Running a command in the sandbox…"));
        return;
    }
    if (*report) {
        const bool ready = (*report)->protectedWorkReady;
        m_verdict->say(ready ? Tone::Success : Tone::Warning,
                       (ready ? tr("%1 is ready.") : tr("%1 is not ready, so protected turns cannot run."))
                           .arg(sandboxName((*report)->sandbox)));
        for (const auto& check : (*report)->checks) {
            if (check.group == CheckGroup::Protected) {
                m_checks->addWidget(checkLine(check));
            }
        }
    } else {
        m_verdict->say(Tone::Danger, messageOf(report->error()));
    }
    m_verdict->offer(tr("Check again"), [this] { emit checkRequested(); });
}

} // namespace bazilion

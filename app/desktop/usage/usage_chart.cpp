#include "app/desktop/usage/usage_chart.h"

#include "app/desktop/session/strings.h"
#include "app/desktop/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace bazilion {

namespace {

/// The next of 1, 2, 4, 6, 8, 10, 20…, so that its half is a round figure too.
double roundedUp(double value) {
    const double unit = std::pow(10, std::floor(std::log10(value)));
    return value <= unit ? unit : std::ceil(value / unit / 2) * unit * 2;
}

} // namespace

UsageChart::UsageChart() {
    setObjectName("usageChart");
    setAccessibleName(tr("Chart of each day's usage"));
    setFixedHeight(180);
}

void UsageChart::setValues(std::vector<double> values, QDate lastDay, std::function<QString(double)> wording) {
    m_values = std::move(values);
    m_lastDay = lastDay;
    m_wording = std::move(wording);
    QStringList days;
    for (std::size_t index = 0; index < m_values.size(); ++index) {
        if (m_values[index] > 0) {
            days << describe(index);
        }
    }
    setAccessibleDescription(days.join("; "));
    update();
}

QRectF UsageChart::plot() const {
    return QRectF(rect()).adjusted(60, 10, 0, -24);
}

QDate UsageChart::dayAt(std::size_t index) const {
    return m_lastDay.addDays(static_cast<qint64>(index) + 1 - std::ssize(m_values));
}

QString UsageChart::describe(std::size_t index) const {
    return tr("%1: %2").arg(QLocale().toString(dayAt(index), tr("ddd d MMM")), m_wording(m_values[index]));
}

void UsageChart::paintEvent(QPaintEvent* /*event*/) {
    if (m_values.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setFont(Theme::uiFont("captionSize"));
    const auto area = plot();
    const double highest = std::ranges::max(m_values);
    const double top = highest > 0 ? roundedUp(highest) : 1;
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = area.bottom() - (share * area.height());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), Theme::color("border"));
        painter.setPen(Theme::color("textMuted"));
        painter.drawText(QRectF(0, y - 10, area.left() - 8, 20), Qt::AlignRight | Qt::AlignVCenter,
                         highest > 0 || share == 0 ? m_wording(share * top) : QString());
    }
    const QRectF axis(area.left(), area.bottom() + 4, area.width(), 20);
    painter.drawText(axis, Qt::AlignLeft | Qt::AlignVCenter, QLocale().toString(dayAt(0), tr("d MMM")));
    painter.drawText(axis, Qt::AlignRight | Qt::AlignVCenter, tr("Today"));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::color("accentFill"));
    const double step = area.width() / static_cast<double>(m_values.size());
    for (double left = area.left(); const double value : m_values) {
        const double height = value > 0 ? std::max(2.0, value / top * area.height()) : 0;
        painter.drawRoundedRect(QRectF(left + (step * 0.15), area.bottom() - height, step * 0.7, height), 2, 2);
        left += step;
    }
}

bool UsageChart::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && !m_values.empty()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const double share = std::clamp((help->x() - plot().left()) / plot().width(), 0.0, 0.999);
        QToolTip::showText(
            help->globalPos(),
            plainToolTip(describe(static_cast<std::size_t>(share * static_cast<double>(m_values.size())))), this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace bazilion

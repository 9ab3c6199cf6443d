#include "app/desktop/theme/icons.h"

#include "app/desktop/theme/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace bazilion {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, QString role) : m_name(std::move(name)), m_role(std::move(role)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_role); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const bool disabled = mode == QIcon::Disabled;
        painter->save();
        painter->setOpacity(disabled ? 0.45 : 1);
        paintIcon(*painter, rect, m_name, disabled ? "textSecondary" : m_role);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QString m_name;
    QString m_role;
};

} // namespace

void paintIcon(QPainter& painter, const QRectF& box, const QString& name, const QString& role) {
    const auto side = std::min(box.width(), box.height());
    QRectF square(0, 0, side, side);
    square.moveCenter(box.center());
    auto drawing = resourceBytes(":/icons/" + name + ".svg");
    QSvgRenderer(drawing.replace("currentColor", Theme::color(role).name().toUtf8())).render(&painter, square);
}

QIcon themedIcon(const QString& name, const QString& role) {
    return QIcon(new ThemedIconEngine(name, role));
}

QPixmap logo(int size) {
    constexpr int scale = 4;
    QPixmap result(size * scale, size * scale);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::color("accentFill"));
    painter.drawRoundedRect(result.rect(), 45, 45, Qt::RelativeSize);
    paintIcon(painter, result.rect().adjusted(size, size, -size, -size), "workflow", "textOnAccent");
    painter.end();
    result.setDevicePixelRatio(scale);
    return result;
}

} // namespace bazilion

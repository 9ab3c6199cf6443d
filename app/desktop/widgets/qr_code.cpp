#include "app/desktop/widgets/qr_code.h"

#include <QCoreApplication>
#include <QPainter>

#include <qrencode.h>

#include <memory>

namespace bazilion {
namespace {

QImage qrModulesOf(const QString& text) {
    constexpr int quietZone = 4;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.toUtf8().constData(), 0, QR_ECLEVEL_M), QRcode_free);
    if (!code) {
        return {};
    }
    const int side = code->width + 2 * quietZone;
    QImage image(side, side, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    for (int index = 0; index < code->width * code->width; ++index) {
        if ((code->data[index] & 1) != 0) {
            image.setPixelColor(quietZone + index % code->width, quietZone + index / code->width, Qt::black);
        }
    }
    return image;
}

} // namespace

QrCode::QrCode(const QString& name, int side) {
    setObjectName(name);
    setAccessibleName(QCoreApplication::translate("QrCode", "QR code"));
    setFixedSize(side, side);
}

void QrCode::setText(const QString& text) {
    m_text = text;
    m_modules = qrModulesOf(text);
    update();
}

void QrCode::paintEvent(QPaintEvent* /*event*/) {
    if (m_modules.isNull()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(rect(), 8, 8);

    // A whole number of device pixels for each module keeps their edges sharp.
    const auto ratio = devicePixelRatioF();
    const int room = qRound(width() * ratio);
    const int pixels = std::max(1, room / m_modules.width()) * m_modules.width();
    auto scaled = m_modules.scaled(pixels, pixels);
    scaled.setDevicePixelRatio(ratio);
    const int margin = (room - pixels) / 2;
    painter.drawImage(QPointF(margin, margin) / ratio, scaled);
}

} // namespace bazilion

#include "tests/app/stage/stage.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QDBusVirtualObject>

namespace bazilion::testing {

class SystemThemeTest : public QObject {
    Q_OBJECT

    /// The colour scheme of the XDG settings portal, on a stage's bus.
    class Portal : public QDBusVirtualObject {
    public:
        enum Scheme : uint { Dark = 1, Light = 2 };

        explicit Portal(const Stage& stage)
            : m_bus(QDBusConnection::connectToBus(stage.environment.value("DBUS_SESSION_BUS_ADDRESS"), "portal")) {
            m_bus.registerVirtualObject(path, this);
            m_bus.registerService("org.freedesktop.portal.Desktop");
        }
        ~Portal() override { QDBusConnection::disconnectFromBus("portal"); }

        void announce(Scheme scheme) const {
            m_bus.send(QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged")
                       << "org.freedesktop.appearance" << "color-scheme" << wrapped(uint{scheme}));
        }

    private:
        static constexpr auto path = "/org/freedesktop/portal/desktop";

        static QVariant wrapped(const QVariant& value) { return QVariant::fromValue(QDBusVariant(value)); }

        QString introspect(const QString& /*path*/) const override { return {}; }
        bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override {
            return call.member() == "Read" && call.arguments().value(1) == "color-scheme" &&
                   bus.send(call.createReply(wrapped(wrapped(uint{Dark}))));
        }

        QDBusConnection m_bus;
    };

private slots:
    void followsTheDesktopAtTheStartAndWhenItChanges() {
        NEEDS(Stage::lacks().empty(), "Xvfb, openbox, trayer, dunst, xdotool and ImageMagick");
        const Workstation station;
        Stage stage(station);
        stage.startBus();
        stage.startWindowManager();
        const Portal portal(stage);
        const Companion app(stage.app());
        const auto window = stage.awaitWindow("Bazilion$");
        const auto becomes = [&](std::string_view look) {
            return eventually([&] {
                const auto isDark = stage.run("import", {"-window", window, "-format", "%[fx:mean<0.5]", "info:"});
                return isDark == (look == "dark" ? "1" : "0");
            });
        };
        // A window is black before its first paint.
        awaitThat(
            [&] { return stage.run("import", {"-window", window, "-format", "%[fx:maxima>0.5]", "info:"}) == "1"; },
            "the first paint");
        QVERIFY(becomes("dark"));
        portal.announce(Portal::Light);
        QVERIFY(becomes("light"));
        portal.announce(Portal::Dark);
        QVERIFY(becomes("dark"));
    }
};

BAZILION_TEST(SystemThemeTest);

} // namespace bazilion::testing

#include "system_theme_test.moc"

#include "core/settings/catalogue.h"
#include "tests/support/testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class SettingsTest : public QObject {
    Q_OBJECT

    static Result<std::string> canonical(std::string_view key, std::string_view value) {
        return canonicalValue(TRY(findSetting(key)), value);
    }

private slots:
    void usualSpellingsAreAccepted() {
        QCOMPARE(must(canonical("browser_enabled", " TRUE\r")), "on");
        QCOMPARE(must(canonical("BAZILION_BASH_SANDBOX", "0")), "off");
        QCOMPARE(must(canonical("BAZILION_BASH_SANDBOX", "Docker")), "docker");
        QCOMPARE(must(canonical("BAZILION_PUBLIC_ORIGIN", "HTTPS://Host.example:443/")), "https://host.example");
    }

    void badValuesAreRefusedByName() {
        const std::vector<std::pair<std::string, std::string>> bad{
            {"BAZILION_BASH_SANDBOX", "dokcer"},      {"BAZILION_BASH_SANDBOX", "on"},
            {"BAZILION_PROTECTED_SANDBOX", "off"},    {"BAZILION_MAX_RUNNING_TURNS", "0"},
            {"BAZILION_MAX_RUNNING_TURNS", "8 cats"}, {"BAZILION_PUBLIC_ORIGIN", "http://a.example"},
            {"BAZILION_HTTP_PORT", "65536"},          {"BAZILION_PUBLIC_ORIGIN", "https://a.example/x"},
            {"BAZILION_BASH_SANDBOX_IMAGE", "--rm"},  {"BAZILION_BASH_SANDBOX_IMAGE", "a/../b"}};
        for (const auto& [key, value] : bad) {
            CHECK_CONTAINS(errorOf(canonical(key, value)),
                           fmt::format("invalid_input: {} cannot be \"{}\"", key, value));
        }
    }

    void defaultsAreCanonical() {
        for (const auto& spec : allSettings()) {
            if (!spec.defaultValue.empty()) {
                QCOMPARE(must(canonicalValue(spec, spec.defaultValue)), std::string(spec.defaultValue));
            }
        }
    }
};

BAZILION_TEST(SettingsTest);
#include "settings_test.moc"

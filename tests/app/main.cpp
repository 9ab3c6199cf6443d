#include "app/desktop/shell/application.h"
#include "tests/support/scratch.h"
#include "tests/support/testing.h"

int main(int argc, char** argv) {
    // The window, and any service that it starts, must not reach the user's files, keyring, screen or Docker engine.
    const bazilion::testing::Scratch user;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, user.path().c_str());
    }
    qputenv("DOCKER_HOST", ("unix://" + (user / "no-docker.sock").string()).c_str());
    qputenv("BAZILION_LOCAL_SERVERS", "");
    qputenv("QT_QPA_PLATFORM", "xcb");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // Without an address, D-Bus would launch a bus.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    const bazilion::Application application(argc, argv);
    return bazilion::testing::runTests();
}

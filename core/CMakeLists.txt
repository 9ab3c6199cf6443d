bazilion_library(bazilion_core
    FOLDERS base text schema settings protocol policy cron commands client
    USES Qt6::Core Qt6::Network nlohmann_json::nlohmann_json fmt::fmt Threads::Threads)
set_target_properties(bazilion_core PROPERTIES AUTOMOC ON)
set_source_files_properties(base/version.cpp PROPERTIES
    COMPILE_DEFINITIONS "BAZILION_VERSION=\"${PROJECT_VERSION}\"" SKIP_PRECOMPILE_HEADERS ON)

# The headless precompiled header, which every target without Widgets reuses.
target_precompile_headers(bazilion_core PRIVATE
    <QObject> <QString> <QVariant> <fmt/format.h> <nlohmann/json.hpp> <algorithm> <chrono> <condition_variable>
    <deque> <expected> <filesystem> <functional> <map> <mutex> <ranges> <thread> <variant>)

# A target of its own, so that the command line does not load md4c.
pkg_check_modules(Md4c REQUIRED IMPORTED_TARGET md4c-html)
bazilion_library(bazilion_rows FOLDERS rows USES bazilion_core PkgConfig::Md4c)

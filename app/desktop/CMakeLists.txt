find_package(Qt6 6.4 REQUIRED COMPONENTS DBus Quick Svg WebChannel WebEngineWidgets Widgets)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc)
pkg_check_modules(Qrencode REQUIRED IMPORTED_TARGET libqrencode)

# Everything but `main`, so that the tests drive the same window. It has a precompiled header of its own.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
add_library(bazilion_desktop STATIC ${sources})
set_target_properties(bazilion_desktop PROPERTIES AUTOMOC ON)
target_link_libraries(bazilion_desktop PUBLIC
    bazilion_rows bazilion_resources bazilion_translations PkgConfig::Graphviz PkgConfig::Qrencode
    Qt6::DBus Qt6::Quick Qt6::Svg Qt6::WebChannel Qt6::WebEngineWidgets Qt6::Widgets)
target_precompile_headers(bazilion_desktop PRIVATE
    <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDir> <QKeyEvent> <QLabel> <QLineEdit> <QListWidget> <QMenu>
    <QPainter> <QPlainTextEdit> <QPointer> <QPushButton> <QScrollArea> <QSettings> <QStackedWidget> <QTimer>
    <fmt/format.h> <nlohmann/json.hpp> <algorithm> <chrono> <expected> <filesystem> <functional> <map> <ranges>)

add_executable(bazilion-desktop main.cpp)
target_link_libraries(bazilion-desktop PRIVATE bazilion_desktop)
target_precompile_headers(bazilion-desktop REUSE_FROM bazilion_desktop)

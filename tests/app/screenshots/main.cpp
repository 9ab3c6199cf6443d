#include "app/desktop/session/preferences.h"
#include "tests/app/screenshots/story.h"
#include "tests/app/stage/process_tree.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QDir>

namespace bazilion::testing {
namespace {

/// The name of each picture, and its route. The set-up has none.
using Screens = std::vector<std::pair<QString, QString>>;

struct Shooting {
    QDir folder;
    QStringList themes;
    QSize size;
    double scale = 1;
    Cast cast;
    Screens screens;
};

Shooting readShooting() {
    const Screens manual{{"activity", "/teams/storefront/activity"},
                         {"chat", "/agents/LEAD"},
                         {"attention", "/approvals"},
                         {"policy", "/teams/storefront/policy"},
                         {"template", "/templates/teams/release-team"},
                         {"usage", "/teams/storefront/usage"},
                         {"setup", {}}};
    QCommandLineParser parser;
    parser.setApplicationDescription("Takes pictures of the real app, with made-up Teams and a scripted model.");
    parser.addHelpOption();
    parser.addOptions({
        {"output", "The folder for the pictures.", "FOLDER", QString::fromStdString(sourcePath("docs/images"))},
        {"theme", "light, dark or both. The names of dark pictures end in -dark.", "THEME", "light"},
        {"size", "The window's, at least 820x540.", "WxH", "1280x820"},
        {"scale", "Pixels to a point, from 1 to 4.", "FACTOR", "1"},
        {"agents", "The size of the Team, from 1 to 200. It takes 4 for them to mail each other.", "N", "4"},
        {"long-names", "Give the Agents and the template names that have to be shortened."},
    });
    parser.addPositionalArgument("screens",
                                 "activity, chat, attention, policy, template, usage, setup, or a route, in which LEAD "
                                 "stands for the first Agent. By default all that have a name.",
                                 "[screen...]");
    parser.process(QCoreApplication::arguments());
    const auto sides = parser.value("size").split('x');
    const auto theme = parser.value("theme");
    Shooting shooting{QDir(parser.value("output")),
                      theme == u"both" ? QStringList{"light", "dark"} : QStringList{theme},
                      {sides.value(0).toInt(), sides.value(1).toInt()},
                      parser.value("scale").toDouble(),
                      {parser.value("agents").toInt(), parser.isSet("long-names")}};
    const auto check = [&](bool valid, const QString& what) {
        if (!valid) {
            throw std::runtime_error(fmt::format("Not understood: {}. See --help.", what.toStdString()));
        }
    };
    check(QStringList{"light", "dark", "both"}.contains(theme), "--theme");
    check(shooting.size.width() >= 820 && shooting.size.height() >= 540, "--size");
    check(shooting.scale >= 1 && shooting.scale <= 4, "--scale");
    check(shooting.cast.agents >= 1 && shooting.cast.agents <= 200, "--agents");
    for (const auto& word : parser.positionalArguments()) {
        const auto named = std::ranges::find(manual, word, &std::pair<QString, QString>::first);
        check(named != manual.end() || word.startsWith('/'), word);
        shooting.screens.push_back(named != manual.end() ? *named : std::pair(word.mid(1).replace('/', '-'), word));
    }
    if (shooting.screens.empty()) {
        shooting.screens = manual;
    }
    return shooting;
}

void takePictures(const Shooting& shooting, const Workstation& station, Stage& stage, const Screens& screens,
                  const QString& lead) {
    const auto pixels = shooting.size * shooting.scale;
    for (const auto& theme : screens.empty() ? QStringList() : shooting.themes) {
        Preferences(station.home).setValue("appearance", theme);
        const Companion app(stage.app({"/config"}));
        const auto window = stage.awaitWindow("Bazilion$");
        stage.run("xdotool", {"windowmove", window, "0", "0", "windowsize", window, std::to_string(pixels.width()),
                              std::to_string(pixels.height()), "windowfocus", window});
        for (auto [name, route] : screens) {
            if (!route.isEmpty()) {
                stage.run(builtProgram("bazilion-desktop"), {route.replace("LEAD", lead).toStdString()});
            }
            // The app and the service may each be waiting for the other.
            ProcessTree(app.pid()).awaitRest();
            ProcessTree(Caller{station}(rpc::serviceStatus).pid).awaitRest();
            ProcessTree(app.pid()).awaitRest();
            const auto file = shooting.folder.absoluteFilePath(name + (theme == u"dark" ? "-dark.png" : ".png"));
            const auto taken =
                Process(stage.launch("import", {"-window", window, "-strip", file.toStdString()})).finish();
            if (taken.code != 0) {
                throw std::runtime_error("The picture was not taken: " + taken.verdict());
            }
            fmt::print("{}\n", file.toStdString());
        }
    }
}

void shoot(const Shooting& shooting) {
    if (const auto lacking = Stage::lacks(); !lacking.empty()) {
        throw std::runtime_error(fmt::format("This needs {}. Run: installer/bootstrap screenshots", lacking));
    }
    std::filesystem::create_directories(shooting.folder.filesystemAbsolutePath());
    Workstation station;
    station.environment.insert("BAZILION_LOCAL_SERVERS", QString::fromStdString(station.model.url()));
    // The pointer starts in the middle of the screen, which is outside the window.
    Stage stage(station, shooting.size * shooting.scale * 2 + QSize(8, 8));
    stage.environment.insert("QT_SCALE_FACTOR", QString::number(shooting.scale));
    qputenv("XDG_CONFIG_HOME", (station.scratch / "user/.config").c_str());
    station.json({"service", "start"});

    Screens ofEmptyHome;
    Screens ofStory;
    std::ranges::partition_copy(shooting.screens, std::back_inserter(ofEmptyHome), std::back_inserter(ofStory),
                                [](const auto& screen) { return screen.second.isEmpty(); });
    takePictures(shooting, station, stage, ofEmptyHome, {});
    if (!ofStory.empty()) {
        takePictures(shooting, station, stage, ofStory, QString::fromStdString(playStory(station, shooting.cast)));
    }
}

} // namespace
} // namespace bazilion::testing

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        bazilion::testing::shoot(bazilion::testing::readShooting());
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}

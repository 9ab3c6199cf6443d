#include "service/platform/tree/ignore_rules.h"
#include "tests/service/checkpoint_testing.h"

#include <QStandardPaths>

#include <random>

namespace bazilion::testing {
namespace {

/// Commands over a few names, so that one often meets what another has left: a link in a folder's place, say.
class RandomCommands {
public:
    explicit RandomCommands(unsigned seed) : m_random(seed) {}

    std::string next() {
        const auto first = path();
        const auto second = path();
        const auto number = m_random();
        const auto command = pick({
            fmt::format("printf 'line {}\\r\\n' >> {}", number, first),
            fmt::format("printf 'a\\000\\377{}' > {}", number, first),
            fmt::format("sed -i 's/\\r$//' {}", first),
            fmt::format("rm -rf {}", first),
            fmt::format("mv -T {} {}", first, second),
            fmt::format("cp -aT --remove-destination {} {}", first, second),
            fmt::format("mkdir -p {}", first),
            fmt::format("rm -rf {0}; mkdir -p {0} && echo {1} > {0}/a.txt", first, number),
            fmt::format("rm -rf {0}; : > {0}", first),
            fmt::format("chmod {} {}", pick({"700", "755", "775"}), first),
            fmt::format("[ -f {0} ] && chmod {1} {0}", first, pick({"600", "444", "664"})),
            fmt::format("rm -rf {0}; ln -s {1} {0}", first, pick({"\"$OUT\"", "\"$OUT/a.txt\"", "nowhere"})),
        });
        // The commands themselves write through no link, so whatever reaches the outside is Undo's doing.
        const auto* check = command.starts_with("rm ") || command.starts_with("mv ") ? "inReal" : "real";
        return fmt::format("if {0} {1} && {0} {2}; then {3}; fi\n", check, first, second, command);
    }

private:
    std::string pick(std::vector<std::string> choices) { return choices.at(m_random() % choices.size()); }

    std::string path() {
        return pick({"", "", "src/", "src/deep/", "lib/", "new/"}) +
               pick({"a.txt", "dos.txt", "run.sh", "src", "deep", "lib", "new", "link", ".gitattributes", "'é ü'",
                     "$'odd\\xff\\nname'"});
    }

    std::mt19937 m_random;
};

} // namespace

class UndoPropertyTest : public QObject {
    Q_OBJECT

    static std::string shellOutput(const std::filesystem::path& folder, const std::string& script) {
        QProcess shell;
        shell.setWorkingDirectory(folder.c_str());
        shell.start("bash", {"-ec", QString::fromStdString("export HOME=/nowhere GIT_CONFIG_NOSYSTEM=1\n" + script)});
        if (!shell.waitForFinished(60000) || shell.exitCode() != 0) {
            throw std::runtime_error(shell.readAllStandardError().toStdString());
        }
        return shell.readAllStandardOutput().toStdString();
    }

private slots:
    void undoBringsBackTheTreeExactly() {
        NEEDS(!QStandardPaths::findExecutable("git").isEmpty(), "git");
        ChatFixture chat;
        chat.service.call(rpc::configSet, {"BAZILION_BASH_APPROVAL", "off"});
        const auto outside = chat.service.scratch / "outside";
        putFile(outside / "a.txt", "not the project's");
        shellOutput(chat.project, "mkdir -p src/deep lib empty; ln -s src/a.txt link\n"
                                  "echo '* text=auto eol=lf' > .gitattributes\n"
                                  "for folder in . src src/deep lib; do\n"
                                  "echo \"$folder\" > $folder/a.txt; printf 'one\\r\\ntwo\\r\\n' > $folder/dos.txt\n"
                                  "echo true > $folder/run.sh; chmod 755 $folder/run.sh\n"
                                  "done\n"
                                  "for folder in lib .; do (cd $folder; git init -q --template=; git add .; git -c "
                                  "user.name=t -c user.email=t@example.org commit -qm first); done\n");
        const auto untouched = treeOf(outside);
        const auto stampsOfGit = [&] { return shellOutput(chat.project, "find .git -printf '%p %i %C@\\n' | sort"); };
        const auto ownGit = stampsOfGit();

        int undone = 0;
        for (unsigned seed = 1; seed <= 25; ++seed) {
            const auto before = treeOf(chat.project);
            RandomCommands commands(seed);
            auto script = fmt::format("OUT={}; real() {{ [ \"$(realpath -m -- \"$1\")\" = \"$PWD/${{1#./}}\" ]; }}",
                                      outside.string());
            script += "\ninReal() { real \"$(dirname -- \"$1\")/none\"; }\n";
            for (int count = 0; count < 20; ++count) {
                script += commands.next();
            }
            const auto checkpoint = changeWith(chat, script + "true");
            const auto after = treeOf(chat.project);
            QCOMPARE(checkpoint.id.empty(), after == before);
            if (checkpoint.id.empty()) {
                continue;
            }
            const auto undo = chat.service.call(rpc::checkpointUndo, {{checkpoint.id}});
            QVERIFY2(treeOf(chat.project) == before, script.c_str());
            const auto redo = chat.service.call(rpc::checkpointUndo, {{undo.id}});
            QVERIFY2(treeOf(chat.project) == after, script.c_str());
            // Now and then the next turn starts from what this one left.
            if (seed % 5 != 0) {
                chat.service.call(rpc::checkpointUndo, {{redo.id}});
                QCOMPARE(treeOf(chat.project), before);
            }
            QCOMPARE(treeOf(outside), untouched);
            ++undone;
        }
        QVERIFY2(undone > 20, std::to_string(undone).c_str());
        QCOMPARE(stampsOfGit(), ownGit);
        // Qt cannot remove a name that is not UTF-8.
        std::filesystem::remove_all(chat.project);
    }

    void ignoreRulesAgreeWithGit() {
        NEEDS(!QStandardPaths::findExecutable("git").isEmpty(), "git");
        const Scratch project;
        const Lines folders{"", "a/", "a/b/", "a/b/a/", "build/", "a/build/"};
        const Lines names{"x.o", "y.txt", "#n", "!n", "b.c", "sp "};
        const Lines patterns{"*.o", "!x.o",   "/y.txt", "build/", "a/b",   "**/b",  "a/**",  "a/**/y.txt",
                             "?.c", "[xy].*", "#n",     "\\#n",   "\\!n",  "sp\\ ", "b.c  ", "!build/",
                             "/*",  "!/a",    "*",      "!*/",    "a/*/a", "**",    "b/"};
        for (const auto& folder : folders) {
            std::ranges::for_each(names, [&](const std::string& name) { putFile(project / (folder + name), ""); });
        }
        shellOutput(project.path(), "git init -q --template=");
        std::mt19937 random(7);
        for (int round = 0; round < 40; ++round) {
            std::array<std::string, 2> texts;
            for (int line = 0; line < 5; ++line) {
                texts.at(random() % 2) += patterns[random() % patterns.size()] + (round % 2 == 0 ? "\n" : "\r\n");
            }
            putFile(project / ".gitignore", texts[0]);
            putFile(project / "a/.gitignore", texts[1]);
            const auto outer = std::make_shared<IgnoreRules>(texts[0], "", nullptr);
            const IgnoreRules inner(texts[1], "a", outer);
            const auto kept = '\n' + shellOutput(project.path(), "git ls-files -o --exclude-standard");
            for (const auto& folder : folders) {
                for (const auto& name : names) {
                    const auto path = folder + name;
                    bool ignored = false;
                    for (std::size_t end = 0; end != std::string::npos && !ignored;) {
                        end = path.find('/', end + 1);
                        const auto part = path.substr(0, end);
                        ignored = (part.starts_with("a/") ? inner : *outer).ignores(part, end != std::string::npos);
                    }
                    QVERIFY2(ignored != kept.contains('\n' + path + '\n'),
                             fmt::format("{} under\n{}and\n{}", path, texts[0], texts[1]).c_str());
                }
            }
        }
    }
};

BAZILION_TEST(UndoPropertyTest);

} // namespace bazilion::testing

#include "undo_property_test.moc"

#include "core/text/strings.h"
#include "tests/service/skill_testing.h"

#include <QTest>

#include <sys/stat.h>
#include <zip.h>

namespace fs = std::filesystem;

using namespace bazilion;
using namespace bazilion::testing;

class SkillImportTest : public QObject {
    Q_OBJECT

    struct Zipped {
        std::string name;
        std::string bytes;
        mode_t mode = S_IFREG | 0644;
    };

    std::unique_ptr<RunningService> m_service;

    fs::path zipOf(const std::vector<Zipped>& entries) {
        auto path = m_service->scratch / "My Skills.zip";
        auto* archive = ::zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [name, bytes, mode] : entries) {
            const auto index =
                ::zip_file_add(archive, name.c_str(), ::zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
            ::zip_file_set_external_attributes(archive, static_cast<zip_uint64_t>(index), 0, ZIP_OPSYS_UNIX,
                                               mode << 16U);
        }
        ::zip_close(archive);
        return path;
    }

    /// The refusal of an import, which must have left nothing behind.
    std::string refusalOf(const fs::path& source) {
        auto refusal = m_service->refusal(rpc::skillImport, {source});
        return fs::is_empty(m_service->home / "skills") ? refusal : "something was left";
    }

private slots:
    void init() {
        m_service = std::make_unique<RunningService>();
        m_service->start();
    }

    void cleanup() { m_service.reset(); }

    void aZipOfSeveralSkillsIsInstalled() {
        const auto skills =
            m_service
                ->call(rpc::skillImport, {zipOf({{"repo/", "", S_IFDIR | 0755},
                                                 {"repo/README.md", "not a skill"},
                                                 {"repo/a/Skill.md", skillText("PDF Tools")},
                                                 {"repo/a/bin/run", "", S_IFREG | 04755},
                                                 {"repo/a/example/SKILL.md", "an example"},
                                                 {"__MACOSX/repo/a/SKILL.md", "clutter"},
                                                 {"repo\\sql\\SKILL.md", "---\ndescription: Nameless.\n---\n", 0}})})
                .items;
        QCOMPARE(installedSkills(*m_service), Lines({"pdf-tools", "sql"}));
        const fs::path folder = skills.at(0).path;
        QCOMPARE(fileBytes(folder / "SKILL.md"), skillText("PDF Tools"));
        QCOMPARE(fileBytes(folder / "example/SKILL.md"), "an example");
        QCOMPARE(fs::status(folder / "bin/run").permissions() & (fs::perms::owner_exec | fs::perms::set_uid),
                 fs::perms::owner_exec);
        QCOMPARE(changesOf(*m_service, Resource::Skills), 1);
        QCOMPARE(
            m_service->call(rpc::skillImport, {zipOf({{"./SKILL.md", "---\ndescription: x\n---"}})}).items.at(0).name,
            "my-skills");
    }

    void anInstalledSkillIsReplacedOnlyWhenAsked() {
        const auto source = m_service->scratch / "source";
        putFile(source / "pdf/SKILL.md", skillText("pdf", "old"));
        putFile(source / "pdf/.git/HEAD", "");
        putFile(source / "pdf/dropped.txt", "");
        m_service->call(rpc::skillImport, {source / "pdf"});
        QVERIFY(!fs::exists(m_service->home / "skills/pdf/.git"));
        fs::remove(source / "pdf/dropped.txt");
        putFile(source / "pdf/SKILL.md", skillText("pdf", "new"));
        putFile(source / "art/SKILL.md", skillText("art"));
        CHECK_CONTAINS(m_service->refusal(rpc::skillImport, {source}),
                       "conflict: The skill \"pdf\" is installed already");
        QCOMPARE(installedSkills(*m_service), Lines({"pdf"}));
        m_service->call(rpc::skillImport, {source, true});
        QCOMPARE(installedSkills(*m_service), Lines({"art", "pdf"}));
        QCOMPARE(everythingUnder(m_service->home / "skills/pdf"), skillText("pdf", "new"));
    }

    void whatLeadsOutIsRefusedByName() {
        const Zipped manifest{"pdf/SKILL.md", skillText("pdf")};
        const auto outside = m_service->scratch / "outside.txt";
        for (const auto& name : Lines{"pdf/../../../../outside.txt", "..\\outside.txt", outside}) {
            CHECK_CONTAINS(refusalOf(zipOf({manifest, {name, "x"}})), fmt::format("\"{}\" leads out", name));
        }
        CHECK_CONTAINS(
            refusalOf(
                zipOf({manifest, {"pdf/up", m_service->scratch.path(), S_IFLNK | 0777}, {"pdf/up/outside.txt", "x"}})),
            "pdf/up is a symbolic link");
        QVERIFY(!fs::exists(outside));

        const auto source = m_service->scratch / "source";
        putFile(source / "SKILL.md", skillText("pdf"));
        fs::create_symlink(m_service->home / "state.db", source / "data");
        CHECK_CONTAINS(refusalOf(source), "data is a symbolic link");
        fs::remove(source / "data");
        QCOMPARE(::mkfifo((source / "pipe").c_str(), 0600), 0);
        CHECK_CONTAINS(refusalOf(source), "pipe is not a regular file");
        CHECK_CONTAINS(refusalOf(source / "pipe"), "not a regular file");
    }

    void aZipThatExpandsWithoutEndIsRefused() {
        std::string zeros;
        zeros.resize(0x1A01234);
        const auto path = zipOf({{"SKILL.md", skillText("pdf")}, {"zeros", zeros}});
        CHECK_CONTAINS(refusalOf(path), "zeros is over 25 MiB");
        // The same, with headers that claim five bytes.
        const auto honest = fileBytes(path);
        putFile(path, replaceAll(honest, "\x34\x12\xA0\x01", {"\5\0\0\0", 4}));
        QVERIFY(fileBytes(path) != honest);
        CHECK_CONTAINS(refusalOf(path), "zeros ");

        const auto source = m_service->scratch / "source";
        putFile(source / "SKILL.md", skillText("pdf"));
        for (int part = 0; part < 9; ++part) {
            putFile(source / std::to_string(part), "");
            fs::resize_file(source / std::to_string(part), 24 << 20);
        }
        CHECK_CONTAINS(refusalOf(source), "200 MiB");
    }

    void oneFaultFailsThemAll() {
        const Zipped sound{"a/SKILL.md", skillText("pdf")};
        CHECK_CONTAINS(refusalOf(zipOf({sound, {"b/SKILL.md", "\n# No front matter"}})), "b/SKILL.md, line 2");
        CHECK_CONTAINS(refusalOf(zipOf({sound, {"b/SKILL.md", skillText("pdf")}})), "are named \"pdf\"");
        CHECK_CONTAINS(refusalOf(zipOf({sound, {"a/x", "1"}, {"a//x", "2"}})), "a/x is there twice");
        CHECK_CONTAINS(refusalOf(zipOf({{"SKILL.md", "---\n\x1B[1mdescription: x\n---"}})), "U+001B on line 2");
        CHECK_CONTAINS(refusalOf(zipOf({{"README.md", "x"}})), "holds no SKILL.md");
        const auto path = zipOf({sound});
        fs::resize_file(path, fs::file_size(path) / 2);
        CHECK_CONTAINS(refusalOf(path), "is not a zip, or is damaged");
        CHECK_CONTAINS(refusalOf(m_service->scratch / "missing"), "does not exist");
        CHECK_CONTAINS(refusalOf("relative"), "not an absolute path");
    }

    void hiddenCharactersAreNamedAndKeptOutOfTheDescription() {
        const auto skill =
            m_service
                ->call(rpc::skillImport,
                       {zipOf({{"SKILL.md", "---\nname: pdf\ndescription: Plain\U000E0041\U000E0042.\n---\n"},
                               {"more.txt", "one\nt\u200Bwo"},
                               {"plain.md", "\xEF\xBB\xBF👩\u200D💻 ❤\uFE0F 1\uFE0F\u20E3\tمی\u200Cشود\r\n"}})})
                .items.at(0);
        QCOMPARE(skill.description, "Plain.");
        QCOMPARE(skill.warnings.size(), 2U);
        CHECK_CONTAINS(skill.warnings[0], "SKILL.md has 2 hidden characters, starting with U+E0041 on line 3");
        CHECK_CONTAINS(skill.warnings[1], "more.txt has 1 hidden character, starting with U+200B on line 2");
        QCOMPARE(m_service->call(rpc::skillList).items.at(0).warnings, Lines({skill.warnings[0]}));
    }

    void nothingOfAFolderOfSkillsIsLostOrUncheckedInSilence() {
        const auto folder = m_service->scratch / "all";
        putFile(folder / "写作/SKILL.md", skillText("写作"));
        putFile(folder / "数据分析/SKILL.md", skillText("数据分析"));
        putFile(folder / "数据分析/old.txt", "caf\xE9 t\u200Bwo");
        putFile(m_service->scratch / "elsewhere/SKILL.md", skillText("elsewhere"));
        fs::create_directory_symlink("../elsewhere", folder / "linked");
        const auto skills = m_service->call(rpc::skillImport, {folder});
        QCOMPARE(installedSkills(*m_service).size(), 2U);
        CHECK_CONTAINS(toText(toJson(skills)), "linked is a symbolic link, and was left out");
        CHECK_CONTAINS(toText(toJson(skills)), "old.txt has 1 hidden character");
    }

    void anImportThatACrashCutShortIsFinishedOrTakenBack() {
        m_service->kill();
        const auto skills = m_service->home / "skills";
        putFile(skills / "pdf/SKILL.md", skillText("pdf", "old"));
        putFile(skills / ".ready-1/pdf/SKILL.md", skillText("pdf", "new"));
        putFile(skills / ".discard-2/sql/SKILL.md", skillText("sql"));
        m_service->start();
        QCOMPARE(installedSkills(*m_service), Lines({"pdf"}));
        QCOMPARE(everythingUnder(skills), skillText("pdf", "new"));
    }
};

BAZILION_TEST(SkillImportTest);
#include "skill_import_test.moc"

#include "core/text/strings.h"
#include "tests/service/memory_testing.h"

#include <QTest>

#include <csignal>
#include <fstream>
#include <random>

namespace fs = std::filesystem;

using namespace bazilion;
using namespace bazilion::testing;

class MemorySearchTest : public QObject {
    Q_OBJECT

private slots:
    void d5PunctuationAndOperatorsArePlainText() {
        MemoryFixture memory;
        memory.save("ops.md", "host db-02 TODO: fix C++ build, don't wait");
        memory.save("other.md", "db-03 is host 02");
        for (const auto* query : {"db-02", "TODO: fix", "C++", "don't", "don’t"}) {
            QCOMPARE(memory.find(query), Lines({"ops.md"}));
        }
        for (const auto* query : {"\"open", "AND", "", "*", "body:x", "NEAR(a b)"}) {
            QCOMPARE(memory.find(query), Lines());
        }
        QCOMPARE(memory.hits("fix").at(0).snippet, "host db-02 TODO: fix C++ build, don't wait");
    }

    void d6ChineseAndJapaneseWordsAreFound() {
        MemoryFixture memory;
        memory.save("zh.md", "我们决定使用数据库保存消息");
        memory.save("ja.md", "サーバーは東京にあり、SQLiteを使う。");
        memory.save("apart.md", "据说消费者的数量不变，利息也是");
        for (const auto* query : {"数据库", "消息", "库", "用什么保存消息？"}) {
            QCOMPARE(memory.find(query), Lines({"zh.md"}));
        }
        for (const auto* query : {"東京", "サーバー", "ｻｰﾊﾞｰ", "sqlite", "ＳＱＬｉｔｅ"}) {
            QCOMPARE(memory.find(query), Lines({"ja.md"}));
        }
        QCOMPARE(memory.hits("消息").at(0).snippet, "我们决定使用数据库保存消息");
    }

    void theBestNoteComesFirstWithTheWordsInItsSnippet() {
        MemoryFixture memory;
        std::string filler;
        for (int line = 0; line < 200; ++line) {
            filler += "Nothing of the kind here.\n";
        }
        memory.save("both.md", filler + "We decided on the Café database.\n" + filler);
        memory.save("one.md", filler + "A database." + filler);
        for (const auto* key : {"a.md", "b.md", "people/ada.md"}) {
            memory.save(key, "Unrelated.");
        }
        const auto hits = memory.hits("which cafe databases?");
        QCOMPARE(hits.size(), 2U);
        QCOMPARE(hits[0].key, "both.md");
        QVERIFY(hits[0].score > hits[1].score && hits[0].snippet.size() < 400);
        CHECK_CONTAINS(hits[0].snippet, "here. We decided on the Café database. Nothing");
        QCOMPARE(memory.find("Ada"), Lines({"people/ada.md"}));
        QCOMPARE(memory.service.call(rpc::memorySearch, {"demo", "database", 1}).items.size(), 1U);
        CHECK_CONTAINS(memory.service.refusal(rpc::memorySearch, {"demo", "database", 0}), "1 or more");
    }

    void anOldNoteIsFoundAmongManyThatShareItsCommonWords() {
        MemoryFixture memory;
        memory.save("old.md", "alpha beta");
        memory.save("rare.md", "alpha zebra");
        QCOMPARE(memory.find("zebra"), Lines({"rare.md"}));
        for (int note = 0; note < 1200; ++note) {
            putFile(memory.folder / fmt::format("{}.md", note), note % 2 == 0 ? "alpha gamma" : "beta gamma");
        }
        QCOMPARE(memory.find("alpha beta").at(0), "old.md");
        QCOMPARE(memory.find("gamma zebra").at(0), "rare.md");
        QCOMPARE(memory.find("gamma").size(), 10U);
    }

    void editsByHandAreAnnouncedAndFoundAtOnce() {
        MemoryFixture memory;
        QCOMPARE(memory.keys(), Lines());
        putFile(memory.folder / "a.md", "apple");
        QVERIFY(eventually([&] { return changesOf(memory.service, Resource::Memory) > 0; }));
        QCOMPARE(memory.find("apple"), Lines({"a.md"}));

        putFile(memory.folder / "a.md", "lemon");
        QCOMPARE(memory.find("apple"), Lines());
        putFile(memory.folder / "deep/er/b.md", "melon");
        QCOMPARE(memory.find("melon"), Lines({"deep/er/b.md"}));
        fs::rename(memory.folder / "deep", memory.folder / "moved");
        QCOMPARE(memory.find("melon"), Lines({"moved/er/b.md"}));
        fs::rename(memory.folder / "a.md", memory.folder / "moved/er/b.md");
        QCOMPARE(memory.find("lemon melon"), Lines({"moved/er/b.md"}));

        fs::rename(memory.folder, memory.project / "gone");
        putFile(memory.folder / "c.md", "lemon");
        QCOMPARE(memory.find("lemon"), Lines({"c.md"}));
        memory.service.stop();
        putFile(memory.folder / "c.md", "grape");
        memory.service.start();
        QCOMPARE(memory.find("lemon"), Lines());
        QCOMPARE(memory.find("grape"), Lines({"c.md"}));

        memory.service.events.clear();
        fs::remove(memory.folder / "c.md");
        QVERIFY(eventually([&] { return changesOf(memory.service, Resource::Memory) > 0; }));
        QCOMPARE(memory.find("grape"), Lines());
    }

    void anEditThatOverflowsTheKernelsQueueIsStillFound() {
        MemoryFixture memory;
        memory.save("a.md", "apple");
        QCOMPARE(memory.find("apple"), Lines({"a.md"}));
        const auto queued = std::stoi(fileBytes("/proc/sys/fs/inotify/max_queued_events"));
        const auto service = static_cast<pid_t>(memory.service.pid());
        ::kill(service, SIGSTOP);
        // Two files in turn, since the kernel joins like events. Hidden ones do not count as changes.
        std::ofstream first(memory.folder / ".first");
        std::ofstream second(memory.folder / ".second");
        for (int written = 0; written < queued; ++written) {
            first << 'x' << std::flush;
            second << 'x' << std::flush;
        }
        putFile(memory.folder / "a.md", "lemon");
        ::kill(service, SIGCONT);
        QCOMPARE(memory.find("lemon"), Lines({"a.md"}));
    }

    void aDamagedOrMissingIndexIsBuiltAgain() {
        MemoryFixture memory;
        memory.save("a.md", "apple");
        QCOMPARE(memory.find("apple"), Lines({"a.md"}));
        const auto index = memory.service.home / "indexes/demo/memory.db";
        const auto sound = fileBytes(index);
        for (const auto& damaged : {std::string("not a database at all"), std::string(), sound.substr(0, 6000),
                                    sound.substr(0, 4096) + std::string(sound.size() - 4096, 'x')}) {
            putFile(index, damaged);
            QCOMPARE(memory.find("apple"), Lines({"a.md"}));
            QCOMPARE(fs::file_size(index), sound.size());
        }
        fs::remove_all(memory.service.home / "indexes");
        putFile(memory.service.home / "indexes", "no index can be written now");
        QCOMPARE(memory.find("apple"), Lines({"a.md"}));
    }

    void notesAreReadAsPeopleSaveThem() {
        MemoryFixture memory;
        putFile(memory.folder / "Windows.MD", "\xEF\xBB\xBFone\r\ntwo\r\n");
        putFile(memory.folder / "wide.md", std::string("\xFF\xFEt\0w\0o\0", 8));
        putFile(memory.folder / "mac.md", "un cafe\xCC\x81 noir");
        QCOMPARE(memory.find("two").size(), 2U);
        QCOMPARE(memory.find("café"), Lines({"mac.md"}));
        QCOMPARE(memory.service.call(rpc::memoryRead, {"demo", "Windows.MD"}).content, "one\ntwo\n");
    }

    void anyQueryIsAnsweredAndFindsANoteOfTheSameText() {
        MemoryFixture memory;
        const auto pieces = split("\"|'|(|)|*|^|:|-|+|{|}|,|.|\\|%|;| | |\n|\x02|\x1F|AND|OR|NOT|NEAR|db|02|é|\u0301|"
                                  "数据|库|ー|ก|\u0E31|한|😀|\u200B|ß|İ|½|Ａ",
                                  '|');
        std::mt19937 random(6);
        for (int round = 0; round < 150; ++round) {
            std::string text(round % 10 == 0 ? 1 : 0, '\0');
            for (auto count = random() % 10; count > 0; --count) {
                text += pieces[random() % pieces.size()];
            }
            putFile(memory.folder / "note.md", text);
            const auto found = memory.find(text);
            if (std::ranges::any_of(spellings("AND", "db", "02", "é", "数据", "库", "한"),
                                    [&](std::string_view word) { return text.contains(word); })) {
                QVERIFY2(found == Lines({"note.md"}), toText(Json(text)).c_str());
            }
        }
    }
};

BAZILION_TEST(MemorySearchTest);
#include "memory_search_test.moc"

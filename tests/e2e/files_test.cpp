#include "tests/e2e/harness/office.h"
#include "tests/e2e/harness/terminal.h"

#include <QRegularExpression>

namespace bazilion::testing {

class FileCommandsTest : public QObject {
    Q_OBJECT

    static std::string onePixelPng() {
        return QByteArray::fromBase64(
                   "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJ"
                   "RU5ErkJggg==")
            .toStdString();
    }

    static Finished deliver(Office& office, const std::string& name, std::string_view bytes) {
        putFile(office.project / name, bytes);
        office.model.then(Script::calling("deliver_file", {{"path", name}})).then(Script::answer("Here it is."));
        return office.chat("Hand it over");
    }

private slots:
    void imagesAndFilesGoWithAMessage() {
        Office office;
        putFile(office.project / "dot.png", onePixelPng());
        putFile(office.project / "a, b.csv", "1,2\n");
        putFile(office.project / "log.txt", "ok\n");
        office.model.then(Script::answer("Seen.")).then(Script::answer("Again."));
        const auto sent = office.run({"agent", "chat", "--image", "dot.png", "--file", "a, b.csv", "--file", "log.txt",
                                      "coder", "--message", "Look"});
        QCOMPARE(sent.verdict(), "exit 0: ");
        CHECK_CONTAINS(toText(office.model.request(0)), "data:image/");
        CHECK_CONTAINS(toText(office.model.request(0)), "log.txt");
        const auto shown = office.run({"conversation", "show", "coder"}).out;
        CHECK_CONTAINS(shown, "> Look\n  [image] dot.png (");
        CHECK_CONTAINS(shown, "  [file] a, b.csv (4 bytes)\n  [file] log.txt (3 bytes)\nSeen.");
        QCOMPARE(office.run({"agent", "chat", "coder", "--file", "log.txt"}).out, "Again.\n");
    }

    void aBadAttachmentSendsNothing() {
        const Office office;
        putFile(office.project / "a.txt", "text");
        putFile(office.project / "big.bin", "");
        std::filesystem::resize_file(office.project / "big.bin", 25 * 1024 * 1024 + 1);
        const std::vector<std::pair<Words, std::string>> cases{
            {{"--file", "missing.txt"}, "\"missing.txt\" does not exist"},
            {{"--file", "."}, "is not a file"},
            {{"--file", "big.bin"}, "big.bin is larger than 25 MiB"},
            {{"--image", "a.txt"}, "a.txt"},
            {Words(17, "--file=a.txt"), "at most 16 files"},
        };
        for (auto [words, complaint] : cases) {
            words.insert(words.begin(), {"agent", "chat", "coder", "--message", "Look"});
            const auto refused = office.run(words);
            CHECK_CONTAINS(refused.verdict(), "exit 2: ");
            CHECK_CONTAINS(refused.err, complaint);
        }
        QCOMPARE(office.model.requestCount(), 0U);
        QCOMPARE(office.items({"queue", "list", "coder"}), Json::array());
    }

    void aChatAttachesToItsNextMessageOnly() {
        Office office;
        for (const auto* name : {"dropped.txt", "my plan.txt", "it's.txt"}) {
            putFile(office.project / name, "text");
        }
        office.model.then(Script::answer("First.")).then(Script::answer("Second."));
        Terminal chat(office.launch({"agent", "chat", "coder", "--file", "dropped.txt"}));
        chat.await("dropped.txt").answer(chatPrompt, "/detach").await("Nothing is attached.");
        chat.answer(chatPrompt, "/attach absent.txt").await("does not exist");
        chat.answer(chatPrompt, R"(/attach my\ plan.txt )").answer(chatPrompt, R"(/attach 'it'\''s.txt')");
        chat.answer(chatPrompt, "Read these").await("First.").answer(chatPrompt, "Thanks").await("Second.");
        CHECK_CONTAINS(
            office.run({"conversation", "show", "coder"}).out,
            "> Read these\n  [file] my plan.txt (4 bytes)\n  [file] it's.txt (4 bytes)\nFirst.\n> Thanks\nSecond.");
    }

    void anImageFromAToolIsMentionedAndCanBeSaved() {
        Office office;
        putFile(office.project / "dot.png", onePixelPng());
        office.model.then(Script::calling("read", {{"path", "dot.png"}})).then(Script::answer("A dot."));
        const auto told = office.chat("Look").err;
        const auto block = QRegularExpression("1 image in block ([^,)\\s]+)").match(QString::fromStdString(told));
        QVERIFY2(block.hasMatch(), told.c_str());
        office.json({"conversation", "image", "coder", block.captured(1).toStdString(), "--output",
                     (office.project / "seen.png").string()});
        QCOMPARE(fileBytes(office.project / "seen.png"), onePixelPng());
    }

    void aResultIsShownAndDeleted() {
        Office office;
        const auto chat = deliver(office, "report.md", "# Report\n\x1b[2J");
        const auto file = office.items({"result", "list", "--team", "demo"}).at(0);
        const auto id = stringAt(file, "id");
        QCOMPARE(file.at("name"), "report.md");
        QCOMPARE(chat.out, "Here it is.\n");
        CHECK_CONTAINS(chat.err, "Delivered report.md (13 bytes). Save it with: bazilion result download " + id);
        CHECK_CONTAINS(office.run({"result", "list"}).out, "report.md  13 bytes  demo/coder");
        CHECK_CONTAINS(office.run({"result", "show", id}).out, "# Report\n\\x1b[2J\n");
        QCOMPARE(office.run({"__complete", "result", "show", ""}).out, id + "\treport.md\n");
        QCOMPARE(Terminal(office.launch({"result", "rm", id})).answer("report.md? [y/N]: ", "y").finish(), 0);
        QCOMPARE(office.run({"result", "download", id, "--output", "copy.md"}).code, 2);
    }

    void aDownloadNeverOverwritesUnasked() {
        Office office;
        const std::string bytes("\0\xff\r\n", 4);
        QCOMPARE(deliver(office, "data.bin", bytes).code, 0);
        const auto id = stringAt(office.items({"result", "list"}).at(0), "id");
        const auto file = office.project / "data.bin";
        putFile(file, "mine");

        const auto refused = office.run({"result", "download", id});
        QCOMPARE(refused.code, 3);
        CHECK_CONTAINS(refused.err, "data.bin exists");
        QCOMPARE(Terminal(office.launch({"result", "download", id})).answer("data.bin? [y/N]: ", "").finish(), 1);
        QCOMPARE(fileBytes(file), "mine");
        QCOMPARE(Terminal(office.launch({"result", "download", id})).answer("data.bin? [y/N]: ", "y").finish(), 0);
        QCOMPARE(fileBytes(file), bytes);
        putFile(file, "mine");
        office.json({"result", "download", id, "--output", "data.bin", "--yes"});
        QCOMPARE(fileBytes(file), bytes);
        CHECK_CONTAINS(office.run({"result", "download", id, "--output", "absent/"}).err, "There is no folder");
    }

    void aHeldFileShowsInTheChatOnceItIsApproved() {
        Office office;
        office.setEdge("agent:coder", "user", "approval_required");
        QCOMPARE(deliver(office, "report.md", "Secret").code, 0);
        QCOMPARE(office.items({"result", "list"}), Json::array());
        Terminal chat(office.launch({"agent", "chat", "coder"}));
        chat.await(chatPrompt);
        const auto held = office.items({"approval", "list"});
        const auto file = std::ranges::find_if(held, [](const Json& each) { return each.at("kind") == "file"; });
        QVERIFY(file != held.end());
        office.json({"approval", "approve", stringAt(*file, "id"), "--yes"});
        chat.await("Delivered report.md");
    }
};

BAZILION_TEST(FileCommandsTest);

} // namespace bazilion::testing

#include "files_test.moc"

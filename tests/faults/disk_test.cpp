#include "core/protocol/conversations.h"
#include "core/protocol/memory.h"
#include "tests/service/fixtures/service_testing.h"

#include <sched.h>
#include <sys/mount.h>

using namespace bazilion;
using namespace bazilion::testing;

class DiskTest : public QObject {
    Q_OBJECT

    /// Moves the service's home onto a small disk of its own.
    struct SmallDisk {
        explicit SmallDisk(RunningService& service) : home(service.home) {
            service.stop();
            std::filesystem::remove(home / "service.sock");
            std::filesystem::rename(home, service.scratch / "old");
            std::filesystem::create_directory(home);
            if (::mount("tmpfs", home.c_str(), "tmpfs", 0, "size=8m") != 0) {
                throw std::runtime_error("Cannot mount a tmpfs");
            }
            using Options = std::filesystem::copy_options;
            std::filesystem::copy(service.scratch / "old", home, Options::recursive | Options::copy_symlinks);
            service.start();
        }
        ~SmallDisk() { ::umount2(home.c_str(), MNT_DETACH); }

        void fill() const { putFile(home / "filler", std::string(8 << 20, 'x')); }
        void empty() const { std::filesystem::remove(home / "filler"); }

        std::filesystem::path home;
    };

    /// Covers a folder with a view of itself that cannot be written.
    struct ReadOnly {
        explicit ReadOnly(std::filesystem::path covered) : folder(std::move(covered)) {
            if (::mount(folder.c_str(), folder.c_str(), nullptr, MS_BIND, nullptr) != 0 ||
                ::mount(nullptr, folder.c_str(), nullptr, MS_BIND | MS_REMOUNT | MS_RDONLY | MS_NOSUID | MS_NODEV,
                        nullptr) != 0) {
                throw std::runtime_error("Cannot mount a folder read-only");
            }
        }
        ~ReadOnly() { ::umount2(folder.c_str(), MNT_DETACH); }

        std::filesystem::path folder;
    };

private slots:
    /// Mounts in a namespace of this process's own, which it can enter only while it has one thread.
    void initTestCase() {
        const auto user = ::geteuid();
        const auto group = ::getegid();
        const bool entered = ::unshare(CLONE_NEWNS | (user == 0 ? 0 : CLONE_NEWUSER)) == 0;
        if (entered && user != 0) {
            putFile("/proc/self/setgroups", "deny");
            putFile("/proc/self/uid_map", fmt::format("{0} {0} 1", user));
            putFile("/proc/self/gid_map", fmt::format("{0} {0} 1", group));
        }
        NEEDS(entered && ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0, "mount namespaces");
    }

    void nothingIsAcknowledgedWhileReadingCancellingAndDeletingWork() {
        ChatFixture chat;
        const SmallDisk disk(chat.service);
        chat.model.then(Script().hold("never"));
        const auto held = chat.send("held");
        QVERIFY(eventually([&] { return chat.model.requestCount() == 1; }));
        const auto dropped = chat.send("dropped");
        disk.fill();

        CHECK_CONTAINS(errorOf(chat.service.client.await(rpc::chatSend, {"coder", "refused"})),
                       "the disk is full. Free some space");
        CHECK_CONTAINS(errorOf(chat.service.client.await(rpc::agentSpawn, {"default", "demo", "b"})), "storage_failed");
        QCOMPARE(chat.outline(), Lines({"user: held"}));
        chat.service.call(rpc::queueRemove, {dropped.id});
        chat.service.call(rpc::agentCancel, {"coder"});
        QCOMPARE(chat.awaitEnd(held).outcome, TurnOutcome::Cancelled);
        QCOMPARE(chat.service.call(rpc::agentGet, {"coder"}).status, AgentStatus::Idle);

        disk.empty();
        chat.model.then(Script::answer("well"));
        QCOMPARE(chat.chat("again").outcome, TurnOutcome::Completed);
        QCOMPARE(conversationIn(chat.model.request(1)), Lines({"user: held\n\nagain"}));
        QCOMPARE(chat.service.call(rpc::agentList).items.size(), 1U);
    }

    void searchWorksOnAFullDisk() {
        ChatFixture chat;
        const SmallDisk disk(chat.service);
        chat.model.then(Script::answer("tangerine")).then(Script::answer("not indexed yet"));
        chat.chat("hi");
        QCOMPARE(chat.service.call(rpc::conversationSearch, {"coder", "tangerine"}).items.size(), 1U);
        chat.service.call(rpc::conversationNew, {"coder"});
        chat.chat("hi");
        putFile(chat.project / "memory/fruit.md", "tangerine");
        disk.fill();
        QCOMPARE(chat.service.call(rpc::conversationSearch, {"coder", "tangerine"}).items.size(), 1U);
        QCOMPARE(chat.service.call(rpc::memorySearch, {"demo", "tangerine"}).items.size(), 1U);
    }

    void noToolStartsAndAcknowledgedMessagesWaitEvenThroughAKill() {
        ChatFixture chat;
        const SmallDisk disk(chat.service);
        chat.model.then(
            Script().hold("full").call("write", {{"path", "a"}, {"content", std::string(3 << 20, 'x')}}).finish());
        const auto first = chat.send("first");
        QVERIFY(eventually([&] { return chat.model.requestCount() == 1; }));
        const auto large = std::string(900000, 'y');
        chat.send(large);
        disk.fill();
        chat.model.release("full");
        CHECK_CONTAINS(chat.awaitEnd(first).error.value_or(""), "the disk is full");
        QVERIFY(!std::filesystem::exists(chat.project / "a"));

        chat.service.kill();
        chat.service.start();
        QCOMPARE(chat.outline().at(0), "user: first");
        chat.model.then(Script::answer("well"));
        disk.empty();
        QVERIFY(eventually([&] { return chat.outline().back() == "text: well"; }));
        QCOMPARE(std::ranges::count(chat.outline(), "user: " + large), 1);
    }

    void aReadOnlyHomeIsRefusedByNameAndOpensWholeAfterwards() {
        ChatFixture chat;
        chat.model.then(Script::answer("hello"));
        chat.chat("hi");
        chat.service.kill();
        std::string refusal;
        try {
            const ReadOnly mount(chat.service.home);
            chat.service.start();
        } catch (const std::runtime_error& error) {
            refusal = error.what();
        }
        CHECK_CONTAINS(refusal, chat.service.home.string());
        CHECK_CONTAINS(refusal,
                       "Read-only file system. Check its permissions, and that its disk is mounted for writing.");
        chat.service.start();
        QCOMPARE(chat.outline(), Lines({"user: hi", "text: hello"}));
    }

    void aMessageWaitsWhileTheHomeIsReadOnlyAndThenGoesOnByItself() {
        ChatFixture chat;
        chat.model.then(Script::answer("hello"));
        {
            const ReadOnly mount(chat.service.home);
            const auto end = chat.chat("hi");
            QVERIFY(end.inputKept);
            CHECK_CONTAINS(end.error.value_or(""), "its disk is mounted for writing");
            CHECK_CONTAINS(chat.service.refusal(rpc::agentSpawn, {"default", "demo", "b"}), "Read-only file system");
            QCOMPARE(chat.model.requestCount(), 0U);
        }
        QVERIFY(eventually([&] { return chat.outline() == Lines({"user: hi", "text: hello"}); }));
        QCOMPARE(chat.service.call(rpc::agentList).items.size(), 1U);
    }
};

BAZILION_TEST(DiskTest);
#include "disk_test.moc"

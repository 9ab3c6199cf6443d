#include "core/protocol/approvals.h"
#include "core/protocol/policy.h"
#include "core/protocol/providers.h"
#include "core/protocol/triggers.h"
#include "service/api/service.h"
#include "tests/service/fixtures/manual_clock.h"
#include "tests/service/fixtures/sandbox_testing.h"

using namespace bazilion;
using namespace bazilion::testing;
using namespace std::chrono_literals;

class ClockTest : public QObject {
    Q_OBJECT

    /// Tells the time as it was just before the system's clock was set.
    struct JumpedClock : Clock {
        explicit JumpedClock(Milliseconds by) : jump(by) {}
        Timestamp now() const override { return systemNow() - jump; }

        Milliseconds jump;
    };

    /// The service is on this thread too, so a call may not block it.
    template <class Params, class Reply>
    Reply call(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params = {}) {
        std::optional<Result<Reply>> reply;
        m_client.call(method, params, this, [&](Result<Reply> given) { reply = std::move(given); });
        std::ignore = eventually([&] { return reply.has_value(); });
        return must(std::move(reply).value());
    }

    Client m_client;

private slots:
    void aClockThatIsSetBackStretchesNoWait() {
        JumpedClock clock(-24h);
        QVERIFY(clock.sleepUntil(clock.now() + 1ms, {}));
    }

    void aClockThatIsSetForwardEndsAWait() {
        JumpedClock clock(24h);
        QVERIFY(clock.sleepUntil(clock.now() + 23h, {}));
    }

    void aJumpOfDaysFiresOnceAndExpiresWhatWasHeldAndWorkGoesOnAfterAJumpBack() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        const Scratch scratch;
        ScriptedModel model;
        model.otherwise([](const std::string&) { return Script::answer("Done"); });
        const auto start = systemNow();
        ManualClock clock(start);
        const auto service = must(Service::start(scratch / "home", clock, [] {}));
        must(m_client.open(scratch / "home"));
        call(rpc::hello, {protocolVersion});
        call(rpc::providerAdd, {.name = "fake", .url = model.url()});
        call(rpc::configSet, {"BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        call(rpc::setup, {.model = "fake:m", .team = "t", .agentName = "a"});
        call(rpc::agentSpawn, {.profile = "default", .team = "t", .name = "b"});
        call(rpc::policySetEdge, {"t", "user", "agent:b", EdgeSetting::ApprovalRequired});
        const auto held = call(rpc::chatSend, {"b", "held"}).approvalId.value();
        const auto trigger = call(rpc::triggerAdd, {"a", {.every = 3600}, "Report."}).id;
        const auto runs = [&] {
            return std::ranges::count(call(rpc::triggerHistory, {trigger}).items, OccurrenceState::Completed,
                                      &Occurrence::state);
        };

        clock.set(start + 72h);
        QVERIFY(eventually([&] { return runs() == 1; }));
        QCOMPARE(call(rpc::approvalGet, {held}).status, ApprovalStatus::Expired);

        clock.set(start);
        call(rpc::triggerEdit, {.id = trigger, .message = "Report again."});
        QVERIFY(eventually([&] { return call(rpc::triggerList).items.at(0).nextAt <= start + 2h; }));
        clock.set(start + 2h);
        QVERIFY(eventually([&] { return runs() == 2; }));
        QCOMPARE(model.requestCount(), 2U);
        QCOMPARE(call(rpc::approvalGet, {held}).status, ApprovalStatus::Expired);
    }
};

BAZILION_TEST(ClockTest);
#include "clock_test.moc"

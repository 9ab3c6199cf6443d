#include "core/protocol/agents.h"
#include "core/protocol/chat.h"
#include "core/protocol/service.h"
#include "core/schema/codec.h"
#include "core/text/utf8.h"
#include "tests/support/testing.h"

#include <rapidcheck.h>

using namespace bazilion;
using namespace bazilion::testing;

class SchemaTest : public QObject {
    Q_OBJECT

    template <class T>
    static std::string faultIn(std::string_view text) {
        return errorOf(fromJson<T>(must(parseJson(text)), UnknownFields::Refuse));
    }

private slots:
    void faultsNameTheField() {
        CHECK_CONTAINS(faultIn<SendParams>(R"({"agent":"a"})"), R"("text" is required)");
        CHECK_CONTAINS(faultIn<SendParams>(R"({"agent":"a","txt":"b"})"), R"("txt" is not known. The fields are)");
        CHECK_CONTAINS(faultIn<HistoryParams>(R"({"agent":"a","limit":1.5})"), R"("limit" must be a whole number)");
        CHECK_CONTAINS(faultIn<HistoryParams>(R"({"agent":"a","limit":1e300})"), R"("limit" must be a whole number)");
        CHECK_CONTAINS(faultIn<SubscribeParams>(R"({"chats":["a",2]})"), R"("chats.1" must be a string)");
        CHECK_CONTAINS(faultIn<EditAgentParams>(R"({"agent":"a","reasoning":"max"})"), "must be one of: off, minimal");
        CHECK_CONTAINS(faultIn<SendParams>("[]"), "must be an object");
    }

    void repliesMayGrow() { QCOMPARE(must(fromJson<AgentRef>({{"agent", "a"}, {"later", 1}})).agent, "a"); }

    void recordsSurviveTheWire() {
        QVERIFY(rc::check([](const std::string& bytes, std::uint32_t milliseconds, bool timed) {
            const ChatBlock block{.id = "a",
                                  .text = toValidText(bytes),
                                  .time = Timestamp(Milliseconds(milliseconds * 997LL)),
                                  .durationMs = timed ? std::optional<std::int64_t>(milliseconds) : std::nullopt};
            const auto back = must(fromJson<ChatBlock>(must(parseJson(toText(toJson(block))))));
            RC_ASSERT(back.text == block.text && back.time == block.time && back.durationMs == block.durationMs);
        }));
    }

    void schemaListsTypesAndRequiredFields() {
        const auto schema = schemaOf<HistoryParams>();
        QCOMPARE(schema["required"], Json::array({"agent"}));
        QCOMPARE(schema["properties"]["limit"]["type"], Json("integer"));
        QCOMPARE(schema["properties"]["before"]["type"], Json("string"));
    }

    void deepNestingIsRefusedButBracketsInTextAreNot() {
        CHECK_CONTAINS(errorOf(parseJson(std::string(100000, '['))), "nests deeper than 128");
        QVERIFY(parseJson(R"("\")" + std::string(1000, '[') + '"'));
    }
};

BAZILION_TEST(SchemaTest);
#include "schema_test.moc"

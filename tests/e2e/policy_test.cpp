#include "tests/e2e/harness/office.h"

namespace bazilion::testing {

class PolicyCommandsTest : public QObject {
    Q_OBJECT

    static Json evaluate(const Office& office, const std::string& source, const std::string& target) {
        return office.json({"team", "policy", "evaluate", "demo", "--source", source, "--target", target});
    }

    static Words setting(const std::string& source, const std::string& target, const std::string& posture) {
        return {"team", "policy", "set", "demo", "--source", source, "--target", target, "--posture", posture};
    }

private slots:
    void anEdgeDecidesItsRoute() {
        const Office office;
        const auto revision = office.revision();
        QCOMPARE(evaluate(office, "agent:coder", "agent:ada").at("decision"), "allow");
        QCOMPARE(office.json(setting("agent:coder", "agent:ada", "approval_required")).at("revision"), revision + 1);
        QCOMPARE(evaluate(office, "agent:coder", "agent:ada").at("decision"), "approval_required");
        CHECK_CONTAINS(office.run({"team", "policy", "show", "demo"}).out, "coder → ada   approval_required\n");
        office.setEdge("agent:coder", "agent:ada", "none");
        QCOMPARE(evaluate(office, "agent:coder", "agent:ada").at("reasonCode"), "no_allow_edge");
        QCOMPARE(evaluate(office, "agent:coder", "outside").at("reasonCode"), "source_outside_output_denied");
        QCOMPARE(office.items({"team", "policy", "blocks", "demo"}), Json::array());
        QCOMPARE(office.json({"team", "show", "demo"}).at("revision"), revision + 2);
    }

    void saysWhenEnforcementIsOff() {
        const Office office;
        const std::vector<Words> commands{
            {"team", "policy", "show", "demo"},
            setting("user", "agent:ada", "none"),
            {"team", "policy", "evaluate", "demo", "--source", "user", "--target", "agent:ada"}};
        for (const auto& words : commands) {
            CHECK_LACKS(office.run(words).out, "Enforcement is off");
        }
        office.json({"config", "set", "BAZILION_TEAM_POLICY_ENFORCEMENT", "off"});
        for (const auto& words : commands) {
            CHECK_CONTAINS(office.run(words).out, "Enforcement is off");
        }
        QCOMPARE(evaluate(office, "user", "agent:ada").at("reasonCode"), "enforcement_disabled");
    }

    void aReplayShowsWhatAFileWouldHaveDecided() {
        Office office;
        office.model.then(Script::answer("Hello"));
        QCOMPARE(office.chat("hi").code, 0);
        auto document = office.json({"team", "policy", "export", "demo"});
        const Words replay{"team", "policy", "replay", "demo", "-"};
        CHECK_CONTAINS(office.run(replay, toText(document)).out, "None would be decided differently");
        document["edges"] = Json::array();
        const auto revision = office.revision();
        const auto changes = office.json(replay, "\xEF\xBB\xBF" + toText(document)).at("changes");
        QCOMPARE(changes.size(), 2U);
        QCOMPARE(changes[0].at("after"), "deny");
        QCOMPARE(office.revision(), revision);
        CHECK_CONTAINS(office.refusal(replay, "{}"), "exit 2: ");
    }

    void aBadEdgeIsRefusedByName() {
        const Office office;
        CHECK_CONTAINS(office.refusal(setting("agent:ada", "agent:ada", "allow")),
                       "exit 2: error: The edge ada → ada is a self-edge");
        CHECK_CONTAINS(office.refusal(setting("user", "outside", "allow")), "exit 2: error: The edge user → outside");
        CHECK_CONTAINS(office.refusal(setting("user", "agent:nobody", "allow")), "nobody");
        CHECK_CONTAINS(office.refusal(setting("user", "agent:ada", "maybe")),
                       "exit 2: error: --posture cannot be \"maybe\"");
        auto stale = setting("user", "agent:ada", "none");
        stale.insert(stale.end(), {"--expected-revision", "1"});
        const auto conflict = office.refusal(stale);
        CHECK_CONTAINS(conflict, "exit 3: ");
        CHECK_CONTAINS(conflict, fmt::format("revision {}", office.revision()));
    }

    void anImportShowsItsDifferencesAndChangesOnlyWithApply() {
        const Office office;
        auto document = office.json({"team", "policy", "export", "demo"});
        QCOMPARE(document.at("kind"), "bazilion.team-policy");
        QCOMPARE(document.at("edges"), office.json({"team", "policy", "show", "demo"}).at("edges"));
        QCOMPARE(office.run({"team", "policy", "export", "demo"}).json(), document);
        const auto revision = office.revision();
        document["edges"][0]["posture"] = "approval_required";
        putFile(office.project / "policy.json", toText(document));

        const auto preview = office.run({"team", "policy", "import", "demo", "policy.json"});
        CHECK_CONTAINS(preview.out, "approval_required (was: allow)\nNothing was changed.");
        QCOMPARE(office.revision(), revision);
        const Words apply{"team", "policy", "import", "demo", "policy.json", "--apply"};
        QCOMPARE(office.json(apply).at("revision"), revision + 1);
        QCOMPARE(office.json({"team", "policy", "export", "demo"}).at("edges"), document.at("edges"));

        office.setEdge("agent:ada", "outside", "allow");
        CHECK_CONTAINS(office.refusal(apply), "exit 3: ");
        const auto now = std::to_string(revision + 2);
        CHECK_CONTAINS(office.run({"team", "policy", "import", "demo", "policy.json"}).out,
                       "all the same: --apply --expected-revision " + now);
        office.json({"team", "policy", "import", "demo", "policy.json", "--apply", "--expected-revision", now});
        QCOMPARE(evaluate(office, "agent:ada", "outside").at("decision"), "deny");
    }

    void aBadFileIsRefusedByName() {
        const Office office;
        const auto good = office.json({"team", "policy", "export", "demo"});
        const auto refusalOf = [&](const Json& edge) {
            auto document = good;
            document["edges"].push_back(edge);
            return office.refusal({"team", "policy", "import", "demo", "-", "--apply"}, toText(document));
        };
        CHECK_CONTAINS(refusalOf(good.at("edges").at(0)), "is a duplicate");
        Json edge{{"sourceKind", "agent"}, {"sourceId", "ghost"}, {"targetKind", "outside_team"}, {"posture", "allow"}};
        CHECK_CONTAINS(refusalOf(edge), "\"ghost\"");
        edge["sourceId"] = office.json({"agent", "show", "ada"}).at("id");
        edge["posture"] = "sometimes";
        CHECK_CONTAINS(refusalOf(edge), "sometimes");
        edge.erase("sourceKind");
        CHECK_CONTAINS(refusalOf(edge), "exit 2: ");
        CHECK_CONTAINS(office.refusal({"team", "policy", "import", "demo", "-", "--apply"}, "{\"kind\": "), "exit 2: ");
    }

    void anEarlierRevisionCanBeSeenComparedAndRestored() {
        const Office office;
        const auto before = office.json({"team", "policy", "show", "demo"});
        const auto number = toText(before.at("revision"));
        office.setEdge("user", "agent:ada", "none");
        QCOMPARE(office.json({"team", "policy", "show", "demo", "--revision", number}).at("edges"), before.at("edges"));
        CHECK_CONTAINS(office.run({"team", "policy", "diff", "demo", "--from", number}).out,
                       "removed  edge  user → ada  allow\n");
        CHECK_CONTAINS(office.refusal({"team", "policy", "restore", "demo", number, "--expected-revision", number}),
                       "exit 3: ");
        CHECK_CONTAINS(office.refusal({"team", "policy", "restore", "demo", "99"}), "exit 2: ");
        QCOMPARE(office.json({"team", "policy", "restore", "demo", number}).at("edges"), before.at("edges"));
        const auto history = office.items({"team", "policy", "history", "demo", "--limit", "1"});
        QCOMPARE(history.size(), 1U);
        QCOMPARE(history.at(0).at("cause"), "restored");
    }
};

BAZILION_TEST(PolicyCommandsTest);

} // namespace bazilion::testing

#include "policy_test.moc"

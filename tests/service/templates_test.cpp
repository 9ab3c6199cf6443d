#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class TemplatesTest : public QObject {
    Q_OBJECT

    static Design duo() {
        return {"Duo",
                "Call me Sam.",
                {{"one", "default", "A"}, {"two", "default", "bo", "fake:other", Reasoning::High}},
                {Edge::between(Node::user(), Node::slot("one"), Posture::Allow),
                 Edge::between(Node::slot("one"), Node::slot("two"), Posture::ApprovalRequired)}};
    }

private slots:
    void theBuiltInTeamsSpawnWithTheDefaultModel() {
        TeamFixture team;
        const auto all = team.service.call(rpc::templateList).items;
        QCOMPARE(all.size(), 3);
        for (const auto& each : all) {
            for (const auto& planned : team.service.call(rpc::templateSpawn, {each.id, each.id}).agents) {
                const auto agent = team.agent(*planned.id);
                QCOMPARE(agent.model, "fake:m");
                QVERIFY(agent.persona->identity->starts_with("Role: ") && agent.lineage->templateId == each.id);
            }
        }
        const auto outward = team.edges("support-desk");
        QCOMPARE(std::ranges::count(outward, "responder>outside_team approval_required"), 1);
        QVERIFY(std::ranges::none_of(outward,
                                     [](const std::string& edge) { return edge.ends_with("outside_team allow"); }));
        CHECK_CONTAINS(team.service.refusal(rpc::templateDelete, {"support-desk"}), "is built in");
    }

    void aBuiltInProfileCanBeEditedAndReset() {
        TeamFixture team;
        QCOMPARE(team.service.call(rpc::profileList).items.size(), 1);
        const auto original = team.service.call(rpc::profileGet, {"software-coder"}).persona->soul;
        team.service.call(rpc::profileEdit, {.id = "software-coder",
                                             .persona = {.soul = "mine"},
                                             .skills = SkillChoice{SkillsMode::Selected, {"PDF"}}});
        const auto coder = team.service.call(rpc::templateSpawn, {"software-team", "s"}).agents.at(1);
        QCOMPARE(team.service.call(rpc::profileGet, {"software-coder"}).skills.selected, Lines({"pdf"}));
        team.service.call(rpc::profileDelete, {"software-coder"});
        QCOMPARE(team.service.call(rpc::profileGet, {"software-coder"}).persona->soul, original);
        QCOMPARE(team.agent(*coder.id).persona->soul, "mine");
    }

    void revisionsAreKeptAndASlotIdIsNeverReused() {
        TeamFixture team;
        team.service.call(rpc::templateSave, {"duo", 0, duo()});
        CHECK_CONTAINS(team.service.refusal(rpc::templateSave, {"duo", 0, duo()}), "already exists");
        CHECK_CONTAINS(team.service.refusal(rpc::profileDelete, {"default"}), "\"duo\" has a slot");
        team.service.call(rpc::templateSave, {"duo", 1, {"Solo", {}, {duo().roster[0]}}});
        CHECK_CONTAINS(team.service.refusal(rpc::templateSave, {"duo", 1, duo()}), "is at revision 2, not 1");
        const auto again = team.service.call(rpc::templateSave, {"duo", 2, duo()}).design;
        QVERIFY(again.roster[0].id == "one" && again.roster[1].id != "two" &&
                again.edges[1].targetId == again.roster[1].id);
        QCOMPARE(toJson(team.service.call(rpc::templateGet, {"duo", 1}).design), toJson(duo()));
        QCOMPARE(team.service.call(rpc::templateRestore, {"duo", 1}).revision, 4);
        QVERIFY(team.service.call(rpc::templateDiff, {"duo", 1}).items.empty());
        QCOMPARE(team.service.call(rpc::templateDiff, {"duo", 1, 2}).items.size(), 5);
        QCOMPARE(team.service.call(rpc::templateHistory, {"duo"}).items.size(), 4);
    }

    void badDesignsAreRefusedByName() {
        TeamFixture team;
        const auto refusal = [&](const std::function<void(Design&)>& spoil) {
            auto design = duo();
            spoil(design);
            return team.service.refusal(rpc::templateSave, {"duo", 0, design});
        };
        CHECK_CONTAINS(refusal([](Design& design) { design.edges[1].targetId = "three"; }), "unknown slot \"three\"");
        CHECK_CONTAINS(refusal([](Design& design) { design.roster[1].id = "one"; }), "\"one\" is a duplicate");
        CHECK_CONTAINS(refusal([](Design& design) { design.roster[1].profileId = "gone"; }),
                       "no Agent template \"gone\"");
        CHECK_CONTAINS(refusal([](Design& design) { design.roster[1].modelOverride = "m"; }), "does not name a model");
        CHECK_CONTAINS(refusal([](Design& design) { design.userMd = std::string(12001, 'x'); }), "the limit is 12000");
        CHECK_CONTAINS(refusal([](Design& design) { design.roster.resize(201); }), "the limit is 200");
        QCOMPARE(team.service.call(rpc::templateList).items.size(), 3);
    }

    void initializeNeedsAnEmptyTeamAndAppendAddsNoEdgeToOldMembers() {
        TeamFixture team;
        team.service.call(rpc::templateSave, {"duo", 0, duo()});
        CHECK_CONTAINS(team.service.refusal(rpc::templateSpawn, {"duo", "t"}), "already has members");
        CHECK_CONTAINS(team.service.refusal(rpc::templateSpawn, {"duo", "new", SpawnMode::Append}), "no Team \"new\"");
        CHECK_CONTAINS(team.service.refusal(rpc::templateSpawn, {.id = "duo", .team = "new", .expectedRevision = 2}),
                       "conflict");
        QCOMPARE(team.service.call(rpc::templatePreview, {"duo", "t", SpawnMode::Append}).agents.at(0).name, "A-2");
        QCOMPARE(team.service.call(rpc::agentList).items.size(), 3);

        auto expected = team.edges();
        team.service.call(rpc::templateSpawn, {"duo", "t", SpawnMode::Append});
        expected.insert(expected.end(), {"A-2>bo approval_required", "user>A-2 allow"});
        std::ranges::sort(expected);
        QCOMPARE(team.edges(), expected);
        QCOMPARE(team.agent("bo").model, "fake:other");
        QCOMPARE(team.service.call(rpc::templateSpawn, {"duo", "t", SpawnMode::Append}).agents.at(0).name, "A-3");
        team.say("A-2", "hi");
        team.settle();
        CHECK_CONTAINS(toText(team.requestsOf("A-2").at(0)), "Call me Sam.");
    }

    void aLiveTeamIsComparedWithItsSourceAndSavedWithItsPostures() {
        TeamFixture team;
        team.service.call(rpc::templateSave, {"duo", 0, duo()});
        team.service.call(rpc::templateSpawn, {"duo", "d"});
        team.service.call(rpc::templateDelete, {"duo"});
        QVERIFY(team.service.call(rpc::policyDiff, {"d"}).items.empty());
        team.setEdge("bo", "outside", EdgeSetting::ApprovalRequired, "d");
        team.spawn("extra", "d", Placement::Isolated);
        const auto differences = team.service.call(rpc::policyDiff, {"d"}).items;
        QVERIFY(differences.size() == 2 && differences[0].label == "extra" && differences[1].label == "bo → outside");

        team.service.call(rpc::templateFromTeam, {"d", "saved"});
        team.service.call(rpc::templateClone, {"saved", "copy"});
        team.service.call(rpc::templateSpawn, {"copy", "e"});
        QCOMPARE(team.edges("e"), team.edges("d"));
        QCOMPARE(team.agent("e/bo").reasoning, Reasoning::High);
    }

    void oneFileSharesAWholeTeam() {
        TeamFixture author;
        author.service.call(rpc::profileCreate, {.id = "poet", .model = "fake:m", .persona = {.soul = "Rhyme."}});
        auto design = duo();
        design.roster[0].profileId = "poet";
        author.service.call(rpc::templateSave, {"duo", 0, design, {{Node::slot("two"), 3, 4}}});
        const auto bare = author.service.call(rpc::templateExport, {"duo"}).text;
        const auto whole = author.service.call(rpc::templateExport, {"duo", true}).text;

        TeamFixture reader;
        CHECK_CONTAINS(reader.service.refusal(rpc::templateImport, {bare, true}), "no Agent template \"poet\"");
        QVERIFY(!reader.service.call(rpc::templateImport, {whole}).differences.empty());
        QCOMPARE(reader.service.call(rpc::profileList).items.size(), 1);
        QCOMPARE(reader.service.call(rpc::templateImport, {whole, true}).revision, 1);
        QCOMPARE(reader.service.call(rpc::templateImport, {whole, true}).revision, 1);
        QCOMPARE(reader.service.call(rpc::templateExport, {"duo", true}).text, whole);

        QVERIFY(reader.service.call(rpc::templateImport, {whole}).differences.empty());
        for (const auto& [field, value] : {std::pair<const char*, Json>{"reasoning", "high"},
                                           {"skills", {{"mode", "selected"}}},
                                           {"communication", {{"peers", false}}},
                                           {"persona", {{"soul", "Prose."}}}}) {
            auto changed = Json::parse(whole);
            changed.at("profiles").back()[field] = value;
            CHECK_CONTAINS(field + toText(toJson(reader.service.call(rpc::templateImport, {toText(changed)}))),
                           "kept as it is here");
        }
    }

    void aFileFromAnotherProgramOpensAndABrokenOneSaysWhy() {
        TeamFixture team;
        const Json slot{{"key", "slot-1"},
                        {"profileId", "default"},
                        {"agentName", "ada"},
                        {"modelOverride", nullptr},
                        {"display", 7}};
        const Json edge{{"sourceKind", "user"},
                        {"sourceKey", nullptr},
                        {"targetKind", "slot"},
                        {"targetKey", "slot-1"},
                        {"posture", "allow"}};
        const Json file{{"kind", "bazilion.team-template"},
                        {"version", 1},
                        {"exportedAt", "then"},
                        {"template", {{"id", "duo"}, {"name", "Duo"}}},
                        {"slots", {slot}},
                        {"edges", {edge}}};
        const auto refusal = [&](const char* pointer, const Json& value) {
            auto spoilt = file;
            spoilt[Json::json_pointer(pointer)] = value;
            return team.service.refusal(rpc::templateImport, {toText(spoilt), true});
        };
        CHECK_CONTAINS(refusal("/edges/0/posture", "sometimes"), "\"edges.0.posture\" must be one of");
        CHECK_CONTAINS(refusal("/edges/0/posture", nullptr), "\"edges.0.posture\" is required");
        CHECK_CONTAINS(refusal("/version", 2), "reads version 1");
        CHECK_CONTAINS(refusal("/kind", "bazilion.team-policy"), "not a bazilion.team-template file");
        CHECK_CONTAINS(team.service.refusal(rpc::templateImport, {"[1,", true}), "was not imported");
        QCOMPARE(team.service.call(rpc::templateImport, {toText(file), true}).revision, 1);
    }

    void aSpawnThatFailsOrIsKilledHalfwayLeavesNothing() {
        TeamFixture team;
        Design crowd{"Crowd"};
        for (std::size_t index = 0; index < maxSlots; ++index) {
            crowd.roster.push_back({std::to_string(index), "default"});
        }
        team.service.call(rpc::templateSave, {"crowd", 0, crowd});
        const auto homes = [&] {
            return std::ranges::distance(std::filesystem::directory_iterator(team.service.home / "agents"));
        };
        bool wasCaughtHalfway = false;
        for (int attempt = 0; attempt < 20 && !wasCaughtHalfway; ++attempt) {
            const auto before = homes();
            const auto slug = fmt::format("big-{}", attempt);
            team.service.client.call(rpc::templateSpawn, {"crowd", slug}, this, [](const auto&) {});
            while (homes() < before + 3 && team.service.client.pump(Milliseconds(0))) {
            }
            team.service.kill();
            team.service.start();
            wasCaughtHalfway = !team.service.client.await(rpc::teamGet, {slug});
            QCOMPARE(homes(), wasCaughtHalfway ? before : before + std::ssize(crowd.roster));
            QCOMPARE(std::ssize(team.service.call(rpc::agentList).items), homes());
            QCOMPARE(std::filesystem::exists(team.service.home / "teams" / slug), !wasCaughtHalfway);
        }
        QVERIFY(wasCaughtHalfway);

        const auto before = homes();
        crowd.roster.back().modelOverride = "nowhere:m";
        team.service.call(rpc::templateSave, {"crowd", 1, crowd});
        CHECK_CONTAINS(team.service.refusal(rpc::templateSpawn, {"crowd", "late"}), "nowhere");
        QCOMPARE(homes(), before);
    }
};

BAZILION_TEST(TemplatesTest);
#include "templates_test.moc"

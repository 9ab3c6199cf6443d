#include "tests/service/fixtures/team_testing.h"
#include "tests/service/rules_model.h"

#include <random>

using namespace bazilion;
using namespace bazilion::testing;

namespace {

/// Makes random calls to the real service and the same changes to the model. Every Team is paused, so that all mail is
/// the walk's own.
class RandomWalk {
public:
    explicit RandomWalk(unsigned seed) : m_random(seed) {
        m_service.start();
        m_service.call(rpc::profileCreate, {.id = "p", .model = "ollama:m"});
        m_service.call(rpc::configSet, {"BAZILION_TEAM_POLICY_ENFORCEMENT", "on"});
        m_service.call(rpc::pauseSet);
        for (const auto* team : {"x", "y", "z"}) {
            m_model.revisions[team] = m_service.call(rpc::teamAdd, {team}).revision;
        }
    }

    void step() {
        constexpr std::array steps{
            &RandomWalk::spawn,   &RandomWalk::move, &RandomWalk::archive, &RandomWalk::remove,
            &RandomWalk::setEdge, &RandomWalk::send, &RandomWalk::decide,  &RandomWalk::switchEnforcement};
        std::discrete_distribution<std::size_t> weights{4, 4, 4, 2, 35, 35, 10, 1};
        (this->*(m_model.members.size() < 3 ? steps[0] : steps.at(weights(m_random))))();
        m_service.events.clear();
    }

    void compare() {
        std::map<std::string, std::string> teamOf;
        decltype(m_model.edges) edges;
        for (const auto& [team, revision] : m_model.revisions) {
            const auto policy = m_service.call(rpc::policyGet, {team});
            expect(policy.revision == revision, "a revision");
            for (const auto& member : policy.members) {
                expect(!member.former, "no dangling edge");
                expect(teamOf.emplace(member.id, team).second, "every Agent in one Team");
                expect(m_model.members.at(member.id).team == team &&
                           m_model.members.at(member.id).archived == member.archived,
                       "a membership");
            }
            for (const auto& edge : policy.edges) {
                edges[{edge.sourceId.value_or(std::string(nameOf(edge.sourceKind))),
                       edge.targetId.value_or(std::string(nameOf(edge.targetKind)))}] = edge.posture;
            }
        }
        expect(teamOf.size() == m_model.members.size(), "every Agent in a Team");
        expect(edges == m_model.edges, "the edges");
        expect(m_service.call(rpc::approvalList, {ApprovalStatus::Pending}).items.size() == m_model.pending.size(),
               "the pending approvals");
        for (const auto& [id, member] : m_model.members) {
            std::multiset<std::string> wanted;
            for (auto [each, last] = m_model.delivered.equal_range(id); each != last; ++each) {
                wanted.insert(each->second);
            }
            std::multiset<std::string> found;
            for (const auto& mail : m_service.call(rpc::inboxList, {id}).items) {
                found.insert(mail.id);
            }
            expect(found == wanted, "exactly the allowed mail, each once");
        }
    }

    std::map<std::string, int> seen;

private:
    static void expect(bool holds, std::string_view what) {
        if (!holds) {
            throw std::runtime_error(fmt::format("The service and the model differ in: {}", what));
        }
    }

    std::size_t below(std::size_t bound) { return m_random() % bound; }

    std::string anyOf(const auto& map) {
        return std::next(map.begin(), static_cast<std::ptrdiff_t>(below(map.size())))->first;
    }

    /// Ids are random, so Agents are drawn in the order of their birth, which the seed alone decides.
    std::string anyAgent() { return m_born.at(below(m_born.size())); }

    /// Now and then a stale one, which must make the call a conflict.
    template <class Params, class Reply>
    std::optional<Reply> callAt(const Method<Params, Reply>& method, std::type_identity_t<Params> params,
                                const std::string& team) {
        const bool isStale = below(10) == 0;
        params.expectedRevision = m_model.revisions.at(team) - (isStale ? 1 : 0);
        auto reply = m_service.client.await(method, params);
        expect(isStale ? !reply && reply.error().code == ErrorCode::Conflict : reply.has_value(), errorOf(reply));
        return reply ? std::optional(std::move(*reply)) : std::nullopt;
    }

    void spawn() {
        const auto team = anyOf(m_model.revisions);
        const auto placement = static_cast<Placement>(below(3));
        if (m_born.size() == 8) {
            return;
        }
        if (const auto agent = callAt(
                rpc::agentSpawn,
                {.profile = "p", .team = team, .name = fmt::format("n{}", ++m_names), .placement = placement}, team)) {
            m_model.join(agent->id, team, placement != Placement::Isolated, placement == Placement::Open);
            m_born.push_back(agent->id);
        }
    }

    void move() {
        const auto id = anyAgent();
        const auto team = anyOf(m_model.revisions);
        const auto placement = static_cast<Placement>(below(3));
        auto& member = m_model.members.at(id);
        if (team != member.team && callAt(rpc::agentMove, {id, team, placement}, member.team)) {
            m_model.leave(id);
            m_model.join(id, team, placement != Placement::Isolated, placement == Placement::Open);
            ++member.moves;
        }
    }

    void archive() {
        const auto id = anyAgent();
        const bool archived = below(4) == 0;
        auto& member = m_model.members.at(id);
        if (callAt(archived ? rpc::agentArchive : rpc::agentUnarchive, {id}, member.team)) {
            member.archived = archived;
        }
    }

    void remove() {
        const auto id = anyAgent();
        if (callAt(rpc::agentDelete, {id}, m_model.members.at(id).team)) {
            m_model.leave(id);
            m_model.members.erase(id);
            std::erase(m_born, id);
            std::erase_if(m_model.pending,
                          [&](const auto& held) { return held.second.from == id || held.second.to == id; });
        }
    }

    void setEdge() {
        std::pair ends(anyAgent(), anyAgent());
        const auto team = m_model.members.at(ends.first).team;
        if (ends.first == ends.second || m_model.members.at(ends.second).team != team) {
            ends.second = "outside_team";
        }
        if (below(2) == 0) {
            std::swap(ends.first, ends.second);
        }
        const auto endpoint = [](const std::string& end) { return end == "outside_team" ? "outside" : "agent:" + end; };
        const auto setting = std::array{EdgeSetting::Allow, EdgeSetting::ApprovalRequired,
                                        EdgeSetting::ApprovalRequired, EdgeSetting::None}
                                 .at(below(4));
        if (callAt(rpc::policySetEdge, {team, endpoint(ends.first), endpoint(ends.second), setting}, team)) {
            const auto before = m_model.edges;
            m_model.edges.erase(ends);
            if (setting != EdgeSetting::None) {
                m_model.edges[ends] = static_cast<Posture>(setting);
            }
            m_model.revisions[team] += before == m_model.edges ? 0 : 1;
        }
    }

    void send() {
        const auto from = anyAgent();
        const auto to = anyAgent();
        const auto receipt = m_service.call(rpc::mailSend, {from, to, "text"});
        expect(static_cast<int>(receipt.status) == static_cast<int>(m_model.decide(from, to)), "a mail's decision");
        ++seen[std::string(nameOf(receipt.status))];
        if (receipt.status == MailStatus::Delivered) {
            m_model.delivered.emplace(to, *receipt.messageId);
        } else if (receipt.status == MailStatus::Held) {
            m_model.pending[*receipt.approvalId] = {from, to, *receipt.messageId, m_model.movesOf(from, to)};
            m_approvals.push_back(*receipt.approvalId);
        }
    }

    /// Also on approvals that have been decided.
    void decide() {
        if (m_approvals.empty()) {
            return;
        }
        const auto id = m_approvals.at(m_approvals.size() - 1 - below(std::min<std::size_t>(m_approvals.size(), 8)));
        const bool approves = below(4) > 0;
        const auto outcome = m_service.refusal(approves ? rpc::approvalApprove : rpc::approvalDeny, {id});
        std::string wanted = "conflict";
        if (const auto taken = m_model.pending.extract(id)) {
            const auto& held = taken.mapped();
            const bool isValid = held.moves == m_model.movesOf(held.from, held.to) &&
                                 m_model.decide(held.from, held.to) != Verdict::Deny;
            wanted = isValid || !approves ? "succeeded" : "denied";
            if (isValid && approves) {
                m_model.delivered.emplace(held.to, held.mailId);
            }
        }
        expect(outcome.starts_with(wanted), outcome);
        ++seen["approval " + wanted];
    }

    void switchEnforcement() {
        m_model.enforced = below(4) > 0;
        m_service.call(rpc::configSet, {"BAZILION_TEAM_POLICY_ENFORCEMENT", m_model.enforced ? "on" : "off"});
    }

    std::mt19937 m_random;
    RunningService m_service;
    RulesModel m_model;
    Lines m_born;
    Lines m_approvals;
    int m_names = 0;
};

} // namespace

class RulesModelTest : public QObject {
    Q_OBJECT

private slots:
    void theServiceAgreesWithTheModel() {
        for (const unsigned seed : {1U, 2U, 3U}) {
            RandomWalk walk(seed);
            for (int count = 1; count <= 1500; ++count) {
                walk.step();
                if (count % 50 == 0) {
                    walk.compare();
                }
            }
            // Delivered, held and denied mail, and each of an approval's three outcomes.
            QCOMPARE(walk.seen.size(), 6);
        }
    }
};

BAZILION_TEST(RulesModelTest);
#include "rules_model_test.moc"

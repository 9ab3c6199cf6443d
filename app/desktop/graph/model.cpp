#include "app/desktop/graph/model.h"

#include "app/desktop/graph/commands.h"
#include "app/desktop/graph/layout.h"
#include "app/desktop/graph/merge.h"
#include "app/desktop/session/strings.h"
#include "core/base/ids.h"
#include "core/policy/design.h"

namespace bazilion::graph {
namespace {

bool isSameDesign(const Design& one, const Design& other) {
    return one.name == other.name && one.userMd == other.userMd && one.roster == other.roster &&
           policy::toMap(one.edges) == policy::toMap(other.edges);
}

const Slot* slotFor(const Design& design, const Node& node) {
    return node.id ? policy::slotIn(design.roster, *node.id) : nullptr;
}

std::optional<Posture> postureIn(const EdgeMap& edges, const Ends& ends) {
    const auto found = edges.find(ends);
    return found == edges.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

Model::Model(NodeKind memberKind) : m_memberKind(memberKind) {
    m_undo.setUndoLimit(500);
    // Undoing the whole draft ends a conflict. Queued, since that empties the stack which is signalling.
    connect(
        &m_undo, &QUndoStack::indexChanged, this,
        [this] {
            if (m_newer && !isDirty()) {
                discard();
            }
        },
        Qt::QueuedConnection);
}

Model::~Model() {
    m_undo.blockSignals(true);
}

void Model::reset(const Snapshot& base, const std::optional<Design>& draft) {
    m_base = base;
    m_newer.reset();
    m_baseEdges = policy::toMap(m_base.design.edges);
    m_loaded = true;
    std::erase_if(m_places, [&](const auto& place) {
        const auto& node = place.first;
        return node.isMember() && slotFor(m_base.design, node) == nullptr &&
               (!draft || slotFor(*draft, node) == nullptr);
    });
    // A file from elsewhere may put its nodes on top of each other.
    for (const auto& [node, wish] : m_base.places) {
        if (std::ranges::count(m_places, wish, &Places::value_type::second) == 0) {
            m_places.emplace(node, wish);
        }
    }
    m_placedByHand = m_placedByHand || m_base.places.size() > 1;
    m_undo.clear();
    show(draft.value_or(m_base.design));
}

void Model::receive(const Snapshot& stored) {
    const bool sameRevision =
        m_loaded && stored.revision == m_base.revision && policy::toMap(stored.design.edges) == m_baseEdges;
    if (sameRevision && isSameDesign(stored.design, m_base.design)) {
        m_base.archived = stored.archived;
        m_newer.reset();
        emit changed();
    } else if (sameRevision) {
        // Renaming an Agent makes no revision.
        reset(stored, merged(m_base.design, m_design, stored.design));
    } else if (!isDirty() || isSameDesign(stored.design, m_design)) {
        reset(stored);
    } else {
        m_newer = stored;
        emit changed();
    }
}

void Model::applyOverNewer() {
    if (const auto newer = m_newer) {
        auto draft = merged(m_base.design, m_design, newer->design);
        reset(*newer);
        change(draft);
    }
}

void Model::discard() {
    if (const auto newer = m_newer) {
        reset(*newer);
    } else {
        change(m_base.design);
    }
}

bool Model::isDirty() const {
    return m_design.name != m_base.design.name || m_design.userMd != m_base.design.userMd ||
           m_design.roster != m_base.design.roster || m_edges != m_baseEdges;
}

std::vector<Difference> Model::differences(const Design& before, const Design& after) const {
    // Both kinds of graph are compared as designs, whose members are slots.
    const auto asSlots = [](Design design) {
        for (auto& edge : design.edges) {
            edge.sourceKind = edge.sourceId ? NodeKind::Slot : edge.sourceKind;
            edge.targetKind = edge.targetId ? NodeKind::Slot : edge.targetKind;
        }
        return design;
    };
    auto found = policy::differencesBetween(asSlots(before), asSlots(after));
    if (!isTemplate()) {
        std::erase_if(found, [](const Difference& each) { return each.subject != DifferenceSubject::Edge; });
    }
    std::ranges::sort(std::ranges::find(found, DifferenceSubject::Edge, &Difference::subject), found.end(), {},
                      &Difference::label);
    return found;
}

const Slot* Model::slotOf(const Node& node) const {
    return slotFor(m_design, node);
}

std::vector<Node> Model::members() const {
    std::vector<Node> found;
    found.reserve(m_design.roster.size());
    for (const auto& slot : m_design.roster) {
        found.push_back(nodeOf(slot));
    }
    return found;
}

std::vector<Node> Model::nodes() const {
    auto found = members();
    found.insert(found.begin(), Node::user());
    found.push_back(Node::outside());
    return found;
}

std::vector<Node> Model::drawnMembers() const {
    auto found = members();
    for (const auto& slot : m_base.design.roster) {
        if (slotOf(nodeOf(slot)) == nullptr) {
            found.push_back(nodeOf(slot));
        }
    }
    return found;
}

QString Model::nameOf(const Node& node) const {
    if (!node.isMember()) {
        return node.kind == NodeKind::User ? tr("You") : tr("Outside");
    }
    const auto* slot = slotOf(node) != nullptr ? slotOf(node) : slotFor(m_base.design, node);
    return toQString(slot != nullptr ? slot->name() : node.id.value_or(""));
}

QString Model::labelOf(const Ends& ends) const {
    return tr("%1 → %2").arg(nameOf(ends.first), nameOf(ends.second));
}

std::optional<Posture> Model::postureOf(const Ends& ends) const {
    return postureIn(m_edges, ends);
}

Edit Model::editOf(const Ends& ends) const {
    const auto before = postureIn(m_baseEdges, ends);
    const auto after = postureOf(ends);
    return before == after ? Edit::None : !before ? Edit::Added : !after ? Edit::Removed : Edit::Changed;
}

Edit Model::editOf(const Node& node) const {
    const auto* before = slotFor(m_base.design, node);
    const auto* after = slotOf(node);
    if (before == nullptr || after == nullptr) {
        return before == after ? Edit::None : before == nullptr ? Edit::Added : Edit::Removed;
    }
    return *before == *after ? Edit::None : Edit::Changed;
}

bool Model::mayConnect(const Ends& ends) const {
    const auto exists = [this](const Node& node) { return !node.isMember() || slotOf(node) != nullptr; };
    const auto& [source, target] = ends;
    return source != target && (source.isMember() || target.isMember()) && exists(source) && exists(target);
}

void Model::setEdges(const std::set<Ends>& routes, std::optional<Posture> posture) {
    auto edges = m_edges;
    for (const auto& ends : routes) {
        if (!posture) {
            edges.erase(ends);
        } else if (mayConnect(ends)) {
            edges[ends] = *posture;
        }
    }
    auto design = m_design;
    design.edges = policy::toEdges(edges);
    change(design);
}

void Model::change(const Design& design, const QString& gesture) {
    if (!isSameDesign(design, m_design)) {
        m_undo.push(new ChangeCommand(*this, design, gesture));
    }
}

void Model::move(const Places& places, const QString& gesture) {
    if (!std::ranges::all_of(places, [this](const auto& each) {
            return m_places.contains(each.first) && m_places.at(each.first) == each.second;
        })) {
        m_undo.push(new MoveCommand(*this, places, gesture));
    }
}

void Model::arrange() {
    move(graph::arrange(drawnMembers(), m_edges));
}

void Model::addSlot(const std::string& profileId, std::size_t index, const std::optional<QPointF>& place) {
    Slot slot{.id = newUuid(), .profileId = profileId};
    const auto isTaken = [&](const Slot& other) { return other.name() == slot.name(); };
    for (int number = 2; std::ranges::any_of(m_design.roster, isTaken); ++number) {
        slot.agentName = fmt::format("{}-{}", profileId, number);
    }
    const auto node = nodeOf(slot);
    auto design = m_design;
    if (design.roster.empty()) {
        design.edges = {Edge::between(Node::user(), node, Posture::Allow),
                        Edge::between(node, Node::user(), Posture::Allow)};
    }
    design.roster.insert(design.roster.begin() + static_cast<std::ptrdiff_t>(std::min(index, design.roster.size())),
                         std::move(slot));
    if (place) {
        m_places[node] = *place;
        m_placedByHand = true;
    }
    change(design);
    select({.nodes = {node}});
}

void Model::removeSelected() {
    const auto goes = [this](const Node& node) {
        return node.kind == NodeKind::Slot && m_selection.nodes.contains(node);
    };
    auto design = m_design;
    std::erase_if(design.roster, [&](const Slot& slot) { return goes(nodeOf(slot)); });
    std::erase_if(design.edges, [&](const Edge& edge) {
        return goes(edge.source()) || goes(edge.target()) || m_selection.edges.contains({edge.source(), edge.target()});
    });
    change(design);
}

void Model::select(Selection selection) {
    std::erase_if(selection.nodes, [this](const Node& node) { return node.isMember() && slotOf(node) == nullptr; });
    std::erase_if(selection.edges, [this](const Ends& ends) { return !mayConnect(ends); });
    if (selection != m_selection) {
        m_selection = std::move(selection);
        emit selectionChanged();
    }
}

void Model::show(Design design) {
    m_design = std::move(design);
    m_edges = policy::toMap(m_design.edges);
    placeNewcomers();
    emit changed();
    select(m_selection);
}

void Model::place(const Places& places) {
    for (const auto& [node, place] : places) {
        m_places[node] = place;
    }
    m_placedByHand = true;
    emit moved();
}

void Model::placeNewcomers() {
    const auto drawn = drawnMembers();
    if (m_placedByHand) {
        placeMissing(m_places, drawn);
    } else if (m_places.size() != drawn.size() + 2 ||
               !std::ranges::all_of(drawn, [this](const Node& node) { return m_places.contains(node); })) {
        m_places = graph::arrange(drawn, m_edges);
    }
}

} // namespace bazilion::graph

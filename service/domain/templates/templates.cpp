#include "service/domain/templates/templates.h"

#include "core/base/ids.h"
#include "core/policy/design.h"
#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "service/domain/limits.h"
#include "service/domain/names.h"
#include "service/domain/policy/edge_store.h"
#include "service/domain/policy/layouts.h"
#include "service/domain/providers/providers.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/profiles.h"

#include <set>

namespace bazilion::templates {
namespace {

Result<Slot> validSlot(Transaction& tx, Slot slot, std::span<const std::string> comingProfiles) {
    if (TRY(validName("A slot's id", slot.id)) != slot.id) {
        return fail(ErrorCode::InvalidInput, "The slot id \"{}\" starts or ends with a space. Remove it.", slot.id);
    }
    slot.profileId = asciiLower(trimmed(slot.profileId));
    if (std::ranges::find(comingProfiles, slot.profileId) == comingProfiles.end()) {
        if (const auto profile = profiles::get(tx, slot.profileId); !profile) {
            return fail(profile.error().code, "The slot \"{}\" has no Profile. {}", slot.id, profile.error().message);
        }
    }
    if (slot.agentName) {
        slot.agentName = TRY(agents::validAgentName(*slot.agentName));
    }
    if (slot.modelOverride) {
        const auto name = TRY(providers::parseModel(*slot.modelOverride));
        slot.modelOverride = name.provider + ':' + name.model;
    }
    return slot;
}

Result<TeamTemplate> addRevision(Transaction& tx, const std::string& id, const Design& design,
                                 const Revision& revision) {
    TRY(tx.sql.run(
        "INSERT INTO template_revisions (template_id, revision, time, cause, detail, design) VALUES (?, ?, ?, ?, ?, ?)",
        id, revision.revision, tx.now, revision.cause, revision.detail, toJsonText(design)));
    tx.publish(event::changed, {Resource::Templates, id});
    return get(tx, {id});
}

std::string titleOfTemplate(std::string_view id) {
    return fmt::format("The Team Template \"{}\"", id);
}

} // namespace

Result<std::vector<TeamTemplate>> list(Transaction& tx) {
    std::vector<TeamTemplate> all;
    for (const auto& id :
         TRY(tx.sql.column("SELECT template_id FROM template_revisions WHERE revision = 1 ORDER BY rowid"))) {
        all.push_back(TRY(get(tx, {id})));
    }
    return all;
}

Result<std::int64_t> revisionOf(Transaction& tx, const std::string& id) {
    return TRY(tx.sql.value<std::int64_t>("SELECT max(revision) FROM template_revisions WHERE template_id = ?", id))
        .value_or(0);
}

Result<TeamTemplate> get(Transaction& tx, const GetTemplateParams& params) {
    TeamTemplate found{.id = asciiLower(trimmed(params.id))};
    const auto newest = TRY(revisionOf(tx, found.id));
    if (newest == 0) {
        return fail(ErrorCode::NotFound,
                    "There is no Team Template \"{}\". See them all with: bazilion team-template list",
                    headline(params.id, 80));
    }
    found.revision = params.revision.value_or(newest);
    const auto design = TRY(tx.sql.value<std::string>(
        "SELECT design FROM template_revisions WHERE template_id = ? AND revision = ?", found.id, found.revision));
    if (!design) {
        return fail(ErrorCode::NotFound, "{} has no revision {}. It has 1 to {}.", titleOfTemplate(found.id),
                    found.revision, newest);
    }
    found.design = fromJsonText<Design>(*design);
    found.builtIn = std::ranges::find(builtInIds, found.id) != builtInIds.end();
    found.positions = TRY(layouts::get(tx, layouts::ofTemplate(found.id), policy::membersOf(found.design)));
    return found;
}

Result<TeamTemplate> templateAt(Transaction& tx, const std::string& id, std::optional<std::int64_t> expectedRevision) {
    auto found = TRY(get(tx, {id}));
    TRY(checkRevision(titleOfTemplate(found.id), found.revision, expectedRevision));
    return found;
}

Result<std::vector<Revision>> history(Transaction& tx, const TemplateId& params) {
    const auto id = TRY(get(tx, {params.id})).id;
    return tx.sql.list(
        edge_store::readRevision,
        "SELECT revision, time, cause, detail FROM template_revisions WHERE template_id = ? ORDER BY revision DESC",
        id);
}

Result<std::vector<Difference>> diff(Transaction& tx, const DiffTemplateParams& params) {
    const auto after = TRY(get(tx, {params.id, params.to}));
    const auto from = params.from.value_or(after.revision - 1);
    const auto before = from == 0 ? TeamTemplate() : TRY(get(tx, {params.id, from}));
    return policy::differencesBetween(before.design, after.design);
}

Result<Design> validDesign(Transaction& tx, Design design, std::span<const std::string> comingProfiles) {
    design.name = TRY(validName("A Team Template's name", design.name));
    if (design.userMd && trimmed(*design.userMd).empty()) {
        design.userMd.reset();
    }
    if (design.userMd && design.userMd->size() > maxUserMdBytes) {
        return fail(ErrorCode::LimitExceeded,
                    "USER.md has {} bytes, and the limit is {}. Shorten it: it goes into every request.",
                    design.userMd->size(), maxUserMdBytes);
    }
    if (design.roster.size() > maxSlots) {
        return fail(
            ErrorCode::LimitExceeded,
            "The roster has {} slots, and the limit is {}. Split the template, and append one part to the other.",
            design.roster.size(), maxSlots);
    }
    std::set<std::string> ids;
    for (auto& slot : design.roster) {
        slot = TRY(validSlot(tx, slot, comingProfiles));
        if (!ids.insert(slot.id).second) {
            return fail(ErrorCode::InvalidInput, "The slot \"{}\" is a duplicate. Give each slot an id of its own.",
                        slot.id);
        }
    }
    TRY(policy::checkEdges(design.edges, policy::membersOf(design)));
    return design;
}

Status replaceRetiredIds(Transaction& tx, SaveTemplateParams& params, const Design& present) {
    const auto retired = TRY(tx.sql.column(R"(
        SELECT slot.value ->> 'id' AS slot_id FROM template_revisions, json_each(design, '$.roster') slot
        WHERE template_id = ? GROUP BY slot_id HAVING max(revision) < ?)",
                                           params.id, params.expectedRevision));
    for (auto& slot : params.design.roster) {
        if (std::ranges::find(retired, slot.id) == retired.end()) {
            continue;
        }
        const auto heir = std::ranges::find_if(present.roster, [&](const auto& known) {
            return known.profileId == slot.profileId && known.name() == slot.name() &&
                   std::ranges::none_of(params.design.roster, [&](const auto& other) { return other.id == known.id; });
        });
        const auto old = std::exchange(slot.id, heir == present.roster.end() ? newUuid() : heir->id);
        const auto follow = [&](std::optional<std::string>& id) { id = id == old ? slot.id : id; };
        for (auto& edge : params.design.edges) {
            follow(edge.sourceId);
            follow(edge.targetId);
        }
        for (auto& position : params.positions) {
            follow(position.node.id);
        }
    }
    return {};
}

Result<TeamTemplate> save(Transaction& tx, SaveTemplateParams params, RevisionCause cause) {
    params.id = TRY(validSlug("A Team Template's id", params.id));
    const auto revision = TRY(revisionOf(tx, params.id));
    if (params.expectedRevision == 0 && revision > 0) {
        return fail(ErrorCode::Conflict, "{} already exists, at revision {}. Edit it, or choose another id.",
                    titleOfTemplate(params.id), revision);
    }
    if (params.expectedRevision != 0) {
        TRY(templateAt(tx, params.id, params.expectedRevision));
    }
    params.design = TRY(validDesign(tx, std::move(params.design)));
    TRY(replaceRetiredIds(tx, params, {}));
    TRY(layouts::put(tx, layouts::ofTemplate(params.id), params.positions));
    const bool isNew = revision == 0 && cause == RevisionCause::Saved;
    return addRevision(tx, params.id, params.design,
                       {.revision = revision + 1, .cause = isNew ? RevisionCause::Created : cause});
}

Result<TeamTemplate> restore(Transaction& tx, const RestoreTemplateParams& params) {
    const auto present = TRY(templateAt(tx, params.id, params.expectedRevision));
    auto earlier = TRY(get(tx, {present.id, params.revision}));
    const auto design = TRY(validDesign(tx, std::move(earlier.design)));
    return addRevision(tx, present.id, design,
                       {present.revision + 1, tx.now, RevisionCause::Restored, std::to_string(params.revision)});
}

Result<TeamTemplate> clone(Transaction& tx, const CloneTemplateParams& params) {
    auto source = TRY(get(tx, {params.id}));
    source.design.name = params.name.value_or(source.design.name);
    return save(tx, {params.newId, 0, std::move(source.design), std::move(source.positions)});
}

Status remove(Transaction& tx, const DeleteTemplateParams& params) {
    const auto found = TRY(templateAt(tx, params.id, params.expectedRevision));
    if (found.builtIn) {
        return fail(ErrorCode::InvalidInput, "{} is built in and stays. To undo its edits, restore revision 1.",
                    titleOfTemplate(found.id));
    }
    tx.publish(event::changed, {Resource::Templates, found.id});
    TRY(layouts::forget(tx, layouts::ofTemplate(found.id)));
    return tx.sql.run("DELETE FROM template_revisions WHERE template_id = ?", found.id);
}

Status checkUnused(Transaction& tx, const std::string& profileId) {
    for (const auto& each : TRY(list(tx))) {
        const auto& roster = each.design.roster;
        if (std::ranges::find(roster, profileId, &Slot::profileId) != roster.end()) {
            return fail(ErrorCode::Conflict, "{} has a slot of the Agent template \"{}\". Remove that slot first.",
                        titleOfTemplate(each.id), profileId);
        }
    }
    return {};
}

} // namespace bazilion::templates

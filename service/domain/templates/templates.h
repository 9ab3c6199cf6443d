#pragma once

#include "core/protocol/templates.h"
#include "service/store/database.h"

namespace bazilion::templates {

Result<std::vector<TeamTemplate>> list(Transaction& tx);
Result<TeamTemplate> get(Transaction& tx, const GetTemplateParams& params);
/// The template, if it is still at that revision.
Result<TeamTemplate> templateAt(Transaction& tx, const std::string& id, std::optional<std::int64_t> expectedRevision);
/// 0 where there is no such template.
Result<std::int64_t> revisionOf(Transaction& tx, const std::string& id);
Result<std::vector<Revision>> history(Transaction& tx, const TemplateId& params);
Result<std::vector<Difference>> diff(Transaction& tx, const DiffTemplateParams& params);

/// In its stored spelling. Its Profiles must exist, or be among `comingProfiles`.
Result<Design> validDesign(Transaction& tx, Design design, std::span<const std::string> comingProfiles = {});

Result<TeamTemplate> save(Transaction& tx, SaveTemplateParams params, RevisionCause cause = RevisionCause::Saved);
/// A slot whose id belonged to one that has been removed gets the id of its like in `present`, or else a new one.
Status replaceRetiredIds(Transaction& tx, SaveTemplateParams& params, const Design& present);
Result<TeamTemplate> restore(Transaction& tx, const RestoreTemplateParams& params);
Result<TeamTemplate> clone(Transaction& tx, const CloneTemplateParams& params);
Status remove(Transaction& tx, const DeleteTemplateParams& params);

/// A conflict while a Team Template has a slot of that Profile.
Status checkUnused(Transaction& tx, const std::string& profileId);

/// The ids of those that come with Bazilion.
inline constexpr std::array<std::string_view, 3> builtInIds{"software-team", "research-team", "support-desk"};

} // namespace bazilion::templates

#include "service/domain/templates/template_files.h"

#include "core/policy/design.h"
#include "core/text/strings.h"
#include "service/domain/documents.h"
#include "service/domain/names.h"
#include "service/domain/policy/layouts.h"
#include "service/domain/providers/providers.h"
#include "service/domain/teams/profiles.h"
#include "service/domain/templates/templates.h"
#include "service/platform/resources.h"

namespace bazilion::template_files {
namespace {

constexpr std::string_view templateFileKind = "bazilion.team-template";

struct FileHead {
    std::string id;
    std::string name;
    std::optional<std::string> userMd;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &FileHead::id),
            field("name", &FileHead::name),
            field("userMd", &FileHead::userMd),
        };
    }
};

struct FilePoint {
    double x = 0;
    double y = 0;

    static constexpr auto fields() { return std::tuple{field("x", &FilePoint::x), field("y", &FilePoint::y)}; }
};

struct FileSlot {
    std::string key;
    std::string profileId;
    std::optional<std::string> agentName;
    std::optional<std::string> modelOverride;
    std::optional<Reasoning> reasoningLevel;
    std::optional<FilePoint> layoutPosition;

    static constexpr auto fields() {
        return std::tuple{
            field("key", &FileSlot::key),
            field("profileId", &FileSlot::profileId),
            field("agentName", &FileSlot::agentName),
            field("modelOverride", &FileSlot::modelOverride),
            field("reasoningLevel", &FileSlot::reasoningLevel),
            field("layoutPosition", &FileSlot::layoutPosition),
        };
    }
};

struct FileEdge {
    NodeKind sourceKind = NodeKind::User;
    std::optional<std::string> sourceKey;
    NodeKind targetKind = NodeKind::User;
    std::optional<std::string> targetKey;
    Posture posture = Posture::ApprovalRequired;

    static constexpr auto fields() {
        return std::tuple{
            field("sourceKind", &FileEdge::sourceKind), field("sourceKey", &FileEdge::sourceKey),
            field("targetKind", &FileEdge::targetKind), field("targetKey", &FileEdge::targetKey),
            field("posture", &FileEdge::posture),
        };
    }
};

struct TemplateFile {
    FileHead head;
    std::vector<FileSlot> roster;
    std::vector<FileEdge> edges;
    std::optional<std::vector<CreateProfileParams>> profiles;

    static constexpr auto fields() {
        return std::tuple{
            field("template", &TemplateFile::head),
            field("slots", &TemplateFile::roster),
            field("edges", &TemplateFile::edges),
            field("profiles", &TemplateFile::profiles),
        };
    }
};

SaveTemplateParams contentOf(const TemplateFile& file) {
    SaveTemplateParams content{.id = file.head.id, .design = {file.head.name, file.head.userMd}};
    for (const auto& slot : file.roster) {
        content.design.roster.push_back(
            {slot.key, slot.profileId, slot.agentName, slot.modelOverride, slot.reasoningLevel});
        if (slot.layoutPosition) {
            content.positions.push_back({Node::slot(slot.key), slot.layoutPosition->x, slot.layoutPosition->y});
        }
    }
    for (const auto& edge : file.edges) {
        content.design.edges.push_back(
            {edge.sourceKind, edge.sourceKey, edge.targetKind, edge.targetKey, edge.posture});
    }
    return content;
}

/// All of a Profile but its name, and its model, which differs from home to home.
Json behaviourOf(const auto& profile) {
    return Json::array(
        {toJson(profile.persona), toJson(profile.reasoning), toJson(profile.communication), toJson(profile.skills)});
}

/// The embedded Profiles that the home lacks, with a line for each of those and for each that differs from the home's.
Result<std::vector<CreateProfileParams>> newProfilesIn(Transaction& tx, const TemplateFile& file,
                                                       std::vector<Difference>& differences) {
    std::vector<CreateProfileParams> missing;
    if (file.profiles && file.profiles->size() > maxSlots) {
        return fail(ErrorCode::LimitExceeded,
                    "The file embeds more than {} Agent templates. Keep those that its slots use.", maxSlots);
    }
    for (auto profile : file.profiles.value_or(std::vector<CreateProfileParams>())) {
        profile.id = TRY(validSlug("An Agent template's id", profile.id));
        if (const auto present = profiles::get(tx, profile.id)) {
            if (behaviourOf(*present) != behaviourOf(profile)) {
                differences.push_back(
                    {DifferenceSubject::Profile, profile.id, "differs from the file's", "kept as it is here"});
            }
            continue;
        }
        // The author's provider need not exist here.
        profile.model = providers::validModel(tx, profile.model).value_or("");
        differences.push_back({DifferenceSubject::Profile, profile.id, std::nullopt,
                               profile.model.empty() ? "with the default model" : profile.model});
        missing.push_back(std::move(profile));
    }
    return missing;
}

} // namespace

Result<Document> exportFile(Transaction& tx, const ExportTemplateParams& params) {
    const auto found = TRY(templates::get(tx, {params.id}));
    TemplateFile file{{found.id, found.design.name, found.design.userMd}};
    std::map<std::string, CreateProfileParams> embedded;
    for (const auto& slot : found.design.roster) {
        file.roster.push_back({slot.id, slot.profileId, slot.name(), slot.modelOverride, slot.reasoningLevel});
        if (const auto place = std::ranges::find(found.positions, Node::slot(slot.id), &NodePosition::node);
            place != found.positions.end()) {
            file.roster.back().layoutPosition = FilePoint{place->x, place->y};
        }
        if (params.withProfiles) {
            const auto profile = TRY(profiles::get(tx, slot.profileId));
            embedded[profile.id] = {profile.id,
                                    profile.model,
                                    profile.name,
                                    profile.reasoning,
                                    profile.persona.value_or(Persona()),
                                    profile.communication,
                                    profile.skills};
        }
    }
    for (const auto& edge : found.design.edges) {
        file.edges.push_back({edge.sourceKind, edge.sourceId, edge.targetKind, edge.targetId, edge.posture});
    }
    if (params.withProfiles) {
        std::ranges::move(std::views::values(embedded), std::back_inserter(file.profiles.emplace()));
    }
    return documents::write(toJson(file), templateFileKind);
}

Result<ImportResult> importFile(Transaction& tx, const ImportTemplateParams& params) {
    const auto file = TRY(documents::read<TemplateFile>(params.document, templateFileKind));
    auto content = contentOf(file);
    content.id = TRY(validSlug("A Team Template's id", params.id.value_or(content.id)));
    ImportResult result{content.id, params.apply};
    result.revision = TRY(templates::revisionOf(tx, content.id));
    content.expectedRevision = params.expectedRevision.value_or(result.revision);
    result.stale = content.expectedRevision != result.revision;

    const auto newProfiles = TRY(newProfilesIn(tx, file, result.differences));
    std::vector<std::string> coming;
    std::ranges::transform(newProfiles, std::back_inserter(coming), &CreateProfileParams::id);
    content.design = TRY(templates::validDesign(tx, std::move(content.design), coming));
    const auto present = result.revision == 0 ? TeamTemplate() : TRY(templates::get(tx, {content.id}));
    TRY(templates::replaceRetiredIds(tx, content, present.design));
    const auto changes = policy::differencesBetween(present.design, content.design);
    result.differences.insert(result.differences.begin(), changes.begin(), changes.end());
    if (!params.apply) {
        return result;
    }
    for (const auto& profile : newProfiles) {
        TRY(profiles::insert(tx, profile));
    }
    if (changes.empty() && !result.stale) {
        TRY(layouts::put(tx, layouts::ofTemplate(content.id), content.positions));
    } else {
        result.revision = TRY(templates::save(tx, std::move(content), RevisionCause::Imported)).revision;
    }
    return result;
}

Status addBuiltIns(Transaction& tx) {
    for (const auto id : templates::builtInIds) {
        if (TRY(templates::revisionOf(tx, std::string(id))) == 0) {
            const auto text = builtInFile(QString::fromStdString(fmt::format(":/data/teams/{}.json", id)));
            const auto file = TRY(documents::read<TemplateFile>(text, templateFileKind));
            TRY(templates::save(tx, contentOf(file)));
        }
    }
    return {};
}

} // namespace bazilion::template_files

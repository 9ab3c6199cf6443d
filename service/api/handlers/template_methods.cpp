#include "service/api/handlers/handlers.h"
#include "service/domain/lifecycle/spawning.h"
#include "service/domain/templates/template_files.h"
#include "service/domain/templates/templates.h"

namespace bazilion {

void addTemplateMethods(Dispatcher& api) {
    api.reads(rpc::templateList, [](Transaction& tx, Empty) { return templates::list(tx); });
    api.reads(rpc::templateGet, templates::get);
    api.writes(rpc::templateSave,
               [](Transaction& tx, const SaveTemplateParams& params) { return templates::save(tx, params); });
    api.reads(rpc::templateHistory, templates::history);
    api.reads(rpc::templateDiff, templates::diff);
    api.writes(rpc::templateRestore, templates::restore);
    api.writes(rpc::templateClone, templates::clone);
    api.removes(rpc::templateDelete, templates::remove);
    api.reads(rpc::templateExport, template_files::exportFile);
    api.writes(rpc::templateImport, template_files::importFile);
    api.reads(rpc::templatePreview, spawning::preview);
    api.writes(rpc::templateSpawn, spawning::spawn);
    api.writes(rpc::templateFromTeam, spawning::saveTeamAsTemplate);
}

} // namespace bazilion

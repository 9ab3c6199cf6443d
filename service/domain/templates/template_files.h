#pragma once

#include "core/protocol/templates.h"
#include "service/store/database.h"

namespace bazilion::template_files {

Result<Document> exportFile(Transaction& tx, const ExportTemplateParams& params);
/// An embedded Profile is made if the home has none of its id, and never replaces one.
Result<ImportResult> importFile(Transaction& tx, const ImportTemplateParams& params);

/// At start-up: adds the built-in templates that the home lacks.
Status addBuiltIns(Transaction& tx);

} // namespace bazilion::template_files

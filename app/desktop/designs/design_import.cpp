#include "app/desktop/designs/design_import.h"

#include "app/desktop/designs/design_store.h"
#include "app/desktop/graph/difference_list.h"
#include "app/desktop/graph/files.h"
#include "app/desktop/graph/parts.h"
#include "app/desktop/graph/sheet.h"
#include "app/desktop/graph/words.h"

namespace bazilion::graph {
namespace {

void reviewDesignImport(Session& session, QWidget* host, const std::string& document, const ImportResult& preview) {
    const auto id = toQString(preview.id);
    auto* sheet = new Sheet(host, Words::tr("Import a Team Template"),
                            preview.revision == 0
                                ? Words::tr("It makes the new Team Template “%1”.").arg(id)
                                : Words::tr("It becomes revision %1 of “%2”.").arg(preview.revision + 1).arg(id));
    sheet->form()->add(makeDifferenceList("differences", preview.differences));
    if (preview.differences.empty()) {
        return;
    }
    const ImportTemplateParams params{document, true, preview.id, preview.revision};
    sheet->setAction(Words::tr("Import"), [&session, sheet, params] {
        sheet->wait();
        session.connection.call(
            rpc::templateImport, params, sheet, [&session, sheet](const Result<ImportResult>& result) {
                if (!result) {
                    sheet->fail(result.error());
                    return;
                }
                sheet->dismiss();
                session.directory.reload([&session, route = designRoute(result->id)] { session.open(route); });
            });
    });
}

} // namespace

void importDesign(Session& session, QWidget* host, Notice* notice, const std::optional<std::string>& id) {
    readChosenFile(
        notice, Words::tr("Import a Team Template"), [&session, host, notice, id](const std::string& document) {
            notice->request(session.connection, rpc::templateImport, {.document = document, .id = id},
                            Words::tr("Reading the file…"), [&session, host, document](const ImportResult& preview) {
                                reviewDesignImport(session, host, document, preview);
                            });
        });
}

} // namespace bazilion::graph

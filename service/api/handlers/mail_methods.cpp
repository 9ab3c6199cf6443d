#include "service/api/handlers/handlers.h"
#include "service/domain/lifecycle/decisions.h"
#include "service/domain/mail/chains.h"
#include "service/domain/mail/inbox.h"
#include "service/domain/mail/sending.h"

namespace bazilion {

void addMailMethods(Dispatcher& api) {
    api.writes(rpc::mailSend, [](Transaction& tx, const SendMailParams& params) { return mail::send(tx, params); });
    api.reads(rpc::inboxList, mail::listInbox);
    api.reads(rpc::inboxGet, mail::getMail);
    api.writes(rpc::chainExtend, mail::extendChain);
    api.removes(rpc::chainStop, decisions::stopChain);
}

} // namespace bazilion

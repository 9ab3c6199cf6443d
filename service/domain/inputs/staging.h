#pragma once

#include "service/store/database.h"

// Files that are on their way wait in the home's `staging/`, where no sandbox sees them. Large ones are written there
// off the database's thread, and a transaction only has to rename them.
namespace bazilion::staging {

/// A fresh name there. What it names is removed with this object, unless it has been moved away.
class Place {
public:
    explicit Place(const Home& home);
    ~Place() { removeTree(m_path); }
    Place(const Place&) = delete;
    Place& operator=(const Place&) = delete;

    const Path& path() const { return m_path; }

private:
    Path m_path;
};

/// At start-up: removes all but the attachments of inputs that are not over.
Status sweep(Transaction& tx);

} // namespace bazilion::staging

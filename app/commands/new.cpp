#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/store/location.h"

namespace steelyard {

void runNew(Invocation& call) {
    QString out;
    QString source = sampleLocation("starter");
    call.positional("OUT", Tr::tr("A file if it ends in .steelyard, else a folder; never overwritten"), out);
    call.option("--from", "PROJECT", Tr::tr("The project to copy (default %1)").arg(source), source);
    call.parse();
    require(createProject(out, require(readProject(source))));
}

} // namespace steelyard

// bullcow-mpi: rank 0 is the whole of bullcow, and the other ranks work for its `optimize`.

#include "solver/cli/program.h"
#include "solver/cluster/mpi_network.h"

using namespace bullcow;
using namespace bullcow::cli;

int main(int argc, char** argv) {
    // A signal may reach every rank. Only rank 0 acts on it: it saves its work, and dismisses the others.
    Host host = startProcess(argv[0]);
    MpiNetwork network;
    if (network.rank() > 0) {
        serveSearches(network);
        return 0;
    }
    host.network = &network;
    host.ranksHere = network.ranksOnThisMachine();
    const int exit = runOnStandardStreams({argv + 1, argv + argc}, host);
    dismissRanks(network);
    return exit;
}

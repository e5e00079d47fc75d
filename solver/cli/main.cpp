#include "solver/cli/program.h"

using namespace bullcow::cli;

int main(int argc, char** argv) {
    return runOnStandardStreams({argv + 1, argv + argc}, startProcess(argv[0]));
}

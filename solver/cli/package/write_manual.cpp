// Writes the man page to the file that it is given, from the same tables as --help.

#include <fstream>

#include "solver/cli/help.h"

int main(int argc, char** argv) {
    if (argc != 2) {
        return 2;
    }
    std::ofstream page(argv[1]);
    bullcow::cli::printManual(page, bullcow::cli::allCommands());
    return page.flush() ? 0 : 1;
}

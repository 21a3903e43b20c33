#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

#include <cstdio>

int main(int argc, char** argv) {
    try {
        return Catch::Session().run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

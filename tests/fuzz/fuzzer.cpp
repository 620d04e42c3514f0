// kickabout-fuzzer --TARGET [LIBFUZZER'S FLAGS] CORPUS-FOLDER | FILE...
// Without a target it lists them. libFuzzer leaves flags with two dashes alone.
#include <fmt/format.h>

#include <fstream>

#include "tests/fuzz/files.hpp"
#include "tests/fuzz/target.hpp"

namespace kickabout::fuzz {
namespace {

const Target* chosen = nullptr;

void sow(const std::filesystem::path& corpus) {
    int number = 0;
    for (const std::vector<Bytes>& inputs : {chosen->seeds(), kept_cases(chosen->name)}) {
        for (const Bytes& input : inputs)
            std::ofstream(corpus / fmt::format("seed-{}", ++number), std::ios::binary) << Line(input).text();
    }
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
    const std::span arguments(*words, *count);
    for (const Target* target : targets) {
        if (arguments.size() > 1 && arguments[1] == fmt::format("--{}", target->name)) chosen = target;
    }
    if (!chosen) {
        for (const Target* target : targets) fmt::print("{}\n", target->name);
        std::exit(arguments.size() > 1 ? 2 : 0);
    }
    if (std::filesystem::is_directory(arguments.back())) sow(arguments.back());
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosen->run({bytes, size});
    return 0;
}

}  // namespace kickabout::fuzz

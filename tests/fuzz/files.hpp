#pragma once

#include "shared/content/catalogue.hpp"
#include "tests/fuzz/script.hpp"

// Between a fuzzer's input and the disk.
namespace kickabout::fuzz {

// Empty at first, and removed when the program ends.
const std::filesystem::path& scratch_folder();
std::filesystem::path write_scratch(const std::string& name, std::string_view contents);

// Each line is a file: its name, a line break and its contents, or "WIDTH HEIGHT" for a PNG. They are
// offered as a server's files are, so no name reaches the disk.
ContentFiles::Mirror mirror_of(View input);
Bytes input_for(const ContentFiles::Mirror& files);

// The shipped rules, and the templates under the names of the default maps. It is quick to copy.
const Catalogue& small_catalogue();

// The inputs that are kept in tests/fuzz/cases.
std::vector<Bytes> kept_cases(std::string_view target);

}  // namespace kickabout::fuzz

#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace kickabout {

// A wrong flag or setting, as opposed to a failure at run time.
class UsageError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Both throw a UsageError that gives the range.
double parse_number(const std::string& text, double min, double max);
int parse_whole_number(const std::string& text, int min, int max);

// A program's flags and its exit codes. It wraps CLI11, which is slow to compile, in one source file.
class Program {
public:
    Program(const std::string& name, const std::string& description);
    ~Program();

    // `flag` is written as in the help: "--port N".
    void option(const std::string& flag, int& value, int min, int max, const std::string& help);
    void option(const std::string& flag, double& value, double min, double max, const std::string& help);
    void option(const std::string& flag, std::string& value, const std::string& help);
    // `read` throws a UsageError to refuse the text.
    void option(const std::string& flag, const std::function<void(const std::string&)>& read,
                const std::string& help);
    void toggle(const std::string& flag, bool& value, const std::string& help);
    void toggle(const std::string& flag, const std::function<void()>& when_given, const std::string& help);
    // Takes the one argument that is not a flag, if there is one.
    void argument(const std::string& name, const std::function<void(const std::string&)>& read,
                  const std::string& help);
    // Collects the arguments that are not known flags, which are otherwise refused.
    void words(std::vector<std::string>& values);

    // Reads the flags, then runs `body`. An exception becomes one line on standard error, and exit code 2
    // for a UsageError or 1 for any other.
    int run(int argc, const char* const* argv, const std::function<int()>& body);

private:
    struct Parser;
    std::unique_ptr<Parser> app_;
};

}  // namespace kickabout

#include "shared/system/program.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cstring>
#include <iostream>

#include "shared/system/text.hpp"

namespace kickabout {
namespace {

auto read_number(const std::string& text, int& value) {
    return std::from_chars(text.data(), text.data() + text.size(), value);
}

auto read_number(const std::string& text, double& value) {
    return fast_float::from_chars(text.data(), text.data() + text.size(), value);
}

// CLI11's own conversion would take "010" as octal and "nan" as a number.
template <class Number>
auto number_reader(Number& value, Number min, Number max) {
    return [&value, min, max](const std::string& text) {
        const auto [end, error] = read_number(text, value);
        if (error != std::errc{} || end != text.data() + text.size() || !(value >= min && value <= max)) {
            throw UsageError(fmt::format("'{}' is not a {}number from {} to {}", text,
                                         std::is_integral_v<Number> ? "whole " : "", min, max));
        }
    };
}

}  // namespace

double parse_number(const std::string& text, double min, double max) {
    double value = 0;
    number_reader(value, min, max)(text);
    return value;
}

int parse_whole_number(const std::string& text, int min, int max) {
    int value = 0;
    number_reader(value, min, max)(text);
    return value;
}

struct Program::Parser : CLI::App {
    using App::App;
};

Program::Program(const std::string& name, const std::string& description)
    : app_(std::make_unique<Parser>(description, name)) {
    app_->set_version_flag("--version", name + " " KICKABOUT_VERSION);
}

Program::~Program() = default;

void Program::option(const std::string& flag, int& value, int min, int max, const std::string& help) {
    option(flag, number_reader(value, min, max), help);
}

void Program::option(const std::string& flag, double& value, double min, double max,
                     const std::string& help) {
    option(flag, number_reader(value, min, max), help);
}

void Program::option(const std::string& flag, std::string& value, const std::string& help) {
    const auto store = [&value](const std::string& text) { value = text; };
    option(flag, store, help);
}

void Program::option(const std::string& flag, const std::function<void(const std::string&)>& read,
                     const std::string& help) {
    const std::string name = flag.substr(0, flag.find(' '));
    const auto read_or_blame_flag = [name, read](const std::string& text) {
        try {
            read(text);
        } catch (const UsageError& error) {
            throw UsageError(name + ": " + error.what());
        }
    };
    app_->add_option_function<std::string>(name, read_or_blame_flag, help)
        ->type_name(flag.substr(name.size() + 1))
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void Program::toggle(const std::string& flag, bool& value, const std::string& help) {
    app_->add_flag(flag, value, help);
}

void Program::toggle(const std::string& flag, const std::function<void()>& when_given,
                     const std::string& help) {
    app_->add_flag_callback(flag, when_given, help);
}

void Program::argument(const std::string& name, const std::function<void(const std::string&)>& read,
                       const std::string& help) {
    app_->add_option_function<std::string>(name, read, help)->type_name("");
}

// This is not a positional option, which would read "[a,b]" as a list of two.
void Program::words(std::vector<std::string>& values) {
    app_->allow_extras()->parse_complete_callback([this, &values] {
        values = app_->remaining();
        if (const auto mark = std::ranges::find(values, "--"); mark != values.end()) values.erase(mark);
    });
}

int Program::run(int argc, const char* const* argv, const std::function<int()>& body) {
    const auto complain = [&](const std::string& cause, int code) {
        // This avoids fmt::print, which would throw if the log's disk were full.
        std::cerr << fmt::format("{}: {}\n", app_->get_name(), to_plain_text(cause, max_line_characters));
        return code;
    };
    try {
        app_->parse(argc, argv);
        const int code = body();
        if (std::fflush(stdout) == 0) return code;
        return complain(fmt::format("cannot write to standard output: {}", std::strerror(errno)), 1);
    } catch (const CLI::Success& help_or_version) {
        return app_->exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        return complain(fmt::format("{} (see --help)", error.what()), 2);
    } catch (const UsageError& error) {
        return complain(error.what(), 2);
    } catch (const std::exception& error) {
        return complain(error.what(), 1);
    }
}

}  // namespace kickabout

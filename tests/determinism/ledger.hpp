#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <stdexcept>
#include <string>

namespace kickabout {

using GameHashes = std::map<std::string, std::int64_t>;  // by name

// A file with a line of hashes for each protocol version. Lines are only ever added, so the games can't be
// pinned again under a version that programs with another `step` already speak.
class Ledger {
public:
    explicit Ledger(std::filesystem::path file) : file_(std::move(file)) {
        std::ifstream stream(file_);
        for (std::string line; stream >> std::ws && std::getline(stream, line);) {
            const int version = std::stoi(line);
            if (version <= newest_version_)
                throw std::runtime_error("the ledger's versions must rise: " + line);
            newest_version_ = version;
            newest_line_ = line.substr(0, line.find_last_not_of(" \r") + 1);
        }
        if (newest_line_.empty()) throw std::runtime_error("there is no ledger at " + file_.string());
    }

    bool ends_with(int version, const GameHashes& hashes) const {
        return newest_line_ == line_for(version, hashes);
    }

    void enter(int version, const GameHashes& hashes) {
        if (ends_with(version, hashes)) return;
        if (version <= newest_version_)
            throw std::runtime_error("the ledger has other hashes for protocol version " +
                                     std::to_string(newest_version_) + "; raise protocol_version first");
        newest_version_ = version;
        newest_line_ = line_for(version, hashes);
        if (std::ofstream stream(file_, std::ios::app); !(stream << newest_line_ << std::endl))
            throw std::runtime_error("cannot write " + file_.string());
    }

private:
    static std::string line_for(int version, const GameHashes& hashes) {
        std::string line = std::to_string(version);
        for (const auto& [name, hash] : hashes) line += ' ' + name + '=' + std::to_string(hash);
        return line;
    }

    std::filesystem::path file_;
    int newest_version_ = 0;
    std::string newest_line_;
};

}  // namespace kickabout

#pragma once

#include "model/flat/code.h"

#include <memory>

namespace steelyard::flat {

/// Flat code as the processor's own. Threads can share it.
class NativeCode {
public:
    /// Null unless this is an x86-64 processor with SSE 4.1, the system grants executable memory, and the
    /// user has not turned it off.
    static std::unique_ptr<const NativeCode> of(const Code& code);

    NativeCode(void* address, std::size_t size, int farthestOffset)
        : m_address(address), m_size(size), m_farthestOffset(farthestOffset) {}
    NativeCode(const NativeCode&) = delete;
    NativeCode& operator=(const NativeCode&) = delete;
    ~NativeCode();

    /// As Interpreter::run().
    bool run(const Memory& memory, Host& host) const;
    std::span<const std::byte> bytes() const { return {static_cast<const std::byte*>(m_address), m_size}; }

private:
    void* m_address;
    std::size_t m_size;
    std::size_t m_farthestOffset;
};

} // namespace steelyard::flat

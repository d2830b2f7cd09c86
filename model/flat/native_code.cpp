#include "model/flat/native_code.h"

#include "model/flat/x86_writer.h"

namespace steelyard::flat {

std::unique_ptr<const NativeCode> NativeCode::of(const Code& code) {
    using namespace asmjit;
    if (qEnvironmentVariableIsSet("STEELYARD_NO_NATIVE_CODE") || Environment::host().arch() != Arch::kX64 ||
        !CpuInfo::host().features().x86().hasSSE4_1())
        return nullptr;
    CodeHolder holder;
    if (holder.init(Environment::host()) != kErrorOk || !writeX86(code, holder) || holder.flatten() != kErrorOk ||
        holder.resolveUnresolvedLinks() != kErrorOk)
        return nullptr;
    // Written first and only then made executable, where asmjit's own allocator would allow both at once.
    const std::size_t size = holder.codeSize();
    void* address = nullptr;
    if (VirtMem::alloc(&address, size, VirtMem::MemoryFlags::kAccessRW) != kErrorOk)
        return nullptr;
    auto native = std::make_unique<const NativeCode>(address, size, code.farthestOffset);
    if (holder.relocateToBase(std::bit_cast<std::uintptr_t>(address)) != kErrorOk ||
        holder.copyFlattenedData(address, size) != kErrorOk ||
        VirtMem::protect(address, size, VirtMem::MemoryFlags::kAccessRX) != kErrorOk)
        return nullptr;
    VirtMem::flushInstructionCache(address, size);
    return native;
}

NativeCode::~NativeCode() {
    asmjit::VirtMem::release(m_address, m_size);
}

// Clang's check of a function's type would look for a mark in front of the code.
#ifdef __clang__
[[clang::no_sanitize("function")]]
#endif
bool NativeCode::run(const Memory& memory, Host& host) const {
    return asmjit::ptr_as_func<X86Entry>(m_address)(memory.data(), memory.size() - m_farthestOffset, &host) != 0;
}

} // namespace steelyard::flat

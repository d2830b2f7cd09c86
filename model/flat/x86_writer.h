#pragma once

#include "model/flat/code.h"

#undef emit // Qt's macro is also the name of a function here.
#include <asmjit/core.h>

namespace steelyard::flat {

/// Gives 0 if the code gave up, as it does at an address that is not below the limit.
using X86Entry = int (*)(std::byte* memory, std::size_t limit, Host* host);

/// Writes the code's routines, behind an X86Entry. False if asmjit refuses.
bool writeX86(const Code& code, asmjit::CodeHolder& holder);

} // namespace steelyard::flat

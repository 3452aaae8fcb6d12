#pragma once

#include "ir/usage.h"

namespace woad::spirv::writer {

constexpr ir::ScalarSet kNarrowScalars =
    ir::ScalarSet::Where([](ir::Scalar scalar) { return InfoOf(scalar).bits < 32; });

// The storage capabilities let a module load and store 8- and 16-bit numbers in buffers, inputs and
// outputs, and change their width. Returns the scalars with which it does anything else, and which
// so need Int8, Int16 or Float16.
ir::ScalarSet FindNarrowArithmetic(const ir::Module& m, const ir::Usage& usage);

}  // namespace woad::spirv::writer

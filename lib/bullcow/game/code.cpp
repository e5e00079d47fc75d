#include "bullcow/game/code.h"

#include "bullcow/game/errors.h"

namespace bullcow {

void Code::refuseLength() { throw InputError("a code has at most 32 places"); }

}  // namespace bullcow

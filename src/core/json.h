#include "core/typed.h"
#include "formats/json.h"

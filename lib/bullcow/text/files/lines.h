#pragma once

#include "bullcow/text/lists.h"

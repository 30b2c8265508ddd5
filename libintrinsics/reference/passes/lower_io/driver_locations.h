/* Driver locations: the slots that a shader's variables fill, numbered without gaps. */
#ifndef LOWER_IO_DRIVER_LOCATIONS_H
#define LOWER_IO_DRIVER_LOCATIONS_H

#include "passes/lower_io/survey.h"

/* Numbers the inputs or the outputs, and records their count in the header. */
void io_assign_driver_locations(const io_survey *survey, ir_mode mode);

#endif

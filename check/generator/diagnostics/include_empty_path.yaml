name: t
include: [""]
#> 2:11: error: expected a path, found nothing

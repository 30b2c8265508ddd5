name: t
flags: {A: café}
#> 2:15: error: byte 0xE9 is not valid UTF-8: the file has another encoding; save it as UTF-8

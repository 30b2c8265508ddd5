name: t
#! MAX_FILE_BYTES=16
#> error: 'limit_file_size.yaml' is larger than the limit of 0 MiB

{"format": 1, "name": "t", "fingerprint": "0", "intrinsics": [{"name": "op", "id": 1}]}
#> 1:1: error: this is a JSON export; give the YAML file that it was made from

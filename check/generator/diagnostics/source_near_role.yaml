name: t
include: support/words.yaml
intrinsics:
  op:
    srcs: [adress: 1]
#> 5:12: warning: source 'adress' is not a role, so tables miss it; did you mean 'address'? If not, list it in 'roles' too

module libintrinsics/intr

go 1.19

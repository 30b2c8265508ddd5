name: t
flags: {MOVABLE: }
facts: {reads: {type: uint8}, writes: {type: uint8}}
checks:
  constant:
    for: flags.MOVABLE
    require: not any(has(i.facts.writes) and i.facts.writes == facts.reads for i in intrinsics)
    message: something writes what it reads
intrinsics:
  launch_id: {flags: [MOVABLE], facts: {reads: 1}}
  lane_id: {flags: [MOVABLE], facts: {reads: 2}}
  call: {facts: {writes: 3}}
  relaunch: {facts: {writes: 1}}
#> 10:3: error: check 'constant' fails for 'launch_id' (with 'relaunch'): something writes what it reads
#> 5:3: note: for 'launch_id' the check looked at flags.MOVABLE = true, facts.reads = 1, has(i.facts.writes) = true, i.facts.writes = 1 and found = relaunch
#> 10:23: note: flags.MOVABLE is given here
#> 10:41: note: facts.reads is given here

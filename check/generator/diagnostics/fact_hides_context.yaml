name: t
include: support/words.yaml
facts: {known: {type: bool, of: source}}
#> 3:9: error: 'known' of a source would mean both this fact and a context value
#> support/words.yaml:16:31: note: the context value is declared here

```yaml
name: t
```
#> 1:1: error: this Markdown code fence is not YAML; delete the line

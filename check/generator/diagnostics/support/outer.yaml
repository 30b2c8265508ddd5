include: inner.yaml
